"""Dataweaver's Options for GURPS Mecha, over the design sequence of GURPS Vehicles."""

from mechwright.core.evaluation.system import System
from mechwright.systems.gurps.catalog.book import check_parts
from mechwright.systems.gurps.catalog.entries import KINDS
from mechwright.systems.gurps.catalog.tables import TABLES
from mechwright.systems.gurps.evaluate import DESIGN, evaluate
from mechwright.systems.gurps.fixes import fix_trials
from mechwright.systems.gurps.outline import stats_outline
from mechwright.systems.gurps.presentation.sheet import sheet
from mechwright.systems.gurps.presentation.statblock import statblock
from mechwright.systems.gurps.sources import SYSTEM_ID

SYSTEM = System(
    id=SYSTEM_ID,
    name="GURPS Mecha",
    credit=(
        "Options for GURPS Mecha is by Dataweaver. The base figures are those of GURPS Vehicles, "
        "2nd edition, at second hand, so prices are not book-exact."
    ),
    notice=(
        "GURPS is a trademark of Steve Jackson Games, and its rules and art are copyrighted by "
        "Steve Jackson Games. All rights are reserved by Steve Jackson Games. This game aid is the "
        "original creation of the Mechwright developers and is released for free distribution, and "
        "not for resale, under the permissions granted in the Steve Jackson Games Online Policy "
        "(https://www.sjgames.com/general/online_policy.html). It is unofficial, and is not "
        "endorsed by Steve Jackson Games."
    ),
    first_example="walker",
    design=DESIGN,
    kinds=KINDS,
    tables=TABLES,
    model=stats_outline,
    build=evaluate,
    check=lambda filled: filled.findings,
    consulted=lambda _: (),
    statblock=lambda filled: statblock(filled.machine[0].name, filled),
    sheet=sheet,
    fix_trials=lambda filled: fix_trials(*filled.machine),
    check_parts=check_parts,
)
