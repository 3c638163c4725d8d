"""A class of the user's as a caller, found through the entry-point group `voiceprobe.systems`."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any, cast

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.exchange import Prediction, Request, SpeechTiming
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import Caller
from voiceprobe.probes.systems.revisions import modules_fingerprint, users_modules
from voiceprobe.probes.systems.spec import PluginSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_GROUP = "voiceprobe.systems"


def plugin_names() -> list[str]:
    """Nothing of a plug-in is imported until it is used."""
    return sorted(entry_points(group=_GROUP).names)


@dataclass(frozen=True)
class _Loaded:
    instance: Any
    placement: Placement


class PluginCaller(Caller):
    def __init__(self, spec: PluginSpec) -> None:
        self._spec = spec

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with self._plugin(progress):
            pass

    def call(self, request: Request) -> Prediction:
        with self._plugin() as plugin:
            answer = plugin.instance.predict(request)
        if isinstance(answer, str):
            return Prediction(raw=answer)
        if fault := _fault_in(answer):
            raise VoiceprobeError(f"The plug-in {self._spec.entry_point} returned {fault}")
        return cast(Prediction, answer)

    def _plugin(self, progress: Progress = no_progress) -> AbstractContextManager[_Loaded]:
        if not self.revision:
            self._import(progress)
        return POOL.use((self._spec.model_dump_json(), self.revision), self._start)

    def _import(self, progress: Progress) -> None:
        name = self._spec.entry_point
        if name not in plugin_names():
            raise VoiceprobeError(f"No installed package has {name!r} in {_GROUP}. Install it.")
        entry = entry_points(group=_GROUP)[name]
        if entry.module not in sys.modules:
            progress(f"Loading {name}")
        with self._naming_faults():
            self._factory = entry.load()
        files = (entry.dist and entry.dist.files) or ()
        packages = {entry.module.partition(".")[0], *(f.parts[0].partition(".")[0] for f in files)}
        self.revision = f"code:{modules_fingerprint(users_modules([entry.module], packages))}"

    def _start(self) -> _Loaded:
        with self._naming_faults():
            instance = self._factory(**self._spec.options)
        return _Loaded(instance, Placement(self._spec.entry_point, "its own choice of device", 0))

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # the user's own code
            cause = without(self._spec.secrets, str(error), is_a_message=True)
            raise VoiceprobeError(
                f"The plug-in {self._spec.entry_point} could not start "
                f"({type(error).__name__}: {cause})."
            ) from error


def _fault_in(answer: object) -> str | None:
    """Anything else would be saved, and make its run unreadable."""
    if not (isinstance(answer, Prediction) and isinstance(answer.raw, str)):
        return f"{answer!r:.80}. Return text, or a voiceprobe.Prediction whose raw is text."
    if not isinstance(answer.transcript, str | None):
        return f"the transcript {answer.transcript!r:.80}. Give text, or None."
    if not isinstance(answer.served_model, str):
        return f"the served_model {answer.served_model!r:.80}. Give text."
    is_audio = isinstance(answer.reply_audio, Clip | None)
    if is_audio and isinstance(answer.speech_timing, SpeechTiming | None):
        return None
    return (
        "speech in another form. Give reply_audio as Clip.from_array(samples, sample_rate_hz), "
        "and any speech_timing as a SpeechTiming."
    )
