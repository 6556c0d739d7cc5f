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
    Entry,
    Offsets,
    check_nesting,
    is_same,
    position_at,
)
from cfngate.document.yaml_errors import NO_COMMENTS, syntax_error
from cfngate.document.yaml_scalars import NUMBER_STARTS, PLAIN_WORDS, TEMPLATE_WORDS, read_number
from cfngate.findings import Json, Path
from cfngate.limits import MAX_ALIAS_EXPANSION, MAX_NESTING, MIB

Event = Any
_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STANDARD = "tag:yaml.org,2002:"
_PLAIN_CALLS = {"!Ref": "Ref", "!Sub": "Fn::Sub"}  # The commonest tags on text.
_NO_KEY: Any = object()
_MERGE: Any = object()


class YamlDocument(Document):
    is_json = False

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.extent = 0, 0
        self.offsets: dict[int, Any] = {}  # By the id of a container, which the data keeps alive.

    def _root(self) -> Entry:
        return Entry((), self.data, None, *self.extent)

    def _offsets(self, entry: Entry) -> dict[str | int, Offsets] | list[Offsets] | None:
        return self.offsets.get(id(entry.value))

    def bare_text(self, path: Path) -> str | None:
        entry = self.entry(path)
        if entry.path != path or not isinstance(entry.value, int | float):
            return None
        word = re.match(r"[\w.+-]+", self.text[entry.start : entry.end])
        return word[0] if word and word[0].lower() != str(entry.value).lower() else None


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
    if isinstance(document.data, str) and text.lstrip().startswith(("//", "/*")):
        # The comment and the JSON after it have been read as one long text.
        position = position_at(text, text.index("/"))
        raise DocumentError(f"not valid YAML: {NO_COMMENTS}", *position)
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
        self.dropped: list[Json] = []  # Kept alive while reading, since offsets go by id.
        # For each open container: its start, then the state of its parent to go back to.
        self.stack: list[tuple[Event, int, Any, Any, Any, int, int, list[Json] | None]] = []

    def read(self, next_event: Callable[[], Event]) -> None:
        """One flat loop, because it runs for every node of every template."""
        scalar: Any = events.ScalarEvent
        mapping, sequence = events.MappingStartEvent, events.SequenceStartEvent
        ends = (events.MappingEndEvent, events.SequenceEndEvent)
        words, template, stack = self.words, self.template, self.stack
        all_offsets = self.document.offsets
        plain_calls = _PLAIN_CALLS if template else {}
        roots: list[Json] = []
        root_offsets: list[Offsets] = []
        node: Any = roots
        offsets: Any = root_offsets
        key: Any = None  # None inside a list.
        key_start = key_end = end = 0
        merged: list[Json] | None = None
        while True:
            event = next_event()
            if key is _NO_KEY and type(event) is scalar:
                key, key_start, key_end = event.value, event.start_mark.index, event.end_mark.index
                if key == "<<" or event.tag or event.anchor:
                    key = self._unusual_key(event)
                event = next_event()
            kind = type(event)
            if kind is scalar:
                value = event.value
                end = event.end_mark.index
                if tag := event.tag:
                    is_plain_call = tag in plain_calls
                    value = (
                        {plain_calls[tag]: value} if is_plain_call else self._tagged(event, value)
                    )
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
                stack.append((event, self.expanded, node, offsets, key, key_start, key_end, merged))
                node, offsets, key = ({}, {}, _NO_KEY) if kind is mapping else ([], [], None)
                all_offsets[id(node)] = offsets
                merged = None
                continue
            elif kind in ends:
                value, closing = node, event
                if merged:
                    self._merge(node, offsets, merged)
                event, expanded, node, offsets, key, key_start, key_end, merged = stack.pop()
                if event.flow_style:  # A block ends with its last value, not at the next token.
                    end = closing.end_mark.index
                if event.tag:
                    value = self._tagged(event, value)
                if event.anchor:
                    length = end - event.start_mark.index
                    self.anchors[event.anchor] = value, length + self.expanded - expanded
            elif kind is events.AliasEvent:
                value, end = self._alias(event, node, key), event.end_mark.index
                if key is _NO_KEY:
                    key, key_start, key_end = str(value), event.start_mark.index, end
                    continue
            elif kind is events.StreamEndEvent:
                break
            else:
                continue

            if key is None:
                node.append(value)
                offsets.append((-1, -1, event.start_mark.index, end))
                continue
            if key is _MERGE:
                merged = merged or []
                merged += self._merge_sources(value, event)
            else:
                if key in node:
                    self._duplicate(node, key, value)
                node[key] = value
                offsets[key] = key_start, key_end, event.start_mark.index, end
            key = _NO_KEY
        self._finish(roots, root_offsets)

    def _finish(self, roots: list[Json], offsets: list[Offsets]) -> None:
        document = self.document
        filled = [(r, at[2:]) for r, at in zip(roots, offsets, strict=True) if r is not None]
        if len(filled) > 1:
            message = "a second YAML document starts here; a file can hold only one"
            raise DocumentError(message, *position_at(document.text, filled[1][1][0]))
        if filled:
            document.data, document.extent = filled[0]

    def _path(self) -> Path:
        """The path of the innermost open container."""
        path: list[str | int] = []
        for depth, (start, _, parent, _, key, *_) in enumerate(self.stack):
            if depth and key is not _MERGE:
                path.append(len(parent) if key is None else key)
            if start.tag and start.tag != "!" and not start.tag.startswith(_STANDARD):
                path.append(_function_name(start.tag))
        return tuple(path)

    def _duplicate(self, node: Json, key: str, value: Json) -> None:
        document = self.document
        keys = document.repeats if is_same(node[key], value) else document.duplicates
        keys.append((*self._path(), key))
        self.dropped.append(node[key])

    def _unusual_key(self, event: Event) -> Any:
        if event.anchor:
            self.anchors[event.anchor] = event.value, len(event.value)
        if event.tag and event.tag != "!" and not event.tag.startswith(_STANDARD):
            raise _refuse(f"a key must be text, but this one has the tag {event.tag}", event)
        return _MERGE if event.value == "<<" and not event.style else event.value

    def _tagged(self, event: Event, value: Json) -> Json:
        tag = event.tag
        if self.template and tag != "!" and tag.startswith("!"):
            is_dotted = tag == "!GetAtt" and isinstance(value, str)
            return {_function_name(tag): value.split(".", 1) if is_dotted else value}
        name = tag.removeprefix(_STANDARD)
        if tag == "!" or name in ("str", "map", "seq"):
            return value
        if name in ("int", "float", "bool", "null") and isinstance(value, str):
            return self.words[value] if value in self.words else read_number(value, self.template)
        raise _refuse(f"the tag {tag.replace(_STANDARD, '!!')} is not supported", event)

    def _alias(self, event: Event, node: Json, key: Any) -> Json:
        if event.anchor not in self.anchors:
            inside = any(start.anchor == event.anchor for start, *_ in self.stack)
            cause = "is inside its own anchor" if inside else "has no anchor before it"
            # It is not named, as it may be a password that starts with a star.
            raise _refuse(f"this alias {cause}; quote it if it is text", event)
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

    def _merge(self, node: dict[str, Json], offsets: dict[str, Any], sources: list[Json]) -> None:
        for source in sources:
            source_offsets = self.document.offsets.get(id(source), {})
            for key, value in source.items():
                if key not in node:
                    node[key] = value
                    if key in source_offsets:
                        offsets[key] = source_offsets[key]


def _function_name(tag: str) -> str:
    name = tag[1:]
    return name if name in ("Ref", "Condition") else f"Fn::{name}"
