"""Keeping a take in the user's own data set, so that `eval` gives a model the same audio again."""

import hashlib
import json
import shlex
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.writing import write_stems
from voiceprobe.probes.datasets.labels import refuse_impossible
from voiceprobe.probes.datasets.native import METADATA_FILE, read_native
from voiceprobe.probes.datasets.rows import row_line, sample_row
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.datasets.writing import AUDIO_FOLDER, add_sample, refuse_other_contents
from voiceprobe.probes.runs.identity import anchored
from voiceprobe.probes.runtime.files import expanded, write_atomically
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.links import refuse_links
from voiceprobe.probes.runtime.reach import writable_set
from voiceprobe.probes.trial import condition_in_effect
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.text_files import read_lines

_TAKE_TAG = "kept_take"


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
        return f"Already kept {where}." + " Its label and words are updated." * self.is_corrected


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
            'A take needs a label to be kept. Give the expected call, or "none" for no call.'
        )
    refuse_impossible(sample.expectation, sample.tools)
    folder = writable_set(expanded(folder or misses_folder()).absolute())
    condition = anchored(condition_in_effect(sample, condition))
    if condition.is_clean and not condition.as_text:
        condition = Condition()
    try:
        condition, sounds = _with_own_sounds(condition, folder)
        recipe = json.dumps(condition.to_dict())
        own = condition if sample.has_audio else None
        sample = replace(sample, condition=own, tags=_tags(sample, recipe))
        refuse_links(folder, *sounds)
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".keep.lock"):
            refuse_other_contents(folder)
            # Before the row, which would be no use without them.
            for path, content in sounds.items():
                if not path.is_file():
                    write_atomically(path, content)
            kept = _correct(folder, sample) or _add(folder, sample)
    except OSError as error:
        raise VoiceprobeError(
            f"The take cannot be kept in {folder}: {error.filename or 'it'}: "
            f"{error.strerror or error}. Check the path, its rights and the disk."
        ) from None
    return kept


def _with_own_sounds(condition: Condition, folder: Path) -> tuple[Condition, dict[Path, bytes]]:
    """Point each file of noise or of a second speaker at a copy, as an upload does not last."""
    sounds: dict[Path, bytes] = {}

    def copied(source: str) -> str:
        path = expanded(source)
        if path.is_dir():
            return source
        content = path.read_bytes()
        copy = (
            folder / AUDIO_FOLDER / "added" / hashlib.sha256(content).hexdigest()[:16] / path.name
        )
        sounds[copy] = content
        return copy.relative_to(folder).as_posix()

    return condition.with_sources(copied), sounds


def _tags(sample: Sample, recipe: str) -> dict[str, Any]:
    turns = [clip.digest if (clip := turn.clip()) else turn.text for turn in sample.turns]
    take = [turns, recipe, sample.tools.fingerprint, vars(sample.context)]
    # Without words, only this says that one take under two conditions is one utterance.
    named = {} if sample.has_text else {"utterance": _digest(turns)}
    return {**named, **sample.tags, _TAKE_TAG: _digest(take)}


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _add(folder: Path, sample: Sample) -> Kept:
    with TemporaryDirectory(prefix="voiceprobe-") as scratch:
        turns = list(sample.turns)
        for index, turn in enumerate(turns):
            if isinstance(turn.audio, Clip):
                # The stretch of noise depends on the exact samples, which 16 bits would round.
                write_stems(mix(turn.audio, Condition()), Path(scratch, str(index)))
                turns[index] = replace(turn, audio=Path(scratch, str(index), "speech.wav"))
        added = add_sample(folder, replace(sample, turns=tuple(turns)))
    return Kept(folder, added.sample_id, is_new=True)


def _correct(folder: Path, sample: Sample) -> Kept | None:
    """Bring the take's row up to date, if it has one. No other row is touched."""
    rows_file = folder / METADATA_FILE
    with FileLock(folder / ".lock"):
        lines = [line for _, line in read_lines(rows_file)] if rows_file.is_file() else []
        held = read_native(folder).samples if lines else ()
        takes = [row.tags.get(_TAKE_TAG) for row in held]
        if sample.tags[_TAKE_TAG] not in takes:
            return None
        index = takes.index(sample.tags[_TAKE_TAG])
        # The take has the same condition, which reading has given absolute paths.
        old = replace(held[index], condition=sample.condition)
        turns = tuple(
            replace(turn, text=new.text or turn.text)
            for turn, new in zip(old.turns, sample.turns, strict=False)
        )
        new = replace(old, turns=turns, expectation=sample.expectation)
        names = [_name_in(folder, turn.audio) for turn in turns]
        if is_changed := sample_row(new, names) != sample_row(old, names):
            rows = [f"{line.strip()}\n".encode() for line in lines]
            rows[index] = row_line(sample_row(new, names, json.loads(lines[index]).get("tools")))
            write_atomically(rows_file, b"".join(rows))
    return Kept(folder, old.sample_id, is_new=False, is_corrected=is_changed)


def _name_in(folder: Path, audio: Path | Clip | None) -> str | None:
    if not isinstance(audio, Path):
        return None
    return (audio.relative_to(folder) if audio.is_relative_to(folder) else audio).as_posix()
