"""The bundled registry follows Audio2Tool's taxonomy and is sound in itself."""

import re
from collections import Counter
from typing import Any

import pytest
from jsonschema import Draft202012Validator

from voiceprobe.tools_registry.bundled import BUNDLED_NOTICE, DOMAIN_LABELS, bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Schema

TAXONOMY = {
    "smart_car": {
        "body_control": 8, "charging_energy": 10, "climate_environment": 13, "core_control": 4,
        "diagnostics": 5, "driving_dynamics": 8, "fine_grained": 1, "maintenance": 6,
        "media_cabin": 8, "navigation": 7, "novelty": 3, "security": 6, "status": 7,
    },
    "smart_home": {
        "appliances": 4, "automation": 4, "climate": 6, "core_control": 4, "device_finding": 1,
        "diagnostics": 4, "energy": 3, "lighting": 7, "maintenance": 5, "media": 5,
        "security": 5, "status": 5,
    },
    "wearables": {"device_state": 4, "health_activity": 6, "system_connectivity": 3},
}  # fmt: skip

# Audio2Tool's published arguments, each with values that it must accept.
KNOWN_ARGUMENTS: dict[str, dict[str, list[Any]]] = {
    "armSecuritySystem": {"mode": []},
    "controlPlayback_home": {"deviceId": []},
    "getAirQuality": {"deviceId": ["living_room_sensor", "monitor_1"]},
    "getAirQuality_diag": {"deviceId": ["living_room_sensor", "monitor_1"]},
    "getApplianceStatus": {"deviceId": ["microwave_2"]},
    "getEnergyUsage": {"deviceId": ["main_meter"]},
    "getHRV": {"period": ["Yesterday", "Last_Week"]},
    "launchInCarGaming": {"game": ["Arcade", "Solitaire"]},
    "openFrontTrunk": {},
    "rampBrightness": {"deviceId": ["light_1"], "targetLevel": [40], "duration": ["2m"]},
    "resetFilterStatus": {"deviceId": ["purifier_1"]},
    "runNetworkSpeedTest": {},
    "searchPOI": {"category": ["Food", "Charging", "Parking", "Hotel", "Entertainment"]},
    "setAirQualityMode": {"hepa": [True]},
    "setAlarm": {
        "time": ["06:30"],
        "label": [None],
        "repeat": [["Daily", "Weekdays", "Weekends", "Once"], None],
    },
    "setAmbientLighting": {"color": ["#0000FF"]},
    "setCampingMode": {"enabled": [True]},
    "setChargingAmperage": {"amps": [28]},
    "setColor": {"deviceId": ["light_1"], "color": ["0,0,0", "360,100,100"]},
    "setDoNotDisturb": {"enabled": [True], "mode": []},
    "setFanMode": {"deviceId": [], "mode": ["Auto", "On", "Off"], "speed": [None]},
    "setFanSpeed": {"level": [5]},
    "setLighting": {
        "deviceId": ["light_1"],
        "state": ["On", "Off"],
        "level": [None],
        "color": ["#0000FF", None],
    },
    "setLightState": {"device": [], "state": []},
    "setLockState": {"state": ["Locked"]},
    "setMirrorAngle": {"x": [0]},
    "setPetComfortMode": {"enabled": [True], "targetTemp": [22.0]},
    "setPowerState": {"deviceId": ["plug_1"], "state": ["On"]},
    "setRegenerativeBraking": {"level": ["Low", "Standard"]},
    "setSecureStorageAccess": {"pin": [None]},
    "setSecurityMode": {"mode": ["Armed_Away"]},
    "setSpeedLimitMode": {"mode": ["On"]},
    "setSteeringWheelHeat": {"enabled": [True]},
    "setTargetTemperature": {"temperature": [68.0]},
    "setThermostatMode": {"deviceId": ["thermostat_1"], "mode": ["Cool", "Heat", "Fan_Only"]},
    "setThermostatSchedule": {"deviceId": [], "schedule": [{}]},
    "setValetMode": {"enabled": [True], "pin": [1234]},
    "setZoneTemperature": {
        "zone": ["Driver", "Passenger", "Rear_Left", "Rear_Right"],
        "temperature": [20.5],
    },
    "startCleaning": {
        "deviceId": [],
        "zones": [["Living_Room", "Kitchen", "Bedroom", "Hallway"], None],
    },
    "startWorkout": {"activity": []},
    "ventWindows": {},
}

KNOWN_NAMES_ONLY = [
    "activateRoutine", "activateScene", "adjustVolume", "broadcastMessage", "calibrateCameras",
    "castContent", "controlPlayback", "findMyDevice", "findPairedPhone", "getActivitySummary",
    "getApplianceState", "getBatteryLevel", "getBatteryStatus", "getBiometricData",
    "getCameraStream", "getGearSelection", "getLightState", "getLockState", "getLockStatus",
    "getNetworkHealth", "getSentryStatus", "installApp", "playMedia", "rebootDevice",
    "restartDevice", "setAdaptiveLighting", "setAlwaysOnDisplay", "setApplianceMode",
    "setAudioVolume", "setBrightness", "setClimate", "setColorTemperature", "setDrivingMode",
    "setGarageDoor", "setGarageOpener", "setGroupLightState", "setHapticStrength",
    "setHumidifierState", "setHvacMode", "setLockState_home", "setRomanceMode", "setSeatComfort",
    "setVoiceGuidance", "setVolume", "startCharging", "stopCharging", "streamCamera",
    "updateFirmware", "viewRemoteCamera",
]  # fmt: skip

