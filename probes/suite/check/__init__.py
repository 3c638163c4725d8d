"""`check`: a repository's own requirements. Only its options are here, for a quick `--help`."""

from typing import Any

from voiceprobe.probes.options import FilePath, argument, option
from voiceprobe.probes.suite.options import Downloads
from voiceprobe.probes.suite.probe import Probe

MOST_REPEATS = 100


class Check(Downloads, like=Probe):
    suite: FilePath = argument(
        "the suite: a TOML file that names a data set, a system and the requirements",
        "SUITE.toml",
        kw_only=False,
        default="voiceprobe.toml",
    )
    junit: FilePath | None = option(
        None, "also write each requirement's result to this file, as JUnit XML", "FILE"
    )
    markdown: FilePath | None = option(
        None, "also write a summary to this file, as Markdown for a pull request", "FILE"
    )
    repeat: int | None = option(
        None,
        "send each sample this many times, to tell one that fails now and then from one that "
        "always fails",
        "N",
        otherwise="as the suite says, or else 1",
        bounds=(1, MOST_REPEATS),
    )
    update_baseline: bool = option(
        False,
        "save these results as the baseline that later checks are compared with; this check is "
        "not compared with the old one",
    )
    build: str | None = None
    system: Any = option(
        None, "test this system in place of the suite's, such as a Python object or a URL", flags=[]
    )
