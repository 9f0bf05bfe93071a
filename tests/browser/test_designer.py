"""Design for me, and Refit."""

from playwright.sync_api import expect

YAML = """\
system: lorica  # ours
name: Pip
structural_points: 40
engine: Engine 2000  # keep this
"""


def require(bench, stat, bound, value):
    bench.add("Requirements", stat)
    bench.field(bound, stat).fill(str(value))


def test_design_for_me_is_one_step(bench):
    bench.start("Lorica", "Design for me")
    bench.field("Aim for").select_option(label="Sustained damage, the most")
    require(bench, "Cost", "At most", 900_000)
    require(bench, "Move", "At least", 8)
    require(bench, "Structural points", "At least", 60)
    bench.button("Find the best").click()
    expect(bench.notice).to_contain_text("This is the best that fits")
    expect(bench.verdict).to_have_text("Legal")
    assert bench.design()["structural_points"] >= 60
    assert int(bench.figure("Move").text_content()) >= 8
    bench.button("Undo").click()
    assert bench.design() == {"system": "lorica", "name": "New design"}


def test_wishes_that_conflict_are_named_and_change_nothing(bench):
    bench.start("Lorica", "Design for me")
    require(bench, "Cost", "At most", 200_000)
    require(bench, "Move", "At least", 8)
    require(bench, "Structural points", "At least", 100)
    bench.button("Find the best").click()
    expect(bench.page.get_by_role("dialog")).to_contain_text("No design has cost at most 200,000")
    expect(bench.button("Undo")).to_be_disabled()


def test_refit_changes_only_what_is_ticked_and_keeps_the_comments(bench):
    bench.open("pip.yaml", YAML)
    bench.button("Refit").click()
    bench.page.get_by_role("checkbox", name="Shield").check()
    bench.field("Aim for").select_option(label="Armor class \u203a Ascending, the most")
    bench.button("Find the best").click()
    expect(bench.notice).to_contain_text("It chose: shield")
    assert bench.text().startswith(YAML)
    assert "shield: " in bench.text()


def test_system_with_no_designer_offers_none(bench):
    bench.start("GURPS Mecha", "Blank")
    expect(bench.field("TL")).to_be_visible()
    expect(bench.button("Refit")).to_be_hidden()
