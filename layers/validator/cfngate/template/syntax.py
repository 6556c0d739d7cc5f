"""The written forms of functions: their names, Fn::Sub text and Fn::GetAtt arguments."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cfngate.findings import Json

LOOP = "Fn::ForEach::"
MACRO = "Fn::Transform"
INCLUDE = "AWS::Include"
NO_VALUE = {"Ref": "AWS::NoValue"}
SERVERLESS = "AWS::Serverless-2016-10-31"
LANGUAGE_EXTENSIONS = "AWS::LanguageExtensions"

_VARIABLE = re.compile(r"\$\{([^}]+)\}")
_UNUSUAL = re.compile(r"[!\s]")  # In a variable: an escape, or padding.


class LoopText(str):
    """A key or a string that holds the item of a loop whose collection is unknown.

    It reads as it was written, such as Topic${Name}. `literals` are its known parts.
    """

    literals: tuple[str, ...]

    @classmethod
    def around(cls, text: str, placeholders: Iterable[str]) -> str:
        """`text` as a LoopText if it holds any of `placeholders`, and unchanged otherwise."""
        literals = tuple(re.split("|".join(map(re.escape, placeholders)), text))
        if len(literals) == 1:
            return text
        made = cls(text)
        made.literals = literals
        return made

    def may_become(self, text: str) -> bool:
        return text.startswith(self.literals[0]) and text.endswith(self.literals[-1])


def function_name(node: Json) -> str | None:
    """The function that `node` calls, known to CloudFormation or not."""
    if type(node) is dict and len(node) == 1:
        (name,) = node
        if name == "Ref" or name.startswith("Fn::"):
            return name  # type: ignore[no-any-return]
    return None


def is_directive(key: str) -> bool:
    """Whether `key` is an include, a macro or a loop, which stand among an object's entries."""
    return "::" in key and (key == MACRO or key.startswith(LOOP))


def split_sub(text: str) -> list[str]:
    """Fn::Sub text as literal, variable, literal, ...: variables are at the odd indexes."""
    if type(text) is LoopText:  # Only the variables that are whole in one literal can be read.
        names = (name for literal in text.literals for name in split_sub(literal)[1::2])
        return ["", *(piece for name in names for piece in (name, ""))]
    end = text.rfind("}") + 1  # Nothing later can close, and searching there is quadratic.
    pieces = _VARIABLE.split(text[:end])
    pieces[-1] += text[end:]
    if _UNUSUAL.search("".join(pieces[1::2])) is None:
        return pieces
    result = [[pieces[0]]]
    for variable, literal in zip(pieces[1::2], pieces[2::2], strict=True):
        if variable.lstrip().startswith("!"):
            result[-1] += ("${", variable.replace("!", "", 1), "}", literal)
        else:
            result += ([variable.strip()], [literal])
    return list(map("".join, result))


def sub_arguments(arguments: Json) -> tuple[str, dict[str, Json]] | None:
    """The text and the local variables of a well-formed Fn::Sub."""
    if isinstance(arguments, str):
        return arguments, {}
    match arguments:
        case [str() as text, dict() as variables]:
            return text, variables
    return None


def is_plain_attribute(arguments: Json) -> bool:
    """Whether Fn::GetAtt has two names that are written out, as it nearly always has."""
    match arguments:
        case [resource, attribute] if type(resource) is type(attribute) is str:
            return resource.isalnum() and attribute.isalnum()
    return False


def attribute_arguments(arguments: Json) -> tuple[Json, Json] | None:
    """The resource and the attribute of a well-formed Fn::GetAtt. Either may be a function."""
    if type(arguments) is LoopText:
        return arguments, arguments
    if isinstance(arguments, str):
        arguments = arguments.split(".", 1)
    if not isinstance(arguments, list) or len(arguments) < 2:
        return None
    if len(arguments) == 2:
        return arguments[0], arguments[1]
    if all(isinstance(part, str) for part in arguments):
        return arguments[0], ".".join(arguments[1:])
    return None


def included_location(arguments: Json) -> str | None:
    """The Location, if the arguments of a Fn::Transform call for AWS::Include."""
    match arguments:
        case {"Name": name, "Parameters": {"Location": str() as location}} if name == INCLUDE:
            return location
    return None


def transform_names(data: dict[str, Json]) -> list[str]:
    if (written := data.get("Transform")) is None:
        return []
    entries = written if isinstance(written, list) else [written]
    names = (entry.get("Name") if isinstance(entry, dict) else entry for entry in entries)
    return [name for name in names if isinstance(name, str)]


def section_of(data: dict[str, Json], name: str) -> dict[str, Json]:
    section = data.get(name)
    return section if type(section) is dict else {}


def entries_of(data: dict[str, Json], section: str) -> dict[str, Json]:
    """A section's named entries, without includes and loops."""
    if type(written := data.get(section)) is not dict:
        return {}
    if "::" not in "".join(written):
        return written
    return {name: entry for name, entry in written.items() if not is_directive(name)}


def byte_size(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))
