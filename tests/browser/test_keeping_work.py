"""No reload, other tab, full store or opened design loses any work, in Chromium or in Firefox."""

import json

import pytest

from tests.support.cases import karich
from tests.support.tabs import ChromiumTab, FirefoxTab, running_firefox

NAME = "form/name"
# Typing is grouped by the page's clock, which here moves only when a test moves it.
STOP_THE_CLOCK = "void (window.now = Date.now(), window.Date.now = () => window.now)"
PAUSE = "window.now += 1500"
FILL_THE_STORE = """void (() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
        try { localStorage.setItem(`other ${key++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
})()"""


@pytest.fixture(scope="module")
def firefox():
    with running_firefox() as running:
        yield running


@pytest.fixture(params=["chromium", "firefox"])
def fresh(request, server):
    """A tab of a browser that has never seen the workbench."""
    if request.param == "chromium":
        tab = ChromiumTab(request.getfixturevalue("page"), server.url)
    else:
        firefox = request.getfixturevalue("firefox")
        for handle in firefox.window_handles[1:]:
            firefox.switch_to_window(handle)
            firefox.close()
        tab = FirefoxTab(firefox, server.url)
    tab.go("/docs/favicon-32x32.png")
    tab.run("(localStorage.clear(), sessionStorage.clear())")
    return tab


@pytest.fixture
def tab(fresh):
    fresh.go()
    fresh.is_on("Hastatus")
    fresh.run(STOP_THE_CLOCK)
    return fresh


def start(tab, example):
    tab.press("New")
    tab.shows("document.getElementById('new-dialog').open", True)
    tab.click(f"//dialog//button[b='{example}']")
    tab.is_on(example)


def test_undo_takes_back_the_last_burst_of_typing(tab):
    tab.type(NAME, " the")
    tab.run(PAUSE)
    tab.type(NAME, " Bold")
    tab.press("Undo")
    tab.has_text(NAME, "Hastatus the")

    tab.press("Text")
    text = tab.run("document.getElementById('text').value")
    tab.type("text", "one")
    tab.run(PAUSE)
    tab.type("text", "two")
    tab.send("z", control=True)
    tab.has_text("text", text + "one")


def test_reload_keeps_both_undo_and_redo(tab):
    tab.type(NAME, " I")
    tab.run(PAUSE)
    tab.type(NAME, "I")
    tab.press("Undo")
    tab.reload()
    tab.is_on("Hastatus I")
    tab.press("Redo")
    tab.is_on("Hastatus II")
    tab.press("Undo")
    tab.press("Undo")
    tab.is_on("Hastatus")


def test_reload_keeps_a_text_that_cannot_be_read(tab):
    tab.press("Text")
    text = tab.run("document.getElementById('text').value")
    tab.type("text", '{"half')
    tab.reload()
    tab.has_text("text", text + '{"half')


def test_each_design_has_its_own_undo(tab):
    tab.type(NAME, " II")
    tab.is_on("Hastatus II")
    start(tab, "Karich")
    assert tab.run("document.getElementById('undo').disabled")
    tab.lists("Hastatus II", "Karich")
    tab.press("Open Hastatus II")
    tab.press("Undo")
    tab.is_on("Hastatus")


def test_designs_of_two_tabs_are_both_kept_when_one_closes(tab):
    other = tab.another()
    other.go()
    other.is_on("Hastatus")
    start(other, "Karich")
    other.type(NAME, " II")
    other.is_on("Karich II")
    tab.type(NAME, " I")
    tab.is_on("Hastatus I")
    other.reload()
    other.is_on("Karich II")
    other.close()
    tab.lists("Hastatus I", "Karich II")


def test_one_design_in_two_tabs_keeps_the_edits_of_both(tab):
    other = tab.another()
    other.go()
    other.is_on("Hastatus")
    other.type(NAME, " A")
    tab.has_text(NAME, "Hastatus A")
    tab.type(NAME, " B")
    other.has_text(NAME, "Hastatus A B")
    other.press("Undo")
    tab.has_text(NAME, "Hastatus A")


def test_an_answer_does_not_write_the_design_again_over_another_tabs_edit(tab):
    other = tab.another()
    other.go()
    other.is_on("Hastatus")
    other.run("(window.writes = [], addEventListener('storage', e => writes.push(e.newValue)))")
    tab.type(NAME, "X")
    tab.is_on("HastatusX")
    other.is_on("HastatusX")
    assert other.run("writes.filter(text => text.includes('structural_points')).length") == 1


def test_deleted_design_comes_back_with_its_undo(tab):
    tab.type(NAME, " II")
    tab.is_on("Hastatus II")
    tab.lists("Hastatus II")
    tab.press("Delete Hastatus II")
    tab.shows("document.querySelectorAll('#shelf b').length", 0)
    tab.press("Undo the deletion")
    tab.reload()
    tab.press("Open Hastatus II")
    tab.press("Undo")
    tab.is_on("Hastatus")


def test_what_the_first_release_kept_opens_with_its_steps(fresh):
    def draft(*names):
        steps = [{"text": json.dumps(karich(name=name)), "type": "json"} for name in names]
        return json.dumps(json.dumps(steps))

    fresh.run(f"localStorage.setItem('mechwright.draft', {draft('Of another tab')})")
    fresh.run(f"sessionStorage.setItem('mechwright.draft', {draft('Earlier', 'Of this tab')})")
    fresh.go()
    fresh.is_on("Of this tab")
    fresh.reload()
    fresh.press("Undo")
    fresh.is_on("Earlier")
    fresh.lists("Earlier", "Of another tab")


def test_full_store_is_told_and_catches_up_once_there_is_room(tab):
    tab.run(FILL_THE_STORE)
    tab.type(NAME, " the Unsaved")
    tab.says("will not keep your latest work")
    tab.is_on("Hastatus the Unsaved")

    tab.run("Object.keys(localStorage).forEach(k => /^other/.test(k) && delete localStorage[k])")
    tab.type(NAME, "!")
    tab.reload()
    tab.is_on("Hastatus the Unsaved!")
