"""`import`, for Python, the command line and the page. It imports its work late."""

from typing import TYPE_CHECKING, Any

from voiceprobe.probes.options import FilePath, argument, name_from, option, path_from
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.options import Loading, WithTools
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.suite.options.samples import Tools


class ImportCalls(WithTools, Loading):
    logs: FilePath = argument(
        "a recording, a trace (the agent's JSON log of a conversation), a NeMo or Lhotse "
        "manifest, or a folder of them",
        "LOGS",
        kw_only=False,
    )
    out: FilePath = argument(
        "the folder of the data set to write; if it exists, the new samples are added to it",
        "DIR",
        kw_only=True,
    )
    tools: "Tools | None" = option(
        None,
        "a file of the agent's tool definitions",
        "FILE",
        otherwise="those in the trace, or else a tools.json beside it",
    )
    channel: str | int | None = option(
        None,
        "the audio channel that the caller is on: left, right, or a number from 0",
        "left|right|N",
        otherwise="worked out from the trace's times",
    )
    language: str | None = option(None, "the language spoken, such as de", "CODE", otherwise="en")
    history: int = option(
        10,
        "how many of the caller's earlier turns each sample keeps as context",
        "N",
        bounds=(0, None),
    )
    pause_s: float | None = option(
        None,
        "for recordings with no trace: how long a silence has to last to end a turn",
        "SECONDS",
        otherwise="2.5, or 0.8 if only the caller was recorded",
        flags=["--pause"],
        bounds=(0.2, 30),
        unit="s",
    )
    save_noise: bool = option(
        False,
        "save the background sound between turns in the data set's noise folder, to test with "
        "later",
    )
    second_system: FilePath | None = option(
        None,
        "have this system answer each turn too; turns on which it disagrees with the agent come "
        "first for review",
        "NAME|FILE",
    )

    def imported(self, progress: Progress = no_progress) -> dict[str, Any]:
        from voiceprobe.probes.authoring.call_logs.importer import Importer
        from voiceprobe.probes.datasets.segments import channel_number
        from voiceprobe.probes.suite.options import Systems

        channel, second = channel_number(self.channel), None
        if channel is None and self.channel is not None:
            raise VoiceprobeError(
                f"{self.named('channel')} must be left, right or a number from 0, "
                f"not {self.channel!r}."
            )
        if self.second_system is not None:
            name = name_from(self.second_system, "second_system")
            second, *others = Systems(system=name, device=self.device).systems()
            if others:
                raise VoiceprobeError(f"{name} holds several systems. Name one.")
        importer = Importer(
            path_from(self.out, "out"),
            self.given_tools,
            channel,
            self.language,
            self.history,
            self.pause_s,
            self.save_noise,
            second,
            progress,
        )
        return importer.add(path_from(self.logs, "logs")).to_dict()


def import_in_words(found: dict[str, Any]) -> list[str]:
    """A sentence for each thing that was done."""
    from voiceprobe.probes.format import count_in_words

    rows = found["rows"]
    sides = {"0": "the left channel", "1": "the right channel"}
    lines = [
        f"{count_in_words(found['added'], 'turn')} from {count_in_words(found['calls'], 'log')} "
        f"added to {found['folder']}, which has {count_in_words(rows, 'row')}.",
        *(
            f"The caller is on {sides.get(side, f'channel {side}')} in "
            f"{count_in_words(count, 'recording')}."
            for side, count in found["channels"].items()
        ),
    ]
    counted = {
        "already_there": "Imported before, and left as they are: {:,}.",
        "transcribed": "Transcribed by Whisper base: {:,}.",
        "agents_own_labels": "Labelled with the agent's own calls, and not yet accepted: {:,}.",
        "unlabelled": "With no label yet: {:,}.",
        "doubtful": "In doubt, and first in the review: {:,}.",
    }
    lines += [words.format(found[name]) for name, words in counted.items() if found[name]]
    if found["noise"]:
        lines.append(f"Saved {found['noise_s']:g} s of noise between turns in {found['noise']}.")
    return lines
