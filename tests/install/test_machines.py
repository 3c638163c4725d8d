"""Which build each kind of machine gets, and what `doctor` says of it."""

import ctypes
import os
import platform
import subprocess
import sys

import pytest

from tests.install import drivers
from tests.install.drivers import GTX_1080, H100, L4, V100
from tests.support import ROOT
from voiceprobe.probes import checkup
from voiceprobe.probes.runtime import builds, devices
from voiceprobe.probes.runtime.builds import BUILDS, Build
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """Linux on x86, with this driver, these cards and this torch."""

    def forget():
        builds.nvidia_cards.cache_clear()
        devices.gpus.cache_clear()

    def no_library():
        raise OSError

    def make(driver="", *cards, torch=None, script=None):
        found = drivers.smi(tmp_path, driver, *cards)
        if script:
            drivers.smi_script(tmp_path, script)
        monkeypatch.setenv("PATH", found["PATH"])
        monkeypatch.setattr(builds, "installed_build", lambda: torch)
        forget()

    monkeypatch.setattr(builds, "_ask_library", no_library)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    for name in "CUDA_VISIBLE_DEVICES", builds.BUILD_VARIABLE:
        monkeypatch.delenv(name, raising=False)
    yield make
    forget()


def names():
    return [card.name for card in devices.gpus()]


@pytest.mark.parametrize(
    ("driver", "card", "build", "cublas", "why"),
    [
        ("580.65.06", H100, "cuda13", True, "It runs on NVIDIA H100"),
        ("575.57", H100, "cuda12", True, "needs driver 580 or newer"),
        ("525.60.13", L4, "cuda12", True, "needs driver 580 or newer"),
        ("580.65.06", V100, "cuda12", True, "needs compute capability 7.5, not 7.0"),
        ("550.54", GTX_1080, "cpu", True, "needs compute capability 7.0, not 6.1"),
        ("520.61", V100, "cpu", False, "needs driver 525 or newer"),
    ],
)
def test_the_build_is_one_that_driver_and_card_can_run(machine, driver, card, build, cublas, why):
    machine(driver, card)
    assert (builds.current_build(), builds.wants_cublas()) == (BUILDS[build], cublas)
    assert names() == ([] if build == "cpu" else [card.name])
    said = checkup._torch().detail
    assert said.startswith(str(BUILDS[build]))
    assert why in said
    assert checkup._device().state == ("missing" if build == "cpu" else "ok")


def test_an_installed_torch_that_the_driver_cannot_run_leaves_the_cpu(machine, monkeypatch):
    import torch

    machine("550.54", H100, torch=Build("2.13.0", (13, 0)))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: pytest.fail("It would warn."))
    assert (names(), devices.torch_device("auto")) == ([], "cpu")
    assert devices.free_bytes("cuda") == sys.maxsize
    with pytest.raises(VoiceprobeError, match=r"driver 580 or newer\. torch 2\.9\.1 for CUDA 12"):
        devices.torch_device("cuda")


def test_a_cpu_build_beside_a_good_card_is_named_as_the_cause(machine):
    machine("580.1", H100, torch=Build("2.13.0+cpu"))
    assert names() == []
    assert "it has no CUDA. torch 2.14.1 for CUDA 13.0 can" in builds.why_this_build()


def test_of_unlike_cards_as_many_as_can_be_are_used(machine):
    machine("580.1", H100, V100, GTX_1080)
    assert (builds.current_build(), names()) == (BUILDS["cuda12"], [H100.name, V100.name])


@pytest.mark.parametrize(
    ("visible", "cards"),
    [("1", [L4]), ("1, 0", [L4, H100]), ("GPU-1a", [L4]), ("0,7,1", [H100]), ("", []), ("-1", [])],
)
def test_hidden_cards_are_left_out(machine, monkeypatch, visible, cards):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    machine("580.1", H100, L4)
    assert names() == [card.name for card in cards]


@pytest.mark.parametrize(
    "script", ["true", "echo mismatch; exit 18", "echo 'No devices'", "echo 0,a,b,[N/A],9.0,580"]
)
def test_no_card_or_a_broken_driver_gives_the_cpu(machine, script):
    machine(script=script)
    assert (builds.current_build(), names(), builds.wants_cublas()) == (BUILDS["cpu"], [], False)


def test_apple_silicon_has_mps_and_no_cuda(machine, monkeypatch):
    import torch

    machine()
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert (names(), devices.torch_device("auto")) == (["Apple GPU (MPS)"], "mps")
    assert str(builds.current_build()) == "torch 2.14.1 for Apple's GPU (MPS)"
    assert not builds.wants_cublas()


def test_a_build_can_be_named(machine, monkeypatch):
    machine()
    monkeypatch.setenv(builds.BUILD_VARIABLE, "cuda12")
    assert (builds.current_build(), builds.wants_cublas()) == (BUILDS["cuda12"], True)
    monkeypatch.setenv(builds.BUILD_VARIABLE, "cu128")
    assert (checkup._torch().state, names()) == ("broken", [])


@pytest.mark.parametrize(
    ("cuda", "status", "said"),
    [
        (13000, 0, "CUDA 13.0 [85520809984]"),
        (12040, 0, "CUDA 12.8 [85520809984]"),
        (11040, 0, "the CPU [85520809984]"),
        (13000, 100, "the CPU []"),
    ],
)
def test_set_up_asks_libcuda_with_nothing_installed(tmp_path, cuda, status, said):
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("the driver is that of Linux on x86")
    script = (
        "from voiceprobe.probes.runtime.set_up import builds\n"
        "print(builds.current_build(), [card.total_bytes for card in builds.nvidia_cards()])"
    )
    variables = drivers.library(tmp_path, H100, cuda, status)
    found = subprocess.check_output([sys.executable, "-Sc", script], cwd=ROOT, env=variables)
    assert found.decode().strip().endswith(said)


@pytest.mark.parametrize(
    ("torch", "vision", "audio"),
    [
        ("2.6.0+cu124", "0.21.0+cu124", "2.6.0+cu124"),
        ("2.9.1", "0.24.1", "2.9.1"),
        ("2.13.0", "0.28.0", "2.11.1"),
        ("2.14.1", "0.29.1", "2.11.1"),
    ],
)
def test_companions_follow_torch(torch, vision, audio):
    assert Build(torch).pins == {"torch": torch, "torchvision": vision, "torchaudio": audio}


def test_whisper_finds_pips_cublas_by_its_name_alone(tmp_path, monkeypatch):
    from voiceprobe.probes.systems.asr.whisper import _load_cublas

    folder = tmp_path / "nvidia/cublas/lib"
    soname = f"libcublas.so.12.{os.getpid()}"
    drivers.compile_library(folder / "libcublas.so.12", "int ours;", f"-Wl,-soname,{soname}")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(OSError, match="cannot open"):
        ctypes.CDLL(soname)
    _load_cublas("whisper", print)
    assert hasattr(ctypes.CDLL(soname), "ours")
    assert not hasattr(ctypes.CDLL(None), "ours")
