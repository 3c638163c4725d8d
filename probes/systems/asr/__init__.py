"""Speech to text: the first half of a cascade."""
