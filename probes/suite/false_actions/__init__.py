"""Whether a system does nothing when it should, with its speech gate on and off."""
