"""A module or a package for each kind of run."""
