"""Figures, drawn as self-contained HTML."""
