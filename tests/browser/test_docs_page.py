"""The page at /docs."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.spec import spec

OPERATIONS = [
    (method, path, operation)
    for path, methods in spec()["paths"].items()
    for method, operation in methods.items()
]


def resolved(value, description):
    """As Swagger UI must have it before it can show it."""
    if isinstance(value, list):
        return [resolved(each, description) for each in value]
    if not isinstance(value, dict):
        return value
    if isinstance(value.get("$ref"), str):
        _, _, kind, name = value["$ref"].split("/")
        return resolved(description["components"][kind][name], description)
    return {key: resolved(each, description) for key, each in value.items()}


def bodies_of(operation):
    for media_type, content in operation.get("requestBody", {}).get("content", {}).items():
        if media_type.endswith("json"):
            named = resolved(content.get("examples", {}), spec()).values()
            values = map(json.dumps, [each["value"] for each in named] or [content["example"]])
        else:
            values = resolved(content["schema"], spec())["examples"]
        yield from ((media_type, value) for value in values)


def test_no_operation_has_much_to_resolve(server):
    description = server.get("/docs/description.json").json()
    assert description["paths"].keys() == spec()["paths"].keys()
    assert description["components"]["schemas"].keys() == spec()["components"]["schemas"].keys()
    for path, methods in description["paths"].items():
        assert len(json.dumps(resolved(methods, description))) < 100_000, path


@pytest.mark.parametrize(
    ("method", "path", "operation"),
    [each for each in OPERATIONS if "discord" not in each[1]],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_given_example_works(server, method, path, operation):
    given = [each for each in operation.get("parameters", []) if "example" in each]
    path = path.format(**{each["name"]: each["example"] for each in given})
    query = {each["name"]: each["example"] for each in given if each["in"] == "query"}
    for media_type, body in list(bodies_of(operation)) or [("", "")]:
        headers = {"Content-Type": media_type}
        answer = server.request(method, path, params=query, data=body.encode(), headers=headers)
        assert answer.status_code == 200, (media_type, answer.text)


def test_operation_is_tried_with_its_yaml_example(page, server):
    page.goto(f"{server.url}/docs")
    page.get_by_text("Evaluate a design.", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_label("Request content type").select_option("application/yaml")
    expect(page.locator("textarea.body-param__text")).to_contain_text("system: lorica")
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"statblock": "Name: Karich')
