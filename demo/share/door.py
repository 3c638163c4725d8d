"""The middleware before every route. Without a pass, only the sign-in page can be had."""

from starlette import status
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voiceprobe.demo.share.belongings import VISITOR_HEADER, is_open_to
from voiceprobe.demo.share.pages import SIGN_IN, SIGN_OUT, sign_in_page
from voiceprobe.demo.share.signing_in import Reception, own_page
from voiceprobe.probes.runtime.visitors import acting_for

_HEADERS = {
    # The page may load from this server alone, and no page may frame it.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "frame-ancestors 'none'; form-action 'self'; base-uri 'self'",
    "X-Frame-Options": "DENY",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


class Door:
    def __init__(self, app: ASGIApp, reception: Reception) -> None:
        self._app, self._reception = app, reception

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "http":
            await self._request(scope, receive, _with_headers(send, scope["path"]))
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope, receive), scope["path"]
        visitor = self._reception.passes.holder(request.cookies)
        wants_page = "text/html" in request.headers.get("accept", "")
        response: Response
        if request.method not in ("GET", "HEAD") and not _is_from_own_page(request):
            response = PlainTextResponse("This was not sent by the app's own page.", 403)
        elif path == SIGN_IN:
            response = await self._reception.sign_in(request)
        elif visitor is None and wants_page:
            response = sign_in_page(own_page(path), 401)
        elif visitor is None:
            # A tab that was left open shows these words.
            response = PlainTextResponse("You are signed out. Reload the page to sign in.", 401)
        elif path == SIGN_OUT:
            response = self._reception.sign_out(request, visitor)
        elif not is_open_to(visitor, path):
            response = PlainTextResponse("Not found", 404)
        else:
            if wants_page:
                send = _with_cookie(send, self._reception.renewal(visitor))
            await self._admit(visitor, scope, receive, send)
            return
        await response(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection, passes = HTTPConnection(scope), self._reception.passes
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
