"""Rules about the template's own sections and resource attributes."""

TOPICS: dict[str, tuple[str, ...]] = {}
