from pathlib import Path

from tests.cli.overlay.files import run_json, verdicts

EXAMPLES = Path(__file__).parents[3] / "examples"
OVERLAYS = ("--overlay", str(EXAMPLES / "overlays"))


def validate(project, name, *words):
    [report] = project.validate(str(EXAMPLES / "templates" / name), *words).json
    return report


def test_the_overlays_are_all_active(project):
    outcome = run_json(project, "status", *OVERLAYS, "--strict")
    assert (outcome.code, list(verdicts(outcome).values())) == (0, ["active"] * 6)


def test_the_passing_template_needs_them(project):
    report = validate(project, "passing.yaml", *OVERLAYS)
    assert (report["findings"], report["unchecked"]) == ([], [])
    assert not validate(project, "passing.yaml")["valid"]


def test_the_failing_template_breaks_each_once(project):
    findings = validate(project, "failing.yaml", *OVERLAYS)["findings"]
    assert [(Path(f["origin"]["name"]).stem, f["severity"]) for f in findings] == [
        ("queue-priority", "error"),
        ("bucket-team-tag", "error"),
        ("role-boundary", "error"),
        ("log-retention", "warning"),
        ("dns-record", "error"),
    ]


def test_the_waiver_is_for_its_stacks_alone(project):
    reports = [
        validate(project, "waived.yaml", *OVERLAYS, "--stack-name", n) for n in ("legacy-1", "new")
    ]
    assert [(report["valid"], report["waived"]) for report in reports] == [(True, 1), (False, 0)]
