"""The page at /docs: Swagger UI, over a lighter copy of the API's description."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import flask_swagger_ui
import yaml
from flask import Blueprint, Response, send_from_directory

from mechwright import data
from mechwright.api.responses import JSON_TYPE, cacheable
from mechwright.core.output import json_bytes

routes = Blueprint("docs", __name__, url_prefix="/docs")

_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mechwright API</title>
<link rel="icon" href="/docs/favicon-32x32.png">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="docs"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script>
SwaggerUIBundle({
  url: "/docs/description.json", dom_id: "#docs", validatorUrl: null, defaultModelsExpandDepth: 0
})
</script>
</html>
"""
_SCHEMAS = "#/components/schemas/"
# To open an operation, Swagger UI copies out every type that it reaches, which for a design or a
# report takes seconds. So one that reaches more than this many is named, and not linked.
_MOST_REACHED = 12
_WHOLE = " The larger types are under Schemas; [openapi.yaml](/openapi.yaml) links them all."


@routes.get("", strict_slashes=False)
def page() -> Response:
    return cacheable(Response(_PAGE, mimetype="text/html"))


@routes.get("/<any('swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'):name>")
def asset(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name)


@routes.get("/description.json")
def description() -> Response:
    return cacheable(Response(_lighter_description(), content_type=JSON_TYPE))


@cache
def _lighter_description() -> bytes:
    whole = yaml.load(data.OPENAPI.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    schemas = whole["components"]["schemas"]
    named = {name: set(_names_in(schema)) for name, schema in schemas.items()}
    large = {name for name in schemas if len(_reached(name, named)) > _MOST_REACHED}
    whole["components"]["schemas"] = _lightened(schemas, large)
    # For 3.1, Swagger UI parses the whole description again for each operation that is opened.
    whole["openapi"] = "3.0.3"
    whole["info"]["description"] += _WHOLE
    return json_bytes(whole)


def _names_in(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict) and isinstance(schema.get("$ref"), str):
        yield schema["$ref"].removeprefix(_SCHEMAS)
    elif isinstance(schema, dict | list):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from _names_in(inner)


def _reached(name: str, named: dict[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    newest = named[name]
    while newest:
        reached |= newest
        newest = set().union(*(named[each] for each in newest)) - reached
    return reached


def _lightened(schema: Any, large: set[str]) -> Any:
    if isinstance(schema, list):
        return [_lightened(inner, large) for inner in schema]
    if not isinstance(schema, dict):
        return schema
    if (name := str(schema.get("$ref")).removeprefix(_SCHEMAS)) in large:
        return {"title": name, "description": f"See {name}, under Schemas."}
    return _as_in_3_0({key: _lightened(inner, large) for key, inner in schema.items()})


def _as_in_3_0(schema: dict[str, Any]) -> dict[str, Any]:
    """The three keywords of 3.1 that we use, as the older version has them."""
    if isinstance(types := schema.get("type"), list):
        kinds = " or ".join(kind for kind in types if kind != "null")
        schema |= {"type": kinds, "nullable": "null" in types}
    if isinstance(schema.get("const"), str):
        schema["enum"] = [schema.pop("const")]
    if isinstance(schema.get("examples"), list):
        schema["example"] = next(iter(schema.pop("examples")), None)
    return schema
