"""libyaml's syntax errors, with the likely cause where its own words do not give it."""

from __future__ import annotations

import re

import yaml

from cfngate.document.model import DocumentError, position_at

NO_COMMENTS = "JSON has no comments, and YAML's start with #"
# What is on the line at fault or the one before it, and what that means.
_CAUSES = (
    ("^ *\t", "indent with spaces, not tabs"),
    ("^ *```", "remove the Markdown fence"),
    ("[\u00a0\u2007\u202f\u200b]", "this is a no-break or zero-width space; type a plain one"),
    (r"^ *(//|/\*)", NO_COMMENTS),
    (r"![\w:]+ +!\w", "one value cannot have two short tags; write the outer one as 'Fn::...:'"),
    (r"^(<{7}|={7}$|>{7})", "resolve the merge conflict"),
)


def syntax_error(error: yaml.MarkedYAMLError, text: str) -> DocumentError:
    message = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f" {error.context} that starts on line {error.context_mark.line + 1}"
    mark = error.problem_mark or error.context_mark
    if mark is None:
        return DocumentError(message)
    start = text.rfind("\n", 0, max(0, mark.index - mark.column - 1)) + 1
    if text.lstrip().startswith(("//", "/*", "```")):
        start = 0
    nearby = text[start : mark.index + 200].split("\n")[: text.count("\n", start, mark.index) + 1]
    for pattern, cause in _CAUSES:
        if found := re.search(pattern, "\n".join(nearby), re.MULTILINE):
            position = position_at(text, start + found.start())
            return DocumentError(f"not valid YAML: {cause}", *position)
    refusal = DocumentError(message, mark.line + 1, mark.column + 1)
    refusal.opened_on = error.context_mark.line + 1 if error.context_mark else None
    return refusal
