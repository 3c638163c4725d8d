"""The user's own agents: Python code, services, and bots of the voice frameworks."""
