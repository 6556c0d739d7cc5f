"""What a schema can say about a value that is not known yet."""

from __future__ import annotations

from functools import lru_cache

from cfngate.checks.walk.checker import Checker
from cfngate.checks.walk.outcome import FailedOptions, Fault, Outcome, TriedOptions, WalkState
from cfngate.checks.walk.scalars import patterns_of
from cfngate.checks.walk.string_formats import FORMATS, conflict
from cfngate.findings import Path
from cfngate.schema.keywords import COMPARED_AS
from cfngate.schema.patterns import Matcher
from cfngate.template.values import ITEM, Unknown, When

_SUITS = {
    "string": frozenset({"string", "integer", "number"}),
    "integer": frozenset({"string", "integer", "number"}),
    "number": frozenset({"string", "integer", "number"}),
    "boolean": frozenset({"string", "boolean"}),
    "array": frozenset({"array"}),
    "object": frozenset({"object"}),
}
_LOOKS_AHEAD = ("$", "(?=", "(?!", "\\b", "\\B", "\\Z", "\\z")
_LOOKS_BEHIND = ("^", "(?<", "\\b", "\\B", "\\A")


def check_unknown(checker: Checker, value: Unknown, path: Path, when: When, out: Outcome) -> None:
    if value.optional:
        out.doubts.append((path, when))
        return
    types = checker.types
    sure = types is None or value.kind in types
    if not sure and types is not None and not _may_suit(value, types):
        out.faults.append(Fault(checker, "type", value, path, when))
        return
    constrains_contents = bool(checker.object_checks or checker.list_checks)
    if sure and not (constrains_contents or checker.scalar_tests or checker.compositions):
        return
    if value.has_options and _check_options(checker, value, path, when, out):
        return
    if value.kind in ("array", "object", "any"):
        sure = sure and not constrains_contents
        if value.kind == "array" and "items" in checker.schema:
            _check_items(checker, value, path, when, out)
    if value.kind not in ("array", "object"):
        for keyword, _ in checker.scalar_tests:
            verdict = _judge_text(checker, keyword, value, path, out.run)
            if verdict is False:
                out.faults.append(Fault(checker, keyword, value, path, when))
            sure = sure and verdict is not None
    if not sure:
        out.doubts.append((path, when))
    for compose in checker.compositions:
        compose(checker, value, path, when, out)


def _may_suit(value: Unknown, types: frozenset[str]) -> bool:
    if value.kind not in _SUITS or not types.isdisjoint(_SUITS[value.kind]):
        return True
    if value.kind != "string" or "boolean" not in types:
        return False
    # Free text can spell a boolean; an identifier or an ARN cannot.
    attribute = value.target and (value.target.attribute or "")
    return attribute is None or attribute == "Value" or attribute.startswith("Outputs.")


def _check_options(checker: Checker, value: Unknown, path: Path, when: When, out: Outcome) -> bool:
    """Try each value it can take. Returns whether that decides it."""
    key, run = (checker, value, when), out.run
    if key not in run.options:
        run.options[key] = _try_options(checker, value, path, when, run)
    tried = run.options[key]
    failed, exhaustive = tried.failed, tried.exhaustive
    if failed:
        trial = Outcome(run)
        checker.check(failed[0], path, when, trial)
        first = trial.faults[0]
        fault = Fault(checker, "options", value, path, when, FailedOptions(value, failed, first))
        if exhaustive and not tried.some_pass:
            out.faults.append(fault)
            return True
        out.risks.append(fault)
    if exhaustive and (failed or not tried.sure):
        out.doubts.append((path, when))
    return exhaustive


def _try_options(
    checker: Checker, value: Unknown, path: Path, when: When, run: WalkState
) -> TriedOptions:
    possible = run.conditions.possible
    failed, passed = [], []
    options, exhaustive = run.options_of(value)
    run.step(len(options))
    trial = Outcome(run)
    for option in options:
        verdict = checker.plainly_takes(option.value) or checker.glance.passes(option.value)
        if verdict is None:
            checker.check(option.value, path, when, trial)
            verdict = not trial.faults
            trial.faults.clear()
        if verdict:
            passed.append(option)
        elif possible(when | option.given):
            failed.append(option.value)
    some_pass = not failed or any(possible(when | option.given) for option in passed)
    return TriedOptions(failed, exhaustive, some_pass, not trial.doubts)


