"""No reload, failed request, late answer or opened design loses any work."""

from playwright.sync_api import expect

from tests.support.cases import karich
from tests.support.workbench import Workbench


def test_reload_keeps_the_design_and_its_history(bench):
    bench.load(karich())
    bench.show("Text")
    bench.editor.fill('{"half": "typed')
    bench.page.reload()
    expect(bench.editor).to_have_value('{"half": "typed')
    bench.button("Undo").click()
    expect(bench.name).to_have_text("Karich")


def test_each_tab_keeps_its_own_design_and_a_new_one_takes_the_last(bench):
    bench.load(karich(name="First"))
    other = Workbench(bench.page.context.new_page(), bench.url).visit()
    expect(other.name).to_have_text("First")
    other.field("Name").fill("Second")
    bench.page.reload()
    expect(bench.name).to_have_text("First")


def test_opening_over_work_can_be_undone_and_redone(bench):
    bench.field("Name").fill("")
    bench.field("Name").press_sequentially("Mine")
    bench.start("Lorica", "Karich")
    bench.button("Back to the design before").click()
    expect(bench.field("Name")).to_have_value("Mine")
    bench.button("Redo").click()
    expect(bench.name).to_have_text("Karich")


def test_failed_request_marks_the_results_and_keeps_the_edits(bench):
    bench.load(karich())
    bench.page.route("**/v1/**", lambda route: route.abort())
    bench.field("Structural points").fill("80")
    expect(bench.verdict).to_have_text("Not checked")
    bench.field("Name").fill("Offline")
    expect(bench.notice).to_contain_text("The service did not answer")

    bench.button("Export").click()
    expect(bench.field("The export")).to_have_value(bench.editor.input_value())
    bench.page.keyboard.press("Escape")

    bench.page.unroute("**/v1/**")
    bench.button("Try again").click()
    expect(bench.statblock).to_contain_text("Name: Offline SP 80")


def test_results_come_back_with_the_network(bench):
    bench.page.context.set_offline(True)
    bench.field("Name").fill("Tunnel")
    expect(bench.verdict).to_have_text("Not checked")
    bench.page.context.set_offline(False)
    expect(bench.name).to_have_text("Tunnel")
    expect(bench.notice).to_be_empty()


def test_late_answer_does_not_replace_a_newer_one(bench):
    bench.load(karich())
    held = []

    def hold(route):
        held.append(route) if "Slow" in route.request.post_data else route.continue_()

    bench.page.route("**/v1/evaluate", hold)
    with bench.page.expect_request("**/v1/evaluate"):
        bench.field("Name").fill("Slow")
    bench.field("Name").fill("Quick")
    expect(bench.name).to_have_text("Quick")
    with bench.page.expect_request_finished(lambda request: request == held[0].request):
        held[0].continue_()
    # One more round trip, so that the page has had its turn with the late answer.
    bench.page.evaluate("fetch('/healthz').then(answer => answer.text())")
    assert bench.name.text_content() == "Quick"
    assert bench.field("Name").input_value() == "Quick"


def test_says_so_when_the_browser_will_not_store(bench):
    bench.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    bench.field("Name").fill("Unsaved")
    expect(bench.notice).to_contain_text("will not keep the design")
    expect(bench.name).to_have_text("Unsaved")
