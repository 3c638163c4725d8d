"""The watch, with what it measures on either side."""

from voiceprobe.demo.present.devices import shapes as s
from voiceprobe.demo.present.devices.shapes import Box
from voiceprobe.probes.devices import DeviceState

_MEASURES = {
    "watch.heart_rate": (Box(14, 34, 114, 68), "heart", "#ff6b86", "{}", "Heart rate"),
    "watch.steps": (Box(14, 118, 114, 68), "steps", s.GREEN, "{:,}", "Steps"),
    "watch.oxygen": (Box(352, 34, 114, 68), "drop", s.COLD, "{}%", "Blood oxygen"),
    "watch.sleep": (Box(352, 118, 114, 68), "moon", "#b9a2ff", "{} h", "Sleep"),
}
_STRAP = "M196 0h88q0 14 10 22v176q-10 8-10 22h-88q0-14-10-22V22q10-8 10-22z"
_HAPTIC_WAVES = {"Off": 0, "Light": 1, "Medium": 2, "Strong": 3}

SPOTS: dict[str, Box] = {
    **{path: measure[0] for path, measure in _MEASURES.items()},
    **dict.fromkeys(
        ("watch.alarm", "watch.alarm_label", "watch.alarm_days"), Box(173, 66, 134, 72)
    ),
    "watch.workout": Box(173, 141, 134, 40),
    "watch.quiet": Box(177, 34, 32, 30),
    "watch.battery": Box(232, 34, 74, 30),
    "watch.always_on": Box(207, 34, 30, 30),
    "watch.haptics": Box(131, 82, 27, 56),
}


def draw(state: DeviceState) -> str:
    waves = (
        s.line(f"M{153 - 6 * n} {101 - 6 * n}q-{4 + n} {9 + 6 * n} 0 {18 + 12 * n}", s.DIM)
        for n in range(_HAPTIC_WAVES[state["watch.haptics"]])
    )
    return "".join(
        [
            '<ellipse cx="240" cy="110" rx="200" ry="130" fill="url(#pool)"/>',
            s.shape(_STRAP, "#4d5ad0"),
            s.rect((316, 66, 11, 30), "#c3cbea", 4),
            s.rect((316, 116, 7, 40), "#8f9bcb", 3),
            s.rect((160, 18, 160, 184), "url(#paint)", 42),
            s.rect((166, 24, 148, 172), "#05071a", 36),
            *waves,
            _face(state),
            *(_measure(state, path) for path in _MEASURES),
        ]
    )


def _face(state: DeviceState) -> str:
    alarm, workout = state["watch.alarm"], state["watch.workout"]
    parts = [
        s.icon("moon", 193, 49, "#b9a2ff" if state["watch.quiet"] else s.LINE, 0.85),
        s.icon("sun", 222, 49, s.WARM if state["watch.always_on"] else s.LINE, 0.85),
        s.icon("bolt", 250, 49, s.GREEN, 0.75),
        s.text(296, 55, f"{state['watch.battery']}%", 16, s.GREEN, "end"),
        s.rect((177, 70, 126, 64), "#3a2c18" if alarm else "#141939", 14),
        s.icon("bell", 194, 87, s.WARM if alarm else s.DIM, 0.75),
        s.label(207, 92, state["watch.alarm_label"] or "Alarm", 92, 14, s.WARM if alarm else s.DIM),
        s.rect((177, 145, 126, 32), "#12392d" if workout else "#141939", 14),
        s.icon("pulse", 194, 161, s.GREEN if workout else s.DIM, 0.8),
        s.text(209, 166, workout or "No workout", 15, s.GREEN if workout else s.DIM, "start"),
    ]
    if 0 < len(alarm) <= len("00:00"):
        parts.append(s.label(187, 125, alarm, 112, 34))
    else:
        parts.append(s.label(187, 121, alarm or "Not set", 110, 20, s.INK if alarm else s.DIM))
    return "".join(parts)


def _measure(state: DeviceState, path: str) -> str:
    box, sign, colour, form, name = _MEASURES[path]
    return (
        s.rect(box, s.PANEL, 12)
        + s.icon(sign, box.x + 22, box.y + 25, colour, 0.95)
        + s.text(box.x + 41, box.y + 33, form.format(state[path]), 23, anchor="start")
        + s.text(box.x + 11, box.y + 56, name, 14, s.DIM, "start")
    )
