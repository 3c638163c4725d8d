"""Every system, built from its spec: any front end, speech gate and recogniser, then the caller."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from voiceprobe.probes.exchange import Prediction, Request, SpeechTiming, language_stated
from voiceprobe.probes.runtime.progress import Progress, Stopwatch, no_progress
from voiceprobe.probes.systems.asr.speech_gate import load_speech_gate
from voiceprobe.probes.systems.asr_stage import Hearing, hear
from voiceprobe.probes.systems.base import Abilities, Caller, Recogniser, System, one_by_one, sole
from voiceprobe.probes.systems.catalogue import check_is_the_hosts, is_users_front_end, is_withheld
from voiceprobe.probes.systems.chat.model import ChatModel
from voiceprobe.probes.systems.confidence import asking_if_unsure, combined
from voiceprobe.probes.systems.front_end import STAGE, FrontEnd
from voiceprobe.probes.systems.readiness import admitting
from voiceprobe.probes.systems.revisions import (
    HEARING,
    HEARING_AIDS,
    HEARING_VERSION,
    refuse_replaced,
)
from voiceprobe.probes.systems.spec import AUTO_PROMPT, ChatSpec, Device, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry


class Pipeline(System):
    def __init__(
        self,
        spec: SystemSpec,
        recogniser: Recogniser | None,
        caller: Caller,
        front_end: FrontEnd | None = None,
    ) -> None:
        super().__init__(spec)
        self._recogniser = recogniser
        self._caller = caller
        self._front_end = front_end
        self._abilities: Abilities | None = None
        self._admitted_with: set[bool] = set()

    def load(self, tools: Registry, progress: Progress = no_progress, hears: bool = True) -> None:
        is_admitted = hears in self._admitted_with
        with nullcontext() if is_admitted else admitting(self.spec, hears, progress):
            self._load_parts(tools, progress, hears)
        if not is_admitted:
            if self.spec.recogniser and self._recogniser:
                refuse_replaced(self.spec.recogniser.model, self._recogniser.revision)
            refuse_replaced(self.spec.caller.model, self._caller.revision)
        self._admitted_with.add(hears)

    def _load_parts(self, tools: Registry, progress: Progress, hears: bool) -> None:
        self.front_end_revision()
        refuse_what_it_cannot_take(self, hears)
        if hears and self._recogniser:
            self._recogniser.load(tools, progress)
        if hears and self.spec.aids.speech_gate:
            load_speech_gate()
        self._caller.load(tools, progress)

    def abilities(self) -> Abilities:
        if self._abilities is None:
            self._abilities = self._caller.abilities(self.spec.caller)
        return self._abilities

    @property
    def batch_size(self) -> int:
        return max(part.batch_size for part in (self._recogniser, self._caller) if part)

    def revisions(self) -> dict[str, str]:
        parts = {"recogniser": self._recogniser, "caller": self._caller}
        known = {name: part.revision for name, part in parts.items() if part and part.revision}
        if any(self._admitted_with) and HEARING_AIDS.intersection(self.spec.aids.switched_on):
            known[HEARING] = str(HEARING_VERSION)
        return self.front_end_revision() | known

    def front_end_revision(self) -> dict[str, str]:
        """It imports the front end, and loads no model."""
        return self._front_end.revisions if self._front_end else {}

    def code_revisions(self) -> dict[str, str]:
        """Of all the user's code that is known with no model loaded."""
        caller = self._caller.code_revision()
        return self.front_end_revision() | ({"caller": caller} if caller else {})

    def keep_to(self, saved: Mapping[str, Any]) -> None:
        """Go on with a run that was saved before some aids, or the `auto` prompt, existed."""
        known = saved.get("aids", self.spec.aids.switched_on)
        newer = {aid: False for aid in self.spec.aids.switched_on if aid not in known}
        self.spec = self.spec.model_copy(update={"aids": self.spec.aids.model_copy(update=newer)})
        if self.spec.prompt == AUTO_PROMPT and saved.get("prompt") == "default":
            self.spec = self.spec.model_copy(update={"prompt": "default"})
        for part in filter(None, (self._recogniser, self._caller)):
            part.follow(self.spec)

    def predict(self, request: Request) -> Prediction:
        return sole(self.predict_batch([request]))

    def predict_batch(self, requests: Sequence[Request]) -> list[Prediction | Exception]:
        """Each request is given an equal share of the time that a stage took for all."""
        heard = hear(self.spec, self._recogniser, requests, self._front_end)
        outcomes: dict[int, Prediction | Exception] = {}
        to_call: dict[int, Request] = {}
        for index, hearings in enumerate(heard):
            if errors := [hearing.error for hearing in hearings if hearing.error]:
                outcomes[index] = errors[0]
            elif _is_silent(hearings):
                outcomes[index] = self._with_hearing(Prediction(no_speech=True), hearings, {})
            else:
                to_call[index] = _as_heard(requests[index], hearings)
        stopwatch = Stopwatch()
        with stopwatch.stage("call"):
            called = self._call(list(to_call.values()))
        for index, outcome in zip(to_call, called, strict=True):
            if isinstance(outcome, Prediction):
                share_ms = {"call": stopwatch.stages_ms["call"] / len(called)}
                outcome = self._with_hearing(outcome, heard[index], share_ms)
                outcome = asking_if_unsure(outcome, self.spec, requests[index].tools)
            outcomes[index] = outcome
        return [outcomes[index] for index in range(len(requests))]

    def _call(self, requests: Sequence[Request]) -> list[Prediction | Exception]:
        if len(requests) > 1:
            return self._caller.call_batch(requests)
        return one_by_one(self._caller.call, requests)

    def _with_hearing(
        self, prediction: Prediction, hearings: Sequence[Hearing], call_ms: dict[str, float]
    ) -> Prediction:
        transcripts = [hearing.transcript for hearing in hearings if hearing.transcript]
        stated = language_stated(hearing.given for hearing in hearings)
        warning = self.language_warning(self.spec.language_of(stated), hears=bool(transcripts))
        notes = [warning, *(note for transcript in transcripts for note in transcript.notes)]
        prediction = replace(
            _with_timing(prediction, hearings, call_ms),
            notes=(*dict.fromkeys(filter(None, notes)), *prediction.notes),
        )
        if hearings and hearings[-1].front_end_ms is not None:
            prediction = replace(prediction, front_end_audio=hearings[-1].given.audio)
        if not transcripts:
            return prediction
        hint, device = transcripts[-1].hint, transcripts[-1].device
        prompts = [hint and f"[to the recogniser]\n{hint}", prediction.prompt]
        heard = hearings[-1].transcript.confidence if hearings[-1].transcript else None
        return replace(
            prediction,
            confidence=combined(prediction.confidence, heard),
            transcript_confidence=heard,
            transcript=hearings[-1].turn.text if hearings[-1].given.audio else None,
            prompt="\n\n".join(filter(None, prompts)),
            devices={**({"recogniser": device} if device else {}), **prediction.devices},
        )


