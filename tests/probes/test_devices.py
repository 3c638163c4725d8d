"""What calls do to the simulated devices, and that the mapping fits the bundled registry."""

import json
import re
from dataclasses import replace

import pytest

from voiceprobe.probes.devices import apply_calls, initial_state
from voiceprobe.probes.devices.readings import MAX_TEXT_LENGTH
from voiceprobe.probes.devices.state import paths_of, rules, settings
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

DEVICES = {"smart_car": "car", "smart_home": "home", "wearables": "watch"}


def call(name, **arguments):
    return Call(name, arguments)


def apply(*calls, state=None, tools=None):
    return apply_calls(state or initial_state(), calls, tools or bundled_registry())


def changes(consequence):
    return {path: consequence.state[path] for path in consequence.changed}


def test_every_tool_argument_and_value_of_the_mapping_is_in_the_registry():
    for name, steps in rules().items():
        tool = bundled_registry().get(name)
        assert tool, name
        schemas = tool.parameters["properties"]
        for step in steps:
            assert set(re.findall(r"\$(\w+)", repr(step))) | set(step.when) <= set(schemas), name
            problems = validate([Call(name, step.when)], bundled_registry())
            assert {problem.kind for problem in problems} <= {"missing_argument"}, name
            for target in (*step.set, *step.add, *step.subtract, *step.read):
                assert target.startswith(DEVICES[tool.domain]), name
                argument = target.partition("$")[2]
                schema = schemas.get(argument, {})
                for part in schema.get("enum", [schema.get("default")]):
                    paths = paths_of(target, {argument: part})
                    assert paths and set(paths) <= set(settings()), (name, part)


def test_a_setting_that_takes_a_choice_starts_at_one_and_is_only_set_to_one():
    written, choices = [], {}
    for name, steps in rules().items():
        schemas = bundled_registry().get(name).parameters["properties"]
        for target, value in (item for step in steps for item in step.set.items()):
            for path in paths_of(target.partition(".$")[0], {}):
                if not str(value).startswith("$"):
                    written.append((path, value))
                elif "enum" in schemas[value[1:]] and not settings()[path].is_text:
                    choices.setdefault(path, {""}).update(schemas[value[1:]]["enum"])
    written += [(path, setting.start) for path, setting in settings().items()]
    assert choices
    assert not [(path, value) for path, value in written if value not in choices.get(path, [value])]


@pytest.mark.parametrize(
    ("made", "expected", "sentence"),
    [
        (
            call("setZoneTemperature", zone="Rear_Left", temperature=18.5),
            {"car.temperature.Rear_Left": 18.5},
            "Rear left temperature is now 18.5 °C.",
        ),
        (
            call("setZoneTemperature"),
            {"car.temperature.Driver": 20},
            "Driver temperature is now 20 °C.",
        ),
        (
            call("setWindowPosition", state="Open", window="Driver", percent=40),
            {"car.window.Driver": 40},
            "Driver window is now 40% open.",
        ),
        (call("setWindowPosition", state="Closed"), {}, "All windows are already closed."),
        (
            call("adjustVolume", direction="Down", amount=90),
            {"car.volume": 0},
            "Volume is now muted.",
        ),
        (
            call("playMedia", source="Podcast"),
            {"car.media": "Podcast", "car.playback": "Play"},
            "Podcast is playing.",
        ),
        (
            call("setAmbientLighting", color="#FF0000"),
            {"car.ambient": "#FF0000"},
            "Cabin light is now red.",
        ),
        (
            call("setLightState", device="upstairs_office_light", state="On"),
            {"home.light.Office": "On"},
            "Office light is now on.",
        ),
        (
            call("setLightState", device="garage_light_1", state="On"),
            {},
            "Request accepted: set light state (device: garage_light_1, state: On).",
        ),
        (
            call("setAlarm", time="06:30", label=None, repeat=None),
            {"watch.alarm": "06:30", "watch.alarm_label": "Wake Up"},
            "Alarm set for 06:30.",
        ),
    ],
)
def test_a_valid_call_changes_what_it_names(made, expected, sentence):
    done = apply(made)
    assert (changes(done), done.sentences) == (expected, (sentence,))
    assert done.before == initial_state()


def test_a_status_tool_answers_from_the_state():
    locked = apply(call("setLockState", state="Locked")).state
    assert apply(call("getLockStatus")).reply == "Doors are unlocked."
    answer = apply(call("getLockStatus"), state=locked)
    assert answer.reply == "Doors are locked."
    assert answer.results == ({"status": "ok", "lock": "Locked"},)
    assert not answer.changed


def test_an_invalid_call_changes_nothing_and_the_others_still_apply():
    done = apply(call("setFanSpeed", level=40), call("fly"), call("setGarageDoor", state="Open"))
    assert changes(done) == {"home.garage": "Open"}
    assert (done.device, done.outcomes) == ("home", ("invalid", "invalid", "applied"))
    assert done.sentences[:2] == (
        "Could not set fan speed: the level must be 1 to 10, not 40.",
        "Could not fly: there is no such command.",
    )
    assert "level is 40" in done.results[0]["error"]
    assert done.reply == "Sorry, I could not do that. Garage door is now open."


def test_a_users_tool_gets_a_sentence_even_under_a_bundled_name():
    namesake = replace(bundled_registry().get("startCharging"), description="Bill the customer.")
    tools = Registry([namesake, Tool("setAlarm", parameters={"properties": {"isArmed": {}}})])
    done = apply(call("startCharging"), call("setAlarm", isArmed=True), tools=tools)
    assert (done.device, done.changed) == (None, ())
    assert done.sentences[1] == "Request accepted: set alarm (is armed: on)."


def test_free_text_is_kept_short_and_printable():
    done = apply(call("startNavigation", destination="A\x00\ud800\nB" + "x" * 5000))
    place = json.loads(json.dumps(done.state.to_dict()))["car.destination"]
    assert place.startswith("A Bx") and len(place) == MAX_TEXT_LENGTH
