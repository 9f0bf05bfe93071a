"""The routes that only give: systems, catalogs and the API's description."""

import re

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from mechwright.systems import SYSTEM_IDS
from tests.support.server import problem_in
from tests.support.spec import assert_described, assert_fits, spec

each_system = pytest.mark.parametrize("system", SYSTEM_IDS)


def test_the_description_is_valid_openapi(server):
    validate(spec())
    assert server.get("/openapi.yaml").text.startswith("# Generated")


def test_the_descriptions_examples_fit_their_schemas():
    for example in spec()["components"]["examples"].values():
        assert_fits(example["value"], "Document")
    for operation in (each for path in spec()["paths"].values() for each in path.values()):
        for content in operation["responses"]["200"]["content"].values():
            if "example" in content:
                assert_fits(content["example"], content["schema"])


@each_system
@pytest.mark.parametrize(
    "path",
    [
        "/healthz",
        "/v1/systems",
        "/v1/systems/{system}",
        "/v1/systems/{system}/rules",
        "/v1/systems/{system}/examples",
        "/v1/catalogs",
        "/v1/catalogs/{system}/{version}",
        "/v1/catalogs/{system}/{version}/entries",
        "/v1/catalogs/{system}/{version}/diff/{other}",
    ],
)
def test_answers_fit_the_description(server, system, path):
    answer = server.get(path.format(system=system, version="1.0.0", other="latest"))
    assert answer.status_code == 200
    assert_described(answer, "get", path)


@each_system
def test_the_design_schema_stands_alone(server, system):
    answer = server.get(f"/v1/systems/{system}/schema")
    Draft202012Validator.check_schema(answer.json())
    assert set(re.findall(r'"#/\$defs/(\w+)"', answer.text)) == set(answer.json()["$defs"])
    assert not Draft202012Validator(answer.json()).is_valid({"system": system, "name": "Bare"})


@each_system
def test_any_catalog_entry_is_good_as_homebrew(server, system):
    catalog = server.get(f"/v1/catalogs/{system}/latest").json()
    [first, *_] = server.get(f"/v1/systems/{system}/examples").json()["examples"]
    design = first["design"] | {"catalog": catalog["version"]}
    entries, plain = catalog["tables"] + catalog["entries"], server.evaluate(design)
    # A whole catalog may be more than one design can hold.
    for start in range(0, len(entries), 300):
        brewed = server.evaluate(design | {"homebrew": entries[start : start + 300]})
        assert brewed["statblock"] == plain["statblock"]


def test_every_link_answers(server):
    systems = server.get("/v1/systems").json()["systems"]
    links = [link for system in systems for link in system["links"].values()]
    links += re.findall(r'"(/[\w./-]+)"', server.get("/docs").text)
    # Four for each system, two designers, and four for the page.
    assert len(links) == 4 * len(SYSTEM_IDS) + 2 + 4
    assert {server.get(link, allow_redirects=False).status_code for link in links} == {200}


def test_the_docs_page_calls_on_no_other_host(server):
    assert "//" not in server.get("/docs").text


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("q=samd 4", "samd-4"),
        ("q=M-Class+VIII+Lazer", "laser-m-viii"),
        ("q=sheild 10", "shield-10"),
        ("q=shield-1", "shield-1"),
        ("q=recoiless&kind=Recoilless Gun", "recoilless-gun-2"),
        ("kind=table", "construction"),
    ],
)
def test_search_forgives_typos(server, query, best):
    entries = server.get(f"/v1/catalogs/lorica/latest/entries?{query}").json()["entries"]
    assert entries[0]["id"] == best


def test_search_for_nothing_known(server):
    assert server.get("/v1/catalogs/lorica/latest/entries?q=zzzzqq").json() == {"entries": []}
    [error] = problem_in(server.get("/v1/catalogs/lorica/latest/entries?kind=lazer"), 422)
    assert error["suggestions"][0] == "laser"


def test_an_exact_version_is_immutable_and_all_workers_agree(server):
    answers = [server.get("/v1/catalogs/lorica/1.0.0") for _ in range(8)]
    [etag] = {answer.headers["ETag"] for answer in answers}
    assert "immutable" in answers[0].headers["Cache-Control"]
    again = server.get("/v1/catalogs/lorica/1.0.0", headers={"If-None-Match": f"W/{etag}"})
    assert (again.status_code, again.headers["Access-Control-Allow-Origin"]) == (304, "*")
    for moving in ("latest", "1.0.0/diff/latest", "LATEST/entries"):
        assert server.get(f"/v1/catalogs/lorica/{moving}").headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/v1/nothing", "not-found"),
        ("/v1//systems", "not-found"),
        ("/docs/nothing.js", "not-found"),
        ("/v1/systems/lancer/rules", "unknown-system"),
        ("/v1/systems/lorica/examples/nobody", "not-found"),
        ("/v1/catalogs/lorica/9.9.9", "unknown-catalog"),
    ],
)
def test_not_found(server, path, code):
    assert problem_in(server.get(path), 404)[0]["code"] == code


def test_the_wrong_method(server):
    answer = server.get("/v1/evaluate")
    problem_in(answer, 405)
    assert "POST" in answer.headers["Allow"]


def test_preflight(server):
    answer = server.request("OPTIONS", "/v1/evaluate", headers={"Origin": "http://vtt.test"})
    assert answer.status_code == 204
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
    assert "Content-Type" in answer.headers["Access-Control-Allow-Headers"]


def test_a_failed_precondition_is_a_problem(server):
    problem_in(server.get("/v1/catalogs", headers={"If-Match": '"other"'}), 412)
