"""Models behind an OpenAI-compatible server or a realtime API."""
