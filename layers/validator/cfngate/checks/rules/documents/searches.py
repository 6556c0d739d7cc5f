"""A budget for searching long lists, which a template full of faults would make quadratic."""

from __future__ import annotations

from collections.abc import Collection
from weakref import WeakKeyDictionary

from cfngate.checks.context import Context
from cfngate.wording import did_you_mean

_MOST_COMPARISONS = 200_000
_spent: WeakKeyDictionary[Context, int] = WeakKeyDictionary()


def may_search(candidates: Collection[str], context: Context) -> bool:
    _spent[context] = spent = _spent.get(context, 0) + len(candidates)
    return spent <= _MOST_COMPARISONS


def suggest(word: str, candidates: Collection[str], context: Context) -> str | None:
    """`did_you_mean`, while the template's budget lasts."""
    return did_you_mean(word, candidates) if may_search(candidates, context) else None
