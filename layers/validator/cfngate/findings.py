"""What a validation answers: findings, what went unchecked, and the report that holds them.

These are named tuples because importing dataclasses would slow a cold start by a tenth.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

Json = Any
Path = tuple[str | int, ...]


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    INFO = "info"

    @property
    def rank(self) -> int:
        """0 for the most severe."""
        return _RANKS[self]


_RANKS = {severity: rank for rank, severity in enumerate(Severity)}


class Origin(NamedTuple):
    """Who stated the constraint behind a finding."""

    kind: str = "bundled"  # Or "extension", "overlay", "rule".
    name: str | None = None
    owner: str | None = None
    reason: str | None = None
    url: str | None = None

    @property
    def is_organisational(self) -> bool:
        """Whether the user's organisation stated it, so that a template cannot suppress it."""
        return self.kind in ("overlay", "rule")

    def to_dict(self) -> dict[str, Json]:
        return {key: value for key, value in self._asdict().items() if value is not None}

    @classmethod
    def from_dict(cls, data: Mapping[str, Json]) -> Origin:
        return cls(**{key: data[key] for key in cls._fields if key in data})


BUNDLED = Origin()
EXTENSION = Origin("extension")


class Finding(NamedTuple):
    """One fault. Lines and columns start at 1, and are None when there is no source text."""

    rule_id: str
    rule: str
    severity: Severity
    message: str
    path: Path = ()
    suggestion: str | None = None
    logical_id: str | None = None
    resource_type: str | None = None
    line: int | None = None
    column: int | None = None
    conditions: Mapping[str, bool] = {}
    origin: Origin = BUNDLED
    documentation_url: str | None = None

    def __hash__(self) -> int:
        return hash((self.rule_id, self.path, self.message))

    def to_dict(self) -> dict[str, Json]:
        return {
            "ruleId": self.rule_id,
            "rule": self.rule,
            "severity": self.severity.value,
            "message": self.message,
            "suggestion": self.suggestion,
            "logicalId": self.logical_id,
            "resourceType": self.resource_type,
            "path": list(self.path),
            "line": self.line,
            "column": self.column,
            "conditions": dict(self.conditions),
            "origin": self.origin.to_dict(),
            "documentationUrl": self.documentation_url,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Json]) -> Finding:
        return cls(
            rule_id=data["ruleId"],
            rule=data["rule"],
            severity=Severity(data["severity"]),
            message=data["message"],
            path=tuple(data["path"]),
            suggestion=data.get("suggestion"),
            logical_id=data.get("logicalId"),
            resource_type=data.get("resourceType"),
            line=data.get("line"),
            column=data.get("column"),
            conditions=data.get("conditions") or {},
            origin=Origin.from_dict(data.get("origin") or {}),
            documentation_url=data.get("documentationUrl"),
        )


class Unchecked(NamedTuple):
    """A part of the template about which nothing can be said, and why."""

    path: Path
    reason: str

    def to_dict(self) -> dict[str, Json]:
        return {"path": list(self.path), "reason": self.reason}


class Report(NamedTuple):
    """The verdict on one template. `waived` counts the findings that a waiver took out."""

    findings: tuple[Finding, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    complete: bool = True
    catalog_version: str = ""
    config_version: str = ""
    waived: int = 0

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(f for f in self.findings if f.severity is Severity.ERROR)

    @property
    def valid(self) -> bool:
        """No error was found. A gate must also ask for `complete`."""
        return not self.errors

    def to_dict(self) -> dict[str, Json]:
        return {
            "valid": self.valid,
            "complete": self.complete,
            "catalogVersion": self.catalog_version,
            "configVersion": self.config_version,
            "findings": [finding.to_dict() for finding in self.findings],
            "unchecked": [entry.to_dict() for entry in self.unchecked],
            "waived": self.waived,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Json]) -> Report:
        return cls(
            findings=tuple(map(Finding.from_dict, data["findings"])),
            unchecked=tuple(Unchecked(tuple(u["path"]), u["reason"]) for u in data["unchecked"]),
            complete=data["complete"],
            catalog_version=data["catalogVersion"],
            config_version=data["configVersion"],
            waived=data.get("waived", 0),
        )
