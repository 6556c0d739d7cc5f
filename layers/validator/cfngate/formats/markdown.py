"""A pull request comment: the verdict, then the findings, most severe first."""

from __future__ import annotations

from cfngate.findings import Finding
from cfngate.formats.escaping import markdown_text, web_address
from cfngate.formats.phrases import details, label, not_checked
from cfngate.formats.run import Run

_ROOM = 60_000  # GitHub refuses a comment of more than 65,536 characters.
_TABLE_HEAD = "| Severity | Where | Finding | Rule |\n|---|---|---|---|"


def render(run: Run) -> str:
    verdict = "could not check" if not run.complete else "failed" if run.failed else "passed"
    located = [(result.file, f) for result in run.results for f in result.report.findings]
    located.sort(key=lambda pair: pair[1].severity.rank)
    shortfalls = [_item(r.file, r.shortfall) for r in run.results if r.shortfall]
    gaps = [
        _item(result.file, not_checked(entry))
        for result in run.results
        if result.problem is None
        for entry in result.report.unchecked
    ]
    sections = (
        ("**No verdict**\n", shortfalls),
        (_TABLE_HEAD, [_row(file, finding) for file, finding in located]),
        ("**Not checked**\n", gaps),
    )
    text = f"### cfngate: {verdict}\n\n{run.summary()}.\n"
    left_out = 0
    for heading, lines in sections:
        for index, line in enumerate(lines):
            addition = f"{line}\n" if index else f"\n{heading}\n{line}\n"
            if left_out or len(text) + len(addition) > _ROOM:
                left_out += 1
            else:
                text += addition
    if left_out:
        text += f"\n{left_out} more did not fit in a comment. Run `cfngate validate` to see all.\n"
    return text


def _item(file: str, text: str) -> str:
    return f"- In {markdown_text(file)}: {markdown_text(text)}"


def _row(file: str, finding: Finding) -> str:
    link = web_address(finding.origin.url)
    lines = [finding.message, *details(finding)]
    shown = [markdown_text(line) for line in lines]
    if link and finding.origin.is_organisational:
        shown[-1] = f"[more about this rule]({link})"
    cells = (
        f"**{finding.severity}**" if finding.severity.rank == 0 else finding.severity.value,
        markdown_text(f"{file}:{finding.line}" if finding.line else file),
        "<br>".join(shown),
        markdown_text(label(finding)),
    )
    return f"| {' | '.join(cells)} |"
