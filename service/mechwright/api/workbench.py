"""Serves the workbench: static files that are a client of the public API."""

from pathlib import Path

from flask import Blueprint, Response, abort

from mechwright.api.responses import cacheable
from mechwright.formats.html.page import STYLE_SOURCE

routes = Blueprint("workbench", __name__)

_FOLDER = Path(__file__).parent / "static"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ASSETS = {
    path.relative_to(_FOLDER).as_posix(): path
    for path in _FOLDER.rglob("*")
    if path.suffix in _MEDIA_TYPES
}
_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        # A record sheet is shown and printed within the page.
        f"style-src 'self' {STYLE_SOURCE}",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)


@routes.get("/")
def page() -> Response:
    response = Response((_FOLDER / "index.html").read_bytes(), mimetype="text/html")
    response.headers["Content-Security-Policy"] = _POLICY
    return cacheable(response)


@routes.get("/workbench/<path:name>")
def asset(name: str) -> Response:
    path = _ASSETS.get(name) or abort(404)
    return cacheable(Response(path.read_bytes(), mimetype=_MEDIA_TYPES[path.suffix]))
