"""A run's failures as chat-messages JSONL to train on, with other rows held back as a test."""

import base64
import filecmp
import io
import json
import shlex
import shutil
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.store import write_dataset
from voiceprobe.probes.exchange import Prediction, Request, Turn
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.held_out import held_out_ids
from voiceprobe.probes.runs.outcomes import as_counted
from voiceprobe.probes.runs.replay import heard_clips, may_hold_voices
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import (
    refuse_part_of_a_run,
    replacing,
    unfinished_in,
    write_atomically,
)
from voiceprobe.probes.runtime.folder_lock import naming_disk_faults
from voiceprobe.probes.systems.chat.model import NO_CALL
from voiceprobe.probes.systems.chat.native_tools import (
    ToolNames,
    call_messages,
    function,
    native_call,
    steps,
)
from voiceprobe.probes.systems.chat.prompts import build_chat
from voiceprobe.probes.systems.spec import ServerChatSpec, SystemSpec
from voiceprobe.probes.trial import assess_output
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import GoldCall, forms_in
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call

TRAIN_FILE, TRAIN_BY_PATH_FILE = "train.jsonl", "train-audio-files.jsonl"
HELD_BACK_FOLDER = "held-back"
_README = "README.txt"

# Unlike these, a drafted label came first, and its words were written for it.
SYSTEMS_OWN_LABELS = ("logged", "suggested")
_OWN_LABEL = "The label is a system's own answer, which nobody has accepted."
_NO_ANSWER = "The label gives no one valid answer to teach, such as a pattern with no example."

_Answer = tuple[str, tuple[Call, ...]]
"""Its words, and its calls."""


@dataclass
class Exported:
    examples: int = 0
    with_voices: int = 0
    """Examples and held-back rows whose audio may hold a person's voice."""
    held_back: int = 0
    """Rows of the held-back set: one for each sample in each condition."""
    held_back_failures: int = 0
    left_out: Counter[str] = field(default_factory=Counter)
    """Results, by the reason."""

    def lines(self, folder: Path) -> list[str]:
        """What a user must know, with the commands that test a tuned model."""
        found = [f"Failures to train on, in {folder / TRAIN_FILE}: {self.examples}"]
        found += [f"Left out: {count}. {why}" for why, count in self.left_out.most_common()]
        if self.with_voices:
            found.append("The audio may hold people's voices. Check that you may train on them.")
        if not self.held_back:
            return [*found, "No row was held back, so test the tuned model on other recordings."]
        rows, proof = (shlex.quote(str(folder / name)) for name in (HELD_BACK_FOLDER, "proof"))
        return [
            *found,
            f"Rows held back, in the same noise: {self.held_back}, of which "
            f"{self.held_back_failures} failed. Compare your model on them, before and after:",
            f"  voiceprobe eval {rows} --system BEFORE --system AFTER --out {proof}",
            f"  voiceprobe compare {proof}",
        ]


def can_export(run: SavedRun) -> bool:
    """Whether each of its trials is one whole request, which can be made again."""
    return run.traits.asks_once or run.kind in ("diagnose", "voices", "wording", "false-actions")


def export_failures(run: SavedRun, folder: Path, holds_back: bool = True) -> Exported:
    """The folder is written whole or not at all, and nothing in it is ever replaced."""
    if not can_export(run):
        raise VoiceprobeError(
            f"{run.name} is a run of `{run.kind}`, which gives no fine-tuning data. Give a run of "
            "`eval` or `sweep`."
        )
    refuse_part_of_a_run(folder, "the fine-tuning data")
    folder = folder.resolve()
    with naming_disk_faults(folder):
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = unfinished_in(folder.parent)
        try:
            exported = _write(run, draft, holds_back)
            if not folder.exists():
                draft.rename(folder)
            elif folder.is_dir() and not any(folder.iterdir()):
                for part in list(draft.iterdir()):
                    shutil.move(part, folder)
            elif not _holds_the_same(folder, draft):
                raise VoiceprobeError(
                    f"{folder} holds something else, which would be lost. Name a new folder for "
                    "the fine-tuning data."
                )
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return exported


