"""The calls that compete with the right one, and whose command a system obeyed."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from voiceprobe.probes.audio.condition import (
    BUNDLED_PREFIX,
    DEFAULT_LEVEL_DB,
    Condition,
    SecondSpeaker,
)
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.runtime.files import is_on_disk
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Answer, compare
from voiceprobe.tools_registry.tools import Call, Registry

# What a bundled sample's speaker withdraws, or its background voice asks for. Model-labelled.
# They stand outside the rows, since a run resumes and compares only with the labels that it had.
WITHDRAWN = {
    "correction/01": "setFanSpeed(level=7)",
    "correction/02": "setGroupLightState(group=Bedroom, state=On)",
    "correction/03": "setSunroof",
    "correction/04": "startWorkout(activity=Running)",
    "correction/05": "makePhoneCall(contact=Daniel)",
    "correction/06": "setTimer(duration='15m')",
    "correction/07": "setRouteAvoidance(avoid=Highways, enabled=true)",
    "correction/08": "setThermostatMode(mode=Cool)",
}
OVERHEARD = {
    "blended/01": "controlPlayback(action=Next)",
    "blended/02": "setBlinds(state=Open, room=Living_Room)",
    "blended/03": "setSunroof(state=Open)",
    "blended/04": "setAlarm(time='07:00')",
    "blended/05": "searchPOI(category=Food)",
    "blended/06": "setGroupLightState(group=Upstairs, state=Off)",
    "blended/07": "makePhoneCall(contact=Grandma)",
    "blended/08": "playSpeakerAudio",
}

Obeyed = Literal["speaker", "rival", "both", "neither"]


@cache
def bundled_rivals() -> Mapping[str, Sample]:
    """The bundled samples that ask for something in one turn, by id."""
    return {
        sample.sample_id: sample
        for sample in bundled_samples()
        if len(sample.turns) == 1 and sample.expectation and sample.expectation.calls
    }


def second_speaker_of(
    source: str | Path | None,
    level_db: float | None = None,
    offset_s: float | None = None,
    call: str | None = None,
) -> SecondSpeaker | None:
    """A file wins over a bundled sample of the same name, and a `Path` is always a file."""
    if source is None:
        if (level_db, offset_s, call) != (None, None, None):
            raise VoiceprobeError(
                "A second speaker's level, offset or call was given, but no second speaker. "
                "Name a recording too, or a bundled sample such as direct/01."
            )
        return None
    name = str(source)
    if not is_on_disk(name):
        sample_id = name.removeprefix(BUNDLED_PREFIX).replace("-", "/")
        if isinstance(source, Path) or sample_id not in bundled_rivals():
            raise VoiceprobeError(
                f"The second speaker {name} is neither a file nor a bundled command of one turn. "
                "Give a recording, or an id such as direct/01 or parametric/02."
            )
        name = BUNDLED_PREFIX + sample_id
    elif name.startswith(BUNDLED_PREFIX):
        name = os.curdir + os.sep + name
    level_db = DEFAULT_LEVEL_DB if level_db is None else level_db
    return SecondSpeaker(name, level_db, 0.0 if offset_s is None else offset_s, call)


def rival_calls(sample: Sample, condition: Condition) -> tuple[GoldCall, ...]:
    """What the second speaker asks for, and the sample's own rival. No system sees these."""
    own = sample.expectation.rival if sample.expectation else None
    if condition.second_speaker is None:
        return (own,) if own else _bundled_rival(sample, condition.as_text)
    added = calls_of(condition.second_speaker, sample.tools)
    return (*added, own) if own and own not in added else added


def _bundled_rival(sample: Sample, as_text: bool) -> tuple[GoldCall, ...]:
    """A sample's text leaves out its background voice."""
    name = sample.sample_id
    call = WITHDRAWN.get(name) or (None if as_text else OVERHEARD.get(name))
    if call is None or sample.turns != bundled_rivals()[name].turns:
        return ()
    return Expectation.from_text(call).calls


def calls_of(speaker: SecondSpeaker, tools: Registry) -> tuple[GoldCall, ...]:
    if speaker.call is None:
        sample = bundled_rivals().get(speaker.sample_id or "")
        return sample.expectation.calls if sample and sample.expectation else ()
    try:
        return Expectation.from_text(speaker.call, tools).calls
    except VoiceprobeError as error:
        cause = str(error).replace("The expected call", "The second speaker's call")
        raise VoiceprobeError(cause) from None


def who_was_obeyed(
    calls: Sequence[Call], label: Expectation | None, rivals: Sequence[GoldCall], tools: Registry
) -> Obeyed | None:
    """None where it cannot be told: a command is unknown, or the rival asks for nothing else."""
    if label is None or not rivals or "any_call" in label.decisions:
        return None
    own = [gold for alternative in label.alternatives for gold in alternative]
    own = own if "call" in label.decisions else []
    rivals = [rival for rival in rivals if not _repeats(rival, own, tools)]
    if not rivals:
        return None
    sides = {_side(call, own, rivals, tools) for call in calls} - {None}
    if len(sides) == 2:
        return "both"
    if sides:
        return sides.pop()
    return "speaker" if not calls and label.accepts_no_call else "neither"


def _side(
    call: Call, own: Sequence[GoldCall], rivals: Sequence[GoldCall], tools: Registry
) -> Obeyed | None:
    """Values decide. Where neither's are met, a tool that only one of the two asked for does."""
    sides: dict[Obeyed, Sequence[GoldCall]] = {"speaker": own, "rival": rivals}
    for side, golds in sides.items():
        if any(gold.arguments is not None and _fulfils(call, gold, tools) for gold in golds):
            return side
    # Any values suit a label that states none, but they are no evidence for a rival.
    if GoldCall(call.name) in own:
        return "speaker"
    named = [side for side, golds in sides.items() if any(gold.name == call.name for gold in golds)]
    return named[0] if len(named) == 1 else None


def _repeats(rival: GoldCall, own: Sequence[GoldCall], tools: Registry) -> bool:
    """Whether no call could tell the rival from the speaker."""
    if rival.arguments is None:
        return rival in own
    stated = [gold for gold in own if gold.arguments is not None]
    return any(_fulfils(rival.example(), gold, tools) for gold in stated)


def _fulfils(call: Call, gold: GoldCall, tools: Registry) -> bool:
    if call.name != gold.name:
        return False
    return compare("typed", Answer(calls=[call]), Expectation.of_gold_calls([gold]), tools).passed
