"""The types of the answers that all systems share."""

from mechwright.core.evaluation.system import System
from mechwright.core.inputs.shapes import AnyField
from mechwright.core.schemas.json_schema import type_prefix
from mechwright.core.schemas.response_types import (
    Either,
    Named,
    anything,
    boolean,
    integer,
    list_of,
    map_of,
    nullable,
    optional,
    record,
    string,
)
from mechwright.core.schemas.stat_types import type_of
from mechwright.naming import TEXT_KEYS

DOCUMENT = Named("Document")
REPORT = Named("Report")
ENTRY = Named("Entry")
# A design that is given in any other way than as its document.
DESIGN_REFERENCE = Either(
    string("A share code, a link that holds one, or a library id."),
    *(
        record(f"{key.capitalize()}Text", **{key: string(f"The text of the {each.name} file.")})
        for key, each in TEXT_KEYS.items()
    ),
)
NAMED_DESIGN = Either(DOCUMENT, DESIGN_REFERENCE)

SEVERITY = string(among=("error", "warning", "note"))
FINDING = record(
    "Finding",
    code=string("The rule. It never changes."),
    severity=SEVERITY,
    message=string("For people. The wording may change."),
    pointer=string("A JSON Pointer into the document as sent, or for MTF its converted form."),
    line=optional(integer("The line in an MTF file.")),
    fix=optional(
        record(
            "Fix",
            "An edit that cures it.",
            description=string(),
            patch=list_of(
                record(
                    "PatchOperation",
                    op=string(among=("add", "remove", "replace")),
                    path=string(),
                    value=optional(anything()),
                ),
                "RFC 6902 operations.",
            ),
        )
    ),
    waived=optional(boolean("A waived finding does not count against `valid`.")),
    reason=optional(string("Why it was waived.")),
)
EXPLANATION = record(
    "Explanation",
    value=anything("The stat, as reported."),
    exact=nullable(string("A number's exact value, such as 8000/3.")),
    formula=string("How it was worked out, with the values filled in."),
    symbolic=string("The same, with names in place of the values."),
    stats=list_of(string(), "The paths of the stats that it read."),
    entries=list_of(string(), "The ids of the catalog entries that it read."),
    source=string("The rule of the text, or our ruling."),
)
PROBLEM = record(
    "Problem",
    type=string(),
    title=string(),
    status=integer(),
    detail=string(),
    errors=list_of(
        record(
            "ProblemError",
            code=string(),
            detail=string(),
            pointer=string("A JSON Pointer into the body. Empty for the whole of it."),
            line=optional(integer()),
            column=optional(integer()),
            suggestions=optional(list_of(string(), "What an unknown name may have meant.")),
        )
    ),
    errors_omitted=optional(integer("How many more errors there are.")),
)
CATALOG_PIN = record("CatalogPin", version=string(), sha256=string())
CHANGE = record("Change", path=string(), before=anything(), after=anything())


def report_of(system: System) -> AnyField:
    return record(
        f"{type_prefix(system)}Report",
        system=string(among=[system.id]),
        name=string(),
        catalog=CATALOG_PIN,
        service_version=string(),
        valid=boolean("True unless there is an error that is not waived."),
        stats=type_of(system.model, type_prefix(system)),
        findings=list_of(FINDING, "Errors first, then warnings, then notes."),
        statblock=string(),
        explanations=optional(map_of(EXPLANATION, "By stat path, when asked for.")),
    )
