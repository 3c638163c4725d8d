"""Drafting a labelled test set for any registry: the gold call first, and then its words."""
