"""Each of the text's options has a row in the docs, and a case."""

import re

import pytest

from mechwright.core.names import fold
from tests.support.cases import assert_met, game_cases
from tests.support.needs import ROOT

OPTIONS = list(range(1, 79))


def depends_on_its_edits(case, server):
    """Whether the case fails on the design that it starts from, unless that is its whole design."""
    if case.design == case.base:
        return bool(case.expected.get("stats"))
    try:
        assert_met(case.expected, server.post("/v1/evaluate", case.base))
    except (AssertionError, LookupError):
        return True
    return False


@pytest.mark.parametrize("number", OPTIONS)
def test_every_option_has_a_case_that_shows_its_effect(server, number):
    cases = [case for case in game_cases() if case.expected["name"].startswith(f"S{number} ")]
    assert any(depends_on_its_edits(case, server) for case in cases)


def test_every_option_is_in_the_docs_with_fields_that_exist(server):
    page = (ROOT / "docs" / "gurps-options.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| S(\d+) \|[^|]+\|([^|]*)\|", page, re.M)
    assert [int(number) for number, _ in rows] == OPTIONS
    # The schemas have the fields and the stats, and the catalog the parts and tables.
    texts = [server.get(path).text for path in ("/openapi.yaml", "/v1/catalogs/gurps-mecha/latest")]
    text = " ".join(texts)
    known = set(map(fold, re.findall(r"[\w-]+", text) + re.findall(r'"([\w ]+)"', text)))
    for number, fields in rows:
        named = re.findall(r"[\w-]+", " ".join(re.findall(r"`(.+?)`", fields)))
        assert set(map(fold, named)) <= known, number
