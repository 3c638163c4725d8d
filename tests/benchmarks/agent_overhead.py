"""What voiceprobe adds to a request to an HTTP agent, against a bare client in the same run."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx

import voiceprobe
from tests.http_agent import http_agent
from tests.support import sample_audio, write_rows
from voiceprobe.probes.audio.decoding import decode_file

TARGET_MS = 20
FEW, ROUNDS = 20, 3


def main(count=200):
    # Both start from the same WAV: a compressed file would add its codec's time to any client.
    wav = decode_file(sample_audio("parametric/01")).to_wav_bytes()
    answer = {"calls": [{"name": "setFanSpeed", "arguments": {"level": 3}}]}
    bare_ms, reported_ms, whole_ms = [], [], []
    with (
        http_agent(answer) as agent,
        httpx.Client() as client,
        tempfile.TemporaryDirectory() as tmp,
    ):
        Path(tmp, "fan.wav").write_bytes(wav)
        row = {"file_name": "fan.wav", "calls": answer["calls"]}
        write_rows(
            Path(tmp, "metadata.jsonl"), [row | {"sample_id": str(n)} for n in range(count + FEW)]
        )

        def evaluated(limit, name):
            started_s = time.perf_counter()
            run = voiceprobe.evaluate(
                tmp, system=f"agent+{agent.url}", limit=limit, in_flight=1, out=Path(runs, name)
            )
            assert {result.verdict for result in run.results} == {"correct"}
            return run, (time.perf_counter() - started_s) * 1000

        with tempfile.TemporaryDirectory() as runs:
            evaluated(FEW, "warm")
            for turn in range(ROUNDS):
                for _ in range(count):
                    started_s = time.perf_counter()
                    client.post(agent.url, content=wav).json()
                    bare_ms.append((time.perf_counter() - started_s) * 1000)
                run, many_ms = evaluated(count + FEW, f"many-{turn}")
                reported_ms += [result.timing_ms["total"] for result in run.results]
                # The difference of two runs leaves out what a run costs once.
                whole_ms.append((many_ms - evaluated(FEW, f"few-{turn}")[1]) / count)
                agent.sent.clear()
    bare = statistics.median(bare_ms)
    added = {
        "in the latency that is reported": statistics.median(reported_ms) - bare,
        "in all, with reading, scoring and saving": statistics.median(whole_ms) - bare,
    }
    print(f"A bare client takes {bare:.1f} ms a request. voiceprobe adds (target {TARGET_MS} ms):")
    for where, added_ms in added.items():
        print(f"  {added_ms:.1f} ms {where}")
    return int(max(added.values()) >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
