"""The sweep's own options."""

from pathlib import Path

import streamlit as st

from voiceprobe.demo.widgets.markup import caption
from voiceprobe.demo.widgets.noise_controls import NOISE_LABELS
from voiceprobe.demo.widgets.path_boxes import paths_box
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.sweep import Grid, sweep
from voiceprobe.probes.suite.sweep.cabins import parse_steps
from voiceprobe.probes.suite.sweep.grid import MOST_SEEDS, PAPER_PRESET, USUAL_NOISE, parse_snrs
from voiceprobe.probes.systems.catalogue import with_front_ends_off
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.errors import VoiceprobeError

TITLE = "Sweep"
ABOUT = "Turn the noise up step by step, and see where accuracy falls and what happens instead."
NEEDS_SUBJECT = True


def form(setup: Setup) -> Work | None:
    is_cabin = st.toggle(
        "Your own cabin",
        key="sweep-cabin",
        persist_state="session",
        help="Step through your recordings at their recorded levels, and not through SNRs.",
    )
    grid = _cabin_grid(setup) if is_cabin else _noise_grid(setup)
    dataset, systems = setup.dataset, setup.systems
    if dataset is None:
        return None
    if any(system.spec.front_end for system in systems) and st.toggle(
        "Also with the front end off", key="sweep-front-end", persist_state="session"
    ):
        specs = with_front_ends_off([system.spec for system in systems])
        systems = [build_system(spec) for spec in specs]
    trials = len(dataset.samples) * len(systems) * (len(grid) + 1)
    caption(f"Up to {trials:,} trials, the clean ones included.")
    return lambda out, progress: sweep(dataset, systems, grid, out=out, progress=progress)


def _cabin_grid(setup: Setup) -> Grid:
    place, folder = ("from Your files", "uploads") if is_shared() else ("on this machine", "cabin")
    lines = st.text_area(
        f"Recordings {place}, in order, one a line",
        placeholder=f"parked={folder}/parked.wav\n50 km/h={folder}/town.wav",
        key="sweep-cabins",
        persist_state="session",
    )
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        level = st.text_input(
            "Speech level",
            placeholder="A file, or dBFS",
            key="sweep-speech-level",
            persist_state="session",
            help="A recording of somebody speaking through the same microphone at the same gain, "
            "or a level such as -26.",
        )
        seeds = _seeds()
    steps = parse_steps(line.strip() for line in lines.splitlines() if line.strip())
    if not (steps and level.strip()):
        raise VoiceprobeError("Give at least one recording, and the speech level.")
    scene, calibration = Condition(snr_method=setup.condition.snr_method), level.strip(' "')
    return Grid.of((), (), setup.seed, seeds, None, scene, steps, calibration)


def _noise_grid(setup: Setup) -> Grid:
    is_paper = st.toggle(
        "The paper's ablation",
        key="sweep-paper",
        persist_state="session",
        help="Babble, mechanical and impulsive noise at +15, +5 and -5 dB, as in Audio2Tool.",
    )
    noises: list[str | Path] = []
    if is_paper:
        caption(
            "At +15, +5 and -5 dB. Our synthetic babble, HVAC hum and impulsive noise stand in for "
            "the paper's recordings, unless you give your own."
        )
    else:
        noises += st.multiselect(
            "Noises",
            list(BUILT_IN_NOISES),
            [USUAL_NOISE],
            format_func=NOISE_LABELS.__getitem__,
            key="sweep-noises",
            persist_state="session",
        )
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        levels = "" if is_paper else _levels()
        seeds = _seeds()
    with st.expander("Your own noises"):
        noises += paths_box("Files or folders on this machine", "sweep-paths", "sound")
    if not (is_paper or (noises and levels.strip())):
        raise VoiceprobeError("Choose at least one noise and one SNR.")
    return Grid.of(
        noises,
        () if is_paper else parse_snrs([levels]),
        setup.seed,
        seeds,
        PAPER_PRESET if is_paper else None,
        Condition(snr_method=setup.condition.snr_method),
    )


def _seeds() -> int:
    return st.number_input(
        "Seeds",
        1,
        MOST_SEEDS,
        key="sweep-seeds",
        persist_state="session",
        help="How many stretches of each noise to try.",
        width=125,
    )


def _levels() -> str:
    return st.text_input(
        "SNRs, dB",
        "20:-10:5",
        key="sweep-levels",
        persist_state="session",
        help="A list, such as 15, 5, -5, or a range: from, to and step, with colons between.",
    )
