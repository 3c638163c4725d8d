"""What is shown of a result, a turn, a comparison and a decision, as blocks."""
