"""The host's options. Nothing here opens a port."""

import os
import socket
import stat
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import psutil
import pytest
from cryptography.hazmat.primitives import serialization

from voiceprobe.demo.cli.main import main
from voiceprobe.demo.share.credentials import PASSWORD_VARIABLE, given_password
from voiceprobe.demo.share.server import Sharing, prepare
from voiceprobe.demo.share.tls import self_signed, write_self_signed
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture(autouse=True)
def no_password(monkeypatch):
    monkeypatch.delenv(PASSWORD_VARIABLE, raising=False)


def opened(**options):
    return prepare(Sharing(**{"host": "127.0.0.1"} | options))


def pair(folder, name="a", age_days=1, names=("gpu.test",)):
    files = folder / f"{name}.crt", folder / f"{name}.key"
    write_self_signed(*files, names, datetime.now(UTC) - timedelta(age_days))
    return files


def test_a_restart_keeps_the_password_the_certificate_and_the_passes():
    first, second = opened(), opened()
    invitation = list(first.invitation(8501))
    assert invitation == list(second.invitation(8501))
    assert {"  https://127.0.0.1:8501", f"Password: {first.generated_password}"} <= set(invitation)
    passes = first.auth.passes
    assert second.auth.passes.holder({passes.cookie_name: passes.issue()})
    folder = first.certificate.key_file.parent
    modes = [(folder / name).stat().st_mode for name in ("", "key.pem", "password", "secret")]
    assert list(map(stat.S_IMODE, modes)) == [0o700, 0o600, 0o600, 0o600]


def test_a_given_password_is_not_printed_kept_or_passed_on(monkeypatch):
    monkeypatch.setenv(PASSWORD_VARIABLE, "our own words")
    opening = opened()
    assert "our own" not in "".join(opening.invitation(1))
    assert not (opening.certificate.file.parent / "password").exists()
    assert PASSWORD_VARIABLE not in os.environ


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_password_file_as_editors_save_it(tmp_path, encoding):
    (tmp_path / "p").write_bytes("gr\u00fc\u00df dich\r\n".encode(encoding))
    assert given_password(tmp_path / "p") == "gr\u00fc\u00df dich"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"\n", "has 0 characters"),
        (b"short", "has 5 characters"),
        (b"first line\nsecond line", "on one line"),
        (b"gr\xfc\xdf dich", "in UTF-8"),
    ],
)
def test_a_bad_password_file(tmp_path, content, cause):
    if content:
        (tmp_path / "p").write_bytes(content)
    with pytest.raises(VoiceprobeError, match=cause):
        opened(password_file=tmp_path / "p")


def test_the_addresses_come_from_the_interfaces_that_others_can_reach(monkeypatch):
    listed = {
        "lo": ["127.0.0.1", "::1"],
        "eth0": ["192.0.2.7", "fe80::1%eth0", "2001:db8::7"],
        "unplugged": ["192.0.2.8"],
    }
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=each) for each in addresses]
        for name, addresses in listed.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    assert prepare(Sharing()).names == ["192.0.2.7"]
    assert "  https://[2001:db8::7]:9" in opened(host="::").invitation(9)
    named = prepare(Sharing(names=["B\u00fcro.Test."]))
    assert named.names == ["xn--bro-hoa.test"]
    assert {"xn--bro-hoa.test", "192.0.2.7", "localhost"} <= set(named.certificate.names)
    assert not list(named.warnings())


def test_the_certificate_is_renewed_for_a_new_name_near_its_end_or_when_damaged(tmp_path):
    first = self_signed(tmp_path, ["a.test", "127.0.0.1"])
    assert self_signed(tmp_path, ["a.test"]) == first
    second = self_signed(tmp_path, ["b.test"])
    assert second.names == ("b.test",)
    for age_days in 350, 400:
        started = datetime.now(UTC) - timedelta(age_days)
        write_self_signed(first.file, first.key_file, ["b.test"], started)
        assert self_signed(tmp_path, ["b.test"]).ends_at >= second.ends_at
    first.key_file.write_text("half a fi")
    assert self_signed(tmp_path, ["b.test"]).fingerprint != second.fingerprint


def test_a_given_certificate_names_the_address_and_a_misfit_is_noted(tmp_path):
    cert, key = pair(tmp_path, names=["gpu.test", "*.lab.test"])
    assert opened(cert_file=cert, key_file=key).names == ["gpu.test"]
    opening = opened(cert_file=cert, key_file=key, names=["one.lab.test", "other.test"])
    assert "is not for other.test," in list(opening.warnings())[-1]


def test_each_bad_certificate_or_key_is_named(tmp_path):
    (cert, key), (_, other_key) = pair(tmp_path), pair(tmp_path, "b")
    locked = tmp_path / "locked.key"
    locked.write_bytes(
        serialization.load_pem_private_key(key.read_bytes(), None).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.BestAvailableEncryption(b"phrase"),
        )
    )
    for files, cause in [
        ((cert, None), "go together"),
        ((tmp_path / "none.crt", key), "none.crt cannot be read"),
        ((cert, tmp_path), "cannot be read"),
        ((key, cert), "a.key is not a certificate"),
        ((cert, cert), "a.crt is not a private key"),
        ((cert, other_key), "b.key cannot be used with"),
        ((cert, locked), "locked with a passphrase"),
        (pair(tmp_path, "old", age_days=400), "old.crt holds from"),
    ]:
        with pytest.raises(VoiceprobeError, match=cause):
            opened(cert_file=files[0], key_file=files[1])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"host": "gpu.test"}, "goes in --name"),
        ({"names": ["https://gpu.test"]}, "without https://"),
        ({"names": ["gpu.test:8501"]}, "or a port"),
        ({"names": [""]}, "not a host name"),
    ],
)
def test_a_bad_address(options, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        opened(**options)


def test_no_address_can_be_chosen_without_the_password(capsys):
    assert main(["demo", "--host", "127.0.0.1"]) == 2
    assert "--host is for a shared app" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["demo", "--share", "--host", "127.0.0.1", "--password", "on the command line"])
