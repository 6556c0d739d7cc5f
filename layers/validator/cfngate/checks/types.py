"""Which schema stands for a resource type, and the checkers that one validator has built."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache

from cfngate.checks.rule import Step
from cfngate.checks.walk.checker import Checker
from cfngate.checks.walk.vocabulary import checker_for
from cfngate.policy.config import LapsedOverlay
from cfngate.schema.keywords import Schema
from cfngate.schema.resource import ResourceSchema
from cfngate.schema.store import SchemaStore

CUSTOM_RESOURCE = "AWS::CloudFormation::CustomResource"
_UNDESCRIBED = ("any", None)


class Types:
    """Shared by threads: at worst two of them build the same checker."""

    def __init__(self, schemas: SchemaStore, lapsed: Sequence[LapsedOverlay] = ()) -> None:
        self.schemas = schemas
        self.lapsed = lapsed  # The overlays that have stopped applying.
        self._checkers: dict[Hashable, Checker] = {}
        self.selected_checks: dict[Hashable, Sequence[Step]] = {}  # Kept by checks/run.py.
        self.describe = lru_cache(maxsize=4096)(self._describe)

    def schema(self, type_name: str) -> ResourceSchema | None:
        found = self.schemas.get(type_name)
        if found is None and type_name.startswith("Custom::"):
            return self.schemas.get(CUSTOM_RESOURCE)
        return found

    def checker(self, schema: ResourceSchema) -> Checker:
        if schema not in self._checkers:
            self._checkers[schema] = checker_for(schema)
        return self._checkers[schema]

    def fragment(self, fragment: Schema) -> Checker:
        """The checker of a compiled schema that stands alone and lives as long as the catalog."""
        if id(fragment) not in self._checkers:
            self._checkers[id(fragment)] = checker_for(ResourceSchema("", fragment))
        return self._checkers[id(fragment)]

    def _describe(self, type_name: str, attribute: str | None) -> tuple[str, str | None]:
        """The kind and the format of what a Ref or a Fn::GetAtt gives."""
        schema = self.schema(type_name)
        if schema is None:
            return _UNDESCRIBED
        if attribute is None:
            return schema.ref_type or "any", schema.ref_format
        stated = schema.attribute(attribute)
        if stated is None:
            return _UNDESCRIBED
        if not stated and attribute.startswith("Outputs."):
            return "string", None
        kinds = [kind for kind in stated.get("type", ()) if kind != "null"]
        if not kinds or (len(kinds) > 1 and schema.is_bundled):
            return _UNDESCRIBED
        return kinds[0], stated.get("format")
