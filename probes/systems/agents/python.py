"""The user's Python as a caller: named by its file, handed over, or found as a plug-in."""

import asyncio
import inspect
import sys
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass, is_dataclass, replace
from functools import cache, cached_property, partial
from importlib.metadata import entry_points
from os import PathLike
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.exchange import Conversation, Prediction, Request, SpeechTiming
from voiceprobe.probes.runtime.http import timed_out_error
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, Stopwatch
from voiceprobe.probes.runtime.time_limit import OverTime, within
from voiceprobe.probes.systems.agents.caller import answered
from voiceprobe.probes.systems.agents.kinds import PLUGIN_GROUP, PythonAgentSpec, plugin_names
from voiceprobe.probes.systems.agents.replies import read_call
from voiceprobe.probes.systems.agents.signatures import Signature, method_of
from voiceprobe.probes.systems.agents.turns import TurnCaller, excluding, read_reply, traffic
from voiceprobe.probes.systems.base import Abilities
from voiceprobe.probes.systems.projects import project_of
from voiceprobe.probes.systems.revisions import (
    fingerprint,
    innermost,
    modules_fingerprint,
    reach_of,
    source_of,
    users_modules,
)
from voiceprobe.probes.systems.spec import CallerSpec, PluginSpec
from voiceprobe.probes.systems.users_code import HANDED_OVER, load_named, revision_of_named
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry

_WHAT_TO_RETURN = "Return text, a list of calls ([] for none), a dict, or a voiceprobe.Prediction."

_handed: dict[str, Any] = {}


def hand_over(agent: Any, taken: list[str]) -> str:
    """The target that stands for an object, a class or a function, unlike those `taken`."""
    method_of(agent, f"The {type(agent).__name__} that was given as a system")
    name = first = str(innermost(agent).__name__).strip("<>")
    while name + HANDED_OVER in taken:
        name = f"{first} {int(name.removeprefix(first) or 1) + 1}"
    _handed[name + HANDED_OVER] = agent
    return name + HANDED_OVER


@dataclass
class _Loaded:
    instance: Any
    function: Callable[..., Any]
    signature: Signature
    placement: Placement
    source: Any
    """The class that it was made from, or itself."""
    state: dict[str, Any]
    """As it was made."""
    conversation: str | None = None
    """The id of the last one."""


