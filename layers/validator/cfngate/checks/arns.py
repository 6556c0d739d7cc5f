"""What a reference gives, and reading ARNs and other text of which only parts are known."""

from __future__ import annotations

import re

from cfngate.checks.context import Context
from cfngate.schema.catalog.reader import Catalog
from cfngate.template.values import Target, Unknown, Value, text_of

# Stand-ins that keep an ARN's fields in place. Any other unknown may hold colons.
_SAMPLES = {"AWS::Partition": "aws", "AWS::Region": "us-east-1", "AWS::AccountId": "123456789012"}
HOLE = "\uf8f1"  # A character of private use, which stands for an unknown piece of text.
_OF_ANOTHER = r"(?i)role|key|secret|certificate|topic|bucket|log|\."


def arn_service(catalog: Catalog, type_name: str) -> str | None:
    """The third field of the ARNs of a type's resources."""
    services: dict[str, str] = catalog.data("arn-services") or {}
    return services.get(type_name) or services.get(type_name.rpartition("::")[0])


def is_own_arn(target: Target) -> bool:
    """Whether an attribute is the ARN of the resource or of a part of it, such as its stream."""
    name = target.attribute or ""
    return name.lower().endswith("arn") and (identifies(target) or not re.search(_OF_ANOTHER, name))


def identifies(target: Target) -> bool:
    """Whether a reference gives the resource's own id, name or ARN, and not some other fact."""
    if not target.type.startswith("AWS::") or target.type.startswith("AWS::CloudFormation::"):
        return False
    attribute = (target.attribute or "id").lower()
    return (
        attribute == "id"
        or attribute == "arn"
        or any(
            attribute.endswith(ending)
            and target.type.lower().endswith(attribute.removesuffix(ending))
            for ending in ("arn", "id", "name")
        )
    )


def spelling(value: Value) -> str:
    """A text with HOLE for each piece that is not known, and samples for pseudo parameters."""
    if type(value) is not Unknown:
        return text_of(value) or ""
    text = ""
    for piece in value.pieces:
        text += piece if isinstance(piece, str) else _SAMPLES.get(piece.parameter or "", HOLE)
    return text


def known_start(value: Value) -> tuple[str, bool]:
    """The start of a text, and whether that is all of it."""
    start, hole, _ = spelling(value).partition(HOLE)
    return start, not hole


def plain_reference(value: Value, context: Context) -> tuple[str, str | None] | None:
    """If `value` starts with a Ref that is certainly not an ARN: a message and a suggestion."""
    first = value.pieces[0] if type(value) is Unknown else None
    if not isinstance(first, Unknown) or not first.target or first.target.attribute:
        return None
    name, type_name, _ = first.target
    gives = (context.catalog.data("plain-references") or {}).get(type_name)
    if gives is None:
        return None
    schema = context.types.schema(type_name)
    hint = f"use the attribute {name}.Arn" if schema and "Arn" in schema.attributes else None
    return f"Ref {name} gives its {gives}, but an ARN is needed here", hint


def is_not_arn(start: str, is_whole: bool) -> bool:
    return not start.startswith("arn:") and (is_whole or not "arn:".startswith(start))
