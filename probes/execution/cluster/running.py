"""Where a command's trials run: on a cluster, or in this process."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from voiceprobe.probes.execution.batching import HERE, Runner
from voiceprobe.probes.execution.cluster.address import Cluster


def runner_for(cluster: Cluster | None, out: Path | None) -> AbstractContextManager[Runner]:
    """Without a cluster, this process, and none of the cluster's code is imported."""
    if cluster is None:
        return nullcontext(HERE)
    from voiceprobe.probes.execution.cluster.runner import running_on

    return running_on(cluster, out)
