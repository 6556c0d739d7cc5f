"""Custom rules in CEL and Rego, run in a confined child process."""

from cfngate.custom_rules.errors import RuleError
from cfngate.custom_rules.runner import CustomRules, check_rule

__all__ = ["CustomRules", "RuleError", "check_rule"]
