"""Call logs into a data set: a row for each turn of the caller, with what the agent did."""

import hashlib
import shutil
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import takewhile
from math import inf
from pathlib import Path
from typing import Any
from uuid import uuid4

from voiceprobe.probes.audio.segment import Segment, duration_s
from voiceprobe.probes.authoring.call_logs import doubts
from voiceprobe.probes.authoring.call_logs.activity import Activity
from voiceprobe.probes.authoring.call_logs.finding import find_logs, place_turns, users_channel
from voiceprobe.probes.authoring.call_logs.traces import CallLog, LoggedTurn
from voiceprobe.probes.authoring.collect import ORIGIN_TAG
from voiceprobe.probes.authoring.collection import (
    LOGGED,
    TRANSCRIBED,
    Change,
    Collection,
    editing,
    read_collection,
)
from voiceprobe.probes.authoring.speak.value_check import Listener
from voiceprobe.probes.datasets.audio_paths import absolute
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.native import (
    FORMAT_VERSION,
    SETTINGS_FILE,
    TOOLS_FILE,
    read_settings,
)
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.store import (
    AUDIO_FOLDER,
    NOISE_FOLDER,
    DatasetStore,
    Fields,
    audio_stem,
    naming_faults,
    sample_row,
    unused_name,
)
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.runtime.files import expanded, refuse_links, replacing, write_atomically
from voiceprobe.probes.runtime.json_files import json_bytes
from voiceprobe.probes.runtime.path_allowlist import writable_set
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry

_NOISE_S = 60
# Saving writes every row again, so it is not done for each of a thousand calls.
_SAVE_EVERY_S = 30
_SAME_TURN_SHARE = 0.5
_NO_NOISE = (
    "No noise was saved: between the turns, the caller's side holds only digital silence, or "
    "someone is always speaking."
)


@dataclass
class Imported:
    folder: Path
    calls: int = 0
    added: int = 0
    already_there: int = 0
    transcribed: int = 0
    channels: Counter[str] = field(default_factory=Counter)
    """How many recordings had the caller on each."""
    noise_s: float = 0.0
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """What was asked for and not done."""

    def to_dict(self) -> dict[str, Any]:
        """With the state of the whole set."""
        rows = read_collection(self.folder).rows.values()
        waiting = [row for row in rows if not row.is_accepted]
        return vars(self) | {
            "folder": str(self.folder),
            "channels": dict(self.channels),
            "noise": str(self.folder / NOISE_FOLDER) if self.noise_s else None,
            "noise_s": round(self.noise_s, 1),
            "rows": len(rows),
            "agents_own_labels": sum(row.tag("label") == LOGGED for row in rows),
            "unlabelled": sum(row.sample.expectation is None for row in rows),
            "doubtful": sum(bool(doubts.doubts(row)) for row in waiting),
        }


