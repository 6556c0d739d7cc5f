import json
import re
from xml.etree import ElementTree

import orjson
import pytest
from markdown_it import MarkdownIt

from cfngate.formats import FORMATS, render
from cfngate.formats.escaping import json_text, printable, web_address
from tests.formats.samples import AWKWARD, awkward_run


@pytest.mark.parametrize("name", FORMATS)
def test_no_format_passes_on_controls_or_log_commands(name):
    output = render(name, awkward_run())
    assert all(line.isprintable() for line in output.split("\n"))
    assert not re.search(r"##(vso)?\[", output)
    commands = [line for line in output.split("\n") if line.lstrip().startswith("::")]
    assert len(commands) == (2 if name == "github" else 0)
    assert "forged" in output


def test_json_keeps_the_text_for_a_strict_parser():
    assert orjson.loads(json_text([AWKWARD, "😀"])) == [AWKWARD.replace("\ud83d", "\ufffd"), "😀"]


def test_junit_keeps_markup_as_text():
    (failure,) = ElementTree.fromstring(render("junit", awkward_run())).iter("failure")
    assert failure.get("message") == printable(AWKWARD)
    assert len(failure) == 0


def test_a_workflow_command_keeps_its_properties():
    first = render("github", awkward_run()).split("\n")[0]
    _, head, message = first.split("::", 2)
    assert [part.split("=")[0] for part in head.split(",")] == [
        "error file",
        "line",
        "col",
        "title",
    ]
    assert "%250A" in message


def test_markdown_renders_only_our_own_markup():
    markdown = render("markdown", awkward_run())
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(markdown)
    ours = {"h3", "p", "strong", "ul", "li", "table", "thead", "tbody", "tr", "th", "td", "br", "a"}
    assert set(re.findall(r"<(\w+)", html)) == ours
    assert (html.count("<td"), html.count("<a "), html.count("<li")) == (4, 1, 2)
    assert not re.search(r"@team|#12|https://", re.sub(r"<a [^>]*>", "", html))


def test_sarif_messages_hold_no_links():
    (result,) = json.loads(render("sarif", awkward_run()))["runs"][0]["results"]
    assert r"\[a\](https://example.com)" in result["message"]["text"]
    assert "documentationUrl" not in result["properties"]


@pytest.mark.parametrize("text", ["AWS::SQS::Queue", "é 日本\u3000😀", "# a [b] \\d"])
def test_ordinary_text_is_left_alone(text):
    assert printable(text) == text


def test_a_link_cannot_end_early():
    assert web_address("https://example.com/a b)|c#d") == "https://example.com/a%20b%29%7Cc#d"
