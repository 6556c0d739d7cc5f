"""JUnit XML: a suite for each file, and a case for each finding."""

from __future__ import annotations

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cfngate.findings import Finding
from cfngate.formats.escaping import printable
from cfngate.formats.phrases import details, dotted, label, not_checked, place
from cfngate.formats.run import FileResult, Run

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(run: Run) -> str:
    suites = Element("testsuites", name="cfngate")
    suites.extend([_suite(result, run) for result in run.results])
    for element in (suites, *suites):
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    indent(suites)
    body = tostring(suites, encoding="us-ascii").decode("ascii")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _suite(result: FileResult, run: Run) -> Element:
    file = printable(result.file)
    suite = Element("testsuite", name=file)
    uses: Counter[str] = Counter()

    def case(name: str) -> Element:
        uses[name] += 1  # CI systems show only one of the cases that share a name.
        unique = name if uses[name] == 1 else f"{name} ({uses[name]})"
        return SubElement(suite, "testcase", classname=file, name=printable(unique), file=file)

    for finding in result.report.findings:
        element = case(f"{label(finding)} {dotted(finding.path)}".rstrip())
        if run.fails(finding):
            message = printable(finding.message)
            body = SubElement(element, "failure", type=finding.severity.value, message=message)
        else:
            body = SubElement(element, "system-out")
        body.text = _account(result.file, finding)
    if result.shortfall:
        SubElement(case("template"), "error", message=printable(result.shortfall))
    elif not result.report.findings:
        case("template")
    if result.problem is None:
        for entry in result.report.unchecked:
            element = case(f"not checked {dotted(entry.path)}".rstrip())
            SubElement(element, "skipped", message=printable(not_checked(entry)))
    return suite


def _account(file: str, finding: Finding) -> str:
    heading = f"{place(file, finding)}: {finding.severity}: {finding.message}"
    return "\n".join(map(printable, [heading, *details(finding)]))