@dataclass
class Importer:
    out: Path
    tools: Registry | None = None
    channel: int | None = None
    language: str | None = None
    history: int = 10
    """How many of the caller's earlier turns a row brings, with the answers to them."""
    pause_s: float | None = None
    saves_noise: bool = False
    second_system: System | None = None
    progress: Progress = no_progress

    def __post_init__(self) -> None:
        self.out = absolute(writable_set(expanded(self.out)))
        self._store, self._done = DatasetStore(self.out), Imported(self.out)
        self._listener = cache(lambda language: Listener(language, self.progress))
        self._digest, self._load_tools = cache(_digest_of), cache(load_registry)
        self._notes, self._step_id = self._done.notes, uuid4().hex
        self._unsaved: list[Sample] = []
        self._first_copies: dict[object, CallLog] = {}

    def add(self, logs: Path) -> Imported:
        """Rows that the set has, or that a person has rejected, stay as they are."""
        done, logs = self._done, expanded(logs)
        if absolute(logs).is_relative_to(self.out):
            raise VoiceprobeError(f"{logs} is part of the data set. Choose another folder for it.")
        with naming_faults(self.out):
            self._store.refuse_other_contents()
            is_new, saved_s = not self._store.rows_file.exists(), time.monotonic()
            held = _Held(None if is_new else read_collection(self.out))
            for log in find_logs(logs, self.out, done.faults):
                try:
                    self._unsaved += (
                        self._of_call(log, logs, held)
                        if isinstance(log, CallLog)
                        else self._of_manifest(log, logs)
                    )
                    done.calls += 1
                except VoiceprobeError as error:
                    done.faults.append(str(error))
                if time.monotonic() - saved_s > _SAVE_EVERY_S:
                    self._save(logs.name)
                    saved_s = time.monotonic()
            self._save(logs.name)
        if not done.calls:
            others = len(done.faults) - 1
            more = f" {count_in_words(others, 'other log')} failed too." if others else ""
            raise VoiceprobeError(done.faults[0] + more)
        if self.saves_noise and not done.noise_s:
            done.faults.append(_NO_NOISE)
        if self.second_system:
            done.faults += doubts.ask_second_system(self.out, self.second_system, self.progress)
        done.notes[:] = dict.fromkeys(done.notes)
        return done

    def _of_call(self, call: CallLog, logs: Path, held: "_Held") -> list[Sample]:
        self.progress(f"Reading {call.name}")
        if call.recording:
            key = self._digest(call.recording), *(each.span for each in call.users)
            if (first := self._first_copies.setdefault(key, call)) is not call:
                self._notes.append(f"{call.source} is a copy of {first.source}, and is left out.")
                return []
            self._cut(call, call.recording)
        else:
            self._notes.append(f"{call.name} names no recording, so its rows are only text.")
        tools = self._tools_for(call.tools, call.source.parent, logs)
        if any(self._place_for(each, held) is not None for each in self._samples(call, tools)):
            self._transcribe(call)
        if not (samples := list(self._samples(call, tools))):
            raise VoiceprobeError(f"{call.source} has no recording, and no words of the caller.")
        if call.recording and held.has_other_channel(self._digest(call.recording), call.channel):
            self._notes.append(
                f"{call.name} was imported before from another channel, and those rows stay. If "
                "that was the agent's side, undo that import on the Collect page."
            )
        return samples

    def _cut(self, call: CallLog, recording: Path) -> None:
        is_timed = any(each.span for each in call.users)
        activity = Activity.of(recording, finds_speech=self.saves_noise or not is_timed)
        call.channel = channel = users_channel(call, activity, self.channel, self._notes)
        place_turns(call, activity, channel, self.pause_s, self._notes)
        if not activity.is_mono:
            self._done.channels[str(channel)] += 1
        spoken = [each.span for each in call.turns if each.span]
        if self.saves_noise and (noise := activity.noise(channel, spoken, _NOISE_S)):
            if not self._store.rows_file.exists():
                self._start(None)
            refuse_links(self.out, name := f"{NOISE_FOLDER}/{self._digest(recording)}.wav")
            write_atomically(self.out / name, noise.to_wav_bytes())
            self._done.noise_s += noise.duration_s

    def _transcribe(self, call: CallLog) -> None:
        unwritten = [each for each in call.turns if each.turn.audio and not each.turn.text]
        for number, each in enumerate(unwritten):
            listener = self._listener(call.language or self.language or "en")
            self.progress(f"Transcribing {call.name}", number / len(unwritten))
            if (clip := each.turn.clip()) and (text := listener.hear(clip).strip()):
                # An agent's turn is only ever read once its words are known.
                audio = each.turn.audio if each.turn.role == "user" else None
                each.turn = replace(each.turn, text=text, audio=audio)
                self._done.transcribed += each.turn.role == "user"

    def _samples(self, call: CallLog, tools: Registry) -> Iterator[Sample]:
        places = [i for i, each in enumerate(call.turns) if each.turn.role == "user"]
        repeated = doubts.repetitions([each.turn.text for each in call.users])
        for number, index in enumerate(places):
            asked = call.turns[index]
            if not (asked.turn.audio if call.recording else asked.turn.text):
                continue
            first = places[number - self.history] if number >= self.history else 0
            earlier = (each.turn for each in call.turns[first:index])
            turns = (*(t for t in earlier if t.audio or t.text or t.calls), asked.turn)
            is_traced = call.source != call.recording
            label, marks = (
                _label(call.turns[index + 1 :]) if is_traced else (None, {"label": TRANSCRIBED})
            )
            tags = {"conversation": call.name, "turn": number + 1, **marks, **repeated[number]}
            if language := call.language or self.language:
                tags["language"] = language
            tags[ORIGIN_TAG] = call.source.name
            sample_id = f"{call.name}/{number + 1:03}"
            yield Sample(sample_id, turns, tools, label, call.context(asked), tags)

    def _of_manifest(self, manifest: Dataset, logs: Path) -> list[Sample]:
        """Its turns are cut already."""
        source, samples = Path(manifest.source), []
        sides = self._sides_in(manifest) if self.channel is None else {}
        for sample in manifest.samples:
            own = None if sample.tools is bundled_registry() else sample.tools
            tools = self._tools_for(own, source.parent, logs)
            turns = tuple(_on_channel(t, sides.get(t.file, self.channel)) for t in sample.turns)
            try:
                for turn in turns:
                    turn.clip()
            except VoiceprobeError as error:
                self._done.faults.append(str(error))
                continue
            tags = {**sample.tags, ORIGIN_TAG: source.name}
            samples.append(replace(sample, turns=turns, tools=tools, tags=tags))
        self._notes += manifest.notes
        if not samples:
            raise VoiceprobeError(f"{source} has no row whose audio can be read.")
        if self.saves_noise:
            self._notes.append(f"{source.name} may not list all the speech, so it gives no noise.")
        return samples

    def _sides_in(self, manifest: Dataset) -> dict[Path | None, int | None]:
        """The caller's, in each long recording whose rows give times and no channel."""
        spans = defaultdict(list)
        for turn in (t for sample in manifest.samples for t in sample.turns if t.role == "user"):
            if isinstance(part := turn.audio, Segment) and part.channel is None and part.end_s:
                spans[part.path].append((part.start_s, part.end_s))
        sides: dict[Path | None, int | None] = {}
        for path, own in spans.items():
            with suppress(VoiceprobeError):  # It is reported with each of its rows.
                if (activity := Activity.of(path, finds_speech=False)).is_mono:
                    continue
                sides[path] = side = activity.channel_during(own)
                if side is not None:
                    self._done.channels[str(side)] += 1
                elif activity.lone_channel() is None:
                    self._notes.append(
                        f"{path.name}: its rows name no channel, and their times do not show the "
                        "caller's, so all its channels are heard together."
                    )
        return sides

    def _tools_for(self, own: Registry | None, *folders: Path) -> Registry:
        if (tools := self.tools or own) is not None:
            return tools
        for file in (folder / TOOLS_FILE for folder in (*folders, self.out)):
            if expanded(file).is_file():
                return self._load_tools(file)
        self._notes.append(
            f"The logs come with no {TOOLS_FILE}, so the bundled tools are used. Put your agent's "
            f"in {self.out / TOOLS_FILE}."
        )
        return bundled_registry()

    def _start(self, tools: Registry | None) -> None:
        """Make the set, if it is new, and mark it as one that older releases must not read."""
        with self._store.locked():
            # Only rows from elsewhere can mean the bundled tools by the lack of a file.
            is_open = all(ORIGIN_TAG in sample.tags for sample in self._store.samples())
            is_open &= not (self.out / TOOLS_FILE).exists()
            if is_open and tools and tools is not bundled_registry():
                self._store.write_tools(tools)
            file = self.out / SETTINGS_FILE
            settings = read_settings(file).model_dump(exclude_unset=True)
            write_atomically(file, json_bytes(settings | {"format_version": FORMAT_VERSION}))
            self._store.rows_file.touch()

    def _save(self, subject: str) -> None:
        samples, self._unsaved = self._unsaved, []
        if not samples:
            return
        self._start(samples[0].tools)
        with editing(self.out) as collection:
            held, taken = _Held(collection), set(collection.rows)
            taken.update(change.sample_id for change in collection.rejected)
            registries = {sample.tools.fingerprint: sample.tools for sample in samples}
            tools_field = cache(lambda key: self._store.tools_field(registries[key]))
            copy, changes = cache(self._copy), list[Change]()
            for sample in samples:
                if (replaced := self._place_for(sample, held)) is None:
                    self._done.already_there += 1
                    continue
                sample = replace(sample, sample_id=replaced or unused_name(sample.sample_id, taken))
                taken.add(sample.sample_id)
                names = [copy(turn.file) if turn.file else None for turn in sample.turns]
                position = None if replaced else len(collection.rows) + len(changes)
                row = sample_row(sample, names, tools_field(sample.tools.fingerprint))
                held.untouched.discard(sample.sample_id)
                changes.append(collection.change(sample.sample_id, row, position))
                if fault := sample.tags.get(doubts.UNREAD_TAG):
                    self._notes.append(f"{sample.sample_id} has no label. {fault}")
                self._notes += [f"{sample.sample_id}: {f}" for f in label_faults(sample)[:1]]
            collection.save("add", subject, changes, step_id=self._step_id)
        self._done.added += len(changes)

    def _place_for(self, sample: Sample, held: "_Held") -> str | None:
        """None if the set has the turn. Else the id of the row to replace, or "" for a new one."""
        request = sample.turns[-1]
        if request.file is None:
            return None if sample.sample_id in held.ids else ""
        segment = request.audio if isinstance(request.audio, Segment) else Segment(request.file)
        same = held.overlapping(self._digest(request.file), segment.to_dict(), request.file)
        # A trace that arrives later knows more than a transcript that nobody has looked at.
        if len(same) == 1 and same[0] in held.untouched and sample.expectation:
            return same[0]
        return None if same else ""

    def _copy(self, recording: Path) -> str:
        """Whole and in pieces. Its name ends with its digest, by which it is known again."""
        digest, suffix = self._digest(recording), recording.suffix.lower()
        there = next((self.out / AUDIO_FOLDER).glob(f"*-{digest}.*"), None)
        stem = audio_stem(recording.stem).rpartition("-")[0]
        name = f"{AUDIO_FOLDER}/{there.name if there else f'{stem}-{digest}{suffix}'}"
        refuse_links(self.out, name)
        if not there:
            with recording.open("rb") as source, replacing(self.out / name) as copied:
                shutil.copyfileobj(source, copied)
        return name


