"""A scripted WebSocket server on 127.0.0.1."""

import contextlib
import json
import logging
import threading
from dataclasses import dataclass, field

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve


@dataclass(frozen=True)
class Close:
    code: int
    reason: str


@dataclass
class Connection:
    path: str
    headers: object
    messages: list = field(default_factory=list)


@contextlib.contextmanager
def socket_server(answer, tls=None, refusal=None):
    """Gives its address and its connections. `answer` maps a message to those to send back."""
    connections = []

    def handle(socket):
        connections.append(connection := Connection(socket.request.path, socket.request.headers))
        with contextlib.suppress(ConnectionClosed):
            for text in socket:
                connection.messages.append(message := json.loads(text))
                for reply in answer(message):
                    if isinstance(reply, Close):
                        socket.close(reply.code, reply.reason)
                    else:
                        socket.send(json.dumps(reply))

    with serve(
        handle,
        "127.0.0.1",
        0,
        ssl=tls,
        process_request=lambda socket, _: socket.respond(*refusal) if refusal else None,
        logger=logging.Logger("mock", logging.CRITICAL),
        max_size=None,
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        scheme = "wss" if tls else "ws"
        yield f"{scheme}://127.0.0.1:{server.socket.getsockname()[1]}", connections
