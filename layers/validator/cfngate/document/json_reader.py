"""JSON through the standard library, which alone names duplicate keys and keeps big integers."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator

from cfngate.document.model import (
    TOO_DEEP,
    Document,
    DocumentError,
    Entry,
    Offsets,
    WrittenFloat,
    check_nesting,
    is_same,
)
from cfngate.findings import Json, Path

_SEPARATORS = re.compile(r"[\s,:]*")
_SKIPPER = json.JSONDecoder(parse_int=len)  # Values are only stepped over.


class MalformedJson(DocumentError):
    """The text is not JSON, though it may still be YAML."""


class JsonDocument(Document):
    is_json = True

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._found: dict[int, dict[str | int, Offsets]] = {}  # By the container's start.

    def _root(self) -> Entry:
        return Entry((), self.data, None, self._skip(0), len(self.text.rstrip()))

    def _skip(self, offset: int) -> int:
        separators = _SEPARATORS.match(self.text, offset)
        return separators.end() if separators else offset

    def _offsets(self, entry: Entry) -> dict[str | int, Offsets] | None:
        text = self.text
        if text[entry.start] not in "{[":
            return None
        if entry.start not in self._found:
            members: dict[str | int, Offsets] = {}
            start = self._skip(entry.start + 1)
            while text[start] not in "}]":
                name: str | int = len(members)
                key_start = key_end = -1
                if text[entry.start] == "{":
                    name, key_end = _SKIPPER.raw_decode(text, start)
                    key_start, start = start, self._skip(key_end)
                end = _SKIPPER.raw_decode(text, start)[1]
                members[name] = key_start, key_end, start, end
                start = self._skip(end)
            self._found[entry.start] = members
        return self._found[entry.start]


def read_json(text: str) -> Document:
    document = JsonDocument(text)
    try:
        try:
            _load(document, int)
        except (json.JSONDecodeError, DocumentError):
            raise
        except ValueError:  # An integer of thousands of digits; it stays text.
            _load(document, lambda digits: int(digits) if len(digits) < 300 else digits)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg.removesuffix(' at').lower()}"
        if text.startswith(("]", "}"), error.pos) and text[: error.pos].rstrip().endswith(","):
            message = "not valid JSON: remove the comma after the last entry"
        elif text.startswith(("//", "/*", "#"), error.pos):
            message = "not valid JSON: it cannot have comments; remove this one"
        raise MalformedJson(message, error.lineno, error.colno) from None
    except RecursionError:
        raise DocumentError(TOO_DEEP) from None
    return document


class RepeatedKeys:
    """An `object_pairs_hook` for the json module, which would drop a repeated key in silence."""

    def __init__(self) -> None:
        self._objects: dict[int, tuple[Json, dict[str, bool]]] = {}

    def build(self, pairs: list[tuple[str, Json]]) -> Json:
        built = dict(pairs)
        if len(built) != len(pairs):
            counts = Counter(key for key, _ in pairs)
            is_lost = {key: False for key, count in counts.items() if count > 1}
            for key, value in pairs:
                if key in is_lost and not is_same(value, built[key]):
                    is_lost[key] = True
            self._objects[id(built)] = built, is_lost
        return built

    def paths_in(self, data: Json, *, lost: bool = True) -> list[Path]:
        """The path of each key that was repeated with another value, or else with the same."""
        return [
            (*path, key)
            for path, node in (_containers(data, ()) if self._objects else ())
            if id(node) in self._objects
            for key, is_lost in self._objects[id(node)][1].items()
            if is_lost == lost
        ]


def _load(document: Document, parse_int: Callable[[str], Json]) -> None:
    repeated = RepeatedKeys()

    def refuse(constant: str) -> Json:
        raise json.JSONDecodeError(
            "a number must be finite", document.text, _offset_of(constant, document.text)
        )

    document.data = json.loads(
        document.text,
        object_pairs_hook=repeated.build,
        parse_int=parse_int,
        parse_float=WrittenFloat.read,
        parse_constant=refuse,
    )
    check_nesting(document.data)
    document.duplicates = repeated.paths_in(document.data)
    document.repeats = repeated.paths_in(document.data, lost=False)


def _offset_of(constant: str, text: str) -> int:
    tokens = re.finditer(rf'"(?:[^"\\]|\\.)*+"|({constant})', text)
    return next((token.start() for token in tokens if token[1]), 0)


def _containers(node: Json, path: Path) -> Iterator[tuple[Path, Json]]:
    yield path, node
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(child, dict | list):
            yield from _containers(child, (*path, key))
