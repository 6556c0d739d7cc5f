"""Secrets that end up where anybody who can describe the stack can read them."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.messages.phrases import written_steps
from cfngate.checks.rule import Problem, rule

_SECRET_ENDINGS = ("password", "passphrase", "authtoken", "clientsecret", "secretaccesskey")


def _names_a_secret(name: object) -> bool:
    return isinstance(name, str) and name.lower().endswith(_SECRET_ENDINGS)


@rule("W2501", "plain-secret")
def plain_secret(context: Context) -> Iterator[Problem]:
    """A password should come from a dynamic reference or a NoEcho parameter without a Default."""
    template = context.template
    free = {n: p for n, p in template.parameters.items() if p.type == "String" and not p.allowed}
    for name, _, call in template.scan.references if free else ():
        if name not in free or call.name != "Ref" or call.path[0] != "Resources":
            continue
        holder = written_steps(call.path)[-1] if "Fn::If" in call.path[-2:] else call.path[-1]
        if not _names_a_secret(holder):
            continue
        parameter = free[name]
        if not parameter.no_echo:
            message = f"{name} holds a secret, but is not NoEcho"
            yield Problem(("Parameters", name), message, "add NoEcho: true")
        elif parameter.default and "{{resolve:" not in parameter.default:
            yield Problem(("Parameters", name, "Default"), f"{name} has a secret as its Default")
    for resource in template.resources.values():
        properties = resource.properties.value
        if not isinstance(properties, dict) or "Password" not in "".join(properties):
            continue
        for key in properties:
            value = properties[key]
            if (
                type(value) is str
                and key.endswith("Password")
                and value.lower() not in ("", "true", "false")
            ):
                path = (*resource.properties.path, key)
                if type(template.written_at(path)) is str:
                    hint = "use a secretsmanager dynamic reference"
                    yield Problem(path, f"{key} is written in the template", hint, resource.when)


@rule("W2010", "exposed-secret", sections=("Parameters",))
def exposed_secret(context: Context) -> Iterator[Problem]:
    """NoEcho does not hide a parameter in Outputs or Metadata."""
    template = context.template
    secrets = {name for name, parameter in template.parameters.items() if parameter.no_echo}
    for name, _, call in template.scan.references if secrets else ():
        if name not in secrets:
            continue
        path = call.path
        place = path[0] if path[0] == "Outputs" else path[2] if len(path) > 2 else None
        if place in ("Outputs", "Metadata"):
            message = f"the NoEcho parameter {name} shows in {place}"
            yield Problem(path, message, when=call.when)


RULES = (plain_secret, exposed_secret)
