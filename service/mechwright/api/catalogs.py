"""Routes that serve the catalogs."""

from typing import Any

from flask import Blueprint, Response, request

from mechwright.api import incoming
from mechwright.api.operations import Operation, Parameter
from mechwright.api.responses import cacheable, json_answer
from mechwright.api.shared_types import CHANGE, ENTRY
from mechwright.api.systems import SYSTEM
from mechwright.catalog_versions import LATEST
from mechwright.core.catalogs.catalog import Catalog, entry_json
from mechwright.core.inputs.scalars import whole
from mechwright.core.names import fold, listed, quoted
from mechwright.core.problems import NOT_FOUND, Flaw, Problem
from mechwright.core.schemas.response_types import list_of, nullable, record, string

routes = Blueprint("catalogs", __name__, url_prefix="/v1/catalogs")

_VERSION = Parameter("version", "A catalog version, or `latest`.", example="1.0.0")
_OTHER = Parameter("other", "The version to compare it with.", example="1.1.0")
_QUERY = Parameter(
    "q", "Part of a name, or the starts of its words. Typos are forgiven.", example="lazer"
)
_KIND = Parameter(
    "kind",
    "Only this kind. `weapon` is any weapon, and `table` the rules' figures.",
)
_LIMIT = Parameter("limit", "How many to give at most.", {"type": "integer", "minimum": 1})
_ID = Parameter("id", "Its id, or a name or alias that no other entry has.", example="samd-4")
_SUMMARY = {
    "system": string(),
    "version": string(),
    "sha256": string("The hash of its file."),
    "extends": nullable(string("The version that it builds on.")),
    "description": string(),
}
_DIFF = record(
    "CatalogDiff",
    system=string(),
    **{"from": string(), "to": string()},
    added=list_of(ENTRY),
    removed=list_of(ENTRY),
    changed=list_of(record("ChangedEntry", id=string(), changes=list_of(CHANGE))),
)


def _catalog(system: str, version: str) -> Catalog:
    versions = incoming.catalogs().versions_of(incoming.system_in_path(system).id)
    try:
        return versions.get(version)
    except Problem as problem:
        raise Problem(NOT_FOUND, *problem.flaws) from None


def _versioned(data: Any, *versions: str) -> Response:
    exact = all(version.strip().lower() != LATEST for version in versions)
    return cacheable(json_answer(data), forever=exact)


@routes.get("")
@Operation(
    record("Catalogs", catalogs=list_of(record("CatalogSummary", **_SUMMARY))), cacheable=True
)
def list_catalogs() -> Response:
    """List every catalog version, with its hash."""
    summaries = [catalog.summary() for catalog in incoming.catalogs().all()]
    return cacheable(json_answer({"catalogs": summaries}))


@routes.get("/<system>/<version>")
@Operation(
    record("Catalog", **_SUMMARY, tables=list_of(ENTRY), entries=list_of(ENTRY)),
    parameters=[SYSTEM, _VERSION],
    cacheable=True,
)
def get_catalog(system: str, version: str) -> Response:
    """Get a whole catalog, with what it inherits."""
    return _versioned(_catalog(system, version).to_json(), version)


@routes.get("/<system>/<version>/entries")
@Operation(
    record("Entries", entries=list_of(ENTRY)),
    parameters=[SYSTEM, _VERSION, _QUERY, _KIND, _LIMIT],
    problems=[422],
    cacheable=True,
)
def search_entries(system: str, version: str) -> Response:
    """Search a catalog, best match first."""
    catalog = _catalog(system, version)
    kinds = incoming.system_in_path(system).kinds_named(request.args.get("kind"))
    limit = incoming.parameter("limit", whole(least=1))
    found = catalog.search(request.args.get("q", ""), kinds)[:limit]
    return _versioned({"entries": [entry_json(entry) for entry in found]}, version)


@routes.get("/<system>/<version>/entries/<path:id>")
@Operation(ENTRY, parameters=[SYSTEM, _VERSION, _ID], cacheable=True)
def get_entry(system: str, version: str, id: str) -> Response:
    """Get one part or table."""
    catalog = _catalog(system, version)
    named = [each for each in catalog.entries.values() if fold(id) in each.spellings]
    entry = catalog.by_folded_id.get(fold(id)) or (named[0] if len(named) == 1 else None)
    if entry is None:
        near = [each.id for each in (named or catalog.search(id)[:3])]
        detail = f"Catalog {catalog.version} has no entry with the id {quoted(id)}."
        detail += f" Did you mean {listed(near)}?" if near else ""
        raise Problem(NOT_FOUND, Flaw("unknown-part", detail, suggestions=near))
    return _versioned(entry_json(entry), version)


@routes.get("/<system>/<version>/diff/<other>")
@Operation(_DIFF, parameters=[SYSTEM, _VERSION, _OTHER], cacheable=True)
def diff_catalogs(system: str, version: str, other: str) -> Response:
    """Compare two catalog versions."""
    return _versioned(_catalog(system, version).diff(_catalog(system, other)), version, other)
