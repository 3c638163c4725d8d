"""Making test sets: drafting, collecting by hand, speaking, and saving a failure."""
