"""Shortens a function's start."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def long_lived_objects() -> Iterator[None]:
    """Keep the garbage collector off what this block makes, now and in every later request.

    Importing boto3 and Powertools otherwise sets off collections that find nothing to free.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
