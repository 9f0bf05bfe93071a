"""LAMtech: dcltdw's house rules over classic BattleTech."""

from mechwright.core.parts import Parts
from mechwright.core.shapes import nested
from mechwright.core.system import Exclusion, Outcome, System
from mechwright.core.worksheet import Worksheet
from mechwright.systems.lamtech import (
    construction_rules,
    house_rules,
    import_rules,  # noqa: F401 - importing it registers its rules
    mounting_rules,
    round_rules,  # noqa: F401 - likewise
)
from mechwright.systems.lamtech.anatomy import ARMS, BIPED_LEGS, QUAD_LEGS
from mechwright.systems.lamtech.coherence import check_parts
from mechwright.systems.lamtech.design import LamtechDesign
from mechwright.systems.lamtech.entries import KINDS
from mechwright.systems.lamtech.outline import stats_outline
from mechwright.systems.lamtech.sheet import sheet
from mechwright.systems.lamtech.statblock import statblock
from mechwright.systems.lamtech.stats import build
from mechwright.systems.lamtech.tables import TABLES

_RULE_SETS = (construction_rules.rules, mounting_rules.rules, house_rules.rules)


def _evaluate(design: LamtechDesign, parts: Parts, work: Worksheet) -> Outcome:
    mech = build(design, parts, work)
    findings = [finding for rules in _RULE_SETS for finding in rules.check(mech)]
    return Outcome(mech, findings, statblock(mech))


SYSTEM = System(
    id="lamtech",
    name="LAMtech",
    credit="LAMtech is by dcltdw (mit.edu/~dcltdw/RPGs/LAMtech).",
    notice=(
        "BattleTech, BattleMech and 'Mech are trademarks of The Topps Company, Inc. Mechwright is "
        "unofficial, and is not affiliated with or endorsed by it or LAMtech's author."
    ),
    first_example="kestrel",
    design=nested("", LamtechDesign),
    kinds=KINDS,
    tables=TABLES,
    evaluate=_evaluate,
    sheet=sheet,
    stats=stats_outline,
    check_parts=check_parts,
    exclusions=[
        Exclusion("chassis", "biped", QUAD_LEGS),
        Exclusion("chassis", "quad", (*ARMS, *BIPED_LEGS, "actuators")),
    ],
)
