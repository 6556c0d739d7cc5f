"""How users name the findings that they want ignored, selected or waived."""

from __future__ import annotations

from cfngate.findings import Finding


def matches(finding: Finding, selector: str) -> bool:
    """A selector is a rule's name, its id, or the start of its id."""
    return selector == finding.rule or (bool(selector) and finding.rule_id.startswith(selector))
