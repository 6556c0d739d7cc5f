"""A statement's actions: their form, whether IAM lists them, and whether the service takes them."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from fnmatch import fnmatchcase
from functools import lru_cache

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, Typo
from cfngate.checks.rules.documents.rule_ids import UNKNOWN_ACTION
from cfngate.checks.rules.documents.site import DocumentSite
from cfngate.schema.catalog.reader import Catalog
from cfngate.template.values import Value, text_of
from cfngate.wording import is_typo, listing, show


@lru_cache(maxsize=4096)
def is_listed(action: str, catalog: Catalog) -> bool:
    """Whether it is a listed action, or the start of one followed by a wildcard."""
    prefix, _, name = action.lower().partition(":")
    listed = catalog.data(f"iam/{prefix}") if name else None
    if not listed:
        return action == "*"
    stem = name.rstrip("*")
    nearest: str = listed[min(bisect_left(listed, stem), len(listed) - 1)]
    return nearest == name or (stem != name and nearest.startswith(stem))


def covers(pattern: str, action: str) -> bool:
    """Whether an action as a policy writes it, with wildcards, includes `action`."""
    return len(pattern) > 256 or fnmatchcase(action.lower(), pattern.lower())


def check_action(value: Value, site: DocumentSite) -> Sequence[Problem]:
    action, dialect = value if type(value) is str else text_of(value), site.dialect
    if action is None or action == "*":
        return ()
    is_known = is_listed(action, site.context.catalog)
    if is_known and "service" not in dialect:  # Only a service's own policy refuses any.
        return ()
    prefix, _, name = action.partition(":")
    noun, service, taken = dialect["noun"], dialect.get("service"), dialect.get("actions")
    if not is_known and not re.fullmatch(r"[A-Za-z0-9.*-]+:[^:]*", action):
        return site.found("form", f"the action {show(action)} is not of the form service:Action")
    if "*" in prefix:
        message = f"the service of the action {show(action)} cannot have a wildcard"
        return site.found("wildcardService", message, "write '*' for every action")
    if service and prefix.lower() != service:
        message = f"{noun} takes only {service} actions, not {show(action)}"
        return site.found("foreignAction", message)
    if name == "*" and site.checks("allActions"):
        message = f"{noun} must name each action, and cannot have {show(action)}"
        return site.found("allActions", message)
    if taken and name not in taken and not any(covers(name, one) for one in taken):
        hint = Typo(name, taken, f"it takes {listing(taken)}", safe=False)
        return site.found("unlistedAction", f"{noun} cannot have {show(action)}", hint)
    return () if is_known or taken else _unknown(action, site)


def check_excluded_action(value: Value, site: DocumentSite) -> Sequence[Problem]:
    """A service's own policy may name another service's actions under NotAction."""
    action, service = text_of(value) or "", site.dialect.get("service")
    is_foreign = service and not action.lower().startswith(f"{service}:")
    if is_foreign and is_listed(action, site.context.catalog):
        return ()
    return check_action(value, site)


def _unknown(action: str, site: DocumentSite) -> Sequence[Problem]:
    """The list of actions may be behind AWS, so only a plain mistake can be an error."""
    fault = _why_unknown(action, site.context)
    if fault is None:
        return ()
    prefix, _, name = action.lower().partition(":")
    if site.checks("misspeltAction") and (
        name in map(str.lower, site.dialect["operations"])
        or any(is_typo(name, listed) for listed in site.context.catalog.data(f"iam/{prefix}"))
    ):
        return site.found("misspeltAction", *fault)
    return [Problem((), *fault, rule=UNKNOWN_ACTION)]


def _why_unknown(action: str, context: Context) -> tuple[str, Typo] | None:
    prefix, _, name = action.lower().partition(":")
    listed = context.catalog.data(f"iam/{prefix}")
    if listed is None:
        hint = Typo(action.partition(":")[0], context.catalog.data("iam") or (), safe=False)
        return f"no service has the prefix of {show(action)}", hint
    has_inner_wildcard = "*" in name.rstrip("*") or "?" in name
    if has_inner_wildcard and (
        not context.may_compare(len(listed), "actions with wildcards")
        or any(covers(name, one) for one in listed)
    ):
        return None
    # Correcting an action grants or denies something new, so a person must confirm it.
    hint = Typo(action.partition(":")[2], listed, safe=False, remark=" Case does not matter")
    return f"{show(action)} matches no action of {prefix}", hint
