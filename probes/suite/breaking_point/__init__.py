"""The noise level at which an utterance stops working, found by search."""
