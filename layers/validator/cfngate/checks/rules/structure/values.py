"""Written values that cannot be what was meant: nulls, and variables that nothing replaces."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, rule
from cfngate.findings import Fix, FixKind, Path, Severity
from cfngate.template.model import Template
from cfngate.template.parameters import PSEUDO_PARAMETERS
from cfngate.template.scan import Call, Text
from cfngate.template.syntax import LOOP, MACRO

_VARIABLE = r"\$\{([\w:]+)(\.[\w.]+)?\}"
# Properties whose service replaces ${...} itself.
_SELF_SUBSTITUTING = frozenset({"Body", "DefinitionBody", "Definition", "DefinitionString"})
# What a shell, a template engine or a service expands later, with variables of its own.
_EXPANDED_LATER = frozenset(
    {"BuildSpec", "Command", "EntryPoint", "commands", "Content", "DashboardBody", "TableInput"}
    | {"RequestTemplates", "ResponseTemplates", "TopicRulePayload", "Fn::Base64"}
)
_FREE_TEXT = (
    *("Comment", "Condition", "Description", "Environment", "Variables", "Value", "Values"),
    *("Arguments", "Input", "Parameters", "SecretString"),
)


def _inside(parent: Call | None, *names: str) -> bool:
    while parent is not None and not parent.name.startswith(names):
        parent = parent.parent
    return parent is not None


@rule("E9010", "null-value")
def null_value(context: Context) -> Iterator[Problem]:
    """CloudFormation refuses null in resources and outputs, even inside a JSON property."""
    template = context.template
    for path, parent in template.scan.nulls:
        if path[0] not in ("Resources", "Outputs") or len(path) < 3:
            continue
        resource = template.declared_at(path)
        # SAM drops some nulls and turns others into text; its own rules know which.
        if resource and resource.is_transformed:
            continue
        if _inside(parent, "Fn::ToJsonString", MACRO, LOOP):
            continue
        hint = "remove it, or use !Ref AWS::NoValue"
        # An empty Properties key is common, and known to deploy after packaging.
        unsure = template.macros or path[2:] == ("Properties",)
        severity = Severity.WARNING if unsure else None
        yield Problem(path, "a template cannot hold null here", hint, severity=severity)


@rule("E1029", "missing-sub")
def missing_sub(context: Context) -> Iterator[Problem]:
    """${Name} is only replaced inside Fn::Sub."""
    template = context.template
    for text in template.scan.texts:
        if "${" not in text.text or not _is_literal(text):
            continue
        for match in re.finditer(_VARIABLE, text.text):
            name = match[1]
            if (
                name in PSEUDO_PARAMETERS
                or name in template.parameters
                or name in template.resources
            ):
                # Scripts and messages have variables of their own; names and ARNs do not.
                is_one_word = len(text.text.split()) == 1
                certain = (
                    is_one_word
                    and not _is_free_text(text.path, template)
                    and not _may_be_expanded(text, template)
                )
                severity = None if certain else Severity.WARNING
                message = f"{match[0]} stays as it is written, because this text is not in Fn::Sub"
                hint, fix = "wrap it in Fn::Sub", Fix(FixKind.WRAP, new="Fn::Sub")
                yield Problem(
                    text.path, message, hint, text.when, severity=severity, about=name, fix=fix
                )
                break


def _is_free_text(path: Path, template: Template) -> bool:
    """Where any text is valid, so that the mistake deploys."""
    if path[0] in ("Outputs", "Conditions"):
        return "Export" not in path[2:3]
    resource = template.declared_at(path)
    if resource and resource.type == "AWS::EC2::SecurityGroup" and path[3:4] == ("GroupName",):
        return True
    names = [step for step in path[2:] if isinstance(step, str)]
    return "Tags" not in names and any(name.endswith(_FREE_TEXT) for name in names)


def _may_be_expanded(text: Text, template: Template) -> bool:
    resource = template.declared_at(text.path)
    if template.macros or (resource and resource.is_custom):
        return True
    return not _EXPANDED_LATER.isdisjoint(text.path[3:])


def _is_literal(text: Text) -> bool:
    path: Path = text.path
    if path[0] not in ("Resources", "Outputs", "Globals", "Conditions") or path[-1] == "Fn::Sub":
        return False
    if _inside(text.parent, LOOP, MACRO) or not _SELF_SUBSTITUTING.isdisjoint(path[3:6]):
        return False
    if _inside(text.parent, "Fn::Split"):  # The usual way to substitute into a mapping's value.
        return False
    if "TemplateBody" in path[3:]:  # Another template, with its own Fn::Sub.
        return False
    return path[2:3] not in (("Metadata",), ("Description",))


@rule("W1054", "bare-pseudo-parameter")
def bare_pseudo_parameter(context: Context) -> Iterator[Problem]:
    """The name of a pseudo parameter is only text unless it is given to Ref."""
    for found in context.template.scan.texts:
        text, path, when = found.text, found.path, found.when
        if text in PSEUDO_PARAMETERS and path[0] in ("Resources", "Outputs", "Conditions"):
            fix = Fix(FixKind.WRAP, new="Ref")
            yield Problem(path, f"{text} is plain text here", f"write !Ref {text}", when, fix=fix)


RULES = (null_value, missing_sub, bare_pseudo_parameter)
