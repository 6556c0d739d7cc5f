"""Users' text stays text: in a terminal, a CI log, JSON, XML and Markdown."""

from __future__ import annotations

import json
import re

from cfngate.findings import Json

# GitHub Actions and Azure Pipelines obey these anywhere in a line of the log.
_LOG_COMMAND = r"(?i)##(?=(?:vso)?\[)"
_MARKDOWN_SYNTAX = r"[\\`*_\[\]<>|~$&]"
# GitHub makes mentions, references and links from rendered text, so a backslash does not stop it.
_AUTOLINK = r"(?i)@(?=\w)|(?:#|\bGH-)(?=\d)|:(?=//)|\bwww(?=\.)"
_ZERO_WIDTH_SPACE = "&#8203;"


def printable(text: str) -> str:
    """One line that can neither steer a terminal nor command a CI runner. Also fit for XML."""
    if not text.isprintable():
        text = "".join(map(visible, text))
    if "##" in text:
        text = re.sub(_LOG_COMMAND, r"#\\x23", text)
    if text.lstrip().startswith("::"):
        text = text.replace(":", r"\x3a", 1)
    return text


def visible(character: str) -> str:
    """The character, or its escape if it would not be seen for what it is."""
    if character.isprintable() or character == "\u3000":  # Japanese text's ordinary space.
        return character
    return character.encode("unicode_escape").decode("ascii")


def json_text(data: Json) -> str:
    """Indented JSON in ASCII, which every terminal shows and every parser reads."""
    text = json.dumps(data, indent=2)
    if "\\ud" in text:  # Strict parsers refuse half of a surrogate pair.
        whole = re.sub("[\ud800-\udfff]", "\ufffd", json.dumps(data, ensure_ascii=False))
        text = json.dumps(json.loads(whole), indent=2)
    return re.sub(_LOG_COMMAND, r"#\\u0023", text) + "\n"


def markdown_text(text: str) -> str:
    """Text for the inside of a line or a table cell."""
    escaped = re.sub(_MARKDOWN_SYNTAX, r"\\\g<0>", printable(text))
    return re.sub(_AUTOLINK, rf"\g<0>{_ZERO_WIDTH_SPACE}", escaped)


def workflow_message(*lines: str) -> str:
    """The message of a GitHub Actions workflow command."""
    return "%0A".join(printable(line).replace("%", "%25") for line in lines)


def workflow_property(text: str) -> str:
    return workflow_message(text).replace(":", "%3A").replace(",", "%2C")


def web_address(url: str | None) -> str | None:
    """`url` with nothing in it that could end a link, or None if it is not a web address."""
    from urllib.parse import quote

    if url is None or not url.lower().startswith(("https://", "http://")):
        return None
    return quote(url, safe="%/:?#&=+,;@", errors="replace")
