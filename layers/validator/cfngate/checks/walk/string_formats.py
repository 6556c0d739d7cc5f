"""The `format` values that are checked. General ones, such as date-time and uri, are not."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from cfngate.checks.networks import read_network
from cfngate.checks.rule import Rule


class Format:
    def __init__(self, rule: Rule, noun: str, accepts: Callable[[str], bool]) -> None:
        self.rule, self.noun, self.accepts = rule, noun, accepts


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII | re.DOTALL)


def _format(id: str, name: str, noun: str, shape: str | Callable[[str], bool]) -> Format:
    rule = Rule(id, name, f"A value that has to be {noun} must look like one.")
    if callable(shape):
        return Format(rule, noun, shape)
    return Format(rule, noun, lambda text: _compiled(shape).fullmatch(text) is not None)


def _id(prefix: str) -> str:
    return prefix + "-[0-9a-fA-F]{8}([0-9a-fA-F]{9})?"


def _arn(service: str, resource: str, region: str = "[a-z0-9-]+") -> str:
    return rf"arn:aws[a-z-]*:{service}:{region}:\d{{12}}:{resource}"


def _network(*versions: int) -> Callable[[str], bool]:
    return lambda text: (network := read_network(text)) is not None and network.version in versions


_KEY_ID = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|mrk-[0-9a-f]{32}"
_ALIAS = r"alias/[\w:/-]+"
_IPV4 = _format("E1103", "invalid-network", "an IPv4 CIDR block", _network(4))
_IPV6 = Format(_IPV4.rule, "an IPv6 CIDR block", _network(6))

FORMATS: Mapping[str, Format] = {
    "AWS::EC2::SecurityGroup.Id": _format(
        "E1150", "invalid-security-group-id", "a security group id", _id("sg")
    ),
    "AWS::EC2::VPC.Id": _format("E1151", "invalid-vpc-id", "a VPC id", _id("vpc")),
    # EC2 looks up resolve:ssm: values itself.
    "AWS::EC2::Image.Id": _format(
        "E1152", "invalid-image-id", "an AMI id", "ami-[0-9a-z]{8}([0-9a-z]{9})?|resolve:ssm:.+"
    ),
    "AWS::EC2::SecurityGroup.Name": _format(
        "E1153",
        "invalid-security-group-name",
        "a security group name",
        r"[\w .:/()#,@\[\]+=&;{}!$*-]+",
    ),
    "AWS::EC2::Subnet.Id": _format("E1154", "invalid-subnet-id", "a subnet id", _id("subnet")),
    "AWS::Logs::LogGroup.Name": _format(
        "E1155", "invalid-log-group-name", "a log group name", r"[\w./#-]{1,512}"
    ),
    "AWS::IAM::Role.Arn": _format(
        "E1156", "invalid-role-arn", "an IAM role ARN", _arn("iam", "role/.+", region="")
    ),
    "AWS::KMS::Key.Arn": _format(
        "E1157", "invalid-key-arn", "a KMS key ARN", _arn("kms", "(key|alias)/.+")
    ),
    "AWS::SNS::Topic.Arn": _format(
        "E1158", "invalid-topic-arn", "an SNS topic ARN", _arn("sns", ".+")
    ),
    "AWS::ACM::Certificate.Arn": _format(
        "E1159", "invalid-certificate-arn", "an ACM certificate ARN", _arn("acm", "certificate/.+")
    ),
    "AWS::Lambda::Function.Arn": _format(
        "E1160", "invalid-function-arn", "a Lambda function ARN", _arn("lambda", "function:.+")
    ),
    "AWS::S3::Bucket.Name": _format(
        "E1161",
        "invalid-bucket-name",
        "an S3 bucket name",
        r"(?!.*(\.\.|\.-|-\.))[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]",
    ),
    "AWS::KMS::Key.Id": _format("E1162", "invalid-key-id", "a KMS key id", f"{_KEY_ID}|{_ALIAS}"),
    "AWS::KMS::Alias.AliasName": _format("E1164", "invalid-key-alias", "a KMS alias name", _ALIAS),
    "AWS::IAM::Role.Name": _format(
        "E1165", "invalid-role-name", "an IAM role name", r"(/[!-~]+/)?[\w+=,.@-]{1,64}"
    ),
    "AWS::SQS::Queue.Arn": _format(
        "E9101", "invalid-queue-arn", "an SQS queue ARN", _arn("sqs", ".+")
    ),
    "ip-network": Format(_IPV4.rule, "a CIDR block", _network(4, 6)),
    "ipv4-network": _IPV4,
    "ipv6-network": _IPV6,
    "ipv4-network-non-strict": _IPV4,
    "ipv6-network-non-strict": _IPV6,
}

# Services take any of these names for a key or a group, whichever the schema mentions.
_INTERCHANGEABLE = ("AWS::KMS::", "AWS::EC2::SecurityGroup.")


def conflict(given: str | None, wanted: str) -> bool:
    """Whether a value of one format is certainly not of the other."""
    if given == wanted or given is None or given not in FORMATS or wanted not in FORMATS:
        return False
    if not given.startswith("AWS::"):
        return wanted.startswith("AWS::") and not wanted.endswith("Name")
    if wanted.endswith(".Name") and given.endswith((".Name", ".Id")):
        return False  # One thing may well be named after another.
    return not any(given.startswith(kin) and wanted.startswith(kin) for kin in _INTERCHANGEABLE)
