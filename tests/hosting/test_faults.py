"""Faults under a bounded load on loopback. No request may be lost."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Event

import pytest

from tests.support.cases import karich
from tests.support.deployment import deployed
from tests.support.server import (
    Service,
    answer_on,
    connect,
    problem_in,
    running_server,
    wait_until,
    workers_of,
)

CLIENTS = 6
MOST_REQUESTS_EACH = 3000
BODY = json.dumps(karich()).encode()
HEAD = b"POST /v1/evaluate HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n" % len(BODY)


@pytest.fixture
def deployment():
    with deployed(MECHWRIGHT_RATE="100000", MECHWRIGHT_BURST="100000") as running:
        yield running


@contextmanager
def under_load(proxy):
    """Yields a function that waits for more answers. At the end, every one must be the report."""
    expected = proxy.send(BODY).content
    answers, stop = [], Event()

    def client():
        service = Service(proxy.url)
        for _ in range(MOST_REQUESTS_EACH):
            if not stop.is_set():
                answers.append(service.send(BODY).content)

    def more_answers():
        goal = len(answers) + 60
        wait_until(lambda: len(answers) >= goal or any(c.done() for c in clients), "answers")

    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client) for _ in range(CLIENTS)]
        try:
            more_answers()
            yield more_answers
            more_answers()
            assert not any(each.done() for each in clients), [each.exception() for each in clients]
        finally:
            stop.set()
    assert [each.exception() for each in clients] == [None] * CLIENTS
    assert set(answers) == {expected}


def kill_replica(replica):
    os.killpg(replica.process.pid, signal.SIGKILL)
    replica.process.wait()


def kill_a_worker(replica):
    wait_until(lambda: len(workers_of(replica.process)) == 2, "both workers")
    victim = workers_of(replica.process)[0]
    os.kill(victim, signal.SIGKILL)
    wait_until(lambda: victim not in workers_of(replica.process), "the worker to go")


def test_killing_workers_then_a_replica_then_a_worker_of_the_last(deployment):
    first, second = deployment.replicas
    with under_load(deployment.proxy) as more_answers:
        for replica in (first, second, first, second):
            kill_a_worker(replica)
            more_answers()
        kill_replica(first)
        more_answers()
        kill_a_worker(second)
    assert "replicas: 502, 200" in deployment.proxy.process.log()

    kill_replica(second)
    assert problem_in(deployment.proxy.send(BODY), 502)[0]["code"] == "unavailable"


def test_reloading_each_server_then_stopping_a_replica(deployment):
    with under_load(deployment.proxy) as more_answers:
        for service in (*deployment.replicas, deployment.proxy):
            old = set(workers_of(service.process))
            service.process.send_signal(signal.SIGHUP)
            wait_until(lambda s=service, o=old: not o & set(workers_of(s.process)), "new workers")
            more_answers()
        deployment.replicas[0].process.terminate()
        assert deployment.replicas[0].process.wait(60) == 0


def test_stalled_clients_never_reach_a_worker(deployment):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(deployment.proxy)) for _ in range(50)]
        for number, connection in enumerate(stalled):
            connection.sendall(HEAD if number % 2 else HEAD + b"\r\n" + BODY[:9])
        assert deployment.proxy.get("/healthz").ok
        # They are all still there, so the answer did not wait for them to time out.
        for number, connection in enumerate(stalled):
            connection.sendall(b"\r\n" + BODY if number % 2 else BODY[9:])
            assert answer_on(connection).json()["valid"]


@pytest.mark.parametrize("options", [(), ("--behind-proxy",)], ids=["direct", "behind-proxy"])
def test_sigterm_finishes_the_request_in_flight(options):
    with running_server(*options) as server, connect(server) as connection:
        wait_until(lambda: len(workers_of(server.process)) == 2, "both workers")
        connection.sendall(HEAD + b"Expect: 100-continue\r\nConnection: close\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 100")  # a worker has it now
        server.process.terminate()
        wait_until(lambda: len(workers_of(server.process)) == 1, "the idle worker to go")
        connection.sendall(BODY)
        assert answer_on(connection).json()["stats"]["move"] == 8
        connection.close()
        assert server.process.wait(60) == 0
