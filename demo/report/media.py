"""Charts and audio as data addresses, so that the report needs no other file."""

import io
from collections.abc import Callable

import av

from voiceprobe.demo.charts.data_address import data_address
from voiceprobe.demo.report.chart_files import chart_svg, file_stem, png_of
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, to_int16
from voiceprobe.probes.blocks import Chart

# MP3 is the one compact format that every browser plays.
_MP3_BITS_PER_S = 48_000


def chart_address(chart: Chart, tidy: Callable[[str], str]) -> str:
    """An SVG. As an image it can neither run nor fetch anything, whatever its labels hold."""
    return data_address("image/svg+xml", chart_svg(chart, tidy, has_title=False))


def chart_downloads(chart: Chart, tidy: Callable[[str], str]) -> list[tuple[str, str, str]]:
    """A format, a file's name and its address. A page with no script cannot make them later."""
    stem, svg = file_stem(tidy(chart.title)), chart_svg(chart, tidy)
    return [
        ("PNG", f"{stem}.png", data_address("image/png", png_of(svg))),
        ("SVG", f"{stem}.svg", data_address("image/svg+xml", svg)),
    ]


def audio_address(clip: Clip) -> str:
    file = io.BytesIO()
    frame = av.AudioFrame.from_ndarray(to_int16(clip.samples)[None], format="s16p", layout="mono")
    frame.sample_rate = SAMPLE_RATE_HZ
    with av.open(file, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate=SAMPLE_RATE_HZ, layout="mono")
        stream.bit_rate = _MP3_BITS_PER_S
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return data_address("audio/mpeg", file.getvalue())
