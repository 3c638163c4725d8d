"""The Live page: say it, make it hard, see the call; with the history and the conversation."""

import base64
from collections import deque
from collections.abc import Iterable, Sequence
from uuid import uuid4

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.app import PIECES, tool_picker
from voiceprobe.demo.app.agent_notices import offer_own_tools, ready_for_the_take, warn_of_agents
from voiceprobe.demo.app.condition_picker import pick_live_condition, show_condition
from voiceprobe.demo.app.microphone.widget import aim
from voiceprobe.demo.app.open_on_live import take_log
from voiceprobe.demo.app.results_panel import run_ahead, show_results
from voiceprobe.demo.app.system_picker import add_system, pick_systems, show_system, switch_system
from voiceprobe.demo.app.take_inputs import play_next, show_inputs
from voiceprobe.demo.app.take_probes import offer_breaking_point, show_asked
from voiceprobe.demo.app.tool_picker import ToolChoice, show_tools_of
from voiceprobe.demo.app.waiting import wait_until_warm
from voiceprobe.demo.render.elements import caption, heading, kept, notice, play, progress_in, row
from voiceprobe.demo.render.scope import scope_html
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import Mix
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    calls_in_brief,
    calls_in_words,
    count_in_words,
    decibels,
    front_end_in_words,
    levels_in_words,
    memory_in_words,
    reply_in_words,
)
from voiceprobe.probes.live.conversation import (
    EXCHANGES_KEPT,
    Exchange,
    reply_to,
    reply_wav,
    spoken_part,
)
from voiceprobe.probes.live.takes import Attempt, Take, TakeLog, what_differs
from voiceprobe.probes.live.warm_up import warm_up
from voiceprobe.probes.record import Levels
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.readiness import speechlm_to_offer
from voiceprobe.probes.trial import Trial
from voiceprobe.tools_registry.errors import VoiceprobeError

_ROWS_BEFORE_SCROLLING = 2
# Two rows and a half, so that the cut one shows that there are more.
_SCROLLING_HEIGHT_PX = 116

_KEYS_KEPT = 64

_JS = """
function localVoices() {
  const found = () => speechSynthesis.getVoices().filter((voice) => voice.localService);
  if (!window.speechSynthesis) return Promise.resolve([]);
  if (found().length) return Promise.resolve(found());
  // A browser lists its voices a moment after it is first asked.
  return new Promise((resolve) => setTimeout(() => resolve(found()), 700));
}

async function say({ text, wav, fault }) {
  document.querySelector("audio.vp-reply")?.remove();
  window.speechSynthesis?.cancel();
  if (wav) {
    // Outside the app's own elements, so that a rerun does not cut it short.
    const audio = document.body.appendChild(new Audio(`data:audio/wav;base64,${wav}`));
    audio.className = "vp-reply";
    audio.onended = () => audio.remove();
    return audio.play().then(() => "", (error) =>
      error.name === "AbortError" ? "" : "The browser would not play the reply.");
  }
  // The other voices send the text to the browser's maker.
  const voices = await localVoices();
  if (!voices.length) return `Not spoken: this browser has no local voice. ${fault}`;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voices.find((voice) => voice.lang.startsWith("en")) ?? voices[0];
  speechSynthesis.speak(utterance);
  return "Spoken by the browser's own voice, since Piper is not available.";
}

export default function ({ data, parentElement }) {
  if (window.vpReply?.id !== data.id) window.vpReply = { id: data.id, note: say(data) };
  window.vpReply.note.then((note) => {
    parentElement.querySelector(".vp-voice-note").textContent = note;
  });
}
"""

_STEPS = {
    "Say it": "Speak a command, or play a sample.",
    "Make it hard": "Add road noise, rain or voices, at any level.",
    "See the call": "What the model heard and did, against what it should have done.",
}


def show_heard(take: Take, trial: Trial) -> None:
    if not trial.mixes:
        heading("What the model read", aside=take.origin)
        caption("It got the words as text, so there is no audio and no noise.")
        return
    mixed = trial.mixes[-1]
    turns = f", last of {len(trial.mixes)} spoken turns" if len(trial.mixes) > 1 else ""
    heading("What the model heard", aside=take.origin + turns)
    st.html(scope_html(mixed))
    original, noisy = st.columns([2, 3], vertical_alignment="bottom")
    with original, st.container(gap="xxsmall"):
        caption("Original")
        play(mixed.original or mixed.speech)
    with noisy, st.container(gap="xxsmall"):
        if mixed.original:
            caption(_scene_in_words(trial.condition, mixed))
            play(mixed.clip)
        elif mixed.measured_snr_db is None:
            caption("No noise was added.")
        else:
            noises = " + ".join(layer.label for layer in trial.condition.noise)
            caption(f"With {noises}: {levels_in_words(Levels.of(mixed))}")
            play(mixed.clip)


