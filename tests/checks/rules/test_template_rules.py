"""For each rule about the template itself: a fault, and the near miss that stays quiet."""

import pytest

from cfngate.checks.registry import expanded
from cfngate.checks.rules import (
    dependencies,
    functions,
    lookups,
    references,
    resource_types,
    structure,
)
from tests.support import findings, ids, validate

QUEUE = "Resources: {Q: {Type: 'AWS::SQS::Queue'}}\n"
SWITCH = "Parameters: {P: {Type: String}}\nConditions: {C: !Equals [!Ref P, a]}\n"
LIST = "Parameters: {L: {Type: CommaDelimitedList}}\n"
MAP = "Mappings: {M: {a: {k: v}}}\n"
EXTENDED = "Transform: AWS::LanguageExtensions\n"
TOPIC = "T: {Type: 'AWS::SNS::Topic'}"


def value(expression, sections=""):
    return f"{sections}{QUEUE}Outputs:\n  O:\n    Value: {expression}\n"


def queue(attributes, sections="", others=TOPIC):
    return f"{sections}Resources:\n  {others}\n  Q: {{Type: 'AWS::SQS::Queue', {attributes}}}\n"


def typed(type_name, attributes):
    return f"Resources:\n  R: {{Type: '{type_name}', {attributes}}}\n"


def parameter(body):
    return value("!Join ['', [!Ref Q]]", f"Parameters: {{P: {{{body}}}}}\n")


def condition(test):
    return f"{QUEUE}{LIST}Conditions:\n  A: !Equals [a, b]\n  C: {test}\n"


def output(body):
    return f"{SWITCH}{QUEUE}Outputs:\n  O: {{{body}}}\n"


def many(section, entry, count):
    entries = "".join(f"  N{n}: {entry}\n" for n in range(count))
    return f"{section}:\n{entries}" + (QUEUE if section != "Resources" else "")


GROUP = "AWS::AutoScaling::AutoScalingGroup"
DATABASE = "AWS::RDS::DBInstance"
SECRET = "Parameters: {P: {Type: String, NoEcho: true}}\n"
SECURE = "'{{resolve:ssm-secure:/a:1}}'"
OPTIONAL = "T: {Type: 'AWS::SNS::Topic', Condition: C}"
ASSERT = "Parameters: {P: {Type: String, AllowedValues: [a]}}\n" + QUEUE + "Rules: {R: {%s}}"

