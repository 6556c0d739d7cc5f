"""Runs a built function as Lambda would: awslambdaric, fed by a Runtime API on loopback."""

import contextlib
import json
import os
import queue
import resource
import subprocess
import tempfile
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TIMEOUT_SECONDS = 25


class FunctionError(Exception):
    """The function raised, failed to start, or ended without a reply."""


class LambdaFunction:
    """One execution environment. The first `invoke` is a cold start.

    The process imports only from the standard library, `code` and `paths` (the layers' python/
    folders and the runtime client's), and gets no variable besides Lambda's and `environment`.
    After `close`, `cpu_seconds` holds what it used.
    """

    def __init__(self, python, code, handler, paths, environment):
        self._command = [python, "-S", "-B", "-m", "awslambdaric", handler]
        self._code = code
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _RuntimeApi)
        self._server.events, self._server.replies = queue.Queue(), queue.Queue()
        self._environment = {
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_EXECUTION_ENV": "AWS_Lambda_python3.13",
            "AWS_LAMBDA_FUNCTION_NAME": "function",
            "AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{self._server.server_port}",
            "LANG": "C.UTF-8",
            "PYTHONPATH": os.pathsep.join(map(str, paths)),
            **environment,
        }
        self._output = tempfile.TemporaryFile("a+")  # noqa: SIM115 (closed in close)
        self._process = None
        self.cpu_seconds = None
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def invoke(self, event):
        self._server.events.put(json.dumps(event).encode())
        if self._process is None:
            self._process = subprocess.Popen(
                self._command,
                cwd=self._code,
                env=self._environment,
                stdout=self._output,
                stderr=self._output,
            )
        try:
            outcome, body = self._server.replies.get(timeout=TIMEOUT_SECONDS + 10)
        except queue.Empty:
            raise FunctionError(f"no reply\n{self.log}") from None
        if outcome != "response":
            raise FunctionError(f"{body.decode()}\n{self.log}")
        return json.loads(body)

    @property
    def log(self):
        self._output.seek(0)
        return self._output.read()

    def close(self):
        if self._process is not None:
            before = _cpu_of_ended_children()
            self._process.kill()
            self._process.wait()
            self.cpu_seconds = _cpu_of_ended_children() - before
        self._server.events.put(None)
        self._server.shutdown()
        self._server.server_close()
        self._output.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def _cpu_of_ended_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class _RuntimeApi(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        event = self.server.events.get()
        if event is None:
            self.close_connection = True
            return
        self.send_response(200)
        self.send_header("Lambda-Runtime-Aws-Request-Id", str(uuid.uuid4()))
        self.send_header("Lambda-Runtime-Deadline-Ms", int((time.time() + TIMEOUT_SECONDS) * 1000))
        self.send_header(
            "Lambda-Runtime-Invoked-Function-Arn",
            "arn:aws:lambda:us-east-1:111122223333:function:function",
        )
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", len(event))
        self.end_headers()
        self.wfile.write(event)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(202)
        self.send_header("Content-Length", 0)
        self.end_headers()
        self.server.replies.put((self.path.rpartition("/")[2], body))

    def handle(self):
        with contextlib.suppress(ConnectionError):  # The function was killed.
            super().handle()

    def log_message(self, *_):
        pass
