"""The template as every check sees it. `build_template` makes one, and it never changes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Final, NamedTuple

from cfngate.findings import Json, Path, Unchecked
from cfngate.template.conditions import Conditions
from cfngate.template.parameters import Parameter
from cfngate.template.resolver import Resolver
from cfngate.template.resources import Edge, Resource
from cfngate.template.scan import Scan
from cfngate.template.source_map import GENERATED, SourceMap
from cfngate.template.syntax import (
    LANGUAGE_EXTENSIONS,
    MACRO,
    SERVERLESS,
    LoopText,
    entries_of,
    transform_names,
)
from cfngate.template.values import Unknown, When

__all__ = ["ENTRY_SECTIONS", "LANGUAGE_EXTENSIONS", "SERVERLESS", "Resource", "Template"]

# Transforms whose effect is known, or that change nothing we check.
_KNOWN_TRANSFORMS = (
    SERVERLESS,
    LANGUAGE_EXTENSIONS,
    "AWS::CodeDeployBlueGreen",
    "AWS::SecretsManager-",
)
ENTRY_SECTIONS = ("Resources", "Parameters", "Outputs", "Conditions", "Mappings", "Rules")


class Loops:
    """What expanding Fn::ForEach found. The paths are those from before the expansion."""

    def __init__(
        self,
        collections: Sequence[tuple[Path, Json]] = (),
        clashes: Sequence[tuple[Path, str]] = (),
        unknown: Sequence[Path] = (),
    ) -> None:
        self.collections = collections
        self.clashes = clashes  # Keys that were generated twice.
        self.unknown = unknown  # Loops that ran once, for no item in particular.


class LoopsTooLarge(Exception):
    def __init__(self, limit: str, path: Path) -> None:
        super().__init__(f"loops expand to more than {limit}")
        self.path = path


class Expanded(NamedTuple):
    """A template's data with its includes and loops expanded, and the way back to its text."""

    data: dict[str, Json]
    source_map: SourceMap = SourceMap()
    loops: Loops = Loops()


class Template:
    """Paths are those of `data`, in which includes and loops are already expanded."""

    def __init__(
        self,
        expanded: Expanded,
        parameters: Mapping[str, Parameter],
        resolver: Resolver,
        resources: Mapping[str, Resource],
        generated: Mapping[str, Resource] | None = None,
        name_patterns: Sequence[re.Pattern[str]] = (),
    ) -> None:
        self.data: Final = expanded.data
        self.source_map: Final = expanded.source_map
        self.loops: Final = expanded.loops
        self.parameters: Final = parameters
        self.resolver: Final = resolver
        self.resolve: Final = resolver.resolve
        self.resources: Final = resources
        self.generated: Final = generated or {}
        # The resource that a reference to a name reaches once transforms have run.
        self.find_resource: Final = ({**resources, **generated} if generated else resources).get
        # Names that a transform or a module may generate, where they cannot be listed.
        self.name_patterns: Final = name_patterns
        self.transforms: Final = transform_names(self.data)
        self.macros: Final = [t for t in self.transforms if not t.startswith(_KNOWN_TRANSFORMS)]
        self.has_loops: Final = LANGUAGE_EXTENSIONS in self.transforms
        self._entries: dict[str, dict[str, Json]] = {}

    def section(self, name: str) -> dict[str, Json]:
        section = self.data.get(name)
        return section if type(section) is dict else {}

    def entries(self, section: str) -> dict[str, Json]:
        """A section's named entries, without includes and loops."""
        if section not in self._entries:
            self._entries[section] = entries_of(self.data, section)
        return self._entries[section]

    @cached_property
    def conditions(self) -> Conditions:
        return Conditions(self.data, self.parameters, self.resolve)

    @cached_property
    def scan(self) -> Scan:
        return Scan(self.data, self.resolver, self.loops.collections)

    @property
    def unchecked(self) -> list[Unchecked]:
        """What building the template had to leave unknown."""
        loop = (
            "the loop's collection is not known, so its body is checked for no item in particular"
        )
        macro = "the macro {} may add to or change any part of the template"
        found = [Unchecked(path, loop) for path in self.loops.unknown]
        found += [Unchecked(("Transform",), macro.format(name)) for name in self.macros]
        if self.resolver.mappings.is_exhausted:
            reason = "lookups with unknown keys have too many outcomes to try them all"
            found.append(Unchecked(("Mappings",), reason))
        return found

    @property
    def is_transformed(self) -> bool:
        """Whether a transform may rewrite functions before CloudFormation sees them."""
        return self.has_loops or bool(self.macros)

    @property
    def lacks_sam(self) -> bool:
        """Whether the Serverless transform surely does not run. A macro may do its work."""
        return SERVERLESS not in self.transforms and not self.macros

    def implied_edges(self) -> Iterator[Edge]:
        """The dependencies that a transform adds."""
        return iter(())

    def implied_conditions(self) -> list[str]:
        """The conditions that a transform may use, beyond Condition and Fn::If."""
        return []

    def always_holds(self, when: When) -> bool:
        decide = self.conditions.decide
        return all(decide(condition, frozenset()) == holds for condition, holds in when)

    def resource_names(self) -> list[str]:
        """The names that a reference can spell, which leaves out those that end in a hash."""
        generated = (name for name in self.generated if name.replace(".", "").isalnum())
        return [*self.resources, *generated]

    def may_have(self, section: str, name: str) -> bool:
        """Whether `name` is in a section, or a transform, module or loop may put it there."""
        entries = self.section(section)
        if name in entries or type(name) is LoopText or self.is_open(section):
            return True
        if section == "Resources" and name in self.generated:
            return True
        generates = section in ("Resources", "Conditions")
        if generates and any(pattern.fullmatch(name) for pattern in self.name_patterns):
            return True
        return bool(self.loops.unknown) and any(
            entry.may_become(name) for entry in entries if type(entry) is LoopText
        )

    def is_open(self, section: str) -> bool:
        """Whether anything at all may be added to a section."""
        return bool(self.macros) or MACRO in self.data or MACRO in self.section(section)

    def is_secret(self, value: Unknown) -> bool:
        """Whether `value` is made from a NoEcho parameter, so its options must not be shown."""
        parameters = (self.parameters.get(source.parameter or "") for source in value.sources())
        return any(parameter is not None and parameter.no_echo for parameter in parameters)

    def declared_at(self, path: Path) -> Resource | None:
        """The declared resource that holds `path`, or that generated what does."""
        if len(path) < 2 or not isinstance(name := path[1], str):
            return None
        if path[0] is GENERATED:
            return self.generated[name].generated_by
        return self.resources.get(name) if path[0] == "Resources" else None

    def owner(self, path: Path) -> tuple[str | None, str | None]:
        """The logical id and the resource type of the declared entry that holds `path`."""
        if resource := self.declared_at(path):
            return resource.name, resource.type or None
        return str(path[1]) if len(path) > 1 and path[0] in ENTRY_SECTIONS else None, None

    def written_at(self, path: Path) -> Json:
        """What was written at `path`, loops expanded; None if there is no such place."""
        node: Json = self.data
        if not node:  # A resolved resource has no template around it.
            bodies = {n: {"Properties": r.properties.value} for n, r in self.resources.items()}
            node = {"Resources": bodies}
        for step in self.source_map.in_data(path):
            try:
                node = None if isinstance(node, str) else node[step]
            except (LookupError, TypeError):
                return None
        return node

    def source_path(self, path: Path) -> Path:
        """Where the value at `path` was written. `source_map.place` also names the file."""
        return self.source_map.place(path).path
