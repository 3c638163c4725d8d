"""A scripted conversation, turn by turn, with its tool results fed back."""
