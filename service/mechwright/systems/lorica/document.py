"""A Lorica design document."""

from mechwright.core.catalogs.parts import part
from mechwright.core.evaluation.system import Design
from mechwright.core.inputs.scalars import whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.systems.lorica.catalog import ARMAMENT_KINDS, Engine, Samd, Shield, Weapon


class Mount(Shape):
    """A weapon or SAMD, or several of the same."""

    armament: Weapon | Samd = part("Its id, name or alias.", *ARMAMENT_KINDS, key="id")
    count: int = whole("How many.", least=1, default=1)


class Pilot(Shape):
    """The pilot's own figures, for exports that need a number. They change no stat of the mech."""

    save: int | None = whole("The pilot's saving throw.", least=1, default=None)
    attack_bonus: int = whole("The pilot's attack bonus.", least=None, default=0)


class LoricaDesign(Design):
    """A mech for Lorica."""

    structural_points: int = whole("Its size, and the damage that it can take.", least=1)
    pilot_compartments: int = whole("It needs at least one.", default=1)
    engine: Engine = part("Its one engine.", "engine")
    shield: Shield | None = part("Its energy shield, if it has one.", "shield", default=None)
    weapons: tuple[Mount, ...] = items("Weapons and SAMDs.", nested("", Mount, shorthand="id"))
    pilot: Pilot | None = nested("The pilot's save and attack bonus.", Pilot, default=None)

    def part_count(self) -> int:
        fixed = self.pilot_compartments + 1 + (self.shield is not None)
        return fixed + sum(mount.count for mount in self.weapons)
