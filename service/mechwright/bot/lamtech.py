"""/lamtech-power: what a bare LAMtech chassis has left to fire with, after each move."""

from dataclasses import replace

from mechwright.bot import replies
from mechwright.bot.command import BOOLEAN, INTEGER, Call, Command, Json, Option
from mechwright.core.evaluation.document import Document
from mechwright.core.inputs.scalars import flag, whole
from mechwright.core.inputs.shapes import load
from mechwright.formats import wording
from mechwright.formats.discord import (
    figure_section,
    findings_section,
    message_about,
    table_section,
)
from mechwright.pipeline import evaluate_document

_OPTION_AT = {"/tons": "tons", "/engine": "engine_rating", "/equipment": "jump_jets"}
_FIGURES = ("power", "walk", "max_speed", "jump", "lam.transform_power")
_JETS = whole()
_LAM = flag()


def _power_table(call: Call) -> Json:
    given = call.options
    jets = load(_JETS, given.get("jump_jets", 0), "jump_jets")
    lam = load(_LAM, given.get("lam", False), "lam")
    # A design must put them somewhere, and their place changes no figure here.
    halves = {"left_torso": jets // 2, "right_torso": jets - jets // 2}
    design = {
        "system": "lamtech",
        "name": "Bare chassis",
        "tons": given["tons"],
        "engine": {"rating": given["engine_rating"]},
        "lam": lam,
        # A LAM's wings are its rear torso armor.
        "armor": {"left_torso_rear": 1, "right_torso_rear": 1} if lam else {},
        "equipment": [
            {"id": "jump-jet", "location": at, "count": n} for at, n in halves.items() if n
        ],
    }
    with replies.told_by_option(_OPTION_AT):
        report = evaluate_document(Document(design), call.settings)
    # That it has no armor and tons to spare is no news.
    report = replace(report, findings=[each for each in report.findings if each.counts_as_error])
    sheet = report.sheet()
    sections = [
        *(
            figure_section(each.label, each.value)
            for each in sheet.figures
            if each.stat in _FIGURES
        ),
        findings_section(report),
        *(table_section(table) for table in sheet.tables if not table.detail),
    ]
    title = f"Power at {given['tons']} tons, with engine rating {given['engine_rating']}"
    return replies.public(message_about(report, title, wording.summary(report, sheet), sections))


POWER = Command(
    "lamtech-power",
    "Show the power that a LAMtech mech has left after each move",
    [
        Option("tons", "Its mass, such as 35", INTEGER, required=True),
        Option("engine_rating", "Its engine's rating, such as 210", INTEGER, required=True),
        Option("jump_jets", "How many it has", INTEGER),
        Option("lam", "Whether it is a LAM", BOOLEAN),
    ],
    _power_table,
)
