"""`run.json`: what ran, and with which settings."""

from typing import Any, Self

import msgspec
from msgspec import Struct, field

from voiceprobe.probes.runtime.masking import each_text, masked, secrets_in, with_urls_masked
from voiceprobe.probes.stored import Stored
from voiceprobe.probes.systems.spec.parts import SECRET_FIELDS

FORMAT_VERSION = 2


class Loaded(Struct, frozen=True, omit_defaults=True):
    """What a system turned out to be, by part."""

    revisions: dict[str, str] | None = None
    devices: dict[str, Any] | None = None


class Manifest(Stored, frozen=True, kw_only=True):
    format_version: int
    started: str
    kind: str
    dataset: str
    settings: dict[str, Any]
    """They may not change when the run is resumed."""
    systems: dict[str, dict[str, Any]]
    versions: dict[str, str | None]
    code: list[str] = field(default_factory=list)
    """A fingerprint of each voiceprobe that wrote to the run."""
    finished: list[str] = field(default_factory=list)
    samples: int | None = None
    """None until the run has its copy of them."""
    licences: dict[str, Any] = field(default_factory=dict)
    loaded: dict[str, Loaded] = field(default_factory=dict)
    rescored_from: str | None = None

    # Only some kinds of run have these, but gates and decisions read them from any.
    grids: list[dict[str, Any]] = field(default_factory=list)
    mixes_recordings: bool = False
    left_out: dict[str, Any] = field(default_factory=dict)
    durations_s: dict[str, float] = field(default_factory=dict)
    passes: dict[str, dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def from_dict(cls, stored: Any) -> Self:
        manifest = super().from_dict(stored)
        msgspec.convert(stored, _Definitions)
        return manifest

    def revisions_of(self, system: str) -> dict[str, str]:
        return self.loaded.get(system, Loaded()).revisions or {}

    def devices_of(self, system: str) -> dict[str, Any]:
        return self.loaded.get(system, Loaded()).devices or {}

    def is_baseline(self, system: str) -> bool:
        return bool(self.systems[system].get("baseline"))

    def grids_of(self, system: str) -> list[dict[str, Any]]:
        return [grid for grid in self.grids if system in grid["systems"]]

    @property
    def secrets(self) -> set[str]:
        """Those that an earlier release stored in clear."""
        fields = _secret_fields(self.systems)
        return {secret for part, name in fields for secret in secrets_in(part[name])}

    def masked(self) -> Self:
        if not self.secrets:
            return self
        stored = self.to_dict()
        for part, name in _secret_fields(stored["systems"]):
            part[name] = masked(part[name])
        return self.from_dict(each_text(stored, with_urls_masked))


def _secret_fields(systems: dict[str, dict[str, Any]]) -> list[tuple[dict[str, Any], str]]:
    parts = (spec.get(role) for spec in systems.values() for role in ("recogniser", "caller"))
    return [(p, name) for p in parts if isinstance(p, dict) for name in SECRET_FIELDS if name in p]


class _Settings(Struct):
    rules: str
    condition: dict[str, Any] | None = None


class _System(Struct):
    aids: dict[str, bool] = {}


class _Definitions(Struct):
    """What every reader takes from the two free-form fields."""

    settings: _Settings
    systems: dict[str, _System]
