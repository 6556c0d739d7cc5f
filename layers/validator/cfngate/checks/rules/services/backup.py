"""AWS Backup plans."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, at, resource_rule
from cfngate.template.model import Resource

_LEAST_COLD_DAYS = 90


@resource_rule("E3504", "cold-storage-period", "AWS::Backup::BackupPlan")
def cold_storage_period(resource: Resource, context: Context) -> Iterator[Problem]:
    """A backup moved to cold storage must stay there for 90 days before it is deleted."""
    for entry in resource.properties.get("BackupPlan", "BackupPlanRule", "*"):
        for lifecycle in (*entry.get("Lifecycle"), *entry.get("CopyActions", "*", "Lifecycle")):
            for delete, move in lifecycle.cases("DeleteAfterDays", "MoveToColdStorageAfterDays"):
                deleted, moved = delete.number or 0, move.number or 0
                # -1 means never.
                if moved > 0 and 0 < deleted < (earliest := moved + _LEAST_COLD_DAYS):
                    message = f"DeleteAfterDays must be at least {earliest}"
                    yield at(
                        delete, f"{message}, {_LEAST_COLD_DAYS} days after the move to cold storage"
                    )


RULES = (cold_storage_period,)
