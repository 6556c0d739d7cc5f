"""What the authors of overlays need: to compare, to try out, to draft and to import."""
