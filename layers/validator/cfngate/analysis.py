"""One template, read and built once. Reports, fixes and editors all start from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from cfngate.checks.context import Context, Undecided
from cfngate.checks.messages.phrases import written_steps
from cfngate.checks.rule import Problem
from cfngate.checks.run import Checked, run_checks
from cfngate.checks.types import Types
from cfngate.deployment import Deployment
from cfngate.document import Document, Source
from cfngate.document.files import Files
from cfngate.findings import Path, Related, Report, Severity
from cfngate.limits import MAX_RELATED, LimitExceeded
from cfngate.reporting.merging import as_inline, as_nested, capped, merged, with_related
from cfngate.reporting.secrets import Secrets
from cfngate.reporting.selection import Selection
from cfngate.reporting.stage import Reporter
from cfngate.reporting.suppressions import may_have_comments
from cfngate.reporting.waiving import Waiving
from cfngate.schema.keywords import Schema
from cfngate.template.model import Template
from cfngate.template.parameters import parameter_text

if TYPE_CHECKING:
    from cfngate.checks.engines import CustomRules
    from cfngate.checks.requirements.check import OverlayRules
    from cfngate.policy.waivers import Waivers
    from cfngate.template.nested.links import Link
    from cfngate.template.nested.tree import Child, Descent


class Rulebook:
    """What one validator holds every template to: the catalog, and a policy ready for use."""

    def __init__(
        self,
        types: Types,
        custom_rules: CustomRules | None,
        waivers: Waivers | None,
        config_version: str,
        groups: Mapping[str, frozenset[str]] = {},
        requirements: OverlayRules | None = None,
    ) -> None:
        self.types, self.custom_rules, self.waivers = types, custom_rules, waivers
        self.config_version, self.groups, self.requirements = config_version, groups, requirements


Select = Callable[[str, Document | None], Selection]  # For a file, by its name and content.


class Surroundings:
    """Where a template stands: among which files, and below which parents."""

    def __init__(
        self,
        files: Files,
        descent: Descent | None = None,
        alone: Callable[[], Analysis] | None = None,
    ) -> None:
        self.files, self.descent = files, descent
        self.alone = alone  # The same template with no values passed.


class Use:
    """One place of a template in a tree of stacks. Each of `links` is in one of `parents`."""

    def __init__(
        self, analysis: Analysis, links: tuple[Link, ...] = (), parents: tuple[Analysis, ...] = ()
    ) -> None:
        self.analysis, self.links, self.parents = analysis, links, parents

    @property
    def chain(self) -> tuple[str, ...]:
        return tuple(link.resource.name for link in self.links)

    def related(self) -> Related:
        """The line that deploys it, or that holds the TemplateBody which does."""
        inline = (index for index, link in enumerate(self.links) if link.is_inline)
        index = next(inline, -1)
        link = self.links[index]
        how = "may deploy this file, going by its URL" if link.is_guess else "deploys this file"
        return self.parents[index].related(f"{link.resource.name} {how}", link.node.path)


class Analysis:
    """A template and its problems. The checks run when they are first needed.

    `document` is None for text that cannot be read and for a resource checked on its own. Where no
    template could be built, `template` is empty and the report says why.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        deployment: Deployment,
        deadline: float | None,
        template: Template,
        source: Source | None = None,
        document: Document | None = None,
        failure: Checked | None = None,
        around: Surroundings | None = None,
        children: Sequence[Child[Analysis]] = (),
    ) -> None:
        self.source, self.document, self.template = source, document, template
        self.deployment = deployment._replace(today=deployment.today or datetime.now(UTC).date())
        self._rulebook, self._deadline = rulebook, deadline
        self.name = source.name if source else ""
        self.children = children
        self._around = around or Surroundings(Files())
        self.files = self._around.files
        self._has_doubts, self._failure = False, failure
        self._checked = {} if failure is None else {Severity.INFO: self._as_child(failure)}

    @property
    def problems(self) -> Sequence[Problem]:
        """Every problem of any severity, before anything is selected, suppressed or waived."""
        return self._check(Severity.INFO).problems

    @property
    def undecided(self) -> Sequence[Undecided]:
        """Where house rules could not be checked, each with its rule."""
        return self._check(Severity.INFO).undecided

    @cached_property
    def secrets(self) -> Secrets:
        """Where the template holds NoEcho values."""
        data = self.source.data if self.source else ""
        texts = {name: parameter_text(value) for name, value in self.deployment.parameters.items()}
        passed = [
            node.text
            for link, built, *_ in self.children
            for name, parameter in (built.template.parameters.items() if built else ())
            if parameter.no_echo
            for node in link.passed(name)
            if node.text
        ]
        for link, body, *_ in self.children:
            if link.is_inline and body is not None:
                passed += body.secrets.values()
        return Secrets(
            data, self.document, {n: t for n, t in texts.items() if t is not None}, passed
        )

    def schema_at(self, path: Path) -> Schema | None:
        """The schema, with overlays merged, of a resource's properties or of a value in them."""
        resource = self.template.declared_at(path)
        schema = resource and self._rulebook.types.schema(resource.type)
        steps = written_steps(path)[2:]
        if not schema or steps[:1] != ["Properties"]:
            return None
        return next(iter(schema.schemas_at(steps[1:])), None)

    def related(self, message: str, path: Path) -> Related:
        """A place in this template, for a finding in another."""
        inner, file = self.template.source_map.place(path)
        document = self.files.load(file).document if file else self.document
        return Related(
            message, file=file or self.name, line=document.span(inner).line if document else None
        )

    def uses(self) -> Iterator[Use]:
        """This template and those below it. What one deploys is listed at its first use only."""
        pending, seen = [Use(self)], set[Analysis]()
        for use in pending:  # Grows while it is read.
            yield use
            if use.analysis not in seen:
                seen.add(use.analysis)
                pending += (
                    Use(child.built, (*use.links, child.link), (*use.parents, use.analysis))
                    for child in use.analysis.children
                    if child.built is not None
                )

    def report(self, selection: Selection | None = None) -> Report:
        """The findings of this template and of those that it nests, which carry their `file`."""
        if not self.children:
            return self._own_report((selection or Selection()).of_file(self.name))
        (_, own), *nested = self.reports(lambda name, _: (selection or Selection()).of_file(name))
        parts = (
            as_nested(report, use.analysis.name, self._own_path(use.links[0]))
            for use, report in nested
        )
        return capped(merged([own, *parts], sum)) if nested else own

    def reports(self, select: Select) -> Iterator[tuple[Use, Report]]:
        """A report on each file's template for each set of values that it gets, this one first."""
        uses: dict[Analysis, list[Use]] = {}
        for use in self.uses():
            if not use.links or not use.links[-1].is_inline:
                uses.setdefault(use.analysis, []).append(use)
        for analysis, places in uses.items():
            report = analysis._own_report(select(analysis.name, analysis.document))
            if places[0].links and (report.findings or report.waived_findings):
                report = with_related(report, [use.related() for use in places[:MAX_RELATED]])
            yield places[0], report

    def stands_for_its_file(self) -> bool:
        """Whether checking a nested template on its own would show no more."""
        self._check(Severity.ERROR)
        if self._has_doubts or not all(checked.complete for checked in self._checked.values()):
            return False
        ruled_out = self.template.conditions.ruled_out()
        try:
            return not any(self._alone.template.conditions.possible(when) for when in ruled_out)
        except (LimitExceeded, RecursionError):
            return False

    def report_on(self, problems: Sequence[Problem], selection: Selection) -> Report:
        """A report on problems that were found elsewhere, as those between stacks are."""
        checked = self._as_child(Checked(problems, complete=False))
        return self._reported(checked, selection)._replace(complete=True)

    def _own_path(self, link: Link) -> Path:
        return self.template.source_map.in_own_file(link.node.path)

    def _own_report(self, selection: Selection) -> Report:
        # A comment may ignore a finding of any severity, and must not then look unused.
        level = Severity.INFO if may_have_comments(self.document) else Severity(selection.level)
        reports = [self._reported(self._check(level), selection)]
        for link, body, *_ in self.children:
            if link.is_inline and body is not None and self.document is not None:
                is_avoidable = selection.certain_only and not self.template.always_holds(
                    link.node.when
                )
                # An entry of format 1 goes by a place, which means one in the file itself.
                report = body._own_report(
                    selection._replace(
                        policy_only=selection.policy_only or is_avoidable,
                        baseline=[entry for entry in selection.baseline if entry.fingerprint],
                    )
                )
                reports.append(as_inline(report, self.document, self._own_path(link)))
        return capped(merged(reports, sum)) if reports[1:] else reports[0]

    def _reported(self, checked: Checked, selection: Selection) -> Report:
        catalog = self._rulebook.types.schemas.catalog
        config_version = self._rulebook.config_version
        found = checked.problems or checked.unchecked or checked.undecided
        if not found and not may_have_comments(self.document):
            return Report((), (), checked.complete, catalog.version, config_version)
        waiving = Waiving(self._rulebook.waivers, self.deployment)
        within = self._around.descent.holders if self._around.descent else ()
        reporter = Reporter(
            self.template,
            self.document,
            catalog,
            self.secrets,
            self.files,
            self.name,
            waiving,
            within,
        )
        return reporter.report(checked, selection)._replace(
            catalog_version=catalog.version, config_version=config_version
        )

    def under(self, rulebook: Rulebook) -> Analysis:
        """The same template held to another policy, without reading it or what it nests again."""
        return self._under(rulebook, {})

    def _under(self, rulebook: Rulebook, done: dict[Analysis, Analysis]) -> Analysis:
        if self not in done:
            children = [
                child._replace(built=child.built and child.built._under(rulebook, done))
                for child in self.children
            ]
            parsed = self.template, self.source, self.document, self._failure, self._around
            done[self] = Analysis(rulebook, self.deployment, self._deadline, *parsed, children)
        return done[self]

    def _check(self, level: Severity) -> Checked:
        """Checks that give only findings below `level` are left out."""
        for done, checked in self._checked.items():
            if done.rank >= level.rank:
                return checked
        requirements = self._rulebook.requirements
        context = Context(
            self.template,
            self._rulebook.types,
            document=self.document,
            deployment=self.deployment,
            level=level,
            deadline=self._deadline,
            groups=self._rulebook.groups,
            requirements=requirements.problems if requirements else None,
            name=self.name,
            files=self.files,
            children=self.children,
        )
        custom_rules = self._rulebook.custom_rules
        checked = run_checks(context, custom_rules.problems if custom_rules else None)
        self._checked[level] = self._as_child(checked)
        return self._checked[level]

    def _as_child(self, checked: Checked) -> Checked:
        if self._around.descent is None:
            return checked
        from cfngate.checks.nested_problems import as_deployed

        problems, has_doubts = as_deployed(
            checked.problems,
            self.template,
            self._around.descent,
            lambda: self._alone._check(Severity.ERROR).problems,
        )
        self._has_doubts |= has_doubts
        return checked._replace(problems=problems)

    @cached_property
    def _alone(self) -> Analysis:
        assert self._around.alone is not None
        return self._around.alone().under(self._rulebook)
