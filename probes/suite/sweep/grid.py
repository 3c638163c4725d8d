"""Which noises, levels and seeds a sweep covers."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from numbers import Integral
from pathlib import Path
from typing import Any, Self

from voiceprobe.probes.audio.condition import SNR_PRESETS_DB, Condition
from voiceprobe.probes.runs.hashes import condition_setting
from voiceprobe.probes.suite.sweep.cabins import Step, cabin_conditions
from voiceprobe.tools_registry.errors import VoiceprobeError

USUAL_NOISE = "highway"
USUAL_SNRS_DB = (20.0, 15.0, 10.0, 5.0, 0.0, -5.0, -10.0)
PAPER_PRESET = "paper"
PAPER_NOISES = ("babble", "hvac", "impulsive")
"""What stands in for the paper's recordings of babble, mechanical hum and impulsive noise."""
MOST_LEVELS = 200
MOST_SEEDS = 1000


@dataclass(frozen=True)
class Grid:
    noises: tuple[Condition, ...]
    """They differ only in their noise layers. Their own SNR and seed are not used."""
    snrs_db: tuple[float, ...]
    """The mildest first. Empty for cabins, which keep their own levels."""
    seeds: tuple[int, ...]
    preset: str | None = None

    @classmethod
    def of(
        cls,
        noises: Sequence[str | Path] = (),
        snrs_db: Sequence[float] = (),
        seed: int = 0,
        seeds: int = 1,
        preset: str | None = None,
        scene: Condition | None = None,
        cabins: Sequence[Step] = (),
        speech_level: float | str | Path | None = None,
    ) -> Self:
        """From a front end's options. `scene` gives the SNR method, effects and second speaker."""
        if preset not in (None, PAPER_PRESET):
            raise VoiceprobeError(f"There is no preset {preset!r}. The only one is 'paper'.")
        if isinstance(seeds, bool) or not (
            isinstance(seeds, Integral) and 1 <= int(seeds) <= MOST_SEEDS
        ):
            raise VoiceprobeError(
                f"The number of seeds must be from 1 to {MOST_SEEDS}, not {seeds!r}."
            )
        scene = replace(scene or Condition(), seed=seed)
        numbers = tuple(range(scene.seed, scene.seed + seeds))
        if cabins and (noises or snrs_db or preset):
            raise VoiceprobeError(
                "Cabin recordings keep their own levels, so they take no noise, SNR or preset. "
                "Run those as another sweep."
            )
        if cabins:
            return cls(cabin_conditions(cabins, speech_level, scene), (), numbers)
        if speech_level is not None:
            raise VoiceprobeError("A speech level is for cabin recordings. Name one with --cabin.")
        layered = [
            replace(scene, noise=Condition.of(noise).noise, snr_db=0.0, seed=0)
            for noise in noises or (PAPER_NOISES if preset else (USUAL_NOISE,))
        ]
        # Resolved, so that a folder spelt in two ways is one noise, also on resuming.
        placed = [Condition.from_dict(condition_setting(each)) for each in layered]
        distinct = tuple(each for index, each in enumerate(placed) if each not in placed[:index])
        # A condition refuses a level that is no number, or out of range.
        levels = {
            replace(distinct[0], snr_db=level).snr_db or 0.0
            for level in snrs_db or (SNR_PRESETS_DB if preset else USUAL_SNRS_DB)
        }
        if len(levels) > MOST_LEVELS:
            raise VoiceprobeError(f"A sweep takes at most {MOST_LEVELS} SNRs. Give fewer.")
        return cls(distinct, tuple(sorted(levels, reverse=True)), numbers, preset)

    def __len__(self) -> int:
        return len(self.noises) * max(len(self.snrs_db), 1) * len(self.seeds)

    def conditions(self) -> Iterable[Condition]:
        """A seed at a time, so that a sweep that is stopped early has whole curves."""
        return (
            replace(noise, snr_db=snr_db, seed=seed)
            for seed in self.seeds
            for noise in self.noises
            for snr_db in self.snrs_db or [None]
        )

    def to_dict(self) -> dict[str, Any]:
        cabins = [
            {"name": each.cabin.name, "source": each.noise[0].source}
            for each in self.noises
            if each.cabin
        ]
        return {
            "noises": [noise.to_dict()["noise"] for noise in self.noises if not noise.cabin],
            "snrs_db": list(self.snrs_db),
            "seeds": list(self.seeds),
            "preset": self.preset,
            **({"cabins": cabins} if cabins else {}),
        }


def parse_snrs(texts: Iterable[str]) -> list[float]:
    """Levels apart by commas or spaces. FROM:TO:STEP is a range, whose step is 5 if left out."""
    levels: list[float] = []
    for text in texts:
        parts = text.replace("\N{MINUS SIGN}", "-").replace(",", " ").split()
        for part in parts or [text]:
            try:
                numbers = [float(number) for number in part.split(":")]
            except ValueError:
                numbers = []
            if not (1 <= len(numbers) <= 3 and all(map(math.isfinite, numbers))):
                raise VoiceprobeError(
                    f"{part!r} is not an SNR. Give decibels, as in 15,5,-5, or a range, as in "
                    "20:-10:5."
                )
            levels += numbers if len(numbers) == 1 else _range(part, *numbers)
    return levels


def _range(text: str, start_db: float, end_db: float, step_db: float = 5.0) -> list[float]:
    if not step_db or abs((end_db - start_db) / step_db) >= MOST_LEVELS:
        raise VoiceprobeError(f"The range {text} has over {MOST_LEVELS} SNRs. Use a larger step.")
    step_db = math.copysign(step_db, end_db - start_db)
    # Both roundings undo binary fractions: 0:0.3:0.1 ends at 0.3.
    steps = math.floor(round((end_db - start_db) / step_db, 6))
    return [round(start_db + index * step_db, 6) for index in range(steps + 1)]
