"""SchemaValidator: checks templates against the catalog and a config."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Self

from cfngate.analysis import Analysis, Rulebook, Surroundings
from cfngate.analyzing import analyze_resource, analyze_template
from cfngate.checks.types import Types
from cfngate.deployment import Deployment
from cfngate.document import Source
from cfngate.document.files import Files, MemoryFiles
from cfngate.findings import Json, Report, Severity
from cfngate.policy.config import SchemaValidatorConfig
from cfngate.reporting.selection import Selection
from cfngate.schema.catalog.reader import Catalog
from cfngate.schema.errors import SchemaOverlayError
from cfngate.schema.store import SchemaStore, located, log_notice

if TYPE_CHECKING:
    from cfngate.policy.house_rules import HouseRule
    from cfngate.schema.overlays.layering import Notify


class SchemaValidator:
    """Checks templates against the catalog and a config's overlays, rules and waivers.

    Raises SchemaOverlayError, WaiverError or RuleError for a config that cannot be enforced.
    `trusted` skips those checks, for a config already accepted against the same catalog.
    `notify` is told of each warning about an overlay; by default those are logged.
    One validator can serve many threads.
    """

    def __init__(
        self,
        config: SchemaValidatorConfig | None = None,
        *,
        catalog: Catalog | None = None,
        trusted: bool = False,
        notify: Notify = log_notice,
    ) -> None:
        self.config = config = config or SchemaValidatorConfig()
        catalog = catalog or Catalog.bundled()
        self.catalog_version = catalog.version
        self.config_version = config.version
        self.schemas = SchemaStore(
            catalog, config.additional_schemas, trusted=trusted, notify=notify
        )
        waivers = custom_rules = requirements = None
        groups: Mapping[str, frozenset[str]] = {}
        if config.accounts:
            from cfngate.policy.accounts import read_groups

            groups = read_groups(config.accounts)
        if config.waivers:
            from cfngate.policy.waivers import Waivers

            waivers = Waivers(config.waivers, groups)
        if config.additional_schemas:
            from cfngate.checks.requirements.check import OverlayRules

            requirements = OverlayRules(self.schemas)
        if config.rules:
            from cfngate.checks.engines import CustomRules

            custom_rules = CustomRules(config.rules, trusted=trusted)
        types = Types(self.schemas, config.lapsed)
        self.rulebook = Rulebook(types, custom_rules, waivers, config.version, groups, requirements)
        if config.sources and not trusted:
            self._check_consistency()

    def house_rules(self) -> list[HouseRule]:
        """The config's custom rules and `require` overlays."""
        return [*self._custom_house_rules, *(r.rules if (r := self.rulebook.requirements) else ())]

    @cached_property
    def _custom_house_rules(self) -> list[HouseRule]:
        if not self.config.rules:
            return []
        from cfngate.checks.engines import house_rules

        return [rule for source in self.config.rules for rule in house_rules(source)]

    def _check_consistency(self) -> None:
        from cfngate.policy.consistency import repeated_ids, unmatched_scopes

        try:
            rules, waivers = self.house_rules(), self.rulebook.waivers
            regions, entries = self.schemas.catalog.regions, waivers.entries if waivers else ()
            for fault in unmatched_scopes(rules, entries, self.rulebook.groups, regions):
                raise fault
            # Saved configs may hold custom rules that share an id; only new uploads are refused.
            for fault in (
                fault for rule, fault in repeated_ids(rules) if rule.origin.kind != "rule"
            ):
                raise fault
        except ValueError as error:
            self.close()
            if isinstance(error, SchemaOverlayError):
                located(error, self.config.additional_schemas)
            raise

    def close(self) -> None:
        """End the process that runs custom rules. The next validation would start another."""
        if self.rulebook.custom_rules is not None:
            self.rulebook.custom_rules.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def analyze(
        self,
        source: Source | bytes | str,
        deployment: Deployment | None = None,
        *,
        files: Files | Mapping[str, bytes | str] | None = None,
        deadline: float | None = None,
    ) -> Analysis:
        """Read a JSON or YAML template. Bad input gives problems, never an exception.

        `files` loads what the template refers to, by names that start where that of `source` does.
        Past `deadline`, a `time.monotonic()` reading, checks stop and reports are incomplete.
        """
        loader = files if isinstance(files, Files) else MemoryFiles(files) if files else Files()
        return analyze_template(
            self.rulebook, source, deployment or Deployment(), deadline, Surroundings(loader)
        )

    def analyze_resource(
        self,
        type_name: str,
        properties: Json,
        deployment: Deployment | None = None,
        *,
        logical_id: str = "Resource",
        deadline: float | None = None,
    ) -> Analysis:
        """Take one resource's resolved properties, as a hook gets them: data, not functions."""
        deployment = deployment or Deployment()
        return analyze_resource(
            self.rulebook, type_name, logical_id, properties, deployment, deadline
        )

    def validate(
        self,
        template: bytes | str,
        region: str | None = None,
        parameters: Mapping[str, Json] | None = None,
        *,
        level: Severity | str = Severity.WARNING,
        stack_name: str | None = None,
        account: str | None = None,
        stack_tags: Mapping[str, str] | None = None,
        today: date | None = None,
        use_defaults: bool = True,
        deadline: float | None = None,
    ) -> Report:
        """`analyze` and `report` in one call. `level` is the least severe finding wanted."""
        deployment = Deployment(
            region, parameters or {}, stack_name, account, stack_tags, use_defaults, today
        )
        return self.analyze(template, deployment, deadline=deadline).report(Selection(level))

    def validate_resource(
        self,
        type_name: str,
        properties: Json,
        *,
        logical_id: str = "Resource",
        region: str | None = None,
        level: Severity | str = Severity.WARNING,
        stack_name: str | None = None,
        account: str | None = None,
        stack_tags: Mapping[str, str] | None = None,
        today: date | None = None,
        deadline: float | None = None,
    ) -> Report:
        """`analyze_resource` and `report` in one call."""
        deployment = Deployment(region, {}, stack_name, account, stack_tags, today=today)
        analysis = self.analyze_resource(
            type_name, properties, deployment, logical_id=logical_id, deadline=deadline
        )
        return analysis.report(Selection(level))
