"""These tests stay on this machine, and never wait to retry."""

import os
import socket

import pytest

from tests.probes.systems.servers.chats import KEY, KEY_VARIABLE
from voiceprobe.probes.runtime import http


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Should an SDK ignore the mock's address, it can neither look up nor reach another."""
    look_up, connect = socket.getaddrinfo, socket.socket.connect

    def checked(host):
        if host != "127.0.0.1":
            pytest.fail(f"a test tried to reach {host}")
        return host

    monkeypatch.setattr(socket, "getaddrinfo", lambda h, *a, **k: look_up(checked(h), *a, **k))
    monkeypatch.setattr(
        socket.socket, "connect", lambda self, to: connect(self, (checked(to[0]), to[1]))
    )
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith(("OPENAI_", "GOOGLE_", "GEMINI_")):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def waits_s(monkeypatch):
    """The waits before retries, recorded and not waited."""
    waits = []
    monkeypatch.setattr(http, "sleep", waits.append)
    return waits


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, f"{KEY}\n")
    return KEY
