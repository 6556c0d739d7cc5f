from cfngate.findings import Finding, Origin, Report, Severity, Unchecked
from cfngate.formats.run import FileResult, Run

TEMPLATE = b"""\
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      DelaySecond: 5
      QueueName: jobs
"""
TYPO = Finding(
    "E3002",
    "unknown-property",
    Severity.ERROR,
    "AWS::SQS::Queue has no property 'DelaySecond'",
    ("Resources", "Jobs", "Properties", "DelaySecond"),
    "did you mean 'DelaySeconds'?",
    "Jobs",
    "AWS::SQS::Queue",
    5,
    7,
    {"IsProd": True, "InEurope": False},
)
HOUSE_RULE = Finding(
    "E3031",
    "pattern",
    Severity.WARNING,
    "'jobs' does not match ^acme-",
    ("Resources", "Jobs", "Properties", "QueueName"),
    line=6,
    column=18,
    origin=Origin(
        "overlay", "names.yaml", "platform", "Cost reports\ngo by prefix", "https://example.com/n"
    ),
)
GAP = Unchecked(("Resources", "Cluster"), "no schema for Acme::EKS::Cluster")
MIXED = Run(
    [
        FileResult("app.yaml", Report((TYPO, HOUSE_RULE), (GAP,), waived=2), TEMPLATE),
        FileResult("clean.yaml", Report()),
        FileResult("huge.yaml", Report(complete=False)),
        FileResult.failed("gone.yaml", "no such file or folder"),
    ]
)

AWKWARD = (
    "\n::error::forged\r##[group]x ##vso[task]y \x1b[2J\x9b\x00\u202e\u2028\ud83d %0A "
    "</failure><b>&amp; ]]> | `c` *b* [a](https://example.com) @team #12 $x$ \\ é日本"
)


def awkward_run():
    """Every field that a template or an overlay can fill holds text that is also syntax."""
    finding = Finding(
        AWKWARD,
        f"rule{AWKWARD}",
        Severity.ERROR,
        AWKWARD,
        ("Resources", AWKWARD),
        AWKWARD,
        AWKWARD,
        AWKWARD,
        1,
        1,
        {AWKWARD: True},
        Origin("overlay", AWKWARD, AWKWARD, AWKWARD, f"https://example.com/{AWKWARD}"),
        f"javascript:{AWKWARD}",
    )
    name = "::warning::a,b\n\udcff.yaml"
    source = "::error::x ##[group]\x1b[2J\u202e".encode()
    report = Report((finding,), (Unchecked((AWKWARD,), AWKWARD),))
    return Run([FileResult(name, report, source), FileResult.failed(f"{name}2", AWKWARD)])
