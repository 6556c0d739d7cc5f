import pytest

from tests.checks.rules.services.cases import of, ref, template
from tests.support import findings, validate

HERE = "arn:${AWS::Partition}:sqs:${AWS::Region}:${AWS::AccountId}:"


def severities(resources):
    return [f.severity.value for f in findings(template(resources)) if f.rule_id == "E9205"]


def queues(arn, name="failed", condition=None, **attributes):
    redrive = {"deadLetterTargetArn": {"Fn::Sub": arn}, "maxReceiveCount": 3}
    return {
        "Jobs": of("SQS::Queue", RedrivePolicy=redrive) | attributes,
        "Failed": of("SQS::Queue", condition, QueueName={"Fn::Sub": name}),
        "Other": of("SNS::Topic"),
    }


@pytest.mark.parametrize(
    ("resources", "expected"),
    [
        (queues(HERE + "failed"), ["error"]),
        (queues(HERE + "${AWS::StackName}-failed", "${AWS::StackName}-failed"), ["error"]),
        (queues(HERE + "failed", DependsOn="Failed"), []),
        (queues(HERE + "${Failed.QueueName}"), []),
        (queues(HERE + "not-failed"), []),
        (queues(HERE + "${Block}-failed", "${Runtime}-failed"), []),
        (queues(HERE + "failed", condition="A"), []),
        (queues(HERE + "failed", DependsOn="Other"), ["warning"]),
        (queues("arn:aws:sqs:${AWS::Region}:${Block}:failed"), ["warning"]),
    ],
)
def test_a_dead_letter_queue_named_by_hand(resources, expected):
    assert severities(resources) == expected


def test_a_name_in_a_list():
    role = of("IAM::Role", RoleName="worker")
    assert severities({"R": role, "P": of("IAM::Policy", Roles=["worker"])}) == ["error"]
    assert severities({"R": role, "P": of("IAM::Policy", Roles=[ref("R")])}) == []


@pytest.mark.parametrize(
    ("account", "expected"), [("${AWS::AccountId}", ["error"]), ("444455556666", ["warning"])]
)
def test_a_role_that_trusts_itself(account, expected):
    principal = {"AWS": {"Fn::Sub": f"arn:aws:iam::{account}:role/worker"}}
    trust = {"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": principal}]}
    role = of("IAM::Role", RoleName="worker", AssumeRolePolicyDocument=trust)
    assert severities({"R": role}) == expected


def test_a_policy_of_aws_is_not_the_templates_own():
    role = of("IAM::Role", ManagedPolicyArns=["arn:aws:iam::aws:policy/ReadOnlyAccess"])
    own = of("IAM::ManagedPolicy", ManagedPolicyName="ReadOnlyAccess")
    assert severities({"R": role, "P": own}) == []


@pytest.mark.parametrize(
    ("api", "stage", "expected"),
    [(ref("Api"), "live", ["error"]), (ref("Api"), ref("Api.Stage"), []), ("abc123", "live", [])],
)
def test_a_stage_that_sam_generates(api, stage, expected):
    resources = {
        "Api": of("Serverless::Api", StageName="live", DefinitionUri="s3://builds/api.yaml"),
        "Plan": of("ApiGateway::UsagePlan", ApiStages=[{"ApiId": api, "Stage": stage}]),
    }
    found = findings({"Transform": "AWS::Serverless-2016-10-31", "Resources": resources})
    assert [f.severity.value for f in found if f.rule_id == "E9205"] == expected


@pytest.mark.parametrize(
    ("ending", "expected"), [("web", ["error"]), ("${Web.Name}", []), ("worker", [])]
)
def test_a_scalable_target_names_its_service(ending, expected):
    resource_id = {"Fn::Sub": "service/main/" + ending}
    target = of("ApplicationAutoScaling::ScalableTarget", ResourceId=resource_id)
    assert severities({"Web": of("ECS::Service", ServiceName="web"), "T": target}) == expected


def trusting(arn):
    principal = {"AWS": {"Fn::Sub": arn}}
    return {"Statement": [{"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": principal}]}


@pytest.mark.parametrize(
    "resources",
    [
        {
            "R": of(
                "IAM::Role",
                RoleName="deploy",
                AssumeRolePolicyDocument=trusting("arn:aws:iam::${AWS::AccountId}:user/deploy"),
            )
        },
        {
            "Q": of("SQS::Queue", QueueName="orders"),
            "M": of(
                "Lambda::EventSourceMapping",
                EventSourceArn="arn:aws:kinesis:us-east-1:111122223333:stream/orders",
            ),
        },
        {
            "T": of("DynamoDB::Table", TableName="orders"),
            "S": of("ApplicationAutoScaling::ScalableTarget", ResourceId="service/main/orders"),
        },
    ],
)
def test_another_kind_of_resource_may_have_the_same_name(resources):
    assert severities(resources) == []


@pytest.mark.parametrize(
    "resources",
    [
        {
            "Replica": of(
                "RDS::DBInstance",
                DBInstanceIdentifier="shop",
                SourceDBInstanceIdentifier="arn:aws:rds:eu-west-1:111122223333:db:shop",
            )
        },
        {
            "T": of("SNS::Topic", TopicName="alerts"),
            "S": of("SNS::Subscription", TopicArn="arn:aws:sns:eu-west-1:444455556666:alerts"),
        },
    ],
)
def test_what_may_deploy_is_only_warned_of(resources):
    assert severities(resources) == ["warning"]


def test_a_bucket_policy_may_name_a_role_by_hand():
    document = trusting("arn:aws:iam::${AWS::AccountId}:role/worker")
    role, policy = (
        of("IAM::Role", RoleName="worker"),
        of("S3::BucketPolicy", PolicyDocument=document),
    )
    assert severities({"R": role, "P": policy}) == []


NO_SUCH_ACTION = {
    "Version": "2012-10-17",
    "Statement": [{"Effect": "Allow", "Action": "s3:*Teapot", "Resource": "*"}],
}


@pytest.mark.parametrize(
    ("resources", "rule_id", "what"),
    [
        (queues(HERE + "failed"), "E9205", "resources"),
        (
            {"User": of("IAM::User", ManagedPolicyArns=["arn:aws:iam::aws:policy/ReadOnlyAcess"])},
            "E9206",
            "managed policies",
        ),
        (
            {"Policy": of("IAM::ManagedPolicy", PolicyDocument=NO_SUCH_ACTION)},
            "W3037",
            "actions with wildcards",
        ),
    ],
)
def test_a_comparison_past_the_limit_is_listed_as_unchecked(resources, rule_id, what, monkeypatch):
    report = validate(template(resources))
    assert rule_id in [finding.rule_id for finding in report.findings]
    assert not report.unchecked
    monkeypatch.setattr("cfngate.checks.context.MAX_COMPARISONS", 0)
    (entry,) = validate(template(resources)).unchecked
    assert f"too many {what}" in entry.reason
