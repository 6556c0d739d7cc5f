"""A parsed file: its data, and the way back from a path to a place in its text."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Self

from cfngate.findings import Json, Path
from cfngate.limits import MAX_NESTING

Position = tuple[int, int]
TOO_DEEP = f"nested more than {MAX_NESTING} levels deep"


class DocumentError(ValueError):
    """The file is not readable JSON or YAML."""

    def __init__(self, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message, line, column)
        self.message, self.line, self.column = message, line, column

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


class WrittenInt(int):
    """An integer that was not written in plain decimal. `text` is what a string property gets."""

    written: str
    text: str

    @classmethod
    def of(cls, value: int, written: str, text: str) -> Self:
        number = cls(value)
        number.written, number.text = written, text
        return number


class WrittenFloat(float):
    """A number such as 1.10, whose spelling may or may not survive CloudFormation."""

    written: str
    text: str

    @classmethod
    def read(cls, written: str) -> float | str:
        value = float(written)
        if value - value != 0:  # Too large to be a number.
            return written
        if repr(value) == written:
            return value
        number = cls(value)
        number.written = number.text = written
        return number


class Document(ABC):
    is_json: bool

    def __init__(self, text: str) -> None:
        self.text = text
        self.data: Json = None
        self.duplicates: list[Path] = []
        self.aliases: list[Path] = []
        self.merges: list[Path] = []
        # Why text that opens like JSON had to be read as YAML.
        self.json_error: DocumentError | None = None

    @abstractmethod
    def locate(self, path: Path, key: bool = False) -> Position:
        """Line and column of the deepest part of `path` that exists.

        That is where a scalar starts, and the key of a list or object, or with `key` of anything.
        """

    def bare_text(self, path: Path) -> str | None:
        """How the scalar at `path` was written, if YAML read it as something else."""
        return None


def position_at(text: str, offset: int) -> Position:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def check_nesting(data: Json) -> None:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(MAX_NESTING):
        if not level:
            return
        level = [
            child
            for node in level
            for child in (node.values() if type(node) is dict else node)
            if type(child) is dict or type(child) is list
        ]
    if level:
        raise DocumentError(TOO_DEEP)
