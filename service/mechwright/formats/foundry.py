"""What Foundry VTT's actors and journal entries share: ids, stamps, flags and safe text."""

import hashlib
import html
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mechwright.core.evaluation.report import SERVICE_VERSION, Report
from mechwright.core.output import json_bytes
from mechwright.core.results.model import as_json
from mechwright.core.results.sheet import Attack, Bar, Sheet, Table
from mechwright.formats import wording
from mechwright.formats.format import Option, Options

Json = dict[str, Any]

# Foundry migrates a document from the version that it is stamped with, and refuses a later one.
CORE_VERSION = Option(
    "core_version",
    "The Foundry version to stamp the document with. The default, 12.331, suits that or any later.",
    pattern=r"[0-9]{1,3}(\.[0-9]{1,4}){0,2}",
    example="12.331",
)

# Foundry looks for [[rolls]] and @Links[...] after it has decoded entities, so those won't do.
_ENRICHED = re.compile(r"\[(?=\[)|[@&](?=\w{1,40}\[)")
_ENTITY = re.compile(r"&(?=#|\w{1,40};)")
_ANGLES = str.maketrans("<>", "‹›")  # noqa: RUF001


class Actor(NamedTuple):
    """The part of an actor that its game system defines."""

    type: str
    system: Json
    items: Sequence[Json]
    # The attributes that the token's two bars show.
    bars: tuple[str, str | None]
    # The paths in `system` of all that play changes.
    tracked: Sequence[str]


def _unenriched(text: str) -> str:
    return _ENRICHED.sub(rf"\g<0>{wording.JOINER}", wording.unlinked(text))


def plain(text: str) -> str:
    """For a name or label. Game systems put these into chat cards as HTML, with no escaping."""
    return _ENTITY.sub("&" + wording.JOINER, _unenriched(text)).translate(_ANGLES) or "Unnamed"


def tag(name: str, text: str) -> str:
    return f"<{name}>{html.escape(_unenriched(text))}</{name}>"


def stamp(options: Options, system_id: str | None, system_version: str | None) -> Json:
    return {
        "coreVersion": options.get(CORE_VERSION.name, CORE_VERSION.example),
        "systemId": system_id,
        "systemVersion": system_version,
    }


def gauge(bar: Bar) -> Json:
    return {"value": bar.left, "min": 0, "max": bar.points}


def item(attack: Attack, name: str, type_: str, system: Json) -> Json:
    return {
        "name": plain(name),
        "type": type_,
        "system": system | {"description": _attack_html(attack)},
        "flags": {"mechwright": attack.to_json()},
    }


def document(
    report: Report, sheet: Sheet, collection: str, stats: Json, **embedded: Sequence[Json]
) -> Json:
    """What every document has. `embedded` are its items or pages, which get their ids here.

    An id comes from the names alone, so links to it survive a change to the design.
    `_key` is what foundryvtt-cli packs by; Foundry's own import ignores it.
    """
    id_ = _id(collection, report.loaded.system.id, report.name)
    design = report.loaded.canonical()
    catalog = report.loaded.parts.catalog
    return {
        "_id": id_,
        "_key": f"!{collection}!{id_}",
        "name": plain(report.name) + ("" if report.valid else " (illegal)"),
        **{
            key: _embedded(f"!{collection}.{key}!{id_}", children, stats)
            for key, children in embedded.items()
        },
        "folder": None,
        "ownership": {"default": 0},
        "flags": {
            "mechwright": {
                "design": design,
                # Foundry splits a key at its dots, and `expect` has such keys. Text stays whole.
                "design_json": json_bytes(design).decode(),
                "catalog": {"version": catalog.version, "sha256": catalog.sha256},
                "service_version": SERVICE_VERSION,
                "valid": report.valid,
                "state_json": json_bytes(sheet.condition and sheet.condition.state).decode(),
                "modes": as_json(sheet.modes),
                "tracks": as_json(sheet.tracks),
            }
        },
        "_stats": stats,
    }


def _embedded(parent_key: str, children: Sequence[Json], stats: Json) -> list[Json]:
    seen: Counter[str] = Counter()
    placed = []
    for place, child in enumerate(children, 1):
        seen[child["name"]] += 1
        id_ = _id(parent_key, child["name"], str(seen[child["name"]]))
        own = {"_id": id_, "_key": f"{parent_key}.{id_}", "flags": {}, **child}
        placed.append(own | {"sort": place * 100_000, "_stats": stats})
    return placed


def _id(*names: str) -> str:
    return hashlib.sha256(json_bytes(names)).hexdigest()[:16]


def sheet_html(report: Report, sheet: Sheet, attacks: str | None = None) -> str:
    """The whole sheet. `attacks` takes the place of the plain table of them."""
    findings = (
        tag("strong", f"{wording.finding_label(each)}:")
        + " "
        + tag("span", wording.finding_text(each))
        for each in report.findings
    )
    headlines = (tag("th", label) + tag("td", value) for label, value in wording.headlines(sheet))
    blocks = [
        tag("p", wording.summary(report, sheet)),
        f"<p>{tag('strong', wording.verdict(report))}</p>",
        f"<table><tbody>{_wrapped('tr', headlines)}</tbody></table>",
        _table(wording.attack_table(sheet)) if attacks is None else attacks,
        *map(_table, (*wording.track_tables(sheet), *sheet.tables)),
        _list("Remarks", (tag("span", remark) for remark in sheet.remarks)),
        _list("Findings", findings),
        tag("h2", "Statblock"),
        *(tag("p", line) for line in report.statblock.splitlines()),
        # The credit is ours, and a notice's address must work.
        f"<p><em>{html.escape(wording.credit(report))}</em></p>",
    ]
    return "\n".join(filter(None, blocks))


def _attack_html(attack: Attack) -> str:
    details = {wording.DAMAGE: attack.damage} | wording.attack_details(attack)
    details[wording.NEEDS] = wording.target_numbers(attack)
    details["Condition"] = wording.lost(attack) if attack.lost else ""
    if attack.cluster:
        details[wording.CLUSTER] = wording.hits_by_roll(attack.cluster)
    return "".join(tag("p", f"{label}: {text}") for label, text in details.items() if text)


def grid(title: str, columns: Sequence[str], rows: Iterable[Iterable[str]]) -> str:
    """A table under its heading. The cells of `rows` are HTML, each with its own tag."""
    body = _wrapped("tr", map("".join, rows))
    head = "".join(tag("th", column) for column in columns)
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return tag("h2", title) + table if body else ""


def _table(table: Table) -> str:
    rows = ([tag("td", cell) for cell in row] for row in table.rows)
    return grid(table.title, table.columns, rows) + (tag("p", table.note) if table.note else "")


def _list(title: str, items: Iterable[str]) -> str:
    body = _wrapped("li", items)
    return f"{tag('h2', title)}<ul>{body}</ul>" if body else ""


def _wrapped(name: str, contents: Iterable[str]) -> str:
    return "".join(f"<{name}>{each}</{name}>" for each in contents)
