import pytest

from cfngate.limits import MAX_PATTERN_LENGTH
from cfngate.schema.patterns import PatternError, compile_pattern, may_match

EMOJI = "\U0001f600"


@pytest.mark.parametrize(
    ("pattern", "matches", "misses"),
    [
        (r"^\w+$", "a_1", "é"),
        (r"^\W$", "é", "a"),
        (r"^[^\W_]$", "a", "_"),
        (r"^\d$", "7", "\u0667"),
        (r"^[\D]$", "\u0667", "7"),
        (r"^\S+$", "a\u00a0b", "a b"),
        (r"^[\p{L}\d]+$", "é1", "é\u0667"),
        (r"^\p{Alnum}+$", "a1", "é"),
        (r"^\P{Graph}$", "é", "~"),
        (r"^[[:alpha:]]+$", "aZ", "é"),
        (r"^\pL$", "é", "1"),
        (r"a\b", "aé", "ab"),
        (r"\Aa\z", "a", "a\n"),
        (r"\Aa\Z", "a\n", "a\n\n"),
        (r"^[\u0020-\uD7FF\uD800\uDC00-\uDBFF\uDFFF]*$", EMOJI, "\t"),
        (r"^[\u0020-\uD7FF\uD800\uDBFF-\uDC00\uDFFF]*$", EMOJI, "\t"),
        (r"^[a\uD83C-\uDBFF\uDC00-\uDFFF]+$", EMOJI, "b"),
        (r"^\uD83D\uDE00$", EMOJI, "a"),
        (r"^\x{1F600}\x41\cJ\0$", EMOJI + "A\n\0", "a"),
        (r"^[\p{Print}&&[^|:/]]+$", "a b", "a:b"),
        (r"^[^a-z&&[^b]]$", "b", "c"),
        (r"^[a&&b]+$", "a&b", "c"),
        (r"^a(?i)b$", "aB", "AB"),
        (r"^(?!(?i)aws)[a-z]+$", "acme", "ACME"),
        (r"^(?i:a)b$", "Ab", "AB"),
        (r"^[\w-.]+$", "a-.", ","),
        (r"^[+-\w]+$", "+-a", ","),
        (r"^[a-zA-Z-_]+$", "a-_", "^"),
        (r"^[a[\]]+$", "a[]", "b"),
        (r"^[]a]+$", "]a", "b"),
        (r"^(?<q>['x])a\k<q>$", "xax", "xa'"),
        (r"^(a)\1[0]$", "aa0", "a0"),
        (r"^a++b*?$", "aab", "b"),
        (r"(?<!a)b(?=c)", "bc", "abc"),
        (r"^\Qa.b\E+$", "a.bb", "axb"),
        (r"^/a/{e}$", "/a/{e}", "/a/x"),
        ("(?x) ^a b # c\n$", "ab", "a b"),
        (r"^a(?#note)b$", "ab", "a"),
        (r"b", "abc", "a"),
    ],
)
def test_dialect(pattern, matches, misses):
    assert compile_pattern(pattern).search(matches)
    assert not compile_pattern(pattern).search(misses)


@pytest.mark.parametrize(
    "pattern",
    [
        *("(", ")", "[a-", "[z-a]", "*", "a{2,1}", "\\", r"\q", r"\p{Nope}", r"\1", r"\x{110000}"),
        *("(?R)", "(*FAIL)", "(?V1)a", "a{0,99999999999999}"),
    ],
)
def test_invalid(pattern):
    with pytest.raises(PatternError):
        compile_pattern(pattern)


@pytest.mark.parametrize(
    "pattern",
    [
        "a{1000000}",
        "(a{1000}){1000}",
        "(?x)(a{1000}) {1000}",
        "(a{1000})(?#){1000}",
        "(a{1000})(?i){1000}",
        "(" * 30 + "a" + ")+" * 30,
        "(" * 2000 + ")" * 2000,
        "a" * (MAX_PATTERN_LENGTH + 1),
    ],
    ids=lambda pattern: pattern[:24],
)
def test_too_large_to_compile(pattern):
    with pytest.raises(PatternError, match=r"more than|longer than"):
        compile_pattern(pattern)


def test_a_large_upper_bound_costs_nothing():
    assert compile_pattern("^(.{1,65535}){0,9999}$").search("a")


def test_only_a_certain_miss_is_no_match():
    assert not may_match("^a", "b")
    assert may_match("(", "b")
    assert may_match("^(a|aa)+$", "a" * 64 + "!")
