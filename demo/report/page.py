"""Blocks as one HTML page."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from importlib.resources import files

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from voiceprobe.demo.findings.markup import case_html, parts_of, title_html
from voiceprobe.demo.findings.scorecard import parts_with_scorecard
from voiceprobe.demo.report.media import audio_address, chart_address, chart_downloads
from voiceprobe.demo.report.provenance import facts_of, hiding, places_of
from voiceprobe.demo.report.template import TEMPLATE
from voiceprobe.demo.stylesheets import stylesheet
from voiceprobe.probes.blocks import Block, Case, Cases, Chart, Finding, Note
from voiceprobe.probes.format import system_label, title_of
from voiceprobe.probes.runs.replay import front_end_clip, heard_clips, may_hold_voices
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError

DEFAULT_FAILURES = 6

_WITHHELD = (
    "The audio is left out, as it may hold a recorded voice. To include it, make the report with "
    "--with-recordings, or tick “Include recorded voices”."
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

    def section(self, number: int, section: Section) -> dict[str, object]:
        """Its findings and warnings go to the top of the report, and its cases to its own end."""
        is_summary = [_belongs_on_top(block) for block in section.blocks]
        top = [block for block, goes in zip(section.blocks, is_summary, strict=True) if goes]
        rest = [block for block, goes in zip(section.blocks, is_summary, strict=True) if not goes]
        top.sort(key=lambda block: isinstance(block, Note))
        rest.sort(key=lambda block: isinstance(block, Cases))
        parts = (p for p in parts_of(rest) if self.failures or not isinstance(p, Cases))
        return {
            "number": number,
            "title": self.tidy(section.title),
            "summary": [self._part(part).html for part in parts_of(top)],
            "parts": [self._part(part) for part in parts],
        }

    def decision(self, blocks: Sequence[Block]) -> list[_Part]:
        """Whole and in order, unlike a section."""
        return [self._part(part) for part in parts_with_scorecard(blocks)]

    def _part(self, part: str | Chart | Cases) -> _Part:
        if isinstance(part, str):
            return _Part(self._trusted(part))
        if isinstance(part, Chart):
            heading = self._trusted(title_html(part.title, part.caption))
            image, saved = chart_address(part, self.tidy), chart_downloads(part, self.tidy)
            return _Part(heading, image, self.tidy(part.title), downloads=saved)
        shown = part.cases[: self.failures]
        cut = f" {len(shown)} of {len(part.cases):,} are shown." * (len(shown) < len(part.cases))
        heading = self._trusted(title_html(part.title, part.caption + cut))
        return _Part(heading, cards=[self._card(case) for case in shown])

    def _card(self, case: Case) -> _Card:
        html = self._trusted(case_html(case))
        if case.record.was_heard and may_hold_voices(case.record) and not self.with_recordings:
            return _Card(html, lack=_WITHHELD)
        try:
            heard = [audio_address(clip) for clip in heard_clips(case.run, case.record)]
        except VoiceprobeError as error:
            return _Card(html, lack=f"No audio. {error}")
        output = front_end_clip(case.run, case.record)
        return _Card(html, heard, front_end_audio=audio_address(output) if output else "")

    def _trusted(self, html: str) -> Markup:
        """For what `voiceprobe.demo.findings.markup` gives, which it has escaped."""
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
    lists = (block for each in sections for block in each.blocks if isinstance(block, Cases))
    heard = (case.run for each in lists for case in each.cases)
    places = places_of(list(dict.fromkeys([*runs, *heard])))
    tidy = hiding(places)
    drawing = _Drawing(tidy, hiding(places, in_html=True), with_recordings, failures)
    template = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    ).from_string(TEMPLATE)
    systems = (tidy(system_label(run, name)) for run in runs for name in run.systems)
    return template.render(
        title=tidy(title),
        date=f"{date.today():%d %B %Y}".lstrip("0"),
        style=Markup(_style()),
        systems=list(dict.fromkeys(systems)),
        decision=drawing.decision(decision),
        sections=[drawing.section(number, each) for number, each in enumerate(sections, 1)],
        runs=[
            (tidy(title_of(run)), [(heading, tidy(text)) for heading, text in facts_of(run)])
            for run in runs
        ],
    ).encode(errors="replace")


def _belongs_on_top(block: Block) -> bool:
    return isinstance(block, Finding) or (isinstance(block, Note) and block.is_warning)


def _style() -> str:
    """In the light theme's colours, written out for browsers that lack `light-dark`."""
    sheets = stylesheet("base.css", "pages.css", "runs.css", "findings.css", "scorecard.css")
    shared = _THEMED.sub(r"\1", sheets)
    return shared + files("voiceprobe.demo.report").joinpath("report.css").read_text("utf-8")
