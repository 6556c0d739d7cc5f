"""Regular expressions from schemas and templates, compiled on first use within a size limit."""

from __future__ import annotations

import re
import sys
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from cfngate.limits import (
    MAX_PATTERN_LENGTH,
    MAX_PATTERN_REPEATS,
    MAX_UNTIMED_MATCH_STEPS,
    PATTERN_MATCH_SECONDS,
)
from cfngate.schema.alphabets import outside_alphabet, within_ascii
from cfngate.schema.backtracking import most_steps
from cfngate.schema.dialect import PatternError, Translation, translate

if TYPE_CHECKING:
    import regex

__all__ = ["Matcher", "PatternError", "compile_pattern", "matcher_for", "may_match", "pattern_size"]

# A compiled pattern takes about 300 bytes per unit of size, so few large ones are kept.
_LARGE = 500
_LENGTH_STEP = 8  # Lengths are rounded up to it, so that few need a bound worked out.


def compile_pattern(text: str) -> regex.Pattern[str]:
    """Raises PatternError. Always match with `timeout=`: even published patterns can run away."""
    translation = _translated(text)
    return (_compile_large if translation.size > _LARGE else _compile_small)(translation.source)


class Matcher:
    """A pattern that is `untimed` for a text that cannot make it slow, and else `timed`."""

    def __init__(self, text: str) -> None:
        translation = _translated(text)
        self._text, self.source = text, translation.source
        self._tokens, self._ascii_tokens = translation.tokens, within_ascii(translation.tokens)
        self._quick_length, self._slow_length = -1, sys.maxsize  # As far as is known.
        is_quick = self._is_quick(_LENGTH_STEP)
        self._untimed = _standard("".join(self._ascii_tokens)) if is_quick else None
        if self._untimed is None:
            compile_pattern(text)  # A bad pattern is refused now.

    def untimed(self, text: str) -> re.Pattern[str] | None:
        is_quick = len(text) <= self._quick_length or self._is_quick(len(text))
        return self._untimed if is_quick and text.isascii() else None

    def _is_quick(self, length: int) -> bool:
        length += -length % _LENGTH_STEP
        if length < self._slow_length:
            if most_steps(self._ascii_tokens, length) <= MAX_UNTIMED_MATCH_STEPS:
                self._quick_length = length
                return True
            self._slow_length = length
        return False

    @cached_property
    def stray_character(self) -> re.Pattern[str] | None:
        """Finds a character that no text with a match holds, if the pattern's form tells."""
        source = outside_alphabet(self._tokens)
        return _standard(source) if source else None

    @property
    def timed(self) -> regex.Pattern[str]:
        return compile_pattern(self._text)


@lru_cache(maxsize=1024)
def matcher_for(text: str) -> Matcher:
    """Raises PatternError."""
    return Matcher(text)


def pattern_size(text: str) -> int:
    """What compiling costs: the number of elements once repeats are written out."""
    return _translated(text).size


def may_match(pattern: str, text: str) -> bool:
    """False only if `text` certainly has no match."""
    try:
        matcher = matcher_for(pattern)
        if untimed := matcher.untimed(text):
            return bool(untimed.search(text))
        return bool(matcher.timed.search(text, timeout=PATTERN_MATCH_SECONDS))
    except (PatternError, TimeoutError):
        return True


@lru_cache(maxsize=1024)
def _translated(text: str) -> Translation:
    if len(text) > MAX_PATTERN_LENGTH:
        raise PatternError(f"it is longer than {MAX_PATTERN_LENGTH} characters")
    translation = translate(text)
    # A match has a timeout, but compiling has none: (a{1000}){1000} takes 267 MB.
    if translation.size > MAX_PATTERN_REPEATS:
        raise PatternError(f"its repeats multiply to more than {MAX_PATTERN_REPEATS} elements")
    return translation


def _standard(source: str) -> re.Pattern[str] | None:
    try:  # `re` takes flags only at the very start.
        return re.compile("(?i)^" + source[5:] if source.startswith("^(?i)") else source)
    except (re.error, OverflowError):
        return None


def _compile(source: str) -> regex.Pattern[str]:
    import regex

    try:
        return regex.compile(source, regex.VERSION0, cache_pattern=False)
    except regex.error as error:
        raise PatternError(str(error).partition(" at position")[0]) from None
    except (RecursionError, OverflowError, ValueError):
        raise PatternError("it is too large or too deeply nested") from None


_compile_small = lru_cache(maxsize=1024)(_compile)
_compile_large = lru_cache(maxsize=16)(_compile)