def zipped_export(run: SavedRun, hide: Callable[[str], str]) -> bytes:
    """For a download, which cannot show an error: with nothing to train on, its README says why."""
    buffer = io.BytesIO()
    with TemporaryDirectory() as place, ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as made:
        try:
            export_failures(run, Path(place))
        except VoiceprobeError as error:
            made.writestr(_README, hide(f"{error}\n"))
        for file in sorted(filter(Path.is_file, Path(place).rglob("*"))):
            name, content = file.relative_to(place).as_posix(), file.read_bytes()
            made.writestr(name, content if file.suffix == ".wav" else hide(content.decode()))
    return buffer.getvalue()


def _holds_the_same(folder: Path, draft: Path) -> bool:
    names = [file.relative_to(draft) for file in draft.rglob("*") if file.is_file()]
    _, differing, missing = filecmp.cmpfiles(draft, folder, names, shallow=False)
    return not (differing or missing)


def _write(run: SavedRun, folder: Path, holds_back: bool) -> Exported:
    held_ids = held_out_ids(run.dataset.samples) if holds_back else frozenset()
    exported, held = Exported(), list[Sample]()
    scratch = folder / ".held-back-audio"
    with replacing(folder / TRAIN_FILE) as inline, replacing(folder / TRAIN_BY_PATH_FILE) as linked:
        for record in _trials(run):
            is_held = record.sample_id in held_ids
            if record.is_right and not is_held:
                continue
            try:
                sample = run.sample(record.sample_id)
                spec = _prompted_as(run, record)
                answer = _lesson(record, sample, spec, run.rules, is_held)
                clips = _clips_by_turn(run, record, sample)
            except VoiceprobeError as error:
                exported.left_out[str(error)] += 1
                continue
            exported.with_voices += record.was_heard and may_hold_voices(record)
            if is_held:
                held.append(_as_heard(sample, record, clips, scratch, len(held)))
                exported.held_back_failures += record.is_miss and not record.failed_to_run
                continue
            exported.examples += 1
            for file, part in (inline, _inline_part), (linked, lambda c: _file_part(c, folder)):
                example = _example(sample, clips, answer, spec, part)
                file.write(json.dumps(example, ensure_ascii=False).encode(errors="replace") + b"\n")
    if not exported.examples:
        raise VoiceprobeError(_why_none(run, exported))
    if held:
        exported.held_back, source = len(held), run.dataset
        note = "These rows were held back from fine-tuning. Their noise is already in the audio."
        rows = Dataset(run.name, tuple(held), run.rules, source.language, notes=(note,))
        write_dataset(rows, folder / HELD_BACK_FOLDER, audio="copy")
        shutil.rmtree(scratch, ignore_errors=True)
    write_atomically(folder / _README, "\n".join([*exported.lines(Path()), ""]).encode())
    return exported


def _why_none(run: SavedRun, exported: Exported) -> str:
    reasons = [f"Left out: {count}. {why}" for why, count in exported.left_out.most_common()]
    if count := exported.held_back_failures:
        reasons.append(f"Among the held-back rows: {count}. Run more rows, or hold none back.")
    return " ".join([f"{run.name} has no failure to train on.", *reasons])


def _trials(run: SavedRun) -> list[Record]:
    """A result for each sample and condition: a failure, if any system had one."""
    worst: dict[object, Record] = {}
    records = (as_counted(each, run) for name in run.own_systems for each in run.records(name))
    for record in sorted(records, key=lambda record: (record.failed_to_run, record.is_right)):
        worst.setdefault((record.sample_id, record.plain_condition), record)
    return sorted(worst.values(), key=lambda record: (record.sample_id, json.dumps(record.recipe)))


def _prompted_as(run: SavedRun, record: Record) -> SystemSpec:
    """A model behind a server, with the run's own prompt, as the tuned one will be asked."""
    own = run.spec(record.system)
    has_own_words = own and own.is_prompted and own.has_native_tools
    prompt = (
        {"prompt": own.prompt, "prompt_style": own.prompt_style} if own and has_own_words else {}
    )
    caller = ServerChatSpec(url="http://127.0.0.1/v1", model="tuned")
    spec = SystemSpec(name="tuned", caller=caller, language=record.language or "en")
    return spec.model_copy(update=prompt)


