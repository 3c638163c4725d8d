"""Synthetic speech: the engines, clips from texts, and `speak`, which voices a data set."""
