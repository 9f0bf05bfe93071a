"""Every rule is documented, and is seen to give its finding.

A game case shows most of them. The rest have a request in tests/findings/, with these keys:

    path      where to post `body`. A `design` in the body may be the id of an example
    mtf       in place of those, a file of tests/lamtech/mtf/, with `edits` of old text to new
    check     or else examples, by id, for `mechwright check` to find in one folder
    findings  codes that the answer must have
"""

import re

import pytest
import yaml

import mechwright.api.app  # noqa: F401 - it brings in the rules of every route
from mechwright.core.pointers import leaves
from mechwright.core.results.findings import REGISTRY
from mechwright.systems import SYSTEM_IDS, system_by_id
from tests.support.cases import examples, game_cases, wanted_findings
from tests.support.command import checked, write
from tests.support.needs import ROOT

REQUESTS = [
    request
    for path in sorted((ROOT / "tests" / "findings").glob("*.yaml"))
    for request in yaml.safe_load(path.read_text(encoding="utf-8"))
]


def answer_to(request, server):
    if "mtf" in request:
        text = (ROOT / "tests" / "lamtech" / "mtf" / request["mtf"]).read_text(encoding="utf-8")
        for old, new in request.get("edits", {}).items():
            text = text.replace(old, new)
        return server.send(text, "text/x-mtf")
    body = request["body"]
    if isinstance(body.get("design"), str):
        body = body | {"design": examples()[body["design"]]}
    return server.post(request["path"], body)


@pytest.mark.parametrize("sent", REQUESTS, ids=lambda sent: sent["findings"][0])
def test_request_draws_its_findings(server, tmp_path, sent):
    if "check" in sent:
        write({f"{n}.json": examples()[id_] for n, id_ in enumerate(sent["check"])}, tmp_path)
        answer = checked(tmp_path, exits=None)
    else:
        answer = answer_to(sent, server).json()
    drawn = {value for path, value in leaves(answer) if path[-1] == "code"}
    assert set(sent["findings"]) <= drawn, answer


def test_every_rule_is_documented_and_drawn_by_a_case_or_a_request():
    for system in SYSTEM_IDS:
        system_by_id(system)
    for code, rule in REGISTRY.items():
        assert re.fullmatch(r"([a-z-]+/)?[a-z0-9]+(-[a-z0-9]+)*", code)
        assert rule.summary.endswith("."), code
        assert rule.source, code
    drawn = {each["code"] for case in game_cases() for each in wanted_findings(case.expected)}
    drawn |= {code for request in REQUESTS for code in request["findings"]}
    assert sorted(REGISTRY.keys() - drawn) == []
