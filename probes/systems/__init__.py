"""The things under test: each turns a request into a prediction."""
