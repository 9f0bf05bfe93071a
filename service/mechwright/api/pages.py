"""The API's own description, and the health check."""

from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, send_from_directory

from mechwright import __version__, data
from mechwright.api.operations import Operation
from mechwright.api.responses import cacheable, json_answer
from mechwright.core.schemas.response_types import record, string

routes = Blueprint("service", __name__)

_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"
_DOCS = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Mechwright API</title>
<link rel="icon" href="/docs/favicon-32x32.png">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="docs"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script>SwaggerUIBundle({url: "/openapi.yaml", dom_id: "#docs", validatorUrl: null})</script>
</html>
"""


@routes.get("/healthz")
@Operation(record("Health", status=string(among=["ok"]), service_version=string()))
def health() -> Response:
    """Check that the service is up."""
    return json_answer({"status": "ok", "service_version": __version__})


@routes.get("/openapi.yaml")
@Operation(None, text_types=["application/yaml"], cacheable=True)
def get_openapi() -> Response:
    """Get this description."""
    return cacheable(Response(data.OPENAPI.read_bytes(), content_type="application/yaml"))


@routes.get("/docs", strict_slashes=False)
def docs() -> Response:
    return cacheable(Response(_DOCS, mimetype="text/html"))


@routes.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js', 'favicon-32x32.png'):name>")
def docs_asset(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name)
