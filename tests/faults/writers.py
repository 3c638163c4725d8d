"""Each command that writes, on a small input, and what must hold after a fault has stopped it."""

import hashlib
import io
import json
import re
import shlex
import shutil
from dataclasses import dataclass

import numpy as np
import soundfile

from tests.mock_server import MockServer, Raw, call, completion
from tests.support import ROOT, sample_audio, tool, write_rows
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.errors import VoiceprobeError

TOOLS = [tool("setFan", "Sets the fan level", ["level"], level={"type": "integer", "maximum": 5})]
_SERVER = "--system {url} --model mock-model"
_TIMING = {"timing_ms", "concurrent", "batched", "reused"}


@dataclass(frozen=True)
class Writer:
    command: str
    """It writes to `out`."""
    before: str | None = None


WRITERS = {
    "eval": Writer(f"eval texts {_SERVER} --out out"),
    "score": Writer("score texts predictions.jsonl --out out"),
    "rescore": Writer(
        "score run --rules typed --out out", "score texts predictions.jsonl --out run"
    ),
    "sweep": Writer(f"sweep takes {_SERVER} --noise white --snr 10,0 --out out"),
    "breakpoint": Writer(f"breakpoint takes --limit 1 {_SERVER} --noise white --seeds 1 --out out"),
    "diagnose": Writer(f"diagnose takes {_SERVER} --noise white --snr 5 --out out"),
    "wording": Writer(f"wording texts --limit 1 --as-text {_SERVER} --out out"),
    "voices": Writer(
        f"voices texts --limit 1 {_SERVER} --engine {{url}} --voice a --voice b --rate 1 --out out"
    ),
    "endpointing": Writer("endpointing takes --limit 1 --noise white --snr 10 --out out"),
    "converse": Writer(f"converse talk --as-text {_SERVER} --out out"),
    "judge": Writer(
        "judge out --judge {url} --model mock-model", f"converse talk --as-text {_SERVER} --out out"
    ),
    "speak": Writer("speak texts --limit 2 --engine {url} --voice ann --no-check --out out"),
    "draft": Writer("draft --tools texts/tools.json --out out"),
    "keep": Writer(
        f"run take.ogg {_SERVER} --tools texts/tools.json --expect none --noise take.ogg --keep out"
    ),
    "report": Writer("report run --out out/all.csv", "score texts predictions.jsonl --out run"),
    "submit": Writer("submit run --out out/entry.jsonl", "score texts predictions.jsonl --out run"),
    "mix": Writer("mix take.ogg --noise white --snr 5 --out out/mix.wav --stems out/stems"),
}


class Model(MockServer):
    """Its answer depends on the whole request, so a result under another's key would show."""

    def answer_post(self, request):
        digest = hashlib.sha256(request.body).digest()
        if request.path.endswith("/speech"):
            file = io.BytesIO()
            soundfile.write(
                file, np.sin(np.arange(8000) / (2 + digest[0])) / 4, 16000, format="WAV"
            )
            return Raw(file.getvalue(), headers={"Content-Type": "audio/wav"})
        if option := re.search(r'verdict is one of \\"(\w+)', request.body.decode()):
            return completion(json.dumps({"reason": digest.hex(), "verdict": option[1]}))
        return completion(digest.hex(), [call("setFan", {"level": digest[0] % 3})])


def write_inputs(folder, texts=3, takes=2):
    def row(number, **more):
        level = number % 3
        text = f"Set the fan to {level}, for passenger {number}"
        calls = [{"name": "setFan", "arguments": {"level": level}}]
        return {"sample_id": str(number), "text": text, "calls": calls, **more}

    write_rows(folder / "texts/metadata.jsonl", [row(n) for n in range(texts)])
    audio = {"file_name": "../take.ogg"}
    write_rows(folder / "takes/metadata.jsonl", [row(n, **audio) for n in range(takes)])
    for name in "texts", "takes":
        (folder / name / "tools.json").write_text(json.dumps(TOOLS))
    guesses = [{"sample_id": str(n), "prediction": "setFan(level=1)"} for n in range(texts)]
    write_rows(folder / "predictions.jsonl", guesses)
    shutil.copy(sample_audio("direct/01"), folder / "take.ogg")
    shutil.copytree(ROOT / "tests/fixtures/conversation-run-v2/samples", folder / "talk")


def words(command, server):
    return shlex.split(command.format(url=server.url))


def contents(out):
    """Everything in the folder, hidden files too, less what depends on the clock."""
    found = {}
    for path in sorted(out.rglob("*")):
        if path.name in ("results.jsonl", "verdicts.jsonl"):
            rows = map(json.loads, path.read_bytes().splitlines())
            value = sorted(json.dumps({k: row[k] for k in row if k not in _TIMING}) for row in rows)
        elif path.name == "run.json":
            value = json.loads(path.read_bytes()) | {"started": None}
        else:
            value = path.is_file() and path.read_bytes()
        found[str(path.relative_to(out))] = value
    return found


def finished_lines(out):
    files = out.glob("*.jsonl")
    return {file: file.read_bytes()[: file.read_bytes().rfind(b"\n") + 1] for file in files}


def check_nothing_is_lost(before):
    for file, lines in before.items():
        assert file.read_bytes().startswith(lines), file


def check_readable(out):
    """A run with no result may say just that. Whatever else is there must be read."""
    if (out / "run.json").exists():
        run = SavedRun(out)
        RunVerdicts(run)
        try:
            blocks_of(run)
            assert len(run.dataset.samples) == run.planned > 0
        except VoiceprobeError as error:
            if any(run.records()) or "stopped before" not in str(error):
                raise
    elif (rows := out / "metadata.jsonl").exists() and rows.stat().st_size:
        for sample in read_native(out).samples:
            assert all(turn.clip() for turn in sample.turns if turn.audio)
