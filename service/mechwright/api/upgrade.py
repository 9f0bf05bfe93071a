"""The route that moves a design to another catalog version."""

from flask import Blueprint, Response, request

from mechwright.api import incoming
from mechwright.api.operations import CATALOG, WAIVERS, Operation, Parameter
from mechwright.api.responses import json_answer
from mechwright.api.shared_types import DOCUMENT, FINDING
from mechwright.core.schemas.response_types import (
    Either,
    anything,
    boolean,
    list_of,
    nullable,
    record,
    string,
)
from mechwright.pipeline import default_versions
from mechwright.upgrading import upgrade_document

routes = Blueprint("upgrade", __name__, url_prefix="/v1")

_TO = Parameter(
    "to",
    "The version to move to. Else the newest: ours, or the group's if the design is on a group's.",
)
_SIDE = record(
    "UpgradeSide",
    version=string(),
    sha256=string(),
    valid=boolean("Whether the design is legal under this version."),
)
_STAT_CHANGE = record(
    "StatChange",
    kind=string(among=["stat"]),
    path=string("The stat's path."),
    before=nullable(anything()),
    after=nullable(anything()),
)
_FINDING_CHANGE = record(
    "FindingChange",
    kind=string(among=["finding"]),
    path=string("The finding's code."),
    before=nullable(FINDING),
    after=nullable(FINDING),
)
KINDS_OF_CHANGE = _STAT_CHANGE, _FINDING_CHANGE
CHANGES = list_of(Either(*KINDS_OF_CHANGE), "A side that lacks it is null.")
_UPGRADE = record(
    "Upgrade",
    design=DOCUMENT,
    **{"from": _SIDE, "to": _SIDE},
    changes=CHANGES,
)


@routes.post("/upgrade")
@Operation(_UPGRADE, design=True, parameters=[_TO, CATALOG, WAIVERS])
def upgrade() -> Response:
    """See what another catalog version would change for a design.

    `design` is the canonical design, pinned to that version. If the version lacks one of its parts,
    the answer is a 422 that points at the part.
    """
    to = default_versions(request.args.getlist("to"))
    return json_answer(upgrade_document(*incoming.design(), to).to_json())
