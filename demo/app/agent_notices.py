"""What a page says before an agent is asked anything, and the offer of the agent's own tools."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import streamlit as st

from voiceprobe.demo.app.tool_picker import chosen_tools, show_tools_of
from voiceprobe.demo.render.elements import label_words, notice, row
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.suite.running import agent_warnings
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.base import Abilities, System
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


def warn_of_agents(systems: Sequence[System]) -> list[str]:
    warnings = agent_warnings(systems)
    for warning in warnings:
        notice(warning, "doubtful")
    return warnings


def warn_of_saved_agents(specs: Iterable[SystemSpec | None]) -> None:
    """Of a run's or a playlist's systems. A run may be anyone's, so nothing is imported."""
    for spec in specs:
        if spec and isinstance(spec.caller, AgentSpec) and spec.caller.runs_own_tools:
            notice(f"{spec.name} uses its own tools: what it calls may really be done.", "doubtful")


def offer_own_tools(systems: Sequence[System]) -> None:
    """In place of those that are chosen on the Live page."""
    chosen = chosen_tools()
    for system, abilities in _abilities(systems):
        tools = abilities.tools
        if tools and not (chosen and chosen.registry.fingerprint == tools.fingerprint):
            st.button(
                f"Use the {count_in_words(len(tools), 'tool')} of {label_words(system.spec.name)}",
                key=f"own-tools-{system.spec.name}",
                icon=":material/build:",
                on_click=show_tools_of,
                args=(tools,),
            )


def ready_for_the_take(systems: Sequence[System], log: TakeLog) -> list[System]:
    """An agent that really acts gets no take from before it was chosen, unless the user says so.

    A take runs as soon as it is shown, which would be before the warning could be read.
    """
    acting = {s.spec.name for s, abilities in _abilities(systems) if abilities.runs_own_tools}
    known: dict[str, int] = st.session_state.get("takes_before_agent", {})
    earlier = st.session_state.takes_before_agent = {
        name: known.get(name, log.takes_made) for name in sorted(acting)
    }
    held = [name for name, last in earlier.items() if log.current and log.current.number <= last]
    for name in held:
        with row():
            notice(
                f"This command is from before you chose {name}, so it waits until you send it.",
                "neutral",
            )
            st.button("Send it", key=f"send-{name}", on_click=earlier.update, args=({name: -1},))
    return [system for system in systems if system.spec.name not in held]


def _abilities(systems: Sequence[System]) -> Iterator[tuple[System, Abilities]]:
    for system in systems:
        # A broken file is reported where the system loads.
        with suppress(VoiceprobeError):
            yield system, system.abilities()
