"""A machine's NVIDIA driver, simulated at its edge: libcuda's questions, or nvidia-smi.

Neither can compute, so torch and CTranslate2 find no card behind them.
"""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

from tests.support import require


@dataclass(frozen=True)
class FakeCard:
    name: str
    total_mib: int
    capability: str


H100 = FakeCard("NVIDIA H100 80GB HBM3", 81559, "9.0")
L4 = FakeCard("NVIDIA L4", 23034, "8.9")
V100 = FakeCard("Tesla V100-SXM2-32GB", 32768, "7.0")
GTX_1080 = FakeCard("NVIDIA GeForce GTX 1080", 8192, "6.1")

_LIBRARY = """
#include <string.h>
int cuInit(unsigned flags) { return STATUS; }
int cuDriverGetVersion(int *version) { *version = CUDA; return 0; }
int cuDeviceGetCount(int *count) { *count = 1; return 0; }
int cuDeviceGet(int *device, int index) { *device = index; return 0; }
int cuDeviceGetName(char *name, int length, int device) { strncpy(name, NAME, length); return 0; }
int cuDeviceTotalMem_v2(size_t *bytes, int device) { *bytes = (size_t) MIB << 20; return 0; }
int cuDeviceGetAttribute(int *value, int attribute, int device) {
    *value = attribute == 75 ? MAJOR : MINOR;
    return attribute != 75 && attribute != 76;
}
"""


def library(folder, card, cuda, status=0):
    """Variables for a process. `cuda` is as the driver gives it: 12040 for 12.4."""
    major, minor = card.capability.split(".")
    facts = {"STATUS": status, "CUDA": cuda, "NAME": f'"{card.name}"', "MIB": card.total_mib}
    defined = [f"-D{k}={v}" for k, v in (facts | {"MAJOR": major, "MINOR": minor}).items()]
    compile_library(folder / "libcuda.so.1", _LIBRARY, *defined)
    return {"LD_LIBRARY_PATH": str(folder)}


def compile_library(path, source, *options):
    require(sys.platform == "linux" and shutil.which("cc"), "there is no C compiler for Linux")
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["cc", "-shared", "-fPIC", *options, "-o", path, "-xc", "-"]
    subprocess.run(command, input=source, text=True, check=True)


def smi(folder, driver, *cards):
    """Variables that put it first on PATH."""
    rows = (
        f"{index}, GPU-{index}abc, {card.name}, {card.total_mib}, {card.capability}, {driver}"
        for index, card in enumerate(cards)
    )
    return smi_script(folder, "\n".join(f"echo '{row}'" for row in rows))


def smi_script(folder, script):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "nvidia-smi").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "nvidia-smi").chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
