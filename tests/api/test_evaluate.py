"""Evaluate, batch and convert, and the library's one entry."""

import json

import pytest

import mechwright
from mechwright.api.app import create_app
from mechwright.core.pointers import leaves
from tests.support.cases import codes, examples, karich, only_karich
from tests.support.server import problem_in
from tests.support.spec import assert_described


def test_an_explanation_gives_formula_inputs_and_source(server):
    explanations = server.evaluate(karich(), explain="true")["explanations"]
    move = explanations["move"]
    assert move["formula"] == "max(0, min(12, floor(1902 ÷ 232)))"
    assert (move["exact"], move["stats"]) == ("8", ["excess_energy", "tons"])
    assert move["entries"] == ["construction"]
    assert explanations["tons"]["formula"] == "75 + 3 + 45 + 2 + 9 + 32 + 50 + 16"
    assert explanations["parts.5.cost"]["entries"] == ["lr-missiles-3"]
    assert "Our ruling" in explanations["size_class"]["source"]


def test_the_library_gives_what_the_service_gives(server):
    design = karich(structural_points=75.0, expect={"tons": {"max": 232.1}})
    assert mechwright.evaluate(design, explain=True) == server.evaluate(design, explain="true")
    with pytest.raises(mechwright.Problem) as caught:
        mechwright.evaluate(karich(engine="warp"))
    assert caught.value.to_json() == server.post("/v1/evaluate", karich(engine="warp")).json()


@pytest.mark.parametrize("value", [float("nan"), {1: 2}, {"a"}, b"x", 10**5000], ids=range(5))
def test_the_library_refuses_what_json_could_not_hold(value):
    with pytest.raises(mechwright.Problem) as caught:
        mechwright.evaluate(karich(structural_points=value))
    assert caught.value.to_json()["errors"][0]["pointer"] == "/structural_points"


def test_every_worker_gives_the_same_bytes(server):
    assert len({server.post("/v1/evaluate?explain=true", karich()).content for _ in range(12)}) == 1


@pytest.mark.parametrize(
    ("pinned", "default", "used"),
    [
        (None, None, "1.1.0"),
        (None, "1.0.0", "1.0.0"),
        (None, "lorica=1.0.0", "1.0.0"),
        ("1.0.0", "1.1.0", "1.0.0"),
    ],
)
def test_which_catalog_is_used(server, pinned, default, used):
    assert server.evaluate(karich(catalog=pinned), catalog=default)["catalog"]["version"] == used


def test_an_unknown_version_lists_the_known_ones(server):
    [error] = problem_in(server.post("/v1/evaluate", karich(catalog="9.9.9")), 422)
    assert (error["code"], error["pointer"]) == ("unknown-catalog", "/catalog")
    assert error["suggestions"] == ["1.0.0", "1.1.0"]


def test_waivers_can_be_turned_off(server):
    waive = [{"code": "lorica/no-pilot-compartment", "reason": "A drone."}]
    design = karich(pilot_compartments=0, waive=waive)
    assert server.evaluate(design)["valid"]
    report = server.evaluate(design, waivers="false")
    assert not report["valid"]
    assert "waived" not in report["findings"][0]


def test_a_mistyped_switch_is_refused(server):
    [error] = problem_in(server.post("/v1/evaluate?waivers=flase", karich()), 422)
    assert error["code"] == "invalid-parameter"


def test_totals_past_64_bits_are_exact(server):
    rules = server.get("/v1/catalogs/lorica/1.0.0").json()["tables"][0] | {"point_cost": 10**12}
    report = server.evaluate(karich(structural_points=10**12, homebrew=[rules]))
    assert report["stats"]["cost"] == 10**24 + 1_455_050 - 3750


def test_convert_gives_ids_numbers_order_and_a_pin(server):
    typed = """
        weapons: [M-Class VIII laser, {count: "2", id: lr(3)}]
        notes: Kept.
        engine: ENGINE 2000
        structural_points: 75.0
        name: No
        system: Lorica
        $schema: here
        expect: {tons: {max: 999999999999.000000000001}}
    """
    assert server.send(typed, "application/yaml", "/v1/convert").text == (
        '{"$schema":"here","system":"lorica","catalog":"1.1.0","name":"No","notes":"Kept.",'
        '"structural_points":75,"engine":"engine-2000",'
        '"weapons":[{"id":"laser-m-viii"},{"id":"lr-missiles-3","count":2}],'
        '"expect":{"tons":{"max":999999999999.000000000001}}}'
    )


def test_one_broken_design_spoils_no_other(server):
    designs = [karich(name=f"Mech {number}") for number in range(50)]
    designs[17]["engine"] = "warp"
    answer = server.post("/v1/batch", {"designs": designs})
    assert_described(answer, "post", "/v1/batch")
    results = answer.json()["results"]
    assert results.pop(17)["problem"]["errors"][0]["pointer"] == "/engine"
    assert [each["name"] for each in results] == [f"Mech {n}" for n in range(50) if n != 17]


