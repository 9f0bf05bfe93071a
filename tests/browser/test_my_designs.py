"""The list of my designs."""

import json

from playwright.sync_api import expect

from tests.support.cases import karich
from tests.support.workbench import Workbench

YAML = "# Mine\nsystem: lorica\nname: Pip\nstructural_points: 20\nengine: Engine 2000\n"
BAR_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}"""


def test_list_is_searched_by_name_and_by_system(bench):
    bench.start("LAMtech", "Kestrel")
    bench.load(karich())
    names = bench.kept()
    expect(names).to_have_text(["Karich", "Kestrel", "Hastatus"])
    bench.field("Search my designs").fill("lorica has")
    expect(names).to_have_text(["Hastatus"])


def test_duplicate_is_a_design_of_its_own(bench):
    bench.open("pip.yaml", YAML)
    bench.start("Lorica", "Karich")
    bench.page.reload()
    bench.kept()
    bench.button("Duplicate Pip").click()
    expect(bench.name).to_have_text("Pip (copy)")
    assert bench.text() == YAML.replace("Pip", "Pip (copy)")
    expect(bench.kept()).to_have_text(["Pip (copy)", "Karich", "Pip", "Hastatus"])


def test_undo_brings_back_each_deleted_design_in_turn(bench):
    bench.load(karich())
    names = bench.kept()
    for name in ("Karich", "Hastatus"):
        bench.button(f"Delete {name}").click()
    for count in (1, 2):
        bench.page.keyboard.press("Control+z")
        expect(names).to_have_count(count)


def test_whole_list_goes_to_another_browser_and_adds_nothing_twice(bench, browser):
    bench.open("pip.yaml", YAML)
    bench.kept()
    with bench.page.expect_download() as download:
        bench.button("Export all").click()
    exported = download.value.path().read_bytes()

    with browser.new_context() as elsewhere:
        friend = Workbench(elsewhere.new_page(), bench.url).visit()
        friend.kept()
        with friend.page.expect_file_chooser() as chooser:
            friend.button("Import").click()
        chooser.value.set_files({"name": "all.json", "mimeType": "", "buffer": exported})
        expect(friend.notice).to_contain_text("Added 1 design from all.json")
        friend.button("Open Pip").click()
        assert friend.text() == YAML

        friend.drop({"cut.json": exported[:-50]})
        expect(friend.notice).to_contain_text("damaged, so none was added")
        expect(friend.kept()).to_have_count(2)


def test_barred_storage_is_told_and_the_page_still_works(bench, browser):
    with browser.new_context() as strict:
        strict.add_init_script(BAR_STORAGE)
        guest = Workbench(strict.new_page(), bench.url).visit()
        guest.field("Name").fill("Unsaved")
        expect(guest.name).to_have_text("Unsaved")
        expect(guest.warnings).to_contain_text("will not keep your latest work")
        with guest.page.expect_download() as download:
            guest.warnings.get_by_role("button", name="Export all").click()
        [kept] = json.loads(download.value.path().read_bytes())["mechwright_designs"]
        assert json.loads(kept["text"])["name"] == "Unsaved"
