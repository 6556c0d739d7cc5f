"""Rules that hold one service's knowledge, where a schema fragment cannot."""

TOPICS: dict[str, tuple[str, ...]] = {}
