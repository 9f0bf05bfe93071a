import re

from mechwright.core.results.findings import rules_of
from mechwright.systems import system_by_id
from tests.support.needs import ROOT


def test_the_docs_place_every_rule_of_the_text_and_every_finding():
    rules, later, mtf = (
        (ROOT / "docs" / name).read_text(encoding="utf-8")
        for name in ("lamtech-rules.md", "lamtech-later.md", "mtf.md")
    )
    assert re.findall(r"^\| (\d+)\. ", rules, re.MULTILINE) == [str(n) for n in range(1, 19)]
    for rule in rules_of(system_by_id("lamtech").id):
        if "/" in rule.code:
            assert f"`{rule.code.removeprefix('lamtech/')}`" in rules + later or rule.code in mtf, (
                rule.code
            )
