"""Catalogs over time: `upgrade`, /v1/upgrade and `diff`."""

import json
from pathlib import Path

import pytest

from tests.support.cases import examples, karich
from tests.support.command import IMMOBILE, mechwright, write
from tests.support.server import problem_in, running_server
from tests.support.spec import assert_described

# Karich weighs 232 tons and uses 98 power.
RATINGS = {"club-1.0.0": 2000, "club-1.9.0": 90, "club-1.10.0": 2200}
BARE = "# mine\nsystem: lorica  # c\nname: No\nstructural_points: 50\nengine: engine-2000\n"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    for version, rating in RATINGS.items():
        engine = {"id": "engine-2000", "kind": "engine", "name": "Engine 2000", "tons": 45}
        engine |= {"cost": 1000000, "rating": rating, "provenance": "published", "source": "Us"}
        catalog = {"system": "lorica", "version": version, "extends": "1.0.0", "entries": [engine]}
        write({f"lorica/{version}.json": catalog}, folder)
    return folder


@pytest.fixture(scope="module")
def service(club):
    with running_server("--catalogs", str(club)) as running:
        yield running


def upgraded(*arguments, **options):
    return json.loads(mechwright("upgrade", "--format=json", *arguments, **options).stdout)["files"]


def test_the_route_lists_what_would_differ(service, club):
    answer = service.post("/v1/upgrade?to=club-1.9.0", karich(catalog="1.0.0"))
    assert_described(answer, "post", "/v1/upgrade")
    body = answer.json()
    assert body["design"]["catalog"] == "club-1.9.0"
    assert (body["from"]["valid"], body["to"]["valid"]) == (True, False)
    changes = {change["path"]: change for change in body["changes"]}
    assert changes["move"] == {"kind": "stat", "path": "move", "before": 8, "after": 0}
    assert changes["excess_energy"]["after"] == -8
    assert "tons" not in changes
    deficit = changes["lorica/power-deficit"]
    assert (deficit["kind"], deficit["before"]) == ("finding", None)
    assert "8 short" in deficit["after"]["message"]

    write({"k.json": karich(catalog="1.0.0")})
    [file] = upgraded("k.json", "--to=club-1.9.0", "--catalogs", club, exits=1)
    assert all(file[key] == body[key] for key in ("from", "to", "changes"))


@pytest.mark.parametrize(("pinned", "newest"), [("1.0.0", "1.1.0"), ("club-1.0.0", "club-1.10.0")])
def test_a_design_stays_with_its_own_line_of_catalogs(service, pinned, newest):
    body = service.post("/v1/upgrade", karich(catalog=pinned)).json()
    assert (body["from"]["version"], body["to"]["version"]) == (pinned, newest)
    assert bool(body["changes"]) == (pinned != "1.0.0")


def test_the_route_takes_yaml_and_refuses_what_the_target_lacks(service):
    answer = service.send(BARE, "application/yaml", "/v1/upgrade?catalog=1.0.0").json()
    assert (answer["from"]["version"], answer["design"]["structural_points"]) == ("1.0.0", 50)
    errors = problem_in(service.post("/v1/upgrade?to=1.0.0", examples()["lorica/hastatus"]), 422)
    assert (errors[0]["code"], errors[0]["pointer"]) == ("unknown-part", "/engine")
    [error] = problem_in(service.post("/v1/upgrade?to=9.9.9", karich()), 422)
    assert "1.1.0" in error["suggestions"]


def test_nothing_is_written_until_asked_and_then_only_the_version():
    before = {
        "bare.yaml": BARE,
        "pinned.yaml": BARE + "catalog: '1.0.0' # old\n",
        "k.json": json.dumps(karich(catalog="1.0.0"), indent="\t").replace("\n", "\r\n"),
    }
    write(before)
    assert "3 ready to write. Nothing was written" in mechwright("upgrade", ".").stdout
    assert {name: Path(name).read_bytes().decode() for name in before} == before
    assert [file["status"] for file in upgraded(".", "--write")] == ["written"] * 3
    wanted = {name: text.replace("1.0.0", "1.1.0") for name, text in before.items()}
    wanted["bare.yaml"] = BARE.replace("# c\n", "# c\ncatalog: 1.1.0\n")
    assert {name: Path(name).read_bytes().decode() for name in before} == wanted
    assert [file["status"] for file in upgraded(".", "--write")] == ["current"] * 3


def test_a_design_that_would_become_illegal_is_held_back(club):
    write({"k.json": karich(catalog="1.0.0"), "bare.yaml": BARE})
    arguments = ("upgrade", ".", "--to", "lorica=club-1.9.0", "--catalogs", club, "--write")
    text = mechwright(*arguments, exits=1).stdout
    assert "  move: 8 -> 0\n" in text
    assert "  + error lorica/power-deficit: " in text
    assert "Compared 2 designs: 1 written, 1 held back." in text
    assert json.loads(Path("k.json").read_bytes())["catalog"] == "1.0.0"
    mechwright(*arguments, "--force")
    assert json.loads(Path("k.json").read_bytes())["catalog"] == "club-1.9.0"


def test_a_part_that_the_target_lacks_stops_that_file_alone():
    lacking = BARE + "shield: shield-1\n"
    write({"a.yaml": lacking, "b.yaml": BARE})
    assert "It has 1.0.0" in mechwright("upgrade", ".", "--to=9.9.9", "--write", exits=2).stderr
    first, second = upgraded(".", "--to=1.0.0", "--write", "--force", exits=1)
    assert (first["status"], second["status"]) == ("failed", "written")
    assert (first["findings"][0]["code"], first["findings"][0]["line"]) == ("unknown-part", 6)
    assert Path("a.yaml").read_text() == lacking


def test_diff(service, club):
    arguments = ("diff", "Lorica", "club-1.0.0", "club-1.10.0", "--catalogs", club)
    assert mechwright(*arguments).stdout == (
        "~ engine-2000\n"
        "    rating: 2000 -> 2200\n"
        "lorica club-1.0.0 -> club-1.10.0: 0 added, 0 removed, 1 changed.\n"
    )
    served = service.get("/v1/catalogs/lorica/club-1.0.0/diff/club-1.10.0").json()
    assert json.loads(mechwright(*arguments, "--format=json").stdout) == served
    assert "- engine-250: Engine 250" in mechwright("diff", "lorica", "latest", "1.0.0").stdout
    assert "has no catalog" in mechwright("diff", "lorica", "1.0.0", "2", exits=2).stderr


def test_moving_one_system_leaves_the_others_alone(server):
    kestrel = examples()["lamtech/kestrel"] | {"catalog": "1.0.0"}
    write({"karich.json": karich(), "turret.yaml": IMMOBILE, "kestrel.json": kestrel})
    said = mechwright("upgrade", ".", "--to", "lamtech=1.1.0", "--write").stdout
    assert "Compared 1 design: 1 written." in said
    assert json.loads(Path("kestrel.json").read_text())["catalog"] == "1.1.0"
    assert json.loads(Path("karich.json").read_text()) == karich()
    assert Path("turret.yaml").read_text() == IMMOBILE
    assert server.post("/v1/upgrade?to=lamtech=1.1.0", karich()).json()["to"]["version"] == "1.0.0"
