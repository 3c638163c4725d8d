"""Audio-in, text-out models that run in this process through transformers."""
