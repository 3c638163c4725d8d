"""Requests to servers, and giving up on one that keeps failing."""

import ipaddress
import random
import re
import time
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from time import sleep
from typing import Any
from urllib.parse import urlsplit

from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.tools_registry.errors import VoiceprobeError

# Room for an output of 1 MB, were all of it escaped.
MAX_REPLY_BYTES = 8_000_000
MAX_RETRY_WAIT_S = 120
_CONNECT_TIMEOUT_S = 5
_FIRST_BACKOFF_S = 0.5
_LONGEST_BACKOFF_S = 8
PASSING_STATUSES = frozenset({408, 409, 429, *range(500, 600)}) - {501, 505}

MAX_FAULTS_IN_A_ROW = 10
NOT_SENT = VoiceprobeError(
    f"It was not sent, as the server had failed {MAX_FAULTS_IN_A_ROW} requests in a row. "
    "Resume the run once the server works."
)

# By our own wording: only a result's text comes back from a worker or from a saved run.
_GONE = re.compile(r"Cannot connect to ")
_FAILING = re.compile(
    r" dropped the connection: | did not answer within | answered HTTP (40[1238]|429|5\d\d)\b"
)


class UnreachableError(VoiceprobeError):
    """No connection could be made."""


class DroppedError(VoiceprobeError):
    """The connection broke before the reply was whole."""


@dataclass(frozen=True)
class HttpReply:
    status: int
    headers: Mapping[str, str]
    """With names in lower case."""
    body: bytes
    retried: tuple[str, ...] = ()
    """What went wrong in each earlier try."""
    retrying_ms: float = 0
    """The time of those tries, and of the waits after them."""

    @property
    def retry_after_s(self) -> float | None:
        """The wait that the server asks for, whether as seconds or as a date."""
        value = self.headers.get("retry-after", "")
        try:
            return max(0.0, float(value))
        except ValueError:
            pass
        try:
            date = parsedate_to_datetime(value)
        except (ValueError, OverflowError):
            return None
        wait = date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)
        return max(0.0, wait.total_seconds())


class HttpClient:
    """Talks to one address. A redirect is a reply like any other, so a key never leaves for it."""

    def __init__(self, base_url: str, timeout_s: float, keeps_cookies: bool = True) -> None:
        import httpx

        self._name = with_urls_masked(base_url)
        self._timeout_s = timeout_s
        try:
            check_port(base_url)
            self._client = httpx.Client(
                base_url=base_url,
                # A compressed reply could outgrow the limit in one step.
                headers={"Accept-Encoding": "identity"},
                # Callers limit the requests in flight. A wait here would pass for latency.
                limits=httpx.Limits(max_connections=None, max_keepalive_connections=None),
                # A proxy cannot reach this machine's own servers.
                trust_env=not is_loopback(base_url),
            )
        except (httpx.InvalidURL, ImportError, OSError, ValueError) as error:
            raise VoiceprobeError(
                f"{self._name} cannot be used: {error}. Check the address and any proxy settings."
            ) from None
        if not keeps_cookies:
            from http.cookiejar import DefaultCookiePolicy

            self._client.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        weakref.finalize(self, self._client.close)

    def get(self, path: str, headers: Mapping[str, str], timeout_s: float) -> HttpReply:
        return self._send("GET", path, timeout_s, headers=headers)

    def reach(self, path: str, timeout_s: float) -> None:
        """Raise if nothing accepts a connection. OPTIONS asks for no work, where a GET may."""
        try:
            self._send("OPTIONS", path, timeout_s, headers={"Connection": "close"})
        except UnreachableError:
            raise
        except VoiceprobeError:
            pass

    def post(
        self,
        path: str,
        retries: int,
        is_permanent: Callable[[HttpReply], bool],
        extra_s: float = 0,
        **request: Any,
    ) -> HttpReply:
        """The last try's reply, whatever its status. `request` is as httpx takes it, and
        `extra_s` is added to the time-out.

        A time-out is not retried: the server is probably still at work on the first request, and
        a quick second answer would hide how slow it was.
        """
        started_s = time.perf_counter()
        retried: list[str] = []
        while True:
            retrying_ms = (time.perf_counter() - started_s) * 1000 if retried else 0
            is_last_try = len(retried) == retries
            try:
                reply = self._send("POST", path, self._timeout_s + extra_s, **request)
            except DroppedError:
                if is_last_try:
                    raise
                fault, wait_s = "a dropped connection", None
            else:
                fault, wait_s = f"HTTP {reply.status}", reply.retry_after_s
                can_succeed = reply.status in PASSING_STATUSES and not is_permanent(reply)
                if is_last_try or not can_succeed or (wait_s or 0) > MAX_RETRY_WAIT_S:
                    return replace(reply, retried=tuple(retried), retrying_ms=retrying_ms)
            sleep(_backoff_s(len(retried)) if wait_s is None else wait_s)
            retried.append(fault)

    def _send(self, method: str, path: str, timeout_s: float, **request: Any) -> HttpReply:
        import httpx

        deadline_s = time.monotonic() + timeout_s
        timeout = httpx.Timeout(timeout_s, connect=min(timeout_s, _CONNECT_TIMEOUT_S))
        body = bytearray()
        try:
            with self._client.stream(method, path, timeout=timeout, **request) as response:
                for chunk in response.iter_raw():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        raise VoiceprobeError(
                            f"The reply from {self._name} is longer than the limit of "
                            f"{MAX_REPLY_BYTES // 10**6} MB. Check that it is the API's address."
                        )
                    # httpx times each read, so a reply that trickles in would never time out.
                    if time.monotonic() > deadline_s:
                        raise httpx.ReadTimeout("past the deadline")
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, UnicodeError) as error:
            raise UnreachableError(
                f"Cannot connect to {self._name}: {str(error) or 'timed out'}. "
                "Start the server, or correct the address."
            ) from None
        except httpx.TimeoutException:
            raise timed_out_error(self._name, timeout_s) from None
        except httpx.HTTPError as error:
            raise DroppedError(
                f"{self._name} dropped the connection: {str(error).rstrip('.')}. "
                "Look at the server's log."
            ) from None
        return HttpReply(response.status_code, dict(response.headers), bytes(body))


