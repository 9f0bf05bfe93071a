"""mechwright.toml, through the commands and the service that obey it."""

import os
import re
from pathlib import Path

import pytest
import yaml

from tests.support.cases import codes, examples, karich
from tests.support.command import (
    DUNLIN,
    IMMOBILE,
    UNDERPOWERED,
    checked,
    club_catalog,
    mechwright,
    places,
    write,
)
from tests.support.needs import ROOT
from tests.support.server import problem_in, running_server

KESTREL = examples()["lamtech/kestrel"]
CHEAT = {
    "id": "large-laser",
    "kind": "energy-weapon",
    "name": "Large Laser",
    "tons": 5,
    "slots": 2,
    "damage": 60,
    "power": 1,
    "short_range": 5,
    "medium_range": 10,
    "long_range": 15,
}


def league(*lines, name="Cup"):
    return "\n".join(["[[league]]", f'name = "{name}"', *lines, ""])


def errors(*arguments, **options):
    found = places(checked(*arguments, exits=None, **options))
    return [(path, code) for path, _, _, code in found]


def waiving(design, *waived):
    return design | {"waive": [{"code": code, "reason": "Please"} for code in waived]}


@pytest.mark.parametrize(
    ("rule", "design", "code", "pointer"),
    [
        ("homebrew = false", KESTREL | {"homebrew": [CHEAT]}, "league-homebrew", "/homebrew/0"),
        ('ban = ["Large Laser"]', KESTREL, "league-banned-part", "/equipment/0/id"),
        ('ban = ["standard-armor"]', KESTREL, "league-banned-part", ""),
        ('catalog = "1.1.0"', KESTREL, "league-catalog", "/catalog"),
        ("expect = {tons = {max = 49.5}}", KESTREL, "league-limit", "/tons"),
        ('expect = {"classic.cost" = {max = 1_000}}', KESTREL, "league-limit", ""),
        ("expect.classic.cost.max = 1_000", KESTREL, "league-limit", ""),
        ('expect = {classic.run = 7, chassis = "biped"}', KESTREL, "league-limit", ""),
        (
            'expect = {"lam.boost_height" = {min = 1}}',
            examples()["lamtech/barbican"],
            "league-limit",
            "",
        ),
        ('errors = ["homebrew-figure"]', KESTREL | {"homebrew": [CHEAT]}, "homebrew-figure", None),
    ],
)
def test_each_rule_fails_a_design_that_cannot_waive_it(server, rule, design, code, pointer):
    write({"a.json": waiving(design, code)})
    assert errors(".") == []
    write({"mechwright.toml": league(rule)})
    report = checked(".", exits=1)
    [file] = report["files"]
    found = [each for each in file["findings"] if each["severity"] == "error"]
    assert {each["code"] for each in found} == {code}
    assert pointer in (None, found[0]["pointer"])
    assert "Cup" in found[0]["message"]
    assert (file["verdict"], file["leagues"], report["summary"]["waived"]) == (
        "illegal",
        ["Cup"],
        0,
    )
    assert checked(".", "--server", server.url, exits=1) == report


def test_waivers_and_allow():
    waiver = "waive: [{code: lorica/power-deficit, reason: Please}]\n"
    write({"a.yaml": UNDERPOWERED + waiver, "mechwright.toml": league()})
    assert checked(".")["summary"]["waived"] == 1
    write({"mechwright.toml": league("waivers = false")})
    assert errors(".") == [("a.yaml", "lorica/power-deficit")]
    write({"mechwright.toml": league("waivers = false", 'allow = ["lorica/power-deficit"]')})
    assert "Waived: Cup allows it." in mechwright("check", ".", "--no-waivers", "--fix").stdout
    assert Path("a.yaml").read_text() == UNDERPOWERED + waiver


def test_a_leagues_catalog_is_the_default_and_the_fix():
    rules = league('system = "lorica"', 'catalog = "club-1.0.0"')
    write({"a.yaml": IMMOBILE, "b.json": karich(), "c.mtf": DUNLIN})
    write(club_catalog(id="club-engine", rating=1), "club")
    write({"mechwright.toml": 'catalogs = ["club"]\n' + rules})
    assert errors(".", "--catalog=lorica=1.1.0") == [("b.json", "league-catalog")]
    report = checked(".", "--fix", "--catalogs", "club")
    assert [each["catalog"]["version"] for each in report["files"][:2]] == ["club-1.0.0"] * 2
    assert "club-engine" in mechwright("diff", "lorica", "1.1.0", "club-1.0.0").stdout


def test_mtf_files_are_judged_here_and_by_a_service(server):
    write({"a.mtf": DUNLIN, "b.json": karich(), "c/d.mtf": DUNLIN})
    light = league("expect = {walk = {min = 20}}", 'paths = ["c"]', name="Light")
    write({"mechwright.toml": league('errors = ["name-taken"]') + light})
    report = checked(".", exits=1)
    assert [each[::3] for each in places(report)] == [
        ("c/d.mtf", "league-limit"),
        ("c/d.mtf", "name-taken"),
    ]
    assert checked(".", "--server", server.url, exits=1) == report


