import json

import pytest

from cfngate.document import DocumentError, parse
from cfngate.document.json_reader import read_json
from cfngate.template.values import text_of
from tests.support import findings

YAML = """\
Description: café
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      DelaySecond: 5
      Tags:
        - Key: a
          Value: !Ref Missing
"""
JSON = json.dumps(parse(YAML, template=True).data, indent="\t", ensure_ascii=False)
SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16, big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines at the end": lambda text: (text + "\n\n  \n").encode(),
}


@pytest.mark.parametrize("text", [YAML, JSON], ids=["yaml", "json"])
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_gives_the_same_findings(text, save):
    clean = findings(text.encode())
    assert [finding.rule_id for finding in clean] == ["E3002", "E1020"]
    assert findings(save(text)) == clean


def test_positions_point_at_the_key_or_the_value():
    assert [(f.line, f.column) for f in findings(YAML)] == [(6, 7), (9, 18)]
    assert [(f.line, f.column) for f in findings(JSON.encode())] == [(7, 5), (11, 7)]


@pytest.mark.parametrize(
    ("written", "value", "text"),
    [
        ("2010-09-09", "2010-09-09", "2010-09-09"),
        ("on", True, "true"),
        ("No", False, "false"),
        ("n", "n", "n"),
        ("'off'", "off", "off"),
        ("1.10", 1.1, "1.10"),
        ("010", 8, "8"),
        ("012345678901", 12345678901, "012345678901"),
        ("0x1F", 31, "0x1F"),
        ("1:30", "1:30", "1:30"),
        ("!!str 5", "5", "5"),
        ("~", None, None),
        (".inf", ".inf", ".inf"),
        ("9" * 5000, "9" * 5000, "9" * 5000),
        ("!GetAtt A.B.C", {"Fn::GetAtt": ["A", "B.C"]}, None),
    ],
    ids=lambda value: str(value)[:14],
)
def test_scalars_are_read_as_cloudformation_reads_them(written, value, text):
    read = parse(f"key: {written}", template=True).data["key"]
    assert read == value
    assert text_of(read) == text


def test_other_files_have_only_true_and_false_and_no_tags():
    assert parse("a: [on, 010, true, 1.5]").data == {"a": ["on", "010", True, 1.5]}
    with pytest.raises(DocumentError, match="the tag !Ref is not supported"):
        parse("a: !Ref b")


def test_a_merged_key_can_be_overridden_without_being_a_duplicate():
    document = parse("a: &base {x: 1, y: 2}\nb:\n  y: 3\n  <<: *base\n")
    assert document.data["b"] == {"x": 1, "y": 3}
    assert (document.duplicates, document.merges) == ([], [("b",)])
    assert document.locate(("b", "x")) == (1, 14)


@pytest.mark.parametrize("text", ['{"a": [{"b": 1, "b": 2}]}', "a:\n  - b: 1\n    b: 2"])
def test_duplicate_keys_are_named_and_the_last_wins(text):
    document = parse(text)
    assert (document.duplicates, document.data) == ([("a", 0, "b")], {"a": [{"b": 2}]})


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("a:\n\tb: 1", "line 2, column 1: not valid YAML: indent with spaces"),
        ("```yaml\na: 1\n```", "line 1, column 1: not valid YAML: remove the Markdown fence"),
        ("a:\u00a0b\nc: d", "line 1, column 3: not valid YAML: this is a no-break"),
        ('// note\n{"a": 1,\n"b": 2}', "line 1, column 1: not valid YAML: JSON has no comments"),
        ('{\n  // note\n  "a": 1\n}', "line 2, column 3: not valid JSON: it cannot have comments"),
        (
            '{"a": 1, /* note */\n"b": 2}',
            "line 1, column 10: not valid JSON: it cannot have comments",
        ),
        ('\n// note\n[{"a":1}]', "line 2, column 1: not valid YAML: JSON has no comments"),
        ("a: !Base64 !Sub x", "two short tags"),
        ("a: 1\n---\nb: 2", "line 3, column 1: a second YAML document"),
        ("a: *missing", "line 1, column 4: this alias has no anchor"),
        ("a: {{resolve:ssm:x}}", "quote a value that starts with {{"),
        ("a: \x01", "line 1, column 4: not valid YAML: the character U+0001"),
        ("a: \ud800", "the character U+D800"),
        ('{"a": 1\n"b": 2}', "line 2, column 1: not valid JSON"),
        ("[" * 300 + "]" * 300, "nested more than"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_an_unreadable_file_gets_its_cause_and_place(source, message):
    with pytest.raises(DocumentError) as error:
        parse(source, template=True)
    assert message in str(error.value)


def test_only_a_template_may_hold_a_stray_byte():
    with pytest.raises(DocumentError, match="line 2, column 7: byte 0xE9 is not valid UTF-8"):
        parse(b"a: 1\nb: caf\xe9\n")
    assert parse(b"a: 1 # caf\xe9\n", template=True).data == {"a": 1}


@pytest.mark.parametrize("text", ['{"a": 1,\n}', '{"a": [1, ]}'])
def test_a_trailing_comma_in_json_is_named(text):
    with pytest.raises(DocumentError, match="comma"):
        read_json(text)
