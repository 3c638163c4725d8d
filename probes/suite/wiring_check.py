"""Whether a system's answers depend on the audio and the tools that it is given.

A model that never got them looks like a bad model, and no score can tell the two apart.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.tts import VOICES, speak
from voiceprobe.probes.authoring.draft.cards import Dealer
from voiceprobe.probes.authoring.draft.templates import Phraser, sentence
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import Sample, SampleTurn, spoken_sample, typed_sample
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.running import agent_warnings, warn
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry

_EASY_SAMPLES = ("direct/02", "parametric/01", "parametric/03", "parametric/05")
# No model has seen these names, so it can write one only if the tools reached it.
_NAME_PREFIX = "zq_"

Dependence = Literal["yes", "no", "unclear", "own", "untested", "text"]
"""`own`: it brings its tools. `untested`: the clips may ask for nothing that it can do.
`text`: it takes no audio, and its answers depend on the words."""


@dataclass(frozen=True)
class WiringCheck:
    results: dict[str, Result]
    """By what was sent."""
    uses_audio: Dependence
    uses_tools: Dependence
    findings: list[str]

    @property
    def passed(self) -> bool:
        return self.uses_audio in ("yes", "text") and self.uses_tools in ("yes", "own")


def check_wiring(
    spec: SystemSpec,
    progress: Progress = no_progress,
    tools: Registry | None = None,
    how_to_give_tools: str = "--tools FILE",
) -> WiringCheck:
    """With every aid off, since a gate or a grammar would answer in the model's place.

    The clips ask for some of `tools`, and by default for an agent's own or the bundled ones. An
    agent that takes only text gets their words.
    """
    system = build_system(spec.plain())
    able, is_agent = system.abilities(), spec.caller.design == "agent"
    warn(agent_warnings([system]))
    tools = able.tools if tools is None else tools
    hears = able.takes_audio or bool(spec.recogniser) or not is_agent
    is_over_mcp = bool(getattr(spec.caller, "mcp_port", None))
    trials = _trials(_easy_samples(tools, progress), hears, is_over_mcp)
    results = {}
    for index, (label, sample) in enumerate(trials.items()):
        system.load(sample.tools, progress, hears)
        progress(f"Checking {spec.label}", index / len(trials))
        results[label] = run_prepared(prepare(sample, Condition(as_text=not hears)), system)
        if results[label].status == "error":
            return WiringCheck(
                results, "unclear", "unclear", [f"It failed: {results[label].error}"]
            )
    *clips, silence, again, renamed = results.values()
    is_steady = _answer(again) == _answer(clips[0])
    right = sum(bool(r.comparison and r.comparison.tool_accuracy) for r in clips)

    called = {call.name for result in results.values() for call in result.calls}
    unoffered = sorted(
        call.name for r in clips for call in r.calls if call.name not in r.sample.tools
    )
    # A plug-in is handed the request itself, so nothing is lost on the way to it.
    is_plugin = spec.caller.runs_users_code or is_agent

    audio_changes_it = len({_answer(result) for result in (*clips, silence)}) > 1
    # With no tool that fits, it may rightly say the same to all that it heard.
    has_heard = not called and len({r.prediction.transcript for r in (*clips, silence)}) > 2
    uses_audio = _dependence(right >= 2 or has_heard, audio_changes_it, is_steady)
    tools_change_it = _answer(renamed) != _answer(clips[0])
    uses_tools = _dependence(_NAME_PREFIX in _answer(renamed), tools_change_it, is_steady)
    knows_tools = right >= min(2, len(clips))
    keeps_names = any(call.name not in renamed.sample.tools for call in renamed.calls)
    if uses_tools != "yes" and ((knows_tools and keeps_names) or (is_plugin and unoffered)):
        uses_tools = "own"
    may_have_others = tools is None and right < 2 and (bool(unoffered) or not called)
    if may_have_others and (is_plugin or unoffered):
        uses_audio = "untested" if uses_audio == "no" and not called else uses_audio
        uses_tools = "untested" if uses_tools == "no" else uses_tools
    if not hears and uses_audio == "yes":
        uses_audio = "text"
    heard = _FINDINGS["audio", uses_audio]
    if is_agent and uses_audio == "no":
        heard = "It answered the same to all that it was sent. Check the form in which that goes."
    if able.runs_own_tools and called and uses_tools in ("no", "unclear"):
        uses_tools = "own"
    if is_over_mcp and called:
        uses_tools = "yes"
    has_no_call = is_agent and uses_tools == "no" and not called
    findings = [
        heard,
        "It reported no call at all." if has_no_call else _FINDINGS["tools", uses_tools],
        f"It chose the right tool for {right} of {len(clips)} easy clips.",
    ]
    if unoffered:
        findings.append(f"It called {unoffered[0]}, which it was not offered.")
    if may_have_others:
        findings.append(
            "These clips are for the bundled tools. If it has others, check it with those: "
            f"{how_to_give_tools}."
        )
    if hears and silence.calls:
        findings.append("It made a call on silence. The speech_gate aid would stop that.")
    return WiringCheck(results, uses_audio, uses_tools, findings)


_VARIES = "since it answers the same request in different ways. Set its temperature to 0."
_FINDINGS = {
    ("audio", "yes"): "Its answers depend on the audio.",
    ("audio", "text"): "It takes only text, and its answers depend on that.",
    ("audio", "no"): "Its answers do not depend on the audio: it said the same to every clip and "
    "to silence. Check that the model, and its server, take audio.",
    ("audio", "unclear"): f"It is unclear whether it gets the audio, {_VARIES}",
    ("audio", "untested"): "It made no call, so these clips cannot show whether it gets the audio.",
    ("tools", "own"): "It has tools of its own, and calls those whichever it is offered.",
    ("tools", "untested"): "These clips cannot show whether it gets the tools.",
    ("tools", "yes"): "Its answers depend on the tools.",
    ("tools", "no"): "Its answers do not depend on the tools: it said the same when they were "
    "renamed. For a server, try native_tools = false.",
    ("tools", "unclear"): f"It is unclear whether it gets the tools, {_VARIES}",
}


def _dependence(is_proven: bool, changes: bool, is_steady: bool) -> Dependence:
    if is_proven or (changes and is_steady):
        return "yes"
    return "unclear" if changes else "no"


def _answer(result: Result) -> str:
    """Without native calls' ids, which differ at every request."""
    return f"{result.prediction.raw} {' '.join(map(str, result.calls))}"


