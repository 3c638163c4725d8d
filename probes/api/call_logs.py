"""`import`, for Python, the command line and the page. It imports its work late."""

from typing import TYPE_CHECKING, Any

from voiceprobe.probes.options import FilePath, argument, name_from, option, path_from
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.options import Loading, WithTools
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.suite.options import Tools


class ImportCalls(WithTools, Loading):
    logs: FilePath = argument(
        "a recording, a trace, a NeMo or Lhotse manifest, or a folder of them",
        "LOGS",
        kw_only=False,
    )
    out: FilePath = argument("a data set's folder; one that exists gains rows", "DIR", kw_only=True)
    tools: "Tools | None" = option(
        None, "the agent's tools (default: the trace's, else a tools.json beside it)", "FILE"
    )
    channel: str | int | None = option(
        None, "the caller's, counted from 0 (default: told from the trace's times)", "left|right|N"
    )
    language: str | None = option(None, "of the calls, such as de (default: en)", "CODE")
    history: int = option(
        10, "earlier turns of the caller that a row brings (default: 10)", "N", bounds=(0, None)
    )
    pause_s: float | None = option(
        None,
        "with no trace, the silence that ends a turn (default: 2.5, or 0.8 with one side only)",
        "SECONDS",
        flags=["--pause"],
        bounds=(0.2, 30),
        unit="s",
    )
    save_noise: bool = option(False, "save the noise between turns in DIR/noise, for --noise")
    second_system: FilePath | None = option(
        None, "a system that hears each turn too; where it disagrees is reviewed first", "NAME|FILE"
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
