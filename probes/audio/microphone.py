"""This machine's microphones, as a stream of 16 kHz mono blocks."""

import os
import queue
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from voiceprobe.probes.audio.channels import Downmix
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_S

_BLOCK_S = 0.02
_MAX_WAITING_BLOCKS = round(MAX_CLIP_S / _BLOCK_S)
_STALL_S = 5.0
_WAY_OUT = "or use the browser's microphone or an audio file"


@dataclass(frozen=True)
class Microphone:
    """An input device, with the rate and channel count that it prefers."""

    index: int
    name: str
    sample_rate_hz: int
    channels: int
    is_default: bool

    def __str__(self) -> str:
        return f"{self.index}: {self.name}" + (" (default)" if self.is_default else "")


def list_microphones() -> list[Microphone]:
    """The input devices, which may be none. A missing PortAudio is an error."""
    sounddevice = _import_sounddevice()
    return [
        Microphone(
            index=index,
            name=device["name"],
            sample_rate_hz=round(device["default_samplerate"]),
            channels=device["max_input_channels"],
            is_default=index == sounddevice.default.device[0],
        )
        for index, device in enumerate(sounddevice.query_devices())
        if device["max_input_channels"] > 0
    ]


@contextmanager
def microphone_blocks(device: str | int | None = None) -> Iterator[Iterator[Samples]]:
    """Record from a device, named by its number or part of its name, or from the default one.

    Blocks wait in a queue, so none is lost while the consumer runs a model.
    """
    microphone = _choose(list_microphones(), device)
    waiting: queue.SimpleQueue[Samples] = queue.SimpleQueue()
    stream = _start_stream(microphone, waiting)
    try:
        yield _as_mono_16k(_arrivals(waiting, microphone), stream.samplerate, stream.channels)
    finally:
        with _native_stderr_silenced():
            stream.close()


def _import_sounddevice() -> Any:
    try:
        import sounddevice
    except OSError:
        raise VoiceprobeError(
            "This machine's microphone needs the PortAudio library, which is not installed. "
            f"Install it (on Debian or Ubuntu: sudo apt install libportaudio2), {_WAY_OUT}."
        ) from None
    except Exception as error:  # sounddevice's own error class is lost with the failed import.
        raise VoiceprobeError(
            f"PortAudio could not start ({error}). Check the sound system, {_WAY_OUT}."
        ) from None
    return sounddevice


def _choose(microphones: list[Microphone], device: str | int | None) -> Microphone:
    if not microphones:
        raise VoiceprobeError(f"No microphone was found on this machine. Connect one, {_WAY_OUT}.")
    if device is None:
        matches = [microphone for microphone in microphones if microphone.is_default]
        fault = "There is no default microphone"
    else:
        matches = _matching(microphones, str(device).casefold())
        fault = f"{'More than one' if matches else 'No'} microphone matches {device!r}"
    if len(matches) == 1:
        return matches[0]
    choices = "; ".join(f"{each.index}: {each.name}" for each in matches or microphones)
    raise VoiceprobeError(f"{fault}. Choose one by its number: {choices}.")


def _matching(microphones: list[Microphone], wanted: str) -> list[Microphone]:
    if wanted.isdecimal():
        return [each for each in microphones if each.index == int(wanted)]
    exact = [each for each in microphones if each.name.casefold() == wanted]
    return exact or [each for each in microphones if wanted in each.name.casefold()]


def _start_stream(microphone: Microphone, waiting: queue.SimpleQueue[Samples]) -> Any:
    """At 16 kHz mono if the device allows it; many USB microphones take only their own settings."""
    sounddevice = _import_sounddevice()

    def keep(block: Samples, *_: object) -> None:
        if waiting.qsize() <= _MAX_WAITING_BLOCKS:
            waiting.put(block.copy())

    own_settings = [(microphone.sample_rate_hz, count) for count in (1, 2, microphone.channels)]
    for rate_hz, channels in dict.fromkeys([(SAMPLE_RATE_HZ, 1), *own_settings]):
        stream = None
        with _native_stderr_silenced():
            try:
                stream = sounddevice.InputStream(
                    device=microphone.index,
                    samplerate=rate_hz,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate_hz * _BLOCK_S),
                    latency="high",
                    callback=keep,
                )
                stream.start()
                return stream
            except sounddevice.PortAudioError as error:
                cause = str(error)
                if stream is not None:
                    stream.close()
    raise VoiceprobeError(
        f"The microphone {microphone.name!r} could not be opened ({cause}). "
        "Close other programs that use it, check its permissions, or choose another."
    )


def _arrivals(waiting: queue.SimpleQueue[Samples], microphone: Microphone) -> Iterator[Samples]:
    while waiting.qsize() < _MAX_WAITING_BLOCKS:
        try:
            yield waiting.get(timeout=_STALL_S)
        except queue.Empty:
            raise VoiceprobeError(
                f"The microphone {microphone.name!r} has delivered nothing for {_STALL_S:g} "
                "seconds. Check that it is still connected, and start again."
            ) from None
    raise VoiceprobeError(
        f"Listening has fallen {MAX_CLIP_S // 60} minutes behind the microphone. "
        "Start again with a faster system."
    )


def _as_mono_16k(blocks: Iterator[Samples], rate_hz: float, channels: int) -> Iterator[Samples]:
    import soxr

    downmix = Downmix(channels)
    resampler = soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1)
    for block in blocks:
        downmix.observe(block)
        mono = downmix.apply(block)
        if rate_hz != SAMPLE_RATE_HZ:
            mono = resampler.resample_chunk(mono)
        if len(mono):
            yield mono


@contextmanager
def _native_stderr_silenced() -> Iterator[None]:
    """PortAudio and ALSA print each setting that they refuse, straight to descriptor 2."""
    saved = os.dup(2)
    discard = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(discard, 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(discard)
