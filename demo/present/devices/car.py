"""The car from above, facing right, with its roof left off to show the seats."""

from voiceprobe.demo.present.devices import shapes as s
from voiceprobe.demo.present.devices.shapes import Box
from voiceprobe.probes.devices import DeviceState

_SEATS = {
    "Driver": (222, 61),
    "Passenger": (222, 115),
    "Rear_Left": (146, 61),
    "Rear_Right": (146, 115),
}
_WHEELS = {
    "Front_Left": (322, 37),
    "Front_Right": (322, 171),
    "Rear_Left": (96, 37),
    "Rear_Right": (96, 171),
}
_BODY = "M112 43H336C386 43 412 62 412 110S386 177 336 177H112C78 177 66 160 66 110S78 43 112 43z"
_CABIN = (
    "M132 52H300C326 56 336 80 336 110S326 164 300 168H132C110 166 104 140 104 110S110 54 132 52z"
)
_WINDSCREEN = "M300 55C323 60 333 82 333 110S323 160 300 165C309 134 309 86 300 55z"
_REAR_SCREEN = "M134 56C114 57 108 82 108 110S114 163 134 164C128 134 128 86 134 56z"
_BONNET = "M338 62C378 62 398 78 398 110S378 158 338 158C348 130 348 90 338 62z"
_BOOT = "M102 62C82 62 76 78 76 110S82 158 102 158C95 130 95 90 102 62z"
_MIRRORED = 'transform="matrix(1 0 0 -1 0 220)"'

SPOTS: dict[str, Box] = {
    **{
        f"car.{setting}.{seat}": Box(x - 4, y - 4, 68, 52)
        for seat, (x, y) in _SEATS.items()
        for setting in ("temperature", "seat_heat", "seat_cool", "seat_massage")
    },
    **{
        f"car.window.{seat}": Box(x - 6, 10 if y < 110 else 160, 72, 50)
        for seat, (x, y) in _SEATS.items()
    },
    **{f"car.tire.{tire}": Box(x - 5, y - 5, 58, 22) for tire, (x, y) in _WHEELS.items()},
    **dict.fromkeys(
        ("car.battery", "car.range", "car.charging", "car.charge_port", "car.charge_limit"),
        Box(6, 5, 130, 50),
    ),
    **dict.fromkeys(("car.media", "car.playback", "car.volume"), Box(326, 186, 149, 30)),
    **dict.fromkeys(("car.wipers", "car.defrost.Front"), Box(296, 50, 44, 120)),
    "car.defrost.Rear": Box(100, 50, 40, 120),
    "car.fan": Box(6, 186, 130, 30),
    "car.lock": Box(6, 79, 50, 62),
    "car.trunk": Box(54, 46, 56, 128),
    "car.frunk": Box(332, 48, 84, 124),
    "car.headlights": Box(376, 42, 98, 136),
    "car.mirrors": Box(284, 22, 36, 176),
    "car.sunroof": Box(194, 92, 40, 36),
    "car.wheel_heat": Box(281, 62, 22, 42),
    "car.destination": Box(326, 4, 149, 30),
}


def draw(state: DeviceState) -> str:
    seats = "".join(_seat(state, seat) + _window(state, seat) for seat in _SEATS)
    return _road(state) + _body(state) + _cabin(state) + seats + _lids(state) + _gauges(state)


def _both_sides(part: str) -> str:
    return f"{part}<g {_MIRRORED}>{part}</g>"


def _road(state: DeviceState) -> str:
    parts = ['<ellipse cx="240" cy="110" rx="236" ry="108" fill="url(#pool)"/>']
    if state["car.headlights"] != "Off":
        beam = s.shape("M388 56L480 34V108L406 82z", "url(#beam)")
        parts += [_both_sides(beam)] * (3 if state["car.headlights"] == "High_Beam" else 1)
    if state["car.destination"]:
        arrows = "M426 100l9 10-9 10M442 100l9 10-9 10M458 100l9 10-9 10"
        parts.append(s.line(arrows, s.GREEN, 4))
    return "".join(parts)


def _body(state: DeviceState) -> str:
    is_lit = state["car.headlights"] != "Off"
    fold = -62 if state["car.mirrors"] == "Folded" else -14
    tread = f'stroke="{s.LINE}" stroke-width="1.5"'
    side = (
        s.at(305, 46, s.rect((-4, -18, 9, 19), "#c3cbea", 4), f"rotate({fold})")
        + s.line("M376 53Q397 61 404 82", "#fff6d0" if is_lit else "#6672ab", 5)
        + s.line("M86 52Q72 60 69 84", "#ff4d64" if is_lit else "#b8455c", 4)
        + s.line("M138 44v7M214 44v7M296 44v7", "#6672ab", 1.2)
    )
    return (
        "".join(s.rect((x, y, 48, 12), "#05071a", 5, tread) for x, y in _WHEELS.values())
        + s.shape(_BODY, "url(#paint)")
        + _both_sides(side)
    )


