"""Finds the documents in a resource and hands each to the module for its language.

The catalog's "documents" table says where they are: {type: {path: "language/dialect"}}.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from types import ModuleType

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, Rule, resource_rule
from cfngate.template.model import Resource

TRUST_POLICY = Rule(
    "E3530", "trust-policy", "A role's trust policy names principals and STS actions, no resources."
)
RESOURCE_POLICY = Rule(
    "E3512", "resource-policy", "A policy attached to a resource must follow IAM's grammar."
)
REPOSITORY_POLICY = Rule(
    "E3513", "repository-policy", "An ECR repository policy must follow IAM's grammar."
)
POLICY_RESOURCE = Rule(
    "E3514", "policy-resource", "The Resource of a resource policy's statement must be an ARN."
)
OLD_POLICY_VERSION = Rule(
    "W2511", "old-policy-version", "Policy variables work only under Version 2012-10-17."
)
UNKNOWN_ACTION = Rule(
    "W3037", "unknown-action", "An action that IAM does not list allows or denies nothing."
)
STATE_MACHINE = Rule(
    "E3601",
    "state-machine",
    "A state machine's states must be well formed, reachable, and lead to an end.",
)
SCHEDULE = Rule("E3027", "schedule", "A schedule expression must follow its service's grammar.")
EVENT_PATTERN = Rule(
    "E9300", "event-pattern", "An event pattern's fields hold objects, or lists of matchers."
)
SSM_DOCUMENT = Rule(
    "E3051", "ssm-document", "An SSM document needs the schemaVersion and steps of its type."
)

# Each language's module has `check(node, dialect, resource, context)`. Policies pick their rule.
_RULE_OF = {
    "states": STATE_MACHINE,
    "schedules": SCHEDULE,
    "event_patterns": EVENT_PATTERN,
    "ssm": SSM_DOCUMENT,
}


@cache
def _module(language: str) -> ModuleType:
    return import_module(f"{__package__}.{language}")


@resource_rule("E3510", "identity-policy", "*")
def documents(resource: Resource, context: Context) -> Iterator[Problem]:
    """A policy for a role, user or group must follow IAM's grammar, and name no principal."""
    places = (context.catalog.data("documents") or {}).get(resource.type)
    for path, kind in places.items() if places else ():
        for node in resource.properties.get(*path.split("/")):
            language, _, dialect = kind.partition("/")
            for problem in _module(language).check(node, dialect, resource, context):
                yield problem._replace(rule=problem.rule or _RULE_OF.get(language))


RULES = (
    documents,
    TRUST_POLICY,
    RESOURCE_POLICY,
    REPOSITORY_POLICY,
    POLICY_RESOURCE,
    OLD_POLICY_VERSION,
    UNKNOWN_ACTION,
    *_RULE_OF.values(),
)
