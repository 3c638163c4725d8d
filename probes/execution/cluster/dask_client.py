"""Talking to a Dask scheduler and, through it, to one worker. No other module knows Dask."""

import logging
import pickle
import threading
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any, TypeVar
from uuid import uuid4

from voiceprobe.probes.runtime.extras import require
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.trial import cause_of
from voiceprobe.tools_registry.errors import VoiceprobeError

Value = TypeVar("Value")

_CONNECT_TIMEOUT_S = 10
_GREETING_TIMEOUT_S = 30
_ANSWER_TIMEOUT_S = 120
_CLOSE_TIMEOUT_S = 2
_TLS_HELP = (
    "For tls://, set DASK_DISTRIBUTED__COMM__TLS__CA_FILE, "
    "DASK_DISTRIBUTED__COMM__TLS__CLIENT__CERT and DASK_DISTRIBUTED__COMM__TLS__CLIENT__KEY."
)


class WorkerLostError(Exception):
    """No answer will come."""


class WorkerRaisedError(Exception):
    """The call raised on the worker. Its cause is the error from there."""


class SchedulerClient:
    def __init__(self, client: Any, address: str) -> None:
        self.address = address
        self._client = client

    def workers(self) -> dict[str, bool]:
        """By address, whether each takes work. One that is paused or retiring does not."""
        client = self._client
        try:
            if client.status != "running":
                raise OSError
            # `scheduler_info` would give its last answer again once the scheduler has gone.
            every, running = (
                client.sync(question, callback_timeout=_ANSWER_TIMEOUT_S)
                for question in (client.scheduler.ncores, client.scheduler.ncores_running)
            )
        except Exception:  # it depends on how far the client has got with closing itself
            raise StoppedError(
                f"The connection to the Dask scheduler at {self.address} was lost."
            ) from None
        return {worker: worker in running for worker in every}

    def client_of(self, worker: str) -> "WorkerClient":
        return WorkerClient(self._client, worker)


class WorkerClient:
    """Calls to one worker, from any thread. Dask never moves one to another worker."""

    def __init__(self, client: Any, address: str) -> None:
        self.address = address
        self.is_open = True
        self._client = client
        self._lock = threading.Lock()
        self._futures: set[Any] = set()

    def call(self, function: Callable[..., Value], *arguments: object) -> Value:
        from distributed.scheduler import KilledWorker

        # A scheduler unpickles its tasks. Given only bytes, it needs no voiceprobe of its own.
        packed = pickle.dumps(_Call(pickle.dumps, _Call(function, *arguments)))
        future: Any = None
        try:
            with self._lock:
                if not self.is_open:
                    raise WorkerLostError
                key = f"voiceprobe-{uuid4().hex}"
                future = self._client.submit(pickle.loads, packed, key=key, workers=[self.address])
                self._futures.add(future)
            del packed
            reply = future.result()
        except BaseException as error:  # a cancelled wait is no Exception
            if future and future.status == "error" and not isinstance(error, KilledWorker):
                raise WorkerRaisedError(f"{type(error).__name__}: {error}") from error
            raise WorkerLostError from error
        finally:
            self._release(future)
        try:
            value: Value = pickle.loads(reply)
        except Exception as error:  # such as a plug-in's own class in a prediction
            raise WorkerRaisedError(f"Its answer cannot be read here ({cause_of(error)})") from None
        return value

    def close(self) -> None:
        """End the calls that wait."""
        with self._lock:
            self.is_open, waiting = False, list(self._futures)
        for future in waiting:
            self._release(future)

    def _release(self, future: Any) -> None:
        with self._lock, suppress(Exception):  # The client may have closed.
            self._futures.remove(future)
            future.release()


class _Call:
    """Unpickling it makes the call."""

    def __init__(self, function: Callable[..., object], *arguments: object) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return self._call


@contextmanager
def connected_to(address: str) -> Iterator[SchedulerClient]:
    try:
        require("A cluster", "cluster")
    except VoiceprobeError as error:
        raise StoppedError(str(error)) from None
    import distributed

    with _quietly():
        try:
            client = _connect(distributed, address)
        except Exception as error:  # Dask passes on what its sockets, TLS and protocol raise
            raise StoppedError(_not_reached(address, error)) from None
        try:
            yield SchedulerClient(client, address)
        finally:
            with suppress(Exception):
                client.close(timeout=_CLOSE_TIMEOUT_S)


def _connect(distributed: Any, address: str) -> Any:
    """Dask's own time-out leaves out the greeting, which a web server never answers."""
    connected: Future[Any] = Future()

    def connect() -> None:
        try:
            client = distributed.Client(address, timeout=_CONNECT_TIMEOUT_S, set_as_default=False)
            connected.set_result(client)
        except Exception as error:
            connected.set_exception(error)

    threading.Thread(target=connect, daemon=True).start()
    return connected.result(_GREETING_TIMEOUT_S)


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask logs tracebacks for faults that get one plain message from us."""
    logs = [logging.getLogger(name) for name in ("distributed", "distributed.client", "tornado")]
    levels = [log.level for log in logs]
    for log in logs:
        log.setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")  # It is audio, sent once.
            yield
    finally:
        for log, level in zip(logs, levels, strict=True):
            log.setLevel(level)


def _not_reached(address: str, error: BaseException) -> str:
    while error.__cause__ is not None:
        error = error.__cause__
    cause = str(error).rpartition(">: ")[2].strip().partition("\n")[0][:200] or type(error).__name__
    tls_help = f" {_TLS_HELP}" if address.startswith("tls://") else ""
    return (
        f"No Dask scheduler answered at {address} ({cause}). Check that it runs, and that this is "
        f"the address that it printed, not its dashboard's.{tls_help}"
    )
