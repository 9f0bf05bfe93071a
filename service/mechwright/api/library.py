"""Routes that search the library and open its designs."""

from flask import Blueprint, Response, request

from mechwright.api import incoming
from mechwright.api.operations import CATALOG, Operation, Parameter
from mechwright.api.responses import cacheable, json_answer
from mechwright.api.shared_types import DOCUMENT
from mechwright.core import limits
from mechwright.core.inputs.scalars import choice, whole
from mechwright.core.problems import NOT_FOUND
from mechwright.core.schemas.response_types import integer, list_of, nullable, record, string
from mechwright.naming import open_from_library
from mechwright.pipeline import evaluate_document
from mechwright.systems import SYSTEM_IDS

routes = Blueprint("library", __name__, url_prefix="/v1/library")

_USUAL_LIMIT = 50
_SYSTEM = choice("", SYSTEM_IDS)
_LIMIT = whole(least=1, most=limits.BATCH_DESIGNS)
_OFFSET = whole()
_FOUND = record(
    "LibraryDesigns",
    designs=list_of(
        record(
            "LibraryDesign",
            id=string("It stands for the design in any JSON body."),
            name=string(),
            system=string(among=SYSTEM_IDS),
            author=nullable(string()),
            tags=list_of(string()),
        ),
        "The best match first. With no query, by name.",
    ),
    total=integer("How many match in all."),
)
_SEARCH = [
    Parameter("q", "Words of the name. Typos are forgiven.", example="kestrel"),
    Parameter("system", "Only this system's designs.", {"type": "string", "enum": SYSTEM_IDS}),
    Parameter(
        "limit",
        f"The most to list. Else {_USUAL_LIMIT}.",
        {"type": "integer", "minimum": 1, "maximum": limits.BATCH_DESIGNS},
    ),
    Parameter("offset", "How many to skip first.", {"type": "integer", "minimum": 0}),
]


@routes.get("")
@Operation(_FOUND, parameters=_SEARCH, problems=[422], cacheable=True)
def search_library() -> Response:
    """Search the library by name.

    It holds the examples, and the folder that the service was started with.
    """
    library = incoming.settings().library
    found = library.search(request.args.get("q", ""), incoming.parameter("system", _SYSTEM))
    start = incoming.parameter("offset", _OFFSET) or 0
    page = found[start : start + (incoming.parameter("limit", _LIMIT) or _USUAL_LIMIT)]
    return cacheable(json_answer({"designs": [it.to_json() for it in page], "total": len(found)}))


@routes.get("/<path:id>")
@Operation(
    DOCUMENT,
    parameters=[Parameter("id", "A library id.", example="lorica/karich"), CATALOG],
    problems=[422],
    cacheable=True,
)
def get_library_design(id: str) -> Response:
    """Get a design from the library.

    It comes as canonical JSON, pinned to its catalog, whatever its file is.
    """
    settings = incoming.settings()
    opened = open_from_library(settings.library.get(id, NOT_FOUND), settings)
    return cacheable(json_answer(evaluate_document(*opened).loaded.canonical()))
