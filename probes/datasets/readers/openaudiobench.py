"""OpenAudioBench as downloaded: `eval_datas/NAME/NAME.csv` beside `audios/`."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from voiceprobe.probes.datasets.readers.gathering import (
    Gathering,
    absolute,
    audio_path,
    shared_value,
)
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.table_cells import open_table, plain_name
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_SUBSETS = ("alpaca_eval", "llama_questions", "reasoning_qa", "trivia_qa", "web_questions")
_QUESTIONS = ("question", "questions", "instruction", "prompt")
_REFERENCE = "参考答案"
# Each column of accepted answers, and what stands between two of them in a cell.
_ANSWERS = {
    "answer": ";",
    "answers": ";",
    "answernormalizedvalue": ";",
    "answernormalizedaliases": ",",
}


def openaudiobench_files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source] * (source.suffix == ".csv" and source.stem in _SUBSETS)
    return [
        path
        for name in _SUBSETS
        for folder in (source, source / name, source / "eval_datas" / name)
        if (path := folder / f"{name}.csv").is_file()
    ]


def read_openaudiobench(files: Sequence[Path], gathering: Gathering) -> Dataset:
    samples = []
    for path in files:
        table, subset = open_table(path), path.stem
        header = [plain_name(cell) for cell in table.header[1]]
        for line, cells in table.rows:
            if not any(cells):
                continue
            place, row = f"{table.place} {line}", dict(zip(header, cells, strict=False))
            if any(cells[len(header) :]):
                raise VoiceprobeError(
                    f"{place}: there are more cells than columns. Put double quotes around a "
                    "cell that holds the separator."
                )
            if not (name := row.get("audiofilename")):
                raise VoiceprobeError(f"{place}: audio_filename is missing. Add it.")
            audio = audio_path(absolute(path).parent / "audios", name, place)
            text = next(filter(None, map(row.get, _QUESTIONS)), None)
            sample = Sample(
                name,
                (SampleTurn(audio=audio, text=text),),
                gathering.registry([], place),
                _expectation(subset, row, place),
                tags={"tier": subset, "language": "zh" if subset == "reasoning_qa" else "en"},
            )
            samples.append((sample, place))
    gathering.add_groups(samples, "tier")
    language = shared_value(sample.tags["language"] for sample, _ in samples)
    return gathering.dataset("OpenAudioBench", "replies", language)


def _expectation(subset: str, row: Mapping[str, str], place: str) -> Expectation:
    if subset in ("alpaca_eval", "reasoning_qa"):
        return Expectation.of_reply(place, "open", reference_reply=row.get(_REFERENCE) or None)
    cells = (row.get(column, "").split(between) for column, between in _ANSWERS.items())
    answers = list(dict.fromkeys(part.strip() for cell in cells for part in cell if part.strip()))
    if not answers:
        raise VoiceprobeError(
            f"{place}: the answer is missing. Give it under Answer, answers or "
            "answer_normalized_value."
        )
    return Expectation.of_reply(place, "question", answer=answers[0], aliases=answers[1:])
