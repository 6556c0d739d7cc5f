"""Output formats. Each is a module with `render(run) -> str`, and knows nothing of checks."""

from __future__ import annotations

from importlib import import_module

from cfngate.formats.run import Run

FORMATS = {
    "text": "for people",
    "json": "a list of reports",
    "sarif": "GitHub code scanning",
    "junit": "CI test reports",
    "github": "GitHub Actions annotations",
    "markdown": "a pull request comment",
}


def render(name: str, run: Run) -> str:
    return str(import_module(f"cfngate.formats.{name}").render(run))
