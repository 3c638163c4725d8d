"""Text to tool calls: the second half of a cascade."""