def test_each_file_follows_the_nearest_config(monkeypatch):
    rules = league("expect = {move = {min = 9}}", 'paths = ["./s3/**", "*.cup.json"]')
    names = ["a", "s3/b", "s3/deep/c", "s3/own/d", "x/s3/e", "x/f.cup", "s3/drafts/g"]
    write({f"{name}.json": karich(name=name) for name in names})
    write({"mechwright.toml": 'exclude = ["drafts"]\n' + rules, "s3/own/mechwright.toml": ""})
    judged = ["s3/b.json", "s3/deep/c.json", "x/f.cup.json"]
    assert [path for path, _ in errors(".")] == judged
    assert len(errors(".", "--config", "mechwright.toml")) == len(judged) + 1
    assert errors("s3/drafts/g.json", "--designs-only") == []
    assert errors("s3/drafts") == errors("s3/drafts/g.json") != []
    assert "ILLEGAL" in mechwright("render", "s3/b.json").stdout
    monkeypatch.chdir("s3/deep")
    assert errors(".") == [("c.json", "league-limit")]
    assert errors(".", "--config", "../../mechwright.toml") == [("c.json", "league-limit")]


def test_a_named_config_outweighs_the_designs_own():
    rules = league("expect = {move = {min = 9}}", 'paths = ["s3/**"]')
    write({".rules/mechwright.toml": rules, "s3/a.json": karich()})
    write({"mechwright.toml": 'exclude = ["s3"]', "s3/mechwright.toml": "broken ="})
    assert errors(".", "--config", ".rules/mechwright.toml") == [("s3/a.json", "league-limit")]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('exlude = ["a"]', 1, "Did you mean exclude?"),
        ('exclude = ["*a*a*a*a*a*a*b"]', 1, "6 wildcards"),
        pytest.param("a" + ".a" * 30_000 + " = 1", 1, "32 levels", id="a long dotted key"),
        ("\n[[leagues]]", 2, "Did you mean league?"),
        ("\n[league]", 2, "double brackets"),
        (league() + league("homebrw = false", name="B"), 5, "Did you mean homebrew?"),
        (league() + league(), 4, "already the name"),
        (league("ban = [", '"ac-20",', '"ac-200",', "]"), 5, "Did you mean ac-20"),
        (league('errors = ["lamtech/underwieght"]'), 3, "Did you mean lamtech/underweight"),
        (league('allow = ["league-limit"]'), 3, "cannot be waived"),
        (league('errors = ["name-taken"]', 'allow = ["name-taken"]'), 4, "in both"),
        (league('system = "lorica"', "expect = {walk = 3}"), 4, 'no stat "walk" in lorica'),
        (league("[league.expect]", "tons = 5", "classic.cots.max = 1"), 5, "classic.cost"),
        (league("expect = {tons = {maxx = 5}}"), 3, "Did you mean max?"),
        (league("expect = {tons = {min = 6, max = 5}}"), 3, "is above"),
        (league("expect = {tons = nan}"), 3, "finite"),
        (league('catalog = "latest"'), 3, "exact version"),
        (league("catalog = 2026-01-01"), 3, "date"),
        (league("system = lamtech"), 3, "not valid TOML"),
        (league("system = “lamtech”"), 3, "curly quote"),
        (league("paths = ['s3\\**']"), 3, "forward slashes"),
        ('\ncatalogs = ["nowhere"]', 2, "no folder"),
        ("a = " + "[" * 5000, 1, "nested"),
        ("#" * 70_000, 1, "64 KiB"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_mistake_stops_the_run(text, line, words):
    write({"a.json": karich(), "mechwright.toml": text})
    message = mechwright("check", ".", exits=2).stderr
    assert f"mechwright.toml:{line}: " in message
    assert words in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_saved_on_windows(encoding):
    text = league("expect = {move = 9}", name="Été").replace("\n", "\r\n")
    write({"a.json": karich(), "mechwright.toml": text.encode(encoding)})
    assert "Été: move is 8; expected 9." in mechwright("check", ".", exits=1).stdout


def test_a_league_for_a_folder_that_is_not_there_is_pointed_out():
    write({"season/a.json": karich(), "mechwright.toml": league('paths = ["seson/**"]')})
    assert '"seson/**" matches nothing' in mechwright("check", ".").stderr


def test_two_designs_with_one_name():
    write({"a.json": karich(), "b.json": karich(), "c.json": KESTREL | {"name": "Karich"}})
    [(path, line, _, code)] = places(checked("."), "warning")
    assert (path, code) == ("b.json", "name-taken")
    assert '"name"' in Path(path).read_text().splitlines()[line - 1]


def test_a_batch_takes_a_league(server):
    body = {"designs": [karich(), KESTREL], "league": {"expect": {"walk": {"min": 6}}}}
    results = server.post("/v1/batch", body).json()["results"]
    assert [codes(each, "error") for each in results] == [[], ["league-limit"]]
    [error] = problem_in(server.post("/v1/batch", body | {"league": {"ban": ["ac20x"]}}), 422)
    assert (error["code"], error["pointer"]) == ("unknown-part", "/league/ban/0")


def test_the_service_obeys_a_config():
    rules = league("expect = {move = 9}") + league("homebrew = false", 'paths = ["s3"]', name="S3")
    cheat = waiving(KESTREL | {"homebrew": [CHEAT]}, "league-homebrew")
    write({"mechwright.toml": rules, "s3/cheat.json": cheat, "karich.json": karich()})
    with running_server("--library", os.curdir, "--workers=1") as service:
        assert not service.evaluate("karich")["valid"]
        assert service.evaluate(karich())["valid"]
        rounds = service.post("/v1/lamtech/rounds", {"design": "s3/cheat", "rounds": [{}]})
        assert codes(rounds.json(), "error") == ["league-homebrew"]
        assert not rounds.json()["valid"]
    with running_server("--config", "mechwright.toml", "--workers=1") as service:
        assert not service.evaluate(karich())["valid"]
        assert service.evaluate(cheat)["valid"]
        assert checked(".", "--server", service.url, exits=1) == checked(".", exits=1)


def test_no_homebrew_bars_a_gurps_component_that_gives_its_own_figures():
    gun = {"id": "gun", "kind": "weapon", "name": "Gun", "weight_lb": 9, "damage": "2d", "shots": 9}
    catalog = {"system": "gurps-mecha", "version": "club-1.0.0", "extends": "1.1.0"}
    components = [
        {"id": "gun", "shots": 18},
        {"id": "gun", "shots": 900, "ammunition_lb": 0},
        {"name": "Death ray", "weight_lb": 0, "damage": "100d"},
    ]
    core = {"name": "Core", "tl": 9, "locations": [{"kind": "body", "components": components}]}
    shell = {"system": "gurps-mecha", "kind": "core-shell", "name": "Shell", "tl": 9}
    rules = league("homebrew = false", 'catalog = "club-1.0.0"')
    write({"a.json": shell | {"wrap_around": True, "core": core}})
    write({"club/gurps-mecha/club-1.0.0.json": catalog | {"entries": [gun]}})
    write({"mechwright.toml": f'catalogs = ["club"]\n{rules}'})
    findings = checked("a.json", exits=1)["files"][0]["findings"]
    assert [each["pointer"] for each in findings if each["code"] == "league-homebrew"] == [
        "/core/locations/0/components/1",
        "/core/locations/0/components/2",
    ]


@pytest.mark.parametrize("changed", ["cup/mechwright.toml", "cup/club/lorica/club-1.0.0.json"])
def test_the_hook_checks_every_design_that_a_changed_file_rules(changed):
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    assert re.search(hook["files"], changed)
    rules = 'catalogs = ["club"]\n' + league("expect = {tons = {max = 30}}")
    write({"cup/mechwright.toml": rules, "cup/a.mtf": DUNLIN, "b.yaml": UNDERPOWERED})
    write(club_catalog(id="club-engine", rating=900), "cup/club")
    assert errors("--designs-only", changed) == [("cup/a.mtf", "league-limit")]


def test_a_list_is_met_by_any_one_of_its_limits(server):
    write(
        {
            f"{name}.json": examples()[f"lamtech/{name}"]
            for name in ("kestrel", "barbican", "merlon")
        }
    )
    write({"mechwright.toml": league('expect = {tech_level = ["introductory", "Star League"]}')})
    assert errors(".") == errors(".", "--server", server.url) == [("merlon.json", "league-limit")]
    told = 'tech_level is "standard"; expected "introductory" or "Star League".'
    assert told in mechwright("check", ".", exits=1).stdout


@pytest.mark.parametrize(("ban", "count"), [("ER PPC", 1), ("Clan ER PPC", 1), ("er-ppc", 0)])
def test_a_name_bans_the_part_of_either_tech_base(ban, count):
    write({"a.json": examples()["lamtech/merlon"], "mechwright.toml": league(f'ban = ["{ban}"]')})
    assert errors(".") == [("a.json", "league-banned-part")] * count


def test_a_stat_that_a_system_calls_otherwise_is_not_skipped_in_silence():
    write({"a.json": KESTREL, "b.mtf": DUNLIN, "mechwright.toml": league("expect.cost.max = 1")})
    warning = "warning: lamtech designs have no cost, so it is skipped. They have classic.cost.\n"
    assert mechwright("check", ".").stderr == f"Cup: {warning}"
    assert mechwright("roster", ".", "--sort=-cost").stderr == f"--sort: {warning}"
    assert mechwright("roster", ".", "--columns=cost,classic.cost").stderr == ""
    for typed in "BV", "battle_value":
        told = mechwright("roster", ".", "--columns", typed, exits=2).stderr
        assert "Did you mean classic.battle_value" in told
