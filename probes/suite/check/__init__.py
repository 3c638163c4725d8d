"""`check`: a repository's own requirements. Only its options are here, for a quick `--help`."""

from typing import Any

from voiceprobe.probes.options import FilePath, argument, option
from voiceprobe.probes.suite.options import Downloads
from voiceprobe.probes.suite.probe import Probe

MOST_REPEATS = 100


class Check(Downloads, like=Probe):
    suite: FilePath = argument(
        "the requirements, and what they are of (default: voiceprobe.toml)",
        "SUITE.toml",
        kw_only=False,
        default="voiceprobe.toml",
    )
    junit: FilePath | None = option(None, "write the verdicts as JUnit XML", "FILE")
    markdown: FilePath | None = option(None, "write a summary for a pull request", "FILE")
    repeat: int | None = option(
        None,
        "send the same audio N times, to tell a flaky sample from a broken one (default: the "
        "suite's, else 1)",
        "N",
        bounds=(1, MOST_REPEATS),
    )
    update_baseline: bool = option(
        False, "keep these results as the suite's baseline, which is then not compared"
    )
    build: str | None = None
    system: Any = option(None, "in place of the suite's, such as an object or a URL", flags=[])
