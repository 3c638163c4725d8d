"""How speech is to reach a system, as plain data. The same recipe gives the same samples."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self, get_args

from voiceprobe.probes.audio.effects import Effect, in_order
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES, built_in_name, noise_path
from voiceprobe.probes.options import Options, argument, listed, option, options_of, plain, written
from voiceprobe.probes.runtime.files import expanded, is_on_disk
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

BUNDLED_PREFIX = "bundled:"
DEFAULT_LEVEL_DB = -6.0
MAX_LEVEL_DB = 40.0
MAX_OFFSET_S = 60.0

# A bundled sample is stored by its id, so that a run outlives the installation that made it.
_BUNDLED_AUDIO = Path(__file__).parents[1] / "datasets" / "bundled" / "audio"

SnrMethod = Literal["active", "rms", "peak"]

SNR_METHODS: tuple[SnrMethod, ...] = get_args(SnrMethod)
DEFAULT_SNR_DB = 5.0
SNR_PRESETS_DB = (15.0, 5.0, -5.0)
"""The levels of the Audio2Tool paper's noise ablation."""

MAX_GAIN_DB = 60.0

# Any other field is stored only where it is set, since stored results are found by the whole.
_ALWAYS_STORED = ("noise", "snr_db", "snr_method", "seed", "as_text")

# The plus of a gain, as in "rain:+3", does not begin a layer.
_BETWEEN_LAYERS = re.compile(r"(?<!:)\+")
_WITH_GAIN = re.compile(r"(.+):\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(?:dB)?", re.IGNORECASE)


class Cabin(Options, kw_only=False):
    """It takes the place of a condition's SNR. The recording is the condition's noise."""

    name: str
    speech_dbfs: float = argument(
        "the level of the speech's active frames, where 0 is a mean square of 1",
        "DBFS",
        kw_only=False,
        bounds=(-80, 0),
        unit="dBFS",
        what="The speech level",
    )

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and self.name.strip()):
            raise VoiceprobeError(
                f"A recording of a cabin needs a name, such as parked, and not {self.name!r}."
            )
        super().__post_init__()


class SecondSpeaker(Options, kw_only=False):
    source: str
    """A recording's path, or "bundled:" and a bundled sample's id."""
    level_db: float = option(
        DEFAULT_LEVEL_DB,
        "against the speaker, each measured while speaking",
        bounds=(-MAX_LEVEL_DB, MAX_LEVEL_DB),
        unit="dB",
        what="The second speaker's level",
    )
    offset_s: float = option(
        0.0,
        "from the start of the speaker's recording to the start of this one",
        bounds=(-MAX_OFFSET_S, MAX_OFFSET_S),
        unit="seconds",
        what="The second speaker's offset",
    )
    call: str | None = option(
        None,
        "the call that they ask for; left out, a bundled sample's label is used",
        what="The second speaker's call",
    )

    def __post_init__(self) -> None:
        if not isinstance(self.source, str) or not self.source.strip():
            raise VoiceprobeError(
                f"{self.source!r} does not name a second speaker. "
                "Give a recording, or a bundled sample such as direct/01."
            )
        super().__post_init__()

    @property
    def sample_id(self) -> str | None:
        """None for a recording of the user's own."""
        is_bundled = self.source.startswith(BUNDLED_PREFIX)
        return self.source.removeprefix(BUNDLED_PREFIX) if is_bundled else None

    @property
    def path(self) -> Path:
        if self.sample_id is None:
            return expanded(self.source)
        return _BUNDLED_AUDIO / f"{self.sample_id.replace('/', '-')}.ogg"

    @property
    def label(self) -> str:
        name = f"{self.sample_id} (synthetic)" if self.sample_id else Path(self.source).name
        offset = f" from {self.offset_s:+g} s" if self.offset_s else ""
        return f"Second speaker {name} at {self.level_db:+g} dB{offset}"


