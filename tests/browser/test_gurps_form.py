"""GURPS designs, in the form alone."""

import copy

import pytest
from playwright.sync_api import expect

from tests.support.cases import examples

# Counts the frames from the arrival of an answer to the first that shows it.
COUNT_FRAMES = """() => {
    const text = Response.prototype.text;
    Response.prototype.text = async function () {
        const body = await text.call(this);
        let frames = 0;
        const look = () => {
            frames += 1;
            if (document.body.dataset.results === "fresh") window.framesTaken = frames;
            else requestAnimationFrame(look);
        };
        if (this.url.endsWith("/inspect")) requestAnimationFrame(look);
        return body;
    };
}"""


def fill(bench, within, values):
    """Sets the row's or card's own fields: those that come before any of its lists."""
    for label, value in values.items():
        field = bench.field(label, within).first
        if field.evaluate("it => it.matches('select')"):
            field.select_option(value)
        else:
            field.fill(str(value))


def add(bench, title, row, within=(), part=None, **values):
    bench.add(title, part, within)
    inner = [*within, f"{title} {row}"]
    fill(bench, inner, {LABELS.get(key, key.capitalize()): it for key, it in values.items()})
    return inner


LABELS = {"tl": "TL", "st": "ST", "kw": "Output (kW)", "motive": "Motive (kW)", "cf": "Volume (cf)"}


def add_body(bench, within=()):
    body = add(bench, "Locations", 1, within, kind="body")
    add(bench, "Components", 1, body, "Normal crew station")
    add(bench, "Components", 2, body, "Nuclear power unit", kw=300)


def test_builds_a_legal_transformer_of_three_modes_from_blank(bench):
    bench.start("GURPS Mecha", "Blank")
    fill(bench, [], {"Name": "Triad", "TL": 10})
    add_body(bench)
    add(bench, "Locations", 2, kind="arm", count=2, st=60, cf=4)
    add(bench, "Locations", 3, kind="leg", count=2, motive=100)
    add(bench, "Locations", 4, kind="wheels", motive=100)
    folds = {"soldier": ["wheels"], "centaur": ["leg"], "car": ["arm", "leg"]}
    for row, (name, folded) in enumerate(folds.items(), 1):
        mode = add(bench, "Modes", row, name=name)
        for each, location in enumerate(folded, 1):
            add(bench, "Folded", each, mode, location=location)

    expect(bench.settled().verdict).to_contain_text("Legal")
    expect(bench.statblock).to_contain_text("Triad (TL10 transforming mecha)")
    modes = bench.design()["modes"]
    assert {it["name"]: [each["location"] for each in it["folded"]] for it in modes} == folds
    assert len({bench.group(f"Modes {row}").bounding_box()["y"] for row in (1, 2, 3)}) == 1


def test_builds_a_legal_combiner_of_two_members_from_blank(bench):
    bench.start("GURPS Mecha", "Blank")
    fill(bench, [], {"Name": "Duo", "Kind": "combiner"})
    for row, (name, kind) in enumerate({"Top": "wheels", "Bottom": "leg"}.items(), 1):
        member = add(bench, "Members", row, name=name, tl=10)
        add_body(bench, member)
        add(bench, "Locations", 2, member, kind=kind, count=row, motive=100)
        add(bench, "Modes", 1, member, name="alone")
        joined = add(bench, "Modes", 2, member, name="Duo")
        if kind == "wheels":
            add(bench, "Folded", 1, joined, location="wheels")
    whole = add(bench, "Combinations", 1, name="Duo")
    add(bench, "Locations", 1, whole, kind="body")
    add(bench, "Locations", 2, whole, kind="leg", count=2)
    add(bench, "Mates", 1, whole, member="Top", to="body")
    add(bench, "Mates", 2, whole, member="Bottom", location="body", to="body")
    last = add(bench, "Mates", 3, whole, member="Bottom", location="leg", to="leg")

    offered = bench.field("Location", last).locator("option")
    expect(offered).to_have_text(["All that no other mate names", "body", "leg"])
    expect(bench.settled().verdict).to_contain_text("Legal")
    expect(bench.page.locator("#subtitle")).to_contain_text("Combiner of 2")


