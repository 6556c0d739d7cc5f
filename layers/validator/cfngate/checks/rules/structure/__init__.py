"""Rules about the template's own sections and resource attributes."""

TOPICS: dict[str, tuple[str, ...]] = {
    "text": (),
    "sections": (),
    "parameters": (),
    "mappings": (),
    "conditions": (),
    "attributes": (),
    "outputs": (),
    "values": (),
    "dynamic_references": (),
    "secrets": (),
    "unused": (),
}
