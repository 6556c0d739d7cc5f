import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.cli.project import TYPO

EXAMPLE = Path(__file__).parents[2] / "examples" / "github-actions.yml"
INSTALLED = 'cfngate() { "$PYTHON" -m cfngate "$@"; }; '


@pytest.mark.skipif(os.name != "posix", reason="the steps are for a Linux runner")
def test_only_the_gate_fails_and_the_reports_are_written(project):
    project.write({"infra/t.yaml": TYPO, ".github/workflows/cfngate.yml": EXAMPLE.read_text()})
    steps = yaml.safe_load(EXAMPLE.read_text())["jobs"]["validate"]["steps"]
    environment = {**os.environ, "PYTHON": sys.executable, "GITHUB_STEP_SUMMARY": "summary.md"}
    ran = [
        subprocess.run(
            ["bash", "-ec", INSTALLED + step["run"]], env=environment, capture_output=True
        )
        for step in steps
        if step.get("run", "").startswith("cfngate")
    ]
    assert [step.returncode for step in ran] == [1, 0, 0]
    assert ran[0].stdout.startswith(b"::error file=infra/t.yaml,line=5,")
    assert Path("summary.md").read_text().startswith("### cfngate: failed")
    assert "E3002" in Path(steps[-1]["with"]["sarif_file"]).read_text()
