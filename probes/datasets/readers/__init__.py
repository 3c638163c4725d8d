"""The formats of data sets, as their makers write them. `catalogue.py` lists the readers."""
