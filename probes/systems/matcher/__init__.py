"""The baseline caller: embeddings choose the tool, and its schema drives filling the arguments."""
