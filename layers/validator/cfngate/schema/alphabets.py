"""The characters that a pattern can match: at all, and among those of ASCII."""

from __future__ import annotations

import re
from collections.abc import Sequence

_ENDS = ("$", r"\Z", r"(?=\n?\Z)")
_ANYTHING = (".", r"\R", r"\X")
_PLAIN_GROUPS = ("(", "(?:", "(?=", "(?!")
# The ASCII members of Unicode's categories, as the inside of a class. M has none.
_CATEGORIES = {
    "L": "A-Za-z",
    "M": r"\xff",
    "N": "0-9",
    "P": r"!-#%-*,-/:;?@\[-\]_{}",
    "S": r"$+<->\^`\|\~",
    "Z": r"\x20",
}
_BEYOND_ASCII = r"\\\\|\\U[0-9a-f]{8}|\\p\{([LMNPSZ])\}"


def within_ascii(tokens: Sequence[str]) -> list[str]:
    """Tokens that match ASCII text alike, and that `re` can compile, and quickly."""
    return [
        re.sub(_BEYOND_ASCII, _narrowed, token) if "\\p" in token or "\\U" in token else token
        for token in tokens
    ]


def _narrowed(escape: re.Match[str]) -> str:
    if escape[1]:
        return _CATEGORIES[escape[1]]
    return r"\xff" if escape[0][1] == "U" else escape[0]


def outside_alphabet(tokens: Sequence[str]) -> str | None:
    """A pattern for one character that no matching text holds. None if any character may do."""
    tokens = [token for token in tokens if token]
    if len(tokens) < 3 or tokens[0] not in ("^", r"\A") or tokens[-1] not in _ENDS:
        return None
    depth, atoms = 0, {"\\n": None}  # $ matches before a last line break.
    for token in tokens[1:-1]:
        if token in _PLAIN_GROUPS or token == ")":
            depth += -1 if token == ")" else 1
        elif (
            token[0] == "("
            or token in _ANYTHING
            or (token == "|" and not depth)
            or "[:" in token[1:]
            or "--" in token
        ):
            return None
        elif token[0] not in "*+?{|^" and token not in _ENDS:
            atoms[token] = None
    return rf"(?!{'|'.join(atoms)})[\s\S]"
