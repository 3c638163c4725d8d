"""Real pip, in an environment like that of `make demo`, with stand-in wheels in local folders."""

import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.install import drivers
from tests.install.environments import Environment, empty
from tests.support import DRIVER_TO_21, ROOT, sample_audio
from voiceprobe.probes.runtime import builds
from voiceprobe.probes.runtime.installing import package_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the builds are those of Linux")

PINS = dict(
    line.split("==") for line in (ROOT / "requirements.txt").read_text().split() if "==" in line
)
PINS = {package_of(name): version for name, version in PINS.items()} | builds.PINS
STACK = ["transformers", "accelerate", "llguidance", "peft", "mistral-common", "bitsandbytes"]
STACK += ["timm"]
LEFT_OUT = (*STACK, "torch", "nvidia", "distributed", "piper", "utmos")
REQUIRE = """
import sys
from voiceprobe.probes.runtime import downloads, extras
from voiceprobe.tools_registry.errors import VoiceprobeError
try:
    with downloads.asking_with(lambda question: print(question) or "--yes" in sys.argv):
        names = [name for name in sys.argv[1:] if name != "--yes"]
        extras.require("It", *names, progress=lambda step, *_: print(step, flush=True))
    print("missing:", extras.missing(*names))
except VoiceprobeError as error:
    print(error)
"""


