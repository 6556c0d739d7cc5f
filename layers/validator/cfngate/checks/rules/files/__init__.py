"""Rules about what a template says of other files and other stacks."""

from cfngate.checks.rule import Check, Rule, Topic
from cfngate.checks.rules.files import exports, paths
from cfngate.template.resources import STACK_TYPES

RULES: tuple[Rule | Check | Topic, ...] = (
    Topic("files.nested", *STACK_TYPES),
    *paths.RULES,
    *exports.RULES,
)
