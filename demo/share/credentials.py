"""The password and the server's secret, and the folder that only the host can read."""

import os
import secrets
import tempfile
import unicodedata
from collections.abc import Callable
from pathlib import Path

from voiceprobe.probes.runtime.folders import hosts_folder
from voiceprobe.tools_registry.errors import VoiceprobeError

PASSWORD_VARIABLE = "VOICEPROBE_PASSWORD"
_PASSWORD_LENGTHS = range(8, 201)
# None that can be mistaken for another when read off a slide.
_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def private_folder() -> Path:
    folder = hosts_folder() / "sharing"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def write_privately(path: Path, content: bytes) -> None:
    """The file is never half written, and at no moment readable by others."""
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def given_password(file: Path | None) -> str | None:
    # Taken out of the environment, so that no program that we start inherits it.
    from_environment = os.environ.pop(PASSWORD_VARIABLE, "")
    if file:
        return _read_password(file)
    return _checked(from_environment, PASSWORD_VARIABLE) if from_environment else None


def generated_password(folder: Path) -> str:
    """Made once: a new password would part every visitor from their work."""
    return _read_password(_made_once(folder / "password", _new_password))


def server_secret(folder: Path) -> bytes:
    return _made_once(folder / "secret", secrets.token_hex).read_bytes()


def as_typed(password: str) -> str:
    """Keyboards compose accents in two ways, and pasting brings spaces along."""
    return unicodedata.normalize("NFC", password).strip()


def _new_password() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(4))


def _made_once(path: Path, make: Callable[[], str]) -> Path:
    if not path.is_file() or not path.stat().st_size:
        write_privately(path, make().encode())
    return path


def _read_password(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(4096)
    except OSError as error:
        raise VoiceprobeError(
            f"The password file {path} cannot be read ({error.strerror}). Check its path."
        ) from None
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return _checked(content.decode(encoding, "replace"), str(path))


def _checked(text: str, source: str) -> str:
    password = as_typed(text)
    if not password.isprintable() or "\N{REPLACEMENT CHARACTER}" in password:
        raise VoiceprobeError(
            f"The password in {source} cannot be typed. Give it alone, on one line, in UTF-8."
        )
    if len(password) not in _PASSWORD_LENGTHS:
        raise VoiceprobeError(
            f"The password in {source} has {len(password)} characters. "
            f"Give one of {_PASSWORD_LENGTHS[0]} to {_PASSWORD_LENGTHS[-1]}."
        )
    return password
