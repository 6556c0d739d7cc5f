import pytest

from cfngate.schema.diff import Change, constraints_of, diff
from tests.schema.support import PRIVATE, WIDGET, allow, merge, merged, ref, require, store


def summary(changes):
    return [(".".join(change.path), change.keyword, change.direction) for change in changes]


def on(name, **schema):
    return {"properties": {name: schema}}


@pytest.mark.parametrize(
    ("overlay", "expected"),
    [
        (on("Size", maximum=10, minLength=0), []),
        (on("New", type="string"), [("New", "property", "widening")]),
        (on("Size", maximum=20), [("Size", "maximum", "widening")]),
        (on("Size", minimum=2), [("Size", "minimum", "narrowing")]),
        (on("Size", type="number"), [("Size", "type", "widening")]),
        (on("Size", type="array"), [("Size", "type", "both")]),
        (on("Size", const=None), [("Size", "const", "narrowing")]),
        (on("Name", pattern="a"), [("Name", "pattern", "both")]),
        (allow(**on("Name", pattern="a")), [("Name", "pattern", "widening")]),
        (on("Tier", enum=["gold", "tin"]), [("Tier", "enum", "both")]),
        (
            on("Tier", enumCaseInsensitive=["gold", "silver"]),
            [("Tier", "enumCaseInsensitive", "widening")],
        ),
        (on("Document", **on("A", type="string")), [("Document.A", "type", "narrowing")]),
        ({"required": []}, [("", "required", "widening")]),
        ({"required": ["Size"]}, [("", "required", "both")]),
        ({"dependencies": {"Size": ["Tier"]}}, [("", "dependentRequired", "narrowing")]),
        ({"additionalProperties": True}, [("", "additionalProperties", "widening")]),
        ({"readOnlyProperties": ["/properties/Id"]}, [("", "attribute", "widening")]),
        (
            allow(definitions={"Tier": {"enum": ["tin"]}}),
            [("Tier", "enum", "widening"), ("Spare", "enum", "widening")],
        ),
        (
            {"definitions": {"Tag": on("Key", maxLength=1)}},
            [("Tags.*.Key", "maxLength", "narrowing")],
        ),
        ({"definitions": {"Small": {"maximum": 7}}}, [("Either", "maximum", "both")]),
    ],
)
def test_changes(overlay, expected):
    assert summary(diff(merged(), merged(overlay))) == expected


def test_withdrawing_an_overlay_is_the_reverse():
    overlay = merge(properties={"New": {"type": "string"}, "Size": {"maximum": 20}})
    assert diff(merged(overlay), merged()) == [
        Change(("New",), "property", {"type": ["string"]}, None, "narrowing"),
        Change(("Size",), "maximum", 20, 10, "narrowing"),
    ]


def test_recursive_definitions_end():
    child = ref("Node", properties={"Left": {"minProperties": 1}, "Right": {"minProperties": 1}})
    tree = merge(
        definitions={"Node": {"properties": {"Left": child, "Right": child}}}, **on("P", **child)
    )
    changes = diff(merged(tree), merged(tree, merge(definitions={"Node": {"maxProperties": 2}})))
    assert summary(changes)[0] == ("P", "maxProperties", "narrowing")


@pytest.mark.parametrize(
    ("type_name", "direction"), [("AWS::A::B", "widening"), (PRIVATE, "narrowing")]
)
def test_a_new_type(type_name, direction):
    changes = diff(None, merged(on("P", type="string"), type_name=type_name))
    assert summary(changes) == [("", "typeName", "widening"), ("P", "type", direction)]


def test_a_requirement_narrows():
    [found] = store(require(required=["Size"], **on("Size", maximum=3))).requirements(WIDGET)
    assert [change.to_dict() for change in constraints_of(found.schema)] == [
        {
            "path": [],
            "keyword": "required",
            "before": None,
            "after": ["Size"],
            "direction": "narrowing",
        },
        {
            "path": ["Size"],
            "keyword": "maximum",
            "before": None,
            "after": 3,
            "direction": "narrowing",
        },
    ]
