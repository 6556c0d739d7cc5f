from schemas.api_shapes import matches
from schemas.docs import plain_text

TEXT = {"type": "string"}


def matched(type_name, properties, **keys):
    resource = {"typeName": type_name, "properties": properties, **keys}
    return {"/".join(match.path): match for match in matches(resource)}


def test_properties_match_by_name_and_kind_through_definitions_and_lists():
    found = matched(
        "AWS::Lambda::Function",
        {
            "KmsKeyArn": TEXT,
            "Code": {"$ref": "#/definitions/Code"},
            "Layers": {"type": "array", "items": TEXT},
            "Tags": {"type": "array"},  # The API takes a map.
            "Unheard": TEXT,
        },
        definitions={"Code": {"type": "object", "properties": {"S3Key": TEXT}}},
    )
    assert set(found) == {"KmsKeyArn", "Code", "Code/S3Key", "Layers", "Layers/*"}
    key = found["Code/S3Key"]
    assert (key.operation, key.role, key.shape["max"]) == ("CreateFunction", "create", 1024)
    assert key.place == ("definitions", "Code", "properties", "S3Key")
    assert (found["Code"].place, found["Code"].target) == (
        ("properties", "Code"),
        ("definitions", "Code"),
    )


def test_later_calls_and_attributes_are_told_from_the_creating_call():
    found = matched(
        "AWS::Lambda::Function",
        {"Role": TEXT, "ReservedConcurrentExecutions": {"type": "integer"}, "State": TEXT},
        readOnlyProperties=["/properties/State"],
        handlers={"create": {"permissions": ["lambda:PutFunctionConcurrency"]}},
    )
    assert {path: match.role for path, match in found.items()} == {
        "Role": "create",
        "ReservedConcurrentExecutions": "configure",
        "State": "output",
    }


def test_a_call_to_another_service_is_no_match():
    handlers = {
        "create": {"permissions": ["gone:CreateProject", "appconfig:CreateApplication"]},
        "read": {"permissions": ["gone:GetProject"]},
    }
    properties = {"Name": TEXT, "Description": TEXT}
    assert matched("AWS::Gone::Project", properties, handlers=handlers) == {}


def test_documentation_becomes_plain_text():
    markup = "<p>One of\n <code>a&lt;b</code>:</p> <ul> <li> <p>first</p> </li> </ul>"
    assert plain_text(markup) == "One of a<b:\n- first"
