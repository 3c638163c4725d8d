"""Writing to the terminal. Results go to standard output; progress and errors do not."""

import json
import logging
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from voiceprobe.probes.runtime.downloads import asking_with
from voiceprobe.probes.runtime.printable import printable
from voiceprobe.probes.runtime.progress import Progress, TimeLeft, duration_in_words

_PIPED_WIDTH = 160
_LOG_EVERY_S = 15


def literal(text: object, style: str = "") -> Text:
    """Text that can become neither markup nor a terminal escape."""
    shown = printable(text)
    encoding = sys.stdout.encoding or "utf-8"
    return Text(shown.encode(encoding, errors="replace").decode(encoding), style)


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else _PIPED_WIDTH
    return Console(stderr=stderr, highlight=False, markup=False, emoji=False, width=width)


def print_line(text: object, style: str = "", stderr: bool = False) -> None:
    """One line, left unwrapped so that a path in it can be copied."""
    console(stderr).print(literal(text, style), soft_wrap=True)


def print_error(message: str) -> None:
    print_line(f"Error: {message}", "red", stderr=True)


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print_line(f"Note: {warning}", "yellow", stderr=True)


def print_one_or_many(values: Sequence[object]) -> None:
    """As JSON: a list only where several systems were asked for."""
    print_json(values[0] if len(values) == 1 else values)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print_warnings([record.getMessage()])


@contextmanager
def printing_notes() -> Iterator[None]:
    """What a script would find in its log."""
    log = logging.getLogger("voiceprobe")
    log.addHandler(handler := _Notes())
    try:
        yield
    finally:
        log.removeHandler(handler)


@contextmanager
def showing_progress(allows_downloads: bool = False) -> Iterator[Progress]:
    """A bar on a terminal, which also asks before a large download. In a log, a few lines."""
    if not sys.stderr.isatty():
        with asking_with(lambda question: allows_downloads):
            yield _LoggedProgress()
        return
    from rich import progress as bars  # Late, or it would be the largest part of `--help`.

    columns = (
        bars.SpinnerColumn(),
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeRemainingColumn(),
    )
    with bars.Progress(
        *columns, console=console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as bar:

        def report(step: str, fraction: float | None = None, /) -> None:
            step, task = printable(step), next(iter(bar.tasks), None)
            if task and task.description == step and (task.total is None) == (fraction is None):
                bar.update(task.id, completed=fraction)
                return
            if task:
                bar.remove_task(task.id)
            bar.add_task(step, total=None if fraction is None else 1)

        def ask(question: str) -> bool:
            if allows_downloads or not sys.stdin.isatty():
                return allows_downloads
            bar.stop()
            print_line(f"{question} Download it? [y/N]", stderr=True)
            answer = sys.stdin.readline()
            bar.start()
            return answer.strip().lower() in ("y", "yes")

        with asking_with(ask):
            yield report


class _LoggedProgress:
    def __init__(self) -> None:
        self._time_left: dict[str, TimeLeft] = {}
        self._logged_s = time.monotonic()

    def __call__(self, step: str, fraction: float | None = None, /) -> None:
        if fraction is None and not step.startswith("Converting"):
            return
        is_new = step not in self._time_left
        left_s = self._time_left.setdefault(step, TimeLeft()).update(fraction)
        if is_new or (left_s and time.monotonic() - self._logged_s > _LOG_EVERY_S):
            self._logged_s = time.monotonic()
            state = f": {fraction:.0%}, about {duration_in_words(left_s)} left" if left_s else "..."
            print_line(step + state, stderr=True)


def print_listing(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """A table of words, whose first column holds names that must not be broken."""
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(headings[0], style="bold", no_wrap=True)
    for heading in headings[1:]:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(literal, row))
    console().print(table)
