"""A script has nobody at a terminal: an argument answers its questions, and warnings are logged."""

import logging
from collections.abc import Iterable
from contextlib import AbstractContextManager

from voiceprobe.probes.runtime.downloads import asking_with
from voiceprobe.probes.runtime.printable import printable


def downloads_allowed(is_allowed: bool) -> AbstractContextManager[None]:
    """Those that are large enough to ask about."""
    return asking_with(lambda question: is_allowed)


def log_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        logging.getLogger("voiceprobe").warning(printable(warning))
