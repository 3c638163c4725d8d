"""The devices' pictures and the HTML around them."""

from base64 import b64decode
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from voiceprobe.demo.present.devices import car, home, watch
from voiceprobe.demo.present.devices.scene import SPOTS, idle_scene_html, picture_svg, scene_html
from voiceprobe.probes.devices import apply_calls, initial_state
from voiceprobe.probes.devices.state import rules
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.tools import Call

MARKUP = '"><script>alert(1)</script>&'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(str(html))
        self.state = {a["data-path"]: a["data-value"] for _, a in self.elements if "data-path" in a}
        self.images = [attributes for tag, attributes in self.elements if tag == "img"]
        self.pictures = [b64decode(image["src"].split(",")[1]).decode() for image in self.images]

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data + " "


def apply(name, **arguments):
    return apply_calls(initial_state(), [Call(name, arguments)], bundled_registry())


def argument_sets(tool):
    """Each choice and each bound of each argument, and markup wherever text is free."""
    options = {
        name: schema.get("enum")
        or [schema[bound] for bound in ("minimum", "maximum") if bound in schema]
        or {"boolean": [True, False], "string": [schema.get("default", MARKUP), MARKUP]}.get(
            str(schema["type"])
        )
        for name, schema in tool.parameters["properties"].items()
    }
    options = {name: values for name, values in options.items() if values}
    for turn in range(max(map(len, options.values()), default=1)):
        yield {name: values[turn % len(values)] for name, values in options.items()}


def test_every_mapped_tool_draws_a_well_formed_picture():
    for name in rules():
        for arguments in argument_sets(bundled_registry().get(name)):
            done = apply(name, **arguments)
            svg = picture_svg(done, done.device, "#ffffff")
            ElementTree.fromstring(svg)
            assert "<script" not in svg and "$" not in done.reply, name


@pytest.mark.parametrize(
    ("drawing", "name", "arguments"),
    [
        (car, "setZoneTemperature", {"zone": "Rear_Right"}),
        (car, "setFanSpeed", {}),
        (car, "ventWindows", {}),
        (car, "setLockState", {"state": "Locked"}),
        (car, "setTrunkState", {"state": "Open"}),
        (car, "setHeadlights", {"mode": "On"}),
        (car, "startCharging", {}),
        (car, "playMedia", {}),
        (car, "startNavigation", {"destination": "Oslo"}),
        (home, "setLightState", {"state": "On"}),
        (home, "setTargetTemperature", {"temperature": 72}),
        (home, "armSecuritySystem", {}),
        (watch, "setAlarm", {"time": "07:00"}),
    ],
)
def test_a_call_changes_the_drawing_and_is_ringed(drawing, name, arguments):
    done = apply(name, **arguments)
    assert drawing.draw(done.state) != drawing.draw(done.before)
    assert 'class="ring"' in Page(scene_html(done)).pictures[0]


def test_every_ring_belongs_to_a_setting():
    assert set(SPOTS) <= set(initial_state())


def test_a_change_is_in_the_words_the_alternative_text_and_the_attributes():
    page = Page(scene_html(apply("setZoneTemperature", temperature=19.0)))
    assert "was 22 °C" in page.text
    assert "Driver temperature: 19 °C" in page.images[0]["alt"]
    assert page.state["car.temperature.Driver"] == "19"
    changed = [a["data-path"] for _, a in page.elements if "data-changed" in a]
    assert changed == ["car.temperature.Driver"]


@pytest.mark.parametrize("size", ["card", "narrow", "stage"])
def test_a_wrong_call_is_beside_what_was_asked_and_the_state_is_what_it_did(size):
    page = Page(scene_html(apply("setFanSpeed", level=9), apply("setFanSpeed", level=3), size))
    assert ["Fan: 9" in image["alt"] for image in page.images] == [True, False]
    assert "What was asked" in page.text and "Fan is now 3 of 10." in page.text
    assert page.state["car.fan"] == "9"


def test_an_invalid_call_leaves_the_idle_picture():
    page = Page(scene_html(apply("setFanSpeed", level=40)))
    assert page.pictures == Page(idle_scene_html(initial_state(), "car")).pictures
    assert "Could not set fan speed" in page.text


def test_a_models_text_stays_text():
    for done in (apply("startNavigation", destination=MARKUP), apply(MARKUP)):
        page = Page(scene_html(done, done))
        assert "script" not in {tag for tag, _ in page.elements}
        assert MARKUP in page.text
    colour = Page(scene_html(apply("setAmbientLighting", color='red" onload="x')))
    assert "onload" not in colour.pictures[0]
