"""A device's picture, readouts and sentences, as HTML for `st.html`."""

import json
from html import escape
from typing import Literal

from voiceprobe.demo.present.devices.picture import SPOTS, WHOLE, close_ups, data_uri, picture_svg
from voiceprobe.demo.present.devices.shapes import WIDTH, Box
from voiceprobe.probes.live.devices import Consequence, Device, DeviceState
from voiceprobe.probes.live.devices.readings import Reading, readings, value_words

Size = Literal["card", "narrow", "stage"]
_Role = Literal["did", "wrong", "asked"]

_RINGS: dict[_Role, str] = {"did": "#ffd24d", "wrong": "#ff8d97", "asked": "#56d99b"}
_TITLES: dict[_Role, str] = {"did": "", "wrong": "✕ What it did", "asked": "✓ What was asked"}
_READOUT_COUNTS: dict[Size, int] = {"narrow": 2, "card": 3, "stage": 4}
_CLOSE_UP_WIDTHS: dict[Size, int] = {"narrow": 230, "card": 270, "stage": 480}
_USUAL_READOUTS: dict[Device, tuple[str, ...]] = {
    "car": ("car.lock", "car.fan", "car.volume", "car.range"),
    "home": ("home.thermostat", "home.lock.Front", "home.garage", "home.security"),
    "watch": ("watch.alarm", "watch.workout", "watch.haptics", "watch.quiet"),
}
_MAX_SENTENCES = 4


def scene_html(did: Consequence, asked: Consequence | None = None, size: Size = "card") -> str:
    """What the calls did. Give `asked` if they were wrong, to show the two side by side."""
    if asked is None:
        sentences = _sentences_html(did, "No action was taken.")
        return _scene(did, size, _panel(did, did.device, "did", sentences, _READOUT_COUNTS[size]))
    did_words = _sentences_html(did, "Nothing.")
    asked_words = _sentences_html(asked, "No action.")
    # A side that did nothing shows the other side's device, untouched.
    did_device = did.device or (None if "not_simulated" in did.outcomes else asked.device)
    asked_device = asked.device or (None if asked.outcomes else did.device)
    pair = [(did, did_device or "car"), (asked, asked_device or "car")]
    did_view, asked_view = close_ups(pair, _CLOSE_UP_WIDTHS[size])
    # A readout stands in for what the picture has no place for.
    is_drawn = all(path in SPOTS for path in did.changed + asked.changed)
    count = 1 if did.touched and asked.touched and (size == "stage" or not is_drawn) else 0
    panels = _panel(did, did_device, "wrong", did_words, count, did_view)
    panels += _panel(asked, asked_device, "asked", asked_words, count, asked_view)
    return _scene(did, size, panels, is_pair=True)


def idle_scene_html(state: DeviceState, device: Device, size: Size = "card") -> str:
    """A device as it stands, with nothing highlighted."""
    shown = Consequence(state, state, device)
    return _scene(shown, size, _panel(shown, device, "did", "", _READOUT_COUNTS[size]))


def _scene(did: Consequence, size: Size, panels: str, is_pair: bool = False) -> str:
    values = "".join(
        f'<i data-path="{path}" data-value="{escape(_data_value(value))}"'
        f"{' data-changed' if path in did.changed else ''}></i>"
        for path, value in did.state.items()
    )
    classes = f"vp-device vp-device-{size}{' vp-device-pair' if is_pair else ''}"
    return (
        f'<div class="{classes}" data-device="{did.device or ""}" role="group" '
        f'aria-label="Simulated devices">{panels}<span hidden>{values}</span></div>'
    )


def _data_value(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _panel(
    shown: Consequence,
    device: Device | None,
    role: _Role,
    sentences: str,
    readout_count: int,
    view: Box = WHOLE,
) -> str:
    parts = [f'<div class="vp-device-title">{_TITLES[role]}</div>' if _TITLES[role] else ""]
    if device:
        paths = dict.fromkeys([*(shown.changed or shown.touched), *_USUAL_READOUTS[device]])
        found = readings(shown.state, paths)
        described = "; ".join(f"{item.label}: {item.text}" for item in found)
        source = data_uri(picture_svg(shown, device, _RINGS[role], view))
        alternative = escape(f"A simulated {device}. {described}.")
        cuts = " data-cut-left" * (view.x > 0) + " data-cut-right" * (view.x + view.width < WIDTH)
        parts.append(f'<img src="{source}" alt="{alternative}"{cuts}>')
        if readout_count:
            tiles = "".join(_readout_html(shown, item) for item in found[:readout_count])
            parts.append(f'<div class="vp-device-readouts">{tiles}</div>')
    return f'<div class="vp-device-panel" data-side="{role}">{"".join(parts)}{sentences}</div>'


def _readout_html(shown: Consequence, reading: Reading) -> str:
    earlier = {value_words(path, shown.before[path]) for path in reading.paths}
    mark = was = ""
    if earlier != {reading.text}:
        mark = ' class="vp-device-changed"'
        was = f"was {earlier.pop()}" if len(earlier) == 1 else "changed"
    return (
        f"<div{mark}><small>{escape(reading.label)}</small>"
        f"<span><b>{escape(reading.text)}</b><em>{escape(was)}</em></span></div>"
    )


def _sentences_html(shown: Consequence, if_none: str) -> str:
    lines = [
        f'<p data-outcome="{outcome}">{escape(sentence)}</p>'
        for sentence, outcome in zip(shown.sentences, shown.outcomes, strict=True)
    ]
    if len(lines) > _MAX_SENTENCES:
        lines[_MAX_SENTENCES - 1 :] = [f"<p>And {len(lines) - _MAX_SENTENCES + 1} more.</p>"]
    return f'<div class="vp-device-words">{"".join(lines) or f"<p>{if_none}</p>"}</div>'
