"""Trading the password for a pass, and giving the pass back."""

import asyncio
import hashlib
import hmac
import re
from contextlib import suppress
from urllib.parse import parse_qsl

from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response

from voiceprobe.demo.share.guesses import Guesses
from voiceprobe.demo.share.keys import as_typed
from voiceprobe.demo.share.pages import SIGN_IN, sign_in_page, sign_out_page
from voiceprobe.demo.share.passes import LIFETIME_S, Passes
from voiceprobe.probes.execution.jobs import active_jobs
from voiceprobe.probes.runtime.visitors import acting_for

MAX_FORM_BYTES = 4096
_FORM_TIMEOUT_S = 30
_PAGE = re.compile(r"/[a-z]{0,40}")


class Reception:
    def __init__(self, password: str, passes: Passes, guesses: Guesses | None = None) -> None:
        self.passes = passes
        self._digest = _digest(password)
        self._guesses = guesses or Guesses()

    async def sign_in(self, request: Request) -> Response:
        form = await _read_form(request) if request.method == "POST" else {}
        destination = own_page(form.get("next", "/") if form else "/")
        # A second tab's form must not replace the pass that the first tab is using.
        if self.passes.holder(request.cookies):
            return RedirectResponse(destination, 303)
        if request.method != "POST":
            return sign_in_page(destination, 200)
        if form is None:
            return sign_in_page(destination, 400, "The form was too long, or did not arrive.")
        return self._try(request, form.get("password", ""), destination)

    def sign_out(self, request: Request, visitor: str) -> Response:
        if request.method != "POST":
            return sign_out_page()
        # With a full disk, the pass is still cancelled until the server restarts.
        with suppress(OSError):
            self.passes.cancel(visitor)
        # Nobody else may stop them, and everybody's jobs would wait for them.
        with acting_for(visitor):
            for job in reversed(active_jobs()):
                job.stop()
        return self._with_pass(RedirectResponse(SIGN_IN, 303), "", 0)

    def renewal(self, visitor: str) -> str:
        """A Set-Cookie header, so that a regular visitor's pass never runs out."""
        response = self._with_pass(Response(), self.passes.issue(visitor), LIFETIME_S)
        return response.headers["set-cookie"]

    def _try(self, request: Request, password: str, destination: str) -> Response:
        """Not a coroutine, so that guesses sent all at once are still counted one by one."""
        client = request.client.host if request.client else ""
        if wait_s := self._guesses.wait_s(client):
            problem = f"Too many wrong passwords. Try again in {wait_s} s."
            page = sign_in_page(destination, 429, problem)
            page.headers["Retry-After"] = str(wait_s)
            return page
        if not hmac.compare_digest(_digest(password), self._digest):
            self._guesses.note_wrong(client)
            return sign_in_page(destination, 401, "That is not the password.")
        return self._with_pass(RedirectResponse(destination, 303), self.passes.issue(), LIFETIME_S)

    def _with_pass(self, response: Response, value: str, lifetime_s: int) -> Response:
        # With "strict", a link in a mail would ask for the password again.
        response.set_cookie(
            self.passes.cookie_name, value, lifetime_s, secure=True, httponly=True, samesite="lax"
        )
        return response


def own_page(path: str) -> str:
    """Signing in leads to a page of this app, and nowhere else."""
    return path if _PAGE.fullmatch(path) else "/"


def _digest(password: str) -> bytes:
    """Digests are of one length, so comparing them tells nothing of the password's."""
    return hashlib.sha256(as_typed(password).encode()).digest()


async def _read_form(request: Request) -> dict[str, str] | None:
    body = b""
    try:
        async with asyncio.timeout(_FORM_TIMEOUT_S):
            async for chunk in request.stream():
                if len(body := body + chunk) > MAX_FORM_BYTES:
                    return None
    except (TimeoutError, ClientDisconnect):
        return None
    return dict(parse_qsl(body.decode(errors="replace")))
