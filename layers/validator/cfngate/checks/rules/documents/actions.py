"""IAM actions: their form, and whether the catalog lists them."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from cfngate.schema.catalog import Catalog
from cfngate.wording import closest, did_you_mean, show


class ActionFault(NamedTuple):
    is_malformed: bool  # Otherwise IAM takes it, and it matches nothing.
    message: str
    suggestion: str | None = None


@lru_cache(maxsize=4096)
def action_fault(action: str, catalog: Catalog) -> ActionFault | None:
    if action == "*":
        return None
    prefix, colon, name = action.lower().partition(":")
    if not colon or ":" in name or not re.fullmatch(r"[a-z0-9.-]+|\*", prefix):
        return ActionFault(True, f"the action {show(action)} is not of the form service:Action")
    if prefix == "*":
        return None
    listed = catalog.data(f"iam/{prefix}")
    if listed is None:
        hint = did_you_mean(prefix, catalog.data("iam") or ())
        return ActionFault(False, f"no service has the prefix of {show(action)}", hint)
    if _matches_any(name, listed):
        return None
    match = closest(name, listed)
    hint = match and f"did you mean '{prefix}:{match}'? Case does not matter"
    return ActionFault(False, f"{show(action)} matches no action of {prefix}", hint)


def _matches_any(name: str, listed: list[str]) -> bool:
    stem = name.rstrip("*")
    if "*" in stem or "?" in stem:
        from fnmatch import filter as matching

        return len(name) < 256 and bool(matching(listed, name))
    return name in listed if stem == name else any(known.startswith(stem) for known in listed)
