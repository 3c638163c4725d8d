"""Blocks, drawn three ways: `terminal`, `page` and `report`. The last two share `html`."""