class PythonCaller(TurnCaller[PythonAgentSpec]):
    """It keeps to the code that it first loaded, so a run has one version."""

    def __init__(self, spec: PythonAgentSpec) -> None:
        super().__init__(spec)
        self._about = f"The agent {spec.title}"
        self._handed = _handed.get(spec.target)
        self._method: str | None = None
        self._noted = ""
        self._project = project_of(spec.target)

    def start(self, tools: Registry, progress: Progress) -> None:
        if not self.revision and self._may_load_slowly():
            progress(f"Loading {self.spec.title}")
        with self._agent():
            pass

    def _may_load_slowly(self) -> bool:
        return not self.spec.is_handed_over

    def code_revision(self) -> str:
        if self.revision or not self.spec.is_handed_over:
            self._noted = self.revision or revision_of_named(self.spec.target)
            return self._noted
        return self._source[1]

    def abilities(self, spec: CallerSpec) -> Abilities:
        # An agent that connects as it starts must not start before its MCP server.
        return super().abilities(spec) if self.spec.mcp_port else self._abilities

    def call(self, request: Request) -> Prediction:
        stopwatch, notes = Stopwatch(), tuple[str, ...]()
        with ExitStack() as turn:
            with stopwatch.stage("queue") if self._project.has_to_wait else nullcontext():
                self._held = turn.enter_context(self._agent())
            try:
                if self.takes_turn_by_turn():
                    with stopwatch.stage("reset"):
                        request, notes = self._in_its_conversation(request)
                prediction = excluding(super().call(request), stopwatch)
                return replace(prediction, notes=(*prediction.notes, *notes))
            finally:
                del self._held

    def _in_its_conversation(self, request: Request) -> tuple[Request, tuple[str, ...]]:
        """Clear what it remembers of another, and then have all of this one said again."""
        agent, conversation = self._held, request.conversation or Conversation()
        before, notes = agent.conversation, tuple[str, ...]()
        if before and (before == conversation.id or agent.signature.tells_conversations_apart):
            agent.conversation = conversation.id
            return replace(request, conversation=conversation), notes
        now = _state_of(agent.instance)
        kept = [name for name, value in now.items() if agent.state.get(name) != value]
        if callable(reset := getattr(agent.instance, "reset", None)):
            self._answer_of(reset)
        elif kept and inspect.isclass(agent.source):
            vars(agent).update(vars(self._make()))
        elif kept:
            notes = (f"It keeps {kept[0]} from earlier samples. Give it a method reset().",)
        agent.conversation = conversation.id
        return replace(request, conversation=replace(conversation, is_under_way=False)), notes

    def takes_turn_by_turn(self) -> bool:
        return not self._held.signature.takes_request

    def exchange(self, request: Request) -> Prediction:
        agent, made, respond = self._held, list[Call](), request.respond

        def noting(call: Any, arguments: Mapping[str, Any] | None = None) -> Any:
            given = {"name": call, "arguments": arguments} if isinstance(call, str) else call
            made.append(read_call(_as_data(given)))
            return respond and respond(made[-1])

        request = replace(request, respond=noting) if respond else request
        with agent.signature.arguments(request) as (positional, named):
            try:
                answer = self._answer_of(partial(agent.function, *positional, **named))
            except SystemExit as error:
                raise VoiceprobeError(f"{self._about} called sys.exit({error.code!r}).") from None
        prediction = self._read(answer, request.tools, has_acted=bool(made))
        if made:
            prediction = _with_calls(made, prediction, request.tools)
        sent = traffic(agent.signature.in_words(request), repr(answer))
        return replace(prediction, prompt=prediction.prompt or sent)

    @cached_property
    def _source(self) -> tuple[Any, str]:
        """The class, object or function, and the revision of its code."""
        if not self.spec.is_handed_over:
            # Loading may bring more modules in reach, and that alone is no edit.
            is_as_noted = self._noted and self._noted == revision_of_named(self.spec.target)
            found, revision = load_named(self.spec.target)
            owner, _, method = self.spec.target.rpartition(".")
            if ":" not in method:  # As in agent.py:Ours.handle.
                (found, revision), self._method = load_named(owner), method
            return found, self._noted if is_as_noted else revision
        if self._handed is None:
            raise VoiceprobeError(
                f"{self._about} existed only in the Python process that handed it over. Run it "
                "from there, or name it as FILE.py:NAME."
            )
        return self._handed, _revision_of_object(self._handed)

    @cached_property
    def _abilities(self) -> Abilities:
        agent = self._source[0]
        if inspect.isclass(agent) and _describes_itself_when_made(agent):
            with self._agent() as loaded:
                agent = loaded.instance
        signature = Signature(method_of(agent, self._about, self._method), self._about)
        said = (self.spec.takes, getattr(agent, "takes", None), signature.takes)
        takes = next((each for each in said if each in ("audio", "text")), "both")
        own = getattr(agent, "tools", None)
        runs_own_tools = bool(self.spec.tools or own) or not signature.takes_tools
        read_tools = (
            self.spec.own_tools if self.spec.tools else partial(_registry_in, own, self.spec)
        )
        return Abilities(takes != "text", takes != "audio", runs_own_tools, read_tools)

    @contextmanager
    def _agent(self) -> Iterator[_Loaded]:
        source, self.revision = self._source
        with self._project.entered(), POOL.use(self.spec.model_dump_json(), self._make) as agent:
            if agent.source is not source:  # In its place, or each edit would leave a model behind.
                vars(agent).update(vars(self._make()))
            yield agent

    def _make(self) -> _Loaded:
        source = instance = self._source[0]
        if inspect.isclass(source):
            is_async = inspect.iscoroutinefunction(method_of(source, self._about, self._method))

            async def on_its_loop() -> Any:
                return source(**self.spec.options)

            with self._naming_faults():
                instance = _on_the_loop(on_its_loop()) if is_async else source(**self.spec.options)
        function = method_of(instance, self._about, self._method)
        options = {} if inspect.isclass(source) else self.spec.options
        return self._placed(instance, function, Signature(function, self._about, options))

    def _placed(self, instance: Any, function: Any, signature: Signature) -> _Loaded:
        placement = Placement(self.spec.title, "its own choice of device", 0)
        return _Loaded(
            instance, function, signature, placement, self._source[0], _state_of(instance)
        )

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:  # the user's own code
            cause = without(self.spec.secrets, str(error), is_a_message=True)
            raise VoiceprobeError(
                f"{self._about} could not start ({type(error).__name__}: {cause})."
            ) from error

    def _answer_of(self, work: Callable[[], Any]) -> Any:
        try:
            return self._awaited(within(self.spec.timeout_s, work))
        except OverTime:
            raise timed_out_error(self._about, self.spec.timeout_s) from None

    def _awaited(self, answer: Any) -> Any:
        if not inspect.isawaitable(answer):
            return answer
        return _on_the_loop(answer, self._about, self.spec.timeout_s)

    def _read(self, answer: Any, tools: Registry, has_acted: bool) -> Prediction:
        if isinstance(answer, str):
            return Prediction(raw=answer)
        if isinstance(answer, Prediction):
            if fault := _fault_in(answer):
                raise VoiceprobeError(f"{self._about} returned {fault}")
            return answer
        if answer is None and (has_acted or self.spec.mcp_port):
            return Prediction()
        with suppress(TypeError, RecursionError):
            if isinstance(data := _as_data(answer), list | dict):
                omits = {"omits_empty_calls": has_acted or self.spec.omits_empty_calls}
                return read_reply(self.spec.model_copy(update=omits), data, tools)
        raise VoiceprobeError(f"{self._about} returned {answer!r:.80}. {_WHAT_TO_RETURN}")


