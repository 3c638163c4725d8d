"""What `make` runs in a new .venv: install the app, and what this machine's cards call for.

Its arguments are extras to add at once. `dev` is all of requirements.txt.
"""

import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

from voiceprobe.probes.runtime import builds, extras, installing
from voiceprobe.probes.runtime.builds import CUBLAS, Build
from voiceprobe.tools_registry.errors import VoiceprobeError

_ROOT = Path(__file__).resolve().parents[2]
# A third of the packages' source: their own tests, and hundreds of models.
_SELDOM_USED = r"site-packages.*\b(?:tests?|transformers\Wmodels\W(?!auto|whisper|llama)\w+)[/\\]"


def set_up(*names: str) -> None:
    builds.check_build_setting()
    if unknown := [name for name in names if name not in (*extras.EXTRAS, "dev")]:
        raise VoiceprobeError(f"There is no extra {unknown[0]!r}. Use: {', '.join(extras.EXTRAS)}.")
    if sys.prefix == sys.base_prefix:
        raise VoiceprobeError("Set-up is for a virtual environment. Run `make demo`.")
    installing.state_folder().mkdir(exist_ok=True)
    with installing.sole_installer(lambda: print("Waiting for another install")) as lock:
        installing.pins_file().write_bytes((_ROOT / "requirements.txt").read_bytes())
        tested = installing.tested_versions()
        is_for_tests = "dev" in names
        wanted = [*(tested if is_for_tests else ()), *(name for name in names if name != "dev")]
        if builds.current_build().cuda or builds.installed_build():
            wanted.append("local")
        if builds.wants_cublas():
            wanted.append(CUBLAS)
        plan = extras.plan_for(wanted, _build_for_tests() if is_for_tests else None)

        project = tomllib.loads((_ROOT / "pyproject.toml").read_text("utf-8"))
        needed = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
        # What was added on demand follows requirements.txt too.
        present = installing.installed_versions().keys()
        requirements = [*sorted(present & tested.keys() - {"torch"}), *needed, *plan.requirements]
        # Python compiles what it imports, which for the app is a small part.
        installing.install(lock, requirements, plan.pins, [*plan.options, "--no-compile"], _show)
        ours = ["--no-deps", "--no-build-isolation", "--editable", str(_ROOT)]
        installing.install(lock, [], {}, ours, _show)
        if is_for_tests:
            _compile_packages()


def _compile_packages() -> None:
    """On every core, where pip would use one."""
    compiling = [sys.executable, "-Wignore", "-m", "compileall", "-qq", "-j0", "-x", _SELDOM_USED]
    # Some packages hold files that are not meant to compile.
    subprocess.run([*compiling, sysconfig.get_path("purelib")], check=False)


def _build_for_tests() -> Build | None:
    """The tests need no companions, so a CPU build that pip has by itself will do."""
    if builds.installed_build() or builds.fitting_build().cuda:
        return None
    return extras.lone_cpu_build()


def _show(line: str) -> None:
    if not line.startswith("Requirement already satisfied"):
        print(line, flush=True)


if __name__ == "__main__":
    try:
        set_up(*sys.argv[1:])
    except VoiceprobeError as error:
        sys.exit(f"Error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
