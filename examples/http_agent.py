"""A voice agent behind HTTP: Whisper hears, and voiceprobe's default caller stands in for an LLM.

python examples/http_agent.py TOOLS.json
voiceprobe eval RECORDINGS --system examples/http_agent.toml
"""

import argparse
import io
import json
from http.server import BaseHTTPRequestHandler, HTTPServer

from faster_whisper import WhisperModel

import voiceprobe

parser = argparse.ArgumentParser()
parser.add_argument("tools", help="the agent's tools")
parser.add_argument("--port", type=int, default=9000)
parser.add_argument("--whisper", default="base", help="a size, or a CTranslate2 model's folder")
settings = parser.parse_args()
whisper = WhisperModel(settings.whisper, device="cpu", compute_type="int8")


class Assistant(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        wav = io.BytesIO(self.rfile.read(int(self.headers["Content-Length"])))
        segments, _ = whisper.transcribe(wav, language="en", beam_size=1, temperature=0)
        heard = "".join(segment.text for segment in segments).strip()
        calls = voiceprobe.run(text=heard, tools=settings.tools).calls if heard else []
        actions = [{"tool": call.name, "args": call.arguments} for call in calls]
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"heard": heard, "actions": actions}).encode())


server = HTTPServer(("127.0.0.1", settings.port), Assistant)
print(f"Listening at http://127.0.0.1:{server.server_port}/assist", flush=True)
server.serve_forever()
