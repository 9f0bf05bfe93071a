"""`catalog import`, on sheets as people keep them."""

import io
import json
import zipfile
from datetime import date

import pytest

from tests.support.cases import karich
from tests.support.command import checked, mechwright, write
from tests.support.workbooks import ods, xlsx

HEADER = ["id", "kind", "name", "tons", "cost", "power", "damage", "rating"]
ROWS = [
    HEADER,
    ["engine-900", "engine", "Engine 900", 22.5, 350000, "", "", 900],
    ["rayon-lourd", "laser", "Rayon lourd", 12, 1300000, 33, "5d10", ""],
]
CSV = "".join(",".join(map(str, row)) + "\n" for row in ROWS)
ENGINE = {"id": "engine-900", "kind": "engine", "name": "Engine 900"}
ENGINE |= {"tons": 22.5, "cost": 350000, "rating": 900}
LASER = {"id": "rayon-lourd", "kind": "laser", "name": "Rayon lourd"}
LASER |= {"tons": 12, "cost": 1300000, "power": 33, "damage": "5d10"}


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(content, *options, system="lorica", exits=0):
    write({"parts": content})
    arguments = "--system", system, "--version", "club-1.0.0", *options
    return mechwright("catalog", "import", "parts", *arguments, exits=exits)


def entries(content, *options, **more):
    return json.loads(run(content, *options, **more).stdout)["entries"]


def faults(content, *options, **more):
    result = run(content, *options, exits=1, **more)
    assert not result.stdout
    return [line.removeprefix("parts: ") for line in result.stderr.splitlines()]


