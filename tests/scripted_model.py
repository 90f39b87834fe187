"""An OpenAI-compatible HTTP server that plays a script, and keeps the requests that it got.

    with ScriptedModel(fails(429), calls(("run_plan", {"label": "Order"})), says("Done.")) as server:
        server.model().complete(...)        # or LLM_BASE_URL=server.url
        server.requests[0]["messages"]

A step is a `Step`, a text or a JSON object to say, or a function from the request's body to one of those.
The last step repeats.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from agent.model.client import Model
from agent.model.endpoint import Endpoint

USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}


@dataclass(frozen=True)
class Step:
    body: object = None
    status: int = 200
    headers: dict = field(default_factory=dict)
    stalls: bool = False
    drips: bool = False


def says(content, *, finish_reason="stop", usage=USAGE, **message):
    """`message` adds fields, such as `reasoning_content`."""
    content = content if content is None or isinstance(content, str) else json.dumps(content)
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content} | message,
    }
    return Step({"id": "scripted", "object": "chat.completion", "created": 0, "choices": [choice], "usage": usage})


def calls(*named_arguments, finish_reason="tool_calls"):
    """Each call is (name, arguments). Arguments that are a text are sent as they stand."""
    functions = [
        {"name": name, "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments)}
        for name, arguments in named_arguments
    ]
    made = [{"id": f"call_{n}", "type": "function", "function": each} for n, each in enumerate(functions)]
    return says(None, finish_reason=finish_reason, tool_calls=made)


def fails(status, message="Scripted failure.", *, retry_after=None):
    return Step({"error": {"message": message}}, status, {} if retry_after is None else {"Retry-After": retry_after})


def stalls():
    return Step(stalls=True)


def drips():
    """A byte at a time, for ever, so that no read ever times out."""
    return replace(says(""), drips=True)


class ScriptedModel:
    def __init__(self, *steps):
        self._lock, self._stopped = threading.Lock(), threading.Event()
        self.play(*steps)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def play(self, *steps):
        """Start another script, and forget the requests so far."""
        with self._lock:
            self._steps = list(steps) or [fails(400, "The script is empty.")]
            self.requests, self.headers, self.paths = [], [], []

    def model(self, name="scripted", **options):
        """A client of this server that hardly pauses between retries."""
        return Model(Endpoint(self.url), name, **{"backoff_s": (0.001, 0.001), **options})

    def _next(self, path, headers, body):
        with self._lock:
            step = self._steps[min(len(self.requests), len(self._steps) - 1)]
            self.requests.append(body)
            self.headers.append({name.lower(): value for name, value in headers.items()})
            self.paths.append(path)
        step = step(body) if callable(step) else step
        return step if isinstance(step, Step) else says(step)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        script = self.server.script
        step = script._next(self.path, self.headers, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if step.stalls:
            script._stopped.wait()
            return
        with suppress(ConnectionError):
            self.send_response(step.status)
            for name, value in {"Content-Type": "application/json", **step.headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            while step.drips and not script._stopped.wait(0.02):
                self.wfile.write(b" ")
            self.wfile.write(step.body if isinstance(step.body, bytes) else json.dumps(step.body).encode())

    def log_message(self, *_):
        pass
