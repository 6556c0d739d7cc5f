"""The rules, by topic. Each module lists its own in RULES."""

from __future__ import annotations

from collections.abc import Mapping

from cfngate.checks.rules import documents, sam, services, structure

# A module, and the starts of the type names that make it worth importing; () for always.
TOPICS: Mapping[str, tuple[str, ...]] = {
    "references": (),
    "dependencies": (),
    "functions": (),
    "lookups": (),
    "resource_types": (),
    **{f"structure.{name}": types for name, types in structure.TOPICS.items()},
    **{f"documents.{name}": types for name, types in documents.TOPICS.items()},
    **{f"services.{name}": types for name, types in services.TOPICS.items()},
    **{f"sam.{name}": types for name, types in sam.TOPICS.items()},
}
