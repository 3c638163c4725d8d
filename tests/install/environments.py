"""New environments, made as a user would make them, away from the checkout."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.support import ROOT

PACKAGES = ("demo", "probes", "tools_registry")


@dataclass(frozen=True)
class Environment:
    path: Path

    @property
    def folder(self):
        """The user's own, where commands run."""
        return self.path / "work"

    @property
    def variables(self):
        """With nothing through which the tests' own environment could lend a program or module."""
        lent = ("PYTHON", "VOICEPROBE_", "VIRTUAL_ENV", "OPENAI_", "GOOGLE_", "GEMINI_")
        return {name: value for name, value in os.environ.items() if not name.startswith(lent)} | {
            "PATH": f"{self.path / 'bin'}{os.pathsep}{os.defpath}",
            "VOICEPROBE_HOME": str(self.path / "home"),
        }

    def run(self, *command, status=0, **variables):
        finished = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env=self.variables | variables,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in finished.stderr, finished.stderr
        assert finished.returncode == status, finished.stdout + finished.stderr
        return finished

    def python(self, script, *arguments, **options):
        return self.run("python", "-c", script, *arguments, **options).stdout.strip()

    def install(self, *arguments):
        return self.run("python", "-m", "pip", "install", "--no-compile", *arguments).stdout

    def json(self, *arguments, **options):
        return json.loads(self.run("voiceprobe", *arguments, "--json", **options).stdout)

    def extras(self):
        """Those that `doctor` finds."""
        (found,) = [line["detail"] for line in self.json("doctor") if line["subject"] == "Extras"]
        return found


def with_dependencies(path, wheel):
    """What the wheel declares, in the newest versions that it allows, and not the wheel itself."""
    base = empty(path)
    base.install(wheel)
    base.run("python", "-m", "pip", "uninstall", "--yes", "voiceprobe")
    return base


def add_torch(environment, wheel):
    """Only torch is held, as a newer one can be a download of several GB."""
    pins = (ROOT / "requirements.txt").read_text().splitlines()
    environment.install(f"{wheel}[local]", *(pin for pin in pins if pin.startswith("torch==")))


def layered_on(base, path):
    """It sees the base's packages, and keeps what it installs to itself."""
    layer = empty(path, "--without-pip")
    (own,), (shared,) = (list(e.path.glob("lib/python*/site-packages")) for e in (layer, base))
    (own / "base.pth").write_text(f"{shared}\n")
    return layer


def empty(path, *options):
    subprocess.run([sys.executable, "-m", "venv", *options, path], check=True)
    environment = Environment(path)
    environment.folder.mkdir()
    return environment
