"""The faults that stop a template from being read at all."""

from __future__ import annotations

from cfngate.checks.rule import Rule
from cfngate.document import Document, DocumentError, parse
from cfngate.findings import Finding, Path
from cfngate.limits import MAX_TEMPLATE_BYTES, MIB
from cfngate.wording import show

UNREADABLE = Rule(
    "E0000",
    "unreadable",
    "A template must be well-formed JSON or YAML without duplicate keys, which lose content.",
)
NOT_A_TEMPLATE = Rule(
    "E1001", "template-structure", "A template must be an object of CloudFormation's sections."
)
TOO_LARGE = Rule("E1002", "template-too-large", "A template must be within the size limit.")
INVALID_LOOP = Rule(
    "E1032",
    "invalid-loop",
    "Fn::ForEach needs AWS::LanguageExtensions, an identifier, a collection and a fragment, and "
    "must generate distinct keys within the quotas.",
)
RULES = (UNREADABLE, NOT_A_TEMPLATE, TOO_LARGE, INVALID_LOOP)


class Unreadable(Exception):
    def __init__(
        self, rule: Rule, message: str, position: tuple[int, int] = (1, 1), path: Path = ()
    ) -> None:
        super().__init__(message)
        line, column = position
        self.finding = Finding(
            rule.id, rule.name, rule.severity, message, path, line=line, column=column
        )


def read(template: bytes | str) -> Document:
    """A document whose data is an object. Raises Unreadable."""
    if not isinstance(template, bytes | bytearray | memoryview | str):
        raise Unreadable(UNREADABLE, f"a template is bytes or text, not {type(template).__name__}")
    if len(template) > MAX_TEMPLATE_BYTES:
        message = f"the template is over {MAX_TEMPLATE_BYTES // MIB} MiB; CloudFormation takes 1 MB"
        raise Unreadable(TOO_LARGE, message)
    try:
        document = parse(template, template=True)
    except DocumentError as error:
        raise Unreadable(UNREADABLE, error.message, (error.line, error.column)) from None
    if document.data is None:
        raise Unreadable(NOT_A_TEMPLATE, "the template is empty")
    if not isinstance(document.data, dict):
        message = (
            f"a template must be an object with a Resources section, not {show(document.data)}"
        )
        raise Unreadable(NOT_A_TEMPLATE, message)
    return document
