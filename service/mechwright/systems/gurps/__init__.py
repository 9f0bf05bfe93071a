"""Dataweaver's Options for GURPS Mecha, over the design sequence of GURPS Vehicles."""

from mechwright.core.evaluation.system import System
from mechwright.core.inputs.shapes import one_of
from mechwright.systems.gurps.building import build, fix_trials
from mechwright.systems.gurps.catalog.book import check_parts
from mechwright.systems.gurps.catalog.entries import KINDS
from mechwright.systems.gurps.catalog.option_tables import OPTION_TABLES
from mechwright.systems.gurps.catalog.tables import TABLES, WATER_TABLES
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.consulted import consulted
from mechwright.systems.gurps.document.combiners import CombinerDesign
from mechwright.systems.gurps.document.components import improvised
from mechwright.systems.gurps.document.machines import machine_kinds
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.presentation.sheet import sheet
from mechwright.systems.gurps.presentation.statblock import statblock
from mechwright.systems.gurps.rules import check
from mechwright.systems.gurps.shorthand import spell_out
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
    design=one_of(
        "", "kind", lambda: {**machine_kinds(), "combiner": CombinerDesign}, usual="mecha"
    ),
    columns={
        "tl": "TL",
        "size_modifier": "SM",
        "ht": "HT",
        "loaded_lb": "Loaded lb",
        "cost": "Price, $",
    },
    kinds=KINDS,
    tables=TABLES | OPTION_TABLES,
    default_tables=WATER_TABLES,
    model=Machine | Combiner,
    build=build,
    check=check,
    consulted=consulted,
    spell_out=spell_out,
    improvised=improvised,
    statblock=statblock,
    sheet=sheet,
    fix_trials=fix_trials,
    check_parts=check_parts,
)
