"""The `html` format, as a browser shows and prints it."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.cases import examples, karich
from tests.support.needs import program
from tests.support.renderings import named_throughout

KESTREL = examples()["lamtech/kestrel"]


@pytest.fixture
def show(page, server):
    def show(design):
        answer = server.post("/v1/render/html", design)
        assert answer.status_code == 200, answer.text
        page.goto("about:blank")
        page.set_content(answer.text)
        return page

    return show


def section(page, title):
    return page.locator("section").filter(has=page.get_by_role("heading", name=title, exact=True))


def pips(page, title):
    """The number of pips drawn in each location of a diagram."""
    pairs = (section(page, title).locator("g")).evaluate_all(
        "all => all.map(it => [it.ariaLabel.split(':')[0], it.querySelectorAll('circle').length])"
    )
    return dict(pairs)


def printed_pages(page, paper):
    command = [program("pdftotext"), "-layout", "-", "-"]
    text = subprocess.run(command, input=page.pdf(format=paper), capture_output=True, check=True)
    return text.stdout.decode().split("\f")[:-1]


def fits_across_a4(page):
    """It is the narrower paper: 190 mm inside the margins."""
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 718, "height": 1000})
    return page.evaluate("document.documentElement.scrollWidth") == 718


def test_lorica_track_is_marked_where_the_mech_slows(show):
    page = show(karich())
    stages = section(page, "Structure").locator(".track")
    expect(stages.locator("p")).to_have_text(
        [
            "75–57 acts every 6 segments",
            "56–38 acts every 7 segments",
            "37–19 acts every 9 segments",
            "18–1 acts every 11 segments",
        ]
    )
    expect(stages.locator("i")).to_have_text([str(left) for left in range(75, 0, -1)])
    launchers = section(page, "Ammunition").locator(".track").all()
    assert [each.locator("i").count() for each in launchers] == [3, 3, 2, 2]
    expect(section(page, "Statblock")).to_contain_text("Name: Karich SP 75; AC 1[18]")
    expect(page.locator("footer")).to_contain_text("John Payne")
    expect(page.locator("footer")).to_contain_text("trademark")


@pytest.mark.parametrize(("points", "boxes"), [(1, 1), (2, 2), (500, 500), (501, 0), (10**12, 0)])
def test_long_track_is_a_number_to_write_on(show, points, boxes):
    structure = section(show(karich(structural_points=points)), "Structure")
    expect(structure.locator("i")).to_have_count(boxes)
    expect(structure.locator(".write-in")).to_have_count(0 if boxes else 1)
    expect(structure).to_contain_text(f"Structural points: {points:,}")
    expect(structure).to_contain_text("acts every")


def test_illegal_design_says_so_and_why(show):
    page = show(karich(pilot_compartments=0))
    expect(page.locator("header")).to_contain_text("ILLEGAL")
    expect(section(page, "Notes")).to_contain_text("It has 0 pilot compartments")


def test_lam_has_a_pip_for_each_point_and_its_wings_marked(show):
    page = show(KESTREL)
    sides = {"Torso": 16, "Arm": 15, "Leg": 20}
    assert pips(page, "Armor") == {"Head": 9, "Center Torso": 23} | {
        f"{side} {limb}": points for limb, points in sides.items() for side in ("Left", "Right")
    }
    assert pips(page, "Rear armor") == {"Center Torso": 6, "Left Wing": 6, "Right Wing": 6}
    expect(page.locator("g:has(.noted)")).to_contain_text(["Left Wing", "Right Wing"])
    assert pips(page, "Structure")["Center Torso"] == 16
    expect(section(page, "Attacks")).to_contain_text("5/10/15")
    expect(section(page, "Modes").get_by_role("row", name="Plane")).to_contain_text("16–80")
    expect(section(page, "Critical slots").get_by_role("cell", name="LAM Gear")).to_have_count(5)
    expect(section(page, "Power")).to_be_visible()
    expect(section(page, "Damage by range").locator("polyline")).to_have_count(2)


def test_quad_has_four_legs(show):
    legs = [name for name in pips(show(examples()["lamtech/tarasque"]), "Armor") if "Leg" in name]
    assert len(legs) == 4


@pytest.mark.parametrize("points", [0, 62, 500])
def test_pips_keep_inside_their_plate(show, points):
    page = show(KESTREL | {"armor": dict.fromkeys(KESTREL["armor"], points)})
    assert set(pips(page, "Armor").values()) == {points}
    strays = page.locator("circle").evaluate_all(
        """all => all.filter(it => !it.parentNode.querySelector("polygon").isPointInFill(
            new DOMPoint(it.cx.baseVal.value, it.cy.baseVal.value))).length"""
    )
    assert strays == 0


def test_gurps_has_hit_points_armor_and_its_modes_side_by_side(show, server):
    design = examples()["gurps-mecha/transformer"]
    page, stats = show(design), server.evaluate(design)["stats"]
    body = section(page, "Hit points").locator(".track").first
    expect(body.locator("i")).to_have_count(stats["locations"]["body"]["hp"])
    expect(body).to_contain_text(f"DR {stats['locations']['body']['armor']['dr']}")
    expect(section(page, "Performance").locator("th")).to_have_text(["Figure", *stats["modes"]])


def test_combiner_says_on_its_first_page_what_mates_where(show):
    first = printed_pages(show(examples()["gurps-mecha/combiner-revised"]), "Letter")[0]
    assert re.search(r"left arm .* Sinister: body", first)


@pytest.mark.parametrize("name", examples())
def test_example_prints_whole_on_both_papers(show, name):
    page = show(examples()[name])
    for paper in ("A4", "Letter"):
        pages = printed_pages(page, paper)
        assert examples()[name]["name"] in pages[0]
        assert "unofficial" in pages[-1]
        assert len(pages) == 1 or name.startswith("gurps"), paper
    assert fits_across_a4(page)


def test_longest_names_do_not_run_off_the_paper(show):
    assert fits_across_a4(show(named_throughout("W" * 200)))
