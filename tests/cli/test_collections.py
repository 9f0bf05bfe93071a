"""compare, check --since, roster, share, and render and convert on many files."""

import csv
import io
import json
from pathlib import Path

import pytest

from tests.support.action import commit, run
from tests.support.cases import examples, is_subset, karich
from tests.support.command import DUNLIN, IMMOBILE, checked, club_catalog, mechwright, write
from tests.support.needs import shared
from tests.support.server import problem_in
from tests.support.spec import assert_described

# One more laser adds 9 tons and 24 power: floor((1902 - 24) / (232 + 9)) = 7.
HEAVIER = karich(weapons=[*karich()["weapons"], "laser-m-viii"], expect=None)
VELITE = examples()["lorica/velite"]


def roster(*arguments, **options):
    return json.loads(mechwright("roster", "--format=json", *arguments, **options).stdout)


def test_compare_leads_with_parts_and_then_figures(server):
    write({"a.json": karich(), "b.json": HEAVIER})
    lines = mechwright("compare", "lorica/karich", "b.json").stdout.splitlines()
    assert lines[1:4] == ["  + 1 M-Class VIII Laser", "  Move: 8 -> 7", "  Tons: 232 -> 241"]
    assert lines.index("  power_used: 98 -> 122") > lines.index("Other stats:")
    assert "No part, stat or finding differs" in mechwright("compare", "a.json", "a.json").stdout
    assert "no file" in mechwright("compare", "a.json", "c.json", exits=2).stderr

    answer = server.post("/v1/compare", {"designs": ["lorica/karich", HEAVIER]})
    assert_described(answer, "post", "/v1/compare")
    assert {"kind": "stat", "path": "move", "before": 8, "after": 7} in answer.json()["changes"]
    printed = mechwright("compare", "a.json", "b.json", "--format=json").stdout
    assert json.loads(printed) == answer.json()
    for designs, pointer in (([karich()], "/designs"), ([karich(), {}], "/designs/1/system")):
        [error] = problem_in(server.post("/v1/compare", {"designs": designs}), 422)
        assert error["pointer"] == pointer


@pytest.mark.parametrize("name", examples())
def test_any_two_designs_can_be_compared(name):
    comparison = json.loads(mechwright("compare", "lorica/karich", name, "--format=json").stdout)
    gained = [each for each in comparison["parts"] if each["after"] > each["before"]]
    assert bool(gained) == (name != "lorica/karich")
    mechwright("compare", name, "gurps-mecha/combiner-revised")


def test_since_tells_each_kind_of_change(monkeypatch):
    old = {"é é.json": karich(), "same.json": VELITE, "gone.yaml": IMMOBILE, "a.mtf": DUNLIN}
    write(old | {"mended.yaml": "system: lorica\n", "package.json": {"private": True}}, "mechs")
    write({"elsewhere.json": karich()})
    assert "--since: Git says" in mechwright("check", ".", "--since=HEAD", exits=2).stderr
    commit(".")
    run("git", "mv", "mechs/a.mtf", "mechs/b.mtf")
    run("git", "rm", "mechs/gone.yaml", "mechs/package.json", "elsewhere.json")
    write({"é é.json": HEAVIER, "mended.yaml": IMMOBILE, "new.json": karich(name="New")}, "mechs")
    monkeypatch.chdir("mechs")
    report = checked(".", "--since=HEAD")
    assert {each["path"]: each["status"] for each in report["changed"]} == {
        "b.mtf": "changed",
        "gone.yaml": "removed",
        "mended.yaml": "changed",
        "new.json": "added",
        "é é.json": "changed",
    }
    text = mechwright("check", ".", "--since=HEAD").stdout
    assert "é é.json: changed\n  + 1 M-Class VIII Laser\n  Move: 8 -> 7\n" in text
    assert "It was mechs/a.mtf." in text
    assert "It cannot be evaluated as it was." in text
    for ref in ("nowhere", "--output=x", ""):
        assert "no commit" in mechwright("check", ".", f"--since={ref}", exits=2).stderr


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        ("mechwright.toml", []),
        ("rules.toml", ["--config=../rules.toml"]),
        ("unused.toml", ["--catalogs=../club"]),
    ],
)
def test_since_shows_what_a_catalog_alone_changed(rules, options, monkeypatch):
    lancer = IMMOBILE.replace("300", "50").replace("engine-250", "own\ncatalog: club-1.0.0")
    write({"mechs/lancer.yaml": lancer, "mechs/same.json": VELITE, rules: 'catalogs = ["club"]'})
    write(club_catalog(id="own", rating=543), "club")
    commit(".")
    write(club_catalog(id="own", rating=273), "club")
    monkeypatch.chdir("mechs")
    text = mechwright("check", ".", "--since=HEAD", *options).stdout
    # The compartment takes 3 power and 3 tons, so Move is 540 / 54 and then 270 / 54.
    assert "lancer.yaml: changed\n  Its catalog or its league changed.\n  Move: 10 -> 5\n" in text
    assert "same.json: changed" not in text


def test_since_shows_what_a_league_alone_changed():
    rules = '[[league]]\npaths = ["light/**"]\nexpect = {tons = {max = 35}}\n'
    write({"mechwright.toml": rules, "light/a.mtf": DUNLIN, "b.json": VELITE})
    commit(".")
    write({"mechwright.toml": rules.replace("35", "30")})
    result = mechwright("check", ".", "--since=HEAD", "--format=json", exits=1)
    [change] = json.loads(result.stdout)["changed"]
    assert change["path"] == "light/a.mtf"
    assert (change["from"]["valid"], change["to"]["valid"]) == (True, False)
    assert "warning" not in result.stderr
    # Rules that were faulty stop nothing once they are mended.
    write({"mechwright.toml": "leauge = 1"})
    commit(".")
    write({"mechwright.toml": rules})
    assert checked(".", "--since=HEAD")["changed"] == []


