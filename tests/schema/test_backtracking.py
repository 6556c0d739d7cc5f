import random

import pytest

from cfngate.schema.patterns import Matcher, PatternError, compile_pattern


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (r"^[\w-]+$", "a" * 10_000),
        (r"^arn:aws[a-z-]*:iam::\d{12}:role/.+$", "a" * 80),
        (r"(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})/(\d{1,2})", "100.100.100.100/32"),
        (r"^(?i)(icmp|1)$", "ICMP"),
        (r"arn:(aws[a-zA-Z-]*)?:iam::(\d{12}|aws):policy/[\w/-]+", "a" * 80),
        (r"^[0-9]{1,3}(\.[0-9]{1,3}){3}/(1[6-9]|2[0-8])$", "100.100.100.100/24"),
        (r"^[\w./#-]{1,512}\Z", "a" * 80),
        (r"^[\p{L}\p{Z}\p{N}_.:/=+\-@]+$", "a" * 80),
        (r"^\S{1,128}$", "a" * 80),
        (r"^(?!.*a$)(?!.*b$)(?!.*c$)(?!.*d$)[a-z]+$", "e" * 60),
        (r"\bnode\d+(?<!10)$", "node20"),
        (":policy/(" + "|".join(map(str, range(300))) + ")$", "a" * 80),
    ],
    ids=lambda value: value[:24],
)
def test_a_match_that_cannot_be_slow_needs_no_timeout(pattern, text):
    assert Matcher(pattern).untimed(text)


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        *((pattern, "a") for pattern in ("^(a|aa)+$", "^(a+)+$", "^((a?)){30}$", "(a|aa)(?x)+b")),
        ("a?" * 30 + "a" * 30, "a"),
        ("^.*.*.*.*.*b", "a" * 30),
        ("(a|a)" * 30 + "b", "a"),
        ("^(a{1,9}){9}b", "a"),
        ("^(){9999}(){0,9999}a*a*b", "a" * 80),
        ("a*b", "a" * 1000),
        ("^b|a*b", "a" * 1000),
        (r"^\p{Greek}$", "a"),
        ("a*a*b+", "a" * 200),
        ("^(a*){4}b", "a" * 40),
        ("(?=a*a*a*b)a", "a" * 80),
        ("^(?i)k$", "\N{KELVIN SIGN}"),
    ],
    ids=lambda value: value[:24],
)
def test_any_other_match_has_one(pattern, text):
    assert Matcher(pattern).untimed(text) is None


def test_reversed_counts_on_an_ambiguous_group_are_refused():
    with pytest.raises(PatternError):
        Matcher("(a?){3,2}b*")


def spans(pattern, text):
    found = [pattern.fullmatch(text), *pattern.finditer(text)]
    return [match and (match.span(), match.groups()) for match in found]


def test_both_modules_refuse_and_match_alike():
    pieces = r"a b A - . ^ $ | ( ( ) ) (?: (?i) (?i: (?= (?! * + ? {2} {1,2} {,2} { } ] [ab] [^a]"
    pieces = [*pieces.split(), r"\d", r"\w", r"\s", r"\A", r"\z", r"\n", "[A-a]", "{2,1}"]
    pieces += [r"\b", "(?<=a)", "(?<!a|b)", "(?<!a|b1)", r"\Z", r"\S", r"\D", r"[^\W]", r"\p{L}"]
    pieces += [r"[\p{N}\p{P}]", r"[^\p{Z}a]", r"[\u0041-\u4e00]", r"\u4e00", r"\\p"]
    choose, compared = random.Random(1).choices, 0
    for length in [2, 4, 6, 8] * 1500:
        pattern, text = "".join(choose(pieces, k=length)), "".join(choose("aabA1- \n", k=4))
        try:
            matcher = Matcher(pattern)
        except PatternError:
            with pytest.raises(PatternError):
                compile_pattern(pattern)
            continue
        if untimed := matcher.untimed(text):
            assert spans(untimed, text) == spans(matcher.timed, text), (pattern, text)
            compared += 1
    assert compared > 1000


@pytest.mark.parametrize("pattern", [*(rf"\p{{{name}}}" for name in "LMNPSZ"), r"\S", r"\W", r"\D"])
def test_a_class_has_the_same_ascii_members_in_both_modules(pattern):
    text, matcher = "".join(map(chr, range(128))), Matcher(pattern)
    assert matcher.untimed(text).findall(text) == matcher.timed.findall(text)
