"""Train the matcher's network and write its weights. Run it again to go on where it stopped."""

import argparse
import json
import os
import time
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import torch

from training.calibration import calibrate, development_sets
from training.example_stream import batches
from training.examples import Batch
from training.train import BATCH_SIZE, Training
from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.matcher.caller import Matcher
from voiceprobe.probes.systems.matcher.model import WEIGHTS, Calibration
from voiceprobe.probes.systems.text.embedding import BASE_MODEL, Embedder

STEPS = 12_000
_SECONDS_BETWEEN_SAVES = 360


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    add = parser.add_argument
    add("--clones", type=Path, default=Path("build/corpora"), help="the corpora's git clones")
    add("--folder", type=Path, default=Path("build/training"), help="where the run is kept")
    add("--weights", type=Path, default=WEIGHTS, help="where the weights are written")
    add("--steps", type=int, default=STEPS, help="the length of the whole run")
    add("--minutes", type=float, default=float("inf"), help="stop after this long")
    add("--omit", nargs="+", default=[], metavar="CORPUS", help="leave these corpora out")
    return parser.parse_args()


def _write_calibration(calibration: Calibration, weights: Path) -> None:
    write_atomically(
        weights / "calibration.json", f"{json.dumps(asdict(calibration), indent=2)}\n".encode()
    )


def main() -> None:
    options = _options()
    workers = cpu_threads()
    os.environ["VOICEPROBE_THREADS"] = "1"
    torch.set_num_threads(1)

    def stream(worker: int, start: int) -> Iterator[Batch]:
        return batches(options.clones, worker, start, tuple(options.omit), BATCH_SIZE)

    next(stream(0, 0))  # The first reading of the corpora takes minutes, and is cached.
    training = Training(options.folder, options.steps)
    deadline = time.monotonic() + 60 * options.minutes
    while training.steps < options.steps and (left := deadline - time.monotonic()) > 0:
        training.run(stream, workers, min(left, _SECONDS_BETWEEN_SAVES))
    training.export(stream, options.weights)
    _write_calibration(Calibration(), options.weights)
    print(f"Wrote the weights of step {training.steps} of {options.steps} to {options.weights}.")
    matcher = Matcher(Embedder(BASE_MODEL, no_progress), options.weights)
    _write_calibration(calibrate(matcher, development_sets(options.omit)), options.weights)


if __name__ == "__main__":
    main()
