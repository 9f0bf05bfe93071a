"""Checking a group's catalog, and adding rows to one of our tables."""

import pytest

from mechwright import evaluate
from mechwright.catalogs import Catalogs
from tests.support.cases import examples
from tests.support.command import checked, club_catalog, mechwright, places, write
from tests.support.needs import ROOT

FILE = "lorica/club-1.0.0.json"
HITS = [2, 2, 3, 4, 4, 4, 4, 6, 6, 7, 7]
SEVEN = {"id": "cluster-hits", "kind": "table", "name": "Hits", "rows": [{"size": 7, "hits": HITS}]}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lamtech_club(*tables):
    head = {"system": "lamtech", "version": "club-1.0.0", "extends": "1.0.0"}
    write({"lamtech/club-1.0.0.json": head | {"tables": list(tables)}})


def rows_of(tmp_path, table):
    return Catalogs([tmp_path]).versions_of("lamtech").get("club-1.0.0").entries[table].rows


def test_a_good_catalog_passes_both_commands():
    write(club_catalog(id="own", rating=900))
    told = f"{FILE}: 1 part and 0 tables for lorica, added to 1.1.0.\n"
    assert mechwright("catalog", "check", ".").stdout == told
    result = mechwright("check", FILE)
    assert "checked as one" in result.stderr


def test_a_plain_version_is_only_for_ours():
    mechwright("catalog", "check", ROOT / "catalogs")
    write({"1.0.0.json": club_catalog(id="own", rating=9)[FILE] | {"version": "1.0.0"}})
    assert "the group's name" in mechwright("catalog", "check", "1.0.0.json", exits=1).stderr


def test_a_fault_has_its_line_in_both():
    write(club_catalog(id="own", rating="lots"))
    told = mechwright("catalog", "check", FILE, exits=1).stderr
    assert told == f'{FILE}:12: /entries/0/rating: Expected a number, not "lots".\n'
    assert [(line, code) for _, line, _, code in places(checked(FILE, exits=1))] == [
        (12, "wrong-type")
    ]


def test_a_catalog_too_large_for_a_design_is_still_checked():
    [(name, catalog)] = club_catalog(id="own", rating=900).items()
    write({name: catalog | {"description": "x" * 300_000}})
    mechwright("check", name)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": "club-2.0.0"}, "/version: A version is its file's name"),
        ({"system": "lancer"}, "/system: Expected"),
        ({"extends": "club-0.9.0"}, "/extends: It can extend only"),
    ],
)
def test_what_would_keep_it_from_loading_is_a_fault(changes, words):
    write({FILE: club_catalog(id="own", rating=900)[FILE] | changes})
    assert words in mechwright("catalog", "check", FILE, exits=1).stderr


def test_a_spreadsheet_is_checked_as_it_would_be_imported():
    write(
        {"a.csv": "name,kind,tons,cost,rating\nA,engine,1,1,9\n", "b.csv": "name,kind\nB,engine\n"}
    )
    result = mechwright("catalog", "check", "a.csv", "b.csv", "--system", "lorica", exits=1)
    assert result.stdout.startswith("a.csv: 1 part")
    assert 'b.csv: A2: "tons" is required.' in result.stderr
    mechwright("catalog", "check", "a.csv", exits=2)


def test_one_row_is_added_to_cluster_hits(tmp_path):
    lamtech_club(SEVEN)
    rows = {row.size: list(row.hits) for row in rows_of(tmp_path, "cluster-hits")}
    assert (rows[7], rows[2][0], rows[20][-1]) == (HITS, 1, 20)
    design = examples()["lamtech/kestrel"]
    assert evaluate(design | {"homebrew": [SEVEN]})["stats"] == evaluate(design)["stats"]


def test_another_table_adds_rows_only_if_it_says_so(tmp_path):
    table = {"id": "engine-weights", "kind": "table", "name": "Engines"}
    table["rows"] = [{"rating": 405, "tons": 56.5}, {"rating": 10, "tons": 1}]
    lamtech_club(table | {"adds_rows": True})
    rows = [(row.rating, row.tons) for row in rows_of(tmp_path, "engine-weights")]
    assert (rows[:2], rows[-2:]) == ([(10, 1), (15, 0.5)], [(400, 52.5), (405, 56.5)])
    lamtech_club(table)
    assert len(rows_of(tmp_path, "engine-weights")) == 2


def test_an_error_in_what_is_inherited_points_at_the_entry_that_caused_it():
    lamtech_club(SEVEN | {"adds_rows": False})
    told = mechwright("catalog", "check", "lamtech", exits=1).stderr
    assert told.startswith("lamtech/club-1.0.0.json:6: /tables/0: ")
    # The name of a part that comes later in the inherited catalog.
    write(club_catalog(id="engine-2000", name="Engine 500", rating=9))
    assert ": /entries/0: " in mechwright("catalog", "check", FILE, exits=1).stderr
