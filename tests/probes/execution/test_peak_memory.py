import subprocess
import sys

from voiceprobe.probes.execution.latency_process import memory_facts
from voiceprobe.probes.systems.catalogue import presets


def test_a_child_process_counts():
    alone_gb = memory_facts(presets()["instant"], {})["ram_gb"]
    script, pipe = "model = b'x' * 200_000_000; print(flush=True); input()", subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe) as child:
        child.stdout.readline()
        together_gb = memory_facts(presets()["instant"], {})["ram_gb"]
        child.kill()
    assert 0.2 <= together_gb - alone_gb < 0.3
