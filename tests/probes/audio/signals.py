"""Small signals for the audio tests, and a measure of SNR that shares no code with the product."""

import io

import av
import numpy as np
import soundfile

from voiceprobe.probes.audio.clip import Clip


def tone(duration_s=1.0, rate_hz=16000, pitch_hz=440, peak=0.3):
    time_s = np.arange(round(duration_s * rate_hz)) / rate_hz
    return (peak * np.sin(2 * np.pi * pitch_hz * time_s)).astype(np.float32)


def hiss(duration_s, level=0.05, seed=0):
    return np.random.default_rng(seed).normal(0, level, round(duration_s * 16000)).astype("f")


def silence(duration_s):
    return np.zeros(round(duration_s * 16000), np.float32)


def word(duration_s=0.25, peak=0.3):
    """A vowel: the harmonics of 130 Hz, swelling and fading."""
    buzz = sum(tone(duration_s, pitch_hz=130 * k, peak=1 / k) for k in range(1, 20))
    shaped = buzz * np.hanning(len(buzz)) ** 0.5
    return (shaped * peak / np.abs(shaped).max()).astype(np.float32)


def phrase(peak=0.3):
    return Clip(np.concatenate([silence(0.3), word(0.4, peak), silence(0.2), word(0.3, peak / 2)]))


def rms(samples):
    return float(np.sqrt(np.mean(np.square(samples, dtype=float))))


def sound_file(samples, rate_hz=16000, kind="WAV", subtype=None):
    buffer = io.BytesIO()
    soundfile.write(buffer, samples, rate_hz, subtype, format=kind)
    return buffer.getvalue()


def av_file(samples, rate_hz, kind, codec, **options):
    """A stereo file from FFmpeg's own encoders."""
    buffer = io.BytesIO()
    with av.open(buffer, "w", kind, options=options) as container:
        stream = container.add_stream(codec, rate=rate_hz, layout="stereo")
        frame = av.AudioFrame.from_ndarray(np.stack([samples] * 2), format="fltp", layout="stereo")
        frame.sample_rate, frame.pts = rate_hz, 0
        container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return buffer.getvalue()


def outside_snr_db(speech, noise, method):
    def energies(samples, size):
        count = len(samples) // size
        return (samples[: count * size].astype(float).reshape(count, size) ** 2).sum(axis=1)

    if method == "peak":
        return 10 * np.log10(energies(speech, 2048).max() / energies(noise, 2048).max())
    if method == "rms":
        return 20 * np.log10(rms(speech) / rms(noise))
    frames = energies(speech, 320)
    return 10 * np.log10(frames[frames >= frames.max() / 1000].mean() / 320 / rms(noise) ** 2)
