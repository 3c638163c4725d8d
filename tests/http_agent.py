"""An HTTP agent on loopback that answers as a test tells it to, and keeps what it was sent."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

DROP = object()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        sent = SimpleNamespace(path=self.path, headers=self.headers, body=body)
        self.server.sent.append(sent)
        answer = self.server.answer
        answer = answer(sent) if callable(answer) else answer
        if answer is DROP:
            self.close_connection = True
            return
        status, answer, headers = answer if isinstance(answer, tuple) else (200, answer, {})
        data = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def http_agent(answer=None):
    """`answer` is JSON, bytes, `DROP`, (status, body, headers), or a function of what was sent."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.answer, server.sent, server.block_on_close = answer, [], False
        server.url = f"http://127.0.0.1:{server.server_port}/assist"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
