"""Every limit holds on every route, and on the command line."""

import pytest

from mechwright.formats import FORMATS
from tests.support.command import checked
from tests.support.hostile import HOSTILE, JSON, MTF, YAML
from tests.support.server import problem_in

pytestmark = pytest.mark.slow

SUFFIXES = {JSON: "json", YAML: "yaml", MTF: "mtf"}
OTHER_ROUTES = ["/v1/convert", "/v1/upgrade", "/v1/share", "/v1/render/text"]


@pytest.fixture(scope="module")
def attempts():
    return {name: make() for name, make in HOSTILE.items()}


@pytest.mark.parametrize("name", HOSTILE)
def test_each_gets_its_answer(server, attempts, tmp_path, name):
    attempt = attempts[name]
    answer = attempt.send(server)
    assert answer.status_code == attempt.status, answer.text[:500]
    if attempt.path != "/v1/evaluate":
        return
    if answer.ok:
        for path in ["/v1/evaluate?explain=true", *(f"/v1/render/{each}" for each in FORMATS)]:
            assert attempt._replace(path=path).send(server).status_code == 200, path
        return
    errors = problem_in(answer, attempt.status)
    assert len(errors) <= 50
    for path in OTHER_ROUTES:
        assert problem_in(attempt._replace(path=path).send(server), attempt.status) == errors, path
    file = tmp_path / f"design.{SUFFIXES[attempt.media_type]}"
    file.write_text(attempt.text)
    [result] = checked(file, exits=1)["files"]
    assert errors[0]["code"] in {finding["code"] for finding in result["findings"]}
