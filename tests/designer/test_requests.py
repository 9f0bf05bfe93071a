"""What a request to the designer may say, and what it is told when nothing fits."""

import json

import pytest

from mechwright.systems import designer_of
from tests.support.cases import codes, is_subset, karich
from tests.support.command import mechwright, program
from tests.support.hostile_designs import weightless_engines
from tests.support.needs import ROOT, shared
from tests.support.server import problem_in
from tests.support.spec import assert_fits

LORICA, LAMTECH = {"system": "lorica"}, {"system": "lamtech", "catalog": "1.0.0"}
BUDGET = {"cost": {"max": 900_000}, "move": {"min": 8}, "structural_points": {"min": 60}}


def refusal(server, start=LORICA, **request):
    return problem_in(server.post("/v1/design", {"start": start, **request}), 422)


@pytest.mark.parametrize("name", ["lorica", "firepower"])
def test_contract(server, name):
    case = json.loads(shared(f"contract/designer/{name}.json").read_bytes())
    answer = server.post(case["request"]["path"], case["request"]["body"])
    assert is_subset(case["response"], answer.json()), answer.text


def test_the_answer_fits_its_description_and_is_always_the_same(server, designed):
    request = {"start": LORICA, "require": BUDGET, "maximize": "volley_damage"}
    assert_fits(designed(**request), "Designed")
    assert len({server.post("/v1/design", request).content for _ in range(4)}) == 1


def test_what_the_start_gives_is_kept(designed):
    start = LORICA | {
        "name": "Kept",
        "notes": "Mine",
        "engine": "Engine 2000",
        "weapons": ["SAMD-4"],
    }
    made = designed(start, require=BUDGET | {"cost": {"max": 1_300_000}}, maximize="volley_damage")
    design = made["design"]
    assert (design["name"], design["notes"], design["engine"]) == ("Kept", "Mine", "engine-2000")
    assert {"id": "samd-4", "count": 1} in design["weapons"]
    assert made["report"]["stats"]["weapon_count"] == 6
    assert made["assumed"] == {"weapon_count": {"max": 6}}


def test_a_refit_changes_only_what_it_may_and_says_what_changed(designed):
    # Karich's other parts weigh 187 tons and use 98 power. Engine 2500 gives 2402 ÷ 242, which is
    # Move 9, and Engine 3000 gives 2902 ÷ 252, which is 11.
    start = karich(catalog="1.1.0", expect={"move": 8, "structural_points": 75})
    made = designed(start, may_change=["engine"], require={"move": {"min": 10}}, minimize="cost")
    own = [each for each in made["changes"] if each["kind"] == "design"]
    assert own == [
        {"kind": "design", "path": "engine", "before": "engine-2000", "after": "engine-3000"},
        {
            "kind": "design",
            "path": "expect",
            "before": start["expect"],
            "after": {"structural_points": 75},
        },
    ]
    assert {"kind": "stat", "path": "move", "before": 8, "after": 11} in made["changes"]


def test_a_ban_and_a_league_are_obeyed(designed):
    league = {"ban": ["SR(1)"], "expect": {"tons": {"max": 150}}, "errors": ["lorica/immobile"]}
    made = designed(LORICA, maximize="volley_damage", ban=["SR(2)"], league=league)
    ids = {each["id"] for each in made["design"]["weapons"]}
    assert ids.isdisjoint({"sr-missiles-1", "sr-missiles-2"})
    assert made["report"]["stats"]["tons"] <= 150
    assert "lorica/immobile" not in codes(made["report"])
    pinned = designed(LORICA, maximize="move", league={"catalog": "1.0.0"})
    assert (pinned["design"]["catalog"], pinned["design"]["engine"]) == ("1.0.0", "engine-2000")


def test_a_leagues_list_of_words_gives_the_best_of_any_of_them(designed):
    start = {"system": "lamtech", "tons": 55, "tech_base": "inner-sphere"}
    levels = ["introductory", "star-league"]

    def firepower(**request):
        stats = designed(start, maximize="firepower.long", **request)["report"]["stats"]
        return stats["firepower"]["long"]

    each = [firepower(require={"tech_level": level}) for level in levels]
    league = {"expect": {"tech_level": levels}}
    assert firepower(league=league) == max(each) < firepower()
    assert firepower(league=league, require={"tech_level": levels[0]}) == each[0] < each[1]


def test_a_league_limit_that_cannot_be_steered_is_still_not_broken(server):
    league = {"expect": {"classic.battle_value": {"max": 100}}}
    errors = refusal(server, LAMTECH | {"tons": 50}, league=league)
    assert [each["code"] for each in errors] == ["no-such-design", "unknown-stat"]
    assert "classic.battle_value" in errors[0]["detail"]


def test_nothing_fits_so_the_claims_that_conflict_are_named_with_the_nearest(server):
    # Catalog 1.0.0 has one engine, so the cheapest mech of 60 points is 1,000,000 + 3,000 + 300,
    # and 1,001,000 buys 14 points. Any Move up to 12 is within reach of either.
    require = BUDGET | {"cost": {"max": 1_001_000}}
    errors = refusal(server, LORICA | {"catalog": "1.0.0"}, require=require)
    assert {each["code"] for each in errors} == {"no-such-design"}
    cost, points = errors
    assert (cost["pointer"], points["pointer"]) == ("/require/cost", "/require/structural_points")
    assert cost["detail"].endswith("structural_points at least 60. The nearest is 1,003,300.")
    assert points["detail"].endswith("The nearest is 14.")


