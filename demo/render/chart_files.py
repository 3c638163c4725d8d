"""A chart as an SVG or PNG file, drawn offline."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import vl_convert

from voiceprobe.probes.blocks import Chart
from voiceprobe.probes.runtime.devices import address_limit_in_words
from voiceprobe.probes.runtime.files import Output, starts_with
from voiceprobe.tools_registry.errors import VoiceprobeError

_WIDTH_PX = 860
_PNG_SCALE = 2
_NAME_CHARACTERS = 60
# The renderer measures a label as XML, and aborts the whole process on one of these.
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_INK, _MUTED, _LINE = "#1a1f36", "#5c6380", "#e2e4ee"
_LOOK = {
    "font": "Helvetica, Arial, Liberation Sans, sans-serif",
    "axis": {
        "labelColor": _MUTED,
        "titleColor": _MUTED,
        "gridColor": _LINE,
        "domain": False,
        "ticks": False,
        "labelPadding": 8,
        "titlePadding": 10,
    },
    "axisX": {"grid": False},
    "legend": {"labelColor": _MUTED, "titleColor": _MUTED},
    "title": {"anchor": "start", "color": _INK, "fontSize": 16, "offset": 14},
}
_RENDERING = """
import json, sys, vl_convert
function, source, options = json.load(sys.stdin)
made = getattr(vl_convert, function)(source, **options)
sys.stdout.buffer.write(made.encode() if isinstance(made, str) else made)
"""


def chart_output(content: bytes) -> Output:
    def is_earlier(file: Path) -> bool:
        # A PNG has no sign of its maker, so it goes by the SVG that was written with it.
        svg, held = file.with_suffix(".svg"), file.read_bytes()
        is_drawn = svg.is_file() and starts_with(svg, rb'<svg [^>]*class="marks"')
        return held == content or (is_drawn and (file == svg or held == png_of(svg.read_bytes())))

    return Output("chart", (".svg", ".png"), is_earlier)


def chart_svg(chart: Chart, tidy: Callable[[str], str] = str, has_title: bool = True) -> bytes:
    """On white, whatever the page's theme. A file has its title, since it travels alone."""
    spec: dict[str, Any] = chart.draw().to_dict()
    is_one_view = ("mark" in spec or "layer" in spec) and not (
        {"row", "column", "facet"} & spec.get("encoding", {}).keys()
    )
    if is_one_view and spec.get("width", "container") == "container":
        spec |= {"width": _WIDTH_PX, "autosize": {"type": "fit-x", "contains": "padding"}}
    if has_title:
        spec |= {"title": {"text": chart.title, "limit": _WIDTH_PX}, "padding": 16}
    config = spec.setdefault("config", {})
    for part, look in _LOOK.items():
        config[part] = look | config.get(part, {}) if isinstance(look, dict) else look
    return _rendered("vegalite_to_svg", _tidied(spec, tidy), allowed_base_urls=[])


def _rendered(function: str, source: object, **options: object) -> bytes:
    """The renderer aborts its process if it cannot reserve addresses, so it may get its own."""
    if not (limit := address_limit_in_words()):
        made: str | bytes = getattr(vl_convert, function)(source, **options)
        return made.encode() if isinstance(made, str) else made
    asked = json.dumps([function, source, options]).encode()
    command = [sys.executable, "-P", "-c", _RENDERING]
    child = subprocess.run(command, input=asked, capture_output=True, check=False)
    if child.returncode:
        raise VoiceprobeError(
            f"Charts cannot be drawn under {limit}: their renderer reserves far more addresses "
            "than it uses. Lift the limit, or ask only for the CSV."
        )
    return child.stdout


def _tidied(part: Any, tidy: Callable[[str], str]) -> Any:
    if isinstance(part, dict):
        return {name: _tidied(value, tidy) for name, value in part.items()}
    if isinstance(part, list | tuple):
        return [_tidied(value, tidy) for value in part]
    return _NOT_IN_XML.sub("\ufffd", tidy(part)) if isinstance(part, str) else part


def png_of(svg: bytes) -> bytes:
    return _rendered("svg_to_png", svg.decode(), scale=_PNG_SCALE)


def file_stem(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:_NAME_CHARACTERS] or "chart"


def chart_files(charts: Iterable[Chart], tidy: Callable[[str], str]) -> Iterator[tuple[str, bytes]]:
    """Names and contents. They are numbered, since two charts may share a title."""
    for number, chart in enumerate(charts, 1):
        stem, svg = f"{number:02}-{file_stem(tidy(chart.title))}", chart_svg(chart, tidy)
        yield f"{stem}.svg", svg
        yield f"{stem}.png", png_of(svg)
