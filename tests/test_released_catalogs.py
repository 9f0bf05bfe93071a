"""A released catalog file never changes. To change a figure, add a version."""

import hashlib

import pytest

from mechwright import data
from mechwright.systems import SYSTEM_IDS
from tests.support.needs import ROOT


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_files_and_served_hashes_are_the_pinned_ones(server, system):
    # Each file of pins is what `sha256sum *.json` prints in the system's catalog folder.
    lines = (ROOT / "tests" / "pins" / f"{system}.sha256").read_text().splitlines()
    pinned = {name.removesuffix(".json"): digest for digest, name in map(str.split, lines)}
    files = (data.CATALOGS / system).glob("*.json")
    assert {path.stem: hashlib.sha256(path.read_bytes()).hexdigest() for path in files} == pinned
    listed = server.get("/v1/catalogs").json()["catalogs"]
    assert {
        each["version"]: each["sha256"] for each in listed if each["system"] == system
    } == pinned
