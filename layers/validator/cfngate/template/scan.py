"""The one walk over a template as written: its calls, references, notable text and nulls."""

from collections.abc import Iterable

from cfngate.findings import Json, Path
from cfngate.template.parameters import PSEUDO_PARAMETERS
from cfngate.template.resolver import Resolver
from cfngate.template.syntax import (
    LOOP,
    MACRO,
    attribute_arguments,
    is_directive,
    is_plain_attribute,
    sub_arguments,
)
from cfngate.template.values import ALWAYS, When, text_of


class Call:
    """A function call. `path` is that of the object `node`, and `parent` the enclosing call."""

    __slots__ = ("arguments", "name", "node", "parent", "path", "when")

    def __init__(
        self, name: str, arguments: Json, node: Json, path: Path, when: When, parent: "Call | None"
    ) -> None:
        self.name, self.arguments, self.node = name, arguments, node
        self.path, self.when, self.parent = path, when, parent


# A name that Ref, Fn::GetAtt or Fn::Sub uses, its attribute ("" if that is computed), and the call.
Reference = tuple[str, str | None, Call]


class Text:
    """A string that holds `${` or `{{`, or is the name of a pseudo parameter."""

    def __init__(self, text: str, path: Path, when: When, parent: Call | None) -> None:
        self.text, self.path, self.when, self.parent = text, path, when, parent


class Scan:
    """A plain Ref or Fn::GetAtt is only listed as a reference, unless to a pseudo parameter."""

    def __init__(
        self, data: dict[str, Json], resolver: Resolver, loops: Iterable[tuple[Path, Json]]
    ) -> None:
        self._resolver = resolver
        self.calls: dict[str, list[Call]] = {}
        self.references: list[Reference] = []
        self.texts: list[Text] = []
        self.nulls: list[tuple[Path, Call | None]] = []
        self.macros: list[Path] = []
        for section, entries in data.items():
            self._in_conditions = section in ("Conditions", "Rules")
            if section not in ("Resources", "Outputs") or type(entries) is not dict:
                self._walk(entries, (section,), ALWAYS, None)
                continue
            for name, entry in entries.items():
                if "::" in name and is_directive(name):
                    self._walk({name: entry}, (section,), ALWAYS, None)
                else:
                    self._walk(entry, (section, name), resolver.guard(entry), None)
        for path, collection in loops:
            self._walk(collection, path, ALWAYS, Call(LOOP, None, None, path[:-2], ALWAYS, None))

    def _walk(self, node: Json, path: Path, when: When, parent: Call | None) -> None:
        if type(node) is dict:
            if len(node) == 1:
                ((name, arguments),) = node.items()
                if name == "Ref" and isinstance(arguments, str):
                    if arguments not in PSEUDO_PARAMETERS:
                        call = Call(name, arguments, node, path, when, parent)
                        self.references.append((arguments, None, call))
                    return
                is_condition = self._in_conditions and name == "Condition" and len(path) > 1
                if name.startswith("Fn::") or name == "Ref" or is_condition:
                    self._call(Call(name, arguments, node, path, when, parent))
                    return
            for key, member in node.items():
                if "::" in key and is_directive(key):
                    self._call(Call(key, member, node, path, when, parent))
                elif type(member) is not str or "{" in member or member in PSEUDO_PARAMETERS:
                    self._walk(member, (*path, key), when, parent)
        elif type(node) is list:
            for index, item in enumerate(node):
                if type(item) is not str or "{" in item or item in PSEUDO_PARAMETERS:
                    self._walk(item, (*path, index), when, parent)
        elif type(node) is str:
            if "${" in node or "{{" in node or node in PSEUDO_PARAMETERS:
                self.texts.append(Text(node, path, when, parent))
        elif node is None:
            self.nulls.append((path, parent))

    def _call(self, call: Call) -> None:
        name, arguments = call.name, call.arguments
        if name == "Fn::GetAtt" and is_plain_attribute(arguments):
            self._refer(arguments[0], arguments[1], call)
            return
        self.calls.setdefault(LOOP if name.startswith(LOOP) else name, []).append(call)
        if name == "Fn::Sub" and (sub := sub_arguments(arguments)):
            self._sub(*sub, call)
            return
        path, when = (*call.path, name), call.when
        if name == "Fn::If" and type(arguments) is list and len(arguments) == 3:
            if (condition := text_of(arguments[0])) is not None:
                self._walk(arguments[1], (*path, 1), when | {(condition, True)}, call)
                self._walk(arguments[2], (*path, 2), when | {(condition, False)}, call)
                return
        elif name == "Fn::GetAtt" and (parts := attribute_arguments(arguments)):
            resource, attribute = parts
            if not isinstance(resource, str):
                resource = self._resolver.resolve(resource)
            if not isinstance(attribute, str):
                attribute = self._resolver.resolve(attribute)
            if isinstance(resource, str):
                self._refer(resource, attribute if type(attribute) is str else "", call)
        elif name == "Ref" and type(computed := self._resolver.resolve(arguments)) is str:
            self._refer(computed, None, call)
        elif name in ("Fn::ValueOf", "Fn::RefAll") and type(arguments) is list and arguments:
            self._refer(str(arguments[0]), None, call)
        elif name == MACRO:
            self.macros.append(path)
        self._walk(arguments, path, when, call)

    def _sub(self, text: str, variables: dict[str, Json], call: Call) -> None:
        for name in self._resolver.split_sub(text)[1::2]:
            if name not in variables and name not in PSEUDO_PARAMETERS and MACRO not in variables:
                resource, dot, attribute = name.partition(".")
                self._refer(resource, attribute if dot else None, call)
        if "{{" in text:
            self.texts.append(Text(text, (*call.path, "Fn::Sub"), call.when, call))
        if variables:
            self._walk(variables, (*call.path, "Fn::Sub", 1), call.when, call)

    def _refer(self, name: str, attribute: str | None, call: Call) -> None:
        if attribute is None and name in PSEUDO_PARAMETERS:
            return
        if attribute:
            if "." in attribute:
                name, attribute = self._resolver.split_attribute(name, attribute)
            if call.name == "Fn::Sub" and f"{name}.{attribute}" in self._resolver.types:
                name, attribute = f"{name}.{attribute}", None
        self.references.append((name, attribute, call))
