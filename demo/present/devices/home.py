"""The home at night, with its front wall cut away."""

from voiceprobe.demo.present.devices import shapes as s
from voiceprobe.demo.present.devices.shapes import Box
from voiceprobe.probes.devices import DeviceState

_ROOMS = {
    "Bedroom": (100, 56),
    "Bathroom": (200, 56),
    "Office": (300, 56),
    "Living_Room": (100, 131),
    "Hallway": (200, 131),
    "Kitchen": (300, 131),
}
# Each in its room's own corner, with the floor at 73.
_FURNITURE = {
    "Bedroom": "M8 73V46h4v14h50v13h-4v-4H12v4zM14 53h14v6H14zM31 55h29v4H31z",
    "Bathroom": "M8 56h54c0 10-4 13-9 14v3h-4v-3H21v3h-4v-3c-5-1-9-4-9-14zM12 56V40h10v4h-7v12z",
    "Office": "M10 56h50v17h-3V60H13v13h-3zM24 39h24v14H38v3h-4v-3H24z",
    "Living_Room": "M8 57h6v5h36v-5h6v16h-4v-3H12v3H8zM15 50h16v11H15zM33 50h16v11H33z",
    "Hallway": "M9 73l-2-11h13l-2 11zM13 61c-9-8-7-14-7-14s7 3 7 11c0-11 8-15 8-15s2 10-7 18z",
    "Kitchen": "M7 34h17v14H7zM7 50h17v23H7zM27 55h44v3H27zM28 59h20v14H28zM50 59h20v14H50z",
}
_WALL = "#aab4de"

SPOTS: dict[str, Box] = {
    **{
        f"home.{setting}.{room}": Box(x, y, 100, 75)
        for room, (x, y) in _ROOMS.items()
        for setting in ("light", "brightness", "colour")
    },
    **{f"home.blinds.{room}": Box(x + 62, y + 19, 36, 37) for room, (x, y) in _ROOMS.items()},
    **{
        f"home.{setting}.Outdoor": Box(420, 110, 54, 100)
        for setting in ("light", "brightness", "colour")
    },
    **dict.fromkeys(("home.thermostat", "home.climate"), Box(405, 5, 70, 70)),
    **dict.fromkeys(("home.media", "home.playback", "home.volume"), Box(156, 180, 42, 27)),
    "home.lock.Front": Box(223, 156, 42, 52),
    "home.lock.Back": Box(382, 158, 38, 50),
    "home.security": Box(8, 8, 80, 70),
    "home.garage": Box(14, 144, 84, 64),
    "home.sprinklers": Box(414, 170, 60, 42),
    "home.vacuum": Box(266, 188, 32, 20),
    "home.fan": Box(232, 16, 36, 36),
}


def draw(state: DeviceState) -> str:
    stars = ((112, 18), (150, 10), (338, 12), (378, 26), (24, 102), (70, 94), (458, 94))
    return "".join(
        [
            '<ellipse cx="240" cy="150" rx="250" ry="150" fill="url(#pool)"/>',
            *(s.circle(x, y, 1.2, s.DIM) for x, y in stars),
            s.rect((0, 206, s.WIDTH, 14), "#16303f"),
            _garden(state),
            _garage(state),
            s.rect((316, 17, 16, 26), "#4a5599", 2),
            s.shape("M88 56L250 8L412 56z", "#323b7c"),
            s.rect((97, 55, 306, 153), _WALL, 2),
            s.line("M88 56L250 8L412 56", _WALL, 4),
            s.circle(250, 35, 14, s.PANEL),
            s.fan(250, 35, s.LINE if state["home.fan"] == "Off" else s.GLASS, 0.9),
            *(s.at(x, y, _room(state, room)) for room, (x, y) in _ROOMS.items()),
            _fittings(state),
            _thermostat(state),
            _alarm(state),
        ]
    )


def _light(state: DeviceState, room: str) -> tuple[str, float]:
    """The lamp's colour, and its strength from 0 to 1."""
    level = state[f"home.brightness.{room}"] if state[f"home.light.{room}"] == "On" else 0
    colour = s.safe_colour(state[f"home.colour.{room}"], "#ffc95c")
    return colour, 0.2 + 0.8 * level / 100 if level else 0


