"""Seeded properties of designs that no one wrote down: known ones, changed at random."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mechwright
from mechwright.catalogs import Catalogs
from mechwright.core.evaluation.document import Document
from mechwright.core.evaluation.report import Wanted
from mechwright.core.output import json_bytes, plain
from mechwright.core.pointers import follow, leaves
from mechwright.formats import FORMATS
from mechwright.pipeline import Settings, evaluate_document
from mechwright.systems import SYSTEM_IDS
from tests.support.cases import codes, every_design

each_system = pytest.mark.parametrize("system", SYSTEM_IDS)
NUMBERS = [0, 1, 2, 3, 5, 7, 15, 47, 100, 400, 999, 10**6, 10**12, -1, 0.5, 1e-12, 999999.999999]


@cache
def designs_of(system):
    return [design for design in every_design().values() if design["system"] == system]


@cache
def catalog_of(system):
    return plain(Catalogs().versions_of(system).get().to_json())


@cache
def words_by_key(system):
    """The texts that each key holds somewhere, so that a change often keeps the right shape."""
    words = {}
    for path, value in leaves([designs_of(system), catalog_of(system)]):
        if isinstance(value, str):
            words.setdefault(last_key(path), {})[value] = None
    return {key: list(values) for key, values in words.items()}


def last_key(path):
    return next(key for key in reversed(path) if not key.isdigit())


def change(data, system, random):
    """Change, drop or repeat one thing in `data`."""
    path, value = random.choice(list(leaves(data)))
    cut = len(path) if random.random() < 0.75 else random.randint(1, len(path))
    parent = follow(data, path[: cut - 1])
    key = int(path[cut - 1]) if isinstance(parent, list) else path[cut - 1]
    if key in ("system", "catalog"):
        return
    if cut < len(path) or random.random() < 0.1:
        if isinstance(parent, list) and random.random() < 0.5:
            parent.append(deepcopy(parent[key]))
        else:
            del parent[key]
    elif isinstance(value, str):
        parent[key] = random.choice(words_by_key(system).get(last_key(path), [value]))
    else:
        parent[key] = not value if isinstance(value, bool) else random.choice(NUMBERS)


def changed_design(system, random):
    design = deepcopy(random.choice(designs_of(system)))
    if random.random() < 0.4:
        catalog, text = catalog_of(system), json.dumps(design)
        used = [entry for entry in catalog["entries"] if f'"{entry["id"]}"' in text]
        entry = deepcopy(random.choice(catalog["tables"] + used))
        change(entry, system, random)
        design["homebrew"] = [*design.get("homebrew", []), entry]
    for _ in range(random.randint(0 if "homebrew" in design else 1, 3)):
        change(design, system, random)
    return design


def report_or_problem(design):
    """Fails on any other exception, from the sums, the explanations or any format."""
    with suppress(mechwright.Problem):
        report = evaluate_document(Document(design), Settings(wanted=Wanted(explain=True)))
        json_bytes(report.to_json())
        return [each.render(report, {}) for each in FORMATS.values()]


@each_system
@given(random=st.randoms(use_true_random=True))
def test_any_change_gives_a_report_in_every_format_or_a_problem(system, random):
    renderings = report_or_problem(changed_design(system, random))
    assert renderings is None or all(renderings)


@each_system
@given(random=st.randoms(use_true_random=True))
def test_convert_and_share_keep_the_design(server, system, random):
    design = changed_design(system, random)
    direct, converted = server.post("/v1/evaluate", design), server.post("/v1/convert", design)
    assert converted.status_code == direct.status_code < 500
    if direct.ok:
        path = "/v1/shared/" + server.post("/v1/share", design).json()["code"]
        assert server.get(path + "/design").json() == converted.json()
        assert server.get(path).json()["stats"] == direct.json()["stats"]


def shuffled(value, random, key=None):
    """`value` with its keys, and the lists that are only collections of parts, in another order."""
    if isinstance(value, dict):
        pairs = random.sample(list(value.items()), len(value))
        return {name: shuffled(item, random, name) for name, item in pairs}
    if isinstance(value, list):
        items = [shuffled(item, random) for item in value]
        unordered = key in ("weapons", "equipment", "components", "homebrew")
        return random.sample(items, len(items)) if unordered else items
    return value


@each_system
@given(random=st.randoms(use_true_random=True))
def test_order_is_irrelevant(system, random):
    design = random.choice(designs_of(system))
    before, after = mechwright.evaluate(design), mechwright.evaluate(shuffled(design, random))
    assert after["stats"] == before["stats"]
    assert sorted(codes(after)) == sorted(codes(before))


# For each system: its lines, and the total of each of their columns.
LINES = {
    "lorica": ("parts", {"tons": "tons", "power": "power_used", "cost": "cost"}),
    "lamtech": ("parts", {"tons": "tons_used", "slots": "slots_used"}),
    "gurps-mecha": ("parts", {"weight_lb": "empty_lb", "cost": "cost"}),
}


@each_system
@given(random=st.randoms(use_true_random=True))
def test_lines_add_up_to_totals_exactly(system, random):
    try:
        stats = evaluate_document(Document(changed_design(system, random)), Settings()).stats
    except mechwright.Problem:
        return
    key, totals = LINES[system]
    for machine in stats["members"].values() if "members" in stats else [stats]:
        for column, total in totals.items():
            assert sum(line[column] for line in machine[key]) == machine[total]