# A rule, a template with a gap, what makes the rule fire there, and what does not.
CASES = [
    ("E0000", QUEUE + "Description: a\n%s: b", "Description", "Metadata"),
    ("W9002", '{"Resources": {"Q": {"Type": "AWS::SQS::Queue"%s}}}', ",", ""),
    ("W1101", QUEUE + "Metadata: {a: &x 1, b: %s}", "*x", "1"),
    ("W1100", QUEUE + "Metadata: {a: &x {k: v}, b: {%s: *x}}", "<<", "c"),
    ("E1001", QUEUE + "%s: {}", "Output", "Outputs"),
    ("E1001", "Description: a\n%s", "", QUEUE),
    ("E1001", QUEUE + "AWSTemplateFormatVersion: %s", "2010-09-10", "2010-09-09"),
    ("E1003", QUEUE + "Description: %s", "é" * 513, "é" * 512),
    ("E1004", QUEUE + "Description: %s", "!Sub a", "a"),
    ("E1005", QUEUE + "Transform: %s", "AWS::Serverless-2016-10-30", "[{Name: Mine}]"),
    (
        "W4001",
        SWITCH
        + QUEUE
        + "Metadata: {'AWS::CloudFormation::Interface': {ParameterLabels: {%s: {}}}}",
        "X",
        "P",
    ),
    ("E1010", value("!GetAtt %s"), "Q.Anr", "Q.Arn"),
    ("E1010", value("!GetAtt %s"), "X.Arn", "[Q, Arn]"),
    ("E1010", value("!GetAtt %s"), "Q", "Q.QueueUrl"),
    ("E1011", value("!FindInMap [%s]", MAP), "N, a, k", "M, a, k"),
    (
        "E1011",
        value("!FindInMap [%s]", MAP),
        "M, !Ref 'AWS::StackId', x",
        "M, !Ref 'AWS::StackId', k",
    ),
    ("E1011", value("!FindInMap [M, b, k, {%s: 1}]", MAP), "Default", "DefaultValue"),
    ("E1011", value("!FindInMap [%s]", MAP), "M, a", "M, a, k"),
    ("E1015", value("!Select [0, !GetAZs %s]"), "[a]", "''"),
    ("E1015", value("!Select [0, !GetAZs %s]"), "us-east-1a", "us-east-1"),
    ("E1016", value("{'Fn::ImportValue': !Sub '${%s}'}"), "Q", "AWS::Region"),
    ("E1017", value("!Select [%s, [a, b]]"), "2", "1"),
    ("E1017", value("!Select [%s, [a, b]]"), "first", "'0'"),
    ("E1017", value("!Select [0, %s]", LIST), "!Ref Q", "!Ref L"),
    ("E1018", value("!Select [0, !Split [',', %s]]", LIST), "!Ref L", "!Ref Q"),
    ("E1019", value("!Sub '${%s}'"), "Qq", "!Qq"),
    ("E1019", value("!Sub '${%s}'", LIST), "L", " Q.Arn "),
    ("E1019", value("!Sub [a, %s]"), "b", "{}"),
    ("W1019", value("!Sub ['${A}', {A: 1%s}]"), ", B: 2", ""),
    ("E1020", value("!Ref %s"), "X", "Q"),
    ("E1020", value("!Ref %s"), "Q.Arn", "AWS::StackId"),
    ("E1020", condition("!Equals [!Ref %s, a]"), "Q", "'AWS::Region'"),
    ("W1020", value("!Sub %s"), "a", "a${Q}"),
    ("E1021", value("!Base64 %s"), "[a]", "a"),
    ("E1022", value("!Join [',', %s]", LIST), "[!Ref L]", "!Ref L"),
    ("E1022", value("!Join [%s]"), "[a]", "'', [a]"),
    ("E1024", value("!Select [0, !Cidr [10.0.0.0/16, %s, 8]]"), "300", "2"),
    ("E1024", value("!Select [0, !Cidr [10.0.0.0/%s, 4, 8]]"), "23", "22"),
    ("E1011", value("!FindInMap [M, %s, k]", MAP), "!GetAtt Q.Arn", "!Ref 'AWS::StackName'"),
    ("E2001", parameter("Type: String, MinLength: %s, MaxLength: 2"), "3", "2"),
    ("E3006", typed("Custom::%s", "Properties: {}"), "a.b", "a-b"),
    ("E3015", queue("Condition: '%s'"), "X", ""),
    ("E3035", queue("DeletionPolicy: !Ref %s", SWITCH), "T", "P"),
    ("E6101", output("Value: '%s', Export: {Name: a}"), "", "a"),
    ("E8003", condition("!Equals [%s, true]"), "!Equals [a, b]", "!Ref 'AWS::Region'"),
    ("E1028", value("!If [%s, a, b]", SWITCH), "X", "C"),
    ("E1028", value("!If [C, a%s]", SWITCH), "", ", b"),
    ("W1028", value("!If [C, %s, b]", SWITCH), "!If [C, x, y]", "x"),
    ("E1029", value("%s 'arn:${AWS::Partition}:s3:::b'"), "", "!Sub"),
    ("E1029", value("'${%s}'"), "Q", "aws:username"),
    ("E1030", value("{'Fn::Length': [a]}", "%s"), "", EXTENDED),
    ("E1031", value("{'Fn::ToJsonString': %s}", EXTENDED), "a", "[a]"),
    (
        "E1032",
        "%sResources: {'Fn::ForEach::L': [X, [a], {'Q${X}': {Type: 'AWS::SQS::Queue'}}]}",
        "",
        EXTENDED,
    ),
    (
        "E1032",
        EXTENDED
        + "Resources: {'Fn::ForEach::L': [X, [a, %s], {'Q${X}': {Type: 'AWS::SQS::Queue'}}]}",
        "a",
        "b",
    ),
    ("E1033", value("{'Fn::GetStackOutput': {StackName: s%s}}"), "", ", OutputName: o"),
    ("E9003", value("{'Fn::%s': a}"), "Subb", "Sub"),
    ("E9003", value("%s"), "!Equals [a, b]", "a"),
    ("E9004", value("{'Fn::Transform': {%s: M}}"), "Macro", "Name"),
    ("W1001", queue("Properties: {QueueName: !Ref T}%s", SWITCH, OPTIONAL), "", ", Condition: C"),
    (
        "W1001",
        queue("Properties: {QueueName: !If [C, %s]}", SWITCH, OPTIONAL),
        "a, !Ref T",
        "!Ref T, a",
    ),
    ("E1027", typed(DATABASE, "Properties: {%s: " + SECURE + "}"), "DBName", "MasterUserPassword"),
    ("E1050", value("'{{resolve:%s}}'"), "smm:/a", "ssm:/a:1"),
    (
        "E1050",
        value("'{{resolve:secretsmanager:%s}}'"),
        "a:key",
        "arn:aws:secretsmanager:r:1:secret:a::key",
    ),
    ("E1051", value("'{{resolve:%s:a}}'"), "secretsmanager", "ssm"),
    ("E1052", condition("!Equals ['%s', a]"), "{{resolve:ssm:a}}", "a"),
    ("W1053", value("'{{%sresolve:ssm:a}}'"), " ", ""),
    ("W1054", value("%s AWS::Region"), "", "!Ref"),
    ("E9010", queue("Properties: {DelaySeconds: %s}"), "null", "!Ref 'AWS::NoValue'"),
    ("E9010", value("%s", EXTENDED), "!Join ['', [null]]", "{'Fn::ToJsonString': [null]}"),
    ("E1700", ASSERT, "RuleCondition: !Equals [a, a]", "Assertions: []"),
    ("E9006", ASSERT % "Assertions: [{Assert: !Equals [!Ref P, %s]}]", "b", "a"),
    ("E2001", parameter("Type: String, %s: a"), "Defualt", "Default"),
    ("E2001", parameter("Type: %s, MinValue: 1"), "String", "Number"),
    ("E2001", parameter("Type: String, Default: %s"), "!Ref X", "x"),
    ("E2001", parameter("Type: String, AllowedPattern: '%s'"), "a)", r"\p{javaLowerCase}"),
    ("E2002", parameter("Type: %s"), "string", "String"),
    ("E2002", parameter("Type: 'AWS::SSM::Parameter::Value<%s>'"), "SecureString", "String"),
    ("W2002", parameter("Type: 'List<%s>'"), "Boolean", "Number"),
    ("E2003", QUEUE + "Parameters: {%s: {Type: String}}", "a_b", "ab"),
    (
        "E2010",
        "%s",
        many("Parameters", "{Type: String}", 201),
        many("Parameters", "{Type: String}", 200),
    ),
    ("E2015", parameter("Type: String, AllowedValues: [a], Default: %s"), "b", "a"),
    ("E2015", parameter("Type: String, AllowedPattern: 'a|b', Default: %s"), "ab", "b"),
    ("E2015", parameter("Type: Number, MaxValue: 2, Default: %s"), "3", "'2'"),
    (
        "E2015",
        parameter("Type: CommaDelimitedList, AllowedValues: [a, b], Default: '%s'"),
        "a,c",
        "a, b",
    ),
    ("W2001", value("!Sub '${%s}'", "Parameters: {P: {Type: String}}\n"), "Q", "P"),
    ("W2010", value("!Ref %s", SECRET), "P", "Q"),
    ("W2501", "%s" + typed(DATABASE, "Properties: {MasterUserPassword: !Ref P}"), SWITCH, SECRET),
    ("W2501", typed(DATABASE, "Properties: {MasterUserPassword: %s}"), "hunter22", SECURE),
    ("E3001", queue("%s: {}"), "Propreties", "Properties"),
    ("E3001", "Resources: {%s: {Type: 'AWS::SQS::Queue'}}", "a-b", "ab"),
    ("E3001", queue("DependsOn: %s"), "!Ref T", "T"),
    ("E3004", queue("DependsOn: %s"), "Q", "T"),
    (
        "E3004",
        queue(
            "Properties: {QueueName: !If [C, !Ref T, a]}",
            SWITCH,
            "T: {Type: 'AWS::SNS::Topic', Properties: {TopicName: !If [C, %s]}}",
        ),
        "!Ref Q, a",
        "a, !Ref Q",
    ),
    ("E3005", queue("DependsOn: [%s]"), "X", "T"),
    ("E3005", queue("DependsOn: T%s", SWITCH, OPTIONAL), "", ", Condition: C"),
    (
        "W3005",
        queue("DependsOn: T, Properties: {QueueName: %s}", SWITCH),
        "!Ref T",
        "!If [C, !Ref T, a]",
    ),
    ("E3006", "Resources: {R: {Type: '%s'}}", "AWS::SQS::Queu", "Acme::SQS::Queu"),
    ("W3006", "Resources: {R: {Type: '%s'}}", "Acme::Shop::Till", "Custom::Till"),
    ("E3007", QUEUE + "Parameters: {%s: {Type: String}}", "Q", "P"),
    (
        "E3009",
        queue("Metadata: {'AWS::CloudFormation::Init': {config: {commands: {a: {%s: b}}}}}"),
        "comand",
        "command",
    ),
    ("E3010", "%s", *(many("Resources", "{Type: 'AWS::SNS::Topic'}", n) for n in (501, 500))),
    ("W3011", queue("DeletionPolicy: Retain%s"), "", ", UpdateReplacePolicy: Retain"),
    ("E3015", queue("Condition: %s", SWITCH), "X", "C"),
    (
        "E3016",
        typed(GROUP, "UpdatePolicy: {AutoScalingRollingUpdate: {%s: 1}}"),
        "MaxBatch",
        "MaxBatchSize",
    ),
    (
        "E3019",
        queue(
            "", others="A: &t {Type: 'AWS::Logs::LogGroup', Properties: {LogGroupName: a}}\n  B: %s"
        ),
        "*t",
        "{Type: 'AWS::Logs::LogGroup', Properties: {LogGroupName: b}}",
    ),
    ("E3028", queue("Metadata: %s"), "a", "{}"),
    ("E3035", queue("DeletionPolicy: %s"), "retain", "RetainExceptOnCreate"),
    ("E3035", typed("%s", "DeletionPolicy: Snapshot"), "AWS::SQS::Queue", DATABASE),
    ("E3036", queue("UpdateReplacePolicy: %s"), "RetainExceptOnCreate", "Retain"),
    ("W3040", queue("Properties: {%s: a}"), "QueueUrl", "QueueName"),
    ("I9001", queue("Properties: {%s: a}"), "QueueName", "KmsMasterKeyId"),
    ("E3055", typed(GROUP, "CreationPolicy: {ResourceSignal: {Count: %s}}"), "many", "2"),
    ("E3066", queue("%s: {}"), "Connectors", "Metadata"),
    ("E5001", typed("A::B::C::MODULE", "%s: {}"), "UpdatePolicy", "Properties"),
    ("E5001", typed("A::B::C::MODULE", "Properties: {Tags: %s}"), "[{Key: a}]", "a=b"),
    ("E6001", output("%s: a"), "Vaule", "Value"),
    ("E6005", output("Value: a, Condition: %s"), "X", "C"),
    ("E6010", "%s", many("Outputs", "{Value: a}", 201), many("Outputs", "{Value: a}", 200)),
    ("E6011", QUEUE + "Outputs: {%s: {Value: a}}", "a.b", "ab"),
    ("E6101", output("Value: %s"), "!Split [',', a]", "1"),
    ("E6102", output("Value: a, Export: {Name: !Ref %s}"), "Q", "P"),
    (
        "E6103",
        output("Value: a, Export: {Name: x}") + "  B: {Value: a, Export: {Name: %s}}",
        "x",
        "y",
    ),
    ("E7001", QUEUE + "Mappings: {M: {%s: {k: v}}}", "a_b", "a-b.c"),
    ("E7001", QUEUE + "Mappings: {M: {a: {%s: v}}}", "k-1", "k1"),
    ("E7001", QUEUE + "Mappings: {M: {a: {k: %s}}}", "{b: c}", "[b]"),
    ("E7002", QUEUE + "Mappings: {%s: {a: {k: v}}}", "a-b", "ab"),
    ("E7010", "%s", many("Mappings", "{a: {k: v}}", 201), many("Mappings", "{a: {k: v}}", 200)),
    ("W7001", value("%s", MAP), "a", "!FindInMap [M, a, k]"),
    ("E8001", condition("%s"), "A", "!Condition A"),
    ("E8003", condition("!Equals [%s, a]"), "!Ref L", "!Join ['', !Ref L]"),
    ("E8004", condition("!And [!Condition A%s]"), "", ", !Condition A"),
    ("E8005", condition("!Not [%s]"), "A", "!Condition A"),
    ("E8006", condition("!Or [!Condition A%s]"), ", !Condition A" * 10, ", !Condition A" * 9),
    ("E8007", condition("!Not [!Condition %s]"), "X", "A"),
    ("E8007", condition("!Not [!Condition %s]"), "C", "A"),
    ("W8001", value("%s", SWITCH), "a", "!If [C, a, b]"),
    ("W8003", SWITCH.replace("!Ref P", "%s") + QUEUE, "b", "!Ref P"),
]
TESTED_BELOW = {"E2900", "W9005", "W9009", "W9054", "W9800", "W9801", "W9802"}


