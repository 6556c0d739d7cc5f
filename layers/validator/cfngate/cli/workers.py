"""Checking many templates on several cores, where that repays starting the processes."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from cfngate.cli.checking import Request, check
from cfngate.cli.engine import open_catalog
from cfngate.cli.inputs import Source
from cfngate.formats.run import FileResult
from cfngate.schema.config import SchemaValidatorConfig
from cfngate.validator import SchemaValidator

# A worker starts cold, and reads the schemas it needs again. docs/cli.md has the measurements.
BYTES_PER_WORKER = 1_500_000
_MOST_WORKERS = 61  # Windows can wait on no more.
_LARGEST_BATCH = 8

_check_in_worker: Callable[[Source], FileResult]


def check_all(
    validator: SchemaValidator, request: Request, sources: Sequence[Source], jobs: int | None = None
) -> Iterator[FileResult]:
    """The results in the order of `sources`. Without `jobs`, the amount of work decides."""
    workers = min(jobs or _worthwhile_workers(request, sources), len(sources), _MOST_WORKERS)
    done = 0
    if workers > 1:
        for result in _in_workers(validator, request, sources, workers):
            done += 1
            yield result
    for source in sources[done:]:
        yield check(validator.validate, request, source)


def _worthwhile_workers(request: Request, sources: Sequence[Source]) -> int:
    work = sum(len(source.data) for source in sources) * max(1, len(request.regions))
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, work // BYTES_PER_WORKER)


def _in_workers(
    validator: SchemaValidator, request: Request, sources: Sequence[Source], workers: int
) -> Iterator[FileResult]:
    """Stops early if processes cannot be had (no /dev/shm, say) or one is killed."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    setup = (validator.config, validator.schemas.catalog.folder, request)
    batch = max(1, min(_LARGEST_BATCH, len(sources) // (4 * workers)))
    with suppress(BrokenExecutor, NotImplementedError, OSError):
        # Spawning is all that Windows has, and all that is safe on macOS: one way for everybody.
        pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, setup)
        try:
            with _interrupts_ignored():
                results = pool.map(_check, sources, chunksize=batch)
            yield from results
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Processes started in this block inherit that, so Ctrl-C cannot catch one half started."""
    previous = None
    with suppress(ValueError):  # Only the main thread may.
        previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        if previous is not None:
            signal.signal(signal.SIGINT, previous)


def _start_worker(config: SchemaValidatorConfig, catalog_folder: str, request: Request) -> None:
    import logging

    global _check_in_worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable()  # The parent has checked the overlays, and said what there was to say.
    validator = SchemaValidator(config, catalog=open_catalog(catalog_folder), trusted=True)
    _check_in_worker = partial(check, validator.validate, request)


def _check(source: Source) -> FileResult:
    return _check_in_worker(source)
