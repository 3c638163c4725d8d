"""Cloned voices: the speakers' consent, whether the server really clones, and the rows' tags."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.authoring.speak.folder import SpokenFolder
from voiceprobe.probes.authoring.speak.synthesis import Engine, try_voices
from voiceprobe.probes.authoring.speak.voices import Pool, pitch_gap_octaves, read_pool, voice_point
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.runtime.http import is_url
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import first_few

# Takes of one sentence by one of Piper's voices, with its noise on, were under 0.6 apart.
_SAME_VOICE_DISTANCE = 0.7
# Within one recording, a tenth of people move their pitch by half an octave.
_OTHER_PITCH_OCTAVES = 0.75
_LISTED_NAMES = 8
# These say what a row asks for or how it was made, so a reference's must not pass for the row's.
_TAGS_OF_THE_ROW = frozenset(
    {"tier", "domain", "category", "language", "tool", "utterance", "conversation", "turn"}
    | {"label", "written_by", "confirmed_by", "source", "recording", "recorded"}
    | {"speech", "voice", "rate", "lost_values", "heard_back"}
    | {"cloned", "reference", "clone_doubt"}
)


def open_pool(
    references: Dataset | str | Path | None,
    stratify: str | None,
    engine: str,
    speakers_agreed: bool,
    progress: Progress,
) -> Pool | None:
    """The only way to a pool in `speak`, so that none is used without consent."""
    if references is None:
        if stratify is not None:
            raise VoiceprobeError(
                "--stratify chooses among the voices to clone. Give --references too."
            )
        return None
    if not is_url(engine):
        raise VoiceprobeError(
            "Piper cannot clone a voice. Give --engine the address of a speech endpoint that can."
        )
    if speakers_agreed is not True:
        raise VoiceprobeError(
            "No clip was sent. If every speaker in those recordings has agreed to have their "
            "voice cloned by that server, confirm it with --speakers-agreed (speakers_agreed=True "
            "in Python)."
        )
    if not isinstance(references, Dataset):
        references = open_dataset(references, progress=progress)
    return read_pool(references, stratify, progress)


def start_cloning(
    engine: Engine, pool: Pool, chosen: list[str], folder: SpokenFolder, progress: Progress
) -> "Clones":
    """Record the consent before any clip is sent, then try each voice. A resumed start has both."""
    record = folder.cloning or {
        "consent": {
            "speakers_agreed": True,
            "confirmed_at": datetime.now(UTC).isoformat(timespec="seconds"),
            "pool": pool.source,
            "sent_to": engine.name,
        },
        "clips": {speaker: pool.references[speaker].sample.sample_id for speaker in chosen},
    }
    folder.save_settings(chosen, record)
    if "doubts" not in record:
        record["doubts"] = _doubts(engine, pool, chosen, progress)
        folder.save_settings(chosen, record)
    return Clones(pool, chosen, record["consent"], record["doubts"])


@dataclass(frozen=True)
class Clones:
    pool: Pool
    chosen: Sequence[str]
    consent: dict[str, Any]
    doubts: Mapping[str, str]

    def tags(self, speaker: str) -> dict[str, Any]:
        sample = self.pool.references[speaker].sample
        tags = {
            f"reference_{name}" if name in _TAGS_OF_THE_ROW else name: value
            for name, value in sample.tags.items()
            if name != "speaker"
        }
        doubt = self.doubts.get(speaker)
        return tags | {"cloned": True, "reference": sample.sample_id, "clone_doubt": doubt}

    def notes(self) -> list[str]:
        """What stays with the data set."""
        confirmed = (
            "The voices are clones of real speakers. The user confirmed at "
            f"{self.consent['confirmed_at']} that the speakers agreed."
        )
        return [confirmed, *self._doubts_in_words()]

    def warnings(self) -> list[str]:
        pool, warnings = self.pool, [*self.pool.warnings]
        groups = {pool.group(speaker) for speaker in pool.references}
        if left_out := sorted(groups - {pool.group(speaker) for speaker in self.chosen} - {""}):
            warnings.append(
                f"No voice has the {pool.stratify} {first_few(left_out, _LISTED_NAMES)}. "
                f"Ask for {len(groups)} voices to have one of each."
            )
        if untold := [name for name in self.chosen if not pool.references[name].text]:
            warnings.append(
                f"References with no text: {len(untold)} of {len(self.chosen)}. A clone is "
                "closer with it, and some models need it."
            )
        points = [pool.references[name].point for name in self.chosen]
        if all(
            np.linalg.norm(a - b) < 2 * _SAME_VOICE_DISTANCE for a, b in combinations(points, 2)
        ):
            warnings.append(
                "No two references differ enough to be sure that the server uses them. Listen to "
                "a clip."
            )
        return warnings + self._doubts_in_words()

    def _doubts_in_words(self) -> list[str]:
        words = {
            "same_voice": "Different references came back as the same voice",
            "other_pitch": "These voices came back at a pitch far from their reference's",
        }
        return [
            f"{opening}: {first_few(names, _LISTED_NAMES)}. The server may be ignoring the "
            "references. Listen, and check that its model clones voices. Their rows have the tag "
            "clone_doubt."
            for kind, opening in words.items()
            if (names := [name for name, doubt in self.doubts.items() if doubt == kind])
        ]


def _doubts(
    engine: Engine, pool: Pool, chosen: Sequence[str], progress: Progress
) -> dict[str, str]:
    given = {speaker: pool.references[speaker] for speaker in chosen}
    clips = try_voices(engine, chosen, "Trying the cloned voices", progress)
    points = {speaker: voice_point(clip) for speaker, clip in clips.items()}
    doubts = {
        speaker: "other_pitch"
        for speaker in chosen
        if pitch_gap_octaves(points[speaker], given[speaker].point) > _OTHER_PITCH_OCTAVES
    }
    for one, other in combinations(chosen, 2):
        # References that sound alike should come back alike.
        expected = float(np.linalg.norm(given[one].point - given[other].point))
        if np.linalg.norm(points[one] - points[other]) < min(_SAME_VOICE_DISTANCE, expected / 2):
            doubts[one] = doubts[other] = "same_voice"
    return dict(sorted(doubts.items()))
