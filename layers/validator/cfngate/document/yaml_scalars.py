"""What an unquoted YAML scalar means."""

from __future__ import annotations

import re

from cfngate.document.model import WrittenFloat, WrittenInt
from cfngate.findings import Json


def _spellings(value: Json, *words: str) -> dict[str, Json]:
    return {form: value for word in words for form in (word, word.title(), word.upper())}


PLAIN_WORDS = _spellings(None, "", "~", "null") | _spellings(True, "true")
PLAIN_WORDS |= _spellings(False, "false")
# CloudFormation follows YAML 1.1 here, but leaves y, n and dates as text.
TEMPLATE_WORDS = PLAIN_WORDS | _spellings(True, "yes", "on") | _spellings(False, "no", "off")
NUMBER_STARTS = frozenset("0123456789+-.")

# Most scalars are told by their characters, so that the pattern is seldom compiled.
_IN_NUMBERS = frozenset("0123456789+-._abcdefABCDEFx")
_NUMBER = (
    r"[-+]?(?:(?P<decimal>0|[1-9][0-9]*)"
    r"|(?P<octal>0[0-7]+)"
    r"|(?P<padded>0[0-9]+)"
    r"|(?P<float>(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+][0-9]+)"
    r"|(?P<literal>0x[0-9a-fA-F]+|[1-9][0-9]*(?:_[0-9]+)+))"
)


def read_number(text: str, template: bool) -> Json:
    """The number that `text` spells, or else `text`."""
    if len(text) >= 300 or not _IN_NUMBERS.issuperset(text):
        return text
    if text.isdigit() and (text[0] != "0" or text == "0"):
        return int(text)
    if (match := re.fullmatch(_NUMBER, text)) is None:
        return text
    if match.lastgroup == "decimal":
        return int(text)
    if match.lastgroup == "float":
        return WrittenFloat.read(text) if template else _plain_float(text)
    if not template:
        return text
    if match.lastgroup == "octal":
        # Account ids have been seen to lose their digits this way.
        return WrittenInt.of(int(text, 8), text, str(int(text, 8)))
    # Sources disagree on the rest, so each is a number and keeps its text as well.
    return WrittenInt.of(int(text, 10 if match.lastgroup == "padded" else 0), text, text)


def _plain_float(text: str) -> Json:
    number = WrittenFloat.read(text)
    return number if isinstance(number, str) else float(number)
