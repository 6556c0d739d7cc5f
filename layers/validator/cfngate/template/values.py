"""Resolved values: plain data, plus the three things that data cannot say.

A value may be `Unknown` until deployment, a `Choice` between two, or `ABSENT`.
"""

from collections.abc import Callable, Hashable, Iterator
from itertools import count
from typing import Any, Final, NamedTuple

from cfngate.document import WrittenFloat, WrittenInt
from cfngate.findings import Path

Value = Any
# What is assumed: (a condition, True or False), or (a parameter, the text that it equals).
When = frozenset[tuple[str, bool | str]]
ALWAYS: When = frozenset()


class _Absent:
    def __repr__(self) -> str:
        return "AWS::NoValue"


ABSENT: Final = _Absent()  # AWS::NoValue. Lists keep it, so that indexes still match the source.


class OpenObject(dict[str, Value]):
    """An object to which an include, a macro or a loop may add keys."""


class Choice(NamedTuple):
    """Fn::If. One lifted out of another function's arguments is not `written` at its path."""

    condition: str
    if_true: Value
    if_false: Value
    written: bool = True


class Option(NamedTuple):
    """A value that an unknown takes when its inputs are as `given`."""

    value: Value
    given: When = ALWAYS


class Options(NamedTuple):
    """When `exhaustive`, all the values there can be; otherwise what the defaults lead to."""

    values: tuple[Option, ...] = ()
    exhaustive: bool = False


class Target(NamedTuple):
    """The resource behind a Ref (no attribute) or a Fn::GetAtt."""

    name: str
    type: str
    attribute: str | None = None


NO_OPTIONS = Options()
_JOINING = ("Fn::Sub", "Fn::Join")
ITEM = "item"  # In place of a function: any one item of an unknown list.


class Unknown:
    """A value that only the deployment will know, with whatever can be said about it now."""

    __slots__ = (
        "_digest",
        "_options",
        "format",
        "function",
        "has_options",
        "inputs",
        "kind",
        "min_length",
        "optional",
        "parameter",
        "target",
    )

    def __init__(
        self,
        kind: str = "any",
        function: str = "",
        inputs: tuple[Value, ...] = (),
        *,
        options: Options | Callable[[], Options] = NO_OPTIONS,
        parameter: str | None = None,
        target: Target | None = None,
        format: str | None = None,
        min_length: int = 0,
        optional: bool = False,
    ) -> None:
        self.kind = kind  # A JSON Schema type name, or "any".
        self.function = function
        self.inputs = inputs  # The function's arguments; for joined text, its pieces.
        self.parameter = parameter  # Set for a direct Ref to a parameter or pseudo parameter.
        self.target = target
        self.format = format
        self.min_length = min_length
        self.optional = optional  # It may turn out to be no value at all, or several list items.
        self._options = options
        # Whether it may have any, without working them out.
        self.has_options = options is not NO_OPTIONS and (callable(options) or bool(options.values))
        self._digest = b""

    def __repr__(self) -> str:
        return f"Unknown({self.kind}, {self.describe()})"

    @property
    def options(self) -> Options:
        if not isinstance(self._options, Options):
            self._options = self._options()
            self.has_options = bool(self._options.values)
        return self._options

    @property
    def cost(self) -> int:
        """Roughly what working out and checking one of its options takes, in short values."""
        return 1 + len(self.inputs) // 4 + self.min_length // 256

    @property
    def digest(self) -> bytes:
        """A hash of its function and inputs, which spelt out could be exponentially long."""
        if not self._digest:
            from hashlib import blake2b

            spelt = ascii((self.function, *map(identity, self.inputs)))
            self._digest = blake2b(spelt.encode(), digest_size=16).digest()
        return self._digest

    @property
    def pieces(self) -> "tuple[str | Unknown, ...]":
        """Text as its known and unknown stretches, in order."""
        return self.inputs if self.function in _JOINING and self.inputs else (self,)

    @property
    def prefix(self) -> str:
        first = self.inputs[0] if self.function in _JOINING and self.inputs else None
        return first if isinstance(first, str) else ""

    @property
    def suffix(self) -> str:
        last = self.inputs[-1] if self.function in _JOINING and self.inputs else None
        return last if isinstance(last, str) else ""

    def sources(self) -> "Iterator[Unknown]":
        """The parameters, attributes and other unknowns that it is made from, each once."""
        if not self.inputs:
            yield self
            return
        seen: set[int] = set()
        pending: list[Value] = [self]
        while pending:
            value = pending.pop()
            if type(value) is str or id(value) in seen:
                continue
            seen.add(id(value))
            if isinstance(value, (list, Choice)):
                pending += value
            elif isinstance(value, Unknown):
                pending += value.inputs
                if value.parameter or value.target or not value.inputs:
                    yield value

    def first_resource(self) -> Target | None:
        """A resource that must exist before the value is known."""
        return next((source.target for source in self.sources() if source.target), None)

    def describe(self) -> str:
        """A name for it that never shows a value."""
        if self.parameter:
            pseudo = self.parameter.startswith("AWS::")
            return self.parameter if pseudo else f"parameter {self.parameter}"
        if self.target:
            name, _, attribute = self.target
            return f"{name}.{attribute}" if attribute else f"Ref {name}"
        if self.function == ITEM:
            return f"each item of {self.inputs[0].describe()}"
        return f"the result of {self.function}" if self.function else "a value not yet known"


