"""Test voice agents that call tools.

import voiceprobe

result = voiceprobe.run("fan.wav", noise="highway", snr_db=5, expect="setFanSpeed(level=3)")
print(result.verdict, result.transcript, result.calls)
"""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from voiceprobe.demo.reporting import report
    from voiceprobe.probes.api import functions as _functions
    from voiceprobe.probes.api.check import check
    from voiceprobe.probes.api.functions import (
        compare,
        decide,
        draft,
        import_calls,
        judge,
        mix,
        run,
    )
    from voiceprobe.probes.api.results import Result, Run
    from voiceprobe.probes.audio.clip import Clip
    from voiceprobe.probes.exchange import Prediction, Request, SpeechTiming
    from voiceprobe.probes.suite.benchmark import Evaluate, Score
    from voiceprobe.probes.suite.breaking_point.probe import BreakingPoint
    from voiceprobe.probes.suite.conversation.probe import Converse
    from voiceprobe.probes.suite.diagnosis.probe import Diagnose
    from voiceprobe.probes.suite.endpointing.probe import Endpointing
    from voiceprobe.probes.suite.false_actions.probe import FalseActions
    from voiceprobe.probes.suite.latency import Latency
    from voiceprobe.probes.suite.mend.ask_back import AskBack
    from voiceprobe.probes.suite.mend.descriptions import Descriptions
    from voiceprobe.probes.suite.mend.vocabulary import Vocabulary
    from voiceprobe.probes.suite.sweep.probe import Sweep
    from voiceprobe.probes.suite.timing.probe import Timing
    from voiceprobe.probes.suite.voices import Voices
    from voiceprobe.probes.suite.wording.probe import Wording
    from voiceprobe.tools_registry.errors import VoiceprobeError
    from voiceprobe.tools_registry.tools import Call

    # For type checkers and editors. A probe that is not listed here works all the same.
    ask_back = _functions.function_of(AskBack)
    breaking_point = _functions.function_of(BreakingPoint)
    converse = _functions.function_of(Converse)
    descriptions = _functions.function_of(Descriptions)
    diagnose = _functions.function_of(Diagnose)
    endpointing = _functions.function_of(Endpointing)
    evaluate = _functions.function_of(Evaluate)
    false_actions = _functions.function_of(FalseActions)
    latency = _functions.function_of(Latency)
    score = _functions.function_of(Score)
    sweep = _functions.function_of(Sweep)
    timing = _functions.function_of(Timing)
    vocabulary = _functions.function_of(Vocabulary)
    voices = _functions.function_of(Voices)
    wording = _functions.function_of(Wording)

__all__ = [
    "Call",
    "Clip",
    "Prediction",
    "Request",
    "Result",
    "Run",
    "SpeechTiming",
    "VoiceprobeError",
    "ask_back",
    "breaking_point",
    "check",
    "compare",
    "converse",
    "decide",
    "descriptions",
    "diagnose",
    "draft",
    "endpointing",
    "evaluate",
    "false_actions",
    "import_calls",
    "judge",
    "latency",
    "mix",
    "report",
    "run",
    "score",
    "sweep",
    "timing",
    "vocabulary",
    "voices",
    "wording",
]
__version__ = "0.1.0"

_FUNCTIONS = "voiceprobe.probes.api.functions"
_HOMES = {
    "Result": "voiceprobe.probes.api.results",
    "Run": "voiceprobe.probes.api.results",
    "check": "voiceprobe.probes.api.check",
    "report": "voiceprobe.demo.reporting",
    "Prediction": "voiceprobe.probes.exchange",
    "Request": "voiceprobe.probes.exchange",
    "SpeechTiming": "voiceprobe.probes.exchange",
    "Clip": "voiceprobe.probes.audio.clip",
    "Call": "voiceprobe.tools_registry.tools",
    "VoiceprobeError": "voiceprobe.tools_registry.errors",
}


def __getattr__(name: str) -> object:
    """Import late, so that `import voiceprobe` costs nothing."""
    if kind := _kinds().get(name):
        probe = _importlib.import_module("voiceprobe.probes.suite.probe").probe_of(kind)
        globals()[name] = _importlib.import_module(_FUNCTIONS).function_of(probe)
        return globals()[name]
    if name not in __all__:
        raise AttributeError(f"module 'voiceprobe' has no attribute {name!r}")
    return getattr(_importlib.import_module(_HOMES.get(name, _FUNCTIONS)), name)


def __dir__() -> list[str]:
    return [*{*__all__, *_kinds()}, "__version__"]


def _kinds() -> dict[str, object]:
    kinds = _importlib.import_module("voiceprobe.probes.kinds").KINDS
    return {kind.function_name: kind for kind in kinds}