SAME = {
    "csv": CSV,
    "xlsx": xlsx({"Parts": ROWS}),
    "ods": ods({"Parts": ROWS}),
    "utf-16 with tabs": CSV.replace(",", "\t").encode("utf-16"),
    "semicolons and decimal commas": CSV.replace(",", ";").replace(".", ","),
    "points between thousands": CSV.replace(",", ";")
    .replace(".", ",")
    .replace("350000", "350.000"),
    "commas between thousands": CSV.replace("350000", '"350,000 Kr"'),
    "Excel's line for a separator": "sep=;\r\n" + CSV.replace(",", ";").replace("\n", "\r\n"),
    "a title, notes and empty rows": f"Our parts, 2024\n\n{CSV}\n,,,\n# From page 12, mostly\n",
    "other letter case": CSV.replace("id,kind,name,tons", "ID, Kind ,NAME,Tons (t)").replace(
        "laser", "LASER"
    ),
    "dashes and zeros for nothing": CSV.replace(",,,900", ",0,—,900").replace("5d10,", "5d10,n/a"),
    "remarks and totals": CSV.replace("\n", ",Remarks\n") + "Total,,,34.5,1650000\n",
    "no ids": "".join(line.partition(",")[2] for line in CSV.splitlines(keepends=True)),
    "a numbered column": "".join(f"{n or '#'},{line}\n" for n, line in enumerate(CSV.splitlines())),
    "a sheet for each kind": xlsx(
        {
            "Read me": [["These are ours."]],
            "Engines": [
                [],
                ["", "Name", "Tons", "Cost", "Rating"],
                ["", "Engine 900", 22.5, 350000, 900],
            ],
            "Lasers": [["Name", "Tons", "Cost", "Power", "Damage"], ROWS[2][2:7]],
        }
    ),
    "a table for each kind": ods(
        {
            "Sheet1": [
                ["Engines"],
                ["Name", "Tons", "Cost", "Rating"],
                ["Engine 900", 22.500000000000004, 350000, 900],
                [],
                ["Lasers"],
                ["Name", "Tons", "Cost", "Power", "Damage"],
                ROWS[2][2:7],
            ]
        }
    ),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_each_form_gives_the_same_parts(content):
    assert entries(content) == [ENGINE, LASER]


def test_a_design_can_use_the_imported_parts():
    assert "added to 1.1.0" in run(CSV, "-o", "ours").stderr
    write({"a.json": karich(catalog="club-1.0.0", engine="Engine 900", expect={"tons": 209.5})})
    assert checked("a.json", "--catalogs", "ours")["summary"]["legal"] == 1
    write({"more.csv": "name,rating,tons,cost\nEngine 901,901,1,1\n"})
    options = "--system lorica --version club-1.1.0 --extends club-1.0.0 --kind engine -o ours"
    mechwright("catalog", "import", "more.csv", *options.split())
    listed = mechwright(
        "parts", "lorica", "engine 90", "--catalogs", "ours", "--catalog", "club-1.1.0"
    )
    assert "engine-900" in listed.stdout
    assert "engine-901" in listed.stdout


def test_columns_of_its_own_are_renamed_or_left_out():
    text = (
        CSV.replace("tons", "Weight").replace("rating", "rating,Page").replace("900\n", "900,12\n")
    )
    told = faults(text)
    assert [line.partition(":")[0] for line in told[:2]] == ["D1", "I1"]
    assert entries(text, "--column", "Weight=tons", "--column", "page=") == [ENGINE, LASER]


def test_a_number_that_could_be_either_is_not_guessed():
    text = "name;kind;tons;cost;rating\nA;engine;2;1.500;100\n"
    [told] = faults(text)
    assert told.startswith('D2 (cost): "1.500" is 1.500 with a decimal point, and 1500 with')
    assert entries(text, "--decimal", "comma")[0]["cost"] == 1500
    assert entries(text, "--decimal", "point")[0]["cost"] == 1.5


def test_another_encoding_is_named_and_never_guessed():
    raw = CSV.replace("Rayon lourd", "Rayon léger").encode("cp1252")
    assert faults(raw)[0].startswith("line 3: This is not UTF-8")
    assert entries(raw, "--encoding", "cp1252")[1]["name"] == "Rayon léger"
    assert "cannot be read as klingon" in faults(raw, "--encoding", "klingon")[0]


def test_lists_flags_and_rows():
    text = (
        "name,kind,aliases,vectorable,rows.tl,rows.lb_each,rows.cost_each\n"
        'Cold thruster,thruster,"Chiller, Fridge",,9,2,10\n'
        ",,,,10,1,5\n"
    )
    [part] = entries(text, "--column", "vectorable=", system="gurps-mecha")
    assert part["aliases"] == ["Chiller", "Fridge"]
    assert part["rows"] == [
        {"tl": 9, "lb_each": 2, "cost_each": 10},
        {"tl": 10, "lb_each": 1, "cost_each": 5},
    ]
    [told] = faults(text.replace("10,1,5", "10,-1,5"), system="gurps-mecha")
    assert told.startswith("F3 (rows.lb_each): Expected a number that is at least 0")


def test_a_merged_cell_counts_for_each_row():
    rows = [HEADER, ROWS[2], ["b", "laser", "B", 1, 1, "", "1d6"]]
    merged = xlsx({"A": rows}, lambda book, sheet: sheet.merge_range("F2:F3", 33, None))
    assert [each["power"] for each in entries(merged)] == [33, 33]


def with_cell(row, column, value):
    rows = [list(each) for each in ROWS]
    rows[row][HEADER.index(column)] = value
    return {"Parts": rows}


@pytest.mark.parametrize("saved", [xlsx, ods])
@pytest.mark.parametrize(
    ("row", "column", "value", "told"),
    [
        (2, "tons", "heavy", 'Parts!D3 (tons): Expected a number, not "heavy".'),
        (2, "tons", "", 'Parts!D3 (tons): "tons" is required.'),
        (2, "tons", "1.5k", 'Parts!D3 (tons): Expected a number, not "1.5k".'),
        (2, "power", "#DIV/0!", "Parts!F3 (power): Its formula gives #DIV/0!"),
        (2, "kind", "lazer", "Parts!B3 (kind): Expected engine, shield,"),
        (2, "kind", "", "Parts!B3 (kind): It needs a kind."),
        (2, "rating", 5, 'Parts!H3 (rating): An entry of the kind laser has no "rating".'),
        (2, "id", "Engine 900", 'Parts!A3 (id): "Engine 900" is already the id of Parts!A2.'),
        (2, "id", "samd-4", "Parts!B3 (kind): samd-4 is of the kind samd"),
        (1, "name", "Engine 2000", "Parts!A2: engine-900 and engine-2000 share a name"),
        (0, "power", "Tons", "Parts!F1: Parts!D1 is the column tons too."),
        (0, "power", "", "Parts!F1: This column has no heading."),
        (0, "power", "Power (MW)", 'Parts!F1: No entry has the key "Power (MW)".'),
    ],
)
def test_a_fault_names_its_sheet_and_cell(saved, row, column, value, told):
    [line] = faults(saved(with_cell(row, column, value)))
    assert line.startswith(told)


def test_every_fault_is_told_at_once_and_nothing_is_written(tmp_path):
    text = CSV.replace("22.5", "x").replace("5d10", "lots") + "See page 4,,,,,\n"
    told = faults(text, "-o", "out.json")
    assert sorted(line.partition(" ")[0] for line in told) == ["A4", "D2", "G3"]
    assert not (tmp_path / "out.json").exists()


def test_what_a_spreadsheet_mangles_is_refused():
    def mangle(book, sheet):
        sheet.write_datetime("D2", date(2024, 5, 22), book.add_format({"num_format": "d.m."}))
        sheet.write_formula("F3", "=1/0", None, "#DIV/0!")

    told = faults(xlsx({"A": ROWS}, mangle))
    assert told[0].startswith("A!D2 (tons): The spreadsheet made this a date")
    assert told[1].startswith("A!F3 (power): Its formula gives #DIV/0!")


def zipped(**files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as file:
        for name, content in files.items():
            file.writestr(name, content)
    return stream.getvalue()


UNREADABLE = {
    "The text is empty": lambda: "",
    "It has no parts": lambda: "a,b\n1,2\n",
    "quotation mark": lambda: CSV.replace("Rayon lourd", '"Rayon'),
    "no XLSX or ODS": lambda: xlsx({"A": ROWS})[:900],
    "workbook that can be read": lambda: zipped(letter="Dear all"),
    "8 MiB": lambda: CSV + "\n" * 9_000_000,
    "2,000,000 cells": lambda: CSV + ",,,,,,,,,\n" * 200_000,
    "64 MiB": lambda: zipped(bomb=bytes(65 * 2**20)),
    "XFD1048576": lambda: xlsx({"A": ROWS}, lambda book, sheet: sheet.write("XFD1048576", "x")),
}


@pytest.mark.parametrize("words", UNREADABLE)
def test_what_cannot_be_read_says_why(words):
    [told] = faults(UNREADABLE[words]())
    assert words.lower() in told.lower()


@pytest.mark.parametrize(
    "options", [("--version", "2.0.0"), ("--extends", "9.9.9"), ("--column", "Weight")]
)
def test_a_bad_option_cannot_run(options):
    run(CSV, *options, exits=2)
