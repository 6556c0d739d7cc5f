"""A progress bar, on a terminal, for work that turns out to take a while."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from cfngate.cli.console import is_terminal

_Item = TypeVar("_Item")
PATIENCE_SECONDS = 0.3


def progress(items: Iterable[_Item], unit: str, total: int | None = None) -> Iterator[_Item]:
    """`items`, counted on standard error. A quick run never imports tqdm."""
    rest = iter(items)
    if not is_terminal(sys.stderr):
        yield from rest
        return
    shown_from = time.monotonic() + PATIENCE_SECONDS
    for done, item in enumerate(rest, 1):
        yield item
        if done != total and time.monotonic() >= shown_from:
            from tqdm import tqdm

            yield from tqdm(rest, total=total, initial=done, unit=f" {unit}", leave=False)
