"""Audio2Tool's dialogues: which file is whose turn."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from voiceprobe.probes.datasets.readers.dialogue import ending_with_user, split_dialogue
from voiceprobe.probes.datasets.readers.gathering import Gathering, audio_path
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.exchange import Role
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

TURN_FILE = re.compile(r"(?:^|[/\\])turn_?(\d+)[^/\\]*$")
_AGENT_FILE = re.compile(r"(?:^|_)(?:agent|assistant)(?:_|\.)")
_PREFIXES = {"user": "USER", "assistant": "AGENT"}
_ROLES: dict[str, Role] = {"user": "user", "agent": "assistant", "assistant": "assistant"}


class ChatTurn(msgspec.Struct, gc=False):
    role: str = "user"
    content: str | None = None
    path: str | None = None
    audio: str | None = None


def history_turns(history: Sequence[ChatTurn], folder: Path, place: str) -> list[SampleTurn]:
    turns = []
    for turn in history:
        if (role := _ROLES.get(turn.role.lower())) is None:
            raise VoiceprobeError(f"{place}: a role is {show(turn.role)}. Use user or agent.")
        name = turn.path or turn.audio
        text = turn.content if turn.content and turn.content.strip() else None
        if name or text:
            turns.append(SampleTurn(role, audio_path(folder, name, place) if name else None, text))
    return turns


def listed_turns(
    names: Sequence[str], dialogue: str | None, folder: Path, place: str
) -> list[SampleTurn]:
    """Files in order, matched to a `USER:` and `AGENT:` text: all of its turns, or the user's."""
    paths = [audio_path(folder, name, place) for name in names]
    written = split_dialogue(dialogue or "", "USER", "AGENT")
    if len(paths) == len(written):
        return [replace(turn, audio=path) for turn, path in zip(written, paths, strict=True)]
    if len(paths) == sum(turn.role == "user" for turn in written):
        rest = iter(paths)
        return [replace(t, audio=next(rest)) if t.role == "user" else t for t in written]
    if len(paths) == 1:
        # Nothing says which turns the file holds. As text, the agent's closing words must go.
        while written and written[-1].role != "user":
            written.pop()
        said = "\n".join(f"{_PREFIXES[turn.role]}: {turn.text}" for turn in written)
        return [SampleTurn(audio=paths[0], text=said or None)]
    return [
        SampleTurn("assistant" if _AGENT_FILE.search(path.name) else "user", path) for path in paths
    ]


def up_to_the_request(
    turns: list[SampleTurn], gathering: Gathering, place: str, field: str
) -> tuple[SampleTurn, ...]:
    """An agent's closing words come after the call, and may give it away."""
    if turns and turns[-1].role != "user":
        gathering.count("Dialogues cut after the user's last turn", place)
    while turns and turns[-1].role != "user":
        turns.pop()
    return ending_with_user(turns, f"{place}, {field}")
