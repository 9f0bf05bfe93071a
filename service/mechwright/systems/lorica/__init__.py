"""Lorica: John Payne's mecha for Swords & Wizardry."""

from mechwright.core.evaluation.system import System
from mechwright.core.inputs.shapes import nested
from mechwright.systems.lorica.catalog import DEFAULT_TABLES, KINDS, TABLES, Weapon
from mechwright.systems.lorica.document import LoricaDesign
from mechwright.systems.lorica.files import parse_statblock
from mechwright.systems.lorica.mech import Mech
from mechwright.systems.lorica.presentation import sheet, statblock
from mechwright.systems.lorica.rules import rules
from mechwright.systems.lorica.shorthand import spell_out

SYSTEM = System(
    id="lorica",
    name="Lorica",
    credit="Lorica, mecha for Swords & Wizardry, is by John Payne (sycarion.com, 2013).",
    notice=(
        "Swords & Wizardry is a trademark of Matthew J. Finch. Mechwright is unofficial, and is "
        "not affiliated with or endorsed by him, Mythmere Games or Lorica's author."
    ),
    first_example="karich",
    columns={
        "structural_points": "SP",
        "tons": "Tons",
        "move": "Move",
        "armor_class.ascending": "AC",
        "missile_defense": "Missile defense",
        "cost": "Cost, Kr",
    },
    design=nested("", LoricaDesign),
    kinds=KINDS,
    tables=TABLES,
    default_tables=DEFAULT_TABLES,
    model=Mech,
    build=Mech,
    check=rules.check,
    consulted=Mech.consulted,
    statblock=statblock,
    sheet=sheet,
    files={"statblock": parse_statblock},
    spell_out=spell_out,
    weapon_kinds=[kind for kind, shape in KINDS.items() if issubclass(shape, Weapon)],
)
