"""`only` and `fixes=false`: a report with less in it, and nothing else changed."""

import pytest

import mechwright
from mechwright.core.pointers import follow, leaves
from tests.support.cases import examples, karich
from tests.support.server import problem_in

KESTREL = examples()["lamtech/kestrel"]
THICK_HEADED = KESTREL | {"armor": KESTREL["armor"] | {"head": 12}}


@pytest.mark.parametrize("only", ["move,cost", ["cost", "move"], " move , cost,move"])
def test_it_gives_just_those_stats_with_the_verdict(server, only):
    whole, short = server.evaluate(karich()), server.evaluate(karich(), only=only)
    assert short.pop("stats") == {"move": 8, "cost": 1_455_050}
    assert short == {key: whole[key] for key in whole.keys() - {"stats", "statblock"}}
    assert mechwright.evaluate(karich(), only=only)["stats"] == {"move": 8, "cost": 1_455_050}


def test_a_path_leads_into_an_object(server):
    stats = server.evaluate(karich(), only="armor_class.ascending")["stats"]
    assert stats == {"armor_class": {"ascending": 18}}


@pytest.mark.parametrize("design", examples().values(), ids=examples())
def test_any_stat_alone_is_what_the_whole_report_has(design):
    whole = mechwright.evaluate(design)
    paths = {path[:2] for path, _ in leaves(whole["stats"])}
    for path in sorted(path for path in paths if not path[-1].isdigit() or path[-1] == "0"):
        short = mechwright.evaluate(design, only=[".".join(path)])
        assert list(short["stats"]) == [path[0]]
        assert follow(short["stats"], path) == follow(whole["stats"], path)
        assert (short["valid"], short["findings"]) == (whole["valid"], whole["findings"])


def test_claims_on_other_stats_are_still_checked(server):
    assert not server.evaluate(karich(expect={"tons": 1}), only="move")["valid"]


def test_it_explains_only_what_it_gives(server):
    explained = server.evaluate(karich(), only="move", explain="true")["explanations"]
    assert explained == {"move": server.evaluate(karich(), explain="true")["explanations"]["move"]}


def test_a_batch_leaves_out_a_stat_that_only_another_system_has(server):
    answer = server.post("/v1/batch?only=move,walk", {"designs": [karich(), KESTREL]})
    assert [each["stats"] for each in answer.json()["results"]] == [{"move": 8}, {"walk": 5}]


@pytest.mark.parametrize(
    ("path", "body"), [("/v1/evaluate", karich()), ("/v1/batch", {"designs": [karich()]})]
)
def test_a_stat_that_no_system_has_is_refused(server, path, body):
    [error] = problem_in(server.post(f"{path}?only=move,excess_enrgy", body), 422)
    assert (error["code"], error["suggestions"][0]) == ("unknown-stat", "excess_energy")
    with pytest.raises(mechwright.Problem, match="excess_enrgy"):
        mechwright.evaluate(karich(), only="excess_enrgy")


def test_fixes_can_be_left_out(server):
    whole = server.evaluate(THICK_HEADED)
    assert [each.pop("fix") for each in whole["findings"] if "fix" in each]
    assert server.evaluate(THICK_HEADED, fixes="false") == whole
    assert mechwright.evaluate(THICK_HEADED, fixes=False) == whole
    batch = server.post("/v1/batch?fixes=false", {"designs": [THICK_HEADED]})
    assert batch.json()["results"] == [whole]
