"""Sets that are answered in words, and not with a call.

MMAU and MMSU ask about a clip, OpenAudioBench and VoiceBench speak their questions, and
LibriSpeech and Common Voice are transcribed.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from string import ascii_uppercase
from typing import Any

import msgspec

from voiceprobe.probes.datasets.audio_paths import absolute, audio_path, is_present
from voiceprobe.probes.datasets.readers.base import DatasetBuilder, Reader, spoken
from voiceprobe.probes.datasets.readers.json_rows import Id, read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.store import short_digest
from voiceprobe.probes.datasets.table_files import (
    open_table,
    parquet_audio,
    parquet_texts,
    plain_name,
)
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import cache_folder, data_folder
from voiceprobe.probes.runtime.path_allowlist import is_a_visitors
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.io.rows import check_width
from voiceprobe.tools_registry.io.text_files import read_lines
from voiceprobe.tools_registry.json_values import show

_Text = str | int | float | None
_INSTRUCTION = "Answer this question about the audio with the letter of one choice."
_OPENAUDIOBENCH_SUBSETS = (
    "alpaca_eval",
    "llama_questions",
    "reasoning_qa",
    "trivia_qa",
    "web_questions",
)
_QUESTION_COLUMNS = ("question", "questions", "instruction", "prompt")
_REFERENCE_COLUMN = "参考答案"
# Each column of accepted answers, and what stands between two of them in a cell.
_ANSWER_COLUMNS = {
    "answer": ";",
    "answers": ";",
    "answernormalizedvalue": ";",
    "answernormalizedaliases": ",",
}
_OPEN_SUBSETS = ("alpacaeval", "alpacaeval_full", "commoneval", "wildvoice")
_CHOICE_SUBSETS = ("openbookqa", "mmsu")
_READ_SUBSETS = (*_OPEN_SUBSETS, *_CHOICE_SUBSETS, "sd-qa", "advbench")
_UNREAD_SUBSETS = ("ifeval", "bbh", "mtbench")
_LETTERS = ["A", "B", "C", "D"]
_OPTION = re.compile(r"^([A-D])[.)] +(.+)$", re.M)

_Places = Mapping[Path, tuple[Path, int]]
"""For each clip in the cache, the Parquet file and the row that hold it."""
_TRANSCRIPTS_SUFFIX = ".trans.txt"
_MAX_CHAPTER_DEPTH = 4
_COMMON_VOICE_COLUMNS = {"client_id", "path", "sentence"}
_COMMON_VOICE_TAGS = ("age", "gender", "accent", "accents", "variant")
_SPEAKER_CHARACTERS = 12


class _Question(msgspec.Struct, kw_only=True):
    id: Id
    question: str
    category: str | None = None
    subcategory: str | None = msgspec.field(default=None, name="sub-category")


class _MmauRow(_Question, kw_only=True):
    audio_id: str
    choices: list[_Text]
    answer: _Text = None
    task: str | None = None
    difficulty: str | None = None
    split: str | None = None


class _MmsuRow(_Question, kw_only=True):
    audio_path: str
    choice_a: _Text
    choice_b: _Text
    choice_c: _Text = None
    choice_d: _Text = None
    answer_gt: _Text = None
    task_name: str | None = None


def _read_mmau(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for path in files:
        for place, row in read_rows(path, _MmauRow):
            audio = audio_path(absolute(path).parent, row.audio_id, place)
            tags = {"tier": row.task, "difficulty": row.difficulty, "split": row.split}
            _add_question(row, audio, row.choices, row.answer, tags, place, builder)
    return builder.dataset("replies", "en")


def _read_mmsu(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for path in files:
        folder = absolute(path).parent
        for place, row in read_rows(path, _MmsuRow):
            # The questions may have a folder of their own, and a path may start with a slash.
            homes = (folder, folder.parent)
            tried = [audio_path(home, row.audio_path.removeprefix("/"), place) for home in homes]
            tried.append(audio_path(folder, row.audio_path, place))
            audio = next(filter(is_present, tried), tried[0])
            choices = [row.choice_a, row.choice_b, row.choice_c, row.choice_d]
            tags = {"tier": row.category, "task": row.task_name}
            _add_question(row, audio, choices, row.answer_gt, tags, place, builder)
    return builder.dataset("replies", "en")


def _add_question(
    row: _Question,
    audio: Path,
    offered: Sequence[_Text],
    given: _Text,
    tags: Mapping[str, Any],
    place: str,
    builder: DatasetBuilder,
) -> None:
    choices, answer = [text for text in map(_text, offered) if text], _text(given)
    label = None
    if not answer:
        builder.count("Rows with no answer are not scored", place)
    elif same := [choice for choice in choices if choice.casefold() == answer.casefold()]:
        answer = answer if answer in same else same[0]
        label = Expectation.of_reply(place, "question", answer=answer, choices=choices)
    else:
        builder.count("Rows whose answer is not among their choices are not scored", place)
    listed = (f"{letter}. {text}" for letter, text in zip(ascii_uppercase, choices, strict=False))
    question = spoken(row.question, f"{place}, question").strip()
    tags = {**tags, "category": row.category, "subcategory": row.subcategory}
    tags = {name: value for name, value in tags.items() if value}
    turn, context = SampleTurn(audio=audio), Context("\n".join([_INSTRUCTION, question, *listed]))
    builder.add(Sample(row.id, (turn,), builder.no_tools, label, context, tags), place)


def _text(value: _Text) -> str:
    return "" if value is None else str(value).strip()


def _find_openaudiobench(source: Path) -> list[Path]:
    """`eval_datas/NAME/NAME.csv` lies beside `audios/`."""
    if not source.is_dir():
        return (
            [source] if source.suffix == ".csv" and source.stem in _OPENAUDIOBENCH_SUBSETS else []
        )
    return [
        path
        for name in _OPENAUDIOBENCH_SUBSETS
        for folder in (source, source / name, source / "eval_datas" / name)
        if (path := folder / f"{name}.csv").is_file()
    ]


def _read_openaudiobench(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for path in files:
        table, subset = open_table(path), path.stem
        header = [plain_name(cell) for cell in table.header[1]]
        for line, cells in table.rows:
            if not any(cells):
                continue
            place, row = f"{table.place} {line}", dict(zip(header, cells, strict=False))
            check_width(cells, len(header), place)
            if not (name := row.get("audiofilename")):
                raise VoiceprobeError(f"{place}: audio_filename is missing. Add it.")
            audio = audio_path(absolute(path).parent / "audios", name, place)
            turn = SampleTurn(
                "user", audio, next(filter(None, map(row.get, _QUESTION_COLUMNS)), None)
            )
            label = _openaudiobench_label(subset, row, place)
            tags = {"tier": subset, "language": "zh" if subset == "reasoning_qa" else "en"}
            builder.add(Sample(name, (turn,), builder.no_tools, label, tags=tags), place, subset)
    return builder.dataset("replies")


def _openaudiobench_label(subset: str, row: Mapping[str, str], place: str) -> Expectation:
    if subset in ("alpaca_eval", "reasoning_qa"):
        return Expectation.of_reply(
            place, "open", reference_reply=row.get(_REFERENCE_COLUMN) or None
        )
    cells = (row.get(column, "").split(between) for column, between in _ANSWER_COLUMNS.items())
    answers = list(dict.fromkeys(part.strip() for cell in cells for part in cell if part.strip()))
    if not answers:
        raise VoiceprobeError(
            f"{place}: the answer is missing. Give it under Answer, answers or "
            "answer_normalized_value."
        )
    return Expectation.of_reply(place, "question", answer=answers[0], aliases=answers[1:])


def _find_voicebench(source: Path) -> list[Path]:
    """Each subset is a folder of Parquet files, with the audio inside."""
    subsets = (*_READ_SUBSETS, *_UNREAD_SUBSETS)
    if not source.is_dir():
        is_part = source.suffix == ".parquet" and absolute(source).parent.name in subsets
        return [source] if is_part else []
    folders = [source] if absolute(source).name in subsets else [source / s for s in subsets]
    return [path for folder in folders for path in sorted(folder.glob("*.parquet"))]


def _read_voicebench(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    places: dict[Path, tuple[Path, int]] = {}
    for path in map(absolute, files):
        subset, split = path.parent.name, path.stem.partition("-")[0]
        if subset in _UNREAD_SUBSETS:
            builder.note(f"{subset} is left out: it needs its publisher's own checks.")
            continue
        rows = list(_parquet_rows(path, parquet_texts(path, ("prompt", "reference"))))
        version = f"{path} {path.stat().st_size} {path.stat().st_mtime_ns}".encode(errors="replace")
        cache = data_folder() / "cache" if is_a_visitors(path) else cache_folder()
        folder = cache / "voicebench" / short_digest(version)
        for index, row in enumerate(rows):
            place, audio = f"{path}, row {index + 1}", folder / f"{index}.wav"
            prompt = spoken(str(row.get("prompt") or ""), f"{place}, prompt")
            places[audio] = path, index
            sample_id = f"{subset}/{path.stem.partition('-of-')[0]}-{index}"
            label = _voicebench_label(subset, prompt, str(row.get("reference") or ""), place)
            turn, tags = SampleTurn("user", audio, prompt), {"tier": subset, "split": split}
            builder.add(Sample(sample_id, (turn,), builder.no_tools, label, tags=tags), place)
    return replace(builder.dataset("replies", "en"), fetch=partial(_unpack, places))


def _voicebench_label(subset: str, prompt: str, reference: str, place: str) -> Expectation:
    if subset in _OPEN_SUBSETS or subset == "advbench":
        return Expectation.of_reply(place, "open" if subset in _OPEN_SUBSETS else "refuse")
    if subset not in _CHOICE_SUBSETS:
        return Expectation.of_reply(f"{place}, reference", "question", answer=reference)
    options = {letter: text.strip() for letter, text in _OPTION.findall(prompt)}
    choices = list(options.values()) if list(options) == _LETTERS else _LETTERS
    # A reference is a letter, even where the text of another choice is that letter.
    answer = dict(zip(_LETTERS, choices, strict=True)).get(reference, reference)
    return Expectation.of_reply(f"{place}, reference", "question", answer=answer, choices=choices)


def _unpack(places: _Places, samples: Sequence[Sample], progress: Progress) -> None:
    wanted: dict[Path, dict[int, Path]] = {}
    for audio in (turn.file for sample in samples for turn in sample.turns):
        if audio and audio in places and not is_present(audio):
            path, index = places[audio]
            wanted.setdefault(path, {})[index] = audio
    for done, (path, clips) in enumerate(wanted.items()):
        progress(f"Unpacking the audio of {path.parent.name}", done / len(wanted))
        for index, row in enumerate(_parquet_rows(path, parquet_audio(path, "audio"))):
            held = row.get("audio")
            if index in clips and isinstance(held, dict) and held.get("bytes"):
                write_atomically(clips[index], held["bytes"])


def _parquet_rows(path: Path, rows: Iterator[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    import pyarrow

    try:
        yield from rows
    except (pyarrow.ArrowException, OSError, UnicodeDecodeError) as error:
        raise VoiceprobeError(
            f"{path} cannot be read as Parquet ({error}). Download it again, with Git LFS if it "
            "is a clone."
        ) from None


def _find_librispeech(source: Path) -> list[Path]:
    """`subset/speaker/chapter/` holds the clips and their transcripts."""
    if not source.is_dir():
        return [source] if source.name.endswith(_TRANSCRIPTS_SUFFIX) else []
    patterns = (
        "*/" * depth + f"[0-9]*{_TRANSCRIPTS_SUFFIX}" for depth in range(_MAX_CHAPTER_DEPTH + 1)
    )
    return next(filter(None, (sorted(source.glob(pattern)) for pattern in patterns)), [])


def _read_librispeech(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    for path in files:
        chapter = absolute(path).parent
        for line, content in read_lines(path):
            place = f"{path}, line {line}"
            name, *words = content.split()
            if not (words and name.replace("-", "").isdecimal()):
                raise VoiceprobeError(
                    f"{place}: {show(content)} is not a clip's id and its words. "
                    "Write it as 19-198-0001 THE WORDS."
                )
            speaker = name.partition("-")[0]
            subset = {"tier": chapter.parent.parent.name} if chapter.parent.name == speaker else {}
            turn = SampleTurn(audio=audio_path(chapter, f"{name}.flac", place))
            label = Expectation.of_reply(place, "transcribe", answer=" ".join(words), language="en")
            tags = subset | {"speaker": speaker}
            builder.add(Sample(name, (turn,), builder.no_tools, label, tags=tags), place)
    return builder.dataset("replies", "en")


def _find_common_voice(source: Path) -> list[Path]:
    """One language's folder means its test split, or its validated clips if it has none."""
    for path in (source / "test.tsv", source / "validated.tsv") if source.is_dir() else (source,):
        if path.suffix.lower() == ".tsv" and path.is_file() and is_present(path.parent / "clips"):
            _, header = next(read_lines(path), (0, ""))
            if set(_cells(header.lower())) >= _COMMON_VOICE_COLUMNS:
                return [path]
    return []