KNOWN_KEYWORDS: list[tuple[str, str, dict[str, Any]]] = [
    ("searchPOI", "category", {"default": "Food"}),
    ("setAlarm", "label", {"default": "Wake Up"}),
    ("setAmbientLighting", "color", {"default": "#0000FF"}),
    ("setColor", "color", {"default": "0,0,100"}),
    ("setColor", "deviceId", {"default": "light_1"}),
    ("setFanMode", "speed", {"minimum": 1, "maximum": 10}),
    ("setFanSpeed", "level", {"minimum": 1, "maximum": 10, "default": 5}),
    ("setLighting", "deviceId", {"default": "light_1"}),
    ("setMirrorAngle", "x", {"minimum": -10, "maximum": 10}),
    ("setPetComfortMode", "targetTemp", {"minimum": 15, "maximum": 28, "default": 22}),
    ("setSecureStorageAccess", "pin", {"minimum": 0, "maximum": 9999}),
    ("setSteeringWheelHeat", "enabled", {"default": False}),
    ("setThermostatSchedule", "schedule", {"default": {}}),
    ("setZoneTemperature", "temperature", {"minimum": 15, "maximum": 30, "default": 20}),
    ("setZoneTemperature", "zone", {"default": "Driver"}),
]


def arguments_of(name: str) -> dict[str, Schema]:
    tool = bundled_registry().get(name)
    assert tool is not None, name
    return dict(tool.parameters["properties"])


def every_argument() -> list[tuple[str, Schema]]:
    return [
        (f"{tool.name}.{name}", schema)
        for tool in bundled_registry()
        for name, schema in tool.parameters["properties"].items()
    ]


@pytest.mark.parametrize(
    ("domain", "count"), [("smart_car", 86), ("smart_home", 53), ("wearables", 13)]
)
def test_a_domain_follows_the_taxonomy(domain: str, count: int) -> None:
    registry = bundled_registry(domain)
    assert len(registry) == count
    assert {tool.domain for tool in registry} == {domain}
    assert Counter(tool.category for tool in registry) == Counter(TAXONOMY[domain])


def test_no_domain_means_all_of_them() -> None:
    registry = bundled_registry()
    assert (len(registry), registry.source) == (152, "bundled")
    assert registry is bundled_registry()
    assert registry.fingerprint == bundled_registry(*DOMAIN_LABELS).fingerprint


def test_a_selection_is_labelled_and_ignores_order_and_repeats() -> None:
    assert bundled_registry("smart_car").source == "bundled (Car)"
    mixed = bundled_registry("wearables", "smart_car", "wearables")
    assert (len(mixed), mixed.source) == (99, "bundled (Car, Wearables)")


def test_an_unknown_domain_is_refused_with_the_choices() -> None:
    with pytest.raises(VoiceprobeError, match=r"'boat'.*smart_car, smart_home, wearables"):
        bundled_registry("boat")


def test_the_notice_disclaims_the_official_file() -> None:
    assert "not the official" in BUNDLED_NOTICE


def test_every_known_name_is_present() -> None:
    names = [*KNOWN_ARGUMENTS, *KNOWN_NAMES_ONLY]
    assert [name for name in names if name not in bundled_registry()] == []


def test_known_arguments_accept_their_known_values() -> None:
    for name, known in KNOWN_ARGUMENTS.items():
        arguments = arguments_of(name)
        assert known.keys() <= arguments.keys(), name
        assert known or not arguments, f"{name} takes no arguments"
        for argument, values in known.items():
            validator = Draft202012Validator(arguments[argument])
            assert all(validator.is_valid(value) for value in values), (name, argument)


def test_known_ranges_and_defaults_are_kept() -> None:
    for name, argument, keywords in KNOWN_KEYWORDS:
        schema = arguments_of(name)[argument]
        assert {key: schema.get(key) for key in keywords} == keywords, (name, argument)


def test_every_tool_has_a_risk_a_description_and_examples() -> None:
    for tool in bundled_registry():
        assert tool.risk in {"low", "medium", "high"}, tool.name
        assert tool.description.endswith("."), tool.name
        assert 6 <= len(tool.examples) <= 22, tool.name


def test_every_schema_is_valid_and_closed() -> None:
    for tool in bundled_registry():
        Draft202012Validator.check_schema(dict(tool.parameters))
        assert tool.parameters["additionalProperties"] is False, tool.name
        for name in tool.parameters.get("required", []):
            assert "default" not in tool.parameters["properties"][name], (tool.name, name)


def test_every_argument_has_a_type_and_a_description() -> None:
    for label, schema in every_argument():
        assert schema.get("type"), label
        assert schema.get("description"), label


def test_every_default_and_enum_value_fits_its_schema() -> None:
    # An unquoted On, Off or 06:30 would be read from YAML as a boolean or a number.
    for label, schema in every_argument():
        values = list(schema.get("enum", []))
        if "default" in schema:
            values.append(schema["default"])
        validator = Draft202012Validator(schema)
        assert all(validator.is_valid(value) for value in values), label


def test_no_example_stands_twice() -> None:
    counts = Counter(
        " ".join(re.findall(r"\w+", example.lower()))
        for tool in bundled_registry()
        for example in tool.examples
    )
    assert [example for example, count in counts.items() if count > 1] == []
