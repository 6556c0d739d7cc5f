"""The logger and the metrics that the functions share."""

from __future__ import annotations

import os
import sys
from enum import StrEnum

from aws_lambda_powertools import Logger, Metrics
from aws_lambda_powertools.metrics import MetricUnit

_SERVICE = os.environ.get("POWERTOOLS_SERVICE_NAME", "cfngate")

# Outside Lambda, standard output belongs to the command's own report.
logger = Logger(
    service=_SERVICE, stream=sys.stdout if "AWS_LAMBDA_FUNCTION_NAME" in os.environ else sys.stderr
)
metrics = Metrics(
    service=_SERVICE, namespace=os.environ.get("POWERTOOLS_METRICS_NAMESPACE", "cfngate")
)


class Metric(StrEnum):
    CONFIGS_PUBLISHED = "ConfigsPublished"
    PUBLISH_CONFLICTS = "PublishConflicts"
    UPLOADS_REJECTED = "UploadsRejected"
    UPLOADS_REPAIRED = "UploadsRepaired"
    FILES_IN_FORCE = "FilesInForce"
    FILES_REJECTED = "FilesRejected"
    OVERLAYS_LAPSED = "OverlaysLapsed"
    CONFIG_READ_FAILURES = "ConfigReadFailures"
    CATALOG_MISMATCHES = "CatalogMismatches"
    HOOK_PASSED = "HookPassed"
    HOOK_NON_COMPLIANT = "HookNonCompliant"
    HOOK_INTERNAL_FAILURE = "HookInternalFailure"
    API_REQUESTS = "ApiRequests"
    API_SERVER_ERROR = "ApiServerError"


def count(name: str, value: int = 1) -> None:
    """Add to a metric. It is sent when the handler, under `metrics.log_metrics`, returns."""
    metrics.add_metric(name=str(name), unit=MetricUnit.Count, value=value)
