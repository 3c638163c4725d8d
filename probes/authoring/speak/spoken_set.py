"""A text data set as an audio one, with its ids, tools, labels and rules untouched."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.authoring.speak.cloning import Clones, open_pool, start_cloning
from voiceprobe.probes.authoring.speak.folder import SpokenFolder
from voiceprobe.probes.authoring.speak.synthesis import (
    PIPER,
    Engine,
    Script,
    open_engine,
    speak_missing,
    try_voices,
    voices_by_language,
)
from voiceprobe.probes.authoring.speak.value_check import Listener, lost_values, stated_values
from voiceprobe.probes.authoring.speak.voices import RATES, draw, language_of, most_diverse
from voiceprobe.probes.datasets.contents import Where, select, take_evenly
from voiceprobe.probes.datasets.sample import Dataset, conversation_of
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.http import stopping_at_an_outage
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

_NOTE = "The speech is synthetic, made by `voiceprobe speak`."


@dataclass(frozen=True)
class Spoken:
    """What `speak` did."""

    out: str
    samples: int
    """How many the new data set holds."""
    new_clips: int
    """How many turns were spoken this time, and not by an earlier start."""
    voices: list[str]
    checked: int
    """How many samples state a value of their label, and were heard back."""
    lost: dict[str, dict[str, Any]]
    """By sample id: its `lost_values`, and what was `heard_back`."""
    failed: dict[str, str]
    """By sample id: why it was left out."""
    consent: dict[str, Any] | None = None
    """For cloned voices: when the user confirmed that the speakers agreed, and to what."""
    warnings: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def speak(
    dataset: Dataset,
    out: str | Path,
    *,
    engine: str = PIPER,
    model: str | None = None,
    api_key_env: str | None = None,
    voices: Sequence[str] = (),
    voice_count: int | None = None,
    references: Dataset | str | Path | None = None,
    stratify: str | None = None,
    speakers_agreed: bool = False,
    seed: int = 0,
    where: Where | None = None,
    limit: int | None = None,
    check: bool = True,
    progress: Progress = no_progress,
) -> Spoken:
    """Speak every turn of the user's into `out`. The same `out` again resumes.

    `voices` is the pool, of which `voice_count` picks those that differ most. Or the pool is the
    speakers of `references`, shared evenly over the tag `stratify`, whom the endpoint clones.
    """
    samples = list(select(dataset, where or {}).samples)
    samples = samples if limit is None else take_evenly(samples, limit, seed)
    if not any(turn.text for sample in samples for turn in sample.turns if turn.role == "user"):
        raise VoiceprobeError(f"{dataset.source} has no text to speak. Give its rows their text.")
    if references is not None and voices:
        raise VoiceprobeError("The voices come from either --voice or --references. Give only one.")
    people = open_pool(references, stratify, engine, speakers_agreed, progress)
    speaker = open_engine(
        engine, model, api_key_env, progress, people.references if people else None
    )
    named = [voices] if isinstance(voices, str) else voices
    pool = sorted(set(speaker.pool(named, voice_count is not None)))
    if voice_count is not None and not 1 <= voice_count <= len(pool):
        option = "--references" if people else "--voice"
        raise VoiceprobeError(
            f"{voice_count} voices cannot be chosen from only {len(pool)}. Ask for 1 to "
            f"{len(pool)}, or add voices with {option}."
        )
    languages = {language_of(sample, dataset) for sample in samples}
    if len(languages) == 1:  # So that a set with no voice at all leaves no folder.
        voices_by_language(speaker, pool, languages)
    settings: dict[str, object] = {"engine": speaker.name, "model": speaker.model, "seed": seed}
    settings |= {"pool": pool, "voice_count": voice_count, "rates": list(RATES)}
    if people:  # Speakers who are not chosen are not named in the output.
        settings |= {"pool": None, "references": people.digest, "stratify": stratify}
    folder = SpokenFolder(expanded(out).absolute(), dataset, settings)
    clones: Clones | None = None
    with folder.claimed(), stopping_at_an_outage():
        if people:
            chosen = folder.voices or people.choose(voice_count)
            clones = start_cloning(speaker, people, chosen, folder, progress)
        else:
            chosen = folder.voices or pool
            if not folder.voices and voice_count and voice_count < len(pool):
                clips = try_voices(speaker, pool, "Comparing the voices", progress)
                chosen = most_diverse(clips, voice_count)
            folder.save_settings(chosen)
        # A named voice that was not chosen still speaks a language that no chosen one does.
        covered = {speaker.language(voice) for voice in chosen}
        cast = [*chosen, *(voice for voice in pool if speaker.language(voice) not in covered)]
        scripts, failed = _cast(
            replace(dataset, samples=tuple(samples)), speaker, cast, seed, folder
        )
        new_clips = speak_missing(speaker, scripts, failed, progress)
        scripts = _without(scripts, failed)
        checked = _hear_back(scripts, folder, check, progress)
        lost = {sample_id: tags for sample_id, tags in checked.items() if tags}
        count, outdated = _write(dataset, scripts, lost, clones, folder, progress)
    consent, warnings = (clones.consent, clones.warnings()) if clones else (None, [])
    if outdated:
        warnings.append(
            f"Rows that were changed in {folder.path} stay as they are, though {dataset.source} "
            f"now gives others: {', '.join(outdated)}."
        )
    idle = set() if None in languages else covered - {None, *languages}
    own = [voice for voice in chosen if speaker.language(voice) not in idle]
    own += sorted({script.voice for script in scripts} - set(own))
    return Spoken(
        str(folder.path), count, new_clips, own, len(checked), lost, failed, consent, warnings
    )


def _cast(
    dataset: Dataset, engine: Engine, voices: Sequence[str], seed: int, folder: SpokenFolder
) -> tuple[list[Script], dict[str, str]]:
    """With why each of the other samples cannot be spoken, by id."""
    languages = [language_of(sample, dataset) for sample in dataset.samples]
    able, lacking = voices_by_language(engine, voices, languages)
    spoken = {voice: engine.language(voice) for each in able.values() for voice in each}
    scripts, failed = [], {}
    for sample, language in zip(dataset.samples, languages, strict=True):
        if language in lacking:
            failed[sample.sample_id] = lacking[language]
            continue
        talker = conversation_of(sample) or sample.sample_id
        voice = draw(able[language], "voice", talker, seed)
        rate = draw(RATES, "rate", talker, seed)
        script = Script.of(sample, voice, rate, language or spoken[voice] or "en", folder.path)
        if fault := script.fault(spoken[voice]):
            failed[sample.sample_id] = fault
        else:
            scripts.append(script)
    return scripts, failed


def _without(scripts: Sequence[Script], failed: Mapping[str, str]) -> list[Script]:
    return [script for script in scripts if script.sample.sample_id not in failed]


def _hear_back(
    scripts: Sequence[Script], folder: SpokenFolder, may_listen: bool, progress: Progress
) -> dict[str, dict[str, Any]]:
    """The tags of each sample that was checked. They are empty where nothing was lost."""
    heard, checked = folder.transcripts(), {}
    listeners: dict[str, Listener] = {}
    due = [s for s in scripts if stated_values(s.sample.expectation, s.text, s.language)]
    for done, script in enumerate(due):
        files = [line.file for line in script.lines.values()]
        for file in files:
            if may_listen and file.name not in heard:
                if script.language not in listeners:
                    listeners[script.language] = Listener(script.language, progress)
                progress("Hearing the clips back", done / len(due))
                heard[file.name] = listeners[script.language].hear(decode_file(file))
                folder.add_transcript(file.name, heard[file.name])
        if all(file.name in heard for file in files):
            words = "\n".join(heard[file.name] for file in files)
            lost = lost_values(script.sample.expectation, script.text, words, script.language)
            tags = {"lost_values": lost, "heard_back": words}
            checked[script.sample.sample_id] = tags if lost else {}
    return checked


def _write(
    dataset: Dataset,
    scripts: Sequence[Script],
    lost: Mapping[str, Mapping[str, Any]],
    clones: Clones | None,
    folder: SpokenFolder,
    progress: Progress,
) -> tuple[int, list[str]]:
    if not scripts:
        return 0, []
    originals = [script.sample for script in scripts]
    dataset.fetch([sample for sample in originals if not sample.has_text], progress)
    samples = []
    for script in scripts:
        tags = clones.tags(script.voice) if clones else {}
        samples.append(script.spoken({**tags, **lost.get(script.sample.sample_id, {})}))
    notes = tuple(dict.fromkeys([*dataset.notes, _NOTE, *(clones.notes() if clones else ())]))
    return folder.write(replace(dataset, samples=tuple(samples), notes=notes))
