"""The workbench with each system's designs, and on each kind of screen."""

import pytest
from playwright.sync_api import expect

import mechwright
from mechwright.systems import SYSTEM_IDS, system_by_id
from tests.support.cases import examples
from tests.support.server import problem_in

PHONE = {"width": 320, "height": 640}


def test_every_example_opens_from_the_list(bench):
    for design in examples().values():
        bench.start(system_by_id(design["system"]).name, design["name"])
        expect(bench.statblock).to_have_text(mechwright.evaluate(design)["statblock"])
        assert bench.design() == design


def test_new_says_what_each_example_is(bench):
    bench.button("New").click()
    starts = bench.page.get_by_role("dialog").locator(".start")
    expect(starts.filter(has_not_text="Design for me")).to_have_count(
        len(examples()) + len(SYSTEM_IDS)
    )
    assert all(starts.locator("small").all_text_contents())


def test_phone_needs_no_sideways_scrolling(bench):
    bench.page.set_viewport_size(PHONE)
    for id_ in ("lamtech/kestrel", "gurps-mecha/transformer", "gurps-mecha/combiner-revised"):
        bench.load(examples()[id_] | {"name": "W" * 200})
        for tab in ("Record sheet", "Text", "Form"):
            bench.show(tab)
            assert bench.page.evaluate("document.documentElement.scrollWidth") == 320
    bench.kept()
    assert bench.page.evaluate("document.documentElement.scrollWidth") == 320


def test_phone_keeps_whole_budgets_and_undo_in_view(bench):
    bench.page.set_viewport_size(PHONE)
    bench.load(examples()["lamtech/barbican"])
    bench.field("Notes").fill("At the foot of the form")
    glance = bench.settled().button("Go to the results")
    expect(glance).to_contain_text("210 / 450")
    for each in [*glance.locator("span").all(), bench.button("Undo")]:
        expect(each).to_be_in_viewport(ratio=1)
        assert each.evaluate("it => it.scrollWidth <= it.offsetWidth")
    glance.click()
    expect(bench.verdict).to_be_in_viewport()


def test_notice_does_not_hide_the_field_in_use(bench):
    bench.page.set_viewport_size(PHONE)
    field = bench.field("Count", "Weapons 3")
    field.evaluate("it => scrollBy(0, it.getBoundingClientRect().bottom - innerHeight + 85)")
    bench.page.context.set_offline(True)
    field.evaluate("it => it.focus({preventScroll: true})")
    bench.page.keyboard.type("2")
    expect(bench.warnings).to_contain_text("did not answer")
    bench.page.wait_for_function(
        """() => document.activeElement.getBoundingClientRect().bottom
            <= document.getElementById("warnings").getBoundingClientRect().top"""
    )


@pytest.mark.parametrize(("scheme", "ink_is_darker"), [("light", True), ("dark", False)])
def test_colours_follow_the_system(bench, scheme, ink_is_darker):
    bench.page.emulate_media(color_scheme=scheme)
    ink, paper = bench.page.evaluate(
        """["color", "backgroundColor"].map(
            name => Number(getComputedStyle(document.body)[name].match(/\\d+/)[0]))"""
    )
    assert abs(ink - paper) > 180
    assert (ink < paper) == ink_is_darker


def test_page_is_served_under_a_strict_policy(server):
    policy = server.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self';" in policy
    assert "unsafe" not in policy
    assert server.get("/workbench/main.js").headers["Content-Type"].startswith("text/javascript")
    for name in ("index.html", "..%2Fapp.py", "none.js"):
        problem_in(server.get(f"/workbench/{name}"), 404)
