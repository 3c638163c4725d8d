"""A scripted OpenAI-compatible server on 127.0.0.1.

    with MockServer([failure(429), completion(calls=[call("lockDoors")])]) as server:
        ...  # use server.url
        assert server.requests[0].json["model"] == MODEL

A reply is a `Raw`, a text (the model's answer, or the transcript), `DROP` or `HANG`. Give a list,
whose last reply repeats, or a function of the `Received` request.
"""

import base64
import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from email import policy
from email.parser import BytesParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "mock-model"
DROP = object()
"""Close the connection with no reply."""
HANG = object()
"""Never reply."""


@dataclass(frozen=True)
class Raw:
    body: object = b""
    """Bytes, or a value to send as JSON."""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Received:
    path: str
    headers: dict
    """With names in lower case."""
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def form(self):
        """The fields of a multipart request, as bytes."""
        head = f"Content-Type: {self.headers['content-type']}\r\n\r\n".encode()
        parts = BytesParser(policy=policy.HTTP).parsebytes(head + self.body).iter_parts()
        return {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in parts
        }

    @property
    def wavs(self):
        """The files in a chat's `input_audio` parts."""
        contents = [message["content"] for message in self.json["messages"]]
        parts = [part for content in contents if isinstance(content, list) for part in content]
        return [base64.b64decode(p["input_audio"]["data"]) for p in parts if "input_audio" in p]


def call(name, arguments="{}"):
    """A native call. A dict of arguments is encoded; anything else is sent as it is."""
    encoded = json.dumps(arguments) if isinstance(arguments, dict) else arguments
    return {"id": "call_1", "type": "function", "function": {"name": name, "arguments": encoded}}


def completion(text=None, calls=(), finish_reason=None, usage=None, **fields):
    message = {"role": "assistant", "content": text} | ({"tool_calls": calls} if calls else {})
    reason = finish_reason or ("tool_calls" if calls else "stop")
    choice = {"index": 0, "message": message | fields, "finish_reason": reason}
    return Raw({"choices": [choice]} | ({"usage": usage} if usage else {}))


def failure(status, message="It went wrong.", headers=None, **details):
    return Raw({"error": {"message": message, **details}}, status, headers or {})


@contextlib.contextmanager
def refusing_url():
    """An address where nothing listens, and where nothing else can start to."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


class MockServer:
    def __init__(self, replies=("NO_CALL",), models=(MODEL,)):
        """`models` is a list of names, or the reply to give to /models."""
        self.replies = replies
        self.models = models
        self.requests = []
        """Every POST."""
        self.listings = []
        """Every GET."""
        self._lock = threading.Lock()
        self.closing = threading.Event()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.mock = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def answer_get(self, request):
        self.listings.append(request)
        if request.path != "/v1/models":
            return failure(404, "Not Found")
        if isinstance(self.models, list | tuple):
            return Raw({"object": "list", "data": [{"id": name} for name in self.models]})
        return self.models

    def answer_post(self, request):
        with self._lock:
            index = len(self.requests)
            self.requests.append(request)
        if request.path not in ("/v1/chat/completions", "/v1/audio/transcriptions"):
            return failure(404, "Not Found")
        replies = self.replies
        reply = replies(request) if callable(replies) else replies[min(index, len(replies) - 1)]
        if not isinstance(reply, str):
            return reply
        return Raw({"text": reply}) if "transcriptions" in request.path else completion(reply)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(self.server.mock.answer_get(self._received()))

    def do_POST(self):
        self._send(self.server.mock.answer_post(self._received()))

    def log_message(self, *_):
        pass

    def _received(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        return Received(self.path, {k.lower(): v for k, v in self.headers.items()}, body)

    def _send(self, reply):
        if reply is HANG:
            self.server.mock.closing.wait()
        if reply in (HANG, DROP):
            return
        body = reply.body if isinstance(reply.body, bytes) else json.dumps(reply.body).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(body)} | reply.headers
        with contextlib.suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in headers.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(body)
