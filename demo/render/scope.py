"""What a model heard: the waveform with its speech marked, over the spectrogram."""

import io

import numpy as np
from markupsafe import Markup
from numpy.typing import NDArray
from PIL import Image

from voiceprobe.demo.render.html import HTML
from voiceprobe.demo.templates import data_address
from voiceprobe.probes.audio.clip import Clip, Samples
from voiceprobe.probes.audio.mixing import Mix
from voiceprobe.probes.audio.vad import speech_spans

_COLUMNS = 600
_WAVE_HEIGHT = 100
_FFT_SAMPLES = 512
_RANGE_DB = 70
_SPEECH_COLOUR, _NOISE_COLOUR, _SPAN_COLOUR = "#8fa0ff", "#f0a24b", "#2a3170"
_SECOND_COLOUR = "#5fd6b4"
_HEAT_COLOURS = np.array(
    [(15, 19, 48), (38, 36, 112), (116, 58, 160), (226, 105, 110), (252, 196, 110), (255, 250, 214)]
)


def scope_html(mixed: Mix) -> Markup:
    legend = [(_SPEECH_COLOUR, "original"), (_SPAN_COLOUR, "speech found in it")]
    if mixed.original:
        legend[:1] = [(_SPEECH_COLOUR, "speaker"), (_NOISE_COLOUR, "whole scene")]
    elif mixed.measured_snr_db is not None:
        legend.insert(1, (_NOISE_COLOUR, "with noise"))
    lanes = []
    if mixed.second:
        lanes = [
            ("Speaker", _SPEECH_COLOUR, _talking_s(mixed.speech)),
            ("Second speaker", _SECOND_COLOUR, _talking_s(mixed.second)),
        ]
    wave = data_address("image/svg+xml", _waveform_svg(mixed).encode())
    spectrum = data_address("image/jpeg", _spectrogram_jpeg(mixed.clip.samples))
    return HTML.scope(legend, mixed.clip.duration_s, wave, spectrum, lanes)


def _talking_s(voice: Clip) -> list[tuple[float, float]]:
    # At full level, so that a faint voice is still found.
    peak = max(float(np.abs(voice.samples).max()), 1e-9)
    return list(speech_spans(Clip(voice.samples * np.float32(0.7 / peak))))


def _waveform_svg(mixed: Mix) -> str:
    noisy, speech = _envelope(mixed.clip.samples), _envelope(mixed.speech.samples)
    scale = 0.48 * _WAVE_HEIGHT / max(float(noisy.max()), float(speech.max()), 1e-4)
    columns_per_s = _COLUMNS / mixed.clip.duration_s
    spans = "".join(
        f'<rect x="{start_s * columns_per_s:.1f}" width="{(end_s - start_s) * columns_per_s:.1f}" '
        f'height="{_WAVE_HEIGHT}" fill="{_SPAN_COLOUR}"/>'
        for start_s, end_s in speech_spans(mixed.speech)
    )
    is_changed = mixed.original or mixed.measured_snr_db is not None
    noise = _outline(noisy * scale, _NOISE_COLOUR) if is_changed else ""
    if mixed.second:
        noise += _outline(_envelope(mixed.second.samples) * scale, _SECOND_COLOUR)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_COLUMNS} {_WAVE_HEIGHT}" '
        f'preserveAspectRatio="none">{spans}{noise}{_outline(speech * scale, _SPEECH_COLOUR)}</svg>'
    )


def _envelope(samples: Samples) -> Samples:
    starts = np.linspace(0, len(samples), _COLUMNS, endpoint=False).astype(int)
    return np.maximum.reduceat(np.abs(samples), starts)


def _outline(heights: NDArray[np.floating], colour: str) -> str:
    middle, heights = _WAVE_HEIGHT / 2, np.maximum(heights, 0.4)
    top = [f"{x},{middle - height:.1f}" for x, height in enumerate(heights)]
    bottom = [f"{x},{middle + height:.1f}" for x, height in enumerate(heights)]
    return f'<polygon fill="{colour}" points="{" ".join(top + bottom[::-1])}"/>'


def _spectrogram_jpeg(samples: Samples) -> bytes:
    padded = np.pad(samples, _FFT_SAMPLES // 2)
    starts = np.linspace(0, len(samples) - 1, _COLUMNS).astype(int)
    frames = padded[starts[:, None] + np.arange(_FFT_SAMPLES)] * np.hanning(_FFT_SAMPLES)
    level_db = 20 * np.log10(np.abs(np.fft.rfft(frames)).T[::-1] + 1e-9)
    loudest_db = max(float(level_db.max()), -40)
    heat = np.clip(1 + (level_db - loudest_db) / _RANGE_DB, 0, 1)
    stops = np.linspace(0, 1, len(_HEAT_COLOURS))
    pixels = np.stack([np.interp(heat, stops, channel) for channel in _HEAT_COLOURS.T], axis=-1)
    picture = io.BytesIO()
    Image.fromarray(pixels.astype(np.uint8)).save(picture, "JPEG", quality=85)
    return picture.getvalue()
