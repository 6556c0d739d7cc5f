"""Resource schemas: compiled, merged with overlays and read on demand. Knows no templates."""
