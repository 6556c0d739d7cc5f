import pytest

from cfngate.authoring.impact import impact
from cfngate.findings import Finding, Report, Severity, Unchecked

ERROR = Finding("E3003", "missing-property", Severity.ERROR, "Q needs the property 'A'")
PASS, FAIL = Report(), Report((ERROR,))
CUT = Report(unchecked=(Unchecked((), "time ran out"),), complete=False)


@pytest.mark.parametrize(
    ("before", "after", "outcome"),
    [
        (PASS, PASS, "still-passes"),
        (PASS, FAIL, "newly-fails"),
        (PASS, CUT, "newly-fails"),
        (FAIL, PASS, "newly-passes"),
        (FAIL, FAIL, "still-fails"),
        (FAIL, CUT, "unknown"),
        (CUT, PASS, "newly-passes"),
        (CUT, FAIL, "unknown"),
        (CUT, CUT, "unknown"),
    ],
)
def test_an_incomplete_report_is_no_pass(before, after, outcome):
    assert impact("t", before, after).outcome == outcome


def test_what_a_short_check_did_not_reach_is_not_called_fixed():
    assert impact("t", FAIL, CUT).removed == []


def test_a_fault_is_the_same_when_a_list_grows_but_not_when_it_needs_another_property():
    def saying(message):
        return Report((ERROR._replace(message=message),))

    grown = impact(
        "t", *(saying(f"A is 'x', which is not one of {v}") for v in ("'a'", "'a', 'b'"))
    )
    assert not grown.is_notable
    other = impact("t", FAIL, saying("Q needs the property 'B'"))
    assert (len(other.added), other.removed) == (1, [ERROR])
