"""Which cluster to run on, if any. Naming one contacts nothing, and does not import Dask."""

import logging
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from voiceprobe.probes.execution.batching import HERE, Runner
from voiceprobe.probes.runtime.printable import printable
from voiceprobe.tools_registry.errors import VoiceprobeError

# Dask's inproc:// is left out on purpose: it finds its own address by aiming at a public one.
_ADDRESS = re.compile(r"(?:(tcp|tls)://)?([\w.-]+|\[[0-9a-f:.]+\]):([0-9]{1,5})/?", re.IGNORECASE)
_HIGHEST_PORT = 65535

Warn = Callable[[str], None]


def _log(warning: str) -> None:
    logging.getLogger("voiceprobe").warning(printable(warning))


@dataclass(frozen=True)
class Cluster:
    address: str
    warn: Warn
    """Told of what the run outlives, such as a lost worker."""


def cluster_at(address: object, warn: Warn = _log) -> Cluster | None:
    if address is None:
        return None
    found = _ADDRESS.fullmatch(address.strip()) if isinstance(address, str) else None
    if not found or not 0 < int(found[3]) <= _HIGHEST_PORT:
        raise VoiceprobeError(
            f"{address!r} is not the address of a Dask scheduler. Give it as tcp://HOST:PORT or "
            "tls://HOST:PORT, such as tcp://127.0.0.1:8786."
        )
    return Cluster(f"{(found[1] or 'tcp').lower()}://{found[2]}:{found[3]}", warn)


def runner_for(cluster: Cluster | None, out: Path | None) -> AbstractContextManager[Runner]:
    """Without a cluster, this process, and none of the cluster's code is imported."""
    if cluster is None:
        return nullcontext(HERE)
    from voiceprobe.probes.execution.cluster.runner import running_on

    return running_on(cluster, out)
