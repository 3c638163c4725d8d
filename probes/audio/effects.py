"""What a room, a microphone or a network does to audio: the effects by name, as plain data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple

from voiceprobe.probes.options import Option, Options, written
from voiceprobe.tools_registry.errors import VoiceprobeError

_OTHER_NAMES = {
    "rate": "speed",
    "speaking-rate": "speed",
    "reverb": "room",
    "clip": "clipping",
    "phone": "telephone",
    "g.711": "g711",
    "opus": "codec",
    "dropped-packets": "packet-loss",
}


class Amount(NamedTuple):
    default: float
    lowest: float
    highest: float
    step: float
    unit: str
    meaning: str


@dataclass(frozen=True)
class EffectKind:
    label: str
    amount: Amount | None = None


EFFECTS: Mapping[str, EffectKind] = MappingProxyType(
    {
        "speed": EffectKind("Speaking rate", Amount(1.25, 0.5, 2, 0.05, "x", "Times as fast")),
        "cabin": EffectKind(
            "Cabin reverberation", Amount(0.08, 0.03, 0.3, 0.01, "s", "Cabin RT60, s")
        ),
        "room": EffectKind("Room reverberation", Amount(0.5, 0.1, 3, 0.1, "s", "Room RT60, s")),
        "clipping": EffectKind("Clipping", Amount(12, 1, 40, 3.0, "dB", "Cut from the peak, dB")),
        "telephone": EffectKind("Telephone band"),
        "g711": EffectKind("G.711 codec"),
        "codec": EffectKind("Opus codec", Amount(8, 6, 64, 2.0, "kbit/s", "Opus, kbit/s")),
        "packet-loss": EffectKind(
            "Dropped packets", Amount(10, 1, 90, 5.0, "%", "Packets lost, %")
        ),
    }
)
"""In the order in which sound meets them: talker, space, microphone, line, network."""


class Effect(Options, kw_only=False):
    name: str
    amount: float | None = None
    """In the effect's own unit. Left out, it becomes the default."""

    def __post_init__(self) -> None:
        spelling = str(self.name).strip().lower().replace("_", "-")
        name = _OTHER_NAMES.get(spelling, spelling)
        if name not in EFFECTS:
            raise VoiceprobeError(
                f"{self.name!r} is not an effect. Use one of: {', '.join(EFFECTS)}."
            )
        self._set("name", name)
        if scale := EFFECTS[name].amount:
            bounds, what = (scale.lowest, scale.highest), f"The amount of {name}"
            allowed = Option(bounds=bounds, unit=scale.unit, what=what, types=(float,))
            self._set(
                "amount", allowed.checked(scale.default if self.amount is None else self.amount)
            )
        elif self.amount is not None:
            raise VoiceprobeError(f"The effect {name} has no amount. Give only its name.")

    @classmethod
    def of(cls, given: Any) -> "Effect":
        """From "room", "room=0.8", or what `to_dict` gives."""
        if not isinstance(given, str):
            return cls.from_dict(given)
        name, has_amount, amount = given.partition("=")
        effect = cls(name)
        try:
            return cls(name, float(amount)) if has_amount else effect
        except ValueError:
            raise VoiceprobeError(
                f"The amount in {given!r} is not a number. Write it with no unit, as in room=0.8."
            ) from None

    @property
    def label(self) -> str:
        kind = EFFECTS[self.name]
        if kind.amount is None:
            return kind.label
        space = "" if kind.amount.unit in ("x", "%") else " "
        return f"{kind.label} {self.amount:g}{space}{kind.amount.unit}"

    def __str__(self) -> str:
        return self.name if self.amount is None else f"{self.name}={written(self.amount)}"


def in_order(given: Any) -> tuple[Effect, ...]:
    """One effect or several, in the order in which they apply, so that equal chains are equal."""
    is_several = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
    by_name: dict[str, Effect] = {}
    for effect in map(Effect.of, given if is_several else [given]):
        if by_name.setdefault(effect.name, effect) != effect:
            raise VoiceprobeError(f"The effect {effect.name} has two amounts. Give it once.")
    return tuple(by_name[name] for name in EFFECTS if name in by_name)
