"""The command line. A command is a module with `configure(parser)` and `run(args) -> int`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from cfngate.cli.errors import EXIT_UNCHECKED, UsageError

# Only the chosen command is imported, so that none pays for another's dependencies.
COMMANDS = {
    "validate": "check templates",
    "explain": "describe a rule, a resource type or a property",
    "schema": "print a resource type's schema, with overlays merged",
    "rules": "list the rules",
    "overlay": "write, preview, publish and roll back overlays",
    "catalog": "build a catalog from AWS's schemas and your own patches",
    "serve": "run the HTTP API on this machine, over a folder of overlays",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = ArgumentParser(prog="cfngate")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary)
        if arguments[:1] == [name]:
            module = import_module(f"cfngate.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    try:
        return int(args.run(args))
    except UsageError as error:
        print(f"cfngate: {error}", file=sys.stderr)
        return EXIT_UNCHECKED