def refuse_what_it_cannot_take(system: System, hears: bool) -> None:
    spec, able = system.spec, system.abilities()
    if hears and not (spec.recogniser or able.takes_audio):
        raise VoiceprobeError(
            f"{spec.name} reads text and cannot hear. Give it a speech recogniser, or send text."
        )
    if (spec.recogniser or not hears) and not able.takes_text:
        way_out = "Remove the recogniser before it" if hears else "Give it recordings, not text"
        raise VoiceprobeError(f"{spec.name} takes only audio. {way_out}.")


def _is_silent(hearings: Sequence[Hearing]) -> bool:
    """A last turn that holds only calls and their results still asks for the next step."""
    return not any(h.turn.audio or h.turn.text or h.turn.calls for h in hearings[-1:])


def _as_heard(request: Request, hearings: Sequence[Hearing]) -> Request:
    return replace(request, turns=tuple(hearing.turn for hearing in hearings))


def _with_timing(
    prediction: Prediction, hearings: Sequence[Hearing], call_ms: dict[str, float]
) -> Prediction:
    spent_ms = [hearing.front_end_ms for hearing in hearings if hearing.front_end_ms is not None]
    timing_ms: dict[str, float] = {STAGE: sum(spent_ms)} if spent_ms else {}
    for hearing in hearings:
        for stage, time_ms in hearing.timing_ms.items():
            timing_ms[stage] = timing_ms.get(stage, 0) + time_ms
    if streamed := prediction.speech_timing:
        # The user waited through the hearing of their last turn too.
        hearing_ms = sum(sum(h.timing_ms.values()) + (h.front_end_ms or 0) for h in hearings[-1:])
        waited = SpeechTiming(streamed.first_audio_ms + hearing_ms)
        prediction = replace(prediction, speech_timing=waited)
    timing_ms |= {**call_ms, **prediction.timing_ms}
    reused = tuple(dict.fromkeys(stage for h in hearings if h.is_reused for stage in h.timing_ms))
    # A reused stage is added to the total whole, so what it took for new turns is taken off.
    fresh = [hearing.timing_ms for hearing in hearings if not hearing.is_reused]
    if fresh_ms := sum(stages_ms.get(stage, 0) for stages_ms in fresh for stage in reused):
        timing_ms["excluded"] = timing_ms.get("excluded", 0) + fresh_ms
    return replace(prediction, timing_ms=timing_ms, reused=reused)


def build_system(spec: SystemSpec) -> System:
    """Nothing is loaded yet."""
    check_is_the_hosts(spec)
    if is_withheld(*spec.parts):
        return _Withheld(spec)
    front_end = build_front_end(spec.front_end) if spec.front_end else None
    recogniser = spec.recogniser.build(spec) if spec.recogniser else None
    return Pipeline(spec, recogniser, spec.caller.build(spec), front_end)


def build_front_end(name: str) -> FrontEnd:
    return FrontEnd(name, is_users_front_end(name))


def build_chat_model(spec: ChatSpec, device: Device) -> ChatModel:
    if is_withheld(spec):
        raise _withheld_error(spec.model or "That model")
    return spec.build_model(device)


class _Withheld(System):
    """Stands in for a system that is off for visitors. It has no parts, so it can send nothing."""

    def load(self, tools: Registry, progress: Progress = no_progress, hears: bool = True) -> None:
        raise _withheld_error(self.spec.name)

    def predict(self, request: Request) -> Prediction:
        raise _withheld_error(self.spec.name)

    def abilities(self) -> Abilities:
        raise _withheld_error(self.spec.name)


def _withheld_error(name: str) -> VoiceprobeError:
    return VoiceprobeError(
        f"{name} is off for visitors, since it may cost the host money. Choose another, or ask "
        "the host to offer it."
    )
