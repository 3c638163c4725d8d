"""Keeping a take in the user's own data set, so that `eval` gives a model the same audio again."""

import json
import shlex
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.segment import Segment, decoded
from voiceprobe.probes.audio.writing import write_stems
from voiceprobe.probes.datasets.labels import refuse_impossible
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.datasets.store import (
    AUDIO_FOLDER,
    DatasetStore,
    add_sample,
    naming_faults,
    sample_row,
    short_digest,
)
from voiceprobe.probes.runs.hashes import anchored
from voiceprobe.probes.runtime.files import expanded, refuse_links
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.path_allowlist import writable_set
from voiceprobe.probes.trial import condition_in_effect
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_TAKE_TAG = "kept_take"
_KEEPING_LOCK_FILE = ".keep.lock"


@dataclass(frozen=True)
class Kept:
    folder: Path
    sample_id: str
    is_new: bool
    is_corrected: bool = False
    """The set had the take already, with another label or other words."""

    @property
    def command(self) -> str:
        return shlex.join(["voiceprobe", "eval", str(self.folder)])

    def __str__(self) -> str:
        where = f"as {self.sample_id} in {self.folder}"
        if self.is_new:
            return f"Kept {where}."
        updated = " Its label and words are updated." if self.is_corrected else ""
        return f"Already kept {where}.{updated}"


def misses_folder() -> Path:
    return data_folder() / "datasets" / "misses"


def corrected(sample: Sample, label: str | None, words: str | None) -> Sample:
    """With the label and the last turn's words as a person typed them. None changes nothing."""
    if label is not None:
        expectation = Expectation.from_text(label, sample.tools) if label.strip() else None
        sample = replace(sample, expectation=expectation)
    *earlier, last = sample.turns
    if words is None or last.audio is None:
        return sample
    return replace(sample, turns=(*earlier, replace(last, text=words.strip() or None)))


def keep(sample: Sample, condition: Condition, folder: Path | None = None) -> Kept:
    """Save the original audio, the condition and the label. A take that is there is corrected."""
    if sample.expectation is None:
        raise VoiceprobeError(
            'A request needs a label to be saved as a test. Give the expected call, or "none" for '
            "no call."
        )
    refuse_impossible(sample.expectation, sample.tools)
    folder = writable_set(expanded(folder or misses_folder()).absolute())
    condition = anchored(condition_in_effect(sample, condition))
    if condition.is_clean and not condition.as_text:
        condition = Condition()
    store = DatasetStore(folder)
    with naming_faults(folder, "The take cannot be kept in"):
        condition, sounds = _with_own_sounds(condition)
        tags = _tags(sample, json.dumps(condition.to_dict()))
        sample = replace(sample, condition=condition if sample.has_audio else None, tags=tags)
        refuse_links(folder, *sounds)
        with store.locked(_KEEPING_LOCK_FILE):
            store.refuse_other_contents()
            for name, content in sounds.items():  # The row would be no use without them.
                store.add_file(name, content)
            return _correct(store, sample) or _add(folder, sample)


def _with_own_sounds(condition: Condition) -> tuple[Condition, dict[str, bytes]]:
    """Point each file of noise or of a second speaker at a copy, as an upload does not last."""
    sounds: dict[str, bytes] = {}

    def copied(source: str) -> str:
        if (path := expanded(source)).is_dir():
            return source
        content = path.read_bytes()
        name = f"{AUDIO_FOLDER}/added/{short_digest(content)}/{path.name}"
        sounds[name] = content
        return name

    return condition.with_sources(copied), sounds


def _tags(sample: Sample, recipe: str) -> dict[str, Any]:
    turns = [clip.digest if (clip := turn.clip()) else turn.text for turn in sample.turns]
    take = [turns, recipe, sample.tools.fingerprint, vars(sample.context)]
    # Without words, only this says that one take under two conditions is one utterance.
    named = {} if sample.has_text else {"utterance": _digest(turns)}
    return {**named, **sample.tags, _TAKE_TAG: _digest(take)}


def _digest(value: object) -> str:
    return short_digest(json.dumps(value).encode())


def _add(folder: Path, sample: Sample) -> Kept:
    with TemporaryDirectory(prefix="voiceprobe-") as scratch:
        turns = list(sample.turns)
        for index, turn in enumerate(turns):
            if isinstance(turn.audio, Clip | Segment):
                # The stretch of noise depends on the exact samples, which 16 bits would round.
                write_stems(mix(decoded(turn.audio), Condition()), Path(scratch, str(index)))
                turns[index] = replace(turn, audio=Path(scratch, str(index), "speech.wav"))
        added = add_sample(folder, replace(sample, turns=tuple(turns)))
    return Kept(folder, added.sample_id, is_new=True)


def _correct(store: DatasetStore, sample: Sample) -> Kept | None:
    """Bring the take's row up to date, if it has one. No other row is touched."""
    with store.locked():
        rows = zip(store.samples(), store.rows().items(), strict=True)
        same = (pair for pair in rows if pair[0].tags.get(_TAKE_TAG) == sample.tags[_TAKE_TAG])
        if not (found := next(same, None)):
            return None
        held, (line, fields) = found
        # The take has the same condition, which reading has given absolute paths.
        old = replace(held, condition=sample.condition)
        turns = tuple(
            replace(turn, text=new.text or turn.text)
            for turn, new in zip(old.turns, sample.turns, strict=False)
        )
        new = replace(old, turns=turns, expectation=sample.expectation)
        names = [_name_in(store.folder, turn.file) if turn.file else None for turn in turns]
        if is_changed := sample_row(new, names) != sample_row(old, names):
            store.put_row(sample_row(new, names, fields.get("tools")), line)
    return Kept(store.folder, old.sample_id, is_new=False, is_corrected=is_changed)


def _name_in(folder: Path, file: Path) -> str:
    return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()
