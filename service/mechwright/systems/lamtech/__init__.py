"""LAMtech: dcltdw's house rules over classic BattleTech."""

from mechwright.core.evaluation.system import Exclusion, System
from mechwright.core.results.findings import Finding
from mechwright.systems.lamtech.anatomy import ARMS, BIPED_LEGS, CENTER_LEG, QUAD_LEGS
from mechwright.systems.lamtech.catalog.entries import KINDS
from mechwright.systems.lamtech.catalog.play import PLAY_TABLES
from mechwright.systems.lamtech.catalog.references import check_parts
from mechwright.systems.lamtech.catalog.tables import TABLES
from mechwright.systems.lamtech.document import DESIGN
from mechwright.systems.lamtech.files.mtf import parse_mtf
from mechwright.systems.lamtech.files.mtf_export import write_mtf
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play import round_rules  # noqa: F401 - importing it registers its rules
from mechwright.systems.lamtech.presentation.sheet import sheet
from mechwright.systems.lamtech.presentation.statblock import statblock
from mechwright.systems.lamtech.rules import (
    construction,
    house,
    later_mounting,
    later_technology,
    mounting,
)
from mechwright.systems.lamtech.shorthand import spell_out

_NOT_ON_FOUR_LEGS = (*ARMS, *BIPED_LEGS, CENTER_LEG, "actuators")


def _check(mech: Mech) -> list[Finding]:
    topics = [construction.rules, mounting.rules, house.rules]
    if mech.loadout.may_break_later_rules:
        topics[2:2] = [later_mounting.rules, later_technology.rules]
    return [finding for rules in topics for finding in rules.check(mech)]


SYSTEM = System(
    id="lamtech",
    name="LAMtech",
    credit="LAMtech is by dcltdw (mit.edu/~dcltdw/RPGs/LAMtech).",
    notice=(
        "BattleTech, BattleMech and 'Mech are trademarks of The Topps Company, Inc. Mechwright is "
        "unofficial, and is not affiliated with or endorsed by it or LAMtech's author."
    ),
    first_example="kestrel",
    columns={
        "tons": "Tons",
        "walk": "Walk",
        "jump": "Jump",
        "armor_points": "Armor",
        "power": "Power",
        "classic.battle_value": "Classic BV",
        "classic.cost": "C-bills",
    },
    design=DESIGN,
    kinds=KINDS,
    tables=TABLES,
    default_tables=PLAY_TABLES,
    model=Mech,
    build=Mech.of,
    check=_check,
    consulted=Mech.consulted,
    statblock=statblock,
    sheet=sheet,
    files={"mtf": parse_mtf},
    exports={"mtf": write_mtf},
    spell_out=spell_out,
    weapon_kinds=[kind for kind in KINDS if kind.endswith(("weapon", "artillery", "hatchet"))],
    check_parts=check_parts,
    exclusions=[
        Exclusion("chassis", "biped", (*QUAD_LEGS, CENTER_LEG)),
        Exclusion("chassis", "tripod", QUAD_LEGS),
        Exclusion("chassis", "quad", _NOT_ON_FOUR_LEGS),
        Exclusion("chassis", "quadvee", _NOT_ON_FOUR_LEGS),
    ],
)
