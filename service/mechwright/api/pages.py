"""The API's own description, and the health check."""

from flask import Blueprint, Response

from mechwright import __version__, data
from mechwright.api.operations import Operation
from mechwright.api.responses import cacheable, json_answer
from mechwright.core.schemas.response_types import record, string

routes = Blueprint("service", __name__)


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
