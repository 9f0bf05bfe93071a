"""LAMtech: dcltdw's house rules over classic BattleTech."""

from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.system import Exclusion, System
from mechwright.core.inputs.shapes import nested
from mechwright.core.results.worksheet import Filled, Worksheet
from mechwright.systems.lamtech.anatomy import ARMS, BIPED_LEGS, QUAD_LEGS
from mechwright.systems.lamtech.catalog.entries import KINDS
from mechwright.systems.lamtech.catalog.references import check_parts
from mechwright.systems.lamtech.catalog.tables import TABLES
from mechwright.systems.lamtech.classic import construction_rules, mounting_rules
from mechwright.systems.lamtech.document import LamtechDesign
from mechwright.systems.lamtech.files import rules as file_rules  # noqa: F401 - importing it registers its rules
from mechwright.systems.lamtech.files.mtf import parse_mtf
from mechwright.systems.lamtech.house import rules as house_rules
from mechwright.systems.lamtech.outline import stats_outline
from mechwright.systems.lamtech.play import round_rules  # noqa: F401 - likewise
from mechwright.systems.lamtech.presentation.sheet import sheet
from mechwright.systems.lamtech.presentation.statblock import statblock
from mechwright.systems.lamtech.stats import build

_RULE_SETS = (construction_rules.rules, mounting_rules.rules, house_rules.rules)


def _build(design: LamtechDesign, parts: Parts) -> Filled:
    mech = build(design, parts, work := Worksheet([]))
    return Filled(work, mech, [finding for rules in _RULE_SETS for finding in rules.check(mech)])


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
    model=stats_outline,
    build=_build,
    check=lambda filled: filled.findings,
    consulted=lambda _: (),
    statblock=lambda filled: statblock(filled.machine),
    sheet=lambda filled: sheet(filled.machine),
    files={"mtf": parse_mtf},
    check_parts=check_parts,
    exclusions=[
        Exclusion("chassis", "biped", QUAD_LEGS),
        Exclusion("chassis", "quad", (*ARMS, *BIPED_LEGS, "actuators")),
    ],
)
