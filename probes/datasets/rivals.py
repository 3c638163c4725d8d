"""A second speaker from a user's options, and the calls that compete with the right one."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.recipe_checks import is_on_disk
from voiceprobe.probes.audio.second_speaker import BUNDLED_PREFIX, DEFAULT_LEVEL_DB, SecondSpeaker
from voiceprobe.probes.datasets.bundled.rivals import OVERHEARD, WITHDRAWN
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.tools import Registry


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
