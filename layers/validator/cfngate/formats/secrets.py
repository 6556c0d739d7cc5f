"""Where a template's text holds the values of NoEcho parameters.

This goes by the text, not only by the parsed data, because a secret is as secret in a file that
does not parse, under a repeated key, or written with escapes.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from cfngate.document import Document, DocumentError, parse
from cfngate.findings import Json

Span = tuple[int, int]

_DEFAULT_KEY = r"""(?i)(["']?)\bdefault\1[ \t]*(?::|(?=["']))[ \t]*"""
_WHOLE_VALUE = r"""\s*(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'|[-+.\d]+)(?=[ \t]*(?:[,}\n]|$))"""
_SHORTEST_SOUGHT = 4  # Hiding every "a" in a file would give the secret away, not keep it.


class Secrets(NamedTuple):
    parameters: frozenset[str] = frozenset()
    spans: tuple[Span, ...] = ()


def find_secrets(
    text: str, supplied: Mapping[str, str], offset: Callable[[int, int], int]
) -> Secrets:
    """`offset` turns a line and column of `text` into an index."""
    if "noecho" not in text.lower():
        return Secrets()
    try:
        document = parse(text, template=True)
    except DocumentError:
        document = None
    declared = _parameters(document)
    if document is None or not declared:
        return Secrets(spans=(*_defaults(text, set()), *_occurrences(text, [*supplied.values()])))
    secret = {name for name, body in declared.items() if _is_no_echo(body)}
    public = {
        offset(*document.locate(("Parameters", name, "Default"), key=True))
        for name in declared.keys() - secret
    }
    values = [v for name in secret for v in (declared[name].get("Default"), supplied.get(name))]
    first, last = _parameters_section(document, offset)
    defaults = (span for span in _defaults(text, public) if first <= span[0] < last)
    return Secrets(frozenset(secret), (*defaults, *_occurrences(text, values)))


def _parameters_section(document: Document, offset: Callable[[int, int], int]) -> Span:
    """Where parameters are written: anywhere, if anchors or repeated keys are in play."""
    if document.duplicates or document.aliases or document.merges:
        return 0, len(document.text)
    starts = {name: offset(*document.locate((name,), key=True)) for name in document.data}
    later = (start for start in starts.values() if start > starts["Parameters"])
    return starts["Parameters"], min(later, default=len(document.text))


def _parameters(document: Document | None) -> dict[str, Json]:
    data = document.data if document else None
    declared = data.get("Parameters") if isinstance(data, dict) else None
    return declared if isinstance(declared, dict) else {}


def _is_no_echo(body: Json) -> bool:
    return isinstance(body, dict) and any(
        str(key).lower() == "noecho" and str(value).lower() != "false"
        for key, value in body.items()
    )


def _defaults(text: str, public: set[int]) -> Iterator[Span]:
    """The value of every Default key, but for those that start at a `public` offset."""
    whole_value = re.compile(_WHOLE_VALUE, re.DOTALL)
    covered = 0
    for key in re.finditer(_DEFAULT_KEY, text):
        if key.start() < covered or key.start() in public or not _is_key(text, key.start()):
            continue
        value = whole_value.match(text, key.end())
        if value is None or not (key[1] or value[0].endswith(("'", '"'))):
            covered = _end_of_block(text, key.start())
        else:
            covered = value.end()
        yield key.end(), covered


def _is_key(text: str, start: int) -> bool:
    """Whether a key can start here, which it cannot inside `arn:aws:events:::default:x`."""
    return start == 0 or text[start - 1] in " \t\n{,"


def _end_of_block(text: str, key: int) -> int:
    """The end of the key's line and of the lines indented under it."""
    indent = key - text.rfind("\n", 0, key) - 1
    block = re.compile(rf".*(?:\n+(?:[ \t]{{{indent + 1}}}|[ \t]+$| {{{indent}}}- ).*)*+", re.M)
    found = block.match(text, key)
    return found.end() if found else len(text)


def _occurrences(text: str, values: list[Json]) -> Iterator[Span]:
    lines = (line for value in values if value is not None for line in str(value).splitlines())
    for piece in {line.strip() for line in lines}:
        if len(piece) >= _SHORTEST_SOUGHT:
            yield from (found.span() for found in re.finditer(re.escape(piece), text))
