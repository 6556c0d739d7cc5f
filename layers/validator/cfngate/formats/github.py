"""GitHub Actions workflow commands, which show as annotations on a pull request."""

from __future__ import annotations

from cfngate.findings import Severity
from cfngate.formats.escaping import workflow_message, workflow_property
from cfngate.formats.phrases import details, label, place
from cfngate.formats.run import Run

_COMMANDS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "notice"}


def render(run: Run) -> str:
    lines = []
    for result in run.results:
        file = run.repository_path(result.file)
        for finding in result.report.findings:
            # The log shows only the message, so it names the place too.
            message = [finding.message, *details(finding), f"at {place(file, finding)}"]
            where = {"file": file, "line": finding.line, "col": finding.column}
            command = _COMMANDS[finding.severity]
            lines.append(_command(command, message, **where, title=label(finding)))
        if result.shortfall:
            message = [f"{file}: {result.shortfall}"]
            lines.append(_command("error", message, file=file, title="cfngate"))
    return "\n".join([*lines, run.summary()]) + "\n"


def _command(name: str, message: list[str], **properties: object) -> str:
    stated = (f"{k}={workflow_property(str(v))}" for k, v in properties.items() if v is not None)
    return f"::{name} {','.join(stated)}::{workflow_message(*message)}"