def test_field_shows_only_where_it_applies_with_its_default_and_help(bench):
    bench.load(examples()["gurps-mecha/transformer"])
    arm = ["Locations 3"]
    bench.unfold(*arm)
    expect(bench.field("ST", arm)).to_have_value("100")
    expect(bench.field("ST", arm)).to_have_accessible_description(
        "The ST of the arm motor in an arm or wing."
    )
    expect(bench.field("Wheels", arm)).to_have_count(0)

    bench.field("Kind", arm).first.select_option("wheels")
    expect(bench.field("Wheels", arm)).to_have_attribute("placeholder", "4")
    expect(bench.field("ST", arm)).to_have_count(0)
    expect(bench.notice).to_contain_text("no longer has a use for: ST")
    assert "st" not in bench.design()["locations"][2]

    # Only a shell wraps anything, and only a drivetrain has a type.
    expect(bench.field("Wraps", arm)).to_have_count(0)
    expect(bench.field("Drivetrain", arm)).to_have_count(0)
    bench.field("Motive (kW)", arm).fill("10")
    expect(bench.field("Drivetrain", arm)).to_have_text("The usual for its kind")


def test_arrow_keys_pass_through_other_kinds_and_lose_nothing(bench):
    bench.load(examples()["gurps-mecha/transformer"])
    bench.unfold("Locations 3")
    kind = bench.field("Kind", "Locations 3").first
    kind.press("ArrowDown")
    expect(bench.field("ST", "Locations 3")).to_have_count(0)
    kind.press("ArrowUp")
    expect(bench.field("ST", "Locations 3")).to_have_value("100")


def test_references_follow_a_name_that_is_typed_through_anothers(bench):
    bench.load(examples()["gurps-mecha/transformer"])
    bench.unfold("Locations 2")
    name = bench.field("Name", "Locations 2").first
    name.clear()
    name.press_sequentially("armored head")
    expect(bench.settled().verdict).to_contain_text("Legal")
    folded = [mode["folded"] for mode in bench.design()["modes"]]
    assert folded == [["wing"], ["armored head"], ["armored head", "arm", "leg"]]


def test_references_follow_only_what_they_meant(bench):
    bench.load(examples()["gurps-mecha/combiner-revised"])
    bench.unfold("Members 1")
    bench.unfold("Members 1", "Locations 2")
    bench.field("Name", ["Members 1", "Locations 2"]).first.fill("visor")
    bench.field("Name", "Members 1").first.fill("Apex")
    bench.unfold("Members 2")
    bench.unfold("Members 2", "Locations 3")
    bench.field("Name", ["Members 2", "Locations 3"]).first.fill("rollers")

    expect(bench.settled().verdict).to_contain_text("Legal")
    design = bench.design()
    # The combination has a head of its own, and the third member has wheels of its own.
    mate = {"member": "Apex", "location": "visor", "to": "head"}
    assert design["combinations"][0]["mates"][1] == mate
    assert [it["modes"][1]["folded"] for it in design["members"][1:3]] == [["rollers"], ["wheels"]]


def test_copy_that_is_renamed_leaves_the_references_to_the_original(bench):
    bench.load(examples()["gurps-mecha/transformer"])
    bench.button("Copy Locations 2").click()
    bench.field("Name", "Locations 6").first.fill("second head")
    assert bench.design()["modes"][1]["folded"] == ["head"]


@pytest.mark.parametrize(
    ("example", "way", "label", "value"),
    [
        ("octopoid-suit", ["Pilot", "Anatomy 2"], "Count", "10"),
        ("core-shell", ["Core"], "Name", "Picket"),
    ],
)
def test_anatomy_and_core_have_fields(bench, example, way, label, value):
    bench.load(examples()[f"gurps-mecha/{example}"])
    if len(way) > 1:
        bench.unfold(*way)
    expect(bench.field(label, way).first).to_have_value(value)


def test_error_in_a_folded_member_leads_to_its_field(bench):
    design = copy.deepcopy(examples()["gurps-mecha/combiner-revised"])
    design["members"][1]["locations"][0]["count"] = 0
    bench.load(design)
    bench.button("Go to Members 2 \u203a Locations 1 \u203a Count").click()
    expect(bench.field("Count", ["Members 2", "Locations 1"]).first).to_be_focused()


def test_edit_of_the_combiner_of_five_shows_within_two_frames_of_its_answer(bench):
    bench.load(examples()["gurps-mecha/combiner-revised"])
    for row in range(1, 6):
        bench.unfold(f"Members {row}")
    bench.page.evaluate(COUNT_FRAMES)
    bench.field("TL", "Members 5").fill("11")
    assert bench.page.wait_for_function("() => window.framesTaken").json_value() <= 2
