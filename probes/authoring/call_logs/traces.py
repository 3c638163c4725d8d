"""An agent's log of a call: OpenAI-style messages, with the times of the user's turns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from voiceprobe.probes.authoring.call_logs.activity import Span
from voiceprobe.probes.datasets.audio_paths import AudioFinder, audio_path, is_present
from voiceprobe.probes.datasets.readers.json_rows import FileHead, read_rows
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.datasets.segments import channel_number, times_in
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.path_allowlist import check_named
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.io.text_files import parse_json, read_json
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.tools import Call, Registry

_ROLES = {
    **dict.fromkeys(("user", "human", "caller", "customer"), "user"),
    **dict.fromkeys(("assistant", "agent", "bot"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:?\d\d)?)?")


@dataclass
class LoggedTurn:
    turn: SampleTurn
    span: Span | None = None
    fault: str | None = None
    """Why one of its calls could not be read."""
    system_prompt: str | None = None


@dataclass
class CallLog:
    name: str
    source: Path
    """The trace, or else the recording."""
    recording: Path | None
    turns: list[LoggedTurn] = field(default_factory=list)
    """Empty without a trace."""
    tools: Registry | None = None
    channel: int | None = None
    language: str | None = None
    date: str | None = None

    @property
    def users(self) -> list[LoggedTurn]:
        return [each for each in self.turns if each.turn.role == "user"]

    def context(self, turn: LoggedTurn) -> Context:
        return Context(system_prompt=turn.system_prompt, date=self.date)


def is_trace(path: Path) -> bool:
    return FileHead(path).has("messages")


def read_traces(path: Path) -> list[CallLog]:
    """A file holds one, or a list of them, or one on each line."""
    is_lines = path.suffix.lower() == ".jsonl" or len(FileHead(path).rows) > 1
    value = [row for _, row in read_rows(path, dict[str, Any])] if is_lines else read_json(path)
    traces = value if isinstance(value, list) else [value]
    if len(traces) == 1:
        return [_call(traces[0], path, path.stem, str(path))]
    return [
        _call(trace, path, f"{path.stem}-{number}", f"{path}, call {number}")
        for number, trace in enumerate(traces, start=1)
    ]


def _call(trace: Any, path: Path, stem: str, where: str) -> CallLog:
    messages = trace.get("messages") if isinstance(trace, dict) else None
    if not (isinstance(messages, list) and all(isinstance(each, dict) for each in messages)):
        raise VoiceprobeError(
            f'{where} is not a log of a conversation: it needs "messages", a list of objects.'
        )
    tools, language = trace.get("tools"), trace.get("language")
    date = _DATE.match(str(trace.get("date") or trace.get("started_at")))
    call = CallLog(
        str(trace.get("call_id") or stem),
        path,
        _recording(trace.get("recording"), path, stem, where),
        _as_spoken(_turns(messages, where)),
        registry_from_data(tools, f"{where}, tools") if tools and isinstance(tools, list) else None,
        channel_number(trace.get("user_channel")),
        language if isinstance(language, str) else None,
        date[0] if date else None,
    )
    if not call.users:
        raise VoiceprobeError(f'{where} has no message with the role "user".')
    return call


def _recording(name: object, trace: Path, stem: str, where: str) -> Path | None:
    """Where none is named, one with the trace's own name will do."""
    if name and not isinstance(name, str):
        raise VoiceprobeError(f'{where}: "recording" is {show(name)}. Give the name of its file.')
    audio_path(trace.parent, str(name or ""), where)  # It refuses an address.
    found = AudioFinder(trace.parent).best_fit(str(name or stem), where)
    check_named(trace, found)
    if name and not is_present(found):
        raise VoiceprobeError(f"{where}: its recording, {found}, does not exist. Put it there.")
    return found if name or (found.is_file() and found != trace) else None


def _turns(messages: Sequence[Mapping[str, Any]], where: str) -> list[LoggedTurn]:
    turns: list[LoggedTurn] = []
    prompts: list[str] = []
    roles = [_ROLES.get(str(message.get("role")).strip().lower()) for message in messages]
    for index, (role, message) in enumerate(zip(roles, messages, strict=True)):
        text = _words(message.get("content") or message.get("audio") or message.get("refusal"))
        place = f"{where}, message {index + 1}"
        if role == "system":
            prompts.append(text)
        elif role == "user":
            prompt = "\n\n".join(filter(None, prompts)) or None
            turn = SampleTurn(text=text or None)
            turns.append(LoggedTurn(turn, _span(message, place), system_prompt=prompt))
        elif role == "assistant":
            end = next((i for i in range(index + 1, len(roles)) if _asks(roles, messages, i)), None)
            results = [
                m for r, m in zip(roles[index:end], messages[index:end], strict=True) if r == "tool"
            ]
            answer = _answer(message, text, results)
            turns.append(replace(answer, span=_span(message, place)))
        elif role is None:
            raise VoiceprobeError(
                f"{place}: the role {show(message.get('role'))} is not known. "
                "Use user, assistant, tool or system."
            )
    return turns


