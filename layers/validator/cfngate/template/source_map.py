"""From a place in the transformed template back to the file and the path where it was written."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Final, NamedTuple

from cfngate.findings import Path


class _Generated:
    def __repr__(self) -> str:
        return "generated"


class _InFile(NamedTuple):
    name: str


# The section in which a transform's resources stand: (GENERATED, "WorkerRole", "Properties").
# It equals no key and no index, so it cannot collide with anything that was written.
GENERATED: Final[Any] = _Generated()
_NOTHING: Mapping[Path, Any] = MappingProxyType({})


def into_file(path: Path, name: str) -> Path:
    """The path of the content of the file `name`, which the property at `path` names."""
    step: Any = _InFile(name)
    return (*path, step)


class Place(NamedTuple):
    """A path in a file. `file` is None for the template's own."""

    path: Path
    file: str | None = None


class SourceMap(NamedTuple):
    """Each table maps the start of a path to where it was before one transform.

    The transforms run in the order of the fields, so a path is traced from the last to the first.
    """

    files: Mapping[Path, Place] = _NOTHING
    loops: Mapping[Path, Path] = _NOTHING
    globals: Mapping[Path, Path] = _NOTHING
    generated: Mapping[Path, Path] = _NOTHING

    def in_data(self, path: Path) -> Path:
        """The path in the template's `data`, where includes and loops are already expanded."""
        return _traced(_traced(path, self.generated), self.globals)

    def place(self, path: Path) -> Place:
        """Where the value at `path` was written."""
        if (index := _file_step(path)) < len(path):
            step: Any = path[index]
            return Place(path[index + 1 :], step.name)
        path = _traced(self.in_data(path), self.loops)
        if start := _longest_start(path, self.files):
            source = self.files[start]
            return Place(source.path + path[len(start) :], source.file)
        return Place(path)

    def in_own_file(self, path: Path) -> Path:
        """Like `place`, but what is in another file is placed where the template brings it in."""
        return _traced(self.in_data(path[: _file_step(path)]), self.loops)


def _file_step(path: tuple[object, ...]) -> int:
    """The index of the step into another file, or the length of a path that has none."""
    return next((i for i, step in enumerate(path) if isinstance(step, _InFile)), len(path))


def _traced(path: Path, table: Mapping[Path, Path]) -> Path:
    start = _longest_start(path, table)
    return table[start] + path[len(start) :] if start else path


def _longest_start(path: Path, table: Mapping[Path, object]) -> Path:
    for length in range(len(path) if table else 0, 0, -1):
        if path[:length] in table:
            return path[:length]
    return ()
