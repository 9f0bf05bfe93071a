"""The slash commands, signed and sent to the running server."""

import json
import re
import subprocess
import sys

import pytest
import yaml

from mechwright.catalogs import Catalogs
from mechwright.systems import SYSTEM_IDS
from tests.support.bot import posted, whispered
from tests.support.cases import examples, karich
from tests.support.needs import ROOT
from tests.support.renderings import HOSTILE_NAMES, noise, read_by_discord_js, render_json

KARICH = {
    "structural_points": 75,
    "engine": "Engine 2000",
    "name": "Karich",
    "shield": "shield-8",
    "weapon_1": "laser-m-viii",
    "weapon_2": "lr-missiles-3",
    "count_2": 2,
    "weapon_5": "sr-missiles-2",
    "count_5": 2,
    "weapon_8": "samd-4",
    "catalog": "1.0.0",
}


def code_in(reply):
    return re.search(r"`(.+)`", reply["data"]["content"])[1]


def assert_is_statblock_of(design, reply):
    posted(reply)
    assert reply["data"]["embeds"] == render_json(design, "discord")["embeds"]


def test_registration_keeps_discords_rules_and_needs_no_flask():
    command = [sys.executable, "-X", "importtime", "-m", "mechwright", "discord-commands"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "flask" not in done.stderr
    commands = json.loads(done.stdout)
    assert {each["name"] for each in commands} == {
        "lorica",
        "lamtech-power",
        "check",
        "explain",
        "part",
        "mech",
        "compare",
        "odds",
        "duel",
        "fight",
        "design",
    }
    for each in commands:
        options = each["options"]
        assert len({option["name"] for option in options}) == len(options) <= 25
        required = [option["required"] for option in options]
        assert required == sorted(required, reverse=True)
        assert len(json.dumps(each)) <= 8000
        for named in (each, *options):
            assert re.fullmatch(r"[a-z0-9_-]{1,32}", named["name"])
            assert 1 <= len(named["description"]) <= 100
            assert not {"choices", "autocomplete"} <= named.keys()


def test_lorica_builds_karich_and_gives_a_code_that_opens(bot):
    reply = bot.run("lorica", **KARICH)
    assert_is_statblock_of(karich(notes=None), reply)
    code = code_in(reply)
    assert f"(<https://mechs.example.org/#share={code}>)" in reply["data"]["content"]
    assert bot.service.get(f"/v1/shared/{code}").json()["stats"]["cost"] == 1_455_050


def test_lorica_needs_only_a_size_and_an_engine(bot):
    text = posted(bot.run("lorica", structural_points=40, engine="engine-2000", save=11))
    assert "Save\n11" in text
    assert "Tons\n88" in text  # 40 + 3 + 45


@pytest.mark.parametrize("shield", ["8", "+8"])
def test_engine_and_shield_are_named_by_their_numbers_alone(bot, shield):
    reply = bot.run("lorica", **KARICH | {"engine": "2000", "shield": shield})
    assert_is_statblock_of(karich(notes=None), reply)


def test_illegal_mech_is_posted_as_illegal(bot):
    assert "ILLEGAL" in posted(bot.run("lorica", **KARICH, pilot_compartments=0))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"weapon_5": "sr-misiles-2"}, r"weapon_5:.*Did you mean sr-missiles-2"),
        ({"count_5": 0}, r"count_5:.*at least 1"),
        ({"count_3": 2}, r"count_3 says how many of weapon_3"),
        ({"count_5": 5000}, r"limit is 1,000"),
        ({"save": 0}, r"\*save:"),
        ({"engine": "shield-8"}, r"engine:.*This takes engine"),
        ({"engine": " "}, r"needs engine"),
        ({"catalog": "9.9.9"}, r"catalog:.*1\.0\.0"),
    ],
)
def test_mistake_is_told_to_the_caller_by_the_options_name(bot, change, words):
    assert re.search(words, whispered(bot.run("lorica", **KARICH | change)))


def test_many_mistakes_fit_one_message(bot):
    wrong = {f"weapon_{n}": "*" * 6000 for n in range(1, 9)}
    assert "And 3 more problems." in whispered(bot.run("lorica", **KARICH | wrong))


def test_parts_are_suggested_by_kind_with_the_authors_first(bot):
    engines = bot.suggest("lorica", "engine", engine="")
    assert next(iter(engines.items())) == ("engine-2000", "Engine 2000: 45 t, 1,000,000 Kr")
    assert all(value.startswith("engine") for value in engines)
    assert all("(house)" in label for label in list(engines.values())[1:])
    assert all("samd" in value for value in bot.suggest("lorica", "weapon_3", weapon_3="SAM"))
    assert "laser" in next(iter(bot.suggest("lorica", "weapon_1", weapon_1="lazer")))
    assert list(bot.suggest("lorica", "shield", shield="", catalog="1.0.0")) == ["shield-8"]
    assert bot.suggest("lorica", "shield", shield="", catalog="9") == {}


