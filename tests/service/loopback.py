"""A scripted HTTP server on loopback."""

import threading
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Received(NamedTuple):
    method: str
    target: str
    headers: dict
    body: bytes


class Scripted(ThreadingHTTPServer):
    """Gives the raw `replies` in turn, and then the last one again. One may yield its parts."""

    def __init__(self, *replies):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies, self.received, self.opened = list(replies), [], []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def opener(self, host, timeout):
        self.opened.append(host)
        return HTTPConnection("127.0.0.1", self.server_port, timeout=timeout)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.received.append(Received(self.command, self.path, dict(self.headers), body))
        replies = self.server.replies
        answer = replies.pop(0) if len(replies) > 1 else replies[0]
        with suppress(ConnectionError):
            for part in answer() if callable(answer) else [answer]:
                self.wfile.write(part)

    do_POST = do_GET


def reply(status, body=b"", **headers):
    fields = {"Content-Length": len(body), "Connection": "close"}
    fields |= {name.replace("_", "-"): value for name, value in headers.items()}
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items() if value is not None)
    return f"HTTP/1.1 {status} X\r\n{head}\r\n".encode() + body


@contextmanager
def running(server):
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


def opens_nothing(host, timeout):
    raise AssertionError(f"{host} was to be opened")
