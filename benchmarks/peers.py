"""cfngate beside whichever peers are installed."""

from __future__ import annotations

import compileall
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import cfngate
from benchmarks import child, workloads
from tests import stress


def compare(folder: Path | None, rounds: int) -> None:
    compileall.compile_dir(cfngate.__path__[0], quiet=1)  # As an installed package would be.
    tools = [name for name, (module, _) in child.TOOLS.items() if find_spec(module)]
    for name in child.TOOLS.keys() - tools:
        print(f"{name} is not installed, so it is left out")
    with tempfile.TemporaryDirectory() as scratch:
        works = {
            "cold": _written(scratch, "small", [workloads.application(5)]),
            "warm": _templates_in(folder) if folder else _written(scratch, "n", workloads.mixed()),
            "large": _written(scratch, "large", [stress.large(500)[0]]),
        }
        print(f"{'':14}" + "".join(f"{tool:>28}" for tool in tools))
        for work, paths in works.items():
            # Alternating rounds share any load, and the best of them has the least of it.
            runs = [[_run(tool, work, paths) for tool in tools] for _ in range(rounds)]
            by_tool = list(zip(*runs, strict=True))
            _row(f"{work} ({len(paths)})", [min(s for s, _ in run) for run in by_tool], "s")
            if work == "cold":
                _row("peak memory", [min(mib for _, mib in run) for run in by_tool], "MiB")


def _row(label: str, figures: list[float], unit: str) -> None:
    ours, *others = figures
    cells = [f"{ours:.3f} {unit}", *(f"{x:.3f} {unit} (ours {ours / x:.3f}x)" for x in others)]
    print(f"{label:14}" + "".join(f"{cell:>28}" for cell in cells), flush=True)


def _run(tool: str, work: str, paths: list[Path]) -> tuple[float, float]:
    command = [sys.executable, child.__file__, tool, work, *map(str, paths)]
    seconds, memory = subprocess.check_output(command, text=True).split()[-2:]
    return float(seconds), float(memory)


def _written(folder: str, stem: str, templates: list[bytes]) -> list[Path]:
    paths = [Path(folder, f"{stem}{index}") for index in range(len(templates))]
    for path, template in zip(paths, templates, strict=True):
        path.write_bytes(template)
    return paths


def _templates_in(folder: Path) -> list[Path]:
    """The valid ones: on others a tool may stop early, or not survive."""
    validator = cfngate.SchemaValidator()
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    templates = [path for path in files if validator.validate(path.read_bytes()).valid]
    if not templates:
        sys.exit(f"there is no valid template in {folder}")
    return templates
