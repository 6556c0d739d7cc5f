"""docs/rules.md and docs/reference.md are generated. Run this module to write them again."""

import ast
import re
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

import pytest

from cfngate import Catalog, limits
from cfngate.checks.registry import LISTED, all_rules, expanded
from cfngate.cli.commands import MENU
from cfngate.cli.parsing.arguments import Menu
from cfngate.cli.parsing.help import groups_of, spelling
from cfngate.project.settings.config_file import SETTINGS
from schemas.evidence import GRADES, counts_by_grade

ROOT = Path(__file__).parents[1]
NOTE = "Generated from the code by `make docs`."


def table(heading, rows):
    cells = ([str(cell).replace("|", "\\|") for cell in row] for row in rows)
    lines = [heading, ["---"] * len(heading), *cells]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def rules():
    rows = ((r.id, r.name, r.severity, r.description) for r in all_rules(Catalog.bundled()))
    return (
        f"# Rules\n\n{NOTE} The severity is the usual one: a rule warns where it is unsure.\n\n"
        + table(["Id", "Name", "Severity", "Rule"], rows)
    )


def parsers(menu=MENU, before=""):
    for name, summary in menu.summaries.items():
        if isinstance(chosen := menu.load(name), Menu):
            yield from parsers(chosen, f"{before}{name} ")
        else:
            chosen.configure(parser := ArgumentParser(description=summary))
            yield before + name, parser


def flags():
    """A flag that several commands share is explained under the first."""
    seen = set()
    for name, parser in parsers():
        actions = [action for group in groups_of(parser).values() for action in group]
        rows = [(f"`{spelling(action)}`", action.help) for action in actions]
        new, shared = [row for row in rows if row not in seen], [r[0] for r in rows if r in seen]
        seen.update(rows)
        summary = parser.description.partition("\n")[0].rstrip(".")
        yield f"### cfngate {name}\n\n{summary[0].upper()}{summary[1:]}.\n"
        if new:
            yield table(["Argument", "Meaning"], new)
        if shared:
            yield f"As above: {', '.join(shared)}.\n"


def bounds():
    """The comment above each limit says what it counts and what happens past it."""
    source = Path(limits.__file__).read_text()
    for node in ast.parse(source).body:
        if isinstance(node, ast.Assign) and (name := node.targets[0].id) != "MIB":
            comment = source.splitlines()[node.lineno - 2]
            assert comment.startswith("# "), f"{name} needs a comment above it"
            value = getattr(limits, name)
            if name.endswith("SECONDS"):
                shown = f"{value:g} s"
            else:
                shown = f"{value:,}" if value % limits.MIB else f"{value // limits.MIB} MiB"
            yield f"`{name}`", shown, comment[2:]


def reference():
    settings = ((f"`{name.replace('_', '-')}`", text) for name, (_, text) in SETTINGS.items())
    variables = [
        ("`NO_COLOR`, `FORCE_COLOR`", "No colour, or colour in a pipe too. `--color` wins"),
        ("`CFNGATE_DEBUG`", "A bug in cfngate gives a traceback in place of one line"),
        ("`AWS_PROFILE` and the like", "The credentials for commands that call AWS"),
    ]
    parts = [
        f"# Reference\n\n{NOTE}\n\n## Commands\n",
        *flags(),
        "## Settings\n",
        table(["Setting", "Value"], settings),
        table(["Environment variable", "Effect"], variables),
        "## Limits\n\nPast a limit comes a finding, a refusal or an incomplete report.\n",
        table(["Limit", "Value", "Meaning"], bounds()),
        "## Added constraints\n\nHow many have each grade of [evidence](catalog.md#evidence).\n",
        evidence(),
    ]
    return "\n".join(parts)


def evidence():
    by_kind = counts_by_grade(Catalog.bundled())
    rows = ([kind, *(f"{found[grade]:,}" for grade in GRADES)] for kind, found in by_kind.items())
    return table(["Kind", *GRADES], rows)


PAGES = {"rules.md": rules, "reference.md": reference}


@pytest.mark.parametrize("name", PAGES)
def test_the_page_is_current(name):
    assert (ROOT / "docs" / name).read_text() == PAGES[name](), "run `make docs`"


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], target


def test_an_id_has_one_name_and_a_name_one_id():
    listed = all_rules(Catalog.bundled())
    names = defaultdict(set)
    for rule in (*listed, *(getattr(entry, "rule", entry) for entry in expanded(LISTED))):
        names[rule.id].add(rule.name)
    assert {rule_id: found for rule_id, found in names.items() if len(found) > 1} == {}
    assert len({rule.name for rule in listed}) == len(listed)
    assert all(rule.description for rule in listed)


if __name__ == "__main__":
    for name, write in PAGES.items():
        (ROOT / "docs" / name).write_text(write())
