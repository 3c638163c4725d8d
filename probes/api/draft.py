"""`voiceprobe.draft`."""

from collections.abc import Sequence
from typing import Any

from voiceprobe.probes.api.arguments import (
    FilePath,
    Tools,
    path_from,
    registry_or_bundled,
    texts_from,
)
from voiceprobe.probes.api.unattended import downloads_allowed
from voiceprobe.probes.authoring.draft import drafter
from voiceprobe.probes.authoring.draft.writer import chosen_model
from voiceprobe.tools_registry.errors import VoiceprobeError


def draft(
    tools: Tools | None = None,
    *,
    out: FilePath,
    writer: FilePath | None = None,
    writer_model: str | None = None,
    confirmer: FilePath | None = None,
    confirmer_model: str | None = None,
    per_tool: int = 2,
    tier: str | Sequence[str] = (),
    seed: int = 0,
    device: str | None = None,
    allow_download: bool = False,
) -> dict[str, Any]:
    """Write a labelled test set for these tools. Returns what `draft --json` prints."""
    if not (isinstance(per_tool, int) and isinstance(seed, int)):
        raise VoiceprobeError("per_tool and seed are whole numbers.")
    with downloads_allowed(allow_download):
        return drafter.draft(
            registry_or_bundled(tools),
            path_from(out, "out"),
            writer=chosen_model(writer, writer_model, device),
            confirmer=chosen_model(confirmer, confirmer_model, device),
            per_tool=per_tool,
            tiers=texts_from(tier or ()),
            seed=seed,
        )
