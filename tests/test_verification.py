"""The page of what is verified has a row for all that the code offers, and its evidence exists."""

import re
from typing import get_args

import pytest

from tests.support import ROOT
from voiceprobe.probes.audio.condition import SNR_METHODS
from voiceprobe.probes.datasets.readers.catalogue import READERS
from voiceprobe.probes.judging.tasks import TASKS
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.spec import CallerSpec, RecogniserSpec
from voiceprobe.probes.systems.speechlm.families import FAMILIES
from voiceprobe.tools_registry.scoring import RULE_SETS

PAGE = ROOT / "docs/reference/verification.md"
TEXT = PAGE.read_text("utf-8")
STATUSES = ("Verified", "Approximated", "Unverified")


def rows(*headings):
    """What each row under these headings is about, and its status."""
    sections = dict(re.findall(r"^## (.+)\n((?:(?!## ).*\n)*)", TEXT, re.MULTILINE))
    found = re.findall(r"^\| (.+?) \| (.+?) \|", "".join(map(sections.get, headings)), re.MULTILINE)
    return [(subject, status) for subject, status in found if status != "Status"]


def statuses(name, *headings):
    return {status for subject, status in rows(*headings) if f"`{name}`" in subject}


def test_every_row_has_one_of_the_three_words():
    headings = re.findall(r"^## (.+)", TEXT, re.MULTILINE)
    assert {status for _, status in rows(*headings)} == set(STATUSES)


def test_a_preset_is_verified_only_if_its_real_weights_have_run():
    listed = {name: statuses(name, "Models", "Servers and hosted APIs") for name in presets()}
    assert listed == {
        name: {"Verified" if spec.verified == "real weights" else "Unverified"}
        for name, spec in presets().items()
    }


def kinds_of_part():
    parts = (*get_args(RecogniserSpec), *get_args(CallerSpec))
    # A plug-in is the user's own model.
    return {part.model_fields["kind"].default for part in parts} - {"plugin"}


@pytest.mark.parametrize(
    ("names", "headings"),
    [
        (FAMILIES, ["Models"]),
        (kinds_of_part(), ["Models", "Servers and hosted APIs", "Agents"]),
        (RULE_SETS, ["Rule sets"]),
        (TASKS, ["Other metrics"]),
        (SNR_METHODS, ["Other metrics"]),
    ],
    ids=["families", "kinds", "rule sets", "judged tasks", "SNR methods"],
)
def test_each_has_a_row(names, headings):
    assert [name for name in names if not statuses(name, *headings)] == []


def test_each_reader_has_a_row():
    subjects = " ".join(subject for subject, _ in rows("Benchmarks"))
    names = [reader.name for reader in READERS if reader.is_benchmark]
    words = {part for name in names for part in name.removesuffix(")").split(" (")}
    assert {"BFCL", "Audio Arena", "private set"} <= words
    assert [word for word in words if word not in subjects] == []


def test_the_labels_of_evidence_are_defined_and_used():
    """test_docs.py checks where the links lead."""
    targets = dict(re.findall(r"^\[(.+)\]: (.+)", TEXT, re.MULTILINE))
    assert set(re.findall(r"\]\[(.+?)\]", TEXT)) == set(targets)
