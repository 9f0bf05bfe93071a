"""What must hold for every example and every game case, in every system."""

import math
import re

import jsonpatch
import pytest
from jsonschema import Draft202012Validator

import mechwright
from mechwright.core.evaluation.document import Document
from mechwright.core.pointers import follow, keys_of, leaves
from mechwright.pipeline import Settings, evaluate_document
from tests.support.cases import codes, every_design, examples, is_cured
from tests.support.spec import assert_fits

pytestmark = pytest.mark.slow

each_design = pytest.mark.parametrize("design", every_design().values(), ids=every_design())
each_example = pytest.mark.parametrize("design", examples().values(), ids=examples())

FUNCTIONS = {
    "min": min,
    "max": max,
    "floor": lambda x: math.floor(x + 1e-5),
    "ceil": lambda x: math.ceil(x - 1e-5),
    "round": lambda x, step=1: math.floor(x / step + 0.5 + 1e-5) * step,
    "sqrt": math.sqrt,
}
ARITHMETIC = re.compile(rf"(?:{'|'.join(FUNCTIONS)}|[\d.,()+\-−×÷^ ])+")


@each_example
def test_example_is_legal_and_fits_its_schema(server, design):
    report = server.evaluate(design)
    assert report["valid"], report["findings"]
    schema = server.get(f"/v1/systems/{design['system']}/schema").json()
    Draft202012Validator(schema).validate(design)


@each_design
def test_report_fits_the_api_description(design):
    prefix = design["system"].partition("-")[0].capitalize()
    assert_fits(mechwright.evaluate(design), f"{prefix}Report")


@each_design
def test_every_stat_is_explained_by_a_formula_that_gives_it(design):
    report = mechwright.evaluate(design, explain=True)
    explanations = report.pop("explanations")
    assert report == mechwright.evaluate(design)
    stats = {".".join(path): value for path, value in leaves(report["stats"])}
    assert {path: each["value"] for path, each in explanations.items()} == stats
    for path, each in explanations.items():
        assert each["formula"], path
        assert each["source"], path
        if each["exact"] is not None and ARITHMETIC.fullmatch(each["formula"]):
            sums = each["formula"].translate(
                str.maketrans({"−": "-", "×": "*", "÷": "/", "^": "**"})
            )
            worked = eval(sums, {"__builtins__": {}}, FUNCTIONS)
            assert worked == pytest.approx(each["value"], rel=1e-4, abs=1e-3), (path, each)


@each_design
def test_canonical_form_gives_the_same_result(server, design):
    canonical = server.post("/v1/convert", design).json()
    assert server.post("/v1/convert", canonical).json() == canonical
    before, after = mechwright.evaluate(design), mechwright.evaluate(canonical)
    assert canonical["catalog"] == before["catalog"]["version"]
    assert (after["stats"], after["statblock"]) == (before["stats"], before["statblock"])
    assert sorted(codes(after)) == sorted(codes(before))
    assert_fits(canonical, f"{design['system'].partition('-')[0].capitalize()}Document")


@each_design
def test_findings_point_into_the_design_and_each_fix_cures_its_own(design):
    report = mechwright.evaluate(design)
    for finding in report["findings"]:
        follow(design, keys_of(finding["pointer"]))
        if "fix" in finding:
            after = mechwright.evaluate(jsonpatch.apply_patch(design, finding["fix"]["patch"]))
            assert is_cured(finding["code"], report, after)
            assert set(codes(after, "error")) <= set(codes(report, "error")), finding


@each_design
def test_sheet_names_real_stats(design):
    report = evaluate_document(Document(design), Settings())
    sheet = report.sheet()
    assert sheet.figures
    for figure in sheet.figures:
        if figure.stat:
            follow(report.stats, figure.stat.split("."))
    for table in sheet.tables:
        assert all(len(row) == len(table.columns) for row in table.rows), table.title
    assert not any(isinstance(value, float) for _, value in leaves(report.stats))
