"""The route that renders a design, and the answer that any rendering gets."""

from collections.abc import Mapping
from urllib.parse import quote

from flask import Blueprint, Response, request

from mechwright import playing
from mechwright.api import incoming
from mechwright.api.operations import CATALOG, WAIVERS, Operation, Parameter
from mechwright.api.play_types import UNIT
from mechwright.api.responses import JSON_TYPE, cacheable, json_answer
from mechwright.api.sheet_type import SHEET
from mechwright.core.evaluation.report import Report
from mechwright.core.names import fold, listed, quoted, spellings
from mechwright.core.problems import NOT_FOUND, Flaw, Problem
from mechwright.core.schemas.response_types import anything, list_of, map_of, record, string
from mechwright.formats import ALL_FORMATS, Format, Option
from mechwright.pipeline import evaluate_document

routes = Blueprint("formats", __name__, url_prefix="/v1")

_OPTIONS = {option.name: option for each in ALL_FORMATS.values() for option in each.options}
# A sheet holds users' text, so it may load nothing and run nothing.
_SHEET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"


def _parameter(option: Option) -> Parameter:
    takers = listed(
        (f"`{each.name}`" for each in ALL_FORMATS.values() if option in each.options), "and"
    )
    values = {"enum": option.choices} if option.choices else {"pattern": f"^{option.pattern}$"}
    return Parameter(
        option.name, f"For {takers}. {option.description}", {"type": "string"} | values
    )


def format_parameter(formats: Mapping[str, Format]) -> Parameter:
    return Parameter("format", "A format's name.", {"type": "string", "enum": [*formats]}, "text")


OPTION_PARAMETERS = [_parameter(option) for option in _OPTIONS.values()]
RENDERING = map_of(anything(), "For a format that is JSON. The other product defines its fields.")
TEXT_TYPES = sorted({each.media_type for each in ALL_FORMATS.values()} - {JSON_TYPE})


@routes.post("/render/<format>")
@Operation(
    RENDERING,
    design=True,
    body=UNIT,
    parameters=[format_parameter(ALL_FORMATS), WAIVERS, CATALOG, *OPTION_PARAMETERS],
    text_types=TEXT_TYPES,
)
def render(format: str) -> Response:
    """Render a design for a forum, a printer, Discord or a virtual tabletop.

    An illegal design renders too, and says that it is illegal. A unit, which is
    `{"design": …, "state": …}`, renders with its damage marked.
    """
    chosen = format_in_path(format, ALL_FORMATS)
    return rendering(chosen, _design_or_unit())


def _design_or_unit() -> Report:
    document, settings = incoming.design()
    if playing.is_unit(document.data):
        return playing.marked_report(document.data, settings)
    return evaluate_document(document, settings)


@routes.post("/render/sheet")
@Operation(SHEET, design=True, body=UNIT, parameters=[WAIVERS, CATALOG])
def render_sheet() -> Response:
    """Get a design's sheet as JSON.

    It has the same shape in every system, so one client can draw them all.
    """
    return render("sheet")


_FORMAT = record(
    "Format",
    name=string(),
    description=string("What it is, and what to do with it."),
    media_type=string(),
    suffix=string("For a file of it, with the dot."),
    systems=list_of(string(), "The ids of the systems that it is for. Empty if it is for all."),
    options=list_of(
        record(
            "FormatOption",
            name=string("A parameter of the query."),
            description=string(),
            choices=list_of(string(), "Empty if it is not one of a few."),
        )
    ),
)


@routes.get("/formats")
@Operation(record("Formats", formats=list_of(_FORMAT)), cacheable=True)
def list_formats() -> Response:
    """List the formats that a design renders in."""
    return cacheable(json_answer({"formats": [each.to_json() for each in ALL_FORMATS.values()]}))


def format_in_path(name: str, formats: Mapping[str, Format]) -> Format:
    known = spellings(formats)
    if fold(name) not in known:
        detail = f"There is no format {quoted(name)}. There are {listed(formats, 'and')}."
        raise Problem(NOT_FOUND, Flaw("unknown-format", detail, misspelt=(name, known)))
    return formats[known[fold(name)]]


def rendering(chosen: Format, report: Report) -> Response:
    # Links gather parameters of other people's, so only those that name an option count.
    options = {name: value for name, value in request.args.items() if name in _OPTIONS}
    response = Response(chosen.render(report, options), mimetype=chosen.media_type)
    name = chosen.file_name(report)
    disposition = f'inline; filename="{name if name.isascii() else "design" + chosen.suffix}"'
    if not name.isascii():
        disposition += f"; filename*=UTF-8''{quote(name)}"
    response.headers["Content-Disposition"] = disposition
    if chosen.media_type == "text/html":
        response.headers["Content-Security-Policy"] = _SHEET_POLICY
    return response
