"""DependsOn, and the graph that it makes together with references."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, Typo, rule
from cfngate.checks.rules.references import when_missing
from cfngate.findings import Fix, FixKind, Severity
from cfngate.template.model import Template
from cfngate.template.resources import Edge, Resource
from cfngate.template.source_map import GENERATED
from cfngate.template.values import ALWAYS, consistent
from cfngate.wording import show

_SHOWN_STEPS = 12


Graph = dict[str, list[Edge]]


def _dependents(template: Template) -> list[Resource]:
    return [resource for resource in template.resources.values() if "DependsOn" in resource.body]


@rule("E3005", "unknown-dependency")
def unknown_dependency(context: Context) -> Iterator[Problem]:
    """Each DependsOn entry must name a resource that exists whenever the dependent does."""
    template = context.template
    for resource in _dependents(template):
        for path, name in resource.depends_on:
            if target := template.find_resource(name):
                for problem in when_missing(target, resource.when, template):
                    yield problem._replace(path=path, suggestion=None)
            elif not template.may_have("Resources", name):
                message = f"{resource.name} depends on {show(name)}, which is not a resource"
                # A resource cannot depend on itself, however near its name is.
                yield Problem(
                    path, message, Typo(name, context.resource_names, unless=resource.name)
                )


@rule("W3005", "redundant-dependency", Severity.INFO)
def redundant_dependency(context: Context) -> Iterator[Problem]:
    """A DependsOn entry adds nothing if the resource already refers to its target."""
    template = context.template
    dependents = _dependents(template)
    if not dependents:
        return
    awaited = {name for resource in dependents for _, name in resource.depends_on}
    implied = {
        (edge.source, edge.target)
        for edge in _reference_edges(context)
        if edge.target in awaited and edge.when <= template.resources[edge.source].when
    }
    for resource in dependents:
        for path, name in resource.depends_on:
            if (resource.name, name) in implied:
                message = f"{resource.name} already refers to {name}"
                yield Problem(
                    path, message, "remove it", fix=Fix(FixKind.REMOVE, old=name, safe=True)
                )


@rule("E3004", "dependency-cycle")
def dependency_cycle(context: Context) -> Iterator[Problem]:
    """Resources cannot depend on each other in a circle."""
    template = context.template
    graph = _edges_on_cycles(context)
    if not graph:
        return
    reported: set[str] = set()
    for name in (*template.resources, *template.generated):
        if name not in graph or name in reported:
            continue
        context.run.check_deadline()
        if cycle := _shortest_cycle(graph, name, context):
            names = [edge.source for edge in cycle]
            if name not in template.resources and not reported.isdisjoint(names):
                continue  # The same fault, by way of another generated resource.
            reported.update(names)
            if len(names) > _SHOWN_STEPS:
                names[_SHOWN_STEPS - 2 : -1] = [f"({len(names) - _SHOWN_STEPS + 1} more)"]
            when = ALWAYS.union(*(edge.when for edge in cycle))
            message = "circular dependency: " + " -> ".join([*names, name])
            written = (edge.path for edge in cycle if edge.path[0] is not GENERATED)
            yield Problem(next(written, cycle[0].path), message, when=when)


def _reference_edges(context: Context) -> Iterator[Edge]:
    template = context.template
    for name, _, call, target in context.relations.references:
        path = call.path
        if len(path) > 2 and path[0] == "Resources" and name not in template.parameters:
            source = template.resources.get(str(path[1]))
            if source is not None and source.owns(path):
                yield Edge(source.name, target.name, path, call.when | target.when)


def _declared_edges(template: Template) -> Iterator[Edge]:
    for resource in _dependents(template):
        for path, name in resource.depends_on:
            if target := template.find_resource(name):
                yield Edge(resource.name, target.name, path, resource.when | target.when)


def _edges_on_cycles(context: Context) -> Graph:
    """Bare names tell whether there may be a cycle. Only then do references need their edges."""
    others = [*_declared_edges(context.template), *context.template.implied_edges()]
    pairs = {(edge.source, edge.target) for edge in others}
    pairs |= {
        (str(path[1]), target.name)
        for _, _, call, target in context.relations.references
        if len(path := call.path) > 2 and path[0] == "Resources"
    }
    sources = {source for source, _ in pairs}
    if not _peeled({pair for pair in pairs if pair[1] in sources}):
        return {}
    edges = [*_reference_edges(context), *others]
    pairs = _peeled({(edge.source, edge.target) for edge in edges})
    pairs = _peeled({(target, source) for source, target in pairs})
    graph: Graph = {}
    for edge in edges:
        if (edge.target, edge.source) in pairs:
            graph.setdefault(edge.source, []).append(edge)
    return graph


def _peeled(pairs: set[tuple[str, str]]) -> set[tuple[str, str]]:
    """The pairs of a source and a target from which a cycle can be reached."""
    ways_out: dict[str, int] = {}
    sources: dict[str, list[str]] = {}
    for source, target in pairs:
        ways_out[source] = ways_out.get(source, 0) + 1
        sources.setdefault(target, []).append(source)
    dead_ends = [name for name in sources if name not in ways_out]
    for name in dead_ends:  # Grows while it is read.
        for source in sources.get(name, ()):
            ways_out[source] -= 1
            if not ways_out[source]:
                dead_ends.append(source)
    return {pair for pair in pairs if ways_out.get(pair[1])} if any(ways_out.values()) else set()


def _shortest_cycle(graph: Graph, start: str, context: Context) -> list[Edge] | None:
    """Breadth first, along edges that can all be there at once."""
    arrived_by: dict[str, Edge] = {}
    queue = deque([(start, ALWAYS)])
    while queue:
        name, when = queue.popleft()
        context.run.step()
        for edge in graph.get(name, ()):
            both = when | edge.when
            if edge.target in arrived_by or not consistent(both):
                continue
            if both != when and not context.template.conditions.possible(both):
                continue
            if edge.target == start:
                cycle = [edge]
                while cycle[-1].source != start:
                    cycle.append(arrived_by[cycle[-1].source])
                return cycle[::-1]
            arrived_by[edge.target] = edge
            queue.append((edge.target, both))
    return None


RULES = (unknown_dependency, redundant_dependency, dependency_cycle)
