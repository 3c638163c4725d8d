"""Which module words each kind of run."""

from importlib import import_module

from voiceprobe.demo.findings.blocks import Block
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError

_MODULES = {
    "eval": "evaluation",
    "score": "evaluation",
    "sweep": "sweep",
    "breakpoint": "breaking_point",
    "diagnose": "diagnosis",
    "voices": "voices",
    "wording": "wording",
    "false-actions": "false_actions",
    "endpointing": "endpointing",
    "latency": "latency",
    "converse": "conversation",
}


def blocks_of(run: SavedRun) -> list[Block]:
    if run.kind not in _MODULES:
        raise VoiceprobeError(
            f"{run.path} is a run of `{run.kind}`. Upgrade voiceprobe to read it."
        )
    blocks: list[Block] = import_module(f"voiceprobe.demo.findings.{_MODULES[run.kind]}").blocks(
        run
    )
    return blocks