class PluginCaller(PythonCaller):
    """A class from the entry-point group, whose `predict` takes the request."""

    def __init__(self, spec: PluginSpec) -> None:
        options = {"target": spec.entry_point, "options": spec.options}
        super().__init__(PythonAgentSpec.model_construct(None, **options))
        self._about = f"The plug-in {spec.entry_point}"

    def _may_load_slowly(self) -> bool:
        found = entry_points(group=PLUGIN_GROUP, name=self.spec.target)
        return any(entry.module not in sys.modules for entry in found)

    def _answer_of(self, work: Callable[[], Any]) -> Any:
        return self._awaited(work())  # It has no setting by which to raise a time limit.

    def code_revision(self) -> str:
        return ""  # A cluster's client need not have it installed.

    def abilities(self, spec: CallerSpec) -> Abilities:
        return Abilities.of(spec)

    @cached_property
    def _source(self) -> tuple[Any, str]:
        name = self.spec.target
        if name not in plugin_names():
            raise VoiceprobeError(
                f"No installed package has {name!r} in {PLUGIN_GROUP}. Install it."
            )
        entry = entry_points(group=PLUGIN_GROUP)[name]
        with self._naming_faults():
            factory = entry.load()
        files = (entry.dist and entry.dist.files) or ()
        packages = {entry.module.partition(".")[0], *(f.parts[0].partition(".")[0] for f in files)}
        return factory, f"code:{modules_fingerprint(users_modules([entry.module], packages))}"

    def _make(self) -> _Loaded:
        with self._naming_faults():
            instance = self._source[0](**self.spec.options)
            signature = Signature(lambda request: None, self._about)
            return self._placed(instance, instance.predict, signature)


def _with_calls(made: list[Call], answer: Prediction, tools: Registry) -> Prediction:
    """What it carried out counts, whether or not it says so."""
    written = parse_output(answer.raw, registry=tools).calls
    told = [*map(read_call, answer.tool_calls)] or written
    calls = [*made, *(call for call in told if call not in made)]
    return replace(answer, tool_calls=answered(calls, "", tools).tool_calls)


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="agents", daemon=True).start()
    return loop


_starting_the_loop = threading.Lock()


