"""Rules about the documents and small languages inside properties."""

TOPICS: dict[str, tuple[str, ...]] = {"embedded": (), "tags": ()}
