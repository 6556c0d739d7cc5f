"""The service API models that botocore ships, found by the names CloudFormation and IAM use."""

from __future__ import annotations

import gzip
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import orjson

from cfngate.findings import Json
from schemas.packages import package_folder

_METADATA_BYTES = 2048
_NAMES = re.compile(rb'"(serviceId|signingName|endpointPrefix)":\s*"([^"]+)"')
# Services that CloudFormation names differently, and whose types have no handler to tell by.
_RENAMED = {
    "amazonmq": "mq",
    "certificatemanager": "acm",
    "cognito": "cognito-idp",
    "directoryservice": "ds",
    "elasticsearch": "es",
    "kinesisfirehose": "firehose",
    "msk": "kafka",
    "opensearchservice": "opensearch",
}


class Service(NamedTuple):
    name: str
    operations: dict[str, Json]
    shapes: dict[str, Json]


def service_named(name: str) -> str | None:
    """botocore's name for the service that a resource type's middle part stands for."""
    plain = _plain(name)
    return _RENAMED.get(plain) or _index()[0].get(plain)


def services_signing_as(iam_prefix: str) -> list[str]:
    """The services that share an IAM prefix, as rds, docdb and neptune do."""
    return _index()[1].get(_plain(iam_prefix), [])


@lru_cache(maxsize=16)  # Types come sorted by service, and all models together fill a gigabyte.
def load_service(name: str) -> Service:
    model = orjson.loads(gzip.decompress(_files()[name].read_bytes()))
    return Service(name, model["operations"], model["shapes"])


@cache
def _files() -> dict[str, Path]:
    """Each service's newest API version."""
    files = sorted((package_folder("botocore") / "data").glob("*/*/service-2.json.gz"))
    return {file.parent.parent.name: file for file in files}


@cache
def _index() -> tuple[dict[str, str], dict[str, list[str]]]:
    by_name = {_plain(name): name for name in _files()}
    by_prefix: dict[str, list[str]] = {}
    for name, file in _files().items():
        with gzip.open(file) as stream:
            stated = dict(_NAMES.findall(stream.read(_METADATA_BYTES)))
        by_name.setdefault(_plain(stated.get(b"serviceId", b"").decode()), name)
        for prefix in {_plain(name), *(_plain(value.decode()) for value in stated.values())}:
            by_prefix.setdefault(prefix, []).append(name)
    return by_name, by_prefix


def _plain(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())
