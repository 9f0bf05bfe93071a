"""A group's own catalog versions, served beside ours."""

import json

import pytest

from mechwright.catalog_versions import CatalogError
from mechwright.catalogs import Catalogs
from tests.support.cases import codes, karich
from tests.support.server import running_server

ENGINE = {"id": "engine-2000", "kind": "engine", "name": "E", "rating": 2200, "tons": 45, "cost": 1}
CLUB = {"system": "lorica", "version": "club-1.0.0", "extends": "1.0.0", "entries": [ENGINE]}


def write(folder, catalog, version="club-1.0.0"):
    (folder / "lorica").mkdir(exist_ok=True)
    text = catalog if isinstance(catalog, str) else json.dumps(catalog)
    (folder / "lorica" / f"{version}.json").write_text(text)
    return folder


def test_it_extends_ours_and_is_never_the_newest(tmp_path):
    write(tmp_path, CLUB | {"entries": [ENGINE | {"provenance": "derived"}]})
    with running_server(env={"MECHWRIGHT_CATALOGS": str(tmp_path)}) as server:
        report = server.evaluate(karich(catalog="club-1.0.0"))
        assert report["stats"]["move"] == 9  # (2200 − 98) ÷ 232
        assert codes(report) == ["derived-figure"]
        assert server.evaluate(karich(catalog=None))["catalog"]["version"] == "1.1.0"
        [changed] = server.get("/v1/catalogs/lorica/1.0.0/diff/club-1.0.0").json()["changed"]
        assert {"path": "rating", "before": 2000, "after": 2200} in changed["changes"]


def test_its_hash_follows_a_base_that_can_change(tmp_path):
    def hash_over(base):
        write(tmp_path, base)
        write(tmp_path, CLUB | {"version": "club-2.0.0", "extends": "club-1.0.0"}, "club-2.0.0")
        return Catalogs([tmp_path]).versions_of("lorica").get("club-2.0.0").sha256

    assert hash_over(CLUB) != hash_over(CLUB | {"description": "Edited."})


@pytest.mark.parametrize(
    ("catalog", "version", "message"),
    [
        (CLUB | {"entries": [ENGINE | {"tons": -1}]}, "club-1.0.0", "/entries/0/tons"),
        (CLUB | {"entries": [ENGINE, ENGINE]}, "club-1.0.0", "/entries/1/id"),
        (CLUB | {"entries": [ENGINE | {"provenance": "published"}]}, "club-1.0.0", "source"),
        (CLUB | {"extends": "club-1.0.0"}, "club-1.0.0", "/extends"),
        (CLUB | {"extends": None}, "club-1.0.0", "lacks the tables construction and combat"),
        (CLUB, "club-1.1.0", "/version"),
        (CLUB | {"version": "2.0.0"}, "2.0.0", "carries the group's name"),
        ('{\n"system": "lorica",\n}', "club-1.0.0", ":2: JSON allows no trailing comma"),
        ('{"system": "lorica",\n"version": 1}', "club-1.0.0", ":2: /version: Expected text"),
        ('{"version": "a",\n\n"version": "b"}', "club-1.0.0", ":3: /version: The key"),
        (CLUB | {"a\n::error::b": 1}, "club-1.0.0", ":1: /a ::error::b: Unknown key"),
    ],
)
def test_a_faulty_one_is_refused_with_its_file_and_place(tmp_path, catalog, version, message):
    with pytest.raises(CatalogError) as caught:
        Catalogs([write(tmp_path, catalog, version)])
    assert f"{version}.json" in str(caught.value)
    assert message in str(caught.value)


def test_a_folder_with_no_catalog_is_refused(tmp_path):
    with pytest.raises(CatalogError, match="Expected catalog files"):
        Catalogs([tmp_path / "absent"])