def _as_spoken(turns: Sequence[LoggedTurn]) -> list[LoggedTurn]:
    """An answer listed before its request would label the wrong row, and be told to the right one.

    Elsewhere the listed order holds, since a caller may speak again before a slow answer comes.
    """
    spans = [each.span for each in turns if each.span and each.span[0] < each.span[1]]
    if len(spans) == len(turns) and any(
        earlier.turn.role == "user" and later[1] <= span[0]
        for earlier, (span, later) in zip(turns, pairwise(spans), strict=False)
    ):  # Newest first, or one speaker after the other.
        return sorted(turns, key=lambda each: each.span or ())
    ordered: list[LoggedTurn] = []
    for each in turns:
        place = len(ordered)
        while each.turn.role == "user" and each.span and _ends_late(ordered[:place], each.span[1]):
            place -= 1
        ordered.insert(place, each)
    return ordered


def _ends_late(turns: Sequence[LoggedTurn], time_s: float) -> bool:
    """Whether the last is the agent's, began after that time, and is no first answer to a turn."""
    if not turns or any(each.turn.role == "user" for each in turns[-2:]):
        return False
    return (span := turns[-1].span) is not None and span[0] >= time_s


def _asks(roles: Sequence[str | None], messages: Sequence[Mapping[str, Any]], index: int) -> bool:
    """Whether the results after this message are for calls of its own."""
    return roles[index] == "assistant" and any(_listed_calls(messages[index]))


def _span(message: Mapping[str, Any], place: str) -> Span | None:
    times = times_in(message)
    if "start" in times and times.keys() & {"end", "duration"}:
        return times["start"], times.get("end", times["start"] + times.get("duration", 0))
    given = [message[name] for name in ("start", "end") if message.get(name) is not None]
    if len(given) == 2:
        raise VoiceprobeError(
            f"{place}: it runs from {show(given[0])} to {show(given[1])}. "
            "Give seconds from the start of the recording."
        )
    return None


def _words(content: Any) -> str:
    """From a text, or from the parts of one."""
    if isinstance(content, list):
        return " ".join(filter(None, map(_words, content)))
    if isinstance(content, dict):
        names = ("text", "transcript", "refusal", "input_audio")
        return _words(next(filter(None, map(content.get, names)), None))
    return "" if content is None else str(content).strip()


def _listed_calls(message: Mapping[str, Any]) -> Iterator[Any]:
    listed = message.get("tool_calls") or message.get("function_call") or []
    yield from listed if isinstance(listed, list) else [listed]


def _answer(
    message: Mapping[str, Any], text: str, results: Sequence[Mapping[str, Any]]
) -> LoggedTurn:
    calls, own, fault = [], [], None
    by_id = {str(each["tool_call_id"]): each for each in results if each.get("tool_call_id")}
    for position, entry in enumerate(_listed_calls(message)):
        try:
            calls.append(_read_call(entry))
        except VoiceprobeError as error:
            fault = str(error)
            continue
        in_order = results[position] if position < len(results) and not by_id else {}
        own.append(_result(by_id.get(str(entry.get("id")), in_order).get("content")))
    logged = tuple(own) if any(each is not None for each in own) else ()
    return LoggedTurn(
        SampleTurn("assistant", None, text or None, tuple(calls), logged), None, fault
    )


def _read_call(entry: Any) -> Call:
    function = entry.get("function", entry) if isinstance(entry, dict) else None
    if not (isinstance(function, dict) and isinstance(name := function.get("name"), str) and name):
        raise VoiceprobeError("A call has no name.")
    arguments = function.get("arguments")
    if isinstance(arguments, str):
        arguments = parse_json(arguments.strip() or "{}", f"The arguments of {name}")
    if not isinstance(arguments, dict | None):
        raise VoiceprobeError(f"The arguments of {name} are not a JSON object.")
    return Call(name, arguments or {})


def _result(content: Any) -> Any:
    content = (_words(content) or content) if isinstance(content, list) else content
    try:
        return parse_json(content, "The result") if isinstance(content, str) else content
    except VoiceprobeError:
        return content
