"""From texts to clips, where one text that cannot be spoken does not stop the others."""

from collections import defaultdict
from collections.abc import Sequence

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.experiments.speaking.engines import Engine
from voiceprobe.probes.experiments.speaking.script import Line, Script
from voiceprobe.probes.experiments.speaking.voices import PROBE_SENTENCE
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.tools_registry.errors import VoiceprobeError


def say_each(
    engine: Engine, texts: Sequence[str], voice: str, rate: float = 1.0
) -> list[Clip | str]:
    """A clip for each text, or why there is none. Raises where no text would do."""
    try:
        return [*engine.say(texts, voice, rate)]
    except VoiceprobeError as error:
        engine.say([PROBE_SENTENCE], voice, rate)
        if len(texts) == 1:
            return [str(error)]
    halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
    return [clip for half in halves for clip in say_each(engine, half, voice, rate)]


def speak_missing(
    engine: Engine, scripts: Sequence[Script], failed: dict[str, str], progress: Progress
) -> int:
    """Speak the lines that have no file yet, add to `failed`, and count the new clips."""
    waiting: dict[tuple[str, float], list[tuple[str, Line]]] = defaultdict(list)
    for script in scripts:
        missing = (line for line in script.lines.values() if not line.file.exists())
        waiting[script.voice, script.rate] += [(script.sample.sample_id, line) for line in missing]
    total, tried, written = sum(map(len, waiting.values())), 0, 0
    for (voice, rate), lines in waiting.items():
        for start in range(0, len(lines), engine.batch_size):
            progress("Speaking", tried / total)
            batch = lines[start : start + engine.batch_size]
            clips = say_each(engine, [line.text for _, line in batch], voice, rate)
            for (sample_id, line), clip in zip(batch, clips, strict=True):
                if isinstance(clip, str) or not clip.samples.any():
                    failed[sample_id] = clip if isinstance(clip, str) else "The clip is silent."
                else:
                    write_atomically(line.file, clip.to_wav_bytes())
                    written += 1
            tried += len(batch)
    return written