def show_front_ends(results: Iterable[Result]) -> None:
    """The very samples that each system went on with."""
    for result in results:
        if output := result.prediction.front_end_audio:
            name = front_end_in_words(result.system.front_end)
            with st.container(gap="xxsmall"):
                caption(f"After the front end of {result.system.name}, {name}")
                play(output)


def _scene_in_words(condition: Condition, mixed: Mix) -> str:
    parts = []
    if mixed.measured_snr_db is not None:
        noises = " + ".join(layer.label for layer in condition.noise)
        parts.append(f"{noises} at a measured {decibels(mixed.measured_snr_db)}")
    if mixed.second_level_db is not None:
        parts.append(f"a second speaker at {decibels(mixed.second_level_db)}")
    return f"With {', '.join([*parts, *(effect.label for effect in condition.effects)])}"


def show_history(log: TakeLog, shown: list[Attempt]) -> None:
    attempts = log.history
    heading("History", aside=count_in_words(log.model_runs, "model run"))
    if not attempts:
        caption("Each command that you try (a take) is listed here until the tab closes.")
        return
    scrolls = len(attempts) > _ROWS_BEFORE_SCROLLING
    with st.container(
        height=_SCROLLING_HEIGHT_PX if scrolls else "content",
        border=False,
        gap="xsmall",
        key="history-rows",
    ):
        for attempt, settings in zip(attempts, what_differs(attempts), strict=True):
            with row(wrap=False):
                st.html(_row_html(attempt, settings))
                st.button(
                    "Shown" if attempt in shown else "Open",
                    key=f"open-{attempt.number}",
                    type="tertiary",
                    on_click=_bring_back,
                    args=(log, attempt),
                    disabled=attempt in shown,
                )


def _row_html(attempt: Attempt, settings: list[str]) -> Markup:
    result = attempt.result
    typed = result.sample.turns[-1].text if result.condition.as_text else None
    words = result.prediction.transcript or typed or f"({attempt.take.origin})"
    about = f"Take {attempt.take.number} · {result.system.label} · {result.condition.label}"
    return PIECES.past_take(VERDICT_BADGES[result.verdict], words, " · ".join([about, *settings]))


def _bring_back(log: TakeLog, attempt: Attempt) -> None:
    log.current = attempt.take
    if attempt.take.sample.has_audio:
        show_condition(attempt.result.condition)
    if not attempt.take.keeps_tools:
        show_tools_of(attempt.result.sample.tools)
    show_system(attempt.result.system)


def speak_reply(text: str, key: str, speech: Clip | None = None) -> None:
    """Once for each `key`, however often the page reruns. Call it last: Piper takes a moment."""
    state = st.session_state
    spoken: deque[str] = state.setdefault("spoken_keys", deque(maxlen=_KEYS_KEPT))
    place = st.empty()
    if key not in spoken and not (speech or any(character.isalnum() for character in text)):
        spoken.append(key)
        state.spoken_reply = None
    elif key not in spoken:
        words, wav, fault = spoken_part(text), b"", ""
        try:
            wav = speech.to_wav_bytes() if speech else reply_wav(words, progress_in(place))
        except VoiceprobeError as error:
            fault = str(error)
        encoded = base64.b64encode(wav).decode()
        state.spoken_reply = {"id": uuid4().hex, "text": words, "wav": encoded, "fault": fault}
        spoken.append(key)
    if spoken[-1] == key and state.spoken_reply:
        # Sent at each rerun, since one can overtake the first. The browser plays an id once.
        player = st.components.v2.component(
            "voiceprobe_reply",
            html='<div class="vp-muted vp-voice-note" role="note"></div>',
            js=_JS,
            isolate_styles=False,
        )
        with place:
            player(data=state.spoken_reply)


def offer_conversation(log: TakeLog) -> DeltaGenerator:
    """Returns the place for `show_reply`."""
    with row():
        log.follows_up = st.toggle(
            "Conversation",
            help="Your next take can follow up the last, as in “make it 19”. Each system gets "
            f"what it heard and did in up to {EXCHANGES_KEPT} earlier takes.",
            **kept("follows_up"),
        )
        st.toggle("Speak the reply", **kept("speaks_reply"))
        voice = st.container(gap=None, key="reply")
        st.button(
            "Reset",
            key="reset_takes",
            icon=":material/restart_alt:",
            type="tertiary",
            on_click=log.reset,
            disabled=log.current is None,
            help="Put the car, the home and the watch back, and start a new conversation.",
        )
    return voice


def show_thread(log: TakeLog, shown: Sequence[Attempt]) -> None:
    """The earlier turns that each system was given with this take."""
    threads = [
        (each.result.system.label if len(shown) > 1 else "So far", [*map(_in_words, thread)])
        for each in shown
        if (thread := each.before.thread)
    ]
    if threads:
        st.html(PIECES.threads(threads))
    if log.current and log.current.number < log.takes_made:
        caption(f"This is take {log.current.number}, as it was. Your next take does not follow it.")


