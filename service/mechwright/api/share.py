"""Routes that make share codes and open them."""

from html import escape

from flask import Blueprint, Response, request

from mechwright.api import incoming, render
from mechwright.api.operations import CATALOG, EXPLAIN, ONLY, WAIVERS, Operation, Parameter
from mechwright.api.responses import JSON_TYPE, cacheable, json_answer
from mechwright.api.shared_types import REPORT
from mechwright.core.evaluation.report import Report
from mechwright.core.output import json_bytes
from mechwright.core.problems import Problem
from mechwright.core.schemas.response_types import record, string
from mechwright.formats import ALL_FORMATS, Format, Options
from mechwright.pipeline import evaluate_document
from mechwright.sharing import open_shared, share

routes = Blueprint("sharing", __name__, url_prefix="/v1")


def _design(report: Report, options: Options) -> bytes:
    return json_bytes(report.loaded.canonical())


_FORMATS = ALL_FORMATS | {
    "design": Format("design", "The document itself.", JSON_TYPE, ".json", _design)
}
# Karich. It is written out because another zlib may compress the same design to another code.
_EXAMPLE = (
    "mw1kUDFO26IgrZtj8FqwzAMhl8l6LJLHNKsY6OPsF12H6OIRDRitmUsZ10peffKKxs99CZ9-n5-dAY9aaEAO_CSeUR"
    "oYcSCXg6GNl3f9UYiBrL1Dc2Y6y6F1MCrzLF5x1OkB22Okr9oaugHQ_LUmaYlL2NZMvp9Eo7FIs9PLST2UvajhIS5B"
    "PrlmxYoHjjWmuvghr6v3Toz-cnwdXAvxo6ESaLFPs7A9eZRKbvgvpkZ1vaPGmJV9qTusT4mSyywG_4FvRGGuwKGyW1"
    "h_Vwvb06ce538"
)
_BROKEN_LINK = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>This link does not open</title>
<h1>This link does not open</h1>
<p>{cause}</p>
<p><a href="">Try again</a>, or go to the <a href="/">workbench</a>.</p>
</html>
"""
_CODE = Parameter("code", "A code from `POST /v1/share`.", example=_EXAMPLE)
_SHARE = record(
    "Share",
    code=string("Letters, digits, `-` and `_`. It opens in every later release."),
    path=string("Where its report is. Add `/` and a format's name for a rendering."),
)


@routes.post("/share")
@Operation(_SHARE, design=True, parameters=[CATALOG])
def share_design() -> Response:
    """Make a share code.

    The code holds the whole design, pinned by catalog version and hash. Nothing is stored.
    A design that is too large for a URL gets a 413.
    """
    code = share(incoming.report().loaded)
    return json_answer({"code": code, "path": f"/v1/shared/{code}"})


@routes.get("/shared/<code>")
@Operation(
    REPORT, parameters=[_CODE, EXPLAIN, ONLY, WAIVERS], problems=[400, 413, 422], cacheable=True
)
def get_shared(code: str) -> Response:
    """Get the report on a shared design."""
    return cacheable(json_answer(_report_on(code).to_json()))


@routes.get("/shared/<code>/<format>")
@Operation(
    render.RENDERING,
    parameters=[_CODE, render.format_parameter(_FORMATS), WAIVERS, *render.OPTION_PARAMETERS],
    text_types=render.TEXT_TYPES,
    problems=[400, 413, 422],
    cacheable=True,
)
def render_shared(code: str, format: str) -> Response:
    """Render a shared design.

    The format `design` gives the document itself.
    """
    chosen = render.format_in_path(format, _FORMATS)
    try:
        return cacheable(render.rendering(chosen, _report_on(code)))
    except Problem as problem:
        # A program may ask for HTML, but only a browser that follows a link asks for XHTML too.
        in_browser = "application/xhtml+xml" in request.accept_mimetypes.values()
        if chosen.media_type != "text/html" or not in_browser:
            raise
        page = _BROKEN_LINK.format(cause=escape(str(problem)))
        return Response(page, problem.status, mimetype="text/html")


def _report_on(code: str) -> Report:
    settings = incoming.settings()
    return evaluate_document(open_shared(code, settings), settings)