@pytest.mark.parametrize(
    "broken",
    [
        "null",
        "[]",
        '{"system": "lorica", "system": "lorica"}',
        '{"system": "lorica", "name": "\\ud800"}',
        '{"system": "lorica", "structural_points": NaN}',
        '{"system": "lorica", "structural_points": ' + "9" * 5000 + "}",
        '{"notes": ' + "[" * 40 + "]" * 40 + "}",
        '{"notes": "' + "x" * 300_000 + '"}',
    ],
    ids=lambda text: text[:45],
)
def test_a_batch_judges_a_design_as_evaluate_does(server, broken):
    body = f'{{"designs": [{broken}, {json.dumps(karich())}]}}'
    bad, good = server.send(body, path="/v1/batch").json()["results"]
    alone = server.send(broken).json()
    assert bad["problem"]["status"] == alone["status"]
    assert [e["code"] for e in bad["problem"]["errors"]] == [e["code"] for e in alone["errors"]]
    assert good == server.evaluate(karich())


def test_a_batch_takes_the_same_options(server):
    answer = server.post("/v1/batch?explain=true", {"designs": [karich(), karich()]})
    assert answer.json()["results"] == [server.evaluate(karich(), explain="true")] * 2


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ("[]", 422, "wrong-type"),
        ("{}", 422, "missing-key"),
        ('{"design": []}', 422, "unknown-key"),
        ('{"designs": {}}', 422, "wrong-type"),
        ('{"designs": [], "designs": []}', 400, "duplicate-key"),
        ('{"designs": [], "\\ud800": 1}', 400, "bad-encoding"),
        ('{"\\ud800": 1, "\\ud800": 1}', 400, "bad-encoding"),
        (json.dumps({"designs": [{}] * 1001}), 413, "too-many"),
    ],
    ids=range(8),
)
def test_a_batch_that_is_wrong_as_a_whole(server, body, status, code):
    assert problem_in(server.send(body, path="/v1/batch"), status)[0]["code"] == code


def test_a_batch_may_be_empty_or_full(server):
    assert server.post("/v1/batch", {"designs": []}).json() == {"results": []}
    assert len(server.post("/v1/batch", {"designs": [karich()] * 1000}).json()["results"]) == 1000


def test_a_fault_of_ours_spoils_only_its_own_design_in_a_batch(monkeypatch, caplog):
    monkeypatch.setattr("mechwright.systems.lorica.presentation.one_line", only_karich)
    designs = [karich(name="Secret"), karich()]
    answer = create_app().test_client().post("/v1/batch", json={"designs": designs})
    failed, report = answer.json["results"]
    assert (failed["problem"]["errors"][0]["code"], report["valid"]) == ("internal-error", True)
    assert "KeyError" in caplog.text
    assert "Secret" not in caplog.text


def test_a_long_answer_to_a_batch_is_not_held_whole(server):
    claims = {f"{n}{'x' * 900}": 0 for n in range(60)}
    claimant = karich(expect=claims, waive=[{"code": "expectation-missed", "reason": "y" * 1000}])
    answer = server.post("/v1/batch", {"designs": [claimant] * 80})
    assert answer.headers["Transfer-Encoding"] == "chunked"
    assert answer.json()["results"] == [server.evaluate(claimant)] * 80


@pytest.mark.parametrize(
    "path",
    [
        "evaluate?waiver=false",
        "evaluate?Explain=true",
        "evaluate?catalogue=1.0.0",
        "evaluate?waivers=true&waivers=false",
        "evaluate?catalog=1.0.0&catalog=1.1.0",
        "upgrade?to=lorica=1.0.0&to=Lorica=1.1.0",
        "render/foundry-actor?game-system=ose",
    ],
)
def test_a_mistyped_or_contradicted_parameter_is_not_ignored(server, path):
    assert problem_in(server.post(f"/v1/{path}", karich()), 422)[0]["code"] == "invalid-parameter"


def test_other_peoples_parameters_are_ignored(server):
    assert server.evaluate(karich(), utm_source="a", api_key="b") == server.evaluate(karich())


def test_a_pin_is_exact_but_a_default_need_not_be(server):
    [error] = problem_in(server.post("/v1/evaluate", karich(catalog="Latest")), 422)
    assert (error["code"], error["pointer"]) == ("unknown-catalog", "/catalog")
    for default, version in (("latest", "1.1.0"), ("lorica=1.0.0", "1.0.0")):
        report = mechwright.evaluate(karich(catalog=None), catalog=default)
        assert report["catalog"]["version"] == version
        assert report == server.evaluate(karich(catalog=None), catalog=default)


def test_a_claim_is_read_as_whatever_its_stat_holds():
    def missed(design, claims):
        report = mechwright.evaluate(design | {"expect": claims})
        return "expectation-missed" in codes(report)

    engine = {"id": "engine-2000", "kind": "engine", "rating": 2000, "tons": 45, "cost": 1}
    for name in ("007", "1.50"):
        named = karich(homebrew=[engine | {"name": name}])
        assert not missed(named, {"parts.2.name": name})
        assert missed(named, {"parts.2.name": "8"})
    design, path = next(
        (design, ".".join(path))
        for design in examples().values()
        for path, value in leaves(mechwright.evaluate(design)["stats"])
        if value is True
    )
    verdicts = [missed(design, {path: word}) for word in ("Yes", "true", "no", "maybe")]
    assert verdicts == [False, False, True, True]
