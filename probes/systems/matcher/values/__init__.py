"""Filling a tool's arguments from a clause, by what its schema says of each."""