class _Held:
    """The turns that a set has had, rejected ones included, by their recordings' digests."""

    def __init__(self, collection: Collection | None) -> None:
        steps, rows = (collection.steps, collection.rows) if collection else ((), {})
        # A row may have been recorded anew since, so the journal's first form of it counts too.
        known = [c.after or {} for step in steps if step.action == "add" for c in step.changes]
        gone = {change.sample_id for change in collection.rejected} if collection else set()
        self.ids = {*rows, *gone}
        self._parts: dict[str, dict[str, Fields]] = defaultdict(dict)
        for fields in [*known, *(row.fields for row in rows.values())]:
            if fields.get("sample_id") in self.ids:
                self._add(fields)
        self.untouched = {name for name, row in rows.items() if row.tag("label") == TRANSCRIBED}

    def _add(self, fields: Fields) -> None:
        request = fields if "file_name" in fields else (fields.get("turns") or [{}])[-1]
        digest = Path(request.get("file_name") or "").stem.rpartition("-")[2]
        if isinstance(part := request.get("segment", {}), dict):
            self._parts[digest][fields["sample_id"]] = part

    def has_other_channel(self, digest: str, channel: int | None) -> bool:
        return any(part.get("channel") != channel for part in self._parts[digest].values())

    def overlapping(self, digest: str, part: Fields, recording: Path) -> list[str]:
        """The ids of those that are mostly the same stretch of the same channel."""

        def is_same(other: Fields) -> bool:
            starts = [each.get("start_s", 0) for each in (part, other)]
            ends = [min(each.get("end_s", inf), duration_s(recording)) for each in (part, other)]
            shorter_s = min(end - start for start, end in zip(starts, ends, strict=True))
            is_shared = min(ends) - max(starts) > _SAME_TURN_SHARE * shorter_s
            return is_shared and part.get("channel") == other.get("channel")

        return [name for name, other in self._parts[digest].items() if is_same(other)]


def _on_channel(turn: SampleTurn, channel: int | None) -> SampleTurn:
    if channel is None or turn.file is None or turn.role != "user":
        return turn
    segment = turn.audio if isinstance(turn.audio, Segment) else Segment(turn.file)
    is_open = segment.channel is None
    return replace(turn, audio=replace(segment, channel=channel)) if is_open else turn


def _label(following: Sequence[LoggedTurn]) -> tuple[Expectation | None, Fields]:
    """All that the agent did before the caller spoke again. No answer at all is no label."""
    answers = list(takewhile(lambda each: each.turn.role != "user", following))
    if fault := next(filter(None, (each.fault for each in answers)), None):
        return None, {doubts.UNREAD_TAG: fault}
    if not any(each.turn.calls or each.turn.text for each in answers):
        return None, {}
    calls = [call for each in answers for call in each.turn.calls]
    return Expectation.of_calls(calls), {"label": LOGGED}


def _digest_of(recording: Path) -> str:
    duration_s(recording)  # It says what is wrong with a file that is no audio.
    with recording.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]
