"""Naming a design in a JSON body, and the library."""

import pytest

import mechwright
from tests.support.cases import examples, karich
from tests.support.command import DUNLIN, IMMOBILE, THICK_HEADED, write
from tests.support.server import problem_in, running_server
from tests.support.spec import assert_described

NAMES = ["Atlas AS7-D", "Atlas II AS7-D-H", "Great Atlas", "Mad Cat Prime", "Émeute"]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    files = {f"3025/{name}.json": karich(name=name) for name in NAMES}
    files["3025/Mad Cat (Timber Wolf).json"] = files.pop("3025/Mad Cat Prime.json")
    files |= {"dunlin.mtf": DUNLIN, "dunlin.yaml": IMMOBILE, "mw1-turret.yaml": IMMOBILE}
    write(files | {"broken.yaml": "system: lorica\n", "package.json": {"private": True}}, folder)
    with running_server("--library", str(folder), "--workers", "1") as service:
        yield service


def found(service, **query):
    answer = service.get("/v1/library", params=query)
    assert_described(answer, "get", "/v1/library")
    return [each["name"] for each in answer.json()["designs"]]


def test_a_files_name_finds_its_design_too(club):
    assert found(club, q="timbr wolf") == ["Mad Cat Prime"]


def test_every_way_to_name_a_design_gives_one_report(server):
    code = server.post("/v1/share", karich()).json()["code"]
    text = "\n".join(f"{key}: {value}" for key, value in karich().items())
    links = [f"https://mechs.example/#share={code}", f"http://[::1]:1/v1/shared/{code}/html?a=b"]
    named = ["lorica/karich", " Lorica/Karich\n", code, *links, {"yaml": text}]
    report = server.evaluate(karich())
    assert server.post("/v1/batch", {"designs": named}).json()["results"] == [report] * len(named)
    for each in named:
        assert server.evaluate(each) == mechwright.evaluate(each) == report


def test_mtf_text_keeps_its_lines(server):
    report = server.evaluate({"mtf": THICK_HEADED})
    assert report == server.send(THICK_HEADED, "text/x-mtf").json()
    assert report["findings"][0]["line"] == 26


def test_rounds_take_a_named_design(server):
    body = {"design": "lamtech/kestrel", "rounds": [{"fire": ["large-laser"]}]}
    assert server.post("/v1/lamtech/rounds", body).json()["name"] == "Kestrel"
    answer = server.post("/v1/lamtech/rounds", body | {"design": "kestral"})
    [error] = problem_in(answer, 422)
    assert (error["pointer"], error["suggestions"]) == ("/design", ["lamtech/kestrel"])


@pytest.mark.parametrize(
    ("value", "status", "code"),
    [
        ("", 422, "unknown-design"),
        ("../lorica/karich", 422, "unknown-design"),
        ("mw1abc", 400, "damaged-code"),
        ("a" * 100_000, 413, "too-large"),
        ("\ud800", 400, "bad-encoding"),
        ({"yaml": "\ud800"}, 400, "bad-encoding"),
        ({"yaml": 3}, 422, "wrong-type"),
        ({"yaml": "a: ["}, 400, "syntax"),
        ({"yaml": "#" * 70_000}, 413, "too-large"),
        ({"mtf": ""}, 400, "empty"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_name_is_refused(server, value, status, code):
    assert problem_in(server.post("/v1/evaluate", value), status)[0]["code"] == code


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("atlas", NAMES[:3]),
        ("ATALS", NAMES[:3]),
        ("as7d atlas", NAMES[:2]),
        ("atlas ii", [NAMES[1]]),
        ("madcat", ["Mad Cat Prime"]),
        ("emeute", ["Émeute"]),
        ("warhammer", []),
        ("?", []),
    ],
)
def test_search(club, query, names):
    assert found(club, q=query) == names


def test_search_by_system_and_page(club):
    assert found(club, q="atlas", system="lamtech") == []
    assert found(club, q="atlas", limit=1, offset=1) == [NAMES[1]]
    assert club.get("/v1/library?limit=1").json()["total"] == len(examples()) + len(NAMES) + 2
    for query in ("limit=0", "limit=many", "system=chess", "offset=-1"):
        assert problem_in(club.get(f"/v1/library?{query}"), 422)[0]["code"] == "invalid-parameter"


def test_an_id_is_a_path_less_its_suffix(club):
    assert club.get("/v1/library/3025/Atlas AS7-D").json()["name"] == "Atlas AS7-D"
    assert club.evaluate("mw1-turret")["name"] == "Turret"
    assert club.evaluate("dunlin") == club.send(DUNLIN, "text/x-mtf").json()
    [error] = problem_in(club.get("/v1/library/great atlas"), 404)
    assert error["suggestions"] == ["3025/Great Atlas"]


def test_the_log_names_what_is_left_out(club):
    log = club.process.log()
    assert "broken.yaml is left out" in log
    assert "dunlin.mtf already has the id dunlin" in log
    assert "package.json" not in log
