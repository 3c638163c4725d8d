"""What pyproject.toml declares is what the source needs. Nothing is built or installed."""

import ast
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.install.environments import PACKAGES
from tests.support import ROOT
from voiceprobe.probes.runtime.extras import EXTRAS

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text())
DECLARED_EXTRAS = dict(SETTINGS["project"]["optional-dependencies"])
DEVELOPMENT = DECLARED_EXTRAS.pop("dev")
WITH_TORCH = "voiceprobe[local]"
REQUIREMENTS = [
    Requirement(text)
    for group in (SETTINGS["project"]["dependencies"], *DECLARED_EXTRAS.values())
    for text in group
    if text != WITH_TORCH
]
# Each is held to one version by the package that it is a part of.
PARTS = {"pydantic-core": "pydantic", "dask": "distributed", "mcp-types": "mcp"}
# It runs in the Python of the user's agent.
IN_ANOTHER_ENVIRONMENT = {("livekit", "probes/systems/agents/livekit_bridge.py")}


@cache
def files():
    found = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    ours = (path for path in found if path.is_file() and "__pycache__" not in path.parts)
    return [
        *ROOT.glob("voiceprobe/*.py"),
        *(path for path in ours if not path.name.startswith(".")),
    ]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_file_of_the_packages_is_shipped():
    patterns = ["*.py", *SETTINGS["tool"]["setuptools"]["package-data"]["*"]]
    assert [path for path in files() if not any(map(path.match, patterns))] == []


def test_every_import_is_declared_and_none_is_of_the_tests():
    declared = {canonicalize_name(requirement.name) for requirement in REQUIREMENTS}
    declared |= {part for part, whole in PARTS.items() if whole in declared}
    allowed = {*sys.stdlib_module_names, "voiceprobe"} | {
        module
        for module, distributions in packages_distributions().items()
        if declared.intersection(map(canonicalize_name, distributions))
    }
    undeclared = {
        (module, path.relative_to(ROOT).as_posix())
        for path in files()
        if path.suffix == ".py"
        for module in imports_of(path)
        if module not in allowed - {"tests"}
    }
    assert undeclared == IN_ANOTHER_ENVIRONMENT


def test_the_tested_versions_are_in_the_declared_ranges():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pins = (line.split("==") for line in lines if not line.startswith("#"))
    tested = {canonicalize_name(name): version for name, version in pins}
    for requirement in REQUIREMENTS:
        assert tested[canonicalize_name(requirement.name)] in requirement.specifier, requirement


def test_messages_and_docs_know_the_declared_extras():
    known = {
        name: [*([WITH_TORCH] if extra.needs_torch else []), *extra.requirements]
        for name, extra in EXTRAS.items()
    }
    assert known == DECLARED_EXTRAS
    assert f"voiceprobe[{','.join(EXTRAS)}]" in DEVELOPMENT
    listed = re.findall(r"^\| `([a-z]+)` \|", (ROOT / "docs/install.md").read_text("utf-8"), re.M)
    assert listed == list(EXTRAS)


def test_nothing_sends_pip_to_pypi_for_voiceprobe():
    """It is not there, and anybody could take the name."""
    by_name = re.compile(r"pip install[-\w ]*[\"' ]voiceprobe(?![-\w/]|(\[[^]]*\])? @ )")
    texts = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    texts += [path for path in files() if path.suffix in (".py", ".toml", ".md")]
    assert [path for path in texts if by_name.search(path.read_text("utf-8"))] == []


def test_the_container_copies_what_the_build_reads_and_names_real_extras():
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M)
    built_from = {*PACKAGES, "voiceprobe", "pyproject.toml", SETTINGS["project"]["readme"]}
    assert set(let_in) == built_from | {"requirements.txt"}
    (extras,) = re.findall(r"^ARG EXTRAS=(.+)", (ROOT / "Dockerfile").read_text(), re.M)
    assert set(extras.split(",")) == EXTRAS.keys() - {"piper"}
