"""Runs the rows that the index has picked for a resource, wherever they apply."""

from collections.abc import Hashable, Iterable, Iterator

from cfngate.checks.constraints.cases import Case, Search, by_condition
from cfngate.checks.constraints.comparisons import key_of
from cfngate.checks.constraints.report import problem_for
from cfngate.checks.constraints.rows import Rows
from cfngate.checks.constraints.scope import RowScope
from cfngate.checks.constraints.sites import Row, RowSite, sites_of, whole_of
from cfngate.checks.context import Context
from cfngate.checks.rule import Problem
from cfngate.findings import Severity
from cfngate.limits import MAX_SCENARIOS
from cfngate.template.model import Resource
from cfngate.template.values import When


def problems(
    rows: Rows, positions: Iterable[int], resource: Resource, context: Context
) -> Iterator[Problem]:
    whole = whole_of(resource)
    sites = {"": [whole]}  # Many rows read the same places.
    for position in positions:
        if (row := rows.built.get(position)) is None:
            row = rows.built[position] = Row(rows.stored()[position])
        if row.route not in sites:
            sites[row.route] = list(sites_of(row, whole, context))
        if row.is_unique:
            yield from _repeated_keys(row, resource, sites[row.route], context)
            continue
        for site in sites[row.route]:
            scope = RowScope(context, site.names, site.when)
            answer = row.expression(scope)
            if answer:
                yield problem_for(row, site, Case(site.when), context)
            elif answer is None and (scope.open_condition or scope.open_value):
                for case in Search(row.expression).cases(scope):
                    yield problem_for(row, site, case, context)


def _repeated_keys(
    row: Row, resource: Resource, sites: list[RowSite], context: Context
) -> Iterator[Problem]:
    """Compares the resource's keys with those of the resources that came before it."""
    alike = filter(None, map(context.by_type.get, row.stored["types"]))
    if not row.route and sum(map(len, alike)) < 2:
        return
    seen: dict[Hashable, list[tuple[Resource, When]]]
    seen = context.row_results.setdefault((row.stored["under"], row.name, row.route), {})
    for site in sites:
        for key, when in by_condition(
            lambda scope: key_of(scope, row.expression(scope)), context, site.names, site.when
        ):
            if key is not None:
                earlier = seen.setdefault(key, [])
                yield from _clash(row, site, when, earlier[:MAX_SCENARIOS], context)
                earlier.append((resource, when))


def _clash(
    row: Row, site: RowSite, when: When, earlier: list[tuple[Resource, When]], context: Context
) -> Iterator[Problem]:
    """Resources under unrelated conditions are often meant as alternatives: that is a warning."""
    if most := row.stored.get("at_most"):
        along = [other for other, its in earlier if its <= when]
        if len(along) >= most:
            yield problem_for(row, site, Case(when), context, along[0])
        return
    for other, its in earlier:
        if context.template.conditions.possible(when | its):
            problem = problem_for(row, site, Case(when | its), context, other)
            is_certain = when <= its or its <= when
            yield problem if is_certain else problem._replace(severity=Severity.WARNING)
            return
