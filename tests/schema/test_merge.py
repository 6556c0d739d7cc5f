import copy

import pytest

from cfngate.findings import BUNDLED
from cfngate.schema.compile import compile_bundled
from cfngate.schema.keywords import LIFECYCLE_LISTS, anonymous, origin_of
from cfngate.schema.merge import MERGE, Merger
from tests.schema.support import WIDGET_SCHEMA, at, merge, merged, ref


@pytest.mark.parametrize(
    ("base", "stated", "result"),
    [
        ({"minimum": 1, "maximum": 5}, {"maximum": 0}, {"minimum": 1, "maximum": 0}),
        ({"uniqueItems": True}, {"uniqueItems": False}, {"uniqueItems": False}),
        ({"const": 1}, {"const": None}, {"const": None}),
        ({"required": ["A"]}, {"required": []}, {"required": []}),
        ({"enumCaseInsensitive": ["a"]}, {"enum": ["b"]}, {"enumCaseInsensitive": ["b"]}),
        ({"enum": ["a"]}, {"enumCaseInsensitive": ["b"]}, {"enumCaseInsensitive": ["b"]}),
        ({"if": {}, "else": {"const": 1}}, {"if": {}, "then": {}}, {"if": {}, "then": {}}),
        ({"pattern": "a", "alternativePatterns": ["b"]}, {"pattern": "c"}, {"pattern": "c"}),
        ({"enum": [1]}, {"addedValues": [True, 1]}, {"enum": [1, True]}),
        ({"sourceUrl": "a"}, {"sourceUrl": "b"}, {"sourceUrl": "b"}),
        *[({k: ["A", "B"]}, {k: ["C", "A"]}, {k: ["A", "B", "C"]}) for k in LIFECYCLE_LISTS],
    ],
)
def test_rules(base, stated, result):
    assert Merger(MERGE).merge(base, stated) == result


def test_excluded_values_do_not_displace_a_bundled_general_not():
    merger = Merger(MERGE)
    schema = {"not": {"pattern": "^aws"}}
    for value in "ab":
        schema = merger.merge(schema, {"not": {"enum": [value]}})
    assert schema == {"not": {"anyOf": [{"pattern": "^aws"}, {"enum": ["b"]}]}}


def test_merging_changes_neither_side():
    series = [compile_bundled(WIDGET_SCHEMA)] + [
        {"properties": {"New": {"properties": {name: {}}}}, "readOnlyProperties": [name]}
        for name in "ABC"
    ]
    originals, merger, result = copy.deepcopy(series), Merger(MERGE), series[0]
    for stated in series[1:]:
        result = merger.merge(result, stated)
    assert list(result["properties"]["New"]["properties"]) == ["A", "B", "C"]
    assert series == originals


def test_a_series_of_overlays_copies_the_base_once():
    merger = Merger(MERGE)
    first = merger.merge({"properties": {}}, {"properties": {"A": {}}})
    assert merger.merge(first, {"properties": {"B": {}}})["properties"] is first["properties"]


def test_each_keyword_names_the_overlay_that_stated_it():
    intent = {"x-cfngate": {"owner": "platform", "reason": "why", "url": "https://example.com"}}
    schema = merged(
        merge(properties={"Size": {"maximum": 20, "multipleOf": 2}}),
        merge(properties={"Size": {"maximum": 30}}, **intent),
    )
    size = schema.property_at(["Size"])
    assert origin_of(size, "minimum") == BUNDLED
    assert origin_of(size, "multipleOf").name == "0.json"
    assert origin_of(size, "maximum") == ("overlay", "1.json", *intent["x-cfngate"].values())


def test_entries_of_a_collection_keep_their_own_origins():
    schema = merged(
        merge(dependentRequired={"Size": ["Tier"]}, deprecatedProperties=["/properties/Size"]),
        merge(dependencies={"Size": ["Tags"]}, properties={"Tags": {"items": {"required": ["X"]}}}),
    )
    assert origin_of(schema.root, "dependentRequired", "Size", "Tier").name == "0.json"
    assert origin_of(schema.root, "dependentRequired", "Size", "Tags").name == "1.json"
    assert origin_of(schema.root, "deprecatedProperties", "/properties/Size").name == "0.json"
    tag = schema.property_at(["Tags", "*"])
    assert tag["required"] == ["Key", "Value", "X"]
    assert [origin_of(tag, "required", name).name for name in ("Key", "X")] == [None, "1.json"]


def test_a_bundled_keyword_that_wins_over_an_overlays_definition_stays_bundled():
    schema = merged(merge(properties={"Name": ref("N")}, definitions={"N": {"maxLength": 2}}))
    assert at(schema, "Name")["maxLength"] == 8
    assert origin_of(schema.property_at(["Name"]), "maxLength") == BUNDLED


def test_requirements_nested_beside_a_reference_add_up():
    inner = {"properties": {"In": {"required": ["A"]}}}
    beside = ref("D", properties={"In": {"required": ["B"]}})
    schema = merged(merge(definitions={"D": inner}, properties={"P": beside}))
    assert at(schema, "P", "In") == {"required": ["A", "B"]}
    assert anonymous(schema.root)["definitions"]["D"] == inner
