"""When a system that listens as it goes ends a turn, and what stops its reply."""
