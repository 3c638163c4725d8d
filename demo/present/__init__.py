"""Presenter mode: the playlist's editor, the preflight and the stage."""