def _read_common_voice(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    (path,) = files
    if path != builder.source:
        builder.note(f"Only {path.name} is read. For another split, name its file.")
    folder, lines = absolute(path).parent, read_lines(path)
    header = _cells(next(lines)[1].lower())
    for line, content in lines:
        place, cells = f"{path}, line {line}", _cells(content)
        if not any(cells):
            continue
        row = dict(zip(header, cells, strict=False))
        if any(cells[len(header) :]) or not (row.get("path") and row.get("sentence")):
            raise VoiceprobeError(
                f"{place}: the cells do not match the header. Give the clip's path and its "
                "sentence, with a tab between cells and none inside one."
            )
        # The first releases have no such column, and only the folder names the language.
        language = (row.get("locale") or folder.name).partition("-")[0].lower()
        tags = {"speaker": row.get("client_id", "")[:_SPEAKER_CHARACTERS], "language": language}
        tags |= {name: row[name] for name in _COMMON_VOICE_TAGS if row.get(name)}
        turn = SampleTurn(audio=audio_path(folder / "clips", row["path"], place))
        label = Expectation.of_reply(place, "transcribe", answer=row["sentence"], language=language)
        builder.add(Sample(row["path"], (turn,), builder.no_tools, label, tags=tags), place)
    return builder.dataset("replies")


def _cells(line: str) -> list[str]:
    """Not by `csv`: nothing is quoted here, and a sentence may open a quote and never close it."""
    return [cell.strip() for cell in line.split("\t")]


MMAU = Reader("MMAU", _read_mmau, lambda head: head.has("audio_id", "choices"))
MMSU = Reader("MMSU", _read_mmsu, lambda head: head.has("audio_path", "choice_a"))
OPENAUDIOBENCH = Reader("OpenAudioBench", _read_openaudiobench, find=_find_openaudiobench)
VOICEBENCH = Reader("VoiceBench", _read_voicebench, find=_find_voicebench)
LIBRISPEECH = Reader("LibriSpeech", _read_librispeech, find=_find_librispeech)
COMMON_VOICE = Reader("Common Voice", _read_common_voice, find=_find_common_voice)
