"""The option of the subcommands that can run on a cluster."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from voiceprobe.demo.cli.terminal import print_warnings

if TYPE_CHECKING:
    from voiceprobe.probes.execution.cluster.address import Cluster


def add_cluster_option(parser: ArgumentParser) -> None:
    parser.add_argument_group("many GPUs or machines").add_argument(
        "--cluster",
        metavar="ADDRESS",
        help="a Dask scheduler, such as tcp://127.0.0.1:8786, whose workers run the system; "
        "--batch and --in-flight then count for each worker",
    )


def chosen_cluster(options: Namespace) -> "Cluster | None":
    from voiceprobe.probes.execution.cluster.address import cluster_at

    return cluster_at(options.cluster, lambda warning: print_warnings([warning]))
