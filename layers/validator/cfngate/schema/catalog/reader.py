"""A compiled catalog: a folder of archives, each opened when it is first needed."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cache, cached_property
from typing import Any

from cfngate.findings import Json
from cfngate.schema.catalog.archive import Archive
from cfngate.schema.catalog.archive import CatalogError as CatalogError
from cfngate.schema.keywords import Schema

BUNDLED_FOLDER = os.path.normpath(os.path.join(__file__, "..", "..", "..", "data"))
ARCHIVES = ("schemas", "extensions", "regional", "data", "docs")
# `cfngate catalog build` copies these unchanged, so newer bundled ones can stand in for them.
_COPIED_ARCHIVES = ("extensions", "regional", "data")
MANIFEST = "manifest"
ANY_REGION = "*"
ROWS_TABLE = "constraints/"  # With a type's name, its rows in `Catalog.data`.
INDEX_TABLE = "constraint-index/"  # Likewise, what each of them needs in order to be broken.
RULES_TABLE = "constraint-rules"


def archive_path(folder: str | os.PathLike[str], name: str) -> str:
    return os.path.join(folder, f"{name}.bin")


class Catalog:
    """Resource schemas and the facts around them. Thread-safe; treat what it returns as frozen."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = os.path.abspath(folder)
        manifest = Archive(archive_path(self.folder, MANIFEST))
        self.version: str = manifest.get("version")
        self.date: str = manifest.get("date")
        self.regions: tuple[str, ...] = tuple(manifest.get("regions"))
        # Per type, a hexadecimal mask over `regions`. A type without one is everywhere.
        self._masks: dict[str, str] = manifest.get("availability")
        self._bits = {region: 1 << index for index, region in enumerate(self.regions)}
        self._archives: dict[str, Archive] = {}
        self._entries: dict[tuple[str, str], Json] = {}

    @staticmethod
    @cache
    def bundled() -> Catalog:
        if not os.path.isdir(BUNDLED_FOLDER):
            raise CatalogError(
                "this copy of cfngate has no catalog; install it with pip, or run `make catalog`"
            )
        return Catalog(BUNDLED_FOLDER)

    @staticmethod
    def open(folder: str | os.PathLike[str]) -> Catalog:
        """Open a folder that `cfngate catalog build` wrote."""
        for name in (MANIFEST, *ARCHIVES):
            if not os.path.isfile(archive_path(folder, name)):
                lack = f"it has no {name}.bin" if os.path.isdir(folder) else "no such folder"
                raise CatalogError(
                    f"{os.fspath(folder)} is not a catalog ({lack}); "
                    "`cfngate catalog build` makes one"
                )
        catalog = Catalog(folder)
        for name in ARCHIVES:
            catalog.archive(name)  # Damage shows now, and not in the middle of a validation.
        return catalog

    def type_names(self) -> Collection[str]:
        return self.archive("schemas").keys()

    def has_type(self, type_name: str) -> bool:
        """Like `in type_names()`, without listing them."""
        return type_name in self.archive("schemas")

    def schema(self, type_name: str) -> Schema | None:
        """The compiled schema, read anew on each call."""
        schema: Schema | None = self.archive("schemas").get(type_name)
        return schema

    def is_available(self, type_name: str, region: str) -> bool:
        """False only if the catalog knows both the type and the region, and they do not meet."""
        mask, bit = self._masks.get(type_name), self._bits.get(region)
        return mask is None or bit is None or bool(int(mask, 16) & bit)

    def regions_of(self, type_name: str) -> tuple[str, ...]:
        return tuple(region for region in self.regions if self.is_available(type_name, region))

    def extensions(self, type_name: str) -> list[dict[str, Any]]:
        """The rules bound to a type, each with a `schema` or a `regional` key."""
        return self._entry("extensions", type_name) or []

    def extension_rules(self) -> list[dict[str, str]]:
        """The id, name and description of each rule that `extensions` can return."""
        return self._entry("extensions", "rules") or []

    def rows(self, type_name: str) -> list[dict[str, Any]]:
        """A type's constraint rows, as schemas/constraints/rows.py compiles them."""
        return self.data(ROWS_TABLE + type_name) or []

    def regional(self, key: str, region: str | None) -> Schema | None:
        """What `region` allows, or with None what any region does. None if there is no data."""
        schema: Schema | None = self._entry("regional", f"{key}/{region or ANY_REGION}")
        return schema

    def data(self, name: str) -> Json:
        """A small table, such as "runtimes" or "iam/sqs". None if there is no such table."""
        return self._entry("data", name)

    def docs(self, type_name: str) -> dict[str, Any] | None:
        """A type's description and URL, and under "properties" the same by dotted path."""
        from cfngate.schema.catalog.documentation import describe  # Validation never needs it.

        return describe(type_name, self.schema, self.archive("docs").get)

    def archive(self, name: str) -> Archive:
        if name not in self._archives:
            is_borrowed = name in _COPIED_ARCHIVES and self.is_outdated
            folder = BUNDLED_FOLDER if is_borrowed else self.folder
            self._archives.setdefault(name, Archive(archive_path(folder, name)))
        return self._archives[name]

    @cached_property
    def is_outdated(self) -> bool:
        """Whether it lacks tables that this release checks with, and so uses the bundled ones."""
        if self.folder == BUNDLED_FOLDER or not os.path.isdir(BUNDLED_FOLDER):
            return False
        own = Archive(archive_path(self.folder, "data"))
        return not Catalog.bundled().archive("data").keys() <= own.keys()

    def _entry(self, archive: str, key: str) -> Json:
        entry = self._entries.get((archive, key))
        if entry is None:
            # Keys can come from templates, so misses are not remembered.
            entry = self.archive(archive).get(key)
            if entry is not None:
                entry = self._entries.setdefault((archive, key), entry)
        return entry
