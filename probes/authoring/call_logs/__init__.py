"""From recordings of real calls, and their traces, to a data set."""
