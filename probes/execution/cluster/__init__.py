"""Running trials on the workers of a Dask scheduler. Only requests and predictions travel."""
