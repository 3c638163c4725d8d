"""Pictures of the simulated devices."""
