"""Saying a reply aloud: as the system spoke it, by Piper, or else by a voice of the browser's."""

import base64
from collections import deque
from uuid import uuid4

import streamlit as st

from voiceprobe.demo.render.elements import progress_in
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.live.conversation import reply_wav, spoken_part
from voiceprobe.tools_registry.errors import VoiceprobeError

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
