"""The service fails, or answers late."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.cases import karich
from tests.support.workbench import Workbench

YAML = "system: lorica\nname: Pip  # for now\nstructural_points: 20\nengine: Engine 2000\n"


def test_edits_made_in_an_outage_outlast_a_reload_and_keep_the_comments(bench):
    bench.open("pip.yaml", YAML)
    bench.page.route("**/v1/**", lambda route: route.abort())
    bench.field("Structural points").fill("80")
    expect(bench.verdict).to_have_text("Not checked")
    bench.field("Name").fill("Offline")
    expect(bench.warnings).to_contain_text("The service did not answer")

    bench.button("Export").click()
    assert json.loads(bench.field("The export").input_value())["name"] == "Offline"
    bench.page.reload()
    expect(bench.verdict).to_have_text("Not checked")

    bench.page.unroute("**/v1/**")
    assert bench.text() == YAML.replace("Pip", "Offline").replace(": 20\n", ": 80\n")
    expect(bench.warnings).to_be_empty()


def test_undo_in_an_outage_shows_in_the_form_which_goes_on_working(bench):
    bench.load(karich())
    bench.field("Structural points").fill("80")
    bench.settled()
    bench.page.context.set_offline(True)
    bench.button("Undo").click()
    expect(bench.verdict).to_have_text("Not checked")
    expect(bench.field("Structural points")).to_have_value("75")
    bench.field("Name").fill("Tunnel")
    bench.page.context.set_offline(False)
    expect(bench.statblock).to_contain_text("Name: Tunnel SP 75")


def test_late_answer_does_not_replace_a_newer_one(bench):
    held = []

    def hold(route):
        held.append(route) if "Slow" in route.request.post_data else route.continue_()

    bench.page.route("**/v1/inspect", hold)
    with bench.page.expect_request("**/v1/inspect"):
        bench.field("Name").fill("Slow")
    bench.field("Name").fill("Quick")
    expect(bench.name).to_have_text("Quick")
    with bench.page.expect_request_finished(lambda request: request == held[0].request):
        held[0].continue_()
    # One more round trip, so that the page has had its turn with the late answer.
    bench.page.evaluate("fetch('/healthz').then(answer => answer.text())")
    assert bench.name.text_content() == "Quick"
    assert bench.field("Name").input_value() == "Quick"


@pytest.mark.parametrize("cut", [True, False])
def test_link_that_fails_in_a_fresh_browser_shows_the_error_and_no_example(browser, server, cut):
    code = server.post("/v1/share", karich()).json()["code"]
    with browser.new_context() as fresh:
        guest = Workbench(fresh.new_page(), server.url)
        if not cut:
            guest.page.route("**/v1/shared/**", lambda route: route.fulfill(status=503), times=1)
        guest.page.goto(f"{server.url}/#share={code[:-9] if cut else code}")
        expect(guest.notice).to_contain_text("Could not open the link")
        expect(guest.page.get_by_text("No design is open")).to_be_visible()
        expect(guest.verdict).to_be_hidden()
        guest.button("Try again").click()
        if not cut:
            expect(guest.name).to_have_text("Karich")


def test_cut_link_to_a_sheet_gives_a_page_to_a_browser_and_json_to_a_program(page, server):
    path = server.post("/v1/share", karich()).json()["path"][:-9] + "/html"
    assert page.goto(server.url + path).status == 400
    expect(page.get_by_role("heading")).to_have_text("This link does not open")
    expect(page.locator("body")).to_contain_text(server.get(path).json()["detail"])
    expect(page.get_by_role("link", name="Try again")).to_be_visible()
