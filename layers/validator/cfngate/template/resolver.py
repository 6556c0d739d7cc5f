"""Written values to resolved ones. Malformed calls resolve to unknown; rules report them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import partial

from cfngate.findings import Json
from cfngate.limits import MAX_LIFTED_CONDITIONS, MAX_RESOLVED_TOTAL, MIB, LimitExceeded
from cfngate.template import intrinsics
from cfngate.template.choices import choose_arms, first_condition, without_choices
from cfngate.template.mappings import NO_DEFAULT, Mappings
from cfngate.template.syntax import (
    MACRO,
    LoopText,
    attribute_arguments,
    byte_size,
    is_directive,
    is_plain_attribute,
    split_sub,
    sub_arguments,
)
from cfngate.template.values import (
    ABSENT,
    ALWAYS,
    Choice,
    OpenObject,
    Target,
    Unknown,
    Value,
    When,
    text_of,
)

# The kind and the format of a type's Ref (attribute None) or attribute.
Describe = Callable[[str, str | None], tuple[str, str | None]]
_OWN_KEYS = frozenset({str, Unknown})


class Resolver:
    """Resolves against fixed inputs and resources. Identical calls give one shared value."""

    def __init__(
        self,
        inputs: Mapping[str, Value],
        mappings: Mappings,
        describe: Describe,
        has_extensions: bool,
        types: Mapping[str, str],
    ) -> None:
        self.mappings = mappings
        self.types = types  # Of the resources that a reference can reach, by name.
        self._inputs = inputs
        self._names = dict(inputs)  # With the resources that have been named so far.
        self._describe = describe
        self._has_extensions = has_extensions
        self._targets: dict[tuple[str, str | None], Unknown] = {}
        self._splits: dict[str, list[str]] = {}
        # Each entry keeps its node, so that the address is not used again.
        self._by_node: dict[int, tuple[Json, Value]] = {}
        self._by_arguments: dict[Hashable, Value] = {}
        self._bytes = 0

    def knowing(self, types: Mapping[str, str]) -> Resolver:
        """A resolver for the same inputs, in which references reach the resources of `types`."""
        return Resolver(self._inputs, self.mappings, self._describe, self._has_extensions, types)

    def resolve(self, node: Json) -> Value:
        kind = type(node)
        if kind is dict:
            if len(node) == 1:
                ((name, arguments),) = node.items()
                if name == "Ref" and isinstance(arguments, str):
                    return (
                        self._names[arguments]
                        if arguments in self._names
                        else self.named(arguments)
                    )
                if name == "Ref" or name.startswith("Fn::"):
                    return self._call(node, name, arguments)
            resolved: dict[str, Value] = {}
            has_loops = self._has_extensions
            for key, member in node.items():
                if ("::" in key and is_directive(key)) or (has_loops and type(key) is LoopText):
                    resolved = OpenObject(resolved)
                elif type(member) is str and "{" not in member:
                    resolved[key] = member
                elif (value := self.resolve(member)) is not ABSENT:
                    resolved[key] = value
            return resolved
        if kind is list:
            items = node.copy()
            for index, item in enumerate(node):
                if type(item) is not str or "{" in item:
                    items[index] = self.resolve(item)
            return items
        if kind is str:
            return intrinsics.dynamic(node) if "{{resolve:" in node else node
        return Unknown("string", "Fn::ForEach", (str(node),)) if kind is LoopText else node

    def properties(self, written: Json) -> Value:
        """A resource's Properties. Wherever there are none, they count as an empty object."""
        value = self.resolve(written)
        return value if type(value) is dict else _or_empty(value)

    def guard(self, entry: Json) -> When:
        """What holds wherever a resource or an output exists."""
        if type(entry) is not dict or (condition := entry.get("Condition")) is None:
            return ALWAYS
        if type(condition) is dict and self._has_extensions:
            condition = self.resolve(condition)
        name = text_of(condition)
        return frozenset({(name, True)}) if name else ALWAYS

    def split_sub(self, text: str) -> list[str]:
        """`syntax.split_sub`, worked out once for each text. Do not change the result."""
        if type(text) is not str:
            return split_sub(text)
        if text not in self._splits:
            self._splits[text] = split_sub(text)
        return self._splits[text]

    def split_attribute(self, name: str, attribute: str) -> tuple[str, str]:
        """SAM's names hold a dot, so Worker.Version.FunctionArn splits at the second one."""
        if "." in attribute:
            first, _, rest = attribute.partition(".")
            if f"{name}.{first}" in self.types:
                return f"{name}.{first}", rest
        return name, attribute

    def named(self, name: str) -> Value:
        """What Ref, or a Fn::Sub variable, gives for `name`."""
        if name not in self._names:
            resource, dot, attribute = name.partition(".")
            self._names[name] = (
                self._of_resource(*self.split_attribute(resource, attribute))
                if dot and name not in self.types
                else self._of_resource(name, None)
            )
        return self._names[name]

    def _of_resource(self, name: str, attribute: str | None) -> Unknown:
        value = self._targets.get((name, attribute))
        if value is None:
            function = "Fn::GetAtt" if attribute else "Ref"
            if name in self.types:
                kind, format = self._describe(self.types[name], attribute)
                target = Target(name, self.types[name], attribute)
                value = Unknown(kind, function, target=target, format=format)
            else:
                value = Unknown("any", function, (name, attribute))
            self._targets[name, attribute] = value
        return value

    def _call(self, node: Json, name: str, arguments: Json) -> Value:
        if name == "Fn::Sub" and type(arguments) is str:
            return self._plain_sub(arguments)
        if name == "Fn::GetAtt" and is_plain_attribute(arguments):
            return self._of_resource(arguments[0], arguments[1])
        if known := self._by_node.get(id(node)):
            return known[1]
        function = _FUNCTIONS.get(name)
        value = function(self, arguments) if function else Unknown(function=name, optional=True)
        self._by_node[id(node)] = node, value
        return value

    def _apply(
        self,
        compute: Callable[..., Value],
        arguments: list[Value],
        lifts: int = MAX_LIFTED_CONDITIONS,
    ) -> Value:
        """Call `compute`, lifting choices out of its arguments."""
        condition = first_condition(arguments)
        if condition is not None and lifts:
            if_true, if_false = (
                self._apply(
                    compute, choose_arms(arguments, frozenset({(condition, holds)})), lifts - 1
                )
                for holds in (True, False)
            )
            return Choice(condition, if_true, if_false, written=False)
        if condition is not None:
            arguments = without_choices(arguments)
        # A bound method in the key would tie the resolver into a reference cycle.
        key = compute.__qualname__, _key(arguments)
        if key not in self._by_arguments:
            self._by_arguments[key] = compute(*arguments)
        return self._counted(self._by_arguments[key])

    def _counted(self, value: Value) -> Value:
        """A shared result counts at each use, since each use is checked."""
        if type(value) is Unknown:
            self._bytes += value.min_length + 16 * len(value.inputs)
        elif type(value) is str:
            self._bytes += byte_size(value)
        elif type(value) is list:
            self._bytes += 16 * len(value)
        if self._bytes > MAX_RESOLVED_TOTAL:
            raise LimitExceeded(
                f"functions build more than {MAX_RESOLVED_TOTAL // MIB} MiB of text"
            )
        return value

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
            return self._of_resource(*self.split_attribute(*parts))
        return self._apply(self._attribute, self.resolve(list(parts)))

    def _attribute(self, resource: Value, attribute: Value) -> Value:
        if type(resource) is str and type(attribute) is str:
            return self._of_resource(*self.split_attribute(resource, attribute))
        return Unknown("any", "Fn::GetAtt", (resource, attribute))

    def _sub(self, arguments: Json) -> Value:
        parts = sub_arguments(arguments)
        if parts is None:
            return Unknown("string", "Fn::Sub")
        text, variables = parts
        if type(text) is LoopText or MACRO in variables:
            return Unknown("string", "Fn::Sub")
        local = {name: self.resolve(value) for name, value in variables.items()}
        return self._apply(intrinsics.sub, self._pieces(text, local))

    def _plain_sub(self, text: str) -> Value:
        """The commonest call of all, whose text alone says what it gives."""
        if text not in self._by_arguments:
            self._by_arguments[text] = intrinsics.concatenate("Fn::Sub", self._pieces(text, {}))
        return self._counted(self._by_arguments[text])

    def _pieces(self, text: str, local: dict[str, Value]) -> list[Value]:
        pieces: list[Value] = self.split_sub(text).copy()
        for index in range(1, len(pieces), 2):
            name = pieces[index]
            pieces[index] = local[name] if name in local else self.named(name)
        return pieces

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
        return self._apply(self.mappings.find, [*self.resolve(arguments[:3]), default])


def _key(value: Value) -> Hashable:
    """Equal for arguments that give the same result. An unknown is equal only to itself."""
    kind = type(value)
    if kind is list:
        if _OWN_KEYS.issuperset(map(type, value)):
            return None, *value
        return None, *[item if type(item) in _OWN_KEYS else _key(item) for item in value]
    if isinstance(value, dict):
        return kind.__name__, tuple(value), _key(list(value.values()))
    return kind.__name__, text_of(value) or value


def _or_empty(value: Value) -> Value:
    if type(value) is Choice:
        return value._replace(if_true=_or_empty(value.if_true), if_false=_or_empty(value.if_false))
    return {} if value is None or value is ABSENT else value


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
