"""Every request that a release answered gets that answer still, but for the known corrections."""

import re
import runpy
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.needs import ROOT, shared

CORRECTIONS = yaml.safe_load((ROOT / "tests" / "corrections.yaml").read_text("utf-8")) or []


def matches(text, patterns):
    return any(re.fullmatch(re.escape(each).replace(r"\*", ".*"), text) for each in patterns)


def covers(correction, name, difference):
    return matches(name, correction["requests"]) and matches(difference, correction["differences"])


@pytest.mark.slow
def test_every_release_is_kept():
    script = shared("releases/replay")
    replay, command = runpy.run_path(script)["breaks"], Path(sys.executable).parent / "mechwright"
    releases = [flags.parent for flags in script.parent.glob("*/flags.json")]
    results = [result for release in releases for result in replay(command, release)]
    assert results
    found = [(name, difference) for name, differences in results for difference in differences]
    assert [each for each in found if not any(covers(c, *each) for c in CORRECTIONS)] == []
    for correction in CORRECTIONS:
        assert correction["reason"].strip()
        assert any(covers(correction, *each) for each in found), f"Not needed: {correction}"
