"""What a Ref to a parameter or a pseudo parameter gives."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from cfngate.deployment import Deployment
from cfngate.findings import Json
from cfngate.template.values import (
    ABSENT,
    NO_OPTIONS,
    Option,
    Options,
    Unknown,
    Value,
    number_of,
    text_of,
)

_STORED = "AWS::SSM::Parameter::Value<"
_FORMATS = {
    "AWS::EC2::Image::Id": "AWS::EC2::Image.Id",
    "AWS::EC2::SecurityGroup::Id": "AWS::EC2::SecurityGroup.Id",
    "AWS::EC2::Subnet::Id": "AWS::EC2::Subnet.Id",
    "AWS::EC2::VPC::Id": "AWS::EC2::VPC.Id",
    "List<AWS::EC2::SecurityGroup::Id>": "AWS::EC2::SecurityGroup.Ids",
    "List<AWS::EC2::Subnet::Id>": "AWS::EC2::Subnet.Ids",
}
# Region prefix, partition, URL suffix. The first row that fits applies.
_PARTITIONS = (
    ("cn-", "aws-cn", "amazonaws.com.cn"),
    ("us-gov-", "aws-us-gov", "amazonaws.com"),
    ("us-iso-", "aws-iso", "c2s.ic.gov"),
    ("us-isob-", "aws-iso-b", "sc2s.sgov.gov"),
    ("us-isof-", "aws-iso-f", "csp.hci.ic.gov"),
    ("eu-isoe-", "aws-iso-e", "cloud.adc-e.uk"),
    ("eusc-", "aws-eusc", "amazonaws.eu"),
    ("", "aws", "amazonaws.com"),
)
_SHORTEST = {
    "AWS::AccountId": 12,
    "AWS::Partition": 3,
    "AWS::Region": 9,
    "AWS::StackId": 60,
    "AWS::StackName": 1,
    "AWS::URLSuffix": 10,
}
PSEUDO_PARAMETERS = frozenset({*_SHORTEST, "AWS::NotificationARNs", "AWS::NoValue"})


def is_no_echo(body: Json) -> bool:
    """Whether a parameter is a secret. A misspelt or malformed NoEcho still means that it is."""
    for key, value in body.items() if isinstance(body, dict) else ():
        if key.lower() == "noecho" and str(value).lower() != "false":
            return True
    return False


class Parameter:
    """A declared parameter. `body` is {} if the declaration is not an object."""

    __slots__ = (
        "_stored_name",
        "allowed",
        "body",
        "default",
        "is_given",
        "is_list",
        "is_stored",
        "name",
        "no_echo",
        "supplied",
        "type",
    )

    def __init__(self, name: str, body: dict[str, Json], given: Mapping[str, Json]) -> None:
        self.name, self.body = name, body
        self.supplied = parameter_text(given[name]) if name in given else None
        self.is_given = name in given  # Perhaps with a value that is not known.
        self.type = text_of(body.get("Type")) or ""
        self.is_list = "List<" in self.type or "CommaDelimitedList" in self.type
        # Then what is supplied is the name of an SSM parameter, not the value.
        self.is_stored = self.type.startswith(_STORED)
        self._stored_name: Value = None
        self.no_echo = is_no_echo(body)
        self.default = text_of(body.get("Default"))
        self.allowed: list[str] = []
        if isinstance(values := body.get("AllowedValues"), list):
            texts = values if {str}.issuperset(map(type, values)) else map(text_of, values)
            self.allowed = [text for text in dict.fromkeys(texts) if text is not None]

    def read(self, text: str) -> Value:
        """The value that supplying `text` gives."""
        return [item.strip() for item in text.split(",")] if self.is_list else text

    def value(self, deployment: Deployment) -> Value:
        text = self.default if deployment.complete and not self.is_given else self.supplied
        options: Options | Callable[[], Options] = NO_OPTIONS
        if self.is_stored or "{{resolve:" in (text or ""):
            pass
        elif text is not None:
            if not self.no_echo:
                return self.read(text)
            # A secret stays an unknown with one option, so that no message can come to quote it.
            options = Options((Option(self.read(text)),), exhaustive=True)
        elif self.allowed and not self.is_list:
            options = partial(self._options, self.allowed, exhaustive=True)
        elif deployment.use_defaults and self.default is not None and not self.is_given:
            options = partial(self._options, [self.default], exhaustive=False)
        has_length = "MinLength" in self.body and not (self.is_list or self.is_stored)
        shortest = number_of(self.body["MinLength"]) if has_length else None
        return Unknown(
            "array" if self.is_list else "string" if self.type else "any",
            "Ref",
            options=options,
            parameter=self.name,
            format=_FORMATS.get(self.type[len(_STORED) : -1] if self.is_stored else self.type),
            min_length=int(shortest or 0),
        )

    def stored_name(self, deployment: Deployment) -> Value:
        """For a parameter whose value SSM holds: the name that it is held under."""
        if self._stored_name is None:  # Unknowns are told apart by identity, so one is kept.
            body = {**self.body, "Type": "String"}
            given: dict[str, Json] = {self.name: self.supplied} if self.is_given else {}
            self._stored_name = Parameter(self.name, body, given).value(deployment)
        return self._stored_name

    def _options(self, texts: list[str], exhaustive: bool) -> Options:
        if "{{resolve:" in "\n".join(texts):
            return NO_OPTIONS
        values = map(self.read, texts) if self.is_list else texts
        assumed = [frozenset({(self.name, text)}) for text in texts]
        return Options(tuple(map(Option, values, assumed)), exhaustive)


def parameter_text(value: Json) -> str | None:
    """A value as CloudFormation takes it for a parameter: text, with a list joined by commas."""
    items = [text_of(item) for item in (value if isinstance(value, list) else [value])]
    return None if None in items else ",".join(map(str, items))


def partition_of(region: str) -> tuple[str, str]:
    """The partition and the URL suffix."""
    return next(row[1:] for row in _PARTITIONS if region.startswith(row[0]))


@lru_cache(maxsize=64)
def pseudo_parameters(
    region: str | None, stack_name: str | None, account: str | None
) -> dict[str, Value]:
    values: dict[str, Value] = {
        name: Unknown("string", "Ref", parameter=name, min_length=shortest)
        for name, shortest in _SHORTEST.items()
    }
    values["AWS::NotificationARNs"] = Unknown("array", "Ref", parameter="AWS::NotificationARNs")
    values["AWS::NoValue"] = ABSENT
    if region:
        values["AWS::Region"] = region
        values["AWS::Partition"], values["AWS::URLSuffix"] = partition_of(region)
    if stack_name:
        values["AWS::StackName"] = stack_name
    if account:
        values["AWS::AccountId"] = account
    return values
