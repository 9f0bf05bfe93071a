"""MegaMek files on the command line."""

import json
from pathlib import Path

import pytest

from tests.support.command import DUNLIN, THICK_HEADED, checked, mechwright, places, write
from tests.support.needs import shared


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_findings_and_errors_are_on_their_lines(encoding, newline):
    texts = {
        "a.mtf": THICK_HEADED + "\noverview:Café\n",
        "b.mtf": DUNLIN.replace("ISMediumLaser\n-", "ISMediumLazer\n-"),
        "c.mtf": "Not a mech",
    }
    write({name: text.replace("\n", newline).encode(encoding) for name, text in texts.items()})
    assert places(checked(".", exits=1)) == [
        ("a.mtf", 26, 3, "lamtech/armor-above-maximum"),
        ("b.mtf", 56, 1, "unknown-part"),
        ("c.mtf", 1, 1, "unreadable"),
    ]


def test_the_findings_are_the_services_with_the_conversions_among_them(server):
    write({"a.mtf": THICK_HEADED})
    served = server.send(THICK_HEADED, "text/x-mtf").json()["findings"]
    assert "lamtech/lam-converted" in [each["code"] for each in served]
    for more in ([], ["--server", server.url]):
        found = checked("a.mtf", *more, exits=1)["files"][0]["findings"]
        lines = [sorted((f["code"], f["message"], f["line"]) for f in fs) for fs in (found, served)]
        assert lines[0] == lines[1]


def test_real_files_get_the_same_report_from_a_service(server):
    corpus = shared("data/mtf")
    folders = (corpus / "old-style", corpus / "unsupported")
    report = checked(*folders, exits=1)
    assert report["summary"]["legal"] > 0
    assert checked(*folders, "--server", server.url, exits=1) == report


def test_it_is_never_rewritten():
    write({"a.mtf": THICK_HEADED})
    assert "MTF is not rewritten" in mechwright("check", "a.mtf", "--fix", exits=1).stdout
    assert "MTF pins no version" in mechwright("upgrade", "a.mtf", "--write").stdout
    assert Path("a.mtf").read_text(encoding="utf-8") == THICK_HEADED


def test_convert_from_standard_input_says_what_it_changed(server):
    result = mechwright("convert", "-", input=DUNLIN)
    assert json.loads(result.stdout) == server.send(DUNLIN, "text/x-mtf", "/v1/convert").json()
    assert result.stderr.startswith("<stdin>:")
    assert "[lamtech/lam-converted]" in result.stderr
