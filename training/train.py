"""The training loop. Each worker has one core, and all update the same weights without locks.

On a small machine that is quicker than threads, which wait for each other after every operation.
"""

import copy
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import torch
from threadpoolctl import threadpool_limits

from training.examples import Batch
from training.export import export
from training.lessons import Lesson, Teacher, losses
from training.network import Network
from voiceprobe.probes.runtime.files import replacing
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.text.embedding import BASE_MODEL, Embedder

BATCH_SIZE = 4
BATCHES_PER_STEP = 4
_TUNING_RATE, _LEARNING_RATE = 1.5e-4, 8e-4
_WARM_UP_STEPS = 60
_DECAYING_SHARE = 0.6
_AVERAGED_STEPS = 100
_STEPS_PER_REPORT = 50

Stream = Callable[[int, int], Iterator[Batch]]
"""Batches, for a worker's number and the number of the first batch."""


class Training:
    """A run's state, which is kept in a folder and taken up from there."""

    def __init__(self, folder: Path, total_steps: int) -> None:
        self._folder, self._total_steps = folder, total_steps
        folder.mkdir(parents=True, exist_ok=True)
        torch.manual_seed(0)
        self._base = Embedder(BASE_MODEL, no_progress)
        self._network = Network()
        self._network.encoder.start_from(self._base.file)
        self._average = copy.deepcopy(self._network)
        self._steps = torch.zeros((), dtype=torch.int64)
        tuned = set(self._network.encoder.layers.parameters())
        groups = [
            {"params": [each for each in self._network.parameters() if (each in tuned) == is_tuned]}
            for is_tuned in (True, False)
        ]
        self._optimiser = torch.optim.AdamW(groups, lr=0, betas=(0.9, 0.98), fused=True)
        # A step of nothing makes the optimiser's state, which must exist to be shared.
        for each in self._network.parameters():
            each.grad = torch.zeros_like(each)
        self._optimiser.step()
        self._optimiser.zero_grad()
        if (file := folder / "checkpoint.pt").exists():
            saved = torch.load(file)
            self._network.load_state_dict(saved["network"])
            self._average.load_state_dict(saved["average"])
            self._optimiser.load_state_dict(saved["optimiser"])
            self._steps += saved["steps"]

    @property
    def steps(self) -> int:
        return int(self._steps)

    def run(self, stream: Stream, workers: int, seconds: float) -> None:
        """Train for this long at most, and save."""
        moments = [each for state in self._optimiser.state.values() for each in state.values()]
        for each in (
            self._steps,
            *moments,
            *self._network.parameters(),
            *self._average.parameters(),
        ):
            each.share_memory_()
        deadline = time.monotonic() + seconds
        forking = torch.multiprocessing.get_context("fork")
        others = [
            forking.Process(target=self._work, args=(stream, worker, deadline), daemon=True)
            for worker in range(1, workers)
        ]
        with threadpool_limits(1):
            for process in others:
                process.start()
            self._work(stream, 0, deadline)
        for process in others:
            process.join()
        state = {
            "network": self._network.state_dict(),
            "average": self._average.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "steps": self.steps,
        }
        with replacing(self._folder / "checkpoint.pt") as file:
            torch.save(state, file)
        if any(process.exitcode for process in others):
            raise SystemExit("A worker failed. The run is saved, and can be taken up again.")

    def export(self, stream: Stream, folder: Path) -> None:
        """Write the average of the latest weights, which is steadier than the last."""
        lesson = next(self._lessons(stream, 0))
        export(self._average, lesson.for_encoder, lesson.for_judge, folder)

    def _lessons(self, stream: Stream, worker: int) -> Iterator[Lesson]:
        teacher = Teacher(self._base, self._folder / "schemas.sqlite", self.steps + worker)
        batches = stream(worker, self.steps * BATCHES_PER_STEP)
        while group := list(islice(batches, BATCHES_PER_STEP)):
            if lesson := teacher.lesson(group):
                yield lesson

    def _work(self, stream: Stream, worker: int, deadline: float) -> None:
        torch.manual_seed(self.steps + worker)
        sums: Counter[str] = Counter()
        for done, lesson in enumerate(self._lessons(stream, worker), 1):
            if self.steps >= self._total_steps or time.monotonic() > deadline:
                return
            sums.update(self._step(lesson))
            if done % _STEPS_PER_REPORT == 0:
                means = (f"{name} {total / _STEPS_PER_REPORT:.3f}" for name, total in sums.items())
                print(f"step {self.steps} of {self._total_steps}:", *means, flush=True)
                sums.clear()

    def _step(self, lesson: Lesson) -> dict[str, float]:
        errors = losses(self._network, lesson)
        torch.autograd.backward(torch.stack(list(errors.values())).sum())
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 2.0, error_if_nonfinite=True)
        self._steps += 1
        left = max(1 - self.steps / self._total_steps, 0)
        share = min(self.steps / _WARM_UP_STEPS, 1, left / _DECAYING_SHARE + 0.02)
        rates = (_TUNING_RATE, _LEARNING_RATE)
        for group, rate in zip(self._optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * share
        self._optimiser.step()
        self._optimiser.zero_grad()
        with torch.no_grad():
            for mean, new in zip(
                self._average.parameters(), self._network.parameters(), strict=True
            ):
                mean.lerp_(new, 1 / min(1 + self.steps / 8, _AVERAGED_STEPS))
        return {name: error.item() for name, error in errors.items()}
