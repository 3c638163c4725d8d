"""Speech as it happens: the endpointer, takes, simulated devices and playlists."""
