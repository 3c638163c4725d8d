"""The one path, run many times."""
