"""The `discord` format, against Discord's limits, discord.js and a parser of its Markdown."""

import re

from hypothesis import given
from hypothesis import strategies as st

from mechwright.core.names import one_line
from mechwright.formats.discord_message import Section, escape, message
from tests.support.cases import examples, karich
from tests.support.renderings import (
    HOSTILE_NAMES,
    discord_text,
    gurps_named_throughout,
    named_throughout,
    read_by_discord_js,
    render_json,
    units,
)

OUR_MARKUP = {"text", "strong", "br"}


def arsenal(name):
    """As many weapons as a list holds, each with the longest name, and 400 claims missed."""
    laser = {"kind": "laser", "tons": 1, "cost": 1, "damage": "1d6"}
    weapons = [laser | {"id": f"w{n}", "name": f"{n:03}{name * 60}"} for n in range(500)]
    return karich(
        name=name * 200,
        homebrew=weapons,
        weapons=[each["id"] for each in weapons],
        expect={f"attacks.{n}.count": 2 for n in range(400)},
    )


def test_discord_js_takes_every_example_and_the_largest_and_oddest_designs():
    designs = [*examples().values(), arsenal("🤖"), arsenal("*"), arsenal("\\")]
    designs += [design for name in HOSTILE_NAMES for design in gurps_named_throughout(name)]
    for each in read_by_discord_js([render_json(design, "discord") for design in designs]):
        assert set(each["markup"]) <= OUR_MARKUP


def test_names_are_shown_as_typed_with_no_mention_link_or_markup():
    read = read_by_discord_js([render_json(named_throughout(n), "discord") for n in HOSTILE_NAMES])
    for name, each in zip(HOSTILE_NAMES, read, strict=True):
        assert set(each["markup"]) <= OUR_MARKUP, name
        assert each["text"].replace("\u2060", "").count(one_line(name)) >= 3, each["text"]


def test_small_design_leaves_nothing_out():
    assert "Left out" not in discord_text(render_json(karich(), "discord"))


def test_five_member_combiner_shows_every_member_and_names_what_it_left_out():
    design = examples()["gurps-mecha/combiner-revised"]
    shown, left_out = discord_text(render_json(design, "discord")).split("Left out")
    assert len(design["members"]) == 5
    for member in design["members"]:
        assert f"{member['name']}: hit points" in shown
        assert f"Components of {member['name']}" in left_out


def test_large_design_keeps_its_figures_and_counts_what_it_left_out():
    text = discord_text(render_json(arsenal("*"), "discord"))
    assert "ILLEGAL design: 400 errors" in text
    assert "SP\n75" in text
    assert "Undamaged" in text
    left_out = re.search(r"lack of room: .*Attacks \((\d+) of 500 lines\).*Parts", text)
    assert int(left_out[1]) + text.count("To hit: 1d20") == 500


TEXT = st.builds(
    lambda unit, times: unit * times, st.text("a*\\🤖 ", max_size=3), st.integers(0, 700)
)


@given(TEXT, st.integers(2, 300))
def test_cutting_text_short_leaves_no_escape_open(text, most):
    line = escape(text, most)
    assert units(line) <= most
    assert re.fullmatch(r"(?:\\[*\\]|[^*\\])+", line)


@given(TEXT, st.lists(st.tuples(TEXT, TEXT, st.integers(0, 40), st.booleans())), st.integers(1, 40))
def test_any_sections_fit(title, drawn, repeats):
    sections = [Section(name, [escape(line)] * n, detail=detail) for name, line, n, detail in drawn]
    sent = message(title, ["lead"], sections * repeats, "footer", 0)
    values = [field["value"] for embed in sent["embeds"] for field in embed["fields"]]
    whole = "\n".join(values) == "\n".join(line for s in sections * repeats for line in s.lines)
    assert whole != ("Left out" in discord_text(sent))
