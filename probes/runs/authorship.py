"""What a reader must know about who wrote and labelled the rows that a system is scored on."""

from collections.abc import Mapping
from typing import Any

from voiceprobe.probes.systems.spec import ChatSpec, SystemSpec

_UNREVIEWED = ("templated", "model-labelled", "suggested")


def model_id(spec: SystemSpec | None) -> str | None:
    """Of its chat model, as `written_by` has it. A server that picks the model goes by its name."""
    if spec is None or not isinstance(spec.caller, ChatSpec):
        return None
    return spec.caller.model or spec.name


class Authorship:
    def __init__(self, spec: SystemSpec | None) -> None:
        self._name, self._model = spec.name if spec else "", model_id(spec)
        self._total = self._written = self._confirmed = self._unreviewed = 0

    def add(self, tags: Mapping[str, Any]) -> None:
        self._total += 1
        self._unreviewed += tags.get("label") in _UNREVIEWED
        self._written += self._is_own(tags.get("written_by"))
        self._confirmed += self._is_own(tags.get("confirmed_by"))

    def own_rows(self) -> list[str]:
        return [
            f"{count} of {self._total} samples were {done} by {self._model}, the model of "
            f"{self._name}, which may flatter its score."
            for done, count in (("written", self._written), ("confirmed", self._confirmed))
            if count
        ]

    def notes(self) -> list[str]:
        waiting = (
            f"{self._unreviewed} of {self._total} samples have drafted labels that no person has "
            "accepted yet."
        )
        return self.own_rows() + ([waiting] if self._unreviewed else [])

    def _is_own(self, model: object) -> bool:
        """A server may offer a model without its publisher's name."""
        if not (self._model and isinstance(model, str)):
            return False
        return model.rpartition("/")[2].lower() == self._model.rpartition("/")[2].lower()
