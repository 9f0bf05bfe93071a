"""Starts the real server, and talks to it."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from http.client import HTTPResponse
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import requests


class Service:
    def __init__(self, url, process=None):
        self.url = url
        self.process = process
        self.session = requests.Session()
        self.session.trust_env = False
        # A connection kept alive could be closed by the server just as the next test uses it.
        self.session.headers["Connection"] = "close"

    def request(self, method, path, **options):
        return self.session.request(method, self.url + path, **{"timeout": 60} | options)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, json=None, **options):
        return self.request("POST", path, json=json, **options)

    def send(self, body, media_type="application/json", path="/v1/evaluate"):
        raw = body.encode() if isinstance(body, str) else body
        return self.post(path, data=raw, headers={"Content-Type": media_type})

    def evaluate(self, design, **params):
        answer = self.post("/v1/evaluate", design, params=params)
        assert answer.status_code == 200, answer.text
        return answer.json()


def problem_in(answer, status):
    """The errors of an answer that must be a problem of `status`."""
    assert answer.status_code == status, answer.text
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert answer.json()["status"] == status
    return answer.json()["errors"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)


@contextmanager
def running(command, **options):
    """A process with its children in a group of their own, and its output kept for `log()`."""
    with tempfile.NamedTemporaryFile("ab") as log:
        process = subprocess.Popen(
            command, stdout=log, stderr=log, start_new_session=True, **options
        )
        process.log = Path(log.name).read_text
        try:
            yield process
        finally:
            process.terminate()
            process.wait(60)


@contextmanager
def serving(command, url, **options):
    with running(command, **options) as process:
        service = Service(url, process)

        def healthy():
            assert process.poll() is None, f"The server did not start:\n{process.log()}"
            with suppress(requests.ConnectionError):
                return service.get("/healthz").ok

        with service.session:
            wait_until(healthy, url)
            yield service


def running_server(*arguments, env=None, host="127.0.0.1", port=None):
    port = port or free_port()
    command = [sys.executable, "-m", "mechwright", "serve", "--host", host, "--port", str(port)]
    return serving([*command, *arguments], f"http://{host}:{port}", env=os.environ | (env or {}))


def workers_of(process):
    return [
        int(pid)
        for pid in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    ]


def connect(service):
    address = urlsplit(service.url)
    return socket.create_connection((address.hostname, address.port), timeout=30)


def answer_on(connection):
    """The answer to what was written by hand on `connection`, as requests would give it."""
    raw = HTTPResponse(connection)
    raw.begin()
    answer = requests.Response()
    answer.status_code, answer.raw = raw.status, BytesIO(raw.read())
    answer.headers.update(raw.getheaders())
    return answer
