"""Every bound on input and work. The comment above each is its line in docs/reference.md."""

MIB = 1024 * 1024

# Reading a template

# A template, before parsing. Past it: error E1002.
MAX_TEMPLATE_BYTES = 4 * MIB
# Levels of lists and objects. Past it: error E0000.
MAX_NESTING = 200
# Text that YAML aliases stand for. Past it: error E0000.
MAX_ALIAS_EXPANSION = 2 * MIB
# Values that `Fn::ForEach` generates. Past it: error E1032.
MAX_LOOP_NODES = 200_000
# Text that loops, Globals or includes make. Past it: an error, or an incomplete report.
MAX_EXPANDED_BYTES = 8 * MIB
# Conditions in one function's arguments, each of which doubles the work. Past it: unknown.
MAX_LIFTED_CONDITIONS = 3
# Outcomes of all Fn::FindInMap calls. Past it: only small lookups are followed.
MAX_LOOKUP_OUTCOMES = 100_000
# The result of one function. Past it: it is not built; an error.
MAX_RESOLVED_LENGTH = MIB
# The results of all functions. Past it: incomplete.
MAX_RESOLVED_TOTAL = 32 * MIB

# Checking a template

# Work on conditions, per template. Past it: incomplete.
MAX_SOLVER_STEPS = 2_000_000
# Schema alternatives and case splits tried in a template. Past it: incomplete.
MAX_WALK_STEPS = 500_000
# Combinations of conditions that one check tries. Past it: the rest count as unknown.
MAX_SCENARIOS = 64
# Values and pairs that one constraint reads on one resource. The rest are not tried.
MAX_ROW_SITES = 20_000
# Combinations of conditions and parameters for one of those. The rest are not tried.
MAX_ROW_CASES = 256
# Values that one function of parameters can take. Past it: it counts as unknown.
MAX_OPTIONS = 2_048
# Allowed values tried in a template. Past it: only short lists are tried, as the report says.
MAX_OPTIONS_TRIED = 60_000
# The length of such a short list.
FEW_OPTIONS = 8
# Names that are compared with a wrong one in turn. Longer lists are indexed or rationed.
FEW_NAMES = 32
# A list's names times their letters. Past it: the list gets no index.
MAX_NAME_INDEX_BITS = 400_000_000
# Names compared in long lists. Past it there is no did-you-mean, and checks are left unchecked.
MAX_COMPARISONS = 200_000
# Faults met in a template. Past it: incomplete.
MAX_PROBLEMS = 20_000
# Findings in a report. Errors are kept first, and `unchecked` counts the rest.
MAX_FINDINGS = 1_000
# Results in a SARIF file, which is what GitHub takes. Errors are kept first.
MAX_SARIF_RESULTS = 25_000
# The checks on one template, unless the caller sets a deadline. Past it: incomplete.
CHECK_SECONDS = 60.0

# Projects

# Levels of nested stacks. Deeper ones are listed as unchecked.
MAX_NESTED_DEPTH = 16
# Nested stacks below one root. The rest are listed as unchecked.
MAX_NESTED_STACKS = 2_500
# Files among which a template's URL is looked for.
MAX_PROJECT_FILES = 100_000
# Folders of a path that are compared with a URL.
MAX_MATCHED_STEPS = 32
# Files whose parsed data a loader keeps. The oldest are parsed again when needed.
MAX_PARSED_BYTES = 2 * MIB
# A manifest or a metadata file of a CDK assembly. A larger one is not read.
MAX_ASSEMBLY_FILE_BYTES = 64 * MIB
# Cycles of imports that one run reports.
MAX_IMPORT_CYCLES = 20
# Related places on one finding.
MAX_RELATED = 5

# Patterns

# Characters in a pattern. Past it: an overlay is refused, and an AllowedPattern is unchecked.
MAX_PATTERN_LENGTH = 4_096
# Elements of a pattern, with nested repeats multiplied out. Past it: the same.
MAX_PATTERN_REPEATS = 20_000
# Levels of groups. Past it: the same.
MAX_PATTERN_NESTING = 64
# Elements in all patterns of one overlay. Past it: refused.
MAX_OVERLAY_PATTERN_SIZE = 200_000
# A match that could take more steps runs with a timeout.
MAX_UNTIMED_MATCH_STEPS = 500_000
# One match. Past it: incomplete.
PATTERN_MATCH_SECONDS = 0.25
# All slow matches in a template. Past it: incomplete.
PATTERN_BUDGET_SECONDS = 2.0

# Overlays and waiver files

