"""Finding the requests in an utterance, and in a turn that builds on earlier ones."""
