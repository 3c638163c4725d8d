"""What is done to the audio: noise, effects and a second speaker."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from voiceprobe.probes.audio.condition import Condition, SecondSpeaker, SnrMethod
from voiceprobe.probes.audio.effects import Effect
from voiceprobe.probes.options import (
    FilePath,
    Options,
    derived,
    name_from,
    option,
    options_of,
)
from voiceprobe.probes.suite.options.samples import Seeded

if TYPE_CHECKING:
    pass


class Scene(Seeded, like=Condition, all_but=("noise", "snr_db", "seed", "as_text", "cabin")):
    """All of a condition but its noise and level, which a grid has several of."""

    heading: ClassVar = "effects and a second speaker"

    snr_method: SnrMethod = "active"
    effects: str | Sequence[str | Effect] = ()
    second_speaker: FilePath | Mapping[str, Any] | SecondSpeaker | None = None
    second_level_db: float | None = option(
        None,
        "how much louder the second speaker is than the first; negative for quieter",
        "DB",
        otherwise="-6",
        flags=["--second-level"],
    )
    second_offset_s: float | None = option(
        None,
        "how long after the first speaker the second starts; negative for before",
        "SECONDS",
        otherwise="0",
        flags=["--second-offset"],
    )
    second_call: str | None = option(
        None,
        "the call that the second speaker asks for, to tell whom the system obeyed",
        "CALLS",
        otherwise="a bundled sample's own",
    )

    def _condition(self, *left_out: str) -> Condition:
        """From those of the options that a condition has too."""
        names = options_of(Condition).keys() - left_out
        values = {name: value for name, value in self.changed().items() if name in names}
        if speaker := self._speaker():
            values["second_speaker"] = speaker
        if isinstance(whole := values.get("noise"), Condition):
            values["noise"] = whole.noise
            return replace(whole, **values)
        if whole is not None:
            values["noise"] = name_from(whole, "noise")
        return Condition(**values)

    def _speaker(self) -> SecondSpeaker | None:
        given = self.second_speaker
        if isinstance(given, SecondSpeaker):
            return given
        recipe: dict[str, Any] = {
            "source": given,
            "level_db": self.second_level_db,
            "offset_s": self.second_offset_s,
            "call": self.second_call,
        }
        if all(value is None for value in recipe.values()):
            return None
        from voiceprobe.probes.datasets.speaker_attribution import second_speaker_of

        if isinstance(given, Mapping):
            SecondSpeaker.check_keys(given)
            recipe |= {"source": None, **given}
        if given is not None:
            recipe["source"] = name_from(recipe["source"], "The second speaker's source")
        return second_speaker_of(**recipe)


class Noise(Scene, like=Condition):
    heading: ClassVar = "noise"

    noise: FilePath | Condition | None = None
    snr_db: float | None = None

    @derived
    def condition(self) -> Condition:
        return self._condition()


class AsText(Options, like=Condition):
    as_text: bool = False


def scene_options(condition: Condition) -> dict[str, Any]:
    """The values of `Scene` that give this condition's."""
    values = condition.changed()
    values = {name: value for name, value in values.items() if name in options_of(Scene)}
    if second := condition.second_speaker:
        values["second_speaker"], values["second_call"] = second.source, second.call
        values |= {"second_level_db": second.level_db, "second_offset_s": second.offset_s}
    return values


def noise_options(condition: Condition) -> dict[str, Any]:
    """The values of `Noise` and `AsText` that give this condition."""
    if condition.cabin or (condition.as_text and condition.noise):
        return {"noise": condition}  # No flags give it.
    noise = {"noise": noise_name(condition.noise), "snr_db": condition.snr_db}
    as_text = {"as_text": True} if condition.as_text else {}
    return as_text | (noise if condition.noise else {}) | scene_options(condition)


def noise_name(layers: Iterable[object]) -> str:
    return "+".join(map(str, layers))
