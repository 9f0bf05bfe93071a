"""Builds the OpenAPI description from the routes and their marshmallow schemas."""

import inspect
import re
from collections.abc import Callable
from typing import Any

import yaml
from flask import Flask
from werkzeug.routing import Rule

from mechwright import __version__, data
from mechwright.api.operations import OPERATIONS, Operation, Parameter
from mechwright.api.play_types import play_types
from mechwright.api.responses import JSON_TYPE, PROBLEM_TYPE
from mechwright.api.shared_types import NAMED_DESIGN, PROBLEM, report_of
from mechwright.core.output import json_bytes, plain
from mechwright.core.schemas.json_schema import (
    OPENAPI_VERSION,
    Describer,
    Schema,
    reference,
    type_prefix,
)
from mechwright.core.schemas.response_types import Either
from mechwright.naming import TEXT_KEYS
from mechwright.systems import SYSTEM_IDS, system_by_id

_ABOUT = (
    "Stats, findings and a statblock for a mecha design. The same design and catalog version "
    "always give the same answer. Later releases may add fields, and never remove one."
)
_PROBLEMS = {
    400: "The body cannot be read.",
    401: "The signature is bad, missing or stale.",
    404: "There is no such thing.",
    413: "The input is past a limit on size.",
    422: "The input has the wrong shape, or names an unknown part, system or catalog version.",
    503: "Other heavy requests are being answered. Send this one again after `Retry-After`.",
}
# Some clients hand YAML over as text, and others parse it.
_TEXT = {"application/yaml": {"type": ["string", "object"]}}
_PATH_VARIABLE = re.compile(r"<(?:[^:<>]+:)?(\w+)>")
# A longer answer would bury the description, so it is left to "Try it out".
_LONGEST_EXAMPLE = 4000


def describe(app: Flask) -> dict[str, Any]:
    describer = Describer()
    _name_system_schemas(app, describer)
    _name_file_schemas(app, describer)
    paths: dict[str, Schema] = {}
    for rule in app.url_map.iter_rules():
        view = app.view_functions[rule.endpoint]
        if view in OPERATIONS:
            method = "post" if "POST" in (rule.methods or ()) else "get"
            if system := OPERATIONS[view].system:
                describer.about(system, app.extensions["catalogs"].versions_of(system.id).get())
            path = _PATH_VARIABLE.sub(r"{\1}", rule.rule)
            paths.setdefault(path, {})[method] = _Route(app, describer, rule, view).describe(path)
    problem = {PROBLEM_TYPE: {"schema": describer.field(PROBLEM)}}
    description: dict[str, Any] = plain(
        {
            "openapi": OPENAPI_VERSION,
            "info": {
                "title": "Mechwright",
                "version": __version__,
                "description": _ABOUT,
                "license": {"name": "MIT", "identifier": "MIT"},
            },
            "paths": paths,
            "components": {
                "schemas": describer.named,
                "responses": {
                    f"Problem{status}": {"description": meaning, "content": problem}
                    for status, meaning in _PROBLEMS.items()
                },
                "examples": {id_: {"value": _first_example(id_)} for id_ in SYSTEM_IDS},
            },
        }
    )
    return description


def _name_system_schemas(app: Flask, describer: Describer) -> None:
    documents, reports, entries = [], [], []
    for system in map(system_by_id, SYSTEM_IDS):
        describer.about(system, app.extensions["catalogs"].versions_of(system.id).get())
        documents.append(describer.document(system))
        reports.append(describer.field(report_of(system)))
        for each in play_types(system):
            describer.field(each)
        entries.append(describer.name(f"{type_prefix(system)}Entry", describer.field(system.entry)))
    # Each has its own constant `system`, which is how a generated client tells them apart.
    describer.name("Document", {"oneOf": documents})
    describer.name("Report", {"oneOf": reports})
    describer.name("Entry", {"anyOf": entries})


def _first_example(system_id: str) -> dict[str, Any]:
    return data.example(system_id, system_by_id(system_id).first_example)


