"""Rules about what the Serverless transform accepts."""

TOPICS: dict[str, tuple[str, ...]] = {}