@pytest.mark.parametrize(
    ("rule_id", "template", "fault", "near_miss"), CASES, ids=[case[0] for case in CASES]
)
def test_a_fault_fires_and_its_near_miss_does_not(rule_id, template, fault, near_miss):
    assert rule_id in ids(template.replace("%s", fault), level="info")
    assert rule_id not in ids(template.replace("%s", near_miss), level="info")


def test_every_rule_has_a_case():
    topics = references, dependencies, functions, lookups, resource_types, structure
    entries = expanded(entry for topic in topics for entry in topic.RULES)
    declared = {getattr(entry, "rule", entry).id for entry in entries}
    assert declared - {case[0] for case in CASES} == TESTED_BELOW


def test_a_supplied_value_must_meet_its_constraints():
    template = parameter("Type: Number, MaxValue: 2")
    assert "E2900" in ids(template, parameters={"P": "3"})
    assert "E2900" not in ids(template, parameters={"P": "2"})


def test_lifecycle_lists_give_warnings():
    overlay = {
        "typeName": "AWS::SQS::Queue",
        "deprecatedProperties": ["/properties/DelaySeconds"],
        "writeOnlyProperties": ["/properties/Arn"],
    }
    template = queue("Properties: {DelaySeconds: 1}") + "Outputs: {O: {Value: !GetAtt Q.Arn}}"
    assert ids(template, overlay) == ["W9009", "W9054"]
    assert ids(template) == []


