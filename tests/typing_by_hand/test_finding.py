"""Finding a part, and being told where to find it."""

import json

import pytest

from tests.support.cases import examples, is_subset, karich
from tests.support.command import checked, club_catalog, mechwright, write
from tests.support.needs import shared
from tests.support.server import problem_in


def found(server, system, **query):
    answer = server.get(f"/v1/catalogs/{system}/latest/entries", params=query)
    return answer.json()["entries"]


@pytest.mark.parametrize(
    ("system", "query", "best"),
    [
        ("lamtech", "med las", "medium-laser"),
        ("lamtech", "LL", "large-laser"),
        ("lamtech", "ppc", "ppc"),
        ("lamtech", "ac 2", "ac-2"),
        ("lamtech", "pulse small", "small-pulse-laser"),
        ("lamtech", "gaus rifel", "gauss-rifle"),
        ("lorica", "laser 8", "laser-m-viii"),
        ("lorica", "long 6", "lr-missiles-6"),
        ("gurps-mecha", "life support", "limited-life-system"),
    ],
)
def test_the_right_part_comes_first(server, system, query, best):
    entries = found(server, system, q=query)
    assert entries[0]["id"] == best
    listed = mechwright("parts", system, *query.split(), "--format", "json").stdout
    assert json.loads(listed) == {"entries": entries}


def test_limit_and_the_kind_weapon(server):
    weapons = found(server, "lorica", kind="weapon")
    kinds = {"laser", "missile-launcher", "slug-thrower", "recoilless-gun"}
    assert {each["kind"] for each in weapons} == kinds
    assert found(server, "lorica", kind="weapon", limit=3) == weapons[:3]
    ids = {each["id"] for each in found(server, "lamtech", kind="Weapon")}
    assert {"ppc", "ac-20", "srm-6"} <= ids
    assert not {"ac-20-ammo", "jump-jet"} & ids
    [error] = problem_in(server.get("/v1/catalogs/lorica/latest/entries?limit=0"), 422)
    assert error["code"] == "invalid-parameter"


@pytest.mark.parametrize("name", ["ac-20", "AC/20", "AC 20"])
def test_one_entry(server, name):
    entry = server.get(f"/v1/catalogs/lamtech/1.0.0/entries/{name}").json()
    assert (entry["id"], entry["tons"]) == ("ac-20", 14)


def test_an_entry_that_is_not_there(server):
    [error] = problem_in(server.get("/v1/catalogs/lorica/1.0.0/entries/sheild-8"), 404)
    assert (error["code"], error["suggestions"][0]) == ("unknown-part", "shield-8")


def test_the_command_lists_figures_and_fails_on_no_match():
    assert mechwright("parts", "lorica", "samd 4", "--limit", 1).stdout == (
        "samd-4: SAMD-4 (samd, published)\n    tons 16, cost 52000, power 16, missile_defense 60\n"
    )
    assert "no such part" in mechwright("parts", "lorica", "zzzzqq", exits=1).stderr
    assert "laser" in mechwright("parts", "lorica", "--kind", "lazer", exits=2).stderr


def test_a_part_of_another_catalog_names_that_catalog(tmp_path):
    write(club_catalog(id="club-engine", rating=900), tmp_path / "catalogs")
    write({"a.json": karich(catalog=None, engine="Club Engine")}, tmp_path)
    report = checked(tmp_path / "a.json", "--catalogs", tmp_path / "catalogs", exits=1)
    [finding] = report["files"][0]["findings"]
    assert '"catalog": "club-1.0.0"' in finding["message"]
    assert "Did you mean" not in finding["message"]


def test_a_part_of_the_wrong_kind_lists_those_that_fit(server):
    [error] = problem_in(server.post("/v1/evaluate", karich(engine="samd-4")), 422)
    assert error["suggestions"] == ["engine-2000"]
    assert error["detail"].endswith("Choose engine-2000.")
    design = examples()["lamtech/kestrel"] | {
        "equipment": [{"id": "fusion-engine", "location": "HD"}]
    }
    [error] = problem_in(server.post("/v1/evaluate", design), 422)
    assert len(error["suggestions"]) == 12
    assert error["detail"].endswith(" more.")


@pytest.mark.parametrize("path", ["/v1/evaluate", "/v1/batch", "/v1/render/text"])
def test_a_form_upload_is_told_to_send_the_file_itself(server, path):
    [error] = problem_in(server.post(path, files={"file": ("a.mtf", "Version:1.0")}), 400)
    assert "--data-binary" in error["detail"]


def test_the_contract(server):
    case = json.loads(shared("contract/collections/typed-by-hand.json").read_bytes())
    answer = server.post(case["request"]["path"], case["request"]["body"])
    assert is_subset(case["response"], answer.json()), answer.text
