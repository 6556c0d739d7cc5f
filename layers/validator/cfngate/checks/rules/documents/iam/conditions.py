"""The Condition element of a statement: its operators, keys and values."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping

from cfngate.checks.arns import plain_reference
from cfngate.checks.elements import misshapen, one_or_many
from cfngate.checks.networks import read_network
from cfngate.checks.rule import Problem, Typo, at
from cfngate.checks.rules.documents.iam.scopes import is_set_by
from cfngate.checks.rules.documents.rule_ids import CONDITION_KEY
from cfngate.checks.rules.documents.site import DocumentSite
from cfngate.findings import Severity
from cfngate.template.nodes import Node
from cfngate.template.values import number_of
from cfngate.wording import is_typo, show

_ORDERS = ("Equals", "NotEquals", "LessThan", "LessThanEquals", "GreaterThan", "GreaterThanEquals")
_MATCHES = ("Equals", "NotEquals", "Like", "NotLike")
# Each comparison, with the kind of value that it reads.
_COMPARISONS = {
    **{kind + test: kind for kind in ("String", "Arn") for test in _MATCHES},
    **{kind + test: kind for kind in ("Numeric", "Date") for test in _ORDERS},
    "StringEqualsIgnoreCase": "String",
    "StringNotEqualsIgnoreCase": "String",
    "Bool": "Bool",
    "BinaryEquals": "Binary",
    "IpAddress": "IPAddress",
    "NotIpAddress": "IPAddress",
}
# Null already tests for a key's presence, so it takes no IfExists.
_OPERATORS = {
    qualifier + name: kind
    for qualifier in ("", "ForAnyValue:", "ForAllValues:")
    for name, kind in (
        *_COMPARISONS.items(),
        ("Null", "Null"),
        *((name + "IfExists", kind) for name, kind in _COMPARISONS.items()),
    )
}
# The first policy language had abbreviations, which the oldest services may still read.
_ABBREVIATED = ("streq", "strneq", "strl", "strnl", "num", "date")


def _is_address(text: str) -> bool:
    return read_network(re.sub(r"\b0+(?=\d)", "", text.strip())) is not None


_VALUES: Mapping[str, tuple[str, Callable[[str], object]]] = {
    "Arn": ("an ARN", lambda text: text.startswith(("arn:", "*")) or text.count(":") > 4),
    "Binary": ("base64 text", lambda text: re.fullmatch(r"[A-Za-z0-9+/\s]*=*", text)),
    "Date": ("a date such as 2030-01-31T09:00:00Z", lambda text: re.match(r"\d{4}|\d+$", text)),
    "IPAddress": ("an IP address or a CIDR block", _is_address),
    "Numeric": ("a number", lambda text: number_of(text) is not None),
}


def check_condition(node: Node, statement: Node, site: DocumentSite) -> Iterator[Problem]:
    if not isinstance(node.value, dict):
        yield from site.graded("form", misshapen(node, "an object"))
        return
    for operator in node.value:
        for block in node.get(operator):
            if operator not in _OPERATORS:
                is_old = operator.islower() and operator.startswith(_ABBREVIATED)
                yield at(
                    Node(None, (*node.path, operator), block.when),
                    f"{show(operator)} is not a condition operator",
                    Typo(operator, _OPERATORS),
                    severity=Severity.WARNING if is_old else None,
                    on_key=True,
                )
            elif not isinstance(block.value, dict):
                yield from misshapen(block, "an object of condition keys")
            else:
                for key in block.value:
                    for values in block.get(key):
                        place = Node(None, (*block.path, key), values.when)
                        yield from _key(place, key, operator, statement, site)
                        yield from _values(values, operator, site)


def _values(node: Node, operator: str, site: DocumentSite) -> Iterator[Problem]:
    kind = _OPERATORS[operator]
    for value in one_or_many(node):
        if isinstance(value.value, dict | list):
            yield from site.graded("form", misshapen(value, "a string, a number or a boolean"))
        elif kind == "Arn" and (plain := plain_reference(value.value, site.context)):
            yield from site.report("conditionValue", value, *plain)
        elif kind in _VALUES and (text := value.text) and "${" not in text:
            noun, accepts = _VALUES[kind]
            if not accepts(text):
                message = f"{operator} compares with {noun}, not {show(text)}"
                is_singled_out = kind == "IPAddress" and site.checks("conditionAddress")
                yield from site.report(
                    "conditionAddress" if is_singled_out else "conditionValue", value, message
                )


def _key(
    place: Node, key: str, operator: str, statement: Node, site: DocumentSite
) -> Iterator[Problem]:
    stem, catalog = key.lower().partition("/")[0], site.context.catalog
    prefix = stem.partition(":")[0]
    if ":" not in key:
        message = f"the condition key {show(key)} has no prefix, such as aws:"
        refused = site.severity("misspeltKey")
        yield at(place, message, severity=refused or Severity.WARNING, on_key=True)
        return
    if prefix == "aws":
        known = dict.fromkeys(catalog.data("global-condition-keys") or (), "")
    else:
        known = (catalog.data(f"iam-scope/{prefix}") or {}).get("keys", {})
    if stem not in known:
        # Both lists miss some keys, so only one that is near a listed key is reported.
        if meant := next((name for name in known if is_typo(stem, name)), None):
            message, hint = (
                f"{show(key)} is not a condition key",
                Typo(key.partition("/")[0], meant=meant, safe=False),
            )
            if prefix == site.dialect.get("service") and site.checks("misspeltKey"):
                yield from site.report("misspeltKey", place, message, hint, on_key=True)
            else:
                yield at(place, message, hint, rule=CONDITION_KEY, on_key=True)
    elif prefix != "aws":
        yield from _service_key(place, key, known[stem], operator, statement, site)


def _service_key(
    place: Node, key: str, key_type: str, operator: str, statement: Node, site: DocumentSite
) -> Iterator[Problem]:
    stem, kind = key.lower().partition("/")[0], _OPERATORS[operator]
    if not is_set_by(stem, statement, site.context.catalog):
        message = f"none of the statement's actions sets the condition key {show(key)}"
        if stem in site.dialect.get("boundKeys", ()):
            yield from site.report("idleKey", place, message, on_key=True)
        elif "Not" not in operator and not operator.endswith(("IfExists", "Null")):
            yield at(place, message, rule=CONDITION_KEY, on_key=True)
    elif kind not in ("String", "Null", "Arn") and kind.lower() not in key_type.lower():
        message = f"{operator} cannot compare {show(key)}, whose type is {key_type}"
        yield at(place, message, rule=CONDITION_KEY, on_key=True)
