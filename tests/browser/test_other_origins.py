"""A page on another origin, such as a VTT's, can read every answer."""

import json

import pytest

from mechwright.core.limits import DESIGN_BYTES, MIB
from tests.support.cases import karich

POST = """async ([url, body]) => {
    const headers = {"Content-Type": "application/json"};
    const answer = await fetch(url, {method: "POST", headers, body});
    return [answer.status, await answer.json()];
}"""


@pytest.fixture
def post(page, server):
    page.goto(server.url.replace("127.0.0.1", "localhost") + "/healthz")
    assert page.evaluate("location.origin") != server.url
    return lambda body: page.evaluate(POST, [server.url + "/v1/evaluate", body])


def test_good_design(post):
    status, report = post(json.dumps(karich()))
    assert (status, report["stats"]["move"]) == (200, 8)


def test_malformed_design(post):
    status, problem = post('{"system": ')
    assert (status, problem["errors"][0]["code"]) == (400, "syntax")


@pytest.mark.parametrize("size", [DESIGN_BYTES, 12 * MIB])
def test_oversized_design(post, size):
    status, problem = post(json.dumps(karich(notes="x" * size)))
    assert (status, problem["errors"][0]["code"]) == (413, "too-large")
