"""allOf, anyOf, oneOf, not and if, in three values.

Each branch is walked once. Only when the outcomes depend on conditions is the case split, and
then only on the conditions that they mention.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice

from cfngate.checks.walk.checker import Checker, Keyword
from cfngate.checks.walk.counting import FAILS, HOLDS, MANY, Claim, passes, split, violations
from cfngate.checks.walk.outcome import Fault, Outcome, WalkState
from cfngate.findings import Path
from cfngate.limits import MAX_SCENARIOS
from cfngate.template.values import Value, When


def attempt(checker: Checker, value: Value, path: Path, when: When, run: WalkState) -> Outcome:
    """The outcome of one branch, which the caller must not change."""
    run.step()
    if not checker.compositions:
        outcome = Outcome(run)
        checker.check(value, path, when, outcome)
        return outcome
    # Branches that share definitions would otherwise be walked once for each route to them.
    key = checker, id(value), path, when
    if key not in run.attempts:
        outcome = Outcome(run)
        checker.check(value, path, when, outcome)
        run.attempts[key] = value, outcome
    return run.attempts[key][1]


def claim_of(checker: Checker, value: Value, path: Path, when: When, run: WalkState) -> Claim:
    """That `value` passes, for a keyword that does not report why."""
    verdict = checker.glance.passes(value)
    if verdict is None:
        return passes(attempt(checker, value, path, when, run))
    run.step()
    return HOLDS if verdict else FAILS


def _verdicts(claim: Claim, when: When, run: WalkState) -> Iterator[tuple[When, bool | None]]:
    verdict = claim.verdict(when)
    if isinstance(verdict, str):
        for case in split(verdict, when, run):
            yield from _verdicts(claim, case, run)
    else:
        yield when, verdict


def under_claim(
    claim: Claim, outcome: Outcome, path: Path, when: When, out: Outcome, wanted: bool = True
) -> None:
    """Take in `outcome` for the cases in which the claim is as `wanted`."""
    if claim is HOLDS and wanted:
        out.absorb(outcome)
        return
    if not outcome.faults and not outcome.doubts:
        return
    cases = list(islice(_verdicts(claim, when, out.run), MAX_SCENARIOS))
    if len(cases) == MAX_SCENARIOS or any(verdict is None for _, verdict in cases):
        out.doubts.append((path, when))
    for case, verdict in cases:
        if verdict is wanted:
            out.doubts += ((place, case | more) for place, more in dict.fromkeys(outcome.doubts))
            out.faults += (
                Fault(f.checker, f.keyword, f.value, f.path, case | f.when, f.detail)
                for f in outcome.faults[:MAX_SCENARIOS]
            )


def _if(checker: Checker, value: Value, path: Path, when: When, out: Outcome) -> None:
    schema = checker.schema
    claim = claim_of(checker.child(schema["if"]), value, path, when, out.run)
    if claim is FAILS and "else" not in schema:
        return
    verdict = claim.verdict(when)
    for keyword, wanted in (("then", True), ("else", False)):
        if keyword in schema and verdict is not (not wanted):
            outcome = attempt(checker.child(schema[keyword]), value, path, when, out.run)
            if verdict is wanted:
                out.absorb(outcome)
            else:
                under_claim(claim, outcome, path, when, out, wanted)


def _all_of(checker: Checker, value: Value, path: Path, when: When, out: Outcome) -> None:
    for entry in checker.entries(value, path, when, out):
        if entry.compositions and not _is_only_a_conditional(entry):
            out.absorb(attempt(entry, value, path, when, out.run))
        else:
            entry.check(value, path, when, out)


def _is_only_a_conditional(checker: Checker) -> bool:
    """Its test and its arms are attempts of their own, so it need not be one."""
    return checker.compositions == (_if,) and not (checker.object_checks or checker.list_checks)


def _alternatives(keyword: str) -> Keyword:
    def check(checker: Checker, value: Value, path: Path, when: When, out: Outcome) -> None:
        outcomes = []
        for branch in map(checker.child, checker.schema[keyword]):
            if keyword == "anyOf" and branch.plainly_takes(value):
                return
            outcome = attempt(branch, value, path, when, out.run)
            if keyword == "anyOf" and not (outcome.faults or outcome.doubts or outcome.risks):
                return
            outcomes.append(outcome)
        claims = [passes(outcome) for outcome in outcomes]
        for case, _ in violations(claims, 1, MANY, path, when, out) if claims else ():
            out.faults.append(Fault(checker, keyword, value, path, case, outcomes))
        open_branches = [
            o for o, c in zip(outcomes, claims, strict=True) if c.verdict(when) is not False
        ]
        if len(open_branches) == 1:
            out.risks += dict.fromkeys(open_branches[0].risks)
        elif keyword == "oneOf" and open_branches:
            # 1 and "1" fit a string and an integer branch alike; the nearer fit is the one meant.
            fewest = min(len(outcome.conversions) for outcome in open_branches)
            nearest = [passes(o) for o in open_branches if len(o.conversions) == fewest]
            for case, count in violations(nearest, 0, 1, path, when, out):
                out.faults.append(Fault(checker, "oneOf", value, path, case, count))

    return check


def _not(checker: Checker, value: Value, path: Path, when: When, out: Outcome) -> None:
    claim = claim_of(checker.child(checker.schema["not"]), value, path, when, out.run)
    for case, _ in violations([claim], 0, 0, path, when, out):
        out.faults.append(Fault(checker, "not", value, path, case))


COMPOSITION_KEYWORDS: Mapping[str, Keyword] = {
    "allOf": _all_of,
    "anyOf": _alternatives("anyOf"),
    "oneOf": _alternatives("oneOf"),
    "not": _not,
    "if": _if,
}
