"""Everything that a rule can ask about the template in hand."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cfngate.checks.relations import Relations
from cfngate.checks.rule import Problem
from cfngate.checks.schema_rules import RISKS
from cfngate.checks.types import Types
from cfngate.checks.walk.checker import Checker
from cfngate.checks.walk.outcome import Outcome, WalkState
from cfngate.deployment import Deployment
from cfngate.document import Document
from cfngate.document.files import Files
from cfngate.findings import Path, Severity, Unchecked
from cfngate.limits import MAX_COMPARISONS
from cfngate.schema.keywords import Schema
from cfngate.schema.patterns import PatternError, matcher_for
from cfngate.template.model import Resource, Template
from cfngate.template.nodes import Node
from cfngate.template.parameters import PSEUDO_PARAMETERS

if TYPE_CHECKING:
    from cfngate.checks.messages.tolerated import Tolerance
    from cfngate.template.nested.tree import Child


class Undecided:
    """A place where a house rule, or with `rule` None any of them, could not be checked."""

    def __init__(
        self, path: Path, reason: str, rule: str | None = None, blocks: bool = True
    ) -> None:
        self.path, self.reason, self.rule = path, reason, rule
        self.blocks = blocks  # Whether breaking the rule there would be an error.


class Context:
    """`document` is None when a hook checks one resource's resolved properties."""

    def __init__(
        self,
        template: Template,
        types: Types,
        *,
        document: Document | None,
        deployment: Deployment,
        level: Severity,
        deadline: float | None,
        groups: Mapping[str, frozenset[str]],
        requirements: Callable[[Resource, Context], Iterable[Problem]] | None,
        name: str = "",
        files: Files | None = None,
        children: Sequence[Child[Any]] = (),
    ) -> None:
        self.template, self.types, self.document = template, types, document
        self.name, self.files, self.children = name, files or Files(), children
        self.catalog = types.schemas.catalog
        assert deployment.today is not None
        self.deployment, self.level = deployment, level
        self.region, self.today = deployment.region or None, deployment.today
        self.unchecked: list[Unchecked] = []
        self._comparisons_left = MAX_COMPARISONS
        self.groups, self.requirements = groups, requirements
        self.scopes: dict[Hashable, bool | None] = {}  # Whether each holds for this deployment.
        self.row_results: dict[Hashable, Any] = {}  # What rows keep from one resource to the next.
        self.undecided_places: list[Undecided] = []
        self.run = WalkState(template.conditions, deadline)
        self.by_type: dict[str, list[Resource]] = {}
        generated = dict.fromkeys(template.generated.values())  # Some have two names.
        for resource in (*template.resources.values(), *generated):
            self.by_type.setdefault(resource.type, []).append(resource)
        self.relations = Relations(template, self.by_type)

    @cached_property
    def resource_names(self) -> list[str]:
        """The names that can be written for a resource, declared or generated."""
        return self.template.resource_names()

    @cached_property
    def ref_names(self) -> list[str]:
        """The names that Ref takes."""
        return [*self.resource_names, *self.template.parameters, *sorted(PSEUDO_PARAMETERS)]

    def resources(self, *types: str) -> Iterator[Resource]:
        """The resources of these types, declared or generated."""
        for type_name in types:
            yield from self.by_type.get(type_name, ())

    def follow(self, node: Node, *types: str) -> Node | None:
        """The properties of the resource that `node` refers to, if it is of one of `types`.

        They come with the assumptions of both, so what is read from them holds together.
        """
        target = node.target
        resource = target and target.type in types and self.template.find_resource(target.name)
        return resource.properties.under(node.when) if resource else None

    def walk(self, checker: Checker, node: Node) -> Outcome:
        outcome = Outcome(self.run)
        checker.check(node.value, node.path, node.when, outcome)
        self.run.attempts.clear()
        return outcome

    def check(
        self, fragment: Schema, node: Node, name: str = "", listed_as: str | None = None
    ) -> Iterator[Problem]:
        """Check a node against a compiled schema that is a constant or comes from the catalog.

        The problems are the calling rule's own, and its lists of values count as complete.
        `listed_as` says in words what those lists hold, such as "offered in eu-west-1".
        """
        checker = self.types.fragment(fragment)
        if checker.glance.passes(node.value):
            return
        outcome = self.walk(checker, node)
        if outcome.faults or outcome.risks:
            from cfngate.checks.messages.explain import Explainer

            outcome.conversions.clear()
            tolerance = self.tolerance(checker, node)
            for problem in Explainer(self.template, name, True, listed_as, tolerance).problems(
                outcome
            ):
                is_risk = problem.rule in RISKS.values()
                yield problem if is_risk else problem._replace(rule=None)

    def tolerance(self, checker: Checker, node: Node) -> Tolerance:
        """Which faults of a walk against a bundled schema are only warnings."""
        from cfngate.checks.messages.tolerated import Tolerance

        return Tolerance(self.template, self.catalog, self.run, checker, node)

    def matches_whole(self, pattern: str, text: str, path: Path) -> bool | None:
        """Match a user's pattern within the time budget. None if that cannot be done."""
        try:
            return self.run.match(matcher_for(pattern), text, path, whole=True)
        except PatternError:
            return None

    def may_search(self, comparisons: int) -> bool:
        """Whether a search of a long list still fits the template's budget, which it then uses."""
        self._comparisons_left -= comparisons
        return self._comparisons_left >= 0

    def may_compare(self, comparisons: int, what: str) -> bool:
        """Like `may_search`, for a check: one that no longer fits is listed in `unchecked`."""
        if not (fits := self.may_search(comparisons)):
            self.skip((), f"there are too many {what} to compare each with all the others")
        return fits

    def skip(self, path: Path, reason: str) -> None:
        """List a place in the report's `unchecked`."""
        self.unchecked.append(Unchecked(path, reason))

    def undecided(
        self, path: Path, reason: str, rule: str | None = None, *, blocks: bool = True
    ) -> None:
        """Like `skip`, for a place where a house rule could not be checked."""
        self.skip(path, reason)
        self.undecided_places.append(Undecided(path, reason, rule, blocks))
