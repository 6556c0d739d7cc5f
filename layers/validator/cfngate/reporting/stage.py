"""From problems to a report: select, suppress, waive, baseline, collapse, cap, place and redact.

The order matters. A finding that is filtered out must neither hide another on the same value nor
use up the room that the cap leaves.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cfngate.checks.rule import Problem
from cfngate.checks.run import Checked
from cfngate.checks.schema_rules import UNKNOWN_PROPERTY, WRONG_TYPE
from cfngate.document import Document
from cfngate.document.files import Files
from cfngate.findings import Finding, Json, Related, Report, Severity, Unchecked
from cfngate.limits import MAX_FINDINGS
from cfngate.reporting.baseline import Baseline
from cfngate.reporting.certainty import with_avoidable_as_warnings
from cfngate.reporting.fingerprint import Fingerprints
from cfngate.reporting.secrets import Secrets
from cfngate.reporting.selection import Selection, as_advice
from cfngate.reporting.severity import severity_of
from cfngate.reporting.suggestions import Suggestions
from cfngate.reporting.suppressions import Suppressions
from cfngate.reporting.waiving import Waiving
from cfngate.schema.catalog.links import type_url
from cfngate.schema.catalog.reader import Catalog
from cfngate.template.model import Template
from cfngate.template.syntax import NO_VALUE, function_name
from cfngate.template.values import ALWAYS


class _Candidate(NamedTuple):
    """A finding that has no position or suggestion yet, as those cost the most to work out."""

    finding: Finding
    problem: Problem
    written: Json


class Reporter:
    """Makes one report."""

    def __init__(
        self,
        template: Template,
        document: Document | None,
        catalog: Catalog,
        secrets: Secrets,
        files: Files,
        name: str,
        waiving: Waiving,
        within: Sequence[str] = (),
    ) -> None:
        self._template, self._document, self._catalog = template, document, catalog
        self._secrets, self._waiving = secrets, waiving
        self._fingerprints = Fingerprints(within)
        self._files, self._name = files, name
        self._documents: dict[str | None, tuple[Document | None, Suggestions]] = {
            None: (document, Suggestions(document))
        }

    def report(self, checked: Checked, selection: Selection) -> Report:
        if selection.certain_only:
            problems = with_avoidable_as_warnings(checked.problems, self._template)
            checked = checked._replace(problems=problems)
        suppressions = Suppressions(self._template, self._document)
        visible: list[_Candidate] = []
        suppressed: list[_Candidate] = []
        for candidate in self._candidates(checked.problems):
            is_hidden = suppressions.hide(candidate.finding, candidate.problem)
            (suppressed if is_hidden else visible).append(candidate)
        if checked.complete and not checked.refused:
            visible += self._candidates(suppressions.unused())
        if selection.policy_only and not checked.refused:
            visible = [c._replace(finding=as_advice(c.finding)) for c in visible]

        rank = Severity(selection.level).rank
        baseline = Baseline(selection.baseline)
        kept: list[_Candidate] = []
        waived: list[_Candidate] = []
        ignored: list[Finding] = []
        baselined: list[str] = []
        covering: set[str] = set()
        for candidate in sorted(visible, key=lambda candidate: candidate.finding.severity.rank):
            finding = candidate.finding
            if finding.severity.rank > rank:
                break
            if not selection.wants(finding, was_checked=not checked.refused):
                ignored.append(finding)
            elif lifted := self._waiving.waived(finding):
                waived.append(candidate._replace(finding=lifted))
            elif entry := baseline.take(finding):
                baselined.append(finding.fingerprint)
                if not entry.fingerprint:  # Format 1 recorded only one finding for each value.
                    covering.add(finding.fingerprint)
                    kept.append(candidate)
            else:
                kept.append(candidate)

        unchecked = [
            Unchecked(self._template.source_map.in_own_file(p), why) for p, why in checked.unchecked
        ]
        undecided = [
            Unchecked(self._template.source_map.in_own_file(entry.path), entry.reason)
            for entry in checked.undecided
            if entry.blocks
        ]
        if not selection.everything:
            kept = [c for c in _one_per_value(kept) if c.finding.fingerprint not in covering]
            if len(kept) > MAX_FINDINGS:
                more = f"{len(kept) - MAX_FINDINGS} more findings are not listed"
                unchecked.insert(0, Unchecked((), f"{more}; errors are listed first"))
                del kept[MAX_FINDINGS:]
        return Report(
            findings=tuple(map(self._waiving.advised, self._completed(kept))),
            unchecked=tuple(dict.fromkeys(unchecked))[:MAX_FINDINGS],
            complete=checked.complete,
            waived=len(waived),
            waived_findings=self._completed(waived[:MAX_FINDINGS]),
            suppressed_errors=self._completed(
                [c for c in suppressed if _stops_a_hook(c, selection)][:MAX_FINDINGS]
            ),
            ignored=len(ignored),
            ignored_policy_errors=sum(
                f.origin.is_organisational and f.severity is Severity.ERROR for f in ignored
            ),
            baselined=tuple(baselined),
            undecided=tuple(dict.fromkeys(undecided))[:MAX_FINDINGS],
        )

    def _candidates(self, problems: Iterable[Problem]) -> Iterator[_Candidate]:
        template = self._template
        seen: set[Hashable] = set()
        for problem in problems:
            rule = problem.rule
            assert rule is not None
            path, file = template.source_map.place(problem.path)
            if rule is UNKNOWN_PROPERTY and len(path) == 3 and path[0] == "Globals":
                continue  # The rule for Globals reports it, and knows which keys may stand there.
            logical_id, resource_type = template.owner(problem.path)
            assumed = sorted((k, v) for k, v in problem.when if type(v) is bool)
            finding = Finding(
                rule.id,
                rule.name,
                severity_of(problem, rule, template),
                problem.message,
                path,
                logical_id=logical_id,
                resource_type=resource_type,
                conditions=dict(assumed),
                origin=problem.origin,
                facts=problem.facts,
                advisory=problem.advisory,
                file=file,
            )
            # Loops, Globals and conditions can lead to one place many times. It is printed once.
            printed = file, path, rule.id, finding.severity, finding.message, finding.origin
            if printed not in seen:
                seen.add(printed)
                written = None if self._secrets.holds(path) else template.written_at(problem.path)
                fingerprint = self._fingerprints.of(finding, problem, written)
                if problem.house_id:  # After the fingerprint, so that baselines outlast a new id.
                    finding = finding._replace(rule_id=problem.house_id, schema_rule_id=rule.id)
                yield _Candidate(finding._replace(fingerprint=fingerprint), problem, written)

    def _completed(self, candidates: list[_Candidate]) -> tuple[Finding, ...]:
        findings = [self._secrets.redact(self._placed(*c[:2])) for c in candidates]
        findings.sort(
            key=lambda f: (f.file or "", f.line or 0, f.column or 0, f.severity.rank, f.rule_id)
        )
        return tuple(findings)

    def _placed(self, finding: Finding, problem: Problem) -> Finding:
        (document, suggestions), url = self._in(finding.file), problem.documentation_url
        if not url and finding.resource_type and self._catalog.has_type(finding.resource_type):
            url = type_url(finding.resource_type)
        suggestion, fix = suggestions.of(problem, finding.path)
        span = problem.span or (document and document.span(finding.path, problem.on_key))
        related = tuple(self._located(place, finding.file) for place in problem.related)
        return finding._replace(
            construct_path=self._construct_path(problem),
            suggestion=suggestion,
            fix=fix,
            related=related,
            documentation_url=url,
            **(span._asdict() if span else {}),
        )

    def _in(self, file: str | None) -> tuple[Document | None, Suggestions]:
        if file is not None and file not in self._documents:
            document = self._files.load(file).document
            self._documents[file] = document, Suggestions(document)
        return self._documents[file]

    def _located(self, place: Related, beside: str | None) -> Related:
        """`beside` is the file of the finding that the place bears on."""
        path, file = self._template.source_map.place(place.path)
        document = self._in(file)[0]
        if document is None or place.line is not None:
            return place
        name = None if file == beside else file or self._name
        return Related(place.message, file=name, line=document.span(path).line)

    def _construct_path(self, problem: Problem) -> str | None:
        resource = self._template.declared_at(problem.path)
        match resource and resource.body:
            case {"Metadata": {"aws:cdk:path": str() as path}}:
                return path
        return None


def _stops_a_hook(candidate: _Candidate, selection: Selection) -> bool:
    """A resource hook is not sent the template, so it cannot see what that asks to ignore."""
    finding, problem, _ = candidate
    return finding.severity is Severity.ERROR and problem.of_resource and selection.wants(finding)


def _one_per_value(candidates: Iterable[_Candidate]) -> Iterator[_Candidate]:
    """A value that breaks several of AWS's constraints is one fault, so only the first is kept."""
    taken: set[Hashable] = set()
    for candidate in candidates:
        finding, problem, written = candidate
        if not problem.on_key and len(problem.path) > 3:
            repeats = (finding.file, finding.path, problem.when) in taken or (
                finding.file,
                finding.path,
                ALWAYS,
            ) in taken
            if repeats and not problem.origin.is_organisational:
                continue
            if problem.rule is WRONG_TYPE or _is_single_value(written):
                taken.add((finding.file, finding.path, problem.when))
        yield candidate


def _is_single_value(written: Json) -> bool:
    if isinstance(written, dict):
        return function_name(written) in ("Ref", "Fn::GetAtt") and written != NO_VALUE
    return isinstance(written, str | int | float) and "${" not in str(written)
