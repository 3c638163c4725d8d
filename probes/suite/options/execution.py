"""How a run is carried out: its pace, its cluster and its pass mark."""

from typing import TYPE_CHECKING, ClassVar, Literal

from voiceprobe.probes.options import (
    Options,
    derived,
    option,
    uses_flags,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.execution.batching import Pacing
    from voiceprobe.probes.execution.cluster.address import Cluster
    from voiceprobe.probes.runs.gates import Floor

_MOST_AT_ONCE = 256


class Pace(Options):
    heading: ClassVar = "requests at once"

    batch: int | None = option(
        None,
        "how many samples a local model gets at once",
        "N",
        otherwise="1, or several on a GPU",
        bounds=(1, _MOST_AT_ONCE),
        what="The batch size",
        label="Batch size",
        for_visitors=False,
    )
    in_flight: int | None = option(
        None,
        "how many requests a server gets at once; with 1, every sample's latency is measured",
        "N",
        otherwise="4, or 1 for an agent",
        bounds=(1, _MOST_AT_ONCE),
        what="Requests in flight",
        label="Requests in flight",
        for_visitors=False,
    )

    @property
    def pacing(self) -> "Pacing":
        from voiceprobe.probes.execution.batching import Pacing

        return Pacing(self.batch, self.in_flight)


class OnCluster(Pace):
    heading: ClassVar = "many GPUs or machines"

    cluster: str | None = option(
        None,
        "spread the work over the workers of this Dask scheduler, such as tcp://127.0.0.1:8786; "
        "the batch size and the requests in flight then count for each worker",
        "ADDRESS",
        placeholder="tcp://HOST:PORT",
    )

    @derived
    def scheduler(self) -> "Cluster | None":
        from voiceprobe.probes.execution.cluster.address import cluster_at

        return cluster_at(self.cluster)


class Gate(Options):
    heading: ClassVar = "a pass mark for CI"

    fail_under: float | str | None = option(
        None,
        "fail (exit status 1) if the score is below this, written as 0.9 or 90%",
        "FRACTION",
        label="Pass mark",
        placeholder="Such as 90%",
        for_visitors=True,
    )
    metric: Literal["exact_match", "tool_accuracy", "param_f1"] | None = option(
        None,
        "the score that has to reach the pass mark: exact_match (the whole call is right), "
        "tool_accuracy (the tool is right) or param_f1 (partial credit for arguments)",
        otherwise="exact_match",
        label="Score that has to pass",
        placeholder="Exact match",
    )

    @derived
    def floor(self) -> "Floor | None":
        if self.fail_under is None:
            if self.metric and uses_flags():
                raise VoiceprobeError(
                    "--metric chooses the score that --fail-under reads. Give that too."
                )
            return None
        from voiceprobe.probes.runs.gates import DEFAULT_METRIC, Floor

        try:
            return Floor.of(self.fail_under, self.metric or DEFAULT_METRIC)
        except VoiceprobeError as error:
            raise VoiceprobeError(str(error).replace("The floor", "The pass mark", 1)) from None