def cookies_set_by(reply: HttpReply) -> dict[str, str]:
    """Several such headers come joined by commas, which a date holds too."""
    return dict(re.findall(r"(?:^|,)\s*([^\s=;,]+)=([^;,]*)", reply.headers.get("set-cookie", "")))


def timed_out_error(name: str, timeout_s: float) -> VoiceprobeError:
    return VoiceprobeError(
        f"{name} did not answer within {timeout_s:g} s. If it is only slow, raise timeout_s."
    )


def check_port(url: str) -> None:
    """A socket would wrap a port past 65535 round, and reach another server."""
    with suppress(ValueError):
        if urlsplit(url).port != 0:
            return
    raise ValueError("its port must be a number from 1 to 65535")


def is_url(name: object) -> bool:
    return isinstance(name, str) and name.lower().startswith(("http://", "https://"))


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    # Servers print 0.0.0.0 as their address, and people copy it.
    return address.is_loopback or address.is_unspecified


def _backoff_s(retries_so_far: int) -> float:
    # Jitter keeps workers that were refused together from coming back together.
    longest_s = min(_FIRST_BACKOFF_S * 2.0**retries_so_far, _LONGEST_BACKOFF_S)
    return longest_s * random.uniform(0.75, 1)


class OutageWatch:
    """Tells a server that has gone from one that fails a few requests.

    Without it, each sample that is left would wait out its time-out or its retries.
    """

    def __init__(self) -> None:
        self._in_a_row = 0
        self.has_given_up = False

    def note(self, error: str | None, earlier_error: str | None = None) -> None:
        """After each request is saved. `earlier_error` is from the last run that tried it."""
        if error is None:
            self._in_a_row = 0
            return
        # Requests that always break a server come first in a resumed run, which must get past them.
        if _GONE.search(error) or (_FAILING.search(error) and not _is_failing(earlier_error)):
            self._in_a_row += 1
        if self._in_a_row == MAX_FAULTS_IN_A_ROW:
            self.has_given_up = True
            raise StoppedError(
                f"Stopped, as the server failed {MAX_FAULTS_IN_A_ROW} requests in a row. {error}"
            )


@contextmanager
def stopping_at_an_outage() -> Iterator[None]:
    """For work that ends at its server's first fault, and can be resumed from there."""
    try:
        yield
    except VoiceprobeError as error:
        if _GONE.search(str(error)) or _is_failing(str(error)):
            raise StoppedError(str(error)) from error
        raise


def _is_failing(error: str | None) -> bool:
    return bool(error and _FAILING.search(error))
