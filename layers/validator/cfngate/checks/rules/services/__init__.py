"""Rules that hold one service's knowledge, where a row cannot."""

from cfngate.checks.rule import Check, Rule, Topic
from cfngate.checks.rules.services import identifiers, orderings, retirement

RULES: tuple[Rule | Check | Topic, ...] = (
    *retirement.RULES,
    *identifiers.RULES,
    Topic("services.managed_policies", "AWS::IAM::", "AWS::Serverless::"),
    *orderings.RULES,
    Topic("services.functions", "AWS::Lambda::"),
    Topic("services.subnets", "AWS::EC2::Subnet"),
    Topic("services.codepipeline", "AWS::CodePipeline::"),
    Topic("services.attributes", "AWS::DynamoDB::", "AWS::ElastiCache::", "AWS::Route53::"),
)
