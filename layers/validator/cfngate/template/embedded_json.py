"""JSON that a template holds as text, and of which some pieces may be unknown."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from cfngate.document.json_reader import RepeatedKeys
from cfngate.findings import Json, Path
from cfngate.template.intrinsics import concatenate
from cfngate.template.values import MAYBE, OpenObject, Unknown, Value
from cfngate.wording import show

# While the text is parsed, an unknown piece is its number between two of these.
_MARK = f"<{os.urandom(8).hex()}>"  # Random, so that no text can hold it, even in escapes.


class EmbeddedJson(NamedTuple):
    """`document` is None if the text cannot be read; `fault` then says why, if that is certain."""

    document: Value = None
    fault: str | None = None
    repeated: Sequence[Path] = ()


def read_pieces(pieces: Sequence[str | Unknown]) -> EmbeddedJson:
    """The object that the pieces spell together."""
    text, unknowns, is_exact = _marked(pieces)
    if not text.lstrip().startswith("{"):
        return EmbeddedJson()
    repeated = RepeatedKeys()
    # Services read as Jackson does, which stops at the end of the first value.
    decoder = json.JSONDecoder(object_pairs_hook=repeated.build, strict=False, parse_int=_integer)
    try:
        document, _ = decoder.raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        near = re.sub(f"{_MARK}[0-9]+{_MARK}", "${...}", text[error.pos :])[:200]
        where = f"before {show(' '.join(near.split())[:30])}" if near.strip() else "at its end"
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        return EmbeddedJson(fault=f"{reason[0].lower()}{reason[1:]} {where}" if is_exact else None)
    paths = repeated.paths_in(document)
    return EmbeddedJson(_restored(document, unknowns) if unknowns else document, None, paths)


def document_of(value: str | Unknown) -> Value:
    """The object that a text or a Fn::ToJsonString stands for, or None if that cannot be told."""
    if isinstance(value, str):
        return read_pieces((value,)).document
    if value.function == "Fn::ToJsonString" and value.inputs:
        return value.inputs[0]
    return read_pieces(value.pieces).document


def _integer(digits: str) -> int | float:
    """Python refuses to read an integer of thousands of digits."""
    return int(digits) if len(digits) < 100 else float(digits)


def _marked(pieces: Sequence[str | Unknown]) -> tuple[str, list[Unknown], bool]:
    """The text to parse, its unknowns, and whether none of them can be supplying punctuation."""
    parts: list[str] = []
    unknowns: list[Unknown] = []
    in_string, is_exact = False, True
    for piece in pieces:
        if isinstance(piece, str):
            parts.append(piece)
            in_string ^= piece.replace("\\\\", "").replace('\\"', "").count('"') % 2 == 1
            is_exact = is_exact and not piece.endswith("\\")
            continue
        mark = f"{_MARK}{len(unknowns)}{_MARK}"
        parts.append(mark if in_string else f'"{mark}"')
        unknowns.append(piece if in_string else MAYBE)
        is_exact = is_exact and in_string and bool(piece.parameter or piece.target)
    return "".join(parts), unknowns, is_exact


def _restored(value: Json, unknowns: list[Unknown]) -> Value:
    if type(value) is dict:
        members = {k: _restored(v, unknowns) for k, v in value.items() if _MARK not in k}
        return members if len(members) == len(value) else OpenObject(members)
    if type(value) is list:
        return [_restored(item, unknowns) for item in value]
    if type(value) is not str or _MARK not in value:
        return value
    pieces: list[Value] = list(value.split(_MARK))
    pieces[1::2] = [unknowns[int(number)] for number in pieces[1::2]]
    return MAYBE if MAYBE in pieces else concatenate("Fn::Sub", pieces)