def _easy_samples(tools: Registry | None, progress: Progress) -> list[Sample]:
    """The bundled clips if they fit the tools, and else commands for those, spoken by Piper."""
    easy = [sample for sample in bundled_samples() if sample.sample_id in _EASY_SAMPLES]
    if tools is None or all(name in tools for name in _tools_asked_for(easy)):
        return [replace(sample, tools=tools or sample.tools) for sample in easy]
    dealer, phraser = Dealer(tools, 0), Phraser(tools)
    simplest = sorted(dealer.fillable, key=lambda tool: len(argument_schemas(tool)))
    # Few tools are each asked for again, with other values.
    cards = (dealer.card(t, "direct", n) for n in range(len(easy)) for t in simplest[: len(easy)])
    commands = {sentence(phraser.command(card.calls[0])): card.calls for card in cards if card}
    if not commands:
        raise VoiceprobeError(f"{tools.source} has no tool that a command can be made for.")
    texts = list(commands)[: len(easy)]
    return [
        Sample(text, (SampleTurn("user", clip, text),), tools, Expectation.of_calls(commands[text]))
        for text, clip in zip(texts, speak(texts, VOICES[0], progress), strict=True)
    ]


def _tools_asked_for(samples: list[Sample]) -> set[str]:
    return {call.name for s in samples if s.expectation for call in s.expectation.calls}


def _trials(easy: list[Sample], hears: bool, is_over_mcp: bool) -> dict[str, Sample]:
    names = _tools_asked_for(easy)
    tools = Registry([tool for tool in easy[0].tools if tool.name in names])
    renamed = Registry([replace(tool, name=_NAME_PREFIX + tool.name) for tool in tools])
    if is_over_mcp:  # A client may list the tools only once, and keep them.
        tools = renamed = easy[0].tools
    clips = {f'"{sample.turns[-1].text}"': replace(sample, tools=tools) for sample in easy}
    silence = spoken_sample([Clip(np.zeros(sample_count(2), np.float32))], tools)
    idle = {"Silence": silence} if hears else {'"Hmm."': typed_sample("Hmm.", tools)}
    last = "The first clip a third time" if is_over_mcp else "The first clip, tools renamed"
    return clips | {
        **idle,
        "The first clip again": replace(easy[0], tools=tools),
        last: replace(easy[0], tools=renamed, expectation=None),
    }