def test_roster_sorts_and_totals(server):
    write({"a.json": VELITE, "b.json": karich(), "c.json": HEAVIER | {"name": "Big"}})
    table = roster(".", "--columns=tons,armor_class,size_class", "--sort=size_class,-cost")
    assert [row["name"] for row in table["rows"]] == ["Velite", "Big", "Karich"]
    assert table["columns"][1:3] == ["armor_class.descending", "armor_class.ascending"]
    assert table["totals"]["tons"] == 102 + 232 + 241
    assert "size_class" not in table["totals"]
    assert "| Total of 3 designs | 575 |" in (
        mechwright("roster", ".", "--columns=tons", "--format=markdown").stdout
    )
    assert "Did you mean cost" in mechwright("roster", ".", "--sort=-cots", exits=2).stderr


def test_a_total_that_would_mislead_is_null(server):
    designs = ["lamtech/kestrel", "nobody", "lorica/karich", "lamtech/barbican"]
    columns = ["tons", "walk", "classic.battle_value"]
    body = {"designs": designs, "columns": columns, "sort": "walk"}
    answer = server.post("/v1/roster", body | {"league": {"expect": {"walk": {"min": 4}}}})
    assert_described(answer, "post", "/v1/roster")
    rows = answer.json()["rows"]
    assert [(row["index"], row["valid"]) for row in rows] == [
        (3, False),
        (0, True),
        (2, True),
        (1, False),
    ]
    assert rows[-1]["problem"]["errors"][0]["code"] == "unknown-design"
    assert answer.json()["totals"] == {"tons": None, "walk": 5 + 3, "classic.battle_value": None}


def test_a_small_request_cannot_ask_for_a_huge_roster(server):
    code = server.post("/v1/share", karich(notes="a" * 200_000)).json()["code"]
    assert problem_in(server.post("/v1/roster", {"designs": [code] * 1000}), 413)
    body = {"designs": ["lamtech/barbican"], "columns": ["parts", "criticals", "power_table"]}
    assert problem_in(server.post("/v1/roster", body), 422)[0]["pointer"] == "/columns"


def test_csv_keeps_accents_and_holds_no_formula():
    names = ["Émeute, “the” 2nd", '=HYPERLINK("x")', "+1", " -2", "@a", "\t=1", "a;=1"]
    write({f"{number}.json": karich(name=name) for number, name in enumerate(names)})
    write({"7.json": examples()["lorica/triarius"], "8.yaml": "system: lorica\n"})
    result = mechwright("roster", ".", "--format=csv", "--columns=armor_class.descending", exits=1)
    assert "8.yaml:1" in result.stderr
    assert result.stdout_bytes.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig"))))
    guarded = [names[0], "'" + names[1], "'+1", "' -2", "'@a", "'=1", "a;'=1", "Triarius"]
    assert [row["name"] for row in rows] == guarded
    assert rows[-1]["armor_class.descending"] == "-1"


def test_each_system_has_its_own_columns():
    write({f"{name}.json": design for name, design in examples().items()})
    table = roster(".")
    assert all(any(each in row["values"] for row in table["rows"]) for each in table["columns"])
    assert mechwright("roster", ".").stdout.count("Total of") == 3


def test_share_gives_the_services_code(server):
    write({"a.json": karich()})
    answer = server.post("/v1/share", karich()).json()
    assert mechwright("share", "a.json").stdout == answer["code"] + "\n"
    assert json.loads(mechwright("share", "a.json", "--format=json").stdout) == answer
    link = mechwright("share", "a.json", "--workbench=https://mechs.example/").stdout
    assert link == f"https://mechs.example/#share={answer['code']}\n"


def test_many_files_are_rendered_and_converted_in_one_run():
    write({"a.mtf": DUNLIN, "a.yaml": IMMOBILE, "b/c.json": karich(), "bad.yaml": "{"}, "mechs")
    mechwright("render", "mechs", exits=2)
    result = mechwright("render", "mechs", "--format=markdown", "-o", "out", exits=1)
    assert "bad.yaml" in result.stderr
    sources = {"a.md": "a.mtf", "a.yaml.md": "a.yaml", "b/c.md": "b/c.json"}
    for name, source in sources.items():
        alone = mechwright("render", f"mechs/{source}", "--format=markdown").stdout_bytes
        assert Path("out", name).read_bytes() == alone
    mechwright("convert", "mechs/a.mtf", "mechs/b", "-o", "json")
    assert Path("json/a.json").read_bytes() == mechwright("convert", "mechs/a.mtf").stdout_bytes
    before = Path("mechs/b/c.json").read_bytes()
    assert "would overwrite" in mechwright("convert", "mechs/b", "-o", "mechs/b", exits=2).stderr
    assert Path("mechs/b/c.json").read_bytes() == before


@pytest.mark.parametrize("name", ["league", "roster"])
def test_contract(server, name):
    case = json.loads(shared(f"contract/collections/{name}.json").read_bytes())
    answer = server.post(case["request"]["path"], case["request"]["body"])
    assert is_subset(case["response"], answer.json()), answer.text
