"""Whatever stands in place of any value, no rule about documents or services fails."""

import copy
import json
import random

from tests.checks.rules.documents import test_policies, test_small_languages, test_states
from tests.checks.rules.services.cases import CASES, of, template
from tests.support import NO_VALUE, validate

INCLUDE = {"Fn::Transform": {"Name": "AWS::Include", "Parameters": {"Location": "s3://a/b"}}}
SHAPES = [
    *(None, True, -1, 2.5, "", "text", "{", [], [[]], ["a", 1], {}, {"a": {"b": []}}),
    *(NO_VALUE, {"Ref": "AInput"}, {"Fn::Sub": "a${AInput}"}, INCLUDE, {**INCLUDE, "a": 1}),
    *({"Fn::If": ["A", arm, NO_VALUE]} for arm in ("a", [{}], {"a": 1})),
]
CONDITION = {"Sid": "a", "Condition": {"Bool": {"aws:a": [True]}}}
SOUND = [
    *(case.wrong for case in CASES),
    *({"M": of("StepFunctions::StateMachine", Definition=c[2])} for c in test_states.CASES),
    *(
        {"P": of(name, **{place: test_policies.policy(statement | CONDITION)})}
        for name, _, place, statement in test_policies.HOLDERS.values()
    ),
    {"D": of("SSM::Document", DocumentType="Command", Content=test_small_languages.COMMAND)},
    {"R": of("Events::Rule", EventPattern={"$or": [{"a": [{"numeric": [">", 1]}]}]})},
    {
        "Q": of("SQS::Queue", Tags=[{"Key": "a", "Value": "b"}]),
        "C": of("Glue::Job", Tags={"a": "b"}),
    },
]


def slots(holder):
    for key, member in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(member, dict | list):
            yield from slots(member)


def test_any_shape_anywhere():
    chance = random.Random(6)
    for resources in SOUND * 15:
        changed = json.loads(json.dumps(resources))
        holder, key = chance.choice(list(slots(changed)))
        holder[key] = copy.deepcopy(chance.choice(SHAPES))
        assert validate(template(changed)).complete