def _on_the_loop(work: Awaitable[Any], about: str = "", timeout_s: float | None = None) -> Any:
    """One loop for the life of the process, since an agent's clients are tied to theirs."""

    async def guarded() -> Any:
        try:
            return await work
        except SystemExit as error:  # It would end the loop.
            raise VoiceprobeError(f"{about} called sys.exit({error.code!r}).") from None

    with _starting_the_loop:
        running = asyncio.run_coroutine_threadsafe(guarded(), _loop())
    try:
        return running.result(timeout_s)
    except TimeoutError:
        if running.done():
            raise
        raise timed_out_error(about, timeout_s or 0) from None
    finally:
        running.cancel()


def _describes_itself_when_made(agent: type) -> bool:
    """Most need not be made, and so load their models, only to say what they take."""
    names = {"tools", "takes"}
    makers = (getattr(each.__init__, "__code__", None) for each in agent.__mro__)  # type: ignore[misc]
    is_assigned = any(code and names & {*code.co_names, *code.co_varnames} for code in makers)
    return is_assigned or any(inspect.isdatadescriptor(getattr(agent, n, None)) for n in names)


def _state_of(agent: Any) -> dict[str, Any]:
    """Enough of its plain attributes to see that it remembers something, such as a history."""
    held = getattr(getattr(agent, "__self__", agent), "__dict__", {})
    return {
        name: len(value) if isinstance(value, list | dict | set | deque) else value
        for name, value in held.items()
        if isinstance(value, list | dict | set | deque | str | int)
    }


def _registry_in(own: Any, spec: PythonAgentSpec) -> Registry | None:
    """None for tools that are no registry, such as a framework's objects or plain functions."""
    from voiceprobe.tools_registry.formats import load_registry, registry_from_data

    if isinstance(own, str | PathLike):
        return load_registry(Path(spec.target.rpartition(":")[0]).parent / own)
    if own is None or isinstance(own, Registry):
        return own
    with suppress(VoiceprobeError, TypeError):
        return registry_from_data(_as_data(own), f"the tools of {spec.title}") or None
    return None


def _revision_of_object(agent: Any) -> str:
    """With its plain settings, so that `Ours(0.5)` does not resume the run of `Ours(0.9)`."""
    holder = getattr(agent, "__self__", agent)
    held = {} if inspect.isclass(holder) else getattr(holder, "__dict__", {})
    settings = {name: each for name, each in held.items() if isinstance(each, int | float | str)}
    sources, names = reach_of(agent)
    parts = [source_of(agent), settings, sources, modules_fingerprint(users_modules(names))]
    return f"code:{fingerprint(repr(parts).encode())}"


def _as_data(value: Any) -> Any:
    """JSON's types, from an SDK's objects too. Raises TypeError for anything else."""
    if isinstance(value, Call):
        value = value.to_dict()
    elif hasattr(value, "model_dump"):
        value = value.model_dump(mode="json")
    elif is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    elif hasattr(value, "tolist"):  # NumPy's numbers
        value = value.tolist()
    if isinstance(value, Mapping):
        return {str(key): _as_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_data(item) for item in value]
    if value is None or isinstance(value, str | int | float):
        return value
    raise TypeError(type(value).__name__)


def _fault_in(answer: Prediction) -> str | None:
    """Anything else would be saved, and make its run unreadable."""
    if not isinstance(answer.raw, str):
        return f"{answer!r:.80}. Return text, or a voiceprobe.Prediction whose raw is text."
    if not isinstance(answer.transcript, str | None):
        return f"the transcript {answer.transcript!r:.80}. Give text, or None."
    if not isinstance(answer.served_model, str):
        return f"the served_model {answer.served_model!r:.80}. Give text."
    if not isinstance(answer.confidence, int | float | None):
        return f"the confidence {answer.confidence!r:.80}. Give a float, or None."
    is_audio = isinstance(answer.reply_audio, Clip | None)
    if is_audio and isinstance(answer.speech_timing, SpeechTiming | None):
        return None
    return (
        "speech in another form. Give reply_audio as Clip.from_array(samples, sample_rate_hz), "
        "and any speech_timing as a SpeechTiming."
    )
