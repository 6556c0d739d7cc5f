"""Measures cold start to first verdict on the built artifacts, after .ci/stack.

.venv/bin/python -m tests.stack.cold_start
"""

import json
import statistics
import tempfile
import time
from pathlib import Path

from tests.service.samples import NEEDS_KEY, sample
from tests.stack.built import built_stack

BASELINE = """\
import boto3
from aws_lambda_powertools import Logger, Metrics

boto3.client("s3")

def handler(event, context):
    return {}
"""


def cold_starts(stack, rounds=15):
    """Name -> median wall and CPU seconds. Rounds alternate, so that load falls on all alike."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "baseline.py").write_text(BASELINE)
        subjects = {
            "baseline": ("ApiFunction", {"code": folder, "handler": "baseline.handler"}, {}),
            "api": ("ApiFunction", {}, sample("http-api-yaml-base64")),
            "hook": ("HookFunction", {}, sample("hook-resource-create")),
        }
        times = {name: [] for name in subjects}
        for _ in range(rounds):
            for name, (logical_id, options, event) in subjects.items():
                with stack.function(logical_id, **options) as function:
                    start = time.perf_counter()
                    reply = function.invoke(event)
                    wall = time.perf_counter() - start
                assert name == "baseline" or "KmsMasterKeyId" in str(reply), reply
                times[name].append((wall, function.cpu_seconds))
    return {name: tuple(map(statistics.median, zip(*t, strict=True))) for name, t in times.items()}


if __name__ == "__main__":
    with built_stack() as built:
        with built.function("CompileFunction") as compiler:
            compiler.invoke(built.upload("overlays/key.json", json.dumps(NEEDS_KEY)))
        medians = cold_starts(built)
    base_wall, base_cpu = medians["baseline"]
    for subject, (wall, cpu) in medians.items():
        print(
            f"{subject:9} wall {wall * 1000:5.0f} ms {wall / base_wall:.2f}x"
            f"   CPU {cpu * 1000:5.0f} ms {cpu / base_cpu:.2f}x"
        )
