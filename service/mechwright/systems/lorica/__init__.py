"""Lorica: John Payne's mecha for Swords & Wizardry."""

from mechwright.core.parts import Parts
from mechwright.core.shapes import nested
from mechwright.core.system import Outcome, System
from mechwright.core.worksheet import Worksheet
from mechwright.systems.lorica.design import LoricaDesign
from mechwright.systems.lorica.entries import KINDS, TABLES
from mechwright.systems.lorica.outline import stats_outline
from mechwright.systems.lorica.rules import rules
from mechwright.systems.lorica.sheet import sheet
from mechwright.systems.lorica.statblock import statblock
from mechwright.systems.lorica.stats import build


def _evaluate(design: LoricaDesign, parts: Parts, work: Worksheet) -> Outcome:
    mech = build(design, parts, work)
    return Outcome(mech, rules.check(mech), statblock(mech))


SYSTEM = System(
    id="lorica",
    name="Lorica",
    credit="Lorica, mecha for Swords & Wizardry, is by John Payne (sycarion.com, 2013).",
    notice=(
        "Swords & Wizardry is a trademark of Matthew J. Finch. Mechwright is unofficial, and is "
        "not affiliated with or endorsed by him, Mythmere Games or Lorica's author."
    ),
    first_example="karich",
    design=nested("", LoricaDesign),
    kinds=KINDS,
    tables=TABLES,
    evaluate=_evaluate,
    sheet=sheet,
    stats=stats_outline,
)
