"""The public functions, each made from its options."""

import inspect
import textwrap
from collections.abc import Callable
from dataclasses import replace
from typing import Any, ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.api import tasks
from voiceprobe.probes.api.call_logs import ImportCalls
from voiceprobe.probes.api.results import Result, Run
from voiceprobe.probes.options import listed, options_of
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runtime.downloads import asking_with
from voiceprobe.probes.runtime.naming import for_python
from voiceprobe.probes.suite.benchmark import Score
from voiceprobe.probes.suite.probe import Probe
from voiceprobe.probes.suite.running import run_probe
from voiceprobe.probes.trial import run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError

_Arguments = ParamSpec("_Arguments")
_Options = TypeVar("_Options")
_Returned = TypeVar("_Returned")


def taking(
    options: Callable[_Arguments, _Options], name: str = ""
) -> Callable[[Callable[[_Options], _Returned]], Callable[_Arguments, _Returned]]:
    """Gives a function of one `Options` a parameter for each of its fields, with their help."""

    def decorate(work: Callable[[_Options], _Returned]) -> Callable[_Arguments, _Returned]:
        def function(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Returned:
            try:
                signature.bind(*arguments, **keywords)
            except TypeError as error:  # Python's own would name the class of the options.
                raise TypeError(f"{function.__name__}(): {error}") from None
            try:
                made = options(*arguments, **keywords)
                # A script has nobody at a terminal, so an argument answers the question.
                with asking_with(lambda question: getattr(made, "allow_download", False)):
                    return work(made)
            except VoiceprobeError as error:
                error.args = (_with_keywords(str(error), options),)
                raise

        returned = inspect.signature(work).return_annotation
        signature = inspect.signature(options).replace(return_annotation=returned)
        vars(function).update(__signature__=signature, options=options)
        function.__name__ = function.__qualname__ = name or work.__name__
        function.__module__, function.__doc__ = "voiceprobe", _documentation(options, work)
        return function

    return decorate


def function_of(probe: Callable[_Arguments, Probe]) -> Callable[_Arguments, Run]:
    return taking(probe, probe.kind().function_name)(_run_probe)  # type: ignore[attr-defined]


def _run_probe(probe: Probe) -> Run:
    # It alone saves nothing unless it is told where, and a `Run` always has a folder.
    if isinstance(probe, Score) and probe.out is None:
        probe = replace(probe, out=new_run_path())
    run = Run.of(run_probe(probe), is_large=probe.is_large)
    run.warnings = [_with_keywords(warning, type(probe)) for warning in run.warnings]
    return run


def _with_keywords(message: str, options: Any) -> str:
    keywords = {
        flag: f"{name}=True" if described.kind is bool else f"`{name}`"
        for name, described in options_of(options).items()
        for flag in described.spellings
    }
    return for_python(message, keywords)


def _documentation(options: Any, work: object) -> str:
    described = (f"{name}: {each.explained}" for name, each in options_of(options).items())
    lines = (textwrap.fill(line, 96, subsequent_indent="    ") for line in described)
    return "\n".join([inspect.cleandoc(work.__doc__ or options.__doc__), "", *lines])


@taking(tasks.OneRequest)
def run(options: tasks.OneRequest) -> Result:
    """Send one request, as audio or as text, through a system, and check its calls.

    `audio` is a file, a file's bytes, or an array at `sample_rate_hz`; a list of them is
    successive turns. Raises `VoiceprobeError` on bad input.
    """
    rules, trial = options.rules_for(), options.trial()
    system, *others = options.announced_systems()
    if others:
        raise VoiceprobeError("That names several systems. Give one, or a file with one.")
    return Result(run_prepared(trial, system, rules).to_record())


@taking(tasks.Mix)
def mix(options: tasks.Mix) -> NDArray[np.float32]:
    """The samples that a model would get, 16 kHz mono, also written to `out` if that is given."""
    return options.mixed()[1].samples.copy()


@taking(tasks.Draft)
def draft(options: tasks.Draft) -> dict[str, Any]:
    """Write a labelled test set for these tools. Returns what `draft --json` prints."""
    return options.drafted()


@taking(ImportCalls)
def import_calls(options: ImportCalls) -> dict[str, Any]:
    """Add a row to a data set for each turn of a caller. Returns what `import --json` prints.

    `faults` says why each log that was left out could not be used.
    """
    return options.imported()


@taking(tasks.Judge)
def judge(options: tasks.Judge) -> Run:
    """Judge a run's replies and calls. Only what has no verdict yet is asked."""
    saved = tasks.saved_run(options.run, "run")
    return Run(saved.path, options.review(saved).summary(), saved.records)


@taking(tasks.Compare)
def compare(options: tasks.Compare) -> dict[str, Any]:
    """What `voiceprobe compare --json` prints. Without `after`, two systems of one run.

    A gate raises nothing: `gates_missed` says why each was missed, and is empty if none was.
    """
    later = None if options.after is None else tasks.saved_run(options.after, "after")
    return options.found_in(options.comparison(tasks.saved_run(options.before, "before"), later))


@taking(tasks.Decide)
def decide(options: tasks.Decide) -> dict[str, Any]:
    """Who meets what, and which system to ship: what `voiceprobe compare --decide --json` prints.

    `prices` is such as `{"ours": "1.20/hour"}`. `report(runs, decision=...)` opens with the result.
    `gates_missed` says why no system can pass the requirements, and is empty if one may.
    """
    return options.decision([tasks.saved_run(each, "A run") for each in listed(options.runs)])
