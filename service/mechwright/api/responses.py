"""Building answers."""

import hashlib
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Response, abort, request

from mechwright.core.output import json_bytes
from mechwright.core.problems import BUSY, Flaw, Problem
from mechwright.core.results.allowance import FEWER_STATS, within_limit

JSON_TYPE = "application/json"
PROBLEM_TYPE = "application/problem+json"
# The service has no cookies or accounts, so any page may read any answer.
COMMON_HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": "*",
    "X-Content-Type-Options": "nosniff",
}
OUR_FAULT = Flaw("internal-error", "Mechwright failed. The fault is ours, not the design's.")


def json_answer(data: Any) -> Response:
    return Response(within_limit(json_bytes(data), "Ask for less at once."), content_type=JSON_TYPE)


class BareJson:
    """A 200 for the busiest route. A `Response` would cost a tenth of a small design's request."""

    def __init__(self, data: Any) -> None:
        self.body = within_limit(json_bytes(data), FEWER_STATS)

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        start("200 OK", [("Content-Type", JSON_TYPE), ("Content-Length", str(len(self.body)))])
        return [self.body]


def problem_answer(problem: Problem) -> Response:
    headers = {"Retry-After": "1"} if problem.status == BUSY else None
    return Response(
        json_bytes(problem.to_json()), problem.status, headers, content_type=PROBLEM_TYPE
    )


def cacheable(response: Response, *, forever: bool = False) -> Response:
    """Tags `response` by its content, so that all workers agree, and honours If-None-Match."""
    response.set_etag(hashlib.sha256(response.get_data()).hexdigest())
    lifetime = "public, max-age=31536000, immutable" if forever else "no-cache"
    response.headers["Cache-Control"] = lifetime
    response.make_conditional(request)
    if response.status_code == 412:
        abort(412)
    return response
