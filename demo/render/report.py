"""Blocks as one HTML file, which holds its own charts and audio."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from importlib.resources import files

import av
from markupsafe import Markup

from voiceprobe.demo.render.chart_files import chart_svg, file_stem, png_of
from voiceprobe.demo.render.html import HTML, case_html, parts_of
from voiceprobe.demo.render.provenance import facts_of, hiding, places_of
from voiceprobe.demo.templates import data_address, render, stylesheet
from voiceprobe.probes.api.tasks import DEFAULT_FAILURES
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, to_int16
from voiceprobe.probes.blocks import (
    Block,
    Case,
    Cases,
    Chart,
    Finding,
    Note,
    Tabs,
    flattened,
    with_terms,
)
from voiceprobe.probes.format import system_label, title_of
from voiceprobe.probes.runs.replay import front_end_clip, heard_clips, may_hold_voices
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError

# MP3 is the one compact format that every browser plays.
_MP3_BITS_PER_S = 48_000
_WITHHELD = (
    "The audio is left out, as it may hold a recorded voice. Whoever makes the report can choose "
    "to include recorded voices."
)
_THEMED = re.compile(r"light-dark\((#\w+), #\w+\)")


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class _Card:
    html: Markup
    audio: Sequence[str] = ()
    lack: str = ""
    front_end_audio: str = ""


@dataclass(frozen=True)
class _Part:
    html: Markup
    image: str = ""
    alt: str = ""
    cards: Sequence[_Card] = ()
    downloads: Sequence[tuple[str, str, str]] = ()


@dataclass
class _Drawing:
    tidy: Callable[[str], str]
    tidy_html: Callable[[str], str]
    with_recordings: bool
    failures: int

    def section(self, section: Section) -> dict[str, object]:
        """Its findings, warnings and methods go to the report's top, and its cases to its end."""
        blocks = with_terms(flattened(section.blocks))
        top = [block for block in blocks if _belongs_on_top(block)]
        rest = [block for block in blocks if not _belongs_on_top(block)]
        top.sort(key=lambda block: isinstance(block, Note))
        rest.sort(key=lambda block: isinstance(block, Cases))
        return {
            "title": self.tidy(section.title),
            "summary": self.parts(top),
            "parts": self.parts(rest),
        }

    def parts(self, blocks: Sequence[Block]) -> list[_Part]:
        shown = (block for block in blocks if self.failures or not isinstance(block, Cases))
        return [self._part(part) for part in parts_of(shown) if not isinstance(part, Tabs)]

    def _part(self, part: Markup | Chart | Cases) -> _Part:
        if isinstance(part, Markup):
            return _Part(self._tidied(part))
        if isinstance(part, Chart):
            return self._chart(part)
        shown = part.cases[: self.failures]
        cut = (
            f" {len(shown)} of {len(part.cases):,} are shown."
            if len(shown) < len(part.cases)
            else ""
        )
        heading = self._tidied(HTML.title(part.title, part.caption + cut))
        return _Part(heading, cards=[self._card(case) for case in shown])

    def _chart(self, chart: Chart) -> _Part:
        """As an image, an SVG can neither run nor fetch anything, whatever its labels hold."""
        image = data_address("image/svg+xml", chart_svg(chart, self.tidy, has_title=False))
        # A page with no script cannot make these later.
        stem, svg = file_stem(self.tidy(chart.title)), chart_svg(chart, self.tidy)
        downloads = [
            ("PNG", f"{stem}.png", data_address("image/png", png_of(svg))),
            ("SVG", f"{stem}.svg", data_address("image/svg+xml", svg)),
        ]
        heading = self._tidied(HTML.title(chart.title, chart.caption))
        return _Part(heading, image, self.tidy(chart.title), downloads=downloads)

    def _card(self, case: Case) -> _Card:
        html = self._tidied(case_html(case))
        if case.record.was_heard and may_hold_voices(case.record) and not self.with_recordings:
            return _Card(html, lack=_WITHHELD)
        try:
            heard = [_audio_address(clip) for clip in heard_clips(case.run, case.record)]
        except VoiceprobeError as error:
            return _Card(html, lack=f"No audio. {error}")
        output = front_end_clip(case.run, case.record)
        return _Card(html, heard, front_end_audio=_audio_address(output) if output else "")

    def _tidied(self, html: Markup) -> Markup:
        return Markup(self.tidy_html(html))


def report_html(
    title: str,
    sections: Sequence[Section],
    runs: Sequence[SavedRun],
    with_recordings: bool = False,
    failures: int = DEFAULT_FAILURES,
    decision: Sequence[Block] = (),
) -> bytes:
    """`failures` is the most cases that each list of them shows. A decision's blocks go first."""
    lists = (
        block for each in sections for block in flattened(each.blocks) if isinstance(block, Cases)
    )
    heard = (case.run for each in lists for case in each.cases)
    places = places_of(list(dict.fromkeys([*runs, *heard])))
    tidy = hiding(places)
    drawing = _Drawing(tidy, hiding(places, in_html=True), with_recordings, failures)
    systems = (tidy(system_label(run, name)) for run in runs for name in run.systems)
    return render(
        "render/report.html",
        title=tidy(title),
        date=f"{date.today():%d %B %Y}".lstrip("0"),
        style=Markup(_style()),
        systems=list(dict.fromkeys(systems)),
        decision=drawing.parts(decision),
        sections=[drawing.section(each) for each in sections],
        runs=[
            (tidy(title_of(run)), [(heading, tidy(text)) for heading, text in facts_of(run)])
            for run in runs
        ],
    ).encode(errors="replace")


def _belongs_on_top(block: Block) -> bool:
    return isinstance(block, Finding) or (
        isinstance(block, Note) and (block.is_warning or block.is_method)
    )


def _style() -> str:
    """In the light theme's colours, written out for browsers that lack `light-dark`."""
    sheets = stylesheet("base.css", "pages.css", "runs.css", "findings.css")
    shared = _THEMED.sub(r"\1", sheets)
    return shared + files(__package__).joinpath("report.css").read_text("utf-8")


def _audio_address(clip: Clip) -> str:
    file = io.BytesIO()
    frame = av.AudioFrame.from_ndarray(to_int16(clip.samples)[None], format="s16p", layout="mono")
    frame.sample_rate = SAMPLE_RATE_HZ
    with av.open(file, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate=SAMPLE_RATE_HZ, layout="mono")
        stream.bit_rate = _MP3_BITS_PER_S
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return data_address("audio/mpeg", file.getvalue())
