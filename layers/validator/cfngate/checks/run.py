"""Run every check that applies to a template, keeping each one's failure to itself."""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from cfngate.checks import registry
from cfngate.checks.context import Context, Undecided
from cfngate.checks.rule import Check, Problem, Step, Topic
from cfngate.checks.types import Types
from cfngate.findings import Path, Unchecked
from cfngate.limits import MAX_PROBLEMS, LimitExceeded
from cfngate.schema.errors import SchemaOverlayError

_CACHE_SIZE = 4096
_NO_TOPICS: frozenset[Topic] = frozenset()


class _TooMany(Exception):
    """It stops every check, where any other limit stops only the one that meets it."""


class Checked(NamedTuple):
    """What the checks found. `refused` says that the template was too broken for any to run."""

    problems: Sequence[Problem]
    unchecked: Sequence[Unchecked] = ()
    complete: bool = True
    refused: bool = False
    undecided: Sequence[Undecided] = ()


def run_checks(
    context: Context, custom_rules: Callable[[Context], Iterable[Problem]] | None = None
) -> Checked:
    """Every problem that can really arise, each with its rule."""
    problems: list[Problem] = []
    rank = context.level.rank
    try:
        if context.document is not None:
            sections = frozenset(context.template.data)
            topics = _NO_TOPICS.union(*[_topics_of(n[:256]) for n in (*sections, *context.by_type)])
            _run(_template_checks(sections, topics, rank), (), (context,), context, problems)
        for type_name, resources in context.by_type.items():
            checks = _resource_checks(type_name[:256], rank, context.types)
            for resource in resources:
                _run(checks, resource.path, (resource, context), context, problems)
    except LimitExceeded as limit:
        context.run.cut((), str(limit))
    if custom_rules is not None:
        problems += custom_rules(context)
    unchecked = [
        *context.run.cut_short,
        *context.template.unchecked,
        *context.run.skipped,
        *context.unchecked,
    ]
    undecided = []
    if custom_rules or context.requirements or context.types.lapsed:
        # What a macro or an include brings in may break any rule.
        undecided = [
            *context.undecided_places,
            *(Undecided(*u) for u in context.template.unchecked),
        ]
    return Checked(problems, unchecked, complete=not context.run.cut_short, undecided=undecided)


@lru_cache(maxsize=_CACHE_SIZE)
def _topics_of(type_or_section: str) -> frozenset[Topic]:
    return frozenset(topic for topic in registry.TOPICS if type_or_section.startswith(topic.starts))


@cache
def _wanted(topics: frozenset[Topic], rank: int) -> tuple[Check, ...]:
    """The checks that are at least of a severity."""
    checks = (
        entry for entry in registry.expanded(registry.LISTED, topics) if isinstance(entry, Check)
    )
    return tuple(check for check in checks if check.rule.severity.rank <= rank)


@lru_cache(maxsize=1024)
def _template_checks(
    sections: frozenset[str], topics: frozenset[Topic], rank: int
) -> Sequence[Step]:
    return [
        (check.run, check.rule)
        for check in _wanted(topics, rank)
        if not check.types and (not check.sections or not sections.isdisjoint(check.sections))
    ]


def _resource_checks(type_name: str, rank: int, types: Types) -> Sequence[Step]:
    """The checks that can concern a type. Overlays have a say, so each validator has its own."""
    key = type_name, rank
    if (known := types.selected_checks.get(key)) is not None:
        return known
    steps: list[Step] = []
    is_whole = True
    for check in _wanted(_topics_of(type_name), rank):
        if type_name not in check.types and "*" not in check.types:
            continue
        try:
            if check.for_type is None:
                steps.append((check.run, check.rule))
            elif facts := check.for_type(type_name, types):
                steps.append((partial(check.run, facts), check.rule))
        except Exception as failure:  # It counts as a failure of this check alone.
            steps.append((partial(_fail, failure), check.rule))
            is_whole = False
    if len(types.selected_checks) >= _CACHE_SIZE:  # Templates can invent any number of types.
        types.selected_checks.clear()
    if is_whole:
        types.selected_checks[key] = steps
    return steps


def _fail(failure: Exception, *_: object) -> Iterable[Problem]:
    raise failure


def _run(
    checks: Iterable[Step],
    path: Path,
    arguments: tuple[object, ...],
    context: Context,
    problems: list[Problem],
) -> None:
    """`path` is that of the resource that is checked, and empty for the whole template."""
    run = context.run
    run.check_deadline()
    for function, rule in checks:
        try:
            for problem in function(*arguments):
                if run.conditions.possible(problem.when):
                    alone = bool(path) and not problem.related
                    problems.append(problem._replace(rule=problem.rule or rule, of_resource=alone))
                if len(problems) > MAX_PROBLEMS:
                    raise _TooMany
        except _TooMany:
            raise LimitExceeded(f"checking stopped after {MAX_PROBLEMS:,} faults") from None
        except LimitExceeded as limit:
            run.cut(path, str(limit))
        except RecursionError:
            run.cut(path, "it is nested too deeply to check")
        except SchemaOverlayError:
            raise
        except Exception as bug:  # The other rules still run, and no gate passes the report.
            if os.environ.get("CFNGATE_DEBUG"):
                raise
            run.cut(path, f"internal error in {rule.name}: {type(bug).__name__}")
