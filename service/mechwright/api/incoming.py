"""Reading a request: its body, within the limits, and its options."""

import contextlib
from dataclasses import replace
from io import BytesIO
from typing import IO, Any

from flask import current_app, request

from mechwright.api.operations import OPERATIONS
from mechwright.catalogs import Catalogs
from mechwright.core import limits
from mechwright.core.evaluation.report import Report, Wanted
from mechwright.core.evaluation.system import System
from mechwright.core.inputs.shapes import AnyField, load
from mechwright.core.names import fold, is_slip_for, listed, quoted, spellings
from mechwright.core.problems import NOT_FOUND, UNREADABLE, WRONG_SHAPE, Flaw, Problem, too_large
from mechwright.documents import FILE_TYPES, JSON, STATBLOCK, FileType, is_statblock
from mechwright.naming import Opened, open_named
from mechwright.pipeline import Settings, default_versions, evaluate_document, stat_paths
from mechwright.reading.json_text import parse_json
from mechwright.reading.text import as_text
from mechwright.systems import SYSTEM_IDS, system_by_id

_BY_MEDIA_TYPE = {media: each for each in FILE_TYPES for media in each.media_types}
_SWITCH = {"": True, "true": True, "1": True, "false": False, "0": False}
_CHUNK = 64 * limits.KIB
_MOST_DISCARDED = 4 * limits.BATCH_BYTES
_SYSTEMS = spellings(SYSTEM_IDS)


def catalogs() -> Catalogs:
    known: Catalogs = current_app.extensions["catalogs"]
    return known


def standing_settings() -> Settings:
    """What the service was started with."""
    standing: Settings = current_app.extensions["settings"]
    return standing


def settings() -> Settings:
    if not request.query_string:
        return standing_settings()
    _refuse_slips()
    only = [each for each in request.args.getlist("only") if each]
    return replace(
        standing_settings(),
        default_versions=default_versions(request.args.getlist("catalog"))
        or standing_settings().default_versions,
        wanted=Wanted(
            stat_paths(only) if only else None,
            explain=switch("explain", default=False),
            fixes=switch("fixes", default=True),
        ),
        waivers=switch("waivers", default=True),
    )


def _refuse_slips() -> None:
    """`?waiver=false` must not pass unheeded. What links and gateways add of their own may."""
    operation = OPERATIONS[current_app.view_functions[str(request.endpoint)]]
    known = [parameter.name for parameter in operation.parameters]
    for name in request.args:
        if name not in known and (meant := [each for each in known if is_slip_for(name, each)]):
            detail = f"There is no parameter {quoted(name)}. Did you mean {listed(meant)}?"
            raise Problem(WRONG_SHAPE, Flaw("invalid-parameter", detail, suggestions=meant))


def switch(name: str, *, default: bool) -> bool:
    given = request.args.getlist(name)
    state, *others = {_SWITCH.get(each.lower()) for each in given} or {default}
    if state is None or others:
        detail = f"?{name} is true or false, not {quoted(' and '.join(given))}."
        raise Problem(WRONG_SHAPE, Flaw("invalid-parameter", detail))
    return state


def parameter(name: str, field: AnyField) -> Any:
    """A parameter of the query as `field` reads it, or None if it is absent or empty."""
    if not (given := request.args.get(name)):
        return None
    try:
        return load(field, given)
    except Problem as problem:
        raise Problem(WRONG_SHAPE, Flaw("invalid-parameter", f"?{name}: {problem}")) from None


def body(what: str, most_bytes: int) -> bytes:
    """The whole body, or a problem. Flask's own limit would cut a chunked body short, silently."""
    declared = request.content_length
    if declared is not None and declared > most_bytes:
        raise too_large(what, most_bytes)
    try:
        raw = request.stream.read(most_bytes + 1)
    except Exception as error:  # each server has its own error for a broken chunk
        raise _broken_body() from error
    if len(raw) > most_bytes:
        raise too_large(what, most_bytes)
    if declared is not None and len(raw) < declared:
        raise _broken_body()
    if raw.startswith(b"--") and request.mimetype.startswith("multipart/"):
        detail = (
            "This is a form upload. Send the file itself as the body, with its type: "
            "curl --data-binary @a.mtf -H 'Content-Type: text/x-mtf'."
        )
        raise Problem(UNREADABLE, Flaw("unreadable", detail))
    return raw


def receive_whole() -> None:
    """Waits for the body, which the route can then read at once, under its own limit."""
    request.stream = BytesIO(body("The request", limits.BATCH_BYTES))


def discard(stream: IO[bytes]) -> None:
    """Read past a refused body. Closing with it unread would reset the answer away."""
    with contextlib.suppress(Exception):  # the answer has gone, so no failure here matters
        for _ in range(_MOST_DISCARDED // _CHUNK):
            if not stream.read(_CHUNK):
                break


def _broken_body() -> Problem:
    return Problem(UNREADABLE, Flaw("unreadable", "The request's body did not arrive whole."))


def file() -> tuple[bytes, FileType]:
    """The body as a design's file: JSON, even sent as a form, unless its type says otherwise."""
    file_type = _BY_MEDIA_TYPE.get(request.mimetype, JSON)
    raw = body(file_type.subject, file_type.most_bytes)
    if file_type is JSON and not raw.startswith((b"{", b'"')) and is_statblock(as_text(raw)):
        return raw, STATBLOCK
    return raw, file_type


def design() -> Opened:
    options = settings()
    raw, file_type = file()
    document = file_type.read(raw, options)
    return open_named(document.data, options) if file_type is JSON else Opened(document, options)


def report() -> Report:
    """The report on the design in the body."""
    return evaluate_document(*design())


def json_body(what: str, most_bytes: int) -> Any:
    if _BY_MEDIA_TYPE.get(request.mimetype, JSON) is not JSON:
        raise Problem(UNREADABLE, Flaw("unreadable", "This route takes JSON only."))
    return parse_json(body(what, most_bytes))


def system_in_path(system_id: str) -> System:
    known = _SYSTEMS.get(fold(system_id))
    if known is None:
        detail = f"There is no system {quoted(system_id)}. There are {listed(SYSTEM_IDS, 'and')}."
        raise Problem(NOT_FOUND, Flaw("unknown-system", detail, misspelt=(system_id, _SYSTEMS)))
    return system_by_id(known)