def test_a_cycle_is_reported_once_with_its_path():
    names = "ABC"
    resources = {
        name: {"Type": "AWS::SNS::Topic", "DependsOn": names[(index + 1) % 3]}
        for index, name in enumerate(names)
    }
    resources["Outside"] = {"Type": "AWS::SNS::Topic", "DependsOn": "A"}
    [finding] = findings({"Resources": resources})
    assert finding.message == "circular dependency: A -> B -> C -> A"


def test_a_dangling_name_gets_a_did_you_mean():
    [finding] = findings(value("!Ref AWS::Regoin"))
    assert finding.suggestion == "did you mean 'AWS::Region'?"


def test_a_type_must_be_offered_in_the_region():
    template = "Resources: {R: {Type: 'AWS::Lightsail::StaticIp', Properties: {StaticIpName: a1}}}"
    assert ids(template, region="us-gov-west-1") == ["E3006"]
    assert ids(template, region="us-east-1") == ids(template) == []


def test_a_private_type_without_a_schema_is_listed_as_unchecked():
    report = validate("Resources: {Cluster: {Type: 'AWSQS::EKS::Cluster'}}")
    assert report.valid
    assert report.unchecked == ((("Resources", "Cluster"), "no schema for AWSQS::EKS::Cluster"),)


@pytest.mark.parametrize("section", ["Generated", "-1"])
def test_no_section_is_taken_for_what_a_transform_makes(section):
    template = "Resources: {Q: {Type: AWS::SQS::Queue}}\n" + section + ": {Q: {A: 1, A: 2}}"
    assert [(f.path[0], f.logical_id) for f in findings(template)] == [(section, None)] * 2
