"""A Lorica statblock as a design file."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mechwright
from mechwright.catalogs import Catalogs
from tests.support.cases import codes, examples, karich
from tests.support.command import checked, write
from tests.support.command import mechwright as command
from tests.support.server import problem_in

# As its author printed it, with his slip in "Lauchers".
KARICH = (
    "Name: Karich SP 75; AC 1[18]; Atk Laser (4d10), 2 LR Missile Launchers (1d10 * 4 , 3 shots "
    "each), 2 SR Missile Lauchers (1d20 * 6 , 2 shots each); Move 8; Save Per Pilot; "
    "Cost: 1,455,050 Credits; Special: 60 points Missile defense\n"
)
PARTS = Catalogs().versions_of("lorica").get("1.1.0").parts


def read(text):
    return mechwright.evaluate({"statblock": text})


def engine_of(report):
    return report["stats"]["engine_rating"]


@pytest.mark.parametrize(
    "text",
    [
        KARICH,
        KARICH.upper(),
        KARICH.replace("60 points Missile defense", "Missile defence 60"),
        KARICH.replace("; ", ";\r\n"),
        "\n\n" + KARICH.replace(" SP", "\nSP").replace(" ", "\xa0"),
        KARICH.removeprefix("Name: ").replace(" SP", ": SP").replace("*", "×").strip() + ".",
        KARICH.replace("1[18]", "1").replace("1,455,050 Credits", "1455050 Kr"),
    ],
)
def test_it_is_karich(text):
    report = read(text)
    assert report["stats"] == mechwright.evaluate(karich())["stats"]
    assert (report["name"].title(), report["findings"]) == ("Karich", [])


@pytest.mark.parametrize("media_type", ["text/x-lorica", "text/plain", "application/json"])
def test_the_service_takes_it_as_a_body(server, media_type):
    assert server.send(KARICH, media_type).json()["stats"]["cost"] == 1_455_050


def test_the_command_line_knows_it(tmp_path):
    write({"karich.txt": KARICH.encode("utf-16"), "more/karich.lorica": KARICH}, tmp_path)
    assert checked(tmp_path / "karich.txt", tmp_path / "more")["summary"]["legal"] == 2
    design = json.loads(command("convert", "-", input=KARICH).stdout)
    assert (design["engine"], design["weapons"][-1]) == ("engine-2000", {"id": "samd-4"})


def test_yaml_that_quotes_a_statblock_is_still_yaml():
    text = "name: A SP 9; AC 9\nsystem: lorica\nstructural_points: 40\nengine: Engine 2000\n"
    assert json.loads(command("convert", "-", input=text).stdout)["structural_points"] == 40


@pytest.mark.parametrize("name", [name for name in examples() if name.startswith("lorica")])
def test_each_examples_statblock_reads_back(name):
    report = mechwright.evaluate(examples()[name])
    assert read(report["statblock"])["statblock"] == report["statblock"]


def any_of(*kinds):
    return st.sampled_from([each.id for each in PARTS if each.kind in kinds])


@given(
    st.fixed_dictionaries(
        {
            "structural_points": st.integers(1, 200),
            "pilot_compartments": st.integers(1, 4),
            "engine": any_of("engine"),
            "shield": st.none() | any_of("shield"),
            "weapons": st.lists(any_of("laser", "missile-launcher", "slug-thrower", "samd")),
            "pilot": st.none() | st.just({"save": 14}),
        }
    )
)
def test_any_statblock_of_ours_reads_back(design):
    printed = mechwright.evaluate(design | {"system": "lorica", "name": "A; 2 SP"})["statblock"]
    report = read(printed)
    assert report["statblock"] == printed
    assert "lorica/statblock-differs" not in codes(report)


def test_where_several_engines_fit_it_says_which():
    # Only the smallest engine falls short of 12: 247 energy for 10 + 3 + 10 tons is Move 10.
    report = read("Name: Gnat SP 10; AC 9[10]; Atk None; Move 12")
    [warning] = [each for each in report["findings"] if each["severity"] == "warning"]
    assert engine_of(report) == 500
    assert warning["code"] == "lorica/statblock-ambiguous"
    assert "Engine 750" in warning["message"]
    assert "Engine 250," not in warning["message"]


def test_where_none_fits_it_takes_the_nearest_and_says_so():
    report = read(KARICH.replace("1,455,050", "1,456,050"))
    [warning] = report["findings"]
    assert (warning["code"], warning["line"]) == ("lorica/statblock-differs", 1)
    assert engine_of(report) == 2000
    assert "1,456,050" in warning["message"]
    assert "1,455,050" in warning["message"]


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ("(4d10)", "(9d10)", 422, '"Laser (9d10)" is no weapon of catalog'),
        (" , 3 shots each", "", 422, "lr-missiles-6"),
        ("1[18]", "1[17]", 422, "No shield"),
        ("60 points", "61 points", 422, "No SAMDs"),
        ("Move 8; ", "", 422, "no Move"),
        ("Move 8", "Move fast", 422, "move: Expected a number"),
        ("1,455,050", "1.455.050", 422, "cost: Expected a number"),
        ("Move 8", "Move 8; Move 9", 400, "twice"),
        ("Move 8", "Move 8; Morale 9", 400, '"Morale 9" is none of'),
        ("defense", f"defense\n{KARICH}", 400, "several statblocks"),
        ("SP 75", "", 400, "starts like this"),
        ("Karich", "K" * 9000, 413, "8 KiB"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(server, old, new, status, words):
    [error] = problem_in(server.send(KARICH.replace(old, new), "text/x-lorica"), status)
    assert words in error["detail"]
