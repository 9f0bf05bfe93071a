"""What must hold for any LAMtech design, legal or not."""

from itertools import combinations

import jsonpatch
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mechwright
from mechwright.core.evaluation.document import Document
from mechwright.pipeline import Settings, evaluate_document
from mechwright.systems.lamtech.anatomy import CHASSIS, LOCATIONS, REAR
from mechwright.systems.lamtech.catalog.entries import FITTING_KINDS
from tests.support.cases import codes, examples, is_cured

CATALOG = Settings().catalog_for("lamtech")
LOCATION = st.sampled_from(list(LOCATIONS))


def any_of(kind):
    return st.none() | st.sampled_from([part.id for part in CATALOG.by_kind[kind]])


MOUNT = st.fixed_dictionaries(
    {
        "id": st.sampled_from([part.id for part in CATALOG.parts if part.kind in FITTING_KINDS])
        | st.sampled_from([part.id for part in CATALOG.parts if part.kind == "equipment"])
        | st.sampled_from(["jump-jet", "hatchet", "ac-20", "artemis-iv", "lrm-5", "medium-laser"]),
        "location": LOCATION,
        "count": st.integers(1, 3),
    },
    optional={
        "rear": st.booleans(),
        **{key: st.booleans() for key in ("detachable", "pod", "turret", "armored", "paired")},
        "split": st.fixed_dictionaries({"location": LOCATION, "slots": st.integers(1, 4)}),
    },
)
DESIGN = st.fixed_dictionaries(
    {
        "system": st.just("lamtech"),
        "name": st.just("Any"),
        "tons": st.sampled_from(range(10, 121, 5)),
        "engine": st.fixed_dictionaries(
            {"rating": st.sampled_from(range(10, 401, 5)), "type": any_of("engine")}
        ),
        "chassis": st.sampled_from(list(CHASSIS)),
        "lam": st.booleans(),
        "omni": st.booleans(),
        "tech_base": st.sampled_from(["inner-sphere", "clan", "mixed", "mixed-clan"]),
        **{kind: any_of(kind) for kind in ("structure", "gyro", "cockpit", "myomer")},
        "heat_sinks": st.fixed_dictionaries(
            {"count": st.integers(0, 25), "type": any_of("heat-sink")}
        ),
        "armor": st.dictionaries(
            st.sampled_from([*LOCATIONS, *REAR.values()]), st.integers(0, 50)
        ).flatmap(
            lambda points: st.fixed_dictionaries({"type": any_of("armor")}).map(points.__or__)
        ),
        "equipment": st.lists(MOUNT, max_size=10),
    }
)


@given(DESIGN, st.randoms())
def test_how_equipment_is_listed_changes_no_stat(design, random):
    singly = [each | {"count": 1} for each in design["equipment"] for _ in range(each["count"])]
    random.shuffle(singly)
    before, after = map(mechwright.evaluate, (design, design | {"equipment": singly}))
    assert (after["stats"], after["statblock"]) == (before["stats"], before["statblock"])
    assert set(codes(after)) == set(codes(before))


@given(DESIGN)
def test_lines_and_the_critical_table_add_up(design):
    report = mechwright.evaluate(design, explain=True)
    stats, columns = report["stats"], report["stats"]["criticals"].values()
    assert sum(line["tons"] for line in stats["parts"]) == stats["tons_used"]
    assert sum(line["slots"] for line in stats["parts"]) == stats["slots_used"]
    assert all(len(column["slots"]) == column["capacity"] for column in columns)
    misfits = {"lamtech/location-full", "lamtech/out-of-slots", "lamtech/no-such-location"}
    if not misfits & set(codes(report)):
        filled = sum(slot is not None for column in columns for slot in column["slots"])
        assert filled == stats["slots_used"]


@given(DESIGN)
def test_each_fix_cures_its_finding_and_adds_no_error(design):
    report = mechwright.evaluate(design)
    for finding in report["findings"]:
        if "fix" in finding:
            after = mechwright.evaluate(jsonpatch.apply_patch(design, finding["fix"]["patch"]))
            assert is_cured(finding["code"], report, after)
            assert set(codes(after, "error")) <= set(codes(report, "error")), finding


@given(DESIGN)
def test_a_critical_table_can_be_typed_back(design):
    report = mechwright.evaluate(design)
    columns = report["stats"]["criticals"]
    if all(column["free"] >= 0 for column in columns.values()):
        placed = design | {"criticals": {id_: each["slots"] for id_, each in columns.items()}}
        again = mechwright.evaluate(placed)
        assert (again["stats"], codes(again)) == (report["stats"], codes(report))


@given(st.lists(st.tuples(st.integers(0, 150), st.integers(0, 20)), max_size=7))
def test_no_volley_beats_the_best(guns):
    ray = {"kind": "energy-weapon", "tons": 1, "short_range": 1, "medium_range": 2, "long_range": 3}
    homebrew = [
        ray | {"id": str(n), "name": str(n), "power": power, "damage": damage}
        for n, (power, damage) in enumerate(guns)
    ]
    equipment = [{"id": each["id"], "location": "left_torso"} for each in homebrew]
    design = examples()["lamtech/swiftlet"] | {"homebrew": homebrew, "equipment": equipment}
    volleys = [
        (sum(damage for _, damage in volley), -sum(power for power, _ in volley))
        for size in range(len(guns) + 1)
        for volley in combinations(guns, size)
    ]
    for rows in mechwright.evaluate(design)["stats"]["power_table"].values():
        for row in rows:
            best = max(each for each in volleys if -each[1] <= row["power_left"])
            assert (row["volley_damage"], -row["volley_power"]) == best
            assert sum(guns[int(each["id"])][1] for each in row["volley"]) == best[0]


@pytest.mark.parametrize(
    ("chassis", "locations"), [("biped", 8), ("quad", 8), ("tripod", 9), ("quadvee", 8)]
)
def test_no_two_boxes_of_a_diagram_overlap(chassis, locations):
    design = {"system": "lamtech", "name": "A", "tons": 50, "engine": {"rating": 200}}
    tracks = evaluate_document(Document(design | {"chassis": chassis}), Settings()).sheet().tracks
    for group, count in {"Armor": locations, "Rear armor": 3, "Structure": locations}.items():
        boxes = [track.box for track in tracks if track.group == group]
        cells = [
            (x, y)
            for box in boxes
            for x in range(box.left, box.left + box.width)
            for y in range(box.top, box.top + box.height)
        ]
        assert (len(boxes), len(set(cells))) == (count, len(cells))
        assert max(map(max, cells)) < 100
