"""Speech as it happens: cutting a stream into utterances."""
