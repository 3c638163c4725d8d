"""Names in code, as people would say them."""

import re

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_+|\.(?!\d)")


def spoken_form(name: str) -> str:
    """`setFanSpeed` is "set Fan Speed", and `Rear_Left` is "Rear Left"."""
    return " ".join(_WORD_BREAK.sub(" ", name).split())
