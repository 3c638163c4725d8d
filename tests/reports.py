"""Small runs to report on."""

import shutil
from dataclasses import replace

from tests.running import evaluate
from tests.scripted import Scripted
from tests.support import sample_audio
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, SampleTurn
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.saved import SavedRun

NOISY = Condition("white", 5)
MARKUP = '<img src=x onerror="alert(1)"><script>alert(2)</script>'
MISHEARD = Prediction(raw="getBatteryLevel()", transcript="Battery.")


def own_sample(folder, sample_id="one", **changes):
    """A bundled command in a synthetic voice, with a file of its own that a test may change."""
    sample = next(s for s in open_dataset("bundled").samples if s.sample_id == "parametric/01")
    audio = shutil.copy(sample_audio(sample.sample_id), folder / "speech.ogg")
    turns = (SampleTurn(audio=audio, text=sample.turns[-1].text),)
    return replace(sample, **{"sample_id": sample_id, "turns": turns} | changes)


def run_of(out, samples, *answers, condition=NOISY):
    """The saved run, and the system with the requests that it got."""
    system = Scripted(*answers or [MISHEARD])
    evaluate(Dataset(str(out.parent / "set"), tuple(samples)), [system], condition, out=out)
    return SavedRun(out), system
