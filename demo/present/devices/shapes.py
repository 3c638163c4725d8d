"""The palette and the SVG pieces that the three drawings share."""

from html import escape
from typing import NamedTuple

from voiceprobe.probes.devices.readings import read_colour

WIDTH, HEIGHT = 480, 220

NIGHT = "#0f1330"
PANEL = "#1c2350"
LINE = "#39437f"
DIM = "#8d97cc"
INK = "#f4f6ff"
GLASS = "#8fd3ff"
WARM = "#ffd98a"
HOT = "#ff8a5c"
COLD = "#4db5ff"
GREEN = "#56d99b"

# Outlines on a grid of 24, centred on 0.
_ICONS = {
    "locked": "M-7-1h14v11h-14zM-4.5-1v-4a4.5 4.5 0 0 1 9 0v4M0 3v3",
    "unlocked": "M-9-1h14v11h-14zM1-1v-5a4.5 4.5 0 0 1 9 0v2M-2 3v3",
    "bolt": "M2-10l-8 12h6l-2 8 8-12h-6z",
    "pin": "M0 11c-5-6-8-9-8-13a8 8 0 0 1 16 0c0 4-3 7-8 13zM-2-2a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
    "note": "M-3 6v-13l11-2v13M-9 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0M2 4a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "pause": "M-4-7v14M4-7v14",
    "sun": "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M0-10v2M0 8v2M-10 0h2M8 0h2M-7-7l1 1M6 6l1 1"
    "M-7 7l1-1M6-6l1-1",
    "heat": "M-6 8c-5-6 5-10 0-16M0 8c-5-6 5-10 0-16M6 8c-5-6 5-10 0-16",
    "snow": "M0-9v18M-8-4.5l16 9M-8 4.5l16-9",
    "shield": "M0-11l9 3v7c0 6-4 10-9 12c-5-2-9-6-9-12v-7z",
    "tick": "M-4 0l3 3 5-6",
    "bell": "M-8 5c3-3 1-14 8-14s5 11 8 14zM-2 9h4",
    "moon": "M9 3a9 9 0 1 1-12-12a8 8 0 0 0 12 12z",
    "heart": "M0 9c-15-9-8-22 0-14c8-8 15 5 0 14z",
    "drop": "M0-10c4 6 7 9 7 13a7 7 0 0 1-14 0c0-4 3-7 7-13z",
    "pulse": "M-10 0h4l3-8 5 16 3-8h5",
    "steps": "M-10 8h6v-6h7v-6h7v-5",
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def rect(box: tuple[float, ...], fill: str, radius: float = 0, more: str = "") -> str:
    x, y, width, height = box
    size = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}"'
    return f'<rect {size} fill="{fill}" {more}/>'


def circle(x: float, y: float, radius: float, fill: str, more: str = "") -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" {more}/>'


def shape(path: str, fill: str, more: str = "") -> str:
    return f'<path d="{path}" fill="{fill}" {more}/>'


def line(path: str, colour: str, width: float = 2, more: str = "") -> str:
    return shape(path, "none", f'stroke="{colour}" stroke-width="{width:g}" {more}')


def text(x: float, y: float, words: str, size: int, fill: str = INK, anchor: str = "middle") -> str:
    place = f'x="{x:g}" y="{y:g}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}" fill="{fill}">{escape(words)}</text>'


def label(x: float, y: float, words: str, room: float, size: int = 15, fill: str = INK) -> str:
    """Free text, cut to fit by a rough measure of its letters, since the font is the viewer's."""
    used = 0.0
    for count, letter in enumerate(words):
        is_wide = letter in "mwMW@%" or ord(letter) > 0x2000
        used += size * (1 if is_wide else 0.72 if letter.isupper() else 0.54)
        if used > room:
            return text(x, y, words[: max(count - 1, 0)].rstrip() + "…", size, fill, "start")
    return text(x, y, words, size, fill, "start")


def at(x: float, y: float, content: str, more: str = "") -> str:
    return f'<g transform="translate({x:g} {y:g}) {more}">{content}</g>'


def icon(name: str, x: float, y: float, colour: str, scale: float = 1) -> str:
    return at(x, y, line(_ICONS[name], colour, 2.2), f"scale({scale:g})")


def fan(x: float, y: float, colour: str, scale: float = 1) -> str:
    blades = (
        shape("M0-2c-7-3-6-10 0-10s4 7 0 10z", colour, f'transform="rotate({turn})"')
        for turn in (0, 90, 180, 270)
    )
    return at(x, y, f'<g class="spin">{"".join(blades)}</g>', f"scale({scale:g})")


def padlock(x: float, y: float, state: str, radius: float = 15) -> str:
    is_locked = state == "Locked"
    disc = circle(x, y, radius, GREEN if is_locked else PANEL, f'stroke="{LINE}"')
    return disc + icon(state.lower(), x, y, NIGHT if is_locked else INK, radius / 17)


def safe_colour(written: str, fallback: str) -> str:
    """A model's colour, rebuilt from its numbers so that none of its text gets by."""
    colour = read_colour(written)
    return "#" + bytes(round(255 * part) for part in colour).hex() if colour else fallback


def blend(start: str, end: str, share: float) -> str:
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * min(max(share, 0), 1)) for a, b in pairs).hex()