def _room(state: DeviceState, room: str) -> str:
    colour, strength = _light(state, room)
    # A dimmed lamp fades through plum: straight to the blue of night, amber turns grey.
    wall = s.blend("#4a2040", s.blend(colour, "#ffffff", 0.1), strength) if strength else "#1a2150"
    is_bright = sum(bytes.fromhex(wall[1:])) > 400
    drop = 25 * (1 - state[f"home.blinds.{room}"] / 100)
    parts = [s.rect((1.5, 1.5, 97, 72), wall)]
    if strength:
        parts.append(s.shape("M84 11h8l6.5 12v50H30z", "#ffffff", f'opacity="{strength / 4:.2f}"'))
    parts += [
        s.line("M88 2v4", s.DIM, 1.5),
        s.shape("M81 12a7 7 0 0 1 14 0z", "#ffffff" if strength else "#4a5599"),
        s.rect((68, 25, 24, 25), "#2b62a8", 1.5, f'stroke="{_WALL}" stroke-width="1.5"'),
        s.line("M80 25v25M68 37.5h24", _WALL, 1),
        s.rect((67, 24, 26, drop + 2), "#e4e8fa", 1),
        *(s.line(f"M68 {25 + y}h24", s.DIM, 1) for y in range(3, int(drop), 4)),
        s.shape(_FURNITURE[room], s.blend(wall, "#3a1430", 0.65) if strength else "#5661a8"),
        s.text(7, 17, room.partition("_")[0], 14, s.NIGHT if is_bright else "#e4e8fa", "start"),
    ]
    return "".join(parts)


def _fittings(state: DeviceState) -> str:
    is_cleaning = state["home.vacuum"] == "Cleaning"
    is_playing = state["home.playback"] == "Play"
    parts = [
        s.rect((229, 161, 30, 44), "#6b76bd", 2),
        s.padlock(244, 182, state["home.lock.Front"], 12),
        s.rect((396, 162, 10, 44), "#6b76bd", 2),
        s.padlock(401, 183, state["home.lock.Back"], 12),
        s.rect((272, 197, 20, 7), s.GREEN if is_cleaning else "#5661a8", 3.5),
        s.rect((163, 188, 11, 16), s.GREEN if is_playing else "#5661a8", 3),
    ]
    if is_cleaning:
        parts.append(s.line("M276 193h12", s.GREEN, 1.5))
    if is_playing:
        parts.append(s.line("M179 192q3 4 0 8M184 189q5 7 0 14M190 187q6 9 0 16", s.GREEN))
    return "".join(parts)


def _garage(state: DeviceState) -> str:
    height = 8 if state["home.garage"] == "Open" else 54
    return "".join(
        [
            s.shape("M14 206V142L98 124V206z", "#323b7c"),
            s.line("M9 143L96 124", _WALL, 4),
            s.rect((22, 152, 68, 54), "#080b22"),
            s.shape("M32 200v-14l7-14h34l7 14v14h-3v6h-8v-6H43v6h-8v-6z", "#dfe4f8"),
            s.shape("M38 185l4-10h28l4 10z", "#2b62a8"),
            s.line("M37 192h6M69 192h6", "#f0a93c", 3),
            s.rect((22, 152, 68, height), "#6b76bd"),
            *(s.line(f"M23 {152 + y}h66", "#4a5599", 1.2) for y in range(9, height, 9)),
        ]
    )


def _garden(state: DeviceState) -> str:
    colour, strength = _light(state, "Outdoor")
    parts = [
        s.circle(447, 134, radius, colour, f'opacity="{0.22 * strength:.2f}"')
        for radius in (13, 19, 26)
    ]
    parts += [
        s.line("M447 206v-64", "#5661a8", 3),
        s.circle(447, 134, 8, colour if strength else "#4a5599"),
        s.shape("M452 206a9 9 0 0 1 6-15a10 10 0 0 1 18 4a7 7 0 0 1 0 11z", "#1f5a54"),
    ]
    if state["home.sprinklers"]:
        spray = "M440 204q-8-40-20-8M440 204q-2-44-14-22M440 204q10-46 28-6M440 204q4-44 18-24"
        parts.append(s.line(spray, s.GLASS, 2, 'stroke-dasharray="1 4"'))
    return "".join(parts)


def _thermostat(state: DeviceState) -> str:
    degrees = state["home.thermostat"]
    colour = {"Heat": s.HOT, "Cool": s.COLD, "Off": s.DIM}.get(state["home.climate"], s.GREEN)
    arc = "M421 59a27 27 0 1 1 38 0"
    filled = f'stroke-dasharray="{127 * (degrees - 50) / 40:.1f} 200"'
    return (
        s.circle(440, 40, 31, s.PANEL)
        + s.line(arc, s.LINE, 4)
        + s.line(arc, colour, 4, filled)
        + s.text(440, 47, f"{round(degrees, 1):g}", 23 if degrees % 1 == 0 else 19)
        + s.text(440, 64, "°F", 13, s.DIM)
    )


def _alarm(state: DeviceState) -> str:
    is_armed = state["home.security"] != "Disarmed"
    colour = s.GREEN if is_armed else s.DIM
    return (
        s.icon("shield", 48, 33, colour, 1.5)
        + (s.icon("tick", 48, 32, colour, 1.5) if is_armed else "")
        + s.text(48, 69, "Armed" if is_armed else "Disarmed", 14, colour)
    )