def show_reply(log: TakeLog, shown: Sequence[Attempt]) -> None:
    """Of several systems, the first one's."""
    if not (st.session_state.speaks_reply and shown and shown[0].take.number == log.takes_made):
        return
    attempt = shown[0]
    did, _ = log.consequence(attempt)
    reply = reply_to(reply_in_words(attempt.result), did)
    name = attempt.result.system.label
    speech = attempt.result.prediction.reply_audio
    if speech:
        caption(f"The speech of {name}, in its own voice.")
    elif reply is None:
        caption(f"Nothing to say: {name} made no call and no reply.")
    elif reply.is_ours:
        caption(f"Our sentence, since {name} gave no reply.")
    else:
        caption(f"The words of {name}, in our voice.")
    speak_reply(reply.text if reply else "", f"take-{attempt.take.number}", speech)


def _in_words(past: Exchange) -> tuple[str, str, str]:
    words = f"“{past.heard.text}”" if past.heard.text else "(audio)"
    return words, calls_in_words(past.answer.calls), calls_in_brief(past.answer.calls)


def show() -> None:
    log = take_log()
    with row(key="live-choices"):
        st.markdown("**Systems**", width="content")
        systems = pick_systems()
        memory = st.container()
        # Together, so that a narrow screen does not part the label from its choices.
        with row(width="content"):
            st.markdown("**Tools**", width="content")
            tools = tool_picker.pick_tools()
    with st.container():
        tool_picker.offer_upload()
    with st.container(key="notices-agents", gap="xsmall"):
        warn_of_agents(systems)
        offer_own_tools(systems)
        taking = ready_for_the_take(systems, log)
    if tools is None:
        return
    controls, results = st.columns([7, 12])
    # Before the inputs, since a take that they make must know whether it follows up.
    with results:
        talk = st.container(key="panel-talk")
    with talk:
        voice = offer_conversation(log)
    with controls:
        with st.container(key="panel-say"):
            show_inputs(log, tools)
        with st.container(key="panel-noise"):
            condition = pick_live_condition()
            st.session_state.live_condition = condition
            offer_breaking_point(log.current, taking, condition)
        history = st.container(key="panel-history")
    aim(log, tools.registry, systems, condition)
    shown: list[Attempt] = []
    with results:
        if log.current is None:
            _welcome(log, systems, tools)
        elif taking or not systems:
            shown = _show_take(log, log.current, taking, tools, condition)
    with history:
        show_history(log, shown)
    with memory:
        caption(memory_in_words(POOL.placements()))
    with talk:
        show_thread(log, shown)
    with voice:
        show_reply(log, shown)


def _welcome(log: TakeLog, systems: list[System], tools: ToolChoice) -> None:
    with st.container(key="panel-welcome", horizontal_alignment="center"):
        st.html(PIECES.welcome("Does it still do the right thing in noise?", _STEPS))
        st.button(
            "Try a sample",
            icon=":material/play_arrow:",
            type="primary",
            on_click=play_next,
            args=(log, tools),
        )
        offered = speechlm_to_offer(presets().values())
        if offered and all(system.spec.name != offered.name for system in systems):
            st.button(
                f"This GPU fits a SpeechLM: add {offered.name}",
                on_click=add_system,
                args=(offered.name,),
            )
        st.space("small")
        loads = [(system.spec, warm_up(system, tools.registry)) for system in systems]
        for spec, loading in loads:
            wait_until_warm(spec, loading, switch_system)


def _show_take(
    log: TakeLog, take: Take, systems: list[System], tools: ToolChoice, condition: Condition | None
) -> list[Attempt]:
    if condition is None and take.sample.has_audio:
        notice("Give a recording of noise, or choose another noise, to run this take.", "neutral")
        return []
    try:
        trial = log.prepare(take, tools.registry, condition or Condition())
    except VoiceprobeError as error:
        notice(str(error))
        return []
    # Always there, so that this take's panels take the very places of the last one's.
    with st.container(key="notices-tools"):
        if trial.sample.tools.fingerprint != tools.registry.fingerprint:
            count = len(trial.sample.tools)
            own = "its own tool" if count == 1 else f"its own {count} tools"
            notice(f"This sample runs with {own}, in place of those chosen above.", "neutral")
    if len(systems) == 1:
        run_ahead(log, take, trial, systems[0])
    if len(systems) > 1:
        # Their scenes need the height, so the audio goes below them.
        verdicts, heard = st.container(key="panel-verdict"), st.container(key="panel-heard")
    else:
        heard = st.container(key="panel-heard")
        verdicts = st.container(key="panel-verdict")
    # The pictures of the audio fill a wait, but do not hold up a verdict that is there.
    is_answered = bool(systems) and all(log.find(take, trial, each.spec) for each in systems)
    if not is_answered:
        with heard:
            show_heard(take, trial)
    with verdicts:
        if not systems:
            notice("Choose a system at the top of the page.", "neutral")
            return []
        attempts = show_results(log, take, trial, systems)
    with heard:
        if is_answered:
            show_heard(take, trial)
        show_front_ends(attempt.result for attempt in attempts)
    show_asked(log, take, systems, attempts)
    return attempts
