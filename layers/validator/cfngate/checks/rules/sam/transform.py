"""What needs the Serverless transform, and what it refuses."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, rule
from cfngate.findings import Severity
from cfngate.template.model import SERVERLESS
from cfngate.template.resources import SERVERLESS_PREFIX

_DECLARE = f"add Transform: {SERVERLESS}"


@rule("E3038", "sam-type-without-transform")
def type_without_transform(context: Context) -> Iterator[Problem]:
    """An AWS::Serverless:: type needs the Serverless transform."""
    if context.template.lacks_sam:
        for resource in context.template.resources.values():
            if resource.type.startswith(SERVERLESS_PREFIX):
                message = f"{resource.type} needs the Serverless transform"
                yield Problem((*resource.path, "Type"), message, _DECLARE)


@rule("E3724", "invalid-globals")
def invalid_globals(context: Context) -> Iterator[Problem]:
    """Globals holds only the properties that SAM shares, and IgnoreGlobals names some of them."""
    template = context.template
    if SERVERLESS in template.transforms:
        from cfngate.checks.rules.sam.globals import globals_problems

        yield from _before_macros(globals_problems(context), context)
    elif "Globals" in template.data and context.template.lacks_sam:
        yield Problem(("Globals",), "Globals needs the Serverless transform", _DECLARE, on_key=True)


@rule("E0001", "transform-rejects", sections=("Transform",))
def transform_rejects(context: Context) -> Iterator[Problem]:
    """The Serverless transform must accept the template, once it is built and packaged."""
    if SERVERLESS in context.template.transforms:
        from cfngate.checks.rules.sam.rejections import rejections

        yield from _before_macros(rejections(context.template), context)


def _before_macros(problems: Iterator[Problem], context: Context) -> Iterator[Problem]:
    """A macro may fix the template before SAM sees it."""
    for problem in problems:
        yield problem._replace(severity=Severity.WARNING) if context.template.macros else problem


RULES = (type_without_transform, invalid_globals, transform_rejects)