def test_a_rule_that_the_kept_parts_break_is_named(server):
    start = LAMTECH | {"tons": 80, "lam": True}
    [error] = refusal(server, start)
    assert "a LAM is light or medium" in error["detail"]


@pytest.mark.parametrize(
    ("request_", "code", "pointer"),
    [
        ({"require": {"parts": 3}}, "unknown-stat", "/require/parts"),
        ({"maximize": "beauty"}, "unknown-stat", "/maximize"),
        ({"maximize": "size_class"}, "invalid-value", "/maximize"),
        ({"maximize": "move", "minimize": "cost"}, "invalid-value", "/minimize"),
        ({"require": {"move": "fast"}}, "wrong-type", "/require/move"),
        ({"require": {"size_class": "huge"}}, "unknown-choice", "/require/size_class"),
        ({"ban": ["lazer"]}, "unknown-part", "/ban/0"),
        ({"may_change": ["paint"]}, "unknown-choice", "/may_change/0"),
        ({"may_change": ["shield"]}, "missing-key", "/start/engine"),
        ({"start": LORICA | {"engine": "warp"}}, "unknown-part", "/start/engine"),
        ({"start": "gurps-mecha/walker"}, "not-covered", "/start/system"),
        ({"start": 7}, "wrong-type", "/start"),
        ({"start": LAMTECH, "minimize": "firepower.long"}, "invalid-value", "/minimize"),
        ({"start": LAMTECH | {"tons": 47}}, "unknown-choice", "/start/tons"),
    ],
)
def test_a_faulty_request_is_refused_at_its_place(server, request_, code, pointer):
    error = refusal(server, **request_)[0]
    assert (error["code"], error["pointer"]) == (code, pointer)


@pytest.mark.parametrize("system", ["lorica", "lamtech"])
def test_the_stats_are_listed_in_a_refusal_the_route_and_the_docs(server, system):
    offer = server.get(f"/v1/systems/{system}/designer").json()
    paths = [each["path"] for each in offer["stats"]]
    assert refusal(server, {"system": system}, maximize="x")[0]["suggestions"] == paths
    docs = (ROOT / "docs" / "designer.md").read_text("utf-8")
    names = [*paths, *(each["name"] for each in offer["may_change"])]
    assert [name for name in names if f"`{name}`" not in docs] == []


def test_a_search_that_stops_early_says_so_and_gives_the_gap(monkeypatch, tmp_path):
    require = {"tons": {"min": 55, "max": 75}, "walk": 4, "classic.cost": {"max": 5_000_000}}
    request = {
        "start": LAMTECH,
        "require": require | {"firepower.short": {"min": 30}},
        "maximize": "firepower.long",
    }
    (tmp_path / "r.json").write_text(json.dumps(request))

    def answer():
        return json.loads(mechwright("design", tmp_path / "r.json", "--format", "json").stdout)

    whole = answer()
    monkeypatch.setattr("mechwright.core.search.best._NODES", 1)
    monkeypatch.setattr(designer_of("lamtech"), "most_work", 1)
    cut = answer()
    best, found = (each["report"]["stats"]["firepower"]["long"] for each in (whole, cut))
    assert (whole["optimal"], whole["gap"], cut["optimal"]) == (True, 0, False)
    assert cut["report"]["valid"]
    assert found <= best <= found + cut["gap"]

    monkeypatch.setattr("mechwright.core.search.linear.Work.OVERDRAFT", 0)
    assert "reached its limit" in mechwright("design", tmp_path / "r.json", exits=1).stderr


@pytest.mark.slow
def test_homebrew_that_multiplies_the_choices_stops_at_the_limit_of_work(server):
    engines = weightless_engines(500)
    request = {"start": LAMTECH | {"homebrew": engines}, "maximize": "firepower.long"}
    answer = server.post("/v1/design", request).json()
    assert (answer["optimal"], answer["report"]["valid"]) == (False, True)


def test_the_command_takes_a_request_or_a_design_with_options(tmp_path):
    (tmp_path / "karich.json").write_text(json.dumps(karich(catalog="1.1.0")))
    request = (
        "start: karich.json\nmay_change: [engine]\nrequire: {move: {min: 10}}\nminimize: cost\n"
    )
    (tmp_path / "refit.yaml").write_text(request)
    by_file = mechwright("design", tmp_path / "refit.yaml")
    options = "--may-change", "engine", "--require", "move>=10", "--minimize", "cost"
    assert mechwright("design", tmp_path / "karich.json", *options).stdout == by_file.stdout
    typed = json.dumps(karich(catalog="1.1.0"))
    assert mechwright("design", "-", *options, input=typed).stdout == by_file.stdout
    assert json.loads(by_file.stdout)["engine"] == "engine-3000"
    assert "Move 11" in by_file.stderr
    assert "The nearest is" in mechwright("design", "lorica/karich", *options, exits=1).stderr
    mechwright("design", "lorica/karich", "--maximize", "beauty", exits=2)


def test_only_the_designer_loads_the_solver():
    imported = program("check", ROOT / "examples", python=["-Ximporttime"]).stderr.decode()
    assert "systems.lamtech" in imported
    assert "highspy" not in imported
