"""A run's answers as the Audio2Tool leaderboard takes them."""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import Output, check_output, write_atomically
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import first_few
from voiceprobe.tools_registry.scoring.audio2tool import leaderboard_text, parse_text

_IDS_NAMED = 5
_LINE = re.compile(rb'\{"sample_id": "(?:[^"\\]|\\.)*+", "prediction": "(?:[^"\\]|\\.)*+"\}\n')


@dataclass(frozen=True)
class Submission:
    lines: list[str]
    missing: list[str]
    """The data set's samples that the run has no answer for."""
    cut: dict[str, list[str]]
    """By sample, what the leaderboard's parser would read otherwise than it was meant."""
    warnings: list[str]

    @property
    def content(self) -> bytes:
        return "".join(f"{line}\n" for line in self.lines).encode()


def write_submission(written: Submission, path: Path, run: SavedRun) -> None:
    """The predictions that a run of `score` read may have the very form of a submission."""
    read = [made.get("predictions") for made in run.manifest.systems.values()]

    def is_earlier(file: Path) -> bool:
        with file.open("rb") as lines:
            if not all(map(_LINE.fullmatch, lines)):
                return False
        content = file.read_bytes()
        return content == written.content or hashlib.sha256(content).hexdigest() not in read

    check_output(path, Output("submission", (".jsonl", ".ndjson", ".txt"), is_earlier))
    write_atomically(path, written.content)


def submission(run: SavedRun, system: str | None, dataset: Dataset | None = None) -> Submission:
    """`dataset` is the set that is to be covered: by default the whole of the run's own."""
    name = run.one_system(system)
    lines: dict[str, str] = {}
    cut: dict[str, list[str]] = {}
    rewritten: list[str] = []
    conditions = set()
    seen = set()
    for record in run.records(name):
        sample_id = record.sample_id
        if sample_id in seen:
            raise VoiceprobeError(
                f"{run.path} has several results for {sample_id}. Submit a run of `eval`."
            )
        seen.add(sample_id)
        conditions.add(record.condition)
        if not record.failed_to_run:
            text, losses, is_read_alike = _entry(record)
            rewritten += [sample_id] * (not is_read_alike)
            lines[sample_id] = json.dumps({"sample_id": sample_id, "prediction": text})
            cut |= {sample_id: losses} if losses else {}
    if not lines:
        raise VoiceprobeError(f"{run.path} has no answer of {name} to submit.")
    wanted, warnings = _wanted_ids(run, dataset)
    missing = [sample_id for sample_id in wanted if sample_id not in lines]
    if missing:
        warnings.append(
            f"{len(missing)} of {len(wanted)} ids are missing, since they were not run or failed "
            f"to run: {first_few(missing, _IDS_NAMED)}."
        )
    if cut:
        first = next(iter(cut))
        warnings.append(
            f"The leaderboard's parser would cut or lose a value in "
            f"{count_in_words(len(cut), 'answer')}: {first_few(list(cut), _IDS_NAMED)}. "
            f"In {first}: {cut[first][0]}"
        )
    if rewritten:
        warnings.append(
            f"The leaderboard's form changed {count_in_words(len(rewritten), 'answer')}, so the "
            "entry may score otherwise than the run does by the audio2tool rules: "
            f"{first_few(rewritten, _IDS_NAMED)}."
        )
    if any(condition.as_text for condition in conditions):
        warnings.append("The system read the gold transcripts. Mark the entry as an oracle.")
    if any(not condition.is_clean for condition in conditions):
        warnings.append("The audio was changed in this run, and the leaderboard takes it as it is.")
    return Submission(list(lines.values()), missing, cut, warnings)


def _entry(record: Record) -> tuple[str, list[str], bool]:
    """The text, what the publisher's parser loses of it, and whether it is read as the output was.

    Where that parser finds the same call as ours, its reading stands: it tells 21 from 21.0.
    """
    calls = record.calls
    text, losses = leaderboard_text(calls)
    if record.tool_calls or parse_text(text) == (written := parse_text(record.raw)):
        return text, losses, True
    if written and (not calls or written.name == calls[0].name):
        text = leaderboard_text([written, *calls[1:]])[0]
    return text, losses, parse_text(text) == written


def _wanted_ids(run: SavedRun, dataset: Dataset | None) -> tuple[list[str], list[str]]:
    warnings = []
    try:
        dataset = dataset or open_dataset(run.source)
    except VoiceprobeError as error:
        dataset = run.dataset
        warnings.append(f"Only the run's own samples were checked for missing ids. {error}")
    return [sample.sample_id for sample in dataset.samples], warnings