# An overlay or waiver file. Past it: refused.
MAX_OVERLAY_BYTES = 2 * MIB
# Files in a config. Past it: the newcomer is refused.
MAX_OVERLAYS = 10_000
# All files in a bucket's config. Past it: the newcomer is refused.
MAX_PUBLISHED_BYTES = 64 * MIB
# Levels of JSON in an overlay. Past it: refused.
MAX_OVERLAY_DEPTH = 128
# Hops from definition to definition. Past it: refused.
MAX_REF_HOPS = 63
# Places at which a `require` overlay meets its type. Past it: refused.
MAX_REQUIREMENT_PLACES = 50_000
# Branches of a oneOf that are compared, when an `allow` overlay widens one.
MAX_BRANCHES_COMPARED = 100
# Unknown keys of an overlay that get a did-you-mean.
MAX_KEYS_SPELL_CHECKED = 1_000
# Warnings on one overlay. The rest are counted.
MAX_OVERLAY_WARNINGS = 100
# Details on how one overlay compares with the catalog.
MAX_STANDING_DETAILS = 20
# Types whose requirements are kept ready.
MAX_CACHED_TYPES = 4_096
# Property paths whose schemas are kept ready.
MAX_CACHED_PLACES = 8_192
# Waivers named on one finding.
MAX_WAIVERS_LISTED = 20
# Days before a waiver's end from which it is mentioned.
WAIVER_NOTICE_DAYS = 14
# Characters of a publisher's name or reason. The rest is cut.
MAX_NOTE_LENGTH = 500

# Custom rules

# A file of custom rules. Past it: refused.
MAX_RULE_BYTES = MIB
# One CEL rule or Rego file, per template. Past it: incomplete, and the rule is named.
RULE_SECONDS = 10.0
# All custom rules, per template. Past it: the same.
RULE_BUDGET_SECONDS = 20.0
# Growth of a rule engine's process (Linux only). Past it: the same.
RULE_MEMORY_BYTES = 512 * MIB
# Combinations of conditions for one resource under a custom rule. The rest are unchecked.
MAX_RULE_CASES = 64
# Levels of blocks and calls in Guard. Past it: refused, or incomplete.
MAX_GUARD_NESTING = 48
# Steps of one Guard file on one template. Past it: incomplete.
MAX_GUARD_STEPS = 2_000_000
# Steps to find the types that a Guard file is about. Past it: it runs on every template.
MAX_GUARD_INDEX_STEPS = 2_000
# Branches on conditions: for a template, for one operation, and for one once the first is spent.
# Branches on conditions that one Guard check keeps track of. Past it: more is undecided.
MAX_GUARD_BRANCHES = 100_000
# The same, in one step.
MAX_GUARD_BRANCHES_AT_ONCE = 400
# The same, in each step after the total is used up.
FEW_GUARD_BRANCHES = 8

# The service

# An HTTP body, once inflated. Past it: 413.
MAX_REQUEST_BYTES = 6 * MIB
# An HTTP response, or one rule's output. Past it: the report is cut, or the rule fails.
MAX_RESPONSE_BYTES = 5 * MIB
# The document that a hook fetches. Past it: `InternalFailure`.
MAX_HOOK_PAYLOAD_BYTES = 16 * MIB
# Fetching it. Past it: `InternalFailure`.
HOOK_FETCH_SECONDS = 10.0
# The hook's or the API's work. CloudFormation and API Gateway give up after 30 s.
REPLY_SECONDS = 24.0
# Attempts at a throttled call to AWS.
MAX_AWS_ATTEMPTS = 10

# Decisions, and reports on many accounts

# Findings in one decision record. More make further records.
MAX_RECORD_FINDINGS = 100
# Characters of a name in a decision record. The rest is cut.
MAX_RECORD_TEXT = 256
# One batch of decision records, once inflated. A larger one counts as damaged.
MAX_ENVELOPE_BYTES = 16 * MIB
# Recent records among which a repeated delivery is noticed.
DUPLICATE_WINDOW = 100_000
# Totals that a report holds in memory before it writes them to disk.
MAX_PENDING_SUMS = 50_000
# Rows in an HTML report.
MAX_PAGE_ROWS = 100_000
# Stacks that one invocation checks before it hands on the rest.
MAX_STACKS_A_PAGE = 200
# Time after which it does so.
SCAN_SECONDS = 480.0

# Publishing

# Attempts to publish while others write too. Past it: the run fails.
MAX_PUBLISH_ATTEMPTS = 30
# Releases that the config's history keeps.
MAX_RELEASES_LOGGED = 100
# Warnings in one status. The rest are counted.
MAX_STATUS_WARNINGS = 50


class LimitExceeded(Exception):
    """A work limit cut a check short, which makes the report incomplete."""
