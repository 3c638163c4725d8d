"""The two pages outside the app. They have no script and load nothing."""

from html import escape
from importlib.resources import files
from urllib.parse import quote

from starlette.responses import HTMLResponse

SIGN_IN = "/sign-in"
SIGN_OUT = "/sign-out"


def sign_in_page(destination: str, status: int, problem: str = "") -> HTMLResponse:
    alert = f'<p class="problem" role="alert">{escape(problem)}</p>' if problem else ""
    body = f"""
<h1>Sign in</h1>
<p>Enter the password that you were given with this address.</p>
<form method="post" action="{SIGN_IN}">
  <input type="hidden" name="next" value="{escape(destination)}">
  <label for="password">Password</label>
  <input id="password" name="password" type="password" autocomplete="current-password"
    maxlength="256" required autofocus>
  {alert}
  <button>Sign in</button>
</form>
<p class="note">Other visitors cannot see your takes. What you save is kept on the host's
machine.</p>"""
    return _page("Sign in", body, status)


def sign_out_page() -> HTMLResponse:
    body = f"""
<h1>Sign out?</h1>
<p>Signing in again makes you a new visitor. Download the runs and recordings that you want to keep
first.</p>
<form method="post" action="{SIGN_OUT}"><button>Sign out</button></form>
<p class="note"><a href="/">Back to the app</a></p>"""
    return _page("Sign out", body, 200)


def _page(title: str, body: str, status: int) -> HTMLResponse:
    html = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · voiceprobe</title>
<link rel="icon" href="data:image/svg+xml,{quote(_bundled("icon.svg"))}">
<style>{_bundled("sharing/pages.css")}</style>
<main>{_bundled("logo.svg")}{body}</main>
</html>"""
    return HTMLResponse(html, status)


def _bundled(name: str) -> str:
    return files("voiceprobe.demo").joinpath(name).read_text("utf-8")
