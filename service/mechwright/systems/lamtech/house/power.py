"""Rules 5 to 11: the reactor's power, and the movement that it pays for."""

from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.lamtech.catalog.tables import Reactor
from mechwright.systems.lamtech.loadout import Loadout

POWER = "LAMtech rule 5. Our ruling: the energy rating is the engine rating"
WALKING = "LAMtech rule 7"
_PRIMITIVE = WALKING + ". Our ruling: a primitive mech keeps its classic walk"
RUNNING = "LAMtech rules 6 and 11. Our ruling: only power limits a run, not the classic run"
ASSAULT = "LAMtech rule 8"
JUMPING = "LAMtech rule 10"
LAM_JUMPING = "LAMtech rules 9 and 10. Our ruling: a LAM needs no jets, but it does need power"


class Movement(Model):
    loadout: Loadout

    @lazy
    def rules(self) -> Reactor:
        return self.loadout.catalog.get("reactor", Reactor)

    @stat("{engine_rating} + {rules.base_power}", POWER)
    def power(self) -> int:
        """What the reactor gives in each round."""
        return self.loadout.engine_rating + self.rules.base_power

    @stat("floor({engine_rating} ÷ {tons})", WALKING)
    def walk(self) -> Worked[int]:
        loadout = self.loadout
        if not loadout.cockpit.has("primitive"):
            return Worked(loadout.walk)
        formula = "floor({engine_rating} ÷ {tons} ÷ {later.primitive_rating_factor})"
        return Worked(loadout.walk, formula, _PRIMITIVE, later=loadout.later)

    @property
    def can_run(self) -> bool:
        return self.loadout.weight_class != "assault"

    @stat()
    def max_speed(self) -> Worked[int]:
        """Its top speed on the ground."""
        if self.can_run:
            return Worked(self.power // self.loadout.tons, "floor({power} ÷ {tons})", RUNNING)
        return Worked(self.walk, "{walk}", ASSAULT)

    @stat("{max_speed} × {tons}", RUNNING)
    def max_speed_power(self) -> int:
        return self.ground_power(self.max_speed)

    @stat("{power} − {max_speed_power}", RUNNING)
    def spare_power(self) -> int:
        """What is left at top speed."""
        return self.power - self.max_speed_power

    @stat("as many as the design lists", JUMPING)
    def jump_jets(self) -> int:
        return self.loadout.jets

    @property
    def reach(self) -> int:
        """The longest jump that its power pays for."""
        return max(0, (self.power - self.rules.jump_power) // self.loadout.tons)

    @stat()
    def jump(self) -> Worked[int]:
        """Its longest jump."""
        reach, formula = self.reach, "max(0, floor(({power} − {rules.jump_power}) ÷ {tons}))"
        if self.loadout.design.lam:
            return Worked(reach, formula, LAM_JUMPING)
        if (hexes := self.loadout.classic_jump) != self.jump_jets:
            formula = f"min({{classic_jump}}, {formula})"
            return Worked(min(hexes, reach), formula, JUMPING, classic_jump=hexes)
        return Worked(min(self.jump_jets, reach), f"min({{jump_jets}}, {formula})", JUMPING)

    def ground_power(self, points: int) -> int:
        """Rule 6."""
        return points * self.loadout.tons

    def jump_power(self, hexes: int) -> int:
        """Rule 10."""
        return self.rules.jump_power + hexes * self.loadout.tons

    def glide_power(self, hexes: int) -> int:
        """Rule 16: what starts a Guardian's jump also pays for its first hexes."""
        return max(self.loadout.lam_rules.guardian_power, hexes * self.loadout.tons)
