"""Test voice agents that call tools.

import voiceprobe

result = voiceprobe.run("fan.wav", noise="highway", snr_db=5, expect="setFanSpeed(level=3)")
print(result.verdict, result.transcript, result.calls)
"""

import importlib as _importlib
import typing as _typing

if _typing.TYPE_CHECKING:
    from voiceprobe.demo.report.api import report
    from voiceprobe.probes.api.basics import evaluate, mix, run, score
    from voiceprobe.probes.api.breaking_point import breaking_point
    from voiceprobe.probes.api.compare import compare
    from voiceprobe.probes.api.converse import converse
    from voiceprobe.probes.api.decide import decide
    from voiceprobe.probes.api.diagnose import diagnose
    from voiceprobe.probes.api.draft import draft
    from voiceprobe.probes.api.endpointing import endpointing
    from voiceprobe.probes.api.false_actions import false_actions
    from voiceprobe.probes.api.judge import judge
    from voiceprobe.probes.api.latency import latency
    from voiceprobe.probes.api.results import Result, Run
    from voiceprobe.probes.api.sweep import sweep
    from voiceprobe.probes.api.voices import voices
    from voiceprobe.probes.api.wording import wording
    from voiceprobe.probes.audio.clip import Clip
    from voiceprobe.probes.exchange import Prediction, Request, SpeechTiming
    from voiceprobe.tools_registry.errors import VoiceprobeError
    from voiceprobe.tools_registry.tools import Call

__all__ = [
    "Call",
    "Clip",
    "Prediction",
    "Request",
    "Result",
    "Run",
    "SpeechTiming",
    "VoiceprobeError",
    "breaking_point",
    "compare",
    "converse",
    "decide",
    "diagnose",
    "draft",
    "endpointing",
    "evaluate",
    "false_actions",
    "judge",
    "latency",
    "mix",
    "report",
    "run",
    "score",
    "sweep",
    "voices",
    "wording",
]
__version__ = "0.1.0"

_HOMES = {
    "Result": "voiceprobe.probes.api.results",
    "Run": "voiceprobe.probes.api.results",
    "sweep": "voiceprobe.probes.api.sweep",
    "breaking_point": "voiceprobe.probes.api.breaking_point",
    "diagnose": "voiceprobe.probes.api.diagnose",
    "voices": "voiceprobe.probes.api.voices",
    "wording": "voiceprobe.probes.api.wording",
    "false_actions": "voiceprobe.probes.api.false_actions",
    "endpointing": "voiceprobe.probes.api.endpointing",
    "converse": "voiceprobe.probes.api.converse",
    "draft": "voiceprobe.probes.api.draft",
    "judge": "voiceprobe.probes.api.judge",
    "compare": "voiceprobe.probes.api.compare",
    "decide": "voiceprobe.probes.api.decide",
    "latency": "voiceprobe.probes.api.latency",
    "report": "voiceprobe.demo.report.api",
    "Prediction": "voiceprobe.probes.exchange",
    "Request": "voiceprobe.probes.exchange",
    "SpeechTiming": "voiceprobe.probes.exchange",
    "Clip": "voiceprobe.probes.audio.clip",
    "Call": "voiceprobe.tools_registry.tools",
    "VoiceprobeError": "voiceprobe.tools_registry.errors",
}


def __getattr__(name: str) -> object:
    """Import late, so that `import voiceprobe` costs nothing."""
    if name not in __all__:
        raise AttributeError(f"module 'voiceprobe' has no attribute {name!r}")
    home = _HOMES.get(name, "voiceprobe.probes.api.basics")
    return getattr(_importlib.import_module(home), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
