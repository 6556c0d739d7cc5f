"""Where schemas and templates meet."""