class NoiseLayer(Options, kw_only=False):
    """A built-in noise, a file or a folder. Layers are equally strong before their gains apply."""

    source: str
    gain_db: float = option(
        0.0, bounds=(-MAX_GAIN_DB, MAX_GAIN_DB), unit="dB", what="A noise layer's gain"
    )

    def __post_init__(self) -> None:
        if not isinstance(self.source, str) or not self.source.strip():
            raise VoiceprobeError(
                f"{self.source!r} does not name a noise. "
                f"Give a file, a folder or one of: {', '.join(BUILT_IN_NOISES)}."
            )
        super().__post_init__()
        self._set("source", built_in_name(self.source) or self.source)

    def __str__(self) -> str:
        return f"{self.source}:{written(self.gain_db)}" if self.gain_db else self.source

    @property
    def label(self) -> str:
        kind = BUILT_IN_NOISES.get(self.source)
        name = f"{kind.label} (synthetic)" if kind else Path(self.source).name or self.source
        return f"{name} [{self.gain_db:+g} dB]" if self.gain_db else name


class Condition(Options, kw_only=False):
    """Noise, a second speaker and effects; or the words as text, with no audio.

    A field that is added here becomes an option of every command that adds noise.
    """

    noise: tuple[NoiseLayer, ...] = option(
        (),
        "the noise to add: highway, engine, wind, hvac, rain, turn-signal, babble, impulsive, "
        "white, pink, fan or talk-radio (all synthetic), or recordings of your own; "
        "highway+rain:-6 mixes two, with the rain 6 dB quieter",
        "KIND|FILE|FOLDER",
        path="sound",
    )
    snr_db: float | None = option(
        None,
        "signal-to-noise ratio: how much louder the voice is than the noise; at 0 they are "
        "equally loud, and lower is noisier",
        "DB",
        otherwise="5",
        flags=["--snr"],
        bounds=(MIN_SNR_DB, MAX_SNR_DB),
        unit="dB",
        what="The SNR",
    )
    snr_method: SnrMethod = option(
        "active",
        "how the voice's level is measured for the SNR: while it speaks (active), over the whole "
        "clip (rms) or at its loudest moment (peak)",
        what="The SNR method",
        label="Measure the levels over",
        offers={
            "active": "While speaking (active)",
            "rms": "Whole clip (rms)",
            "peak": "Loudest moment (peak)",
        },
    )
    seed: int = option(
        0,
        "fixes the random choices, such as which samples and which stretch of noise; the same "
        "number gives the same ones",
        "N",
        what="The seed",
    )
    as_text: bool = option(
        False,
        "send each request's written words in place of its audio, to see how the system does "
        "with perfect hearing",
        label="Send sentences as text",
        place="main",
    )
    effects: tuple[Effect, ...] = option(
        (),
        "distort the audio: speed=1.25 (times as fast), cabin=0.08 or room=0.5 (seconds of "
        "reverberation, RT60), clipping=12 (dB), telephone, g711, codec=8 (Opus, kbit/s) or "
        "packet-loss=10 (%); a name alone takes the amount shown",
        "NAME[=AMOUNT]",
        flags=["--effect"],
        many=True,
    )
    second_speaker: SecondSpeaker | None = option(
        None,
        "add somebody else talking at the same time: a recording, or a bundled sample such as "
        "direct/01",
        "FILE|SAMPLE",
        path="recording",
    )
    cabin: Cabin | None = None
    """The noise keeps its recorded level. Setting an SNR, or taking the noise away, ends that."""

    def __post_init__(self) -> None:
        super().__post_init__()
        noise: object = self.noise
        if isinstance(noise, str | Path):
            if self.as_text:
                raise VoiceprobeError("Noise cannot be added to text. Leave out one of the two.")
            noise = layers_named(noise)
        self._set("noise", tuple(map(NoiseLayer.from_dict, listed(noise or ()))))
        self._set("effects", in_order(self.effects))
        if self.second_speaker is not None:
            self._set("second_speaker", SecondSpeaker.from_dict(self.second_speaker))
        has_cabin = self.cabin is not None and self.snr_db is None and self.noise
        self._set("cabin", Cabin.from_dict(self.cabin) if has_cabin else None)
        if self.noise and self.snr_db is None and not self.cabin:
            self._set("snr_db", DEFAULT_SNR_DB)
        if self.as_text and self.has_scene:
            raise VoiceprobeError(
                "Effects and a second speaker cannot be applied to text. Leave out one of the two."
            )
        if self.cabin and any(layer.source in BUILT_IN_NOISES for layer in self.noise):
            raise VoiceprobeError(
                "A synthetic noise has no recorded level to keep. Give a recording of the cabin."
            )
        if self.snr_db is not None and not self.noise:
            raise VoiceprobeError(
                "An SNR was given but no noise. "
                f"Name a noise too: a file, a folder or one of {', '.join(BUILT_IN_NOISES)}."
            )

    @property
    def has_scene(self) -> bool:
        """Whether there are effects or a second speaker."""
        return bool(self.effects or self.second_speaker)

    @property
    def is_clean(self) -> bool:
        """Nothing is done to the audio. That holds for text too, which has none."""
        return not (self.noise or self.has_scene)

    @property
    def files(self) -> list[Path]:
        """The recordings and folders that it draws on."""
        own = [layer.source for layer in self.noise if layer.source not in BUILT_IN_NOISES]
        second = [self.second_speaker.path] if self.second_speaker else []
        return [*(expanded(source) for source in own), *second]

    def with_sources(self, moved: Callable[[str], str]) -> "Condition":
        """With another path for each recording or folder of noise, and for a second speaker's."""
        noise = tuple(
            layer if layer.source in BUILT_IN_NOISES else replace(layer, source=moved(layer.source))
            for layer in self.noise
        )
        if (second := self.second_speaker) and second.sample_id is None:
            second = replace(second, source=moved(second.source))
        return replace(self, noise=noise, second_speaker=second)

    @property
    def label(self) -> str:
        """In plain words, such as "Highway (synthetic) at +5 dB"."""
        if self.as_text:
            return "As text"
        parts = [self._noise_label()] if self.noise else []
        parts += [part.label for part in (self.second_speaker, *self.effects) if part]
        return ", ".join(parts) or "No added noise"

    def _noise_label(self) -> str:
        if self.cabin:
            return f"{self.cabin.name} (as recorded)"
        level = f"{self.snr_db:+g} dB" if self.snr_db else "0 dB"
        method = "" if self.snr_method == "active" else f" ({self.snr_method} SNR)"
        return f"{' + '.join(layer.label for layer in self.noise)} at {level}{method}"

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(getattr(self, name)) for name in self._stored_names}

    @cached_property
    def _stored_names(self) -> list[str]:
        return [
            name
            for name, described in options_of(Condition).items()
            if name in _ALWAYS_STORED or getattr(self, name) != described.default
        ]

    @classmethod
    def from_dict(cls, stored: Any) -> Self:
        """A stored noise is taken as it is spelt, whether or not its file is still there."""
        if not isinstance(stored, Mapping):
            return super().from_dict(stored)
        layers = listed(stored.get("noise") or [])
        if stored.get("cabin") is not None and (stored.get("snr_db") is not None or not layers):
            raise VoiceprobeError("A condition with a cabin needs a noise, and takes no snr_db.")
        return super().from_dict({**stored, "noise": layers})


def layers_named(noise: str | Path) -> tuple[NoiseLayer, ...]:
    """From "highway+rain:-6". A file that exists keeps any plus or colon in its name.

    A `Path` never means a built-in noise.
    """
    layers = _layers_in(noise)
    for layer in layers:
        if layer.source not in BUILT_IN_NOISES:
            noise_path(layer.source)  # Fail now, and not after the models have loaded.
    return layers


def _layers_in(noise: str | Path) -> tuple[NoiseLayer, ...]:
    if isinstance(noise, Path):
        source = str(noise)
        return (NoiseLayer(os.curdir + os.sep + source if built_in_name(source) else source),)
    pieces, layers = _BETWEEN_LAYERS.split(noise), []
    while pieces:
        runs = range(len(pieces), 1, -1)
        count = next((n for n in runs if is_on_disk(_with_gain("+".join(pieces[:n]))[0])), 1)
        layers.append(NoiseLayer(*_with_gain("+".join(pieces[:count]))))
        del pieces[:count]
    return tuple(layers)


def _with_gain(text: str) -> tuple[str, float]:
    if is_on_disk(text):
        return text, 0.0
    match = _WITH_GAIN.fullmatch(text.strip())
    return (match[1], float(match[2])) if match else (text.strip(), 0.0)
