"""The two pages outside the app."""

from starlette.responses import HTMLResponse

from voiceprobe.demo.templates import Macros

SIGN_IN = "/sign-in"
SIGN_OUT = "/sign-out"
_HTML = Macros("share/pages.html")


def sign_in_page(destination: str, status: int, problem: str = "") -> HTMLResponse:
    return HTMLResponse(_HTML.sign_in(SIGN_IN, destination, problem), status)


def sign_out_page() -> HTMLResponse:
    return HTMLResponse(_HTML.sign_out(SIGN_OUT))
