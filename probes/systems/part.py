"""What a recogniser, a caller and a chat model can each tell of themselves."""


class Part:
    """`load` sets these, where the defaults do not hold."""

    batch_size: int = 1
    """How many requests are worth giving at once."""
    revision: str = ""
    """Which weights it loaded, or a plug-in's code. Empty if that cannot be known."""
