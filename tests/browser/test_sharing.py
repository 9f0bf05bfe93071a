"""Share links, exports and printing."""

import hashlib
import subprocess

from playwright.sync_api import expect

from mechwright.formats import FORMATS
from tests.support.cases import examples, karich
from tests.support.needs import program
from tests.support.workbench import Workbench

MARKUP = '<img src=x onerror="window.ran=1"></title></textarea><b>&amp;}} 🤖'


def test_link_opens_the_sheet_in_another_browser(bench, browser):
    bench.load(karich(name="Passed on"))
    bench.button("Share").click()
    bench.button("Copy the workbench link").click()
    expect(bench.button("Copy the workbench link")).to_have_text("Copied")
    link = bench.clipboard()
    assert link.startswith(f"{bench.url}/#share=")

    with browser.new_context() as elsewhere:
        friend = Workbench(elsewhere.new_page(), bench.url)
        friend.page.goto(link)
        expect(friend.sheet.get_by_role("heading", level=1)).to_have_text("Passed on")
        expect(friend.statblock).to_contain_text("Name: Passed on SP 75")
        friend.show("Form")
        friend.field("Name").fill("Changed")
        friend.page.reload()
        expect(friend.name).to_have_text("Changed")

        friend.page.goto(bench.field("Link to the printable sheet").input_value())
        expect(friend.page.get_by_role("heading", level=1)).to_have_text("Passed on")


def test_link_adds_a_design_and_replaces_none(bench, server):
    bench.field("Name").fill("Mine")
    code = server.post("/v1/share", karich()).json()["code"]
    bench.settled().page.goto("about:blank")
    bench.visit(f"#share={code}")
    expect(bench.name).to_have_text("Karich")
    bench.visit(f"#share={code[:-9]}")
    expect(bench.notice).to_contain_text("Could not open the link")
    expect(bench.kept()).to_have_text(["Karich", "Mine"])


def test_browsers_own_print_gives_the_sheet_with_its_name_on_each_page(bench, tmp_path):
    bench.load(examples()["gurps-mecha/combiner-revised"] | {"name": 'Five "Lions" \\'})
    expect(bench.sheet).to_have_attribute("data-ready", "true")
    bench.page.pdf(path=tmp_path / "printed.pdf")
    command = [program("pdftotext"), tmp_path / "printed.pdf", "-"]
    *pages, _ = subprocess.check_output(command, text=True).split("\f")
    assert len(pages) > 1
    assert all('Five "Lions" \\' in page for page in pages)
    assert not any(word in page for page in pages for word in ("My designs", "Undo", "All stats"))


def test_design_too_large_for_a_link_says_so_and_still_prints(bench):
    noise = "".join(hashlib.sha256(bytes([n])).hexdigest() for n in range(256))
    bench.load(karich(notes=noise))
    bench.button("Share").click()
    expect(bench.notice).to_contain_text("Could not make a link")

    bench.show("Record sheet")
    expect(bench.sheet.get_by_role("heading", level=1)).to_have_text("Karich")
    # The sheet's own style is let through: this is its white paper.
    expect(bench.sheet.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
    bench.page.evaluate("window.onbeforeprint = () => { window.printed = true; }")
    bench.show("Form")
    bench.button("Print").click()
    bench.page.wait_for_function("() => window.printed")


def test_every_format_can_be_copied_and_downloaded(bench, server):
    design = karich(name="Kärich II")
    bench.load(design)
    bench.button("Export").click()
    for name, each in FORMATS.items():
        expected = server.post(f"/v1/render/{name}", design).content
        bench.field("Format").select_option(name)
        expect(bench.field("The export")).to_have_value(expected.decode())
        expect(bench.page.locator("#export-note")).to_have_text(each.description)
        with bench.page.expect_download() as download:
            bench.button("Download").click()
        assert download.value.path().read_bytes() == expected
        assert download.value.suggested_filename.endswith(f"rich-ii{each.suffix}")
    bench.button("Copy").click()
    expect(bench.button("Copied")).to_be_visible()
    assert bench.clipboard() == expected.decode()


def test_name_made_of_markup_stays_text(bench):
    engine = {"id": "e", "kind": "engine", "name": MARKUP, "rating": 900, "tons": 4, "cost": 1}
    bench.load(karich(name=MARKUP, engine="e", homebrew=[engine], expect={MARKUP: 1}))
    expect(bench.name).to_have_text(MARKUP)
    expect(bench.statblock).to_contain_text(MARKUP)
    expect(bench.findings).to_contain_text("<img src=x")
    expect(bench.field("Engine")).to_contain_text(MARKUP)
    bench.figure("Tons").click()
    bench.page.get_by_role("dialog").get_by_role("button", name=f"{MARKUP} \u203a Tons").click()
    expect(bench.page.get_by_role("dialog")).to_contain_text(MARKUP)
    bench.page.keyboard.press("Escape")
    bench.show("Record sheet")
    expect(bench.sheet.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(bench.kept().first).to_have_text(MARKUP)
    assert bench.page.locator("img[src=x]").count() == 0
    assert bench.page.title().startswith(MARKUP)
    assert bench.page.evaluate("window.ran") is None
