"""Starts the real server, and talks to it."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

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
        return self.session.request(method, self.url + path, timeout=60, **options)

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


def wait_until_healthy(service, log):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline and service.process.poll() is None:
        try:
            if service.get("/healthz").ok:
                return
        except requests.ConnectionError:
            pass
        time.sleep(0.05)
    log.seek(0)
    raise RuntimeError(f"The server did not start:\n{log.read().decode()}")


@contextmanager
def running_server(*arguments, env=None):
    port = free_port()
    command = [sys.executable, "-m", "mechwright", "serve", "--port", str(port), *arguments]
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | (env or {}))
        service = Service(f"http://127.0.0.1:{port}", process)
        try:
            wait_until_healthy(service, log)
            yield service
        finally:
            service.session.close()
            process.terminate()
            process.wait(60)