def test_power_table_of_the_rules_own_example(bot):
    # 210 + 150 power, and 35 for each hex.
    text = posted(bot.run("lamtech-power", tons=35, engine_rating=210))
    assert "Power\n360\nWalk\n6\nMax speed\n10" in text
    assert re.findall(r"Ground: (\d+)", text) == [str(360 - 35 * hexes) for hexes in range(11)]
    assert "Findings" not in text


def test_power_table_with_jets_or_lam_gear(bot):
    # A jump takes 150, and then the same for each hex as walking.
    jumper = posted(bot.run("lamtech-power", tons=35, engine_rating=210, jump_jets=3))
    assert re.findall(r"· Jump: (\d+)", jumper) == ["175", "140", "105"]
    lam = posted(bot.run("lamtech-power", tons=50, engine_rating=250, lam=True))
    assert "**Plane** Speed: 16–80" in lam
    assert "ILLEGAL" not in lam + jumper


def test_power_table_of_a_mech_that_cannot_be(bot):
    assert "ILLEGAL" in posted(bot.run("lamtech-power", tons=20, engine_rating=400))
    assert "tons:" in whispered(bot.run("lamtech-power", tons=0, engine_rating=210))
    assert "jump_jets:" in whispered(
        bot.run("lamtech-power", tons=35, engine_rating=210, jump_jets=-1)
    )


@pytest.mark.parametrize("name", examples())
def test_check_takes_each_example_by_name_and_then_by_its_code(bot, name):
    assert name in bot.suggest("check", "design", design=name.partition("/")[2].upper())
    reply = bot.run("check", design=name)
    assert_is_statblock_of(examples()[name], reply)
    assert bot.run("check", design=examples()[name]["name"]) == reply
    code = bot.service.post("/v1/share", examples()[name]).json()["code"]
    assert bot.run("check", design=code)["data"]["content"] == reply["data"]["content"]


@pytest.mark.parametrize(
    "spelling",
    [
        " `{code}` ",
        "https://mechs.example.org/#share={code}",
        "<http://localhost:8000/v1/shared/{code}/html?waivers=false>",
        "Share code: {code}\nOpen it in the workbench",
        "{start}\n{rest}",
        "{json}",
        "\ufeff{json}\r\n",
        "```json\n{json}\n```",
        "```{json}```",
        "{yaml}",
        "```yaml\r\n{yaml}```",
        "KARICH",
    ],
)
def test_design_is_taken_as_people_paste_it(bot, spelling):
    code = bot.service.post("/v1/share", karich()).json()["code"]
    forms = {"json": json.dumps(karich(), indent=2), "yaml": yaml.safe_dump(karich())}
    text = spelling.format(code=code, start=code[:72], rest=code[72:], **forms)
    assert_is_statblock_of(karich(), bot.paste(text))


def test_megamek_file_is_pasted_and_shared_as_its_converted_form(bot):
    mtf = (ROOT / "tests" / "lamtech" / "mtf" / "dunlin.mtf").read_text()
    reply = bot.paste(mtf)
    rendered = bot.service.send(mtf, "text/x-mtf", "/v1/render/discord").json()
    assert reply["data"]["embeds"] == rendered["embeds"]
    converted = bot.service.send(mtf, "text/x-mtf", "/v1/convert").json()
    assert bot.service.get(f"/v1/shared/{code_in(reply)}/design").json() == converted


def test_link_in_a_designs_notes_is_not_taken_for_the_design(bot):
    design = karich(notes="https://example.org/#share=mw1abc")
    for text in (json.dumps(design), yaml.safe_dump(design)):
        assert_is_statblock_of(design, bot.paste(text))


def test_modal_of_an_older_client(bot):
    row = {"type": 1, "components": [{"type": 4, "custom_id": "design", "value": "karich"}]}
    assert_is_statblock_of(karich(), bot.interact(5, {"custom_id": "check", "components": [row]}))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{\n"system": "lorica",\n}', r"Line 2:.*trailing comma"),
        ("{“system”: “lorica”}", r"straight double quotes"),
        ("system: lorica\nname: A\nstructural_points: 9\nengine: x", r"/engine:.*no part"),
        ("// mine\n{}", r"no comments"),
        ("karrich", r"Did you mean lorica/karich"),
        ("mw1abcdef0123456789", r"damaged"),
        (" \n", r"empty"),
    ],
)
def test_unreadable_design_is_told_to_the_caller(bot, text, words):
    assert re.search(words, whispered(bot.paste(text)))


@pytest.mark.parametrize("length", [1500, 3000, 9000])
def test_design_with_a_long_code_is_still_posted(bot, length):
    reply = bot.run("check", design=json.dumps(karich(notes=noise(length))))
    assert_is_statblock_of(karich(notes=noise(length)), reply)
    assert ("too long" in reply["data"]["content"]) == (length > 2000)