def _check_items(checker: Checker, value: Unknown, path: Path, when: When, out: Outcome) -> None:
    """Parameters, Fn::Split and Fn::GetAZs give lists of text."""
    if value.parameter or value.function in ("Fn::Split", "Fn::GetAZs", "Fn::Cidr"):
        format = value.format and value.format.removesuffix("s")
        item = Unknown("string", ITEM, (value,), format=format)
        checker.descend(checker.schema["items"], item, path, 0, when, out)


def _judge_text(
    checker: Checker, keyword: str, value: Unknown, path: Path, run: WalkState
) -> bool | None:
    expected = checker.schema[keyword]
    if keyword == "maxLength":
        return False if value.min_length > expected else None
    if keyword == "minLength":
        return True if value.min_length >= expected else None
    if keyword == "format":
        return _judge_format(value, expected)
    if not value.inputs:
        return None
    prefix, suffix = value.prefix, value.suffix
    if (not prefix and len(value.pieces) == 1) or COMPARED_AS in checker.schema:
        return None
    if keyword in ("const", "enum"):
        listed = [expected] if keyword == "const" else expected
        texts = (str(text) for text in listed)
        numeric = not all(isinstance(text, str) for text in listed)
        fits = numeric or any(text.startswith(prefix) and text.endswith(suffix) for text in texts)
        return None if fits else False
    if keyword != "pattern":
        return None
    verdicts = [_judge_pattern(p, value, path, run) for p in patterns_of(checker.schema)]
    return True if True in verdicts or not verdicts else None if None in verdicts else False


def _judge_format(value: Unknown, wanted: str) -> bool | None:
    if value.format == wanted:
        return True
    if conflict(value.format, wanted):
        return False
    if wanted.endswith(".Arn") and wanted in FORMATS:
        prefix = value.prefix
        if not prefix.startswith("arn:") and not "arn:".startswith(prefix):
            return False
    return None


def _judge_pattern(pattern: Matcher, value: Unknown, path: Path, run: WalkState) -> bool | None:
    """Judge text by its known pieces, where the pattern's form allows that."""
    # Patterns for ARNs often leave out characters that a service takes in its names.
    stray = None if value.prefix.startswith("arn:") else pattern.stray_character
    if stray and stray.search("".join(map(_held_by, value.pieces))):
        return False
    prefix, suffix = value.prefix, value.suffix
    is_plain, ends_freely, starts_freely = _form_of(pattern.source)
    if prefix and (is_plain or ends_freely):
        if run.match(pattern, prefix, path):
            if ends_freely:
                return True
        elif is_plain and run.match(pattern, prefix, path, partial=True) is False:
            return False
    return (run.match(pattern, suffix, path) or None) if suffix and starts_freely else None


@lru_cache(maxsize=1024)
def _form_of(source: str) -> tuple[bool, bool, bool]:
    """Whether a pattern has no lookarounds, and whether anything may follow or precede a match."""
    open_ended = source.removesuffix(".*$").removesuffix(".+$")
    open_started = source.removeprefix("^.*").removeprefix("^.+").replace("[^", "")
    return (
        not any(mark in source for mark in ("(?=", "(?!", "(?<", "\\b", "\\B")),
        not open_ended.endswith("\\") and not any(mark in open_ended for mark in _LOOKS_AHEAD),
        not any(mark in open_started for mark in _LOOKS_BEHIND),
    )


def _held_by(piece: str | Unknown) -> str:
    """Characters that a piece of text is certain to hold. Other than ASCII, they are left out."""
    if isinstance(piece, str):
        return piece if piece.isascii() else ""
    is_arn = (piece.format or "").endswith(".Arn") or piece.parameter == "AWS::StackId"
    return ":" if is_arn else ""
