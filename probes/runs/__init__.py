"""Saved runs and their statistics."""
