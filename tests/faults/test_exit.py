"""A command that ends while a model is at work in the background."""

import subprocess
import sys

_PROGRAM = """
import sys, tempfile, threading
from voiceprobe import __main__ as entry
from voiceprobe.probes.runtime.visitors import visitors_thread

def command():
    import numpy
    from faster_whisper.vad import get_vad_model

    model, has_begun = get_vad_model(), threading.Event()

    def listen():
        while True:
            model(numpy.zeros(5120, "float32"))
            has_begun.set()

    command.uploads = tempfile.TemporaryDirectory(dir=sys.argv[1])
    visitors_thread(listen).start()
    has_begun.wait()
    print("last words", end="")
    return 143

entry._run_command = command
sys.exit(entry.main())
"""


def test_it_keeps_its_status_and_output_and_cleans_up(tmp_path):
    ended = subprocess.run(
        [sys.executable, "-c", _PROGRAM, str(tmp_path)], capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (143, "last words", "")
    assert not list(tmp_path.iterdir())
