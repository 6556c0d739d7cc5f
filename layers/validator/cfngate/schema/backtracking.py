"""An upper bound on the work of matching a pattern.

A match that is sure to be quick needs no timeout, so the standard `re` can do it. That matches
faster than `regex`, and importing `regex` is an eighth of a cold start.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

# Other groups, and these escapes, mean different things to the two modules or compile slowly.
_LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")
_OPENERS = ("(", "(?:", "(?i:", *_LOOKAROUNDS)
_SIMPLE_GROUPS = ("(?i)", r"(?a:\b)", r"(?=\n?\Z)")
_UNSHARED = (r"\p", r"\P", r"\U", r"\G", r"\R", r"\X")
# A group that can match in several ways gets a bound only if it repeats this often at most.
_FEW_COPIES = 4


def most_steps(tokens: Sequence[str], length: int) -> float:
    """For a translation's tokens and ASCII text up to `length`. Infinite if it cannot be told."""
    tokens = [token for token in tokens if token]
    whole, has_alternatives = _steps_from_one_start(tokens, length)
    if whole == inf or (tokens[:1] == ["^"] and not has_alternatives):
        return whole
    # A search is over once a last repeat has its one match, so it runs on from one start only.
    is_open_ended = tokens[-1:] in (["+"], ["*"])
    each = _steps_from_one_start(tokens[:-1], length)[0] if is_open_ended else whole
    return each * length + whole


def _steps_from_one_start(tokens: Sequence[str], length: int) -> tuple[float, bool]:
    """Also whether the pattern as a whole has alternatives."""
    ways, steps = 1, 0  # In how many ways the search can get here, and what it has spent.
    # For each open one: its opener, both figures at its start, and its ways out so far.
    groups = [("", 1, 0, 0)]
    ways_before, steps_before = 1, 0  # At the start of what a repeat would apply to.
    for token in tokens:
        if token in _OPENERS:
            groups.append((token, ways, steps, 0))
            steps += ways
        elif token == "|":
            opener, ways_in, steps_in, ways_out = groups.pop()
            groups.append((opener, ways_in, steps_in, ways_out + ways))
            ways, steps = ways_in, steps + ways_in
        elif token == ")":
            opener, ways_before, steps_before, ways_out = groups.pop()
            ways += ways_out
            if opener in _LOOKAROUNDS:  # The search never goes back into one.
                ways, steps = ways_before, steps + ways
        elif token[0] in "*+?{":
            least, most = _counts(token, length)
            is_possessive = len(token) > 1 and token.endswith("+")
            growth = -(-ways // ways_before)  # The ways out of one copy, for each way in.
            if is_possessive or (growth > 1 and most > _FEW_COPIES):
                return inf, False
            if growth > 1 and most > 1 and most >= least:
                steps += (steps - steps_before) * sum(growth**n for n in range(1, most))
                ways = ways_before * sum(growth**n for n in range(least, most + 1))
            else:
                steps += (steps - steps_before) * max(most - 1, 0)
                ways += ways_before * max(most - least, 0)
        elif _is_shared(token):
            ways_before, steps_before = ways, steps
            steps += ways
        else:
            return inf, False
    return steps + ways, bool(groups[0][3])


def _is_shared(token: str) -> bool:
    if not token.isascii() or (token[0] == "(" and token not in _SIMPLE_GROUPS):
        return False
    return "\\" not in token or not any(escape in token for escape in _UNSHARED)


def _counts(repeat: str, length: int) -> tuple[int, int]:
    """The fewest and the most times that a repeat can match."""
    bounds = {"?": "0,1", "*": "0,", "+": "1,"}.get(repeat[0]) or repeat.strip("{}?+")
    first, comma, last = bounds.partition(",")
    least = int(first or 0)
    return least, min(int(last or least + length), least + length) if comma else least
