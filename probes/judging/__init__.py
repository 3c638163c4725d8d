"""Verdicts of a chat model on what a run's systems said and did."""
