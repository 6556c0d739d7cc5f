"""Every bundled check and rule. A module lists its own in RULES, and is listed here."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from cfngate.checks import properties, reading, schema_rules
from cfngate.checks.constraints.check import constraints
from cfngate.checks.constraints.rows import declared_rules
from cfngate.checks.rule import Check, Rule, Topic
from cfngate.checks.rules import (
    dependencies,
    documents,
    files,
    functions,
    lookups,
    references,
    resource_types,
    services,
    structure,
)
from cfngate.checks.walk.string_formats import FORMATS
from cfngate.schema.catalog.reader import Catalog
from cfngate.template.resources import SERVERLESS_PREFIX

LISTED: tuple[Rule | Check | Topic, ...] = (
    *reading.RULES,
    *schema_rules.RULES,
    *(format.rule for format in FORMATS.values()),
    *properties.RULES,
    *references.RULES,
    *dependencies.RULES,
    *functions.RULES,
    *lookups.RULES,
    *resource_types.RULES,
    *structure.RULES,
    *documents.RULES,
    *services.RULES,
    *files.RULES,
    constraints,  # Late, so that a rule with an id of its own speaks first about a value.
    Topic("sam.transform", SERVERLESS_PREFIX, "Globals", "Transform"),
    Topic("sam.policies", SERVERLESS_PREFIX),
    Topic("sam.output", SERVERLESS_PREFIX),
)
TOPICS = frozenset(entry for entry in LISTED if isinstance(entry, Topic))


def expanded(
    listed: Iterable[Rule | Check | Topic], topics: Container[Topic] = TOPICS
) -> Iterator[Rule | Check]:
    """With the rules of each of `topics` in its place, and without those of the others."""
    for entry in listed:
        if not isinstance(entry, Topic):
            yield entry
        elif entry in topics:
            yield from entry.rules()


def all_rules(catalog: Catalog) -> list[Rule]:
    """The rules of the code and of the catalog, sorted by number."""
    rules = [entry if isinstance(entry, Rule) else entry.rule for entry in expanded(LISTED)]
    rules += map(properties.extension_rule, catalog.extension_rules())
    rules += declared_rules(catalog).values()
    by_id = {rule.id: rule for rule in reversed(rules)}
    return sorted(by_id.values(), key=lambda rule: (rule.id[1:], rule.id))
