"""An API key: read from the environment, and taken out of whatever a server sends back."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from voiceprobe.probes.runtime.masking import SHORTEST_SECRET, without
from voiceprobe.probes.systems.spec import ServiceSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_HIDDEN = "[key]"
_TELLING_LENGTH = 12
_SHOWN_END_LENGTH = 4
_MASKED = re.compile(r"(?<![\w-])([\w-]*+)(?:[*\u2022]++|\.{3,}+|\u2026)([\w-]*+)")


@dataclass(frozen=True)
class Key:
    value: str = field(default="", repr=False)
    """Empty where no variable is named."""
    others: frozenset[str] = field(default=frozenset(), repr=False)
    """The secrets in the address and in `extra_body`."""

    @classmethod
    def of(cls, spec: ServiceSpec) -> "Key":
        return cls(cls.read(spec.api_key_env).value, frozenset(spec.secrets))

    @classmethod
    def read(cls, variable: str | None) -> "Key":
        if variable is None:
            return cls()
        value = os.environ.get(variable, "").strip()
        if not value:
            raise VoiceprobeError(
                f"The environment variable {variable} is not set. Put the key in it, and start "
                "voiceprobe again."
            )
        if not re.fullmatch(r"[!-~]+", value):
            raise VoiceprobeError(
                f"The key in {variable} holds a space, a line break or a character that is not "
                "ASCII. Copy it again."
            )
        return cls(value)

    def hide_in_message(self, message: str) -> str:
        """An error's text without the key, however short, or even the last four characters."""
        message = str(without(self.others, message, is_a_message=True))
        if not self.value:
            return message
        ends = "|".join(map(re.escape, (self.value, self.value[-_SHOWN_END_LENGTH:])))
        return re.sub(rf"(?<!\w)(?:{ends})(?!\w)", _HIDDEN, self._hide_in_text(message))

    def hide_in_output(self, value: Any) -> Any:
        """A JSON value without the key, a long stretch of it, or a masked form of it."""
        if len(self.value) < SHORTEST_SECRET:
            return value
        if isinstance(value, str):
            return self._hide_in_text(value)
        if isinstance(value, list):
            return [self.hide_in_output(item) for item in value]
        if isinstance(value, dict):
            return {self.hide_in_output(k): self.hide_in_output(v) for k, v in value.items()}
        return value

    def _hide_in_text(self, text: str) -> str:
        pieces: list[str] = []
        position = 0
        for start, end in sorted(self._spans(text)):
            if start >= position:
                pieces += [text[position:start], _HIDDEN]
            position = max(position, end)
        return "".join([*pieces, text[position:]])

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        key = self.value
        length = max(SHORTEST_SECRET, min(len(key), _TELLING_LENGTH))
        for stretch in {key[start : start + length] for start in range(len(key) - length + 1)}:
            start = text.find(stretch)
            while start >= 0:
                yield start, start + length
                start = text.find(stretch, start + 1)
        for masked in _MASKED.finditer(text):
            head, tail = masked.groups()
            shows_enough = len(head + tail) >= _SHOWN_END_LENGTH
            if shows_enough and key.startswith(head) and key.endswith(tail):
                yield masked.span()
