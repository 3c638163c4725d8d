"""Signing in and out, and the middleware before every route.

The password is traded for a pass. Without one, only the sign-in page can be had.
"""

import asyncio
import hashlib
import hmac
import re
from contextlib import suppress
from urllib.parse import parse_qsl

from starlette import status
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voiceprobe.demo.share.credentials import as_typed
from voiceprobe.demo.share.ownership import VISITOR_HEADER, is_open_to
from voiceprobe.demo.share.rate_limit import RateLimiter
from voiceprobe.demo.share.session_cookie import LIFETIME_S, SessionCookies
from voiceprobe.demo.templates import Macros
from voiceprobe.probes.execution.jobs import active_jobs
from voiceprobe.probes.runtime.visitors import acting_for

MAX_FORM_BYTES = 16_384
_FORM_TIMEOUT_S = 30
_PAGE = re.compile(r"/[a-z]{0,40}")
# The form carries it back encoded once more, beside the password.
_QUERY = re.compile(r"[!-~]{1,4000}")

_HEADERS = {
    # The page may load from this server alone, and no page may frame it.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "frame-ancestors 'none'; form-action 'self'; base-uri 'self'",
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}

SIGN_IN = "/sign-in"
SIGN_OUT = "/sign-out"
_HTML = Macros("share/pages.html")


class SignIn:
    def __init__(
        self, password: str, passes: SessionCookies, limiter: RateLimiter | None = None
    ) -> None:
        self.passes = passes
        self._digest = _digest(password)
        self._limiter = limiter or RateLimiter()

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
            return HTMLResponse(_HTML.sign_out(SIGN_OUT))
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
        if wait_s := self._limiter.wait_s(client):
            problem = f"Too many wrong passwords. Try again in {wait_s} s."
            page = sign_in_page(destination, 429, problem)
            page.headers["Retry-After"] = str(wait_s)
            return page
        if not hmac.compare_digest(_digest(password), self._digest):
            self._limiter.note_wrong(client)
            return sign_in_page(destination, 401, "That is not the password.")
        return self._with_pass(RedirectResponse(destination, 303), self.passes.issue(), LIFETIME_S)

    def _with_pass(self, response: Response, value: str, lifetime_s: int) -> Response:
        # With "strict", a link in a mail would ask for the password again.
        response.set_cookie(
            self.passes.cookie_name, value, lifetime_s, secure=True, httponly=True, samesite="lax"
        )
        return response


def own_page(address: str) -> str:
    """Signing in leads to a page of this app, with its query, and nowhere else."""
    path, _, query = address.partition("?")
    if not _PAGE.fullmatch(path):
        return "/"
    return f"{path}?{query}" if _QUERY.fullmatch(query) else path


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


class AuthMiddleware:
    def __init__(self, app: ASGIApp, auth: SignIn) -> None:
        self._app, self._auth = app, auth

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(scope, receive, _with_headers(send, scope["path"]))
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope, receive), scope["path"]
        visitor = self._auth.passes.holder(request.cookies)
        wants_page = "text/html" in request.headers.get("accept", "")
        response: Response
        if request.method not in ("GET", "HEAD") and not _is_from_own_page(request):
            response = PlainTextResponse("This was not sent by the app's own page.", 403)
        elif path == SIGN_IN:
            response = await self._auth.sign_in(request)
        elif visitor is None and wants_page:
            query = scope["query_string"].decode("latin-1")
            response = sign_in_page(own_page(f"{path}?{query}"), 401)
        elif visitor is None:
            # A tab that was left open shows these words.
            response = PlainTextResponse("You are signed out. Reload the page to sign in.", 401)
        elif path == SIGN_OUT:
            response = self._auth.sign_out(request, visitor)
        elif not is_open_to(visitor, path):
            response = PlainTextResponse("Not found", 404)
        else:
            if wants_page:
                send = _with_cookie(send, self._auth.renewal(visitor))
            await self._admit(visitor, scope, receive, send)
            return
        await response(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, passes = HTTPConnection(scope), self._auth.passes
        visitor = passes.holder(connection.cookies)
        if not (visitor and _is_from_own_page(connection) and is_open_to(visitor, scope["path"])):
            await send({"type": "websocket.close", "code": status.WS_1008_POLICY_VIOLATION})
            return

        async def receive_while_signed_in() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive" and not passes.holder(connection.cookies):
                return {"type": "websocket.disconnect", "code": status.WS_1001_GOING_AWAY}
            return message

        await self._admit(visitor, scope, receive_while_signed_in, send)

    async def _admit(self, visitor: str, scope: Scope, receive: Receive, send: Send) -> None:
        MutableHeaders(scope=scope)[VISITOR_HEADER] = visitor
        with acting_for(visitor):
            await self._app(scope, receive, send)


def _is_from_own_page(connection: HTTPConnection) -> bool:
    """Another port of this machine is the same site to a cookie, but not the same origin."""
    return connection.headers.get("origin") == f"https://{connection.headers.get('host')}"


def _with_cookie(send: Send, cookie: str) -> Send:
    async def send_with_cookie(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).append("Set-Cookie", cookie)
        await send(message)

    return send_with_cookie


def _with_headers(send: Send, path: str) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(_HEADERS)
            # Streamlit's scripts and fonts are alike for all, and named by their content.
            is_asset = path.startswith("/static/") and message["status"] in (200, 304)
            headers["Cache-Control"] = "private, max-age=86400" if is_asset else "no-store"
        await send(message)

    return send_with_headers


def sign_in_page(destination: str, status_code: int, problem: str = "") -> HTMLResponse:
    return HTMLResponse(_HTML.sign_in(SIGN_IN, destination, problem), status_code)