# Something may be here: no value, one, or several list items. It stands for what an include,
# a macro or an unknown object hides, so two uses of it need not be the same value.
MAYBE: Final = Unknown(optional=True)
_serial_numbers = count()


def identity(value: Value) -> Hashable:
    """Equal for two values only if they are certain to be the same."""
    if value is MAYBE:
        return Unknown, next(_serial_numbers)
    kind = type(value)
    if kind is str:
        return value  # type: ignore[no-any-return]
    if isinstance(value, dict):
        return frozenset([(key, identity(member)) for key, member in value.items()])
    if kind is list or kind is tuple or kind is Choice:
        return (kind, *map(identity, value))
    if kind is Unknown:
        if value.parameter or value.target:
            return Unknown, value.parameter, value.target
        return (Unknown, value.digest) if value.inputs else (id(value),)
    return kind is bool, value


def branches(value: Value, path: Path, when: When) -> Iterator[tuple[Value, Path, When]]:
    """Each outcome of `value` that `when` does not plainly contradict."""
    if type(value) is not Choice:
        yield value, path, when
        return
    for index, holds in ((1, True), (2, False)):
        if (value.condition, not holds) not in when:
            place = (*path, "Fn::If", index) if value.written else path
            case = when | {(value.condition, holds)}
            if type(value[index]) is Choice:
                yield from branches(value[index], place, case)
            else:
                yield value[index], place, case


def consistent(when: When) -> bool:
    """No name is assumed to have two values. The solver knows the rest."""
    if len(when) < 2 or len(dict(when)) == len(when):
        return True
    # A condition and a parameter can share a name.
    return len({(name, type(value)) for name, value in when}) == len(when)


def both(first: When, second: When) -> When:
    """The union, without a copy where one side is empty."""
    return first | second if first and second else first or second


def common(cases: list[When]) -> When | None:
    """What all of `cases` assume; None if there are none."""
    return cases[0].intersection(*cases[1:]) if cases else None


def text_of(value: Value) -> str | None:
    """A scalar as CloudFormation passes it on; None for anything else."""
    if type(value) is str:
        return value
    kind = type(value)
    if kind is Unknown or value is None:
        return None
    if kind is bool:
        return "true" if value else "false"
    if kind is int or kind is float:
        return repr(value)
    if kind is WrittenInt or kind is WrittenFloat:
        return value.text  # type: ignore[no-any-return]
    return value if isinstance(value, str) else None


_IN_DECIMALS = frozenset("0123456789+-.eE")  # Python also reads nan, 1_0 and other scripts' digits.


def number_of(value: Value) -> int | float | None:
    """A number, or text for a finite decimal one, as a number."""
    if type(value) is int:
        return value
    if type(value) is not str:
        return value if isinstance(value, (int, float)) and type(value) is not bool else None
    if len(value) >= 300 or not _IN_DECIMALS.issuperset(text := value.strip()):
        return None
    try:
        number = int(text) if text.lstrip("+-").isdigit() else float(text)
    except ValueError:
        return None
    return number if number - number == 0 else None


_FLAGS = {
    form: flag
    for flag, words in ((True, "true yes on y 1"), (False, "false no off n 0"))
    for word in words.split()
    for form in (word, word.title(), word.upper())
}


def flag_of(value: Value) -> bool | None:
    """A boolean, or text for one, as a boolean."""
    if type(value) is bool:
        return value
    return _FLAGS.get(value) if type(value) is str else None


def kind_of(value: Value) -> str:
    """The JSON Schema type name of a value, or "any"."""
    if isinstance(value, Unknown):
        return value.kind
    if isinstance(value, Choice):
        kinds = {kind_of(arm) for arm in value[1:3] if arm is not ABSENT}
        return kinds.pop() if len(kinds) == 1 else "any"
    for kind, name in _KINDS:
        if isinstance(value, kind):
            return name
    return "any"


_KINDS: tuple[tuple[type, str], ...] = (
    (str, "string"),
    (dict, "object"),
    (list, "array"),
    (bool, "boolean"),
    (int, "integer"),
    (float, "number"),
    (type(None), "null"),
)
