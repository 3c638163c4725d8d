"""The logs that a path is or holds, and where each user's turn lies in its recording."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from voiceprobe.probes.audio.segment import END_SLACK_S, SIDES, Segment, check_channel, duration_s
from voiceprobe.probes.authoring.call_logs.activity import Activity
from voiceprobe.probes.authoring.call_logs.traces import CallLog, LoggedTurn, is_trace, read_traces
from voiceprobe.probes.datasets.audio_paths import absolute, recordings_in, visible_files
from voiceprobe.probes.datasets.native import METADATA_FILE, SETTINGS_FILE
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.readers.json_rows import ROW_SUFFIXES, FileHead
from voiceprobe.probes.datasets.readers.manifests import is_manifest, manifests_among
from voiceprobe.probes.datasets.sample import Dataset, SampleTurn, names_audio
from voiceprobe.probes.datasets.table_files import TABLE_SUFFIXES
from voiceprobe.probes.options import uses_flags
from voiceprobe.tools_registry.errors import VoiceprobeError

STEREO_PAUSE_S, MONO_PAUSE_S = 2.5, 0.8
"""Where the agent has a channel, its answer ends a turn, so a caller may pause for longer."""

_FORMS = (
    'Give a recording, a trace (JSON with "recording" and "messages"), a NeMo or Lhotse manifest, '
    "or a folder of those."
)


def find_logs(path: Path, out: Path, faults: list[str]) -> Iterator[CallLog | Dataset]:
    """A file that cannot be read adds a fault, and its recording is not taken for a lone one."""
    if not path.exists():
        raise VoiceprobeError(f"{path} does not exist. {_FORMS}")
    if not path.is_dir():
        yield from _in_file(path)
        return
    files = [file for file in visible_files(path) if not absolute(file).is_relative_to(out)]
    manifests = manifests_among(files)
    texts = (file for file in files if file.suffix.lower() in ROW_SUFFIXES)
    claimed: set[Path] = set()
    traces = [file for file in texts if is_trace(file) or _has_namesake(file, files)]
    for file in [*manifests, *(each for each in traces if not is_manifest(each))]:
        try:
            for log in _in_file(file):
                claimed.update(map(absolute, _recordings_of(log)))
                yield log
        except VoiceprobeError as error:
            faults.append(str(error))
            named = file.parent / str(FileHead(file).fields.get("recording"))
            claimed.update(map(absolute, [named, *_namesakes(file, files)]))
    if manifests:  # A manifest leaves recordings out on purpose.
        return
    lone = [each for each in recordings_in(path) if not absolute(each).is_relative_to(out)]
    if not (lone or traces):
        raise VoiceprobeError(f"{path} holds no call logs. {_FORMS}")
    for file in lone:
        if absolute(file) not in claimed:
            yield CallLog(file.relative_to(path).with_suffix("").as_posix(), file, file)


def _namesakes(file: Path, files: list[Path]) -> list[Path]:
    beside = (each for each in files if each.stem == file.stem and each.parent == file.parent)
    return [each for each in beside if names_audio(str(each))]


def _has_namesake(file: Path, files: list[Path]) -> bool:
    """Such a file is meant as a trace, even if it is too broken to be told for one."""
    return not FileHead(file).rows and bool(_namesakes(file, files))


def _in_file(path: Path) -> Iterator[CallLog | Dataset]:
    suffix = path.suffix.lower()
    if is_manifest(path) or suffix in TABLE_SUFFIXES or path.name == METADATA_FILE:
        yield open_dataset(path)
    elif suffix in ROW_SUFFIXES and path.name != SETTINGS_FILE:
        yield from read_traces(path)
    else:
        yield CallLog(path.stem, path, path)


def _recordings_of(log: CallLog | Dataset) -> Iterator[Path]:
    if isinstance(log, CallLog):
        return filter(None, [log.recording])
    return (turn.file for sample in log.samples for turn in sample.turns if turn.file)


def users_channel(call: CallLog, activity: Activity, asked: int | None, notes: list[str]) -> int:
    """As asked, or as the trace or the sound shows. It is never guessed."""
    timed = activity.channel_during([each.span for each in call.users if each.span])
    if (given := call.channel if asked is None else asked) is not None:
        if len(activity.power) == 1 and given < len(SIDES):
            return 0
        check_channel(activity.path, given, len(activity.power))
        if timed not in (None, given):
            notes.append(
                f"{call.name}: channel {given} was taken as the caller's, as asked, but at the "
                f"trace's times the sound is on channel {timed}."
            )
        return given
    if (found := activity.lone_channel() if timed is None else timed) is None:
        lack = "its trace's times do not show" if call.turns else "no trace shows"
        advice = "Give --channel left, right or a number" if uses_flags() else "Choose the channel"
        raise VoiceprobeError(
            f"{activity.path} has {len(activity.power)} channels, and {lack} which is the "
            f"caller's. {advice}."
        )
    return found


def place_turns(
    call: CallLog, activity: Activity, channel: int, pause_s: float | None, notes: list[str]
) -> None:
    """Give each turn its segment: by the trace's times, or else by where there is speech."""
    if not any(each.span for each in call.users):
        _cut_at_pauses(call, activity, channel, pause_s, notes)
    length_s, outside = duration_s(activity.path), []
    for number, each in enumerate(call.users, start=1):
        start_s, end_s = each.span or (0, 0)
        fits = start_s >= -END_SLACK_S and end_s <= length_s + END_SLACK_S
        start_s, end_s = max(0, start_s), min(end_s, round(length_s, 3))
        if fits and start_s < end_s:
            each.turn = replace(each.turn, audio=Segment(activity.path, start_s, end_s, channel))
        else:
            outside.append(str(number))
    if len(outside) == len(call.users):
        raise VoiceprobeError(
            f"{call.source}: no turn lies within {activity.path.name}, which lasts {length_s:.1f} "
            "s. Give start and end in seconds from the start of the recording."
        )
    if outside:
        notes.append(
            f"{call.name}: left out, with no times within the recording's {length_s:.1f} s: "
            f"the caller's turn {', '.join(outside)}."
        )


def _cut_at_pauses(
    call: CallLog, activity: Activity, channel: int, pause_s: float | None, notes: list[str]
) -> None:
    is_lone = activity.lone_channel() is not None
    found = activity.turns(channel, pause_s or (MONO_PAUSE_S if is_lone else STEREO_PAUSE_S))
    if not (own := found.pop(channel)):
        raise VoiceprobeError(f"{activity.path} has no speech on channel {channel}.")
    if call.turns:
        if len(own) != len(call.users):
            raise VoiceprobeError(
                f"{call.source} gives no times, and its {len(call.users)} turns of the caller do "
                f"not match the {len(own)} that are heard. Give each its start and end in seconds."
            )
        for each, span in zip(call.users, own, strict=True):
            each.span = span
        return
    if is_lone:
        notes.append(
            f"{call.name} has one side only, so every voice in it is taken for the caller's. "
            "Reject any turn that is the agent's."
        )
    turns = [LoggedTurn(SampleTurn(), span) for span in own]
    turns += [
        LoggedTurn(SampleTurn("assistant", Segment(activity.path, *span, other)), span)
        for other, spans in found.items()
        for span in spans
    ]
    call.turns = sorted(turns, key=lambda each: each.span or ())
