"""A file of JSON values that are read one at a time: an index, then one zlib blob per key."""

from __future__ import annotations

import json
import mmap
import os
import zlib
from collections.abc import KeysView, Mapping
from functools import cached_property, lru_cache, partial
from itertools import accumulate

from cfngate.findings import Json

_MAGIC = b"cfngate archive 1\n"
_SIZE_BYTES = 4


class CatalogError(Exception):
    """A catalog cannot be read or built. The message names the place."""


def _as_listed(key: str) -> bytes:
    """A key in the index, with the commas around it. It has none inside, so they count the keys."""
    return b",%b," % json.dumps(key).replace(",", r"\u002c").encode()


def _position(keys: bytes, key: str) -> int | None:
    found = keys.find(_as_listed(key))
    return None if found < 0 else keys.count(b",", 0, found)


def pack(entries: Mapping[str, bytes]) -> bytes:
    """The archive that holds `entries`, each a serialised JSON value."""
    blobs = [zlib.compress(entry) for entry in entries.values()]
    offsets = list(accumulate(map(len, blobs), initial=0))
    keys = b",".join(_as_listed(key)[1:-1] for key in entries)
    index = b"[[%b],%b]" % (keys, json.dumps(offsets, separators=(",", ":")).encode())
    return b"".join([_MAGIC, len(index).to_bytes(_SIZE_BYTES), index, *blobs])


class Archive:
    """An open archive. It is mapped, not read, so threads and forked processes can share it."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = os.fspath(path)
        try:
            with open(path, "rb") as file:
                if file.read(len(_MAGIC)) != _MAGIC:
                    raise self._damaged()
                size = int.from_bytes(file.read(_SIZE_BYTES))
                self._bytes = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        except OSError as error:
            raise CatalogError(f"cannot read {self._path}: {error.strerror}") from error
        self._start = len(_MAGIC) + _SIZE_BYTES + size
        keys, _, offsets = self._bytes[self._start - size : self._start].rpartition(b"],[")
        # Searching the keys' text for the few in use is quicker than parsing thousands of them.
        self._keys = b",%b," % keys.removeprefix(b"[[")
        self._position = lru_cache(maxsize=256)(partial(_position, self._keys))
        self._offsets: list[int] = self._parsed(b"[" + offsets.removesuffix(b"]"))
        has_each_offset = len(self._offsets) == self._keys.count(b'",') + 1
        if not has_each_offset or self._start + self._offsets[-1] != len(self._bytes):
            raise self._damaged()

    def __contains__(self, key: str) -> bool:
        return self._position(key) is not None

    def keys(self) -> KeysView[str]:
        return self._parsed_keys

    @cached_property
    def _parsed_keys(self) -> KeysView[str]:
        return dict.fromkeys(self._parsed(b"[%b]" % self._keys[1:-1])).keys()

    def get(self, key: str) -> Json:
        """A fresh copy of the value under `key`, or None."""
        if (position := self._position(key)) is None:
            return None
        begin, end = self._offsets[position : position + 2]
        try:
            return json.loads(zlib.decompress(self._bytes[self._start + begin : self._start + end]))
        except (zlib.error, ValueError) as error:
            raise self._damaged() from error

    def _parsed(self, text: bytes) -> Json:
        try:
            return json.loads(text)
        except ValueError as error:
            raise self._damaged() from error

    def _damaged(self) -> CatalogError:
        return CatalogError(
            f"{self._path} is damaged or was written by another version of cfngate; "
            "build the catalog again"
        )
