"""A device's picture, readouts and sentences, as HTML for `st.html`.

The picture fades from its last state, and rings what a call touched. `st.html` strips inline SVG,
so it goes in an `<img>` and carries its own styles.
"""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from markupsafe import Markup

from voiceprobe.demo.present.devices import car, home, watch
from voiceprobe.demo.present.devices import shapes as s
from voiceprobe.demo.present.devices.shapes import HEIGHT, WIDTH, Box
from voiceprobe.demo.templates import Macros, render
from voiceprobe.probes.devices import Consequence, Device, DeviceState
from voiceprobe.probes.devices.readings import Reading, readings, value_words

Size = Literal["card", "narrow", "stage"]
_Role = Literal["did", "wrong", "asked"]

_RINGS: dict[_Role, str] = {"did": "#ffd24d", "wrong": "#ff8d97", "asked": "#56d99b"}
_READOUT_COUNTS: dict[Size, int] = {"narrow": 2, "card": 3, "stage": 4}
_CLOSE_UP_WIDTHS: dict[Size, int] = {"narrow": 230, "card": 270, "stage": 480}
_USUAL_READOUTS: dict[Device, tuple[str, ...]] = {
    "car": ("car.lock", "car.fan", "car.volume", "car.range"),
    "home": ("home.thermostat", "home.lock.Front", "home.garage", "home.security"),
    "watch": ("watch.alarm", "watch.workout", "watch.haptics", "watch.quiet"),
}
_HTML = Macros("present/devices/scene.html")

_WHOLE = Box(0, 0, WIDTH, HEIGHT)
SPOTS: Mapping[str, Box] = car.SPOTS | home.SPOTS | watch.SPOTS

_DRAW: Mapping[Device, Callable[[DeviceState], str]] = {
    "car": car.draw,
    "home": home.draw,
    "watch": watch.draw,
}
_CROP_MARGIN = 24


def scene_html(did: Consequence, asked: Consequence | None = None, size: Size = "card") -> Markup:
    """What the calls did. Give `asked` if they were wrong, to show the two side by side."""
    if asked is None:
        sentences = _HTML.sentences(did, "No action was taken.")
        panel = _panel(did, did.device, "did", sentences, _READOUT_COUNTS[size])
        return _HTML.scene(did, size, [panel])
    did_words = _HTML.sentences(did, "Nothing.")
    asked_words = _HTML.sentences(asked, "No action.")
    # A side that did nothing shows the other side's device, untouched.
    did_device = did.device or (None if "not_simulated" in did.outcomes else asked.device)
    asked_device = asked.device or (None if asked.outcomes else did.device)
    pair = [(did, did_device or "car"), (asked, asked_device or "car")]
    did_view, asked_view = _close_ups(pair, _CLOSE_UP_WIDTHS[size])
    # A readout stands in for what the picture has no place for.
    is_drawn = all(path in SPOTS for path in did.changed + asked.changed)
    count = 1 if did.touched and asked.touched and (size == "stage" or not is_drawn) else 0
    wrong = _panel(did, did_device, "wrong", did_words, count, did_view)
    right = _panel(asked, asked_device, "asked", asked_words, count, asked_view)
    return _HTML.scene(did, size, [wrong, right])


def idle_scene_html(state: DeviceState, device: Device, size: Size = "card") -> Markup:
    """A device as it stands, with nothing highlighted."""
    shown = Consequence(state, state, device)
    return _HTML.scene(shown, size, [_panel(shown, device, "did", "", _READOUT_COUNTS[size])])


def _panel(
    shown: Consequence,
    device: Device | None,
    role: _Role,
    sentences: str,
    readout_count: int,
    view: Box = _WHOLE,
) -> Markup:
    if device is None:
        return _HTML.panel(role, "", sentences)
    paths = [*(shown.changed or shown.touched), *_USUAL_READOUTS[device]]
    found = readings(shown.state, paths)
    described = "; ".join(f"{item.label}: {item.text}" for item in found)
    svg = picture_svg(shown, device, _RINGS[role], view)
    picture = _HTML.device(
        source="data:image/svg+xml;base64," + b64encode(svg.encode()).decode(),
        alternative=f"A simulated {device}. {described}.",
        is_cut_left=view.x > 0,
        is_cut_right=view.x + view.width < WIDTH,
        readouts=[(item, _change(shown, item)) for item in found[:readout_count]],
    )
    return _HTML.panel(role, picture, sentences)


def _change(shown: Consequence, reading: Reading) -> str:
    earlier = {value_words(path, shown.before[path]) for path in reading.paths}
    if earlier == {reading.text}:
        return ""
    return f"was {earlier.pop()}" if len(earlier) == 1 else "changed"


def picture_svg(shown: Consequence, device: Device, ring: str, view: Box = _WHOLE) -> str:
    draw, night = _DRAW[device], s.rect(_WHOLE, s.NIGHT)
    before, now = draw(shown.before), draw(shown.state)
    layers = now if before == now else f'{before}<g class="now">{night}{now}</g>'
    rings = "".join(
        s.rect(box, "none", 10, f'class="ring" stroke="{ring}" stroke-width="5" opacity=".35"')
        + s.rect(box, "none", 10, f'stroke="{s.NIGHT}" stroke-width="5.5"')
        + s.rect(box, "none", 10, f'stroke="{ring}" stroke-width="2.5"')
        for box in _spots(shown, device)
    )
    # The drawings escape their own text, in `shapes.text`.
    return render("present/devices/picture.svg", view=view, layers=Markup(night + layers + rings))


def _close_ups(pair: Sequence[tuple[Consequence, Device]], least_width: float) -> list[Box]:
    """Views of equal size, each centred on what its calls touched."""
    spots = [_spots(shown, device) for shown, device in pair]
    if len({device for _, device in pair}) == 1:
        # The same view on both sides makes the difference stand out.
        spots = [[box for boxes in spots for box in boxes]] * len(pair)
    spans = [
        (min(box.x for box in boxes), max(box.x + box.width for box in boxes))
        if boxes
        else (0, WIDTH)
        for boxes in spots
    ]
    widest = max(right - left for left, right in spans) + 2 * _CROP_MARGIN
    width = min(max(widest, least_width), WIDTH)
    return [
        Box(min(max((left + right - width) / 2, 0), WIDTH - width), 0, width, HEIGHT)
        for left, right in spans
    ]


def _spots(shown: Consequence, device: Device) -> list[Box]:
    paths = (path for path in shown.changed or shown.touched if path.startswith(f"{device}."))
    return list(dict.fromkeys(SPOTS[path] for path in paths if path in SPOTS))
