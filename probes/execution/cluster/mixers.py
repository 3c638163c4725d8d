"""Decoding and mixing in helper processes, since one interpreter cannot keep many GPUs fed.

They are not `multiprocessing`'s, which would run the user's script a second time.
"""

import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import Mix
from voiceprobe.probes.audio.segment import Audio
from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.trial import Mixer, cause_of, mix_here
from voiceprobe.tools_registry.errors import VoiceprobeError

_FEWEST_CORES = 3


class _Helper:
    """Its process starts when it is first needed."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def mix(self, audio: Audio, condition: Condition) -> Mix:
        try:
            outcome = self._exchange(audio, condition)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.end()
            raise VoiceprobeError(f"The process that was decoding {audio} died.") from None
        if isinstance(outcome, VoiceprobeError):
            raise outcome
        return outcome

    def end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _exchange(self, audio: Audio, condition: Condition) -> Mix | VoiceprobeError:
        if self._process is None or self._process.poll() is not None:
            self.end()
            # A session of its own keeps Ctrl-C from it. It ends when its input does.
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                start_new_session=True,
            )
        orders, answers = self._process.stdin, self._process.stdout
        assert orders and answers
        pickle.dump((audio, condition), orders)
        orders.flush()
        outcome: Mix | VoiceprobeError = pickle.load(answers)
        return outcome


@contextmanager
def mixing_apart() -> Iterator[Mixer]:
    """A mixer for any thread. On a small machine, helpers would only take the cores' time."""
    if (cores := cpu_threads()) < _FEWEST_CORES:
        yield mix_here
        return
    helpers = [_Helper() for _ in range(cores)]
    # The one that was used last goes first, so no more start than are needed.
    idle: queue.LifoQueue[_Helper] = queue.LifoQueue()
    for helper in helpers:
        idle.put(helper)

    def mix(audio: Audio, condition: Condition) -> Mix:
        helper = idle.get()
        try:
            if not helpers:
                raise VoiceprobeError("The run has stopped.")
            return helper.mix(audio, condition)
        finally:
            idle.put(helper)

    try:
        yield mix
    finally:
        while helpers:
            helpers.pop().end()


def _serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a library prints must not pass for an answer.
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), answers:
        while True:
            order = pickle.load(sys.stdin.buffer)
            try:
                mixed = mix_here(*order)
                _ = mixed.a_weighted_snr_db  # It is cached, and is most of the work of assessing.
            except Exception as error:  # it fails one trial
                pickle.dump(VoiceprobeError(cause_of(error)), answers)
            else:
                pickle.dump(mixed, answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
