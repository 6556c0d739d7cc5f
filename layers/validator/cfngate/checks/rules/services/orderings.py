"""Places where a service looks up another resource, and names and ARNs written there by hand.

The catalog lists the places, and schemas/relationships/orderings.yaml says why.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator

from cfngate.checks.arns import arn_service, spelling
from cfngate.checks.context import Context
from cfngate.checks.elements import one_or_many
from cfngate.checks.rule import Problem, at, rule
from cfngate.findings import Severity
from cfngate.template.model import Resource
from cfngate.template.nodes import Node
from cfngate.template.values import Unknown, Value, identity

_Pieces = tuple[Hashable, ...]
_Named = dict[_Pieces, list[Resource]]
_ENDS_WITH_A_NAME = ("arn:", "service/", "table/")  # ARNs, and the ids of scalable targets.
# These often name a resource of the same name in another account or region.
_REACHED_FROM_AFAR = ("AWS::IAM::", "AWS::RDS::", "AWS::SNS::")


@rule("E9205", "named-without-waiting")
def named_without_waiting(context: Context) -> Iterator[Problem]:
    """A resource that names another by hand must wait for it, if the service looks it up."""
    table = context.catalog.data("orderings") or {}
    for type_name in filter(context.by_type.__contains__, table):
        entry = table[type_name]
        named = _by_name(context, type_name, entry["name"])
        for resource, node in _uses(context, entry["places"]) if named else ():
            others = [other for name in _names_in(node.value) for other in named.get(name, ())]
            if (
                others
                and _may_be_of(type_name, spelling(node.value), context)
                and context.may_compare(len(context.template.resources), "resources")
            ):
                yield from _unordered(resource, node, others, entry.get("within"), context)


def _uses(context: Context, places: dict[str, list[list[str]]]) -> list[tuple[Resource, Node]]:
    """The values at `places` that are not plain references."""
    return [
        (resource, item)
        for type_name in filter(places.__contains__, context.by_type)
        for resource in context.by_type[type_name]
        for steps in places[type_name]
        if type(written := resource.properties.value) is not dict or steps[0] in written
        for node in resource.properties.get(*steps)
        for item in one_or_many(node)
        if not item.target
    ]


def _by_name(context: Context, type_name: str, name_key: str) -> _Named:
    named: _Named = {}
    for resource in context.by_type[type_name]:
        # A name that depends on a condition may stand for something else in the other case.
        written = resource.properties.value
        if isinstance(written, dict) and (name := _pieces(written.get(name_key))):
            named.setdefault(name, []).append(resource)
    return named


def _pieces(value: Value) -> _Pieces:
    if type(value) is Unknown:
        return () if value.optional else tuple(map(identity, value.pieces))
    return (value,) if type(value) is str else ()


def _names_in(value: Value) -> Iterator[_Pieces]:
    """The value as a name, and of an ARN or the like, each ending that could be a name."""
    pieces = _pieces(value)
    yield pieces
    if pieces and isinstance(pieces[0], str) and pieces[0].startswith(_ENDS_WITH_A_NAME):
        for index, piece in enumerate(pieces):
            text = piece if isinstance(piece, str) else ""
            for end in (n + 1 for n, character in enumerate(text) if character in ":/"):
                yield (text[end:],) * bool(text[end:]) + pieces[index + 1 :]


def _may_be_of(type_name: str, text: str, context: Context) -> bool:
    """False for the ARN or id of another kind of resource, such as a user named like a role."""
    noun = re.findall("[A-Z][a-z]*", type_name)[-1].lower()
    if text.startswith(("service/", "table/")):
        return text.startswith(noun + "/")
    if not (arn := re.match("arn:[^:]*:([a-z0-9-]+):", text)):
        return True
    if arn[1] == "iam":
        return f":{noun}/" in text
    return arn_service(context.catalog, type_name) in (None, arn[1])


def _unordered(
    resource: Resource, node: Node, others: list[Resource], within: str | None, context: Context
) -> Iterator[Problem]:
    """`within` is the property of `others` that refers to the resource that their name is in."""
    awaited = context.relations.awaited(resource.name)
    if resource.generated_by is not None or any(other.name in awaited for other in others):
        return
    for other in others:
        parent = other.properties.member(within).target if within else None
        is_in_reach = not within or (parent is not None and parent.name in awaited)
        # Naming what is only sometimes created is a way to use one that exists already.
        if is_in_reach and other.when <= node.when and ":aws:policy/" not in spelling(node.value):
            yield _problem(resource, node, other, context)
            return


def _problem(resource: Resource, node: Node, other: Resource, context: Context) -> Problem:
    if other is resource:
        message, hint = f"this names {other.name} itself, which does not exist yet", None
    else:
        message = f"this names {other.name}, but nothing makes {resource.name} wait for it"
        hint = f"refer to {other.name} with Ref or Fn::GetAtt, or add it to DependsOn"
    # Whatever else the resource waits for may give the other one the time that it needs.
    starts_first = context.relations.awaited(resource.name) <= context.relations.awaited(other.name)
    is_certain = starts_first and _is_in_this_account(node.value, other)
    return at(node, message, hint, severity=None if is_certain else Severity.WARNING)


def _is_in_this_account(value: Value, other: Resource) -> bool:
    """Whether an ARN is not plainly for an account or a region that the deployment chooses."""
    pieces = value.pieces if type(value) is Unknown else (value,)
    if not (isinstance(pieces[0], str) and pieces[0].startswith("arn:")):
        return True
    own = {"AWS::Partition": "aws", "AWS::Region": "here", "AWS::AccountId": "here"}
    text = "".join(p if isinstance(p, str) else own.get(p.parameter or "", "?") for p in pieces)
    region, account = [*text.split(":"), "", "", "", ""][3:5]
    # Written out in full, most ARNs are taken for this account's.
    is_written_out = "?" not in region + account and "here" not in (region, account)
    if is_written_out:
        return not other.type.startswith(_REACHED_FROM_AFAR)
    return region in ("", "here") and account in ("", "here")


RULES = (named_without_waiting,)
