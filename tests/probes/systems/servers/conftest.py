"""These tests stay on this machine, and never wait to retry."""

import ipaddress
import os
import socket
import ssl
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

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


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """Gemini's SDK connects only over TLS. It trusts this mock's certificate, and no other."""
    private_key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "mock")])
    now, day = datetime.now(UTC), timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, private_key.public_key(), 1, now - day, now + day)
        .add_extension(address, critical=False)
        .sign(private_key, hashes.SHA256())
    )
    pem, path = serialization.Encoding.PEM, tmp_path / "mock.pem"
    path.write_bytes(
        certificate.public_bytes(pem)
        + private_key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
    )
    monkeypatch.setenv("SSL_CERT_FILE", str(path))
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context
