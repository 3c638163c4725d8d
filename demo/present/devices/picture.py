"""A device as an image that fades from its last state and rings what a call touched.

`st.html` strips inline SVG, so the picture goes in an `<img>` and carries its own styles.
"""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence

from voiceprobe.demo.present.devices import car, home, watch
from voiceprobe.demo.present.devices import shapes as s
from voiceprobe.demo.present.devices.shapes import HEIGHT, WIDTH, Box
from voiceprobe.probes.live.devices import Consequence, Device, DeviceState

WHOLE = Box(0, 0, WIDTH, HEIGHT)
SPOTS: Mapping[str, Box] = car.SPOTS | home.SPOTS | watch.SPOTS

_DRAW: Mapping[Device, Callable[[DeviceState], str]] = {
    "car": car.draw,
    "home": home.draw,
    "watch": watch.draw,
}
_CROP_MARGIN = 24
# Each frame redraws the whole image. With no GPU, smooth motion took the recogniser's cores.
_DEFINITIONS = """<style>
text{font-family:Helvetica,Arial,"Liberation Sans",sans-serif;font-weight:700}
path{stroke-linecap:round;stroke-linejoin:round}
@media (prefers-reduced-motion:no-preference){
.now{animation:appear .3s .1s steps(5) both}.ring{animation:pulse .8s steps(1) 2}
.spin{animation:spin .4s steps(5)}}
@keyframes appear{from{opacity:0}}
@keyframes pulse{50%{stroke-width:18px}}
@keyframes spin{to{transform:rotate(360deg)}}
</style><defs>
<radialGradient id="pool"><stop stop-color="#3a46a0"/>
<stop offset="1" stop-color="#3a46a0" stop-opacity="0"/></radialGradient>
<radialGradient id="sunlight"><stop stop-color="#ffd98a" stop-opacity=".55"/>
<stop offset="1" stop-color="#ffd98a" stop-opacity="0"/></radialGradient>
<linearGradient id="paint" x2="0" y2="1"><stop stop-color="#aab4de"/>
<stop offset=".3" stop-color="#f4f6ff"/><stop offset=".6" stop-color="#dde2f7"/>
<stop offset="1" stop-color="#939ed0"/></linearGradient>
<linearGradient id="glass" x2=".4" y2="1"><stop stop-color="#6fb7ee"/>
<stop offset="1" stop-color="#274b92"/></linearGradient>
<linearGradient id="beam"><stop stop-color="#fff3c4" stop-opacity=".85"/>
<stop offset="1" stop-color="#fff3c4" stop-opacity="0"/></linearGradient>
</defs>"""


def picture_svg(shown: Consequence, device: Device, ring: str, view: Box = WHOLE) -> str:
    draw, night = _DRAW[device], s.rect(WHOLE, s.NIGHT)
    before, now = draw(shown.before), draw(shown.state)
    layers = now if before == now else f'{before}<g class="now">{night}{now}</g>'
    rings = "".join(
        s.rect(box, "none", 10, f'class="ring" stroke="{ring}" stroke-width="5" opacity=".35"')
        + s.rect(box, "none", 10, f'stroke="{s.NIGHT}" stroke-width="5.5"')
        + s.rect(box, "none", 10, f'stroke="{ring}" stroke-width="2.5"')
        for box in _spots(shown, device)
    )
    frame = f'viewBox="{" ".join(f"{side:g}" for side in view)}"'
    size = f'width="{view.width:g}" height="{view.height:g}"'
    content = _DEFINITIONS + night + layers + rings
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame} {size}>{content}</svg>'


def data_uri(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


def close_ups(pair: Sequence[tuple[Consequence, Device]], least_width: float) -> list[Box]:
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
