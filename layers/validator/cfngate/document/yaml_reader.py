"""YAML from libyaml's events, with an explicit stack so that depth and aliases are bounded."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import yaml
from yaml import events

from cfngate.document.model import (
    TOO_DEEP,
    Document,
    DocumentError,
    Position,
    check_nesting,
    position_at,
)
from cfngate.document.yaml_errors import syntax_error
from cfngate.document.yaml_scalars import NUMBER_STARTS, PLAIN_WORDS, TEMPLATE_WORDS, read_number
from cfngate.findings import Json, Path
from cfngate.limits import MAX_ALIAS_EXPANSION, MAX_NESTING, MIB

Event = Any
Mark = Any
_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STANDARD = "tag:yaml.org,2002:"
_NO_KEY: Any = object()
_MERGE: Any = object()


class YamlDocument(Document):
    is_json = False

    def __init__(self, text: str) -> None:
        super().__init__(text)
        # By id of a container: a mark for each item, or for each key a pair of marks.
        self.marks: dict[int, Any] = {}

    def locate(self, path: Path, key: bool = False) -> Position:
        node, key_mark, mark, whole = self._follow(path)
        if key_mark and ((key and whole) or id(node) in self.marks):
            mark = key_mark
        return (mark.line + 1, mark.column + 1) if mark else (1, 1)

    def bare_text(self, path: Path) -> str | None:
        node, _, mark, whole = self._follow(path)
        if not whole or not mark or not isinstance(node, int | float):
            return None
        word = re.match(r"[\w.+-]+", self.text[mark.index : mark.index + 40])
        return word[0] if word and word[0].lower() != str(node).lower() else None

    def _follow(self, path: Path) -> tuple[Json, Mark, Mark, bool]:
        node, key_mark, mark = self.data, None, None
        for step in path:
            marks = self.marks.get(id(node))
            if type(node) is dict and step in node:
                if marks is None:  # A short tag: its argument is where it is.
                    key_mark = None
                elif step in marks:
                    key_mark, mark = marks[step]
            elif type(node) is list and type(step) is int and step < len(node):
                if marks is not None:
                    key_mark, mark = None, marks[step]
            else:
                return node, key_mark, mark, False
            node = node[step]
        return node, key_mark, mark, True


def read_yaml(text: str, template: bool) -> Document:
    document = YamlDocument(text)
    try:
        _Reader(document, template).read(_Parser(text).get_event)
    except yaml.MarkedYAMLError as error:
        raise syntax_error(error, text) from None
    except (yaml.YAMLError, UnicodeError):
        found = yaml.reader.Reader.NON_PRINTABLE.search(text)
        what = f"the character U+{ord(found[0]):04X}" if found else "a character"
        position = position_at(text, found.start() if found else 0)
        raise DocumentError(f"not valid YAML: {what} is not allowed", *position) from None
    if document.aliases or document.merges:
        check_nesting(document.data)
    return document


def _refuse(message: str, event: Event) -> DocumentError:
    return DocumentError(message, event.start_mark.line + 1, event.start_mark.column + 1)


class _Reader:
    def __init__(self, document: YamlDocument, template: bool) -> None:
        self.document = document
        self.template = template
        self.words = TEMPLATE_WORDS if template else PLAIN_WORDS
        self.anchors: dict[str, tuple[Json, int]] = {}  # The value, and its expanded length.
        self.expanded = 0
        self.dropped: list[Json] = []  # Kept alive while reading, since marks go by id.
        # For each open container: its start, then the state of its parent to go back to.
        self.stack: list[tuple[Event, int, Any, Any, Any, Mark, list[Json] | None]] = []

    def read(self, next_event: Callable[[], Event]) -> None:
        """One flat loop, because it runs for every node of every template."""
        scalar, mapping, sequence = (
            events.ScalarEvent,
            events.MappingStartEvent,
            events.SequenceStartEvent,
        )
        ends = (events.MappingEndEvent, events.SequenceEndEvent)
        words, template, stack, all_marks = (
            self.words,
            self.template,
            self.stack,
            self.document.marks,
        )
        ref = "!Ref" if template else None
        roots: list[Json] = []
        root_marks: list[Mark] = []
        node: Any = roots
        marks: Any = root_marks
        key: Any = None  # None inside a list.
        key_mark: Mark = None
        merged: list[Json] | None = None
        while True:
            event = next_event()
            kind = type(event)
            if kind is scalar:
                value = event.value
                if key is _NO_KEY:
                    key, key_mark = value, event.start_mark
                    if value == "<<" or event.tag or event.anchor:
                        key = self._unusual_key(event)
                    continue
                if event.tag:
                    value = {"Ref": value} if event.tag == ref else self._tagged(event, value)
                elif not event.style:
                    if value in words:
                        value = words[value]
                    elif value[0] in NUMBER_STARTS:
                        value = read_number(value, template)
                if event.anchor:
                    self.anchors[event.anchor] = value, len(event.value)
            elif kind is mapping or kind is sequence:
                if key is _NO_KEY:
                    raise _refuse("a key must be text; quote a value that starts with {{", event)
                if len(stack) >= MAX_NESTING:
                    raise _refuse(TOO_DEEP, event)
                stack.append((event, self.expanded, node, marks, key, key_mark, merged))
                node, marks, key = ({}, {}, _NO_KEY) if kind is mapping else ([], [], None)
                all_marks[id(node)] = marks
                merged = None
                continue
            elif kind in ends:
                value, end = node, event
                if merged:
                    self._merge(node, marks, merged)
                event, expanded, node, marks, key, key_mark, merged = stack.pop()
                if event.tag:
                    value = self._tagged(event, value)
                if event.anchor:
                    length = end.end_mark.index - event.start_mark.index
                    self.anchors[event.anchor] = value, length + self.expanded - expanded
            elif kind is events.AliasEvent:
                value = self._alias(event, node, key)
                if key is _NO_KEY:
                    key, key_mark = str(value), event.start_mark
                    continue
            elif kind is events.StreamEndEvent:
                break
            else:
                continue

            if key is None:
                node.append(value)
                marks.append(event.start_mark)
                continue
            if key is _MERGE:
                merged = merged or []
                merged += self._merge_sources(value, event)
            else:
                if key in node:
                    self._duplicate(node, key)
                node[key] = value
                marks[key] = key_mark, event.start_mark
            key = _NO_KEY
        self._finish(roots, root_marks)

    def _finish(self, roots: list[Json], marks: list[Mark]) -> None:
        filled = [(root, mark) for root, mark in zip(roots, marks, strict=True) if root is not None]
        if len(filled) > 1:
            second = filled[1][1]
            message = "a second YAML document starts here; a file can hold only one"
            raise DocumentError(message, second.line + 1, second.column + 1)
        self.document.data = filled[0][0] if filled else None

    def _path(self) -> Path:
        """The path of the innermost open container."""
        path: list[str | int] = []
        for depth, (start, _, parent, _, key, _, _) in enumerate(self.stack):
            if depth and key is not _MERGE:
                path.append(len(parent) if key is None else key)
            if start.tag and start.tag != "!" and not start.tag.startswith(_STANDARD):
                path.append(_function_name(start.tag))
        return tuple(path)

    def _duplicate(self, node: Json, key: str) -> None:
        self.document.duplicates.append((*self._path(), key))
        self.dropped.append(node[key])

    def _unusual_key(self, event: Event) -> Any:
        if event.anchor:
            self.anchors[event.anchor] = event.value, len(event.value)
        if event.tag and event.tag != "!" and not event.tag.startswith(_STANDARD):
            raise _refuse(f"a key must be text, but this one has the tag {event.tag}", event)
        return _MERGE if event.value == "<<" and not event.style else event.value

    def _tagged(self, event: Event, value: Json) -> Json:
        tag = event.tag
        name = tag.removeprefix(_STANDARD)
        if tag == "!" or name in ("str", "map", "seq"):
            return value
        if name in ("int", "float", "bool", "null") and isinstance(value, str):
            return self.words[value] if value in self.words else read_number(value, self.template)
        if not self.template or not tag.startswith("!"):
            raise _refuse(f"the tag {tag.replace(_STANDARD, '!!')} is not supported", event)
        if tag == "!GetAtt" and isinstance(value, str):
            value = value.split(".", 1)
        return {_function_name(tag): value}

    def _alias(self, event: Event, node: Json, key: Any) -> Json:
        if event.anchor not in self.anchors:
            inside = any(start.anchor == event.anchor for start, *_ in self.stack)
            cause = "is inside its own anchor" if inside else "has no anchor before it"
            raise _refuse(f"the alias *{event.anchor} {cause}; quote it if it is text", event)
        value, length = self.anchors[event.anchor]
        self.expanded += length + 1
        if self.expanded > MAX_ALIAS_EXPANSION:
            raise _refuse(f"aliases expand to more than {MAX_ALIAS_EXPANSION // MIB} MiB", event)
        if key is _NO_KEY:
            if isinstance(value, dict | list):
                raise _refuse("a key must be text", event)
        elif key is not _MERGE and not (self.stack and self.stack[-1][4] is _MERGE):
            self.document.aliases.append((*self._path(), len(node) if key is None else key))
        return value

    def _merge_sources(self, value: Json, event: Event) -> list[Json]:
        sources = value if isinstance(value, list) else [value]
        if not all(isinstance(source, dict) for source in sources):
            raise _refuse("a merge key (<<) takes a mapping or a list of mappings", event)
        self.document.merges.append(self._path())
        self.dropped.append(value)
        return sources

    def _merge(self, node: dict[str, Json], marks: dict[str, Any], sources: list[Json]) -> None:
        for source in sources:
            source_marks = self.document.marks.get(id(source), {})
            for key, value in source.items():
                if key not in node:
                    node[key] = value
                    if key in source_marks:
                        marks[key] = source_marks[key]


def _function_name(tag: str) -> str:
    name = tag[1:]
    return name if name in ("Ref", "Condition") else f"Fn::{name}"
