import json
import os
from pathlib import Path

import pytest

from tests.cli.project import CLEAN, HOUSE_RULE, NAMED, TYPO

TAGS = CLEAN + "    Properties:\n      Tags:\n"
GOOD_TAG, BAD_TAG = "        - {Key: a, Value: b}\n", "        - {Key: c%d}\n"


def check(project, *words):
    return project.validate(*(words or ["."]), "--baseline", "baseline.json")


def test_it_records_and_then_fails_only_on_new_findings(project):
    project.write({"t.yaml": TYPO})
    first = check(project)
    assert (first.code, first.json[0]["baselined"], first.json[0]["valid"]) == (0, 1, True)
    assert "recorded 1 finding in baseline.json" in first.err

    recorded = Path("baseline.json").read_bytes()
    project.write({"t.yaml": "# Moved down.\n\n" + TYPO})
    assert check(project)[::2] == (0, "")

    project.write({"t.yaml": TYPO + "      Other: 1\n"})
    again = check(project)
    assert (again.code, [f["path"][-1] for f in again.json[0]["findings"]]) == (1, ["Other"])
    assert Path("baseline.json").read_bytes() == recorded


def test_a_list_item_may_move_but_not_multiply(project):
    project.write({"t.yaml": TAGS + BAD_TAG % 1})
    check(project)
    project.write({"t.yaml": TAGS + GOOD_TAG + BAD_TAG % 1})
    assert check(project).code == 0
    project.write({"t.yaml": TAGS + BAD_TAG % 1 + BAD_TAG % 2})
    assert check(project).rule_ids == ["E3003"]


def test_it_works_from_any_folder_and_after_the_project_moves(project):
    project.write({"infra/t.yaml": NAMED, "policy/names.yaml": HOUSE_RULE})
    assert check(project, "infra", "--overlay", "policy").json[0]["baselined"] == 1
    root = Path.cwd()
    os.chdir("..")
    os.chdir(root.rename(root.with_name("moved")) / "infra")
    words = (os.path.abspath("t.yaml"), "--overlay", "../policy", "--baseline", "../baseline.json")
    assert project.validate(*words)[::2] == (0, "")


def test_the_same_fault_in_another_file_is_new(project):
    project.write({"a.yaml": TYPO})
    check(project)
    project.write({"b.yaml": TYPO})
    assert [report["valid"] for report in check(project).json] == [True, False]


def test_an_update_drops_what_is_fixed_or_gone_and_keeps_what_was_not_checked(project):
    project.write({"a.yaml": TYPO, "b.yaml": TYPO, "c.yaml": TYPO})
    check(project)
    project.write({"a.yaml": CLEAN})
    os.remove("c.yaml")
    assert "1 finding not seen now" in check(project, "a.yaml").err
    check(project, "a.yaml", "--update-baseline")
    assert list(json.loads(Path("baseline.json").read_text())["files"]) == ["b.yaml"]


@pytest.mark.parametrize(("checker", "code"), [(None, 1), ("cfngate 0.0.1", 0)])
def test_other_words_are_a_new_finding_unless_the_checker_changed(project, checker, code):
    project.write({"t.yaml": TYPO})
    check(project)
    saved = json.loads(Path("baseline.json").read_text())
    record = saved["files"]["t.yaml"]
    record["findings"][0]["message"] = "other words"
    record["checker"] = checker or record["checker"]
    project.write({"baseline.json": json.dumps(saved)})
    assert check(project).code == code


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"formatVersion": 2}', "in format 2, and this cfngate reads format 1"),
        ('{"name": "app"}', "is not a cfngate baseline"),
        ('{"formatVersion": 1, "files": {"a": []}}', "is not a cfngate baseline"),
    ],
)
def test_another_file_is_refused_and_never_overwritten(project, content, message):
    project.write({"t.yaml": TYPO, "baseline.json": content})
    outcome = check(project, "t.yaml", "--update-baseline")
    assert outcome.code == 2
    assert message in outcome.err
    assert Path("baseline.json").read_text() == content


def test_a_missing_baseline_from_the_settings_does_not_pass_everything(project):
    project.write({"t.yaml": TYPO, "cfngate.toml": 'baseline = "ci/baseline.json"'})
    assert project.validate(".").code == 2
    assert project.validate(".", "--update-baseline").code == 0
    assert project.validate(".").code == 0
