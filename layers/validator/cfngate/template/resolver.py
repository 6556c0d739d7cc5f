"""Written values to resolved ones. Malformed calls resolve to unknown; rules report them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cfngate.findings import Json
from cfngate.limits import MAX_RESOLVED_TOTAL, MIB, LimitExceeded
from cfngate.template import intrinsics
from cfngate.template.choices import blur, first_condition, settle
from cfngate.template.mappings import NO_DEFAULT, find_in_map
from cfngate.template.syntax import (
    LOOP,
    LOOP_ITEM,
    MACRO,
    attribute_arguments,
    split_sub,
    sub_arguments,
)
from cfngate.template.values import ABSENT, Choice, OpenObject, Target, Unknown, Value, text_of

if TYPE_CHECKING:
    from cfngate.template.model import Template

# The kind and the format of a type's Ref (attribute None) or attribute.
Describe = Callable[[str, str | None], tuple[str, str | None]]
_LIFTED_CONDITIONS = 3  # Each doubles the work, and few names depend on more.


class Resolver:
    def __init__(self, template: Template, inputs: dict[str, Value], describe: Describe) -> None:
        self._template = template
        self._inputs = inputs
        self._describe = describe
        self._targets: dict[tuple[str, str | None], Unknown] = {}
        self._calls: dict[int, tuple[Json, Value]] = {}
        self._characters = 0

    def resolve(self, node: Json) -> Value:
        kind = type(node)
        if kind is str:
            if "{{resolve:" in node:
                return intrinsics.dynamic(node)
            return Unknown("string", "Fn::ForEach", (node,)) if LOOP_ITEM in node else node
        plain = not self._template.stand_ins  # Then most text needs no call of its own.
        if kind is list:
            return [
                item if type(item) is str and "{" not in item and plain else self.resolve(item)
                for item in node
            ]
        if kind is not dict:
            return node
        resolved: dict[str, Value] = {}
        for key, member in node.items():
            if key == "Ref" or key[:4] == "Fn::" or (not plain and LOOP_ITEM in key):
                if len(node) == 1 and LOOP_ITEM not in key:
                    return self._call(node, key, member)
                if key == MACRO or key.startswith(LOOP) or LOOP_ITEM in key:
                    resolved = OpenObject(resolved)
                    continue
            if type(member) is str and "{" not in member and plain:
                resolved[key] = member
            elif (value := self.resolve(member)) is not ABSENT:
                resolved[key] = value
        return resolved

    def forget(self) -> None:
        """Drop what was worked out, after the template has gained resources."""
        self._targets.clear()
        self._calls.clear()

    def named(self, name: str) -> Value:
        """What Ref, or a Fn::Sub variable, gives for `name`."""
        if name in self._inputs:
            return self._inputs[name]
        if "." not in name or self._template.find_resource(name) is not None:
            return self._of_resource(name, None)
        resource, _, attribute = name.partition(".")
        return self._of_resource(*self._template.split_attribute(resource, attribute))

    def _of_resource(self, name: str, attribute: str | None) -> Unknown:
        value = self._targets.get((name, attribute))
        if value is None:
            function = "Fn::GetAtt" if attribute else "Ref"
            if resource := self._template.find_resource(name):
                kind, format = self._describe(resource.type, attribute)
                target = Target(name, resource.type, attribute)
                value = Unknown(kind, function, target=target, format=format)
            else:
                value = Unknown("any", function, (name, attribute))
            self._targets[name, attribute] = value
        return value

    def _call(self, node: Json, name: str, arguments: Json) -> Value:
        if name == "Ref" and type(arguments) is str:
            return self.named(arguments)
        if known := self._calls.get(id(node)):
            return known[1]
        function = _FUNCTIONS.get(name)
        value = function(self, arguments) if function else Unknown(function=name, optional=True)
        self._calls[id(node)] = node, value
        return value

    def _apply(
        self, compute: Callable[..., Value], arguments: list[Value], lifts: int = _LIFTED_CONDITIONS
    ) -> Value:
        """Call `compute`, lifting choices out of its arguments."""
        condition = first_condition(arguments)
        if condition is not None and lifts:
            if_true, if_false = (
                self._apply(compute, settle(arguments, frozenset({(condition, holds)})), lifts - 1)
                for holds in (True, False)
            )
            return Choice(condition, if_true, if_false, written=False)
        value = compute(*(arguments if condition is None else blur(arguments)))
        self._count(value)
        return value

    def _count(self, value: Value) -> None:
        if type(value) is str:
            self._characters += len(value)
        elif type(value) is list:
            self._characters += 16 * len(value)
        elif type(value) is Unknown:
            self._characters += value.min_length + 16 * len(value.inputs)
        if self._characters > MAX_RESOLVED_TOTAL:
            raise LimitExceeded(
                f"functions build more than {MAX_RESOLVED_TOTAL // MIB} MiB of text"
            )

    def _positional(
        self, arguments: Json, compute: Callable[..., Value], kind: str, counts: tuple[int, ...]
    ) -> Value:
        if type(arguments) is not list or len(arguments) not in counts:
            return Unknown(kind)
        return self._apply(compute, self.resolve(arguments))

    def _single(self, argument: Json, compute: Callable[[Value], Value]) -> Value:
        return self._apply(compute, [self.resolve(argument)])

    def _opaque(self, arguments: Json, name: str, kind: str) -> Value:
        return Unknown(kind, name, (self.resolve(arguments),))

    def _computed_ref(self, name: Value) -> Value:
        return self.named(name) if type(name) is str else Unknown("any", "Ref", (name,))

    def _get_att(self, arguments: Json) -> Value:
        parts = attribute_arguments(arguments)
        if parts is None:
            return Unknown(function="Fn::GetAtt")
        if type(parts[0]) is str and type(parts[1]) is str:
            return self._attribute(*parts)
        return self._apply(self._attribute, self.resolve(list(parts)))

    def _attribute(self, resource: Value, attribute: Value) -> Value:
        if type(resource) is str and type(attribute) is str:
            return self._of_resource(*self._template.split_attribute(resource, attribute))
        return Unknown("any", "Fn::GetAtt", (resource, attribute))

    def _sub(self, arguments: Json) -> Value:
        parts = sub_arguments(arguments)
        if parts is None:
            return Unknown("string", "Fn::Sub")
        text, variables = parts
        if LOOP_ITEM in text or MACRO in variables:
            return Unknown("string", "Fn::Sub")
        local = {name: self.resolve(value) for name, value in variables.items()}
        pieces: list[Value] = split_sub(text)
        for index in range(1, len(pieces), 2):
            name = pieces[index]
            pieces[index] = local[name] if name in local else self.named(name)
        if local:
            return self._apply(lambda *all: intrinsics.concatenate("Fn::Sub", all), pieces)
        value = intrinsics.concatenate("Fn::Sub", pieces)
        self._count(value)
        return value

    def _if(self, arguments: Json) -> Value:
        if type(arguments) is not list or len(arguments) != 3:
            return Unknown(function="Fn::If", optional=True)
        condition = text_of(arguments[0])
        if condition is None:
            return Unknown(function="Fn::If", optional=True)
        return Choice(condition, self.resolve(arguments[1]), self.resolve(arguments[2]))

    def _find_in_map(self, arguments: Json) -> Value:
        default = NO_DEFAULT
        match arguments:
            case [_, _, _]:
                pass
            case [_, _, _, {"DefaultValue": written}]:
                default = self.resolve(written)
            case _:
                return Unknown(function="Fn::FindInMap")
        compute = partial(find_in_map, self._template.section("Mappings"))
        return self._apply(compute, [*self.resolve(arguments[:3]), default])


def _positional(compute: Callable[..., Value], kind: str, *counts: int) -> Callable[..., Value]:
    return partial(Resolver._positional, compute=compute, kind=kind, counts=counts)


_FUNCTIONS: dict[str, Callable[[Resolver, Json], Value]] = {
    "Ref": lambda resolver, name: resolver._single(name, resolver._computed_ref),
    "Fn::Base64": partial(Resolver._single, compute=intrinsics.base64),
    "Fn::Cidr": _positional(intrinsics.cidr, "array", 2, 3),
    "Fn::FindInMap": Resolver._find_in_map,
    "Fn::GetAtt": Resolver._get_att,
    "Fn::GetAZs": partial(Resolver._opaque, name="Fn::GetAZs", kind="array"),
    "Fn::GetStackOutput": partial(Resolver._opaque, name="Fn::GetStackOutput", kind="string"),
    "Fn::If": Resolver._if,
    "Fn::ImportValue": partial(Resolver._opaque, name="Fn::ImportValue", kind="string"),
    "Fn::Join": _positional(intrinsics.join, "string", 2),
    "Fn::Length": partial(Resolver._single, compute=intrinsics.length),
    "Fn::Select": _positional(intrinsics.select, "any", 2),
    "Fn::Split": _positional(intrinsics.split, "array", 2),
    "Fn::Sub": Resolver._sub,
    "Fn::ToJsonString": partial(Resolver._single, compute=intrinsics.to_json_string),
}
VALUE_FUNCTIONS = frozenset({*_FUNCTIONS, MACRO})
