"""What holds for any GURPS design, however odd."""

import random

import pytest

import mechwright
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.report import Wanted
from mechwright.core.output import plain
from mechwright.pipeline import Settings, evaluate_document
from tests.gurps.designs import Maker
from tests.support.cases import codes, examples
from tests.support.server import problem_in
from tests.support.spec import assert_fits

pytestmark = pytest.mark.slow

UNORDERED = {
    *("locations", "components", "features", "motor_options", "anatomy", "roles"),
    *("folded", "changes", "restricted", "members", "mates"),
}
each_seed = pytest.mark.parametrize("seed", range(40))


def reversed_lists(value, key=None):
    if isinstance(value, dict):
        return {name: reversed_lists(item, name) for name, item in reversed(value.items())}
    if isinstance(value, list):
        items = [reversed_lists(item) for item in value]
        return items[::-1] if key in UNORDERED else items
    return value


def machines(stats):
    if "parts" in stats:
        yield stats
    inner = [*stats.get("members", {}).values(), *stats.get("combinations", {}).values()]
    for each in filter(None, [stats.get("core"), *inner]):
        yield from machines(each)


@each_seed
def test_it_is_explained_and_shown_and_its_lines_add_up(seed):
    design = Maker(random.Random(seed)).design()
    report = evaluate_document(Document(design), Settings(wanted=Wanted(explain=True)))
    assert_fits(plain(report.to_json()), "GurpsReport")
    assert report.sheet().tracks
    for stats in machines(report.stats):
        assert sum(line["weight_lb"] for line in stats["parts"]) == stats["empty_lb"]
        assert sum(line["cost"] for line in stats["parts"]) == stats["cost"]
        assert stats["empty_lb"] + sum(stats["load"].values()) == stats["loaded_lb"]
        for key in ("volume_cf", "area_sf"):
            assert sum(p["count"] * p[key] for p in stats["locations"].values()) == stats[key]


@each_seed
def test_the_order_of_listing_changes_nothing(seed):
    design = Maker(random.Random(seed)).design()
    before, after = mechwright.evaluate(design), mechwright.evaluate(reversed_lists(design))
    assert (after["stats"], after["statblock"]) == (before["stats"], before["statblock"])
    assert sorted(codes(after)) == sorted(codes(before))


def test_a_count_of_two_is_two_entries():
    gun = {"name": "Gun", "weight_lb": 3, "volume_cf": 1, "damage": "2d"}

    def stats(components):
        return mechwright.evaluate(mecha([{"kind": "body", "components": components}]))["stats"]

    assert stats([gun, "crash-web", gun]) == stats([gun | {"count": 2}, "crash-web"])


def test_the_sheet_has_what_a_table_needs():
    sheet = evaluate_document(Document(examples()["gurps-mecha/transformer"]), Settings()).sheet()
    tables = {table.title: table for table in sheet.tables}
    assert tables["Performance"].columns == ["Figure", "soldier", "raptor", "fighter"]
    # Arms and legs limit it to 600 mph, and very good streamlining to 740.
    assert ["Air speed", "–", "600 mph", "740 mph"] in tables["Performance"].rows
    assert [(each.name, each.roll, each.count) for each in sheet.attacks] == [
        ("Pulse laser", "5d6*5", 2),
        ("Thrust (arm)", "11d6", 2),
        ("Swing (arm)", "13d6", 2),
    ]
    names = ["body", "head", "arm 1", "arm 2", "leg 1", "leg 2", "wing 1", "wing 2"]
    assert [track.name for track in sheet.tracks] == names
    assert [budget.limit for budget in sheet.budgets] == [400, 400, 400]


def mecha(locations, name="M", **more):
    return {"system": "gurps-mecha", "name": name, "tl": 10, "locations": locations} | more


def nest(depth):
    body = [{"kind": "body"}]
    return mecha(body, kind="core-shell", core=nest(depth - 1)) if depth else mecha(body)


def team(members, ways=1):
    combinations = [{"name": f"way {n}", "locations": [{"kind": "body"}]} for n in range(ways)]
    kind = {"system": "gurps-mecha", "kind": "combiner", "name": "Team"}
    return kind | {"members": members, "combinations": combinations}


MOST_MODES = [{"name": f"mode {n}"} for n in range(100)]
MODES = MOST_MODES[:12]
PODS = [{"kind": "body"}, *({"kind": "pod", "name": f"pod {n}"} for n in range(250))]
HANDS = [{"kind": "body"}, {"kind": "arm", "count": 64, "st": 9, "motor_options": ["motive"]}]


@pytest.mark.parametrize(
    ("design", "limit"),
    [
        (mecha(PODS, modes=MODES), "The limit is 3,000"),
        (mecha(HANDS, modes=MODES), "The limit is 256"),
        (nest(5), "The limit is 4"),
        (team([mecha(PODS[:1], f"M{n}", modes=MODES) for n in range(9)]), "The limit is 100"),
        (team([mecha(PODS, f"M{n}") for n in range(4)]), "The limit is 1,000"),
        (mecha(PODS[:1], modes=[*MOST_MODES, {"name": "more"}]), "0 to 100 items"),
        (team([mecha(PODS, f"M{n}") for n in range(2)], 5), "The limit is 3,000"),
    ],
)
def test_one_made_to_be_slow_is_refused(server, design, limit):
    [error] = problem_in(server.post("/v1/evaluate", design), 422)
    assert error["code"] == "too-many"
    assert limit in error["detail"]


@pytest.mark.parametrize(
    "design", [mecha(PODS[:250], modes=MODES), mecha(PODS[:30], modes=MOST_MODES), nest(4)]
)
def test_one_at_the_limit_is_answered(server, design):
    assert server.evaluate(design)["valid"]


def test_totals_that_are_too_fine_are_refused(server):
    homebrew = [
        {"id": f"box-{n}", "kind": "equipment", "name": f"Box {n}"}
        | {"rows": [{"tl": 0, "lb_each": 1, "lb_per_cf": 10**11 + n}]}
        for n in range(450)
    ]
    body = {"kind": "body", "components": [entry["id"] for entry in homebrew]}
    answer = server.post("/v1/evaluate?explain=true", mecha([body], homebrew=homebrew))
    [error] = problem_in(answer, 422)
    assert (error["code"], error["pointer"]) == ("too-precise", "/locations/0")


def test_mirrored_locations_count_as_parts(server):
    design = mecha(PODS)
    for _ in range(3):
        design = mecha(None, kind="core-shell", wrap_around=True, core=design)
    [error] = problem_in(server.post("/v1/evaluate", design), 422)
    assert "1,004 parts" in error["detail"]
