import re

from cfngate.findings import Report, Unchecked
from cfngate.formats import render
from cfngate.formats.run import FileResult, Run
from cfngate.formats.style import Style
from tests.formats.samples import MIXED

EXPECTED = """\
app.yaml:5:7: error: AWS::SQS::Queue has no property 'DelaySecond' [E3002 unknown-property]
  5 |       DelaySecond: 5
    |       ^
  did you mean 'DelaySeconds'?
  when IsProd is true and InEurope is false

app.yaml:6:18: warning: 'jobs' does not match ^acme- [E3031 pattern]
  6 |       QueueName: jobs
    |                  ^
  from overlay names.yaml (owner: platform)
  reason: Cost reports go by prefix
  see: https://example.com/n

app.yaml: not checked: Resources.Cluster: no schema for Acme::EKS::Cluster

huge.yaml: the check was cut short, so there may be more errors

Checked 3 templates: 1 error, 1 warning; 2 waived; 1 part not checked; 1 check cut short; \
1 file could not be checked
"""


def test_a_run_with_every_kind_of_result():
    assert render("text", MIXED) == EXPECTED


def test_colour_adds_nothing_but_colour():
    coloured = render("text", MIXED._replace(style=Style(colour=True)))
    assert "\x1b[1;31merror:\x1b[0m" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == EXPECTED


def test_a_clean_run_is_one_line():
    assert render("text", Run([FileResult("a", Report())])) == "Checked 1 template: no errors\n"


def test_a_run_that_checked_nothing_does_not_claim_no_errors():
    run = Run([FileResult.failed("a", "permission denied")])
    assert run.summary() == "Checked 0 templates; 1 file could not be checked"


def test_a_long_list_of_unchecked_parts_is_cut():
    gaps = tuple(Unchecked(("Resources", f"R{n}"), "no schema") for n in range(25))
    lines = render("text", Run([FileResult("a", Report(unchecked=gaps))])).splitlines()
    assert lines[10] == "a: not checked: 15 more; --format json lists them all"
