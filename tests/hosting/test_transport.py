"""What HTTP itself can get wrong. The answers are the same with nginx in front or without."""

import json

import pytest

from mechwright.core import limits
from tests.support.cases import examples, karich
from tests.support.deployment import deployed
from tests.support.server import answer_on, connect, problem_in, wait_until
from tests.support.spec import assert_fits, spec

MIB = 1024 * 1024
POST = b"POST /v1/evaluate HTTP/1.1\r\nHost: localhost\r\n"
POST_ROUTES = [
    path.format(format="text")
    for path, methods in spec()["paths"].items()
    if "post" in methods and "discord" not in path
]


@pytest.fixture(scope="module")
def deployment():
    with deployed() as running:
        yield running


@pytest.fixture(params=["gunicorn", "nginx"])
def front(request):
    if request.param == "gunicorn":
        return request.getfixturevalue("server")
    return request.getfixturevalue("deployment").proxy


def by_hand(front, message):
    with connect(front) as connection:
        connection.sendall(message)
        return answer_on(connection)


def test_a_report_is_the_same_bytes_through_nginx_and_compressed(deployment, server):
    for design in examples().values():
        answer = deployment.proxy.post("/v1/evaluate", design)
        assert answer.headers["Content-Encoding"] == "gzip"
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        assert answer.content == server.post("/v1/evaluate", design).content


@pytest.mark.parametrize("path", POST_ROUTES)
def test_every_route_refuses_a_body_past_its_limit(front, path):
    size = 8 * MIB + 1 if path in ("/v1/batch", "/v1/compare", "/v1/roster") else 4 * MIB + 1
    assert problem_in(front.send(b" " * size, path=path), 413)[0]["code"] == "too-large"


def test_a_chunked_body_is_read_whole_or_refused(front):
    design = json.dumps(karich()).encode()
    assert front.post("/v1/evaluate", data=iter([design[:9], design[9:]])).json()["valid"]
    problem_in(front.post("/v1/evaluate", data=iter([design, b" " * MIB, b"junk"])), 413)


def test_a_full_batch_passes(front):
    body = json.dumps({"designs": [karich()] * 1000}).ljust(8 * MIB)
    assert len(front.send(body, path="/v1/batch").json()["results"]) == 1000


def test_a_refusal_arrives_though_the_body_was_never_read(front):
    problem_in(front.send(b" " * 6 * MIB, path="/v1/nothing"), 404)


@pytest.mark.parametrize(
    ("message", "status"),
    [
        (POST + b"Transfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n0\r\n\r\n", 400),
        (POST + b"Content-Length: many\r\n\r\n", 400),
        (POST + b"Content-Length: 999999999999\r\n\r\n", 413),
        (b"GET /v1/shared/" + b"x" * 9000 + b" HTTP/1.1\r\nHost: localhost\r\n\r\n", 414),
        (b"TRACE /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n", 405),
        (b"GET /a b c HTTP/1.1\r\nHost: localhost\r\n\r\n", 400),
    ],
    ids=["chunk", "length", "huge", "long-address", "method", "request-line"],
)
def test_broken_http_gets_a_problem(front, message, status):
    answer = by_hand(front, message)
    problem_in(answer, status)
    assert_fits(answer.json(), "Problem")


def test_a_header_that_is_too_long(server, deployment):
    message = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nCookie: " + b"x" * 9000 + b"\r\n\r\n"
    problem_in(by_hand(server, message), 431)
    problem_in(by_hand(deployment.proxy, message), 400)


def test_yaml_that_was_cut_short_is_not_evaluated(server):
    text = b"system: lorica\nname: Cut\nengine: engine-2000\nstructural_points: 7"
    with connect(server) as connection:
        head = b"Content-Type: application/yaml\r\nContent-Length: %d\r\n\r\n" % (len(text) + 1)
        connection.sendall(POST + head + text)
        connection.shutdown(1)
        problem_in(answer_on(connection), 400)


def test_the_longest_share_link_passes(front):
    path = f"/v1/shared/{'x' * limits.SHARE_CODE_CHARACTERS}/markdown?waivers=false&explain=false"
    assert front.get(path).status_code == 400


def test_logs_have_a_line_for_each_request_and_no_design(deployment):
    proxy = deployment.proxy
    processes = [proxy.process, *(replica.process for replica in deployment.replicas)]
    proxy.get("/v1/systems/lorica/rules")
    wait_until(lambda: sum("/rules" in each.log() for each in processes) == 2, "earlier lines")
    before = [len(process.log()) for process in processes]

    def new_lines():
        logs = [each.log()[start:] for each, start in zip(processes, before, strict=True)]
        return logs[0].splitlines(), "".join(logs[1:]).splitlines()

    code = proxy.post("/v1/share", karich(name="Secret")).json()["code"]
    paths = [f"/v1/shared/{code}/text", f"/v1/shared/{code}x", f"/v1/share/{code}", f"/?c={code}"]
    for path in paths:
        proxy.get(path, headers={"Referer": code, "User-Agent": code})
    wait_until(lambda: min(map(len, new_lines())) >= 5, "the lines")
    from_nginx, from_replicas = new_lines()
    assert (len(from_nginx), len(from_replicas)) == (5, 5)
    assert " GET /v1/shared/-/text 200 " in from_nginx[1]
    assert any(" POST /v1/share 200 " in line for line in from_replicas)

    by_hand(deployment.replicas[0], f"GET /v1/shared/{code} HTTP/x\r\n\r\n".encode())
    by_hand(proxy, f"GET /v1/shared/{code}{'x' * 9000} HTTP/1.1\r\n\r\n".encode())
    assert not any(code[:16] in each.log() or "Secret" in each.log() for each in processes)


def test_the_rate_limit_is_a_setting_and_its_refusal_is_a_problem():
    with deployed(MECHWRIGHT_RATE="1", MECHWRIGHT_BURST="2") as (proxy, _):
        answers = [proxy.get("/v1/systems") for _ in range(20)]
        assert [answer.status_code for answer in answers[:3]] == [200] * 3
        refused = next(answer for answer in answers if not answer.ok)
        assert problem_in(refused, 429)[0]["code"] == "rate-limited"
        assert refused.headers["Retry-After"] == "1"
        assert proxy.get("/healthz").ok
        assert proxy.request("OPTIONS", "/v1/evaluate").ok
