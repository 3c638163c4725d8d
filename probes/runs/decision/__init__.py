"""Which system to ship, from run folders and the user's requirements."""
