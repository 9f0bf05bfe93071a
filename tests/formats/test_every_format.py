"""What must hold in every format, for every system."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechwright.formats import FORMATS
from tests.support.cases import every_design, examples, karich
from tests.support.renderings import (
    HOSTILE,
    HOSTILE_NAMES,
    READABLE,
    gurps_named_throughout,
    named_throughout,
    render,
    report_on,
    shown,
)
from tests.support.server import problem_in
from tests.support.spec import assert_described

pytestmark = pytest.mark.slow

each_format = pytest.mark.parametrize("format", READABLE)


def bare(text):
    """Its words and numbers between spaces, without the signs that formats write differently."""
    return " ".join(["", *re.findall(r"\w+(?:[,.]\d+)*", text), ""])


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("design", examples().values(), ids=examples())
def test_example_is_served_as_the_library_renders_it(server, design, format):
    answer = server.post(f"/v1/render/{format}", design)
    assert answer.content == render(design, format).encode()
    assert answer.headers["Content-Type"].partition(";")[0] == FORMATS[format].media_type
    assert_described(answer, "post", "/v1/render/{format}")


@pytest.mark.parametrize("design", every_design().values(), ids=every_design())
def test_every_format_shows_the_figures_the_verdict_and_the_credit(design):
    report = report_on(design)
    figures = [bare(f"{each.label} {each.value}") for each in report.sheet().figures]
    for format in READABLE:
        text = shown(report, format)
        words = bare(text)
        assert [figure for figure in figures if figure not in words] == [], format
        assert report.valid or "illegal" in text.lower(), format
        assert "ILLEGAL" not in text or not report.valid, format
        assert report.loaded.system.notice in text, format


@each_format
def test_karich_has_the_figures_that_its_author_printed(format):
    text = shown(report_on(karich()), format)
    words = " ".join(text.replace("|", " ").split())
    for figure in ("SP 75", "AC 1[18]", "Move 8", "Cost 1,455,050", "Missile defense 60"):
        assert f" {figure} " in words
    assert re.search(r"M-Class VIII Laser\D*(1d20 \D*)?4d10\b", words)


@each_format
def test_lam_shows_all_three_modes(format):
    text = shown(report_on(examples()["lamtech/kestrel"]), format)
    assert re.search(r"Battloid.*0–8.*Guardian.*0–8.*\+2.*Plane.*16–80", text)


@each_format
def test_upright_mecha_keeps_its_modifier(format):
    assert "upright (-1 to hit" in shown(report_on(examples()["gurps-mecha/walker"]), format)


@each_format
def test_illegal_design_says_why(format):
    text = shown(report_on(karich(pilot_compartments=0)), format)
    assert "illegal" in text.lower()
    assert "It has 0 pilot compartments; it needs at least 1." in text


@each_format
def test_waived_finding_is_shown_as_waived_unless_waivers_are_off(server, format):
    waiver = {"code": "lorica/no-pilot-compartment", "reason": "It is a drone"}
    drone = karich(pilot_compartments=0, waive=[waiver])
    text = shown(report_on(drone), format)
    assert "waived" in text.lower()
    assert "It is a drone" in text
    assert "ILLEGAL" not in text
    strict = server.post(f"/v1/render/{format}", drone, params={"waivers": "false"})
    assert "illegal" in strict.text.lower()


@each_format
@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_hostile_name_is_shown_and_breaks_nothing(name, format):
    # The design's name, the weapon's and the waiver's reason.
    assert shown(report_on(named_throughout(name)), format).count("zz") >= 3


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_hostile_name_of_a_limb_a_mode_or_a_member_breaks_nothing(name):
    for report in map(report_on, gurps_named_throughout(name)):
        for format in READABLE:
            assert "zz" in shown(report, format)


SYNTAX = st.lists(st.sampled_from([*"\\*_`|<>[]{}()@&#=%?:/.-1 \n\x01🤖", "name"]), max_size=40)


@given(SYNTAX.map("".join).filter(str.strip))
def test_no_name_breaks_a_format(name):
    report = report_on(named_throughout(name))
    for format in READABLE:
        assert "illegal" in shown(report, format).lower()


@pytest.mark.parametrize("name", HOSTILE_NAMES)
def test_plain_text_has_no_control_character_or_workflow_command(name):
    lines = render(named_throughout(name), "text").split("\n")
    assert all(line.isprintable() and not line.lstrip().startswith("::") for line in lines)


@pytest.mark.parametrize(
    ("name", "disposition"),
    [
        (HOSTILE, 'inline; filename="ac-2-bob-b-1d4-everyone.md"'),
        ("../..", 'inline; filename="design.md"'),
        ("Öl", "inline; filename=\"design.md\"; filename*=UTF-8''%C3%B6l.md"),
    ],
)
def test_file_name_stays_text(server, name, disposition):
    answer = server.post("/v1/render/markdown", karich(name=name))
    assert answer.headers["Content-Disposition"] == disposition


def test_unknown_format_lists_the_known_ones(server):
    [error] = problem_in(server.post("/v1/render/foundry-actr", karich()), 404)
    assert (error["code"], error["suggestions"][0]) == ("unknown-format", "foundry-actor")
    assert all(name in error["detail"] for name in FORMATS)


@pytest.mark.parametrize(
    ("format", "query", "words"),
    [
        ("text", {"game_system": "ose"}, "text has no option"),
        ("foundry-actor", {"game_system": "dnd5e"}, "swords-wizardry, ose, worldbuilding or gurps"),
        ("foundry-journal", {"core_version": "13<b>"}, "12.331"),
    ],
)
def test_bad_option_is_refused(server, format, query, words):
    [error] = problem_in(server.post(f"/v1/render/{format}", karich(), params=query), 422)
    assert error["code"] == "invalid-parameter"
    assert words in error["detail"]


def test_yaml_renders_as_its_json_does(server):
    text = "system: lorica\nname: A\nstructural_points: 40\nengine: Engine 2000\n"
    design = {"system": "lorica", "name": "A", "structural_points": 40, "engine": "engine-2000"}
    assert server.send(text, "application/yaml", "/v1/render/text").text == render(design, "text")
