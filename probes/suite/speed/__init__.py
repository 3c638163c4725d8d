"""A cascade's speed beside the usual ways of running its Whisper model."""