def wheel(folder, package, version, files=None, requires=()):
    module = package.replace("-", "_")
    info = f"{module}-{version}.dist-info"
    fields = ["Metadata-Version: 2.1", f"Name: {package}", f"Version: {version}"]
    files = {
        f"{module}/__init__.py": "",
        **(files or {}),
        f"{info}/METADATA": "\n".join([*fields, *(f"Requires-Dist: {r}" for r in requires)]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/RECORD": "",
    }
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{module}-{version}-py3-none-any.whl", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)


def torch_wheels(folder_of, torch, vision, audio, cuda=None):
    facts = {"torch/version.py": f"cuda: str = {cuda!r}"}
    wheel(folder_of("torch"), "torch", torch, facts, [builds.CUBLAS] if cuda == "12.8" else [])
    wheel(folder_of("torchvision"), "torchvision", vision, requires=[f"torch=={torch}"])
    wheel(folder_of("torchaudio"), "torchaudio", audio, requires=["torch"])


class Made(Environment):
    """pip sees `pypi` alone. PyTorch's index is not there until `add_cpu_index`."""

    @property
    def packages(self):
        return next(self.path.glob("lib/python*/site-packages"))

    @property
    def variables(self):
        kept = {k: v for k, v in super().variables.items() if not k.startswith("PIP_")}
        return kept | {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": str(self.path / "pypi"),
            "VOICEPROBE_TORCH_INDEX": (self.path / "whl").as_uri(),
            "CUDA_VISIBLE_DEVICES": "",
        }

    def add_cpu_index(self):
        torch_wheels((self.path / "whl/cpu").joinpath, "2.14.1+cpu", "0.29.1+cpu", "2.11.1+cpu")

    def require(self, *names, **variables):
        return self.python(REQUIRE, *names, **variables)

    def start(self, *names):
        command = [self.path / "bin/python", "-c", REQUIRE, *names]
        return subprocess.Popen(
            command, env=self.variables, stdout=subprocess.PIPE, text=True, start_new_session=True
        )

    def added(self):
        records = (p for p in self.packages.glob("*.dist-info") if not p.is_symlink())
        return dict(record.stem.split("-") for record in records)


@pytest.fixture
def made(tmp_path):
    made = Made(empty(tmp_path / "env", "--without-pip").path)
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if not package_of(path.name).startswith((*LEFT_OUT, "--pycache")):
            (made.packages / path.name).symlink_to(path)
    (made.path / ".voiceprobe").mkdir()
    shutil.copy(ROOT / "requirements.txt", made.path / ".voiceprobe")
    pypi = made.path / "pypi"
    for package in *STACK, "distributed":
        for version in PINS[package], "9999":
            wheel(pypi, package, version)
    wheel(pypi, builds.CUBLAS, PINS[builds.CUBLAS], {"nvidia/cublas/lib/libcublas.so.12": ""})
    torch_wheels(lambda _: pypi, "2.16.0", "0.31.0", "2.12.0", "13.2")
    torch_wheels(lambda _: pypi, "2.14.1", "0.29.1", "2.11.1", "13.0")
    torch_wheels(lambda _: pypi, "2.13.0", "0.28.0", "2.11.0", "13.0")
    torch_wheels(lambda _: pypi, "2.9.1", "0.24.1", "2.9.1", "12.8")
    return made


def torches(made):
    return [made.added().get(name) for name in ("torch", "torchvision", "torchaudio")]


def test_a_cpu_gets_the_whole_stack_from_pytorchs_index(made):
    made.add_cpu_index()
    assert made.require("transformers").endswith("only this once\nmissing: []")
    assert torches(made) == ["2.14.1+cpu", "0.29.1+cpu", "2.11.1+cpu"]
    assert {p: made.added()[p.replace("-", "_")] for p in STACK} == {p: PINS[p] for p in STACK}


def test_without_that_index_pypis_build_is_offered_at_its_size(made):
    refusal = made.require("torch")
    assert "with CUDA's libraries, as PyTorch's index was not reached" in refusal
    assert "a download of about 3." in refusal
    assert made.added() == {}


@pytest.mark.acceptance
def test_a_cpu_build_that_pip_has_by_itself_comes_before_cudas_libraries(made):
    wheel(made.path / "pypi", "torch", "2.13.0+cpu", {"torch/version.py": "cuda = None"})
    assert "with CUDA's libraries" in made.require("torch", "torchvision")
    assert made.require("torch").endswith("missing: []")
    assert torches(made) == ["2.13.0+cpu", None, None]


def test_nothing_is_installed_for_a_visitor_or_into_a_users_own_environment(made):
    shared = "from voiceprobe.probes.runtime import visitors; visitors.share(lambda: 'a')\n"
    refusal = 'It needs the cluster extra (pip install "distributed>=2025.1").'
    assert made.python(shared + REQUIRE, "cluster") == refusal
    assert made.require("cluster", VOICEPROBE_NO_INSTALL="1") == refusal
    assert made.require("not-ours") == "It needs not-ours (pip install not-ours)."
    shutil.rmtree(made.path / ".voiceprobe")
    assert made.require("cluster") == refusal
    assert made.added() == {}


@pytest.mark.acceptance
def test_pypis_build_is_taken_once_agreed_to(made):
    assert made.require("torch", "--yes").endswith("missing: []")
    assert torches(made) == ["2.14.1", "0.29.1", "2.11.1"]


@pytest.mark.acceptance
def test_an_installed_torch_is_kept_and_matched(made):
    made.install("torch==2.13.0")
    assert made.require("torchvision").endswith("missing: []")
    assert torches(made) == ["2.13.0", "0.28.0", "2.11.1"]


@pytest.mark.acceptance
def test_a_torch_whose_companions_cannot_be_had_is_kept(made):
    wheel(made.path / "pypi", "torch", "2.13.0+cpu", {"torch/version.py": "cuda = None"})
    made.install("torch==2.13.0+cpu")
    assert "was not reached, or lacks torchvision 0.28.0+cpu" in made.require("torchvision")
    assert made.require("transformers", "quantize").endswith("missing: []")
    assert torches(made) == ["2.13.0+cpu", None, None]


@pytest.mark.acceptance
def test_the_command_for_a_users_own_environment_keeps_its_torch(made):
    shutil.rmtree(made.path / ".voiceprobe")
    made.install("torch==2.9.1", *(f"{package}=={PINS[package]}" for package in STACK[:3]))
    command = made.require("timm", "torchaudio").partition("(pip install ")[2].removesuffix(").")
    made.install(*command.split())
    assert torches(made) == ["2.9.1", "0.24.1", "2.9.1"]


@pytest.mark.acceptance
def test_two_at_once_install_once(made):
    said = [both.communicate()[0] for both in [made.start("cluster"), made.start("cluster")]]
    assert [text.endswith("missing: []\n") for text in said] == [True, True]
    assert "".join(said).count("Installing") == 1


@pytest.mark.acceptance
def test_an_install_that_was_killed_is_finished(made):
    made.add_cpu_index()
    files = {f"torchvision/part{number}.py": "" for number in range(20_000)}
    # With its record first, which pip then takes for a whole package.
    record = {"torchvision-0.29.1+cpu.dist-info/METADATA": ""}
    folder = made.path / "whl/cpu/torchvision"
    wheel(folder, "torchvision", "0.29.1+cpu", record | files, ["torch"])
    with made.start("torchvision") as killed:
        while not (made.packages / "torchvision/part0.py").exists():
            assert killed.poll() is None
        os.killpg(killed.pid, signal.SIGKILL)
    assert len([*made.packages.glob("torchvision/part*")]) < len(files)
    assert made.require("torchvision").endswith("only this once\nmissing: []")
    assert len([*made.packages.glob("torchvision/part*")]) == len(files)
    assert torches(made) == ["2.14.1+cpu", "0.29.1+cpu", "2.11.1+cpu"]


@pytest.mark.acceptance
def test_a_failure_of_pip_is_named_and_can_be_tried_again(made):
    cause = made.require("cluster", PIP_FIND_LINKS=str(made.folder))
    assert "Could not install packages (No matching distribution found for distributed" in cause
    assert made.require("cluster").endswith("missing: []")


# Only our own modules are told that this is a Mac, as the wheels here are for Linux.
APPLE = """
import sys
from types import SimpleNamespace
from voiceprobe.probes.runtime import builds
builds.sys = SimpleNamespace(platform="darwin", path=sys.path)
builds.platform = SimpleNamespace(machine=lambda: "arm64")
"""


@pytest.mark.acceptance
@pytest.mark.parametrize(
    ("driver", "torch", "device", "build"),
    [
        (None, None, "CPU", "2.14.1 for the CPU, when a model first needs it"),
        ((drivers.H100, 13000), "2.14.1", "NVIDIA H100", "2.14.1 for CUDA 13.0"),
        ((drivers.L4, 12040), "2.9.1", "NVIDIA L4", "2.9.1 for CUDA 12.8"),
        ((drivers.V100, 11040), None, "CPU", "needs driver 525 or newer"),
        (APPLE, None, "Apple GPU", "2.14.1 for Apple's GPU (MPS)"),
    ],
    ids=["cpu", "driver 580", "driver 550", "driver 470", "apple"],
)
def test_each_machine_from_set_up_to_the_first_verdict(made, clone, driver, torch, device, build):
    shutil.rmtree(made.path / ".voiceprobe")
    for path in made.packages.glob("*voiceprobe*"):
        path.unlink()
    variables = drivers.library(made.path / "driver", *driver) if isinstance(driver, tuple) else {}
    prelude = APPLE if driver == APPLE else ""
    set_up = f"{prelude}from voiceprobe.probes.runtime.set_up import set_up; set_up()"
    made.python(set_up, PYTHONPATH=str(clone), **variables)
    assert made.added().get("torch") == torch
    assert ("nvidia_cublas_cu12" in made.added()) == ("timm" in made.added()) == bool(torch)

    def command(*arguments):
        script = f"{prelude}import sys, voiceprobe; sys.exit(voiceprobe._main())"
        return json.loads(made.python(script, *arguments, "--json", **variables))

    said = {finding["subject"]: finding["detail"] for finding in command("doctor")}
    assert said["Device"].startswith(device)
    assert build in said["Build"]
    assert command("systems")
    verdict = command("run", sample_audio("parametric/01"), "--expect", DRIVER_TO_21)["verdict"]
    assert verdict == "correct"
    if driver == APPLE:
        assert made.python(prelude + REQUIRE, "torch").endswith("missing: []")
        assert torches(made) == ["2.14.1", "0.29.1", "2.11.1"]
