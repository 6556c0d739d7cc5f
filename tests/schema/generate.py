"""Random schemas and values over a vocabulary small enough for them to meet."""

NAMES = ("A", "B", "C")
DEFINITIONS = ("X", "Y", "Z")
SCALARS = ("red", "green", "ab", "", "7", 0, 1, 4, 7, 2.5, True)
TYPES = ("string", "integer", "number", "boolean", "array", "object")


def some(random, pool, least=1):
    return random.sample(pool, random.randint(least, min(3, len(pool))))


def value(random, depth=2):
    roll = random.random()
    if not depth or roll < 0.45:
        return random.choice(SCALARS)
    if roll < 0.6:
        return [value(random, depth - 1) for _ in range(random.randint(0, 3))]
    return {name: value(random, depth - 1) for name in some(random, NAMES, 0)}


def schema(random, depth=2, most=3, *, requirement=False):
    def inner():
        return schema(random, depth - 1, 2, requirement=requirement)

    choices = [
        lambda: {"type": some(random, TYPES)},
        lambda: {random.choice(("enum", "enum", "enumCaseInsensitive")): some(random, SCALARS)},
        lambda: {"not": {"enum": some(random, SCALARS)}},
        lambda: {"pattern": random.choice(("^r", "e", "^[0-9]"))},
        lambda: {random.choice(("minimum", "maximum", "exclusiveMaximum")): random.randint(0, 7)},
        lambda: {random.choice(("minLength", "maxLength", "maxItems")): random.randint(0, 4)},
        lambda: {"multipleOf": random.choice((0.5, 1, 2))},
        lambda: {random.choice(("uniqueItems", "additionalProperties")): random.random() < 0.5},
        lambda: {random.choice(("required", "requiredOr", "requiredXor")): some(random, NAMES, 0)},
        lambda: {random.choice(("dependentRequired", "dependentExcluded")): {"A": ["C"]}},
        *[lambda: {"$ref": f"#/definitions/{random.choice(DEFINITIONS)}"}] * 2,
    ]
    if depth:
        choices += [
            *[lambda: {"properties": {n: inner() for n in some(random, NAMES)}}] * 3,
            lambda: {"properties": {"A": inner()}, "additionalProperties": False},
            lambda: {"patternProperties": {"^[BC]": inner()}},
            lambda: {"items": inner()},
            lambda: {random.choice(("anyOf", "oneOf", "allOf")): [inner(), inner()]},
            lambda: {"if": inner(), random.choice(("then", "else")): inner()},
        ]
        if requirement:
            choices.append(lambda: {random.choice(("not", "contains", "propertyNames")): inner()})
    stated = {}
    for _ in range(random.randint(1, most)):
        stated |= random.choice(choices)()
    return stated


def nudge(random, base):
    """A schema that restates one part of `base`, as likely wider as narrower."""
    keyword = random.choice(list(base) or ["properties"])
    if keyword == "properties" and keyword in base and random.random() < 0.7:
        name = random.choice(list(base[keyword]))
        return {keyword: {name: nudge(random, base[keyword][name])}}
    if keyword == "items":
        return {keyword: nudge(random, base[keyword])}
    if keyword in ("$ref", "additionalProperties") and random.random() < 0.7:
        return schema(random, 1, 1)
    for _ in range(200):
        if keyword in (stated := schema(random, 1, 1)):
            return stated
    return {}


def places(document, path=()):
    """The path of every value in a JSON document."""
    yield path
    if isinstance(document, dict | list):
        for step in document if isinstance(document, dict) else range(len(document)):
            yield from places(document[step], (*path, step))


def replaced(document, path, new):
    if not path:
        return new
    copy = document.copy()
    copy[path[0]] = replaced(document[path[0]], path[1:], new)
    return copy
