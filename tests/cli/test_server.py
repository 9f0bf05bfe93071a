"""`check --server` says what `check` says."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from wsgiref.simple_server import make_server

import pytest
from requests.adapters import Retry

from mechwright.api.app import create_app
from mechwright.core import limits
from tests.support.cases import every_design, karich
from tests.support.command import (
    IMMOBILE,
    UNDERPOWERED,
    checked,
    club_catalog,
    mechwright,
    places,
    write,
)
from tests.support.server import free_port, running_server

pytestmark = pytest.mark.slow


def with_number(numeral):
    return json.dumps(karich(structural_points="?")).replace('"?"', numeral)


def test_the_same_report(server):
    write({f"{number}.json": design for number, design in enumerate(every_design().values())})
    numerals = ("75.0", "75.000000000000000001", "7.5e1", "NaN", "1e999", "9" * 19, "9" * 5000)
    write({f"number-{index}.json": with_number(each) for index, each in enumerate(numerals)})
    write(
        {
            "twice.json": '{"system": "lorica",\n"pilot": {"save": 1, "save": 2}}',
            "half.json": karich(name="\ud800"),
            "deep.json": '{"system": "lorica", "a": ' + "[" * 2000 + "]" * 2000 + "}",
            "bom.json": json.dumps(karich()).encode("utf-8-sig"),
            "large.json": karich(notes="x" * 300_000),
            "waived.yaml": UNDERPOWERED + "waive: [{code: lorica/power-deficit, reason: Docked}]",
        }
    )
    for options in ([], ["--no-waivers", "--catalog", "lorica=1.0.0"]):
        remote = checked(".", *options, "--server", server.url + "/", exits=1)
        assert remote == checked(".", *options, exits=1)
    assert ("twice.json", 2, 22, "duplicate-key") in places(remote)
    verdicts = [file["verdict"] for file in remote["files"] if file["path"].startswith("number")]
    assert verdicts == ["legal", "unreadable", "legal", *["unreadable"] * 4]


def test_more_than_one_batch_holds(server):
    write({f"many/{number}.json": karich() for number in range(1001)})
    write({f"large/{number}.json": karich(notes="x" * 250_000) for number in range(35)})
    assert checked("many", "--server", server.url)["summary"]["legal"] == 1001
    assert checked("large", "--server", server.url)["summary"]["legal"] == 35


def test_the_limit_on_values_splits_a_batch_and_spares_the_answer(server):
    write({f"{number}.json": karich(notes="," * 250_000) for number in range(5)})
    assert checked(".", "--server", server.url)["summary"]["legal"] == 5
    # As many values as the reports on a few hundred combiners have.
    long = {"results": [server.evaluate(karich()) | {"stats": [0] * 1_000_001}]}
    with answering((200, json.dumps(long).encode())) as url:
        assert checked("0.json", "--server", url)["summary"]["legal"] == 1


def test_a_batch_that_runs_out_of_work_loses_no_design(monkeypatch):
    app = create_app()
    monkeypatch.setattr(limits, "BATCH_WORK", 0)
    results = app.test_client().post("/v1/batch", json={"designs": [karich()] * 3}).json["results"]
    assert [each.get("problem", {}).get("status") for each in results] == [None, 503, 503]
    write({"a.json": karich(), "b.yaml": UNDERPOWERED, "c.yaml": "{", "d.yaml": IMMOBILE})
    with in_the_background(make_server("127.0.0.1", 0, app)) as url:
        assert checked(".", "--server", url, exits=1) == checked(".", exits=1)


def test_it_is_the_service_that_evaluates(server):
    write({"a.yaml": UNDERPOWERED})
    write(club_catalog(id="engine-250", rating=900), "club")
    arguments = ("check", "a.yaml", "--catalog", "lorica=club-1.0.0", "--server")
    with running_server("--catalogs", "club") as clubs:
        mechwright(*arguments, clubs.url)
    assert "has no catalog" in mechwright(*arguments, server.url, exits=2).stderr


def answering(*answers):
    """Something on loopback that is not Mechwright, or is in front of it."""
    waiting = list(answers)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            status, body, *headers = waiting.pop(0)
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    return in_the_background(HTTPServer(("127.0.0.1", 0), Handler))


@contextmanager
def in_the_background(stand_in):
    with stand_in:
        threading.Thread(target=stand_in.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{stand_in.server_port}"
        finally:
            stand_in.shutdown()


def test_it_tries_again_when_told_to_wait(server, monkeypatch):
    write({"k.json": karich()})
    real = server.post("/v1/batch", {"designs": [karich()]}).content
    with answering((429, b""), (200, real)) as url:
        assert checked("k.json", "--server", url)["summary"]["legal"] == 1
    monkeypatch.setattr(Retry, "sleep", lambda *_: None)
    with answering(*[(503, b"", ("Retry-After", "1"))] * 20, (200, real)) as url:
        assert checked("k.json", "--server", url)["summary"]["legal"] == 1


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((200, b"<html>"), "does not answer as Mechwright does"),
        ((200, b'{"results": []}'), "does not answer as Mechwright does"),
        ((200, b'{"results": [{"findings": 1}]}'), "does not answer as Mechwright does"),
        ((500, b"<html>"), "answered 500"),
        ((301, b""), "answered 301"),
    ],
)
def test_a_wrong_answer_is_never_a_pass(answer, message):
    write({"a.yaml": IMMOBILE})
    with answering(answer) as url:
        assert message in mechwright("check", ".", "--server", url, exits=2).stderr


def test_a_service_that_is_not_there():
    write({"a.yaml": IMMOBILE})
    url = f"http://me:secret@127.0.0.1:{free_port()}"
    message = mechwright("check", ".", "--server", url, exits=2).stderr
    assert "could not be reached" in message
    assert "secret" not in message
    for address in ("127.0.0.1", ""):
        assert "such as" in mechwright("check", ".", "--server", address, exits=2).stderr
