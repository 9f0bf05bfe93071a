"""`catalog export`, and then `import`, gives the same entries."""

import csv
import io

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from mechwright.catalogs import Catalogs
from mechwright.core.catalogs.catalog import entry_json
from tests.support.command import club_catalog, mechwright, write

OURS = Catalogs().all()


def entries_of(catalog):
    return {id_: entry_json(entry) for id_, entry in catalog.entries.items()}


def round_trip(folder, system, version, suffix, *options):
    file, names = folder / f"parts{suffix}", ("--system", system, "--version")
    mechwright("catalog", "export", *names, version, "-o", file, *options)
    mechwright("catalog", "import", file, *names, "copy-1.0.0", "-o", folder / "copy")
    return Catalogs([folder / "copy"]).versions_of(system).get("copy-1.0.0")


@pytest.mark.parametrize("suffix", [".csv", pytest.param(".xlsx", marks=pytest.mark.slow)])
@pytest.mark.parametrize("ours", OURS, ids=lambda each: f"{each.system}-{each.version}")
def test_each_of_our_catalogs(tmp_path, ours, suffix):
    copy = round_trip(tmp_path, ours.system, ours.version, suffix)
    assert copy.extends is None
    assert entries_of(copy) == entries_of(ours)


WORDS = st.lists(
    st.sampled_from([*"=+-@',;|\"[{#é\n 1", "a", "TRUE", "1,5"]), min_size=1, max_size=5
)
NAMES = WORDS.map(lambda words: "".join(words).strip() + "z")


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(NAMES, st.lists(NAMES, max_size=3), st.sampled_from([".csv", ".xlsx"]))
def test_any_name_comes_back_and_none_is_a_formula(tmp_path, name, aliases, suffix):
    figures = {"rating": "999999999999.000000000001", "tons": "0.000000000001", "cost": 1.125}
    write(club_catalog(id="own", name=name, aliases=aliases, **figures), tmp_path / "club")
    club = Catalogs([tmp_path / "club"]).versions_of("lorica").get("club-1.0.0")
    options = "--own", "--catalogs", tmp_path / "club"
    copy = round_trip(tmp_path, "lorica", "club-1.0.0", suffix, *options)
    assert entries_of(copy) == entries_of(club)
    if suffix == ".csv":
        [_, row] = csv.reader(io.StringIO((tmp_path / "parts.csv").read_text("utf-8-sig")))
        assert not [cell for cell in row if cell.startswith(tuple("=+-@"))]


def test_csv_has_a_part_to_a_row_under_its_keys():
    options = "--system", "lorica", "--version", "1.0.0", "--kind", "weapon"
    raw = mechwright("catalog", "export", *options).stdout_bytes
    assert raw.startswith(b"\xef\xbb\xbfid,kind,name,tons,cost,power,damage,")
    rows = list(csv.DictReader(io.StringIO(raw.decode("utf-8-sig"))))
    assert [(row["damage"], row["aliases"]) for row in rows] == [
        ("4d10", "M-Class 8 Laser"),
        ("1d10*4", "LR(3)"),
        ("1d20*6", "SR(2)"),
    ]


def test_a_workbook_has_a_sheet_for_each_kind_with_real_numbers(tmp_path):
    options = "--system", "lorica", "--version", "1.0.0", "-o"
    mechwright("catalog", "export", *options, tmp_path / "a.xlsx")
    book = CalamineWorkbook.from_path(tmp_path / "a.xlsx")
    assert book.sheet_names == ["engine", "shield", "laser", "missile-launcher", "samd", "tables"]
    assert book.get_sheet_by_name("engine").to_python()[1][2:6] == ["Engine 2000", 45, 1e6, 2000]
    mechwright("catalog", "export", *options, tmp_path / "a.doc", exits=2)
