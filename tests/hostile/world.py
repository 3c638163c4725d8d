"""A registry, data sets, systems and a server that hold the marker wherever they hold text."""

import contextlib
import io
import json
import shutil
import zlib

import pytest
import tomlkit

from tests.hostile.marker import FILE_NAME, marker
from tests.mock_server import MockServer, Raw, failure
from tests.support import sample_audio, tool, write_rows
from tests.timed_agent import Habits, attach
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.tools_registry.tools import Call

_SPEECH = sample_audio("direct/01")


class World(MockServer):
    """The server is the recogniser, the model, the judge and the voice."""

    def __init__(self, folder):
        super().__init__(self._reply)
        self.folder, self.home = folder, folder / "home"

    def __enter__(self):
        super().__enter__()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.text = marker(self.url)
        self.models = [self.text]
        self.system, self.rival = f"{self.text} one", f"{self.text} two"
        self.dataset, self.script = self.home / "sets" / FILE_NAME, self.folder / f"{FILE_NAME} 2"
        self.tools = self.folder / f"{FILE_NAME}.json"
        self.audio = shutil.copy(_SPEECH, self.folder / f"{FILE_NAME}.ogg")
        self._write_tools()
        self._write_datasets()
        self._write_systems()
        return self

    @property
    def fetched(self):
        return [request.path for request in self.listings if request.path != "/v1/models"]

    def run_path(self, command):
        return self.home / "runs" / f"{command} {FILE_NAME}"

    def command(self, *arguments):
        """Its exit status, and all that it printed."""
        printed = io.StringIO()
        with (
            contextlib.redirect_stdout(printed),
            contextlib.redirect_stderr(printed),
            pytest.MonkeyPatch.context() as patch,
        ):
            if arguments[0] == "timing":
                habits = Habits(words=self.text, call=Call(**self.call()))
                attach(patch, self.folder, lambda: habits)
            return main([str(each) for each in arguments]), printed.getvalue()

    def answer_post(self, request):
        if request.path.endswith("/audio/speech"):
            return Raw(decode_file(_SPEECH).to_wav_bytes(), headers={"Content-Type": "audio/wav"})
        return super().answer_post(request)

    def call(self, name=None, value=None):
        return {"name": name or self.text, "arguments": {self.text: value or self.text}}

    def _reply(self, request):
        if "transcriptions" in request.path:
            number = zlib.crc32(request.form["file"]) % 7
            return Raw({"text": f"{self.text} {number}", "logprobs": [{"logprob": -1 - number}]})
        question = str(request.json["messages"][-1]["content"])
        if "The verdict is one of" in question:
            verdict = question.rpartition("The verdict is one of")[2].split('"')[1]
            return json.dumps({"verdict": verdict, "reason": self.text})
        answers = [
            json.dumps(self.call()),
            json.dumps(self.call(value=f"{self.text} wrong")),
            json.dumps(self.call(f"{self.text} unknown")),
            json.dumps(self.call("setZoneTemperature") | {"arguments": {"zone": self.text}}),
            self.text,
            failure(400, self.text),
        ]
        return answers[len(self.requests) // 2 % len(answers)]

    def _write_tools(self):
        text = self.text
        choice = {"type": "string", "enum": [text, f"{text} too"], "description": text}
        about = {"domain": text, "category": text, "examples": [f"open {text}"], "risk": "high"}
        listed = [
            tool(text, text, [text], **{text: choice}) | about,
            tool(f"{text} idle", text, **{text: {"type": "string", "default": text}}) | about,
            tool("setZoneTemperature", text, zone={"type": "string"}),
        ]
        self.tools.write_text(json.dumps(listed))

    def _write_datasets(self):
        text = self.text
        tags = dict.fromkeys(("tier", "speaker", "accent", "label", "written_by", text), text)
        rows = [
            {
                "sample_id": f"../../../{text} {number}",
                "file_name": self.audio.name,
                "text": f"{text} {number}",
                "calls": [self.call()],
                "speech": "synthetic",
                **tags,
            }
            for number in range(6)
        ]
        turns = [
            {key: value for key, value in row.items() if key != "calls"}
            | {"conversation": text, "turn": number, "categories": [text]}
            | {
                "expect": {
                    "decisions": ["call"],
                    "alternatives": [[self.call()]],
                    "reference_reply": text,
                    "results": [{text: text}],
                }
            }
            for number, row in enumerate(rows[:4])
        ]
        for folder, listed in (self.dataset, rows), (self.script, turns):
            write_rows(folder / "metadata.jsonl", listed)
            shutil.copy(self.audio, folder)
            shutil.copy(self.tools, folder / "tools.json")
            settings = {"format_version": 1, "rules": "typed", "notes": [text]}
            (folder / "dataset.json").write_text(json.dumps(settings))

    def _write_systems(self):
        part = {"kind": "server", "url": self.url, "model": self.text, "retries": 0}
        system = dict.fromkeys(("description", "licence", "serve"), self.text)
        system |= {"recogniser": part, "caller": part | {"native_tools": False}}
        toml = tomlkit.dumps({self.system: system, self.rival: system})
        # An escape that TOML 1.0 lacks.
        (self.home / "systems.toml").write_text(toml.replace(r"\e", r"\u001b"))
