"""Whether a worker's answers may join a run's: the same code, weights and served model."""

from collections.abc import Mapping
from importlib.metadata import version

from voiceprobe.probes.execution.cluster.dask_client import Line, WorkerRaisedError
from voiceprobe.probes.execution.cluster.worker import Loaded, libraries
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.systems.spec import MATCHER_VERSION, SystemSpec


def check_installation(line: Line) -> None:
    """By the standard library alone, since nothing of ours may be there."""
    ours = version("voiceprobe")
    try:
        theirs = f"voiceprobe {line.call(version, 'voiceprobe')}"
    except WorkerRaisedError:
        theirs = "no voiceprobe"
    if theirs != f"voiceprobe {ours}":
        raise StoppedError(
            f"The worker {line.worker} has {theirs}. Install voiceprobe {ours} where it runs, and "
            "start it again."
        )


def other_libraries(loaded: Loaded) -> list[str]:
    """Only warnings, since a laptop and a GPU server seldom have the same."""
    return [
        f"A worker has {name} {theirs}, and the run records this machine's {ours}."
        for name, ours in libraries().items()
        if (theirs := loaded.libraries.get(name, ours)) != ours
    ]


def check_loaded(
    worker: str, spec: SystemSpec, loaded: Loaded, settled: Mapping[str, str], first: Loaded | None
) -> None:
    if loaded.matcher_version != MATCHER_VERSION:
        raise StoppedError(
            f"The worker {worker} has version {loaded.matcher_version} of the matcher, not "
            f"{MATCHER_VERSION}. Install this voiceprobe where it runs, and start it again."
        )
    for part, wanted in {**(first.revisions if first else {}), **settled}.items():
        if (found := loaded.revisions.get(part, wanted)) != wanted:
            raise StoppedError(
                f"The worker {worker} has revision {found} of {spec.name}'s "
                f"{part.replace('_', ' ')}, and this run has {wanted}. Give it the same files, and "
                "start it again."
            )
    if first and loaded.served != first.served:
        raise StoppedError(
            f"The worker {worker} is served {', '.join(loaded.served)}, and this run "
            f"{', '.join(first.served)}. Name the model."
        )
