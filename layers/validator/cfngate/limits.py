"""Every bound on input and work. docs/limits.md says what happens past each."""

MIB = 1024 * 1024

# Reading a template
MAX_TEMPLATE_BYTES = 4 * MIB
MAX_NESTING = 200
MAX_ALIAS_EXPANSION = 2 * MIB
MAX_LOOP_NODES = 200_000
MAX_RESOLVED_LENGTH = MIB

# Checking a template
MAX_SOLVER_STEPS = 2_000_000
MAX_WALK_STEPS = 500_000
MAX_SCENARIOS = 64
MAX_FINDINGS = 1_000

# Patterns
MAX_PATTERN_LENGTH = 4_096
MAX_PATTERN_REPEATS = 20_000
PATTERN_MATCH_SECONDS = 0.25
PATTERN_BUDGET_SECONDS = 2.0

# Overlays and waiver files
MAX_OVERLAY_BYTES = 2 * MIB
MAX_OVERLAYS = 10_000
MAX_OVERLAY_DEPTH = 128
MAX_REF_HOPS = 63

# Custom rules
MAX_RULE_BYTES = MIB
RULE_SECONDS = 5.0
RULE_MEMORY_BYTES = 512 * MIB

# The service
MAX_REQUEST_BYTES = 6 * MIB
MAX_RESPONSE_BYTES = 5 * MIB
MAX_HOOK_PAYLOAD_BYTES = 16 * MIB
HOOK_FETCH_SECONDS = 10.0


class LimitExceeded(Exception):
    """A work limit cut a check short, which makes the report incomplete."""
