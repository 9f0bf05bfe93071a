"""The Flask application: its routes, and what every answer has."""

from collections.abc import Iterable
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Request, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed
from werkzeug.routing import MapAdapter

from mechwright.api import (
    catalogs,
    collections,
    designer,
    designs,
    discord,
    docs_page,
    editing,
    incoming,
    library,
    pages,
    play,
    render,
    rounds,
    share,
    systems,
    upgrade,
    workbench,
)
from mechwright.api.logs import ROUTE_KEY, failure
from mechwright.api.responses import COMMON_HEADERS, OUR_FAULT, BareJson, problem_answer
from mechwright.core.problems import Flaw, Problem
from mechwright.pipeline import Settings

_BLUEPRINTS = (
    designs.routes,
    rounds.routes,
    play.routes,
    designer.routes,
    render.routes,
    share.routes,
    library.routes,
    collections.routes,
    discord.routes,
    upgrade.routes,
    editing.routes,
    systems.routes,
    catalogs.routes,
    pages.routes,
    docs_page.routes,
    workbench.routes,
)
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, HEAD, POST, OPTIONS",
    "Access-Control-Allow-Headers": "Content-Type, If-None-Match, *",
    "Access-Control-Max-Age": "86400",
}
_HTTP_FLAWS = {
    404: Flaw("not-found", "There is no such route. /docs lists them all."),
    405: Flaw("method-not-allowed", "This route takes another method. /docs lists them all."),
    500: OUR_FAULT,
}


class _App(Flask):
    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], error: Any = None, /) -> Any:
            return start_response(status, [*headers, *COMMON_HEADERS.items()], error)

        if environ["REQUEST_METHOD"] == "OPTIONS":
            # Also for an unknown route, so that the page can go on to read the 404.
            return Response(status=204, headers=_PREFLIGHT)(environ, start)
        return super().wsgi_app(environ, start)

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        # No route depends on the host, and reading it is most of the cost of routing.
        if request is None:
            return None
        return self.url_map.bind("", path_info=request.path, default_method=request.method)

    def finalize_request(self, rv: Any, from_error_handler: bool = False) -> Any:
        request.environ[ROUTE_KEY] = request.url_rule or "-"
        return rv if type(rv) is BareJson else super().finalize_request(rv, from_error_handler)

    def log_exception(self, exc_info: Any) -> None:
        self.logger.error("%s failed: %s", request.url_rule, failure(exc_info[1]))


def create_app(settings: Settings | None = None) -> Flask:
    app = _App(__name__, static_folder=None)
    # A doubled slash is a 404, not a redirect: a redirect's body would be HTML.
    app.url_map.merge_slashes = False
    app.extensions["settings"] = settings = settings or Settings()
    app.extensions["catalogs"] = settings.catalogs
    # Read and check every catalog now, so that a faulty one stops the start and workers share them.
    settings.catalogs.all()
    for blueprint in _BLUEPRINTS:
        app.register_blueprint(blueprint)
    app.register_error_handler(Problem, problem_answer)
    app.register_error_handler(HTTPException, _http_problem)
    app.after_request(_finish)
    return app


def _finish(response: Response) -> Response:
    if response.status_code >= 400:
        response.call_on_close(partial(incoming.discard, request.stream))
    return response


def _http_problem(error: HTTPException) -> Response:
    status = error.code or 500
    flaw = _HTTP_FLAWS.get(status) or Flaw("bad-request", error.description or error.name)
    response = problem_answer(Problem(status, flaw))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    return response