def _lesson(record: Record, sample: Sample, spec: SystemSpec, rules: str, is_held: bool) -> _Answer:
    """The answer to teach, which must itself pass. Raises with why the result is left out."""
    label = sample.expectation
    if label is None or record.is_open:
        raise VoiceprobeError("It has no label, or only a judge can score it.")
    if sample.tags.get("label") in SYSTEMS_OWN_LABELS:
        raise VoiceprobeError(_OWN_LABEL)
    if is_held:
        return "", ()
    if record.failed_to_run:
        raise VoiceprobeError("It failed to run.")
    for words, calls in _answers(sample):
        said = Prediction(words, tuple(native_call(c.name, json.dumps(c.arguments)) for c in calls))
        result = assess_output(sample, record.condition, spec, said, rules)
        if result.comparison and result.comparison.passed and not result.problems:
            return words, calls
    raise VoiceprobeError(_NO_ANSWER)


def _answers(sample: Sample) -> Iterator[_Answer]:
    if (label := sample.expectation) is None:
        return
    for calls in filter(None, label.accepted_alternatives):
        if not any(_is_open_ended(call, sample) for call in calls):
            yield "", tuple(call.example() for call in calls)
    if label.accepts_no_call and (words := label.answer or label.reference_reply):
        yield words, ()
    is_silence_right = label.decisions & {"no_call", "decline"} or () in label.accepted_alternatives
    if is_silence_right and not label.reply_task:
        yield NO_CALL, ()


def _is_open_ended(call: GoldCall, sample: Sample) -> bool:
    """Its example may pass, and still be a mere stand-in: a phrase in place of a whole message."""
    if call.arguments is None:
        return bool((tool := sample.tools.get(call.name)) and argument_schemas(tool))
    forms = forms_in(dict(call.arguments))
    return any(form.kind in ("contains", "pattern") and form.option is None for form in forms)


def _clips_by_turn(run: SavedRun, record: Record, sample: Sample) -> list[Clip | None]:
    clips = iter(heard_clips(run, record))
    # An assistant's turn is read if it has text.
    is_heard = (t.audio is not None and (t.role == "user" or t.text is None) for t in sample.turns)
    return [next(clips, None) if heard else None for heard in is_heard]


def _as_heard(
    sample: Sample, record: Record, clips: Sequence[Clip | None], scratch: Path, number: int
) -> Sample:
    """With its noise in its audio, so that any machine tests on the very same sound."""
    turns = tuple(
        replace(turn, audio=clip and _saved(clip, scratch))
        for turn, clip in zip(sample.turns, clips, strict=True)
    )
    tags = {**sample.tags, "utterance": record.utterance_name, "heard_in": record.condition.label}
    name = f"{sample.sample_id}#{number + 1}"
    return replace(sample, sample_id=name, turns=turns, tags=tags, condition=None)


def _example(
    sample: Sample,
    clips: Sequence[Clip | None],
    answer: _Answer,
    spec: SystemSpec,
    audio_part: Callable[[Clip], dict[str, Any]],
) -> dict[str, Any]:
    turns = [
        Turn(turn.role, clip, None if clip else turn.text, turn.calls, turn.results)
        for turn, clip in zip(sample.turns, clips, strict=True)
    ]
    chat = build_chat(Request(tuple(turns), sample.tools, sample.context), spec)
    names, (words, calls) = ToolNames(chat), answer
    messages: list[dict[str, Any]] = [{"role": "system", "content": chat.system}]
    *earlier, last = steps([*chat.turns, Turn("assistant", None, words, calls)], names.sent)
    for step in *earlier, last:
        if isinstance(step, Turn):
            text = [{"type": "text", "text": step.text}] if step.text else []
            content = [audio_part(step.audio), *text] if step.audio else step.text or ""
            messages.append({"role": step.role, "content": content})
        else:
            made, *results = call_messages(step, lambda call: call.arguments_json)
            messages += [made] if step is last else [made, *results]
    for message in messages[:-1]:
        if message["role"] == "assistant":
            message["weight"] = 0  # What it said earlier may have been wrong.
    tools = [{"type": "function", "function": function(tool)} for tool in names.tools]
    return {"messages": messages} | ({"tools": tools} if tools else {})


def _inline_part(clip: Clip) -> dict[str, Any]:
    wav = base64.b64encode(clip.to_wav_bytes()).decode()
    return {"type": "input_audio", "input_audio": {"data": wav, "format": "wav"}}


def _file_part(clip: Clip, folder: Path) -> dict[str, Any]:
    """As the chat templates of Transformers take it."""
    return {"type": "audio", "path": f"audio/{_saved(clip, folder / 'audio').name}"}


def _saved(clip: Clip, folder: Path) -> Path:
    write_atomically(file := folder / f"{clip.digest[:32]}.wav", clip.to_wav_bytes())
    return file