def _cabin(state: DeviceState) -> str:
    parts = [s.shape(_CABIN, "#12173a")]
    if state["car.ambient"]:
        colour = s.safe_colour(state["car.ambient"], s.WARM)
        parts += [s.shape(_CABIN, colour, 'opacity=".45"'), s.line(_CABIN, colour, 3)]
    for screen, outline, x in (("Front", _WINDSCREEN, 320), ("Rear", _REAR_SCREEN, 119)):
        is_heated = state[f"car.defrost.{screen}"]
        parts.append(s.shape(outline, s.HOT if is_heated else "url(#glass)"))
        if is_heated:
            parts.append(s.icon("heat", x, 110, s.INK, 0.9))
    if state["car.wipers"] != "Off":
        parts.append(s.line("M332 102L310 74M332 134L310 108", s.INK, 3))
    wheel = s.HOT if state["car.wheel_heat"] else s.DIM
    parts.append(s.rect((288, 68, 8, 30), "none", 4, f'stroke="{wheel}" stroke-width="3"'))
    return "".join(parts)


def _seat(state: DeviceState, seat: str) -> str:
    x, y = _SEATS[seat]
    degrees = state[f"car.temperature.{seat}"]
    fill = s.blend("#3d4788", "#d9502b" if degrees > 22 else "#1682de", abs(degrees - 22) / 4)
    parts = [
        s.rect((x + 4, y + 1, 56, 42), fill, 10),
        s.rect((x, y, 11, 44), s.blend(fill, s.INK, 0.22), 5.5),
        s.text(x + 36, y + 29.5, f"{round(degrees, 1):g}°", 22 if degrees % 1 == 0 else 18),
    ]
    for setting, colour in (("massage", s.GREEN), ("cool", s.GLASS), ("heat", s.WARM)):
        if level := state[f"car.seat_{setting}.{seat}"]:
            parts += [s.rect((x + 18 + 12 * n, y + 35, 10, 4), colour, 2) for n in range(level)]
    return "".join(parts)


def _window(state: DeviceState, seat: str) -> str:
    x, y = _SEATS[seat]
    percent, is_left = state[f"car.window.{seat}"], y < 110
    top = 47 if is_left else 166
    parts = [s.rect((x - 3, top, 66, 7), "#05071a", 3.5)]
    if percent < 100:
        parts.append(s.rect((x - 2, top + 1, 64 * (1 - percent / 100), 5), "#58b4f0", 2.5))
    if percent:
        breeze = s.line(f"M{x + 4} 37q7-6 13 0t13 0t13 0t13 0", s.GLASS)
        parts.append(breeze if is_left else f"<g {_MIRRORED}>{breeze}</g>")
        words = "open" if percent == 100 else f"{percent}%"
        parts.append(s.text(x + 30, 27 if is_left else 203, words, 16, s.GLASS))
    return "".join(parts)


def _lids(state: DeviceState) -> str:
    parts = []
    lids = (
        ("car.frunk", _BONNET, "M338 62L356 52Q372 110 356 168L338 158Q348 110 338 62z", 380),
        ("car.trunk", _BOOT, "M102 62L92 50Q80 110 92 170L102 158Q95 110 102 62z", 71),
    )
    for path, outline, raised, x in lids:
        if state[path] == "Closed":
            parts.append(s.line(outline, "#8f9bcb", 1.2))
            continue
        bay = outline if path == "car.frunk" else "M102 62H72Q58 62 58 110T72 158H102z"
        parts += [
            s.shape(bay, "#2a2438", f'stroke="{s.WARM}" stroke-width="2.5"'),
            s.rect((x - 7, 92, 16, 36), s.WARM, 4),
            s.line(f"M{x - 7} 101h16M{x - 7} 119h16", "#2a2438", 1.5),
            s.shape(raised, s.INK, 'stroke="#8f9bcb"'),
        ]
    if state["car.sunroof"] != "Closed":
        colour = s.WARM if state["car.sunroof"] == "Open" else s.GLASS
        parts += [
            s.rect((140, 57, 148, 106), "url(#sunlight)", 16),
            s.circle(214, 110, 13, colour),
            s.icon("sun", 214, 110, s.NIGHT, 0.9),
        ]
    return "".join(parts)


def _gauges(state: DeviceState) -> str:
    charge = s.GREEN if state["car.charging"] else s.DIM
    parts = [
        s.rect((16, 13, 32, 16), "none", 4, f'stroke="{charge}" stroke-width="2"'),
        s.rect((19, 16, 0.26 * state["car.battery"], 10), charge, 2),
        s.line("M51 19v4", charge),
        s.text(58, 27, f"{state['car.battery']}%", 16, charge, "start"),
        s.fan(26, 201, s.GLASS, 0.9),
        s.padlock(31, 102, state["car.lock"], 17),
        s.text(31, 134, "Doors", 13, s.GREEN if state["car.lock"] == "Locked" else s.DIM),
    ]
    for n in range(10):
        colour = s.GLASS if n < state["car.fan"] else s.LINE
        parts.append(s.rect((45 + 8.4 * n, 203 - 1.1 * n, 5.5, 7 + 1.1 * n), colour, 1.5))
    if state["car.charge_port"] == "Open":
        parts.append(s.circle(94, 49, 5, s.NIGHT, f'stroke="{s.GREEN}" stroke-width="2.5"'))
    if state["car.charging"]:
        parts += [s.line("M32 30c0 22 40 0 60 18", s.GREEN, 3), s.icon("bolt", 108, 21, s.GREEN)]
    if place := state["car.destination"]:
        parts += [s.icon("pin", 343, 19, s.GREEN, 0.9), s.label(358, 25, place, 112)]
    if state["car.playback"] != "Stop":
        sign = "note" if state["car.playback"] == "Play" else "pause"
        parts += [s.icon(sign, 343, 201, s.WARM, 0.9), s.label(358, 207, state["car.media"], 112)]
    return "".join(parts)
