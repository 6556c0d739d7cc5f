"""{{resolve:...}}: its syntax, and where each kind may stand."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.messages.phrases import written_steps
from cfngate.checks.rule import Problem, Rule, Typo, rule
from cfngate.findings import Severity
from cfngate.template.scan import Text
from cfngate.wording import show

SECURE_STRING = Rule(
    "E1027", "misplaced-secure-string", "ssm-secure works only in a short list of properties."
)
MISPLACED_SECRET = Rule(
    "E1051",
    "misplaced-secret",
    "A secretsmanager reference is only resolved in resource properties.",
    level=Severity.WARNING,
)
MISPLACED_PARAMETER = Rule(
    "E1052",
    "misplaced-ssm-reference",
    "An ssm reference is not resolved in Conditions, Rules or an export's Name.",
    level=Severity.WARNING,
)
SPACED = Rule("W1053", "spaced-reference", "A dynamic reference with spaces stays plain text.")
_SERVICES = ("ssm", "ssm-secure", "secretsmanager")
_QUOTA = 60


@rule("E1050", "invalid-dynamic-reference")
def dynamic_references(context: Context) -> Iterator[Problem]:
    """A dynamic reference must have its service's form; a template may have 60."""
    distinct = set()
    for text in context.template.scan.texts:
        if "resolve" not in text.text or text.path[0] in ("Description", "Metadata"):
            continue
        if "Description" in text.path[2:3] or "TemplateBody" in text.path:
            continue
        written = text.text
        if text.path[-1] == "Fn::Sub":
            written = re.sub(r"\$\{[^${}]*\}", "\0", written)
        if re.search(r"\{\{\s+resolve\s*:|\{\{resolve\s+:", written):
            message = "with spaces in it, this is not a dynamic reference"
            yield Problem(text.path, message, "write {{resolve:...}}", text.when, SPACED)
        for body in re.findall(r"\{\{resolve:([^{}]*)\}\}", written):
            if not text.when and text.path[0] == "Resources":
                distinct.add(body)
            service, _, key = body.partition(":")
            if fault := _syntax_fault(service, key):
                yield Problem(text.path, fault, Typo(service, _SERVICES), text.when)
            elif problem := _misplaced(service, text, context):
                yield problem
    if len(distinct) > _QUOTA:
        message = f"the template has {len(distinct)} dynamic references; AWS documents {_QUOTA}"
        yield Problem(("Resources",), message, severity=Severity.WARNING)


def _syntax_fault(service: str, key: str) -> str | None:
    if "\0" in service:
        return None
    if service not in _SERVICES:
        return f"{show(service)} is not a service that dynamic references can read"
    if not key:
        return "the dynamic reference names nothing to read"
    if "\0" in key:  # A variable may bring colons of its own.
        return None
    parts = key.split(":")
    if parts[0] == "arn":
        parts = parts[6 if service == "secretsmanager" else 5 :] or [""]
    if service != "secretsmanager":
        if re.fullmatch(r"[\w./-]+(:\d*)?", ":".join(parts), re.ASCII):
            return None
        return f"expected {{{{resolve:{service}:name}}}}, with a version number after it or not"
    if not parts[0] or len(parts) > 5 or parts[1:2] not in ([], [""], ["SecretString"]):
        return "expected {{resolve:secretsmanager:id:SecretString:key:stage:version}}, or its start"
    return None


def _misplaced(service: str, text: Text, context: Context) -> Problem | None:
    path, when = text.path, text.when
    section = path[0]
    if service == "ssm-secure" and section in ("Resources", "Outputs", "Globals"):
        resource = context.template.declared_at(path)
        type_name = resource.type if resource else ""
        if resource and not context.catalog.has_type(type_name):
            return None if not type_name.startswith("Custom::") else _not_secure(text)
        names = [s for s in written_steps(path)[3:] if isinstance(s, str)]
        place = "/".join(names).partition("/Fn::")[0]
        allowed = context.catalog.data("secure-string-properties").get(type_name, ())
        return None if place in allowed else _not_secure(text)
    if service == "secretsmanager" and section in ("Outputs", "Conditions", "Rules"):
        return Problem(path, f"secrets are not resolved in {section}", None, when, MISPLACED_SECRET)
    if section in ("Conditions", "Rules") or (section == "Outputs" and "Export" in path):
        message = "a dynamic reference is not resolved here"
        return Problem(path, message, None, when, MISPLACED_PARAMETER)
    return None


def _not_secure(text: Text) -> Problem:
    hint = "keep the value in Secrets Manager, or read it at run time"
    return Problem(text.path, "ssm-secure cannot be used here", hint, text.when, SECURE_STRING)


RULES = (dynamic_references, SECURE_STRING, MISPLACED_SECRET, MISPLACED_PARAMETER, SPACED)
