import json

import pytest

from cfngate.schema.compile import compile_bundled
from cfngate.schema.resource import ResourceSchema
from cfngate.schema.store import SchemaStore
from tests.schema.support import WIDGET, SmallCatalog, allow, at, merge, merged, ref, sources

SAM = "AWS::Serverless::Widget"


def standalone(**raw):
    return ResourceSchema("T", compile_bundled(raw))


def test_resolving_gives_one_object():
    schema = merged(merge(properties={"Third": ref("Tier"), "Own": ref("Tier", maxLength=4)}))
    assert schema.property_at(["Tier"]) is schema.property_at(["Third"])
    assert schema.property_at(["Own"]) is schema.property_at(["Own"])


@pytest.mark.parametrize(
    ("reference", "resolved"),
    [
        ("#/properties/A", {"const": 1}),
        ("#/definitions/D/definitions/In", {"const": 2}),
        ("#/definitions/D/anyOf/0", {"const": 3}),
        ("#/definitions/Missing", {}),
        ("#/definitions/Ping", {}),
        ("Other#/properties/A", {}),
    ],
)
def test_bundled_references(reference, resolved):
    definition = {"definitions": {"In": {"const": 2}}, "anyOf": [{"const": 3}]}
    definitions = {"D": definition, "Ping": ref("Pong"), "Pong": ref("Ping")}
    schema = standalone(properties={"A": {"const": 1}}, definitions=definitions)
    assert schema.resolve({"$ref": reference}) == resolved


def borrowing(*more):
    properties = {
        "Tags": {"$ref": f"{WIDGET}#/properties/Tags"},
        "Key": {"$ref": f"{WIDGET}#/definitions/Tag/properties/Key"},
    }
    catalog = SmallCatalog(**{SAM: {"properties": properties}})
    longer = allow(definitions={"Tag": {"properties": {"Key": {"maxLength": 9}}}})
    return SchemaStore(catalog, [*sources(*more, type_name=SAM), *sources(longer)]).get(SAM)


def test_a_reference_into_another_type_sees_its_overlays():
    schema = borrowing()
    assert (
        at(schema, "Key") == at(schema, "Tags", "*", "Key") == {"type": ["string"], "maxLength": 9}
    )


def test_what_is_borrowed_can_be_widened():
    schema = borrowing(allow(properties={"Tags": {"items": {"properties": {"New": {"const": 1}}}}}))
    assert list(at(schema, "Tags", "*")["properties"]) == ["Key", "Value", "New"]


def test_the_json_form_stands_alone():
    document = json.loads(json.dumps(borrowing().to_json_schema()))
    assert "x-origins" not in json.dumps(document)
    assert at(standalone(**document), "Tags", "*", "Key")["maxLength"] == 9


def test_attributes():
    net = {"properties": {"Port": {"type": ["null", "integer"]}}}
    pointers = ["/properties/Net/Port", "/properties/Ghost"]
    schema = merged(
        merge(properties={"Net": ref("Net")}, definitions={"Net": net}, readOnlyProperties=pointers)
    )
    assert list(schema.attributes) == ["Arn", "Ghost", "Net.Port"]
    assert (schema.attribute("Ghost"), schema.attribute("Size")) == ({}, None)
    assert [schema.attribute_types.get(name) for name in ("Net.Port", "Tier", "Ghost")] == [
        "integer",
        "string",
        None,
    ]


def test_wildcard_attributes():
    assert standalone(attributes=["*"]).attribute("Any") == {}
    schema = standalone(attributes=["Outputs.*"])
    assert (schema.attribute("Outputs.A.B"), schema.attribute("Outputs")) == ({}, None)


@pytest.mark.parametrize(
    ("parts", "ref_type", "identifier"),
    [
        (["Size"], "integer", ("Size",)),
        (["Size", "Name"], "string", ("Size", "Name")),
        (["Name", "Arn"], "string", ()),
        (["Ghost"], "string", ("Ghost",)),
        (["Document/Id"], "string", ()),
    ],
)
def test_identifier(parts, ref_type, identifier):
    schema = merged(merge(primaryIdentifier=[f"/properties/{part}" for part in parts]))
    assert (schema.ref_type, schema.primary_identifier) == (ref_type, identifier)


def test_without_an_identifier_or_tagging():
    schema = standalone()
    assert (schema.ref_type, schema.ref_format, schema.taggable) == (None, None, False)


def test_ref_format_and_metadata_follow_overlays():
    schema = merged(merge(properties={"Name": {"format": "F"}}, requiredXor=["Size", "Tier"]))
    assert schema.ref_format == "F"
    assert schema.metadata["requiredXor"] == ["Size", "Tier"]
    assert schema.metadata["properties"]["Tier"]["enum"] == ["gold", "silver"]