def _name_file_schemas(app: Flask, describer: Describer) -> None:
    """Each has its example, since Swagger UI loses a body's own when the media type is changed."""
    post = app.test_client().post
    examples = {
        "yaml": yaml.safe_dump(plain(_first_example("lorica")), sort_keys=False),
        "mtf": post("/v1/render/mtf", json="lamtech/tarasque").text,
        "statblock": post("/v1/evaluate", json="lorica/karich").get_json()["statblock"],
    }
    for key in TEXT_KEYS:
        describer.name(_file_schema(key), {"type": "string", "examples": [examples[key]]})


def _file_schema(key: str) -> str:
    return f"{key.capitalize()}File"


class _Route:
    def __init__(self, app: Flask, describer: Describer, rule: Rule, view: Callable[..., Any]):
        self.client = app.test_client()
        self.describer = describer
        self.rule = rule
        self.view = view
        self.operation: Operation = OPERATIONS[view]

    def describe(self, path: str) -> Schema:
        summary, _, more = (inspect.getdoc(self.view) or "").partition("\n\n")
        body = self._body()
        described = {
            "operationId": self.view.__name__,
            "tags": [self.rule.endpoint.partition(".")[0]],
            "summary": summary,
            "description": more,
            "parameters": [self._parameter(each) for each in self.operation.parameters],
            "requestBody": body and {"required": True, "content": body},
            "responses": self._responses(path, has_body=bool(body)),
        }
        return {key: value for key, value in described.items() if value}

    def _parameter(self, parameter: Parameter) -> Schema:
        in_path = parameter.name in self.rule.arguments
        return {
            "name": parameter.name,
            "in": "path" if in_path else "query",
            "required": in_path,
            "description": parameter.description,
            "schema": dict(parameter.schema),
            **({} if parameter.example is None else {"example": parameter.example}),
        }

    def _body(self) -> Schema:
        operation = self.operation
        if operation.design:
            body = Either(NAMED_DESIGN, operation.body) if operation.body else NAMED_DESIGN
            texts = {
                each.media_types[0]: {"schema": reference(_file_schema(key))}
                for key, each in TEXT_KEYS.items()
            }
            examples = {id_: {"$ref": f"#/components/examples/{id_}"} for id_ in SYSTEM_IDS}
            return {JSON_TYPE: {"schema": self.describer.field(body), "examples": examples}} | texts
        if operation.body is None:
            return {}
        example = {"example": operation.example()} if operation.example else {}
        return {JSON_TYPE: {"schema": self.describer.field(operation.body), **example}}

    def _responses(self, path: str, *, has_body: bool) -> Schema:
        operation = self.operation
        content: Schema = {
            media: {"schema": _TEXT.get(media, {"type": "string"})}
            for media in operation.text_types
        }
        if operation.answer is not None:
            schema = self.describer.field(operation.answer)
            content = {JSON_TYPE: {"schema": schema, **self._real_answer(path)}} | content
        problems = {*operation.problems, *((400, 413, 422) if has_body else ())}
        problems |= {404} if self.rule.arguments else set()
        problems |= {503} if operation.heavy else set()
        return {
            "200": {"description": "Success.", "content": content},
            **({"304": {"description": "Not modified."}} if operation.cacheable else {}),
            **{str(n): {"$ref": f"#/components/responses/Problem{n}"} for n in sorted(problems)},
        }

    def _real_answer(self, path: str) -> Schema:
        operation = self.operation
        values = {each.name: each.example for each in operation.parameters if each.example}
        query = {name: value for name, value in values.items() if name not in self.rule.arguments}
        if operation.design or operation.example:
            body = operation.example() if operation.example else _first_example(SYSTEM_IDS[0])
            answer = self.client.post(
                path.format(**values), data=json_bytes(body), query_string=query
            )
        elif operation.body is None and self.rule.arguments <= values.keys():
            answer = self.client.get(path.format(**values), query_string=query)
        else:
            return {}
        usable = answer.status_code == 200 and answer.is_json
        return {"example": answer.json} if usable and len(answer.data) <= _LONGEST_EXAMPLE else {}
