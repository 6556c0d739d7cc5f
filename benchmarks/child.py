"""One measurement in a fresh process: `child.py TOOL WORK FILE...` prints seconds and MiB."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable

Validate = Callable[[bytes], object]
REGION = "us-east-1"


def _cfngate() -> Validate:
    from cfngate import SchemaValidator

    validator = SchemaValidator()
    return lambda template: validator.validate(template, REGION).to_dict()


def _cloudformation_validate() -> Validate:
    import cloudformation_validate as peer

    engine = peer.CompositeEngine(peer.CompositeEngineConfig())
    config = peer.ValidateConfig(
        pseudo_parameter_overrides=peer.PseudoParameterOverrides(region=REGION),
        severity_level=peer.Severity.WARN,
        detail_level=peer.DetailLevel.STANDARD,
    )
    return lambda template: engine.validate_template(template, config)


def _cfn_lint() -> Validate:
    from cfnlint import api, core

    rules = core.get_rules([], [], [])
    return lambda template: api.lint(template.decode("utf-8-sig"), rules, [REGION])


# The name that is shown, and the module whose presence says that the tool is installed.
TOOLS = {
    "cfngate": ("cfngate", _cfngate),
    "cloudformation-validate": ("cloudformation_validate", _cloudformation_validate),
    "cfn-lint": ("cfnlint", _cfn_lint),
}


def _peak_mib() -> float:
    # getrusage would give the parent's peak, which a child inherits.
    with open("/proc/self/status") as status:
        return int(status.read().split("VmHWM:")[1].split()[0]) / 1024


def measure(tool: str, work: str, paths: list[str]) -> float:
    validate = TOOLS[tool][1]()
    templates = []
    for path in paths:
        with open(path, "rb") as file:
            templates.append(file.read())
    for template in templates if work == "warm" else ():
        validate(template)
    start = 0.0 if work == "cold" else time.process_time()
    for template in templates:
        validate(template + b"\n")  # Not the same bytes again, so a cache of reports earns nothing.
    return time.process_time() - start


if __name__ == "__main__":
    print(measure(sys.argv[1], sys.argv[2], sys.argv[3:]), _peak_mib())
