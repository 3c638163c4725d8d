"""The app's memory after 200 hands-free takes, against what it was after 20.

The real server runs the real Live page for each take. This script is its tab, speaking Streamlit's
protocol and the microphone's, so that audio need not come in real time and no browser takes a core.

Run it on an idle machine: python -m tests.benchmarks.takes_memory [TAKES]
"""

import json
import os
import sys
import time
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.browser.driver import running_app
from tests.probes.audio.signals import hiss, silence
from voiceprobe.demo.app.microphone.route import PATH, PROTOCOL
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, to_int16
from voiceprobe.probes.datasets.opening import bundled_samples

TAKES = 200
EARLY_TAKES = 20
TARGET_GROWTH = 0.10
PATIENCE_S = 120
BLOCK_SAMPLES = 1600


def open_socket(url, path, *subprotocols):
    address = f"{url.replace('http', 'ws', 1)}/{path}"
    return connect(address, origin=url, subprotocols=subprotocols, max_size=None, proxy=None)


def run_page(page, page_hash="", *widgets):
    """Rerun the page with these widgets' values. Returns its hash, and what it drew."""
    request = BackMsg()
    request.rerun_script.page_script_hash = page_hash
    for widget in widgets:
        request.rerun_script.widget_states.widgets.add(**widget)
    page.send(request.SerializeToString())
    elements = []
    while True:
        message = ForwardMsg.FromString(page.recv(PATIENCE_S))
        page_hash = message.navigation.page_script_hash or page_hash
        if message.delta.HasField("new_element"):
            elements.append(message.delta.new_element)
            assert not elements[-1].HasField("exception"), elements[-1]
        is_last = message.HasField("script_finished")
        if is_last and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY:
            return page_hash, elements


def find_microphone(elements):
    components = [element.bidi_component for element in elements]
    return next(each for each in components if each.component_name == "microphone")


def say(microphone, clip, take):
    """Returns the utterance's number. The room's hiss makes every take's audio new."""
    samples = np.concatenate([silence(0.5), clip.samples, silence(1.2)])
    samples = to_int16(samples + hiss(len(samples) / SAMPLE_RATE_HZ, 0.0005, take))
    for start in range(0, len(samples), BLOCK_SAMPLES):
        microphone.send(samples[start : start + BLOCK_SAMPLES].tobytes())
    while True:
        number = json.loads(microphone.recv(PATIENCE_S))["next_number"]
        if number and number >= take:
            return number


def main(takes=TAKES):
    short = [s for s in bundled_samples() if s.tags["tier"] in ("direct", "parametric")]
    clips, resident_mb = cycle(sample.turns[-1].clip() for sample in short), []
    with (
        TemporaryDirectory() as folder,
        running_app(Path(folder), os.environ | {"VOICEPROBE_HOME": folder}) as server,
        open_socket(server.url, "_stcore/stream", "streamlit") as page,
    ):
        page_hash, elements = run_page(page)
        element = find_microphone(elements)
        token, trigger = json.loads(element.json)["token"], _make_trigger_id(element.id, "events")
        started_s = time.perf_counter()
        with open_socket(server.url, PATH, PROTOCOL, token) as microphone:
            microphone.send(json.dumps({"do": "start"}))
            for take in range(1, takes + 1):
                heard = [{"event": "heard", "value": say(microphone, next(clips), take)}]
                ask = {"id": trigger, "json_trigger_value": json.dumps(heard)}
                drawn = "".join(each.html.body for each in run_page(page, page_hash, ask)[1])
                assert f"Take {take}" in drawn and "vp-word" in drawn, f"No verdict on take {take}"
                resident_mb.append(psutil.Process(server.pid).memory_info().rss / 1e6)
        spent_s = time.perf_counter() - started_s
    early = min(EARLY_TAKES, takes)
    growth = resident_mb[-1] / resident_mb[early - 1] - 1
    print(
        f"Memory of the app: {resident_mb[early - 1]:.0f} MB after {early} takes, "
        f"{resident_mb[-1]:.0f} MB after {takes} ({spent_s:.0f} s): "
        f"{growth:+.1%} (target {TARGET_GROWTH:.0%})"
    )
    return int(growth > TARGET_GROWTH)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
