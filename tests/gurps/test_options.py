"""Each of the text's options has a row in the docs, and a case."""

import re

from tests.support.cases import game_cases
from tests.support.needs import ROOT

OPTIONS = list(range(1, 79))


def test_every_option_has_a_case():
    names = (case.expected["name"] for case in game_cases() if case.id.startswith("gurps-mecha/"))
    numbers = {int(found[1]) for name in names if (found := re.match(r"S(\d+) ", name))}
    assert sorted(numbers) == OPTIONS


def test_every_option_is_in_the_docs():
    page = (ROOT / "docs" / "gurps-options.md").read_text(encoding="utf-8")
    assert [int(number) for number in re.findall(r"^\| S(\d+) \|", page, re.M)] == OPTIONS
