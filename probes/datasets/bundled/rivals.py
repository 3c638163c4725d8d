"""The calls that compete with the right one in the bundled samples."""

# What a bundled sample's speaker withdraws, or its background voice asks for. Model-labelled.
# They stand outside the rows, since a run resumes and compares only with the labels that it had.
WITHDRAWN = {
    "correction/01": "setFanSpeed(level=7)",
    "correction/02": "setGroupLightState(group=Bedroom, state=On)",
    "correction/03": "setSunroof",
    "correction/04": "startWorkout(activity=Running)",
    "correction/05": "makePhoneCall(contact=Daniel)",
    "correction/06": "setTimer(duration='15m')",
    "correction/07": "setRouteAvoidance(avoid=Highways, enabled=true)",
    "correction/08": "setThermostatMode(mode=Cool)",
}
OVERHEARD = {
    "blended/01": "controlPlayback(action=Next)",
    "blended/02": "setBlinds(state=Open, room=Living_Room)",
    "blended/03": "setSunroof(state=Open)",
    "blended/04": "setAlarm(time='07:00')",
    "blended/05": "searchPOI(category=Food)",
    "blended/06": "setGroupLightState(group=Upstairs, state=Off)",
    "blended/07": "makePhoneCall(contact=Grandma)",
    "blended/08": "playSpeakerAudio",
}
