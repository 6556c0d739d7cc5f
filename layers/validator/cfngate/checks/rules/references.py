"""Names used by Ref, Fn::GetAtt and Fn::Sub: that they exist, and exist when they are needed."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, Rule, Typo, rule
from cfngate.findings import Path, Severity
from cfngate.template.model import Resource, Template
from cfngate.template.scan import Call
from cfngate.template.syntax import LOOP, MACRO, LoopText
from cfngate.template.values import When
from cfngate.wording import listing, show

INVALID_GET_ATT = Rule(
    "E1010", "invalid-get-att", "Fn::GetAtt must name a resource and one of its attributes."
)
INVALID_SUB = Rule(
    "E1019",
    "invalid-sub",
    "Fn::Sub takes text, and each of its variables must name something that gives text.",
)
WRITE_ONLY = Rule("W9054", "write-only-output", "An output reads a property that is write-only.")
_RULE_OF = {"Fn::GetAtt": INVALID_GET_ATT, "Fn::Sub": INVALID_SUB}
# The top-level Metadata is never evaluated.
EVALUATED = frozenset({"Resources", "Outputs", "Conditions", "Rules", "Globals"})
# A SAM type, and the key in its events that names a resource for SAM to edit.
_EVENT_TARGETS = (
    ("AWS::Serverless::Function", "Bucket"),
    ("AWS::Serverless::StateMachine", "RestApiId"),
)


def is_evaluated(call: Call) -> bool:
    """Whether CloudFormation gets to see the call, rather than a macro or an unexpanded loop."""
    parent = call.parent
    while parent is not None:
        if parent.name.startswith(LOOP) and parent.node is not None:
            return False
        parent = parent.parent
    return call.path[0] in EVALUATED if call.path else False


def evaluated_calls(name: str, template: Template) -> list[Call]:
    calls = template.scan.calls
    if name not in calls:
        return []
    if LOOP in calls:
        return list(filter(is_evaluated, calls[name]))
    return [call for call in calls[name] if call.path and call.path[0] in EVALUATED]


@rule("E1020", "invalid-ref")
def unknown_name(context: Context) -> Iterator[Problem]:
    """Ref must name a parameter, a pseudo parameter or a resource."""
    template = context.template
    parameters, find_resource = template.parameters, template.find_resource
    for name, attribute, call in template.scan.references:
        if attribute is None and name in parameters:
            continue
        resource = find_resource(name)
        problem = None
        if resource is None:
            problem = _missing(name, attribute, call, context)
        elif call.path and call.path[0] in ("Conditions", "Rules"):
            message = f"{call.path[0]} cannot refer to the resource {show(name)}"
            problem = Problem(call.path, f"{message}: they are evaluated before it exists")
        elif attribute and call.path:
            problem = _attribute(resource, attribute, call, context)
        if problem is not None and is_evaluated(call):
            yield problem._replace(rule=problem.rule or _RULE_OF.get(call.name))


def _missing(name: str, attribute: str | None, call: Call, context: Context) -> Problem | None:
    template = context.template
    if template.may_have("Resources", name):
        return None
    if attribute is None and template.may_have("Parameters", name):
        return None
    if call.parent is not None and call.parent.name == MACRO and call.name == "Fn::Sub":
        return None
    written = f"{name}.{attribute}" if call.name == "Fn::Sub" and attribute else name
    names = context.ref_names if attribute is None else context.resource_names
    if attribute is None:
        message = f"{show(name)} is not a parameter or a resource"
    else:
        kind = "a parameter, which has no attributes" if name in template.parameters else None
        message = f"{show(name)} is {kind or 'not a resource'}"
    owner = template.declared_at(call.path)
    typo = Typo(name, names, unless=owner.name if owner and "Properties" in call.path else None)
    if call.name == "Fn::Sub":
        typo = typo._replace(otherwise=f"to keep it as text, write {show('${!' + written + '}')}")
    elif "." in name and template.find_resource(name.partition(".")[0]):
        return Problem(call.path, message, "use Fn::GetAtt for an attribute")
    return Problem(call.path, message, typo, about=name)


def _attribute(resource: Resource, attribute: str, call: Call, context: Context) -> Problem | None:
    schema = context.types.schema(resource.type)
    if schema is None:
        return None
    if schema.has_attribute(attribute):
        write_only = schema.root.get("writeOnlyProperties") if call.path[0] == "Outputs" else None
        if write_only and "/properties/" + attribute.replace(".", "/") in write_only:
            message = f"{resource.name}.{attribute} is write-only, so it cannot be read back"
            return Problem(call.path, message, when=call.when, rule=WRITE_ONLY)
        return None
    dotted = f"{resource.name}.{attribute}"
    if not schema.attributes or any(p.fullmatch(dotted) for p in context.template.name_patterns):
        return None
    hint = Typo(attribute, schema.attributes, f"it has {listing(schema.attributes)}")
    return Problem(
        call.path, f"{resource.type} has no attribute {show(attribute)}", hint, about=dotted
    )


@rule("W1001", "conditional-reference", Severity.ERROR, sections=("Conditions",))
def conditional_reference(context: Context) -> Iterator[Problem]:
    """A resource that is referred to must exist whenever the referrer does."""
    template = context.template
    for name, _, call, target in context.relations.references:
        if target.when <= call.when or name in template.parameters:
            continue
        if call.path[:1] in (("Resources",), ("Outputs",)) and is_evaluated(call):
            if template.generated and _is_dropped_by_sam(call.path, template):
                continue
            for problem in when_missing(target, call.when, template):
                yield problem._replace(path=call.path)


def _is_dropped_by_sam(path: Path, template: Template) -> bool:
    """Whether SAM only edits the resource that an event names, and writes no reference to it."""
    holder = template.declared_at(path)
    return (
        holder is not None
        and path[3:4] == ("Events",)
        and (holder.type, path[-1]) in _EVENT_TARGETS
    )


def when_missing(target: Resource, when: When, template: Template) -> Iterator[Problem]:
    """A problem, yet without a path, for each condition that can leave `target` out."""
    for condition, holds in target.when - when:
        # An undefined condition is reported where it is used.
        if condition in template.section("Conditions") and type(condition) is not LoopText:
            state = "false" if holds else "true"
            yield Problem(
                (),
                f"{show(target.name)} does not exist when {condition} is {state}",
                f"guard the reference with {condition}",
                when | {(condition, not holds)},
            )


RULES = (unknown_name, INVALID_GET_ATT, INVALID_SUB, WRITE_ONLY, conditional_reference)
