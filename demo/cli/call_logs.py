"""The command `import`."""

from voiceprobe.demo.cli.flags import Printing
from voiceprobe.demo.render.console import (
    print_error,
    print_json,
    print_line,
    print_warnings,
    showing_progress,
)
from voiceprobe.probes.api.call_logs import ImportCalls, import_in_words

_NOTES_SHOWN = 10


class Import(Printing, ImportCalls):
    def execute(self) -> int:
        from voiceprobe.probes.datasets.workspace import offer_in_app

        with showing_progress(self.allow_download) as progress:
            found = self.imported(progress)
        offer_in_app(found["folder"])
        if self.json:
            print_json(found)
            return int(bool(found["faults"]))
        for line in import_in_words(found):
            print_line(line)
        print_line("Review the rows on the app's Collect page, or run `eval` on the folder.")
        print_warnings(_first_few(found["notes"]))
        for fault in _first_few(found["faults"]):
            print_error(fault)
        return int(bool(found["faults"]))


def _first_few(lines: list[str]) -> list[str]:
    more = len(lines) - _NOTES_SHOWN
    return lines[:_NOTES_SHOWN] + ([f"--json lists {more:,} more."] if more > 0 else [])