def test_explain_fills_in_the_formula_and_names_its_source(bot):
    code = code_in(bot.run("lorica", **KARICH))
    text = posted(bot.run("explain", design=code, stat="Move"))
    assert "move = 8\nmax(0, min(12, floor(1902 ÷ 232)))" in text
    assert "Lorica, mecha creation" in text


def test_explain_takes_a_group_of_stats_and_a_name_as_people_type_it(bot):
    text = posted(bot.run("explain", design="karich", stat="armor class"))
    assert "armor_class.descending = 1\n9 − 8" in text
    assert "armor_class.ascending = 18\n10 + 8" in text
    assert "Did you mean move" in whispered(bot.run("explain", design="karich", stat="mvoe"))


@pytest.mark.parametrize("name", examples())
def test_explain_agrees_with_the_report_on_each_group_of_stats(bot, name):
    report = bot.service.evaluate(examples()[name], explain=True)
    for group in report["stats"]:
        text = posted(bot.run("explain", design=name, stat=group))
        under = {p: e for p, e in report["explanations"].items() if p.split(".")[0] == group}
        first = min(under, key=lambda path: path.count("."))
        assert f"{first} = " in text
        assert under[first]["formula"][:100] in text
        assert (f"12 of {len(under):,} stats" in text) == (len(under) > 12)


@pytest.mark.parametrize("name", ["lorica/karich", "lamtech/kestrel", "gurps-mecha/transformer"])
def test_explain_takes_a_stat_by_its_label_in_the_statblock(bot, name):
    for figure in render_json(examples()[name], "sheet")["figures"]:
        if figure["stat"]:
            text = posted(bot.run("explain", design=name, stat=figure["label"]))
            assert f"{figure['stat']} = " in text


@pytest.mark.parametrize(
    ("command", "option", "others"),
    [
        ("lorica", "engine", {"structural_points": 40}),
        ("lorica", "weapon_1", {"structural_points": 40, "engine": "engine-2000"}),
        ("check", "design", {}),
        ("explain", "stat", {"design": "walker"}),
        ("part", "name", {}),
    ],
)
def test_suggestions_label_does_as_well_as_its_value(bot, command, option, others):
    for value, label in bot.suggest(command, option, **others, **{option: ""}).items():
        by_value, by_label = (bot.run(command, **others, **{option: it}) for it in (value, label))
        assert posted(by_label) == posted(by_value)


def test_stats_are_suggested_from_the_design(bot):
    offered = bot.suggest("explain", "stat", design="karich", stat="armor")
    assert list(offered) == ["armor_class.ascending", "armor_class.descending"]
    headlines = list(bot.suggest("explain", "stat", design="karich", stat="").values())[:2]
    assert headlines == ["SP (structural_points)", "AC (armor_class.ascending)"]
    assert bot.suggest("explain", "stat", stat="armor") == {}


def test_part_shows_its_figures_and_whose_they_are(bot):
    text = posted(bot.run("part", name="m-class viii laser"))
    for words in ("Tons\n9", "Power\n24", "Cost\n179,000", "Damage\n4d10", "Published"):
        assert words in text
    assert "House" in posted(bot.run("part", name="engine 1250", system="lorica"))


def test_part_with_rows_of_figures_has_a_line_for_each(bot):
    assert "from mass 60 · tons 1\nfrom mass 90 · tons 2" in posted(
        bot.run("part", name="jump jets")
    )


def test_part_that_is_unknown_or_ambiguous(bot):
    assert "Did you mean samd-4" in whispered(bot.run("part", name="sand-4"))
    assert "could be lorica:" in whispered(bot.run("part", name="laser", system="lorica"))
    assert "lorica:samd-4" in bot.suggest("part", "name", name="sand-4")


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_every_part_can_be_looked_up(bot, system):
    parts = Catalogs().versions_of(system).get().parts
    for entry in parts:
        assert entry.name in posted(bot.run("part", name=f"{system}:{entry.id}"))
    assert f"{system}:{parts[-1].id}" in bot.suggest("part", "name", name=parts[-1].name)


def test_what_users_type_stays_text_in_every_reply(bot):
    replies = []
    for name in HOSTILE_NAMES:
        design = json.dumps(karich(name=name))
        replies += [
            bot.run("explain", design=design, stat="move"),
            bot.run("explain", design="karich", stat=name),
            bot.run("lorica", structural_points=1, engine=name),
            bot.run("part", name=name),
            bot.paste(name),
            bot.paste(json.dumps(karich(**{name: 1}))),
        ]
    for each in read_by_discord_js([reply["data"] for reply in replies]):
        assert set(each["markup"]) <= {"text", "strong", "br"}, each
