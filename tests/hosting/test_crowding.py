"""Heavy requests and slow clients leave room for the rest. Nothing here is timed."""

import json
import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.support.cases import karich
from tests.support.deployment import deployed
from tests.support.needs import ROOT
from tests.support.server import (
    Service,
    answer_on,
    connect,
    problem_in,
    running_server,
    wait_until,
    workers_of,
)
from tests.support.spec import assert_fits, spec

BODY = json.dumps(karich()).encode()
SMALL_BATCH = {"designs": ["lorica/karich"]}
# Its answer is larger than nginx and the sockets will hold for a client.
LONG_BATCH = json.dumps({"designs": ["gurps-mecha/combiner-revised"] * 1000}).encode()
SERVERS = {
    "plain": [],
    "one worker": ["--workers", "1"],
    "proxied": ["--behind-proxy"],
    "one proxied worker": ["--behind-proxy", "--workers", "1"],
}


def head(path, body):
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n".encode()


@contextmanager
def holding_a_turn(service):
    """A batch whose answer has begun, and is not read."""
    with connect(service) as connection:
        connection.sendall(head("/v1/batch?explain=true", LONG_BATCH) + b"\r\n" + LONG_BATCH)
        assert connection.recv(12) == b"HTTP/1.1 200"
        yield


def assert_only_heavy_requests_wait(service):
    for path, body in [("batch", SMALL_BATCH), ("play/duel", {})]:
        refused = service.post(f"/v1/{path}", body)
        assert problem_in(refused, 503)[0]["code"] == "busy"
        assert refused.headers["Retry-After"] == "1"
        assert_fits(refused.json(), "Problem")
    assert service.get("/healthz").ok
    assert service.evaluate(karich())["valid"]


def wait_for_a_turn(service):
    wait_until(lambda: service.post("/v1/batch", SMALL_BATCH).ok, "a turn")


@pytest.mark.parametrize("options", SERVERS.values(), ids=SERVERS)
def test_heavy_requests_take_turns(options):
    with running_server(*options) as service:
        with holding_a_turn(service):
            assert_only_heavy_requests_wait(service)
        wait_for_a_turn(service)
        # Neither a refusal nor an answer that was sent as it was made keeps its turn.
        problem_in(service.post("/v1/batch", {}), 422)
        long = service.post("/v1/batch?explain=true", {"designs": ["lorica/karich"] * 1000})
        assert "Content-Length" not in long.headers
        assert all(service.post("/v1/batch", SMALL_BATCH).ok for _ in range(20))


def test_a_killed_worker_gives_up_its_turn():
    with running_server("--behind-proxy") as service, holding_a_turn(service):
        for worker in workers_of(service.process):
            os.kill(worker, signal.SIGKILL)
        wait_until(lambda: service.process.log().count("Booting worker") == 4, "new workers")
        assert service.post("/v1/batch", SMALL_BATCH).ok


def spooled(proxy):
    """The size of each file that nginx holds for a client."""
    files = [
        file for pid in workers_of(proxy.process) for file in Path(f"/proc/{pid}/fd").iterdir()
    ]
    return [file.stat().st_size for file in files if "/proxy/" in str(file.resolve())]


def test_nginx_tries_each_replica_and_spools_little_of_an_unread_answer():
    with deployed() as (proxy, _):
        with holding_a_turn(proxy):
            assert all(proxy.post("/v1/batch", SMALL_BATCH).ok for _ in range(5))
            with holding_a_turn(proxy):
                assert_only_heavy_requests_wait(proxy)
                assert 0 < max(spooled(proxy)) < 9 * 2**20
        wait_for_a_turn(proxy)


def test_the_rate_limit_counts_weight_and_only_slows_a_lone_client():
    with deployed(MECHWRIGHT_RATE="60") as (proxy, _), ThreadPoolExecutor(40) as pool:
        assert all(proxy.post("/v1/batch", SMALL_BATCH).ok for _ in range(22))
        with ExitStack() as stack:
            crowd = [stack.enter_context(connect(proxy)) for _ in range(40)]
            for connection in crowd:
                connection.sendall(head("/v1/batch", b"{}") + b"\r\n{}")
            wait_until(lambda: " /v1/batch 429 " in proxy.process.log(), "a refusal")
        light = pool.map(lambda _: Service(proxy.url).send(BODY).status_code, range(40))
        assert set(light) == {200}


def test_nginx_knows_which_routes_are_heavy():
    template = (ROOT / "deploy" / "nginx.conf.template").read_text()
    [pattern] = re.findall(r'\$heavy_client \{\s+"~(.*)"', template)
    for path, methods in spec()["paths"].items():
        for method, operation in methods.items():
            weighed = bool(re.search(pattern, f"{method.upper()} {path}"))
            assert weighed == ("503" in operation["responses"]), path


def test_nginx_keeps_the_pages_that_never_change():
    with deployed() as (proxy, replicas):
        # The notes make a code that is nearly as long as one may be.
        notes = "".join(f"{pow(7, n, 2**61 - 1):x}" for n in range(100, 720))
        code = proxy.post("/v1/share", karich(notes=notes)).json()["code"]
        assert len(code) > 7000
        kept = [f"/v1/shared/{code}{end}" for end in ("", "?explain=true", "/html")]
        kept.append("/v1/catalogs/lorica/1.0.0")
        first = [proxy.get(path) for path in kept]
        assert len({answer.content for answer in first if answer.ok}) == len(kept)
        assert proxy.get("/v1/catalogs/lorica/latest").ok
        for replica in replicas:
            replica.process.terminate()
            replica.process.wait(60)
        for path, answer in zip(kept, first, strict=True):
            assert proxy.get(path).content == answer.content
            unchanged = proxy.get(path, headers={"If-None-Match": answer.headers["ETag"]})
            assert unchanged.status_code == 304
        problem_in(proxy.get("/v1/catalogs/lorica/latest"), 502)
        problem_in(proxy.get(f"/v1/shared/{code}/text"), 502)


@pytest.mark.parametrize("path", ["/v1/evaluate", "/v1/batch"])
def test_plain_serve_answers_beside_200_idle_or_stalled_connections(path):
    body = BODY if path == "/v1/evaluate" else json.dumps(SMALL_BATCH).encode()
    message = head(path, body) + b"Connection: close\r\n\r\n" + body
    # Nothing sent, half of the headers, and half of the body.
    cuts = [(0, 30, -9)[number % 3] for number in range(200)]
    with running_server("--workers", "1") as service, ExitStack() as stack:
        stalled = [stack.enter_context(connect(service)) for _ in cuts]
        for connection, cut in zip(stalled, cuts, strict=True):
            connection.sendall(message[:cut])
        assert service.evaluate(karich())["valid"]
        assert service.post("/v1/batch", SMALL_BATCH).ok
        # They are still there, so those answers did not wait for them. Nor does any of them
        # close once it is answered, which must not hold up the next.
        for connection, cut in zip(stalled, cuts, strict=True):
            if cut:
                connection.sendall(message[cut:])
                assert answer_on(connection).status_code == 200


def test_plain_serve_drops_a_stalled_client_quietly():
    with running_server() as service, connect(service) as early, connect(service) as late:
        early.sendall(b"POST /v1/eva")
        late.sendall(head("/v1/evaluate", BODY) + b"Connection: close\r\n\r\n{")
        assert problem_in(answer_on(late), 400)[0]["code"] == "unreadable"
        assert early.recv(1) == b""
        assert "Traceback" not in service.process.log()
