"""The pass that a visitor gets for the password: a signed cookie that says who they are."""

import hmac
import secrets
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from itsdangerous import BadData, TimestampSigner

LIFETIME_S = 30 * 24 * 3600


class SessionCookies:
    """They hold for as long as the password and the server's secret stay the same."""

    def __init__(self, password: str, secret: bytes, cancelled_folder: Path) -> None:
        # With the secret mixed in, a pass is no help in guessing the password.
        key = hmac.digest(secret, password.encode("utf-8", "replace"), "sha256")
        self._signer = TimestampSigner(key, salt="voiceprobe pass", digest_method=sha256)
        self._cancelled_folder = cancelled_folder
        self._cancelled = {path.name for path in cancelled_folder.glob("*")}
        # Cookies ignore ports, so two apps on one machine need two names.
        self.cookie_name = "__Host-voiceprobe-" + hmac.digest(key, b"name", "sha256").hex()[:8]

    def issue(self, visitor: str | None = None) -> str:
        """The cookie's value for this visitor, or for a new one."""
        return self._signer.sign(visitor or secrets.token_hex(16)).decode()

    def holder(self, cookies: Mapping[str, str]) -> str | None:
        value = cookies.get(self.cookie_name, "")
        try:
            visitor = self._signer.unsign(value.encode("ascii"), max_age=LIFETIME_S).decode()
        except (BadData, UnicodeError):
            return None
        return None if visitor in self._cancelled else visitor

    def cancel(self, visitor: str) -> None:
        """Copies of the cookie stop working too, even after a restart."""
        self._cancelled.add(visitor)
        self._cancelled_folder.mkdir(parents=True, exist_ok=True)
        (self._cancelled_folder / visitor).touch()


_honoured: SessionCookies | None = None


def honour(passes: SessionCookies | None) -> None:
    """Make these the passes that `visitor_of` accepts."""
    global _honoured
    _honoured = passes


def visitor_of(cookies: Mapping[str, str]) -> str | None:
    """The verified visitor's id, in hex. None without a valid pass, or if the app is not shared."""
    return _honoured.holder(cookies) if _honoured else None
