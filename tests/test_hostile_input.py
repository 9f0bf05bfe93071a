"""Every limit holds on every route, and on the command line."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mechwright as library
from mechwright.api.app import create_app
from mechwright.core import limits
from tests.support.cases import examples, karich
from tests.support.command import checked, mechwright
from tests.support.hostile import HOSTILE, JSON, MTF, STATBLOCK, YAML, on_every_route
from tests.support.hostile_designs import (
    DEAREST,
    arsenal,
    combiner,
    many_rays,
    motive_arms,
    racks,
    transformer,
    walker,
)
from tests.support.server import problem_in
from tests.support.spec import spec

pytestmark = pytest.mark.slow

MOST_BYTES = 8 * 2**20
SUFFIXES = {JSON: "json", YAML: "yaml", MTF: "mtf", STATBLOCK: "lorica"}
OTHER_ROUTES = ["/v1/convert", "/v1/upgrade", "/v1/share", "/v1/render/text"]
# Each row of its power table lists up to 250 ids of 230 bytes.
HUGE = many_rays(250, 60, 1, power=1)


@pytest.mark.parametrize("name", HOSTILE)
def test_each_gets_its_answer(server, tmp_path, name):
    attempt = HOSTILE[name]()
    answer = attempt.send(server)
    assert answer.status_code == attempt.status, answer.text[:500]
    assert len(answer.content) <= MOST_BYTES
    if attempt.path != "/v1/evaluate":
        return
    errors = problem_in(answer, attempt.status)
    assert len(errors) <= 50
    for path in OTHER_ROUTES:
        assert problem_in(attempt._replace(path=path).send(server), attempt.status) == errors, path
    file = tmp_path / f"design.{SUFFIXES[attempt.media_type]}"
    file.write_text(attempt.text)
    [result] = checked(file, exits=1)["files"]
    assert errors[0]["code"] in {finding["code"] for finding in result["findings"]}


@pytest.mark.parametrize("name", DEAREST)
def test_the_dearest_designs_are_within_the_limits(server, name):
    """If one were refused outright, the benchmark would measure nothing."""
    assert on_every_route(DEAREST[name]())["render/discord"].send(server).status_code == 200


def test_every_route_with_a_body_is_tried():
    attempts = [*on_every_route(karich()).values(), *(make() for make in HOSTILE.values())]
    tried = {attempt.path.partition("?")[0] for attempt in attempts}
    routes = {path for path, methods in spec()["paths"].items() if "post" in methods}
    heavy = {path for path in routes if "503" in spec()["paths"][path]["post"]["responses"]}
    assert routes - heavy - tried == {"/v1/render/{format}", "/v1/discord/interactions"}


LENGTHS = st.sampled_from([0, 50, 200])
DESIGNS = st.one_of(
    st.builds(many_rays, st.integers(1, 250), LENGTHS, st.integers(1, 4), power=st.integers(1, 3)),
    st.builds(racks, st.integers(1, 200), LENGTHS),
    st.builds(arsenal, st.integers(1, 250), LENGTHS),
    st.builds(walker, st.builds(motive_arms, st.integers(1, 280), LENGTHS)),
    st.builds(transformer, st.integers(1, 100), st.integers(2, 25), LENGTHS),
    st.builds(combiner, st.integers(2, 49), LENGTHS),
)


@settings(max_examples=15)
@given(DESIGNS, st.data())
def test_no_answer_passes_its_limit(server, design, choose):
    attempts = on_every_route(design)
    others = choose.draw(st.lists(st.sampled_from(list(attempts)), min_size=2, max_size=2))
    for route in ("evaluate?explain=true", *others):
        answer = attempts[route].send(server)
        assert answer.status_code in (200, 413, 422), answer.text[:500]
        assert len(answer.content) <= MOST_BYTES


def test_an_answer_that_is_too_large_says_what_to_ask_for(server):
    [error] = problem_in(server.post("/v1/evaluate", HUGE), 413)
    assert error["code"] == "too-large"
    assert "`only`" in error["detail"]
    report = server.evaluate(HUGE, only="walk", explain="true")
    # An engine of 500 in 10 tons.
    assert (report["stats"], list(report["explanations"])) == ({"walk": 50}, ["walk"])

    results = server.post("/v1/batch", {"designs": [HUGE, karich()]}).json()["results"]
    assert results[0]["problem"]["errors"] == [error]
    assert results[1]["valid"]
    with pytest.raises(library.Problem, match="8 MiB"):
        library.evaluate(HUGE)


def test_the_command_explains_one_stat_of_a_design_that_has_too_many():
    text = json.dumps(HUGE)
    assert "walk = 50" in mechwright("explain", "-", "walk", input=text).stdout
    assert "narrower" in mechwright("explain", "-", input=text, exits=2).stderr


def test_a_full_batch_of_any_example_fits_with_every_stat_explained(monkeypatch):
    # A batch's work is the sum of its designs', so a five-hundredth of it shows the same.
    monkeypatch.setattr(limits, "BATCH_WORK", limits.BATCH_WORK // 500)
    client = create_app().test_client()
    for name, design in examples().items():
        # The third is evaluated only if the first two have left room.
        results = client.post("/v1/batch?explain=true", json={"designs": [design] * 3}).json
        assert all("stats" in each for each in results["results"]), name
    results = client.post("/v1/batch", json={"designs": [combiner(49)] * 3}).json["results"]
    assert [each.get("problem", {}).get("status") for each in results] == [None, 503, 503]
