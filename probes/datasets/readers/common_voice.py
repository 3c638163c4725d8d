"""One language of Common Voice as unpacked: `clips/` beside `test.tsv` and the other splits."""

from collections.abc import Sequence
from pathlib import Path

from voiceprobe.probes.datasets.readers.gathering import (
    Gathering,
    absolute,
    audio_path,
    is_present,
    shared_value,
)
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.text_files import read_lines

_COLUMNS = {"client_id", "path", "sentence"}
_TAGS = ("age", "gender", "accent", "accents", "variant")
_SPEAKER_CHARACTERS = 12


def common_voice_files(source: Path) -> list[Path]:
    """A folder means its test split, or its validated clips if it has none."""
    for path in (source / "test.tsv", source / "validated.tsv") if source.is_dir() else (source,):
        if path.suffix.lower() == ".tsv" and path.is_file() and is_present(path.parent / "clips"):
            _, header = next(read_lines(path), (0, ""))
            if set(_cells(header.lower())) >= _COLUMNS:
                return [path]
    return []


def read_common_voice(files: Sequence[Path], gathering: Gathering) -> Dataset:
    (path,) = files
    if path != gathering.source:
        gathering.note(f"Only {path.name} is read. For another split, name its file.")
    folder, lines, languages = absolute(path).parent, read_lines(path), set()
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
        languages.add(language)
        sample = Sample(
            row["path"],
            (SampleTurn(audio=audio_path(folder / "clips", row["path"], place)),),
            gathering.registry([], place),
            Expectation.of_reply(place, "transcribe", answer=row["sentence"], language=language),
            tags={"speaker": row.get("client_id", "")[:_SPEAKER_CHARACTERS], "language": language}
            | {name: row[name] for name in _TAGS if row.get(name)},
        )
        gathering.add(sample, place)
    return gathering.dataset("Common Voice", "replies", shared_value(languages))


def _cells(line: str) -> list[str]:
    """Not by `csv`: nothing is quoted here, and a sentence may open a quote and never close it."""
    return [cell.strip() for cell in line.split("\t")]
