"""How slow work tells a front end what it is doing."""

from typing import Protocol


class Progress(Protocol):
    def __call__(self, step: str, fraction: float | None = None, /) -> None:
        """Report the step under way, and how much of it is done if that is known."""


def no_progress(step: str, fraction: float | None = None, /) -> None:
    """Report to nobody."""
