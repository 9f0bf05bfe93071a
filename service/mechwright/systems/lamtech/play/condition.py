"""What works in a mech, after its critical hits and lost locations."""

from collections import Counter
from collections.abc import Hashable

from mechwright.core.results.model import Model, lazy
from mechwright.systems.lamtech.anatomy import (
    ARM_ACTUATORS,
    COCKPIT,
    ENGINE,
    GYRO,
    HAND,
    LAM_GEAR,
    LEG_ACTUATORS,
    LOWER_ARM,
    SENSORS,
)
from mechwright.systems.lamtech.play.machine import Machine, Piece

SHOULDER, UPPER_ARM = ARM_ACTUATORS
HIP, UPPER_LEG, LOWER_LEG, FOOT = LEG_ACTUATORS
HEAD, CENTER_TORSO = "head", "center_torso"
# A location, and an index into its slots.
Slot = tuple[str, int]


class Condition(Model):
    machine: Machine
    hit: frozenset[Slot]
    lost: frozenset[str]

    def after(self, hit: Slot | None = None, lost: tuple[str, ...] = ()) -> "Condition":
        return Condition(self.machine, self.hit | {hit} if hit else self.hit, self.lost.union(lost))

    @lazy
    def built_in(self) -> dict[str, list[str]]:
        """For each name of what is built in, the location of each slot that is hit or lost."""
        broken: dict[str, list[str]] = {}
        if not (self.hit or self.lost):  # which spares laying out its slots
            return broken
        cells = self.machine.cells
        gone = ((id_, cell) for id_ in self.lost for cell in cells[id_])
        struck = ((id_, cells[id_][index]) for id_, index in self.hit if id_ not in self.lost)
        for id_, cell in (*gone, *struck):
            if cell and not cell.pieces:
                broken.setdefault(cell.name, []).append(id_)
        return broken

    def hits(self, name: str) -> int:
        return len(self.built_in.get(name, ()))

    def is_hit(self, location: str, name: str) -> bool:
        return location in self.built_in.get(name, ())

    @lazy
    def dropped(self) -> set[Piece]:
        """Detachable weapons whose hands are hit. A LAM's hardpoints need none."""
        machine, hands = self.machine, self.built_in.get(HAND)
        if not hands or machine.mech.lam or not machine.settings.drop_held_weapons:
            return set()
        return {gun for gun in machine.guns if gun.fitted.detachable and gun.location in hands}

    @lazy
    def broken(self) -> frozenset[Piece]:
        """The mounted parts that are hit, dropped, or lost with a location."""
        machine = self.machine
        cells = (machine.cells[id_][index] for id_, index in self.hit)
        gone = (piece for id_ in self.lost for piece in machine.within.get(id_, ()))
        return frozenset(
            [*(piece for cell in cells if cell for piece in cell.pieces), *gone, *self.dropped]
        )

    def working(self, trait: str) -> list[Piece]:
        return [piece for piece in self.machine.having(trait) if piece not in self.broken]

    def live_slots(self, location: str) -> list[int]:
        """Those that a critical hit can land on, while the location stands."""
        return [
            index
            for index, cell in enumerate(self.machine.cells[location])
            if cell and (location, index) not in self.hit and self.dropped.isdisjoint(cell.pieces)
        ]

    @lazy
    def wreck(self) -> str | None:
        """What has destroyed the machine, if anything has."""
        if CENTER_TORSO in self.lost or HEAD in self.lost:
            return HEAD if HEAD in self.lost else CENTER_TORSO
        if self.hits(COCKPIT):
            return "cockpit"
        return "engine" if self.hits(ENGINE) >= self.machine.criticals.engine_hits else None

    @lazy
    def power(self) -> int:
        taken = self.hits(ENGINE) * self.machine.settings.engine_hit_power
        return max(0, self.machine.mech.movement.power - taken)

    @lazy
    def gear_power(self) -> int:
        """What its stealth armor and its laser anti-missile systems take, while they are on."""
        lasers = sum([each.part.power for each in self.working("anti-missile")])
        return lasers + ((self.has_ecm and self.machine.stealth_power) or 0)

    @lazy
    def sensor_hits(self) -> int:
        return self.hits(SENSORS)

    @lazy
    def gyro_destroyed(self) -> bool:
        return self.hits(GYRO) >= self.machine.criticals.gyro_hits

    @lazy
    def gear_lost(self) -> int:
        return self.hits(LAM_GEAR) if self.machine.settings.gear_damage else 0

    @lazy
    def limbless(self) -> bool:
        return self.lost.issuperset(self.machine.arms + self.machine.legs)

    @lazy
    def legs_lost(self) -> int:
        return len(self.lost.intersection(self.machine.legs))

    @lazy
    def hips_hit(self) -> list[str]:
        """The legs that still stand, on such a hip."""
        return [leg for leg in self.built_in.get(HIP, ()) if leg not in self.lost]

    @lazy
    def leg_actuators_hit(self) -> int:
        """Those in legs that still have their hips."""
        hipless = self.built_in.get(HIP, ())
        legs = (leg for name in (UPPER_LEG, LOWER_LEG, FOOT) for leg in self.built_in.get(name, ()))
        return len([leg for leg in legs if leg not in hipless])

    @property
    def legs_to_spare(self) -> int:
        """At 0 it is held to one hex, and below that it cannot walk."""
        return (1 if len(self.machine.legs) == 2 else 2) - self.legs_lost

    @property
    def topples(self) -> bool:
        """Whether it cannot stay upright on the ground."""
        return self.gyro_destroyed or self.legs_to_spare < 0

    def _slowed(self, speed: int) -> int:
        if self.legs_to_spare < 0 or len(self.hips_hit) == len(self.machine.legs):
            return 0
        if self.legs_to_spare == 0:
            speed = min(speed, 1)
        else:
            speed -= self.legs_lost
        for _ in self.hips_hit:
            speed -= speed // 2
        return max(0, speed - self.leg_actuators_hit)

    @lazy
    def walk(self) -> int:
        return self._slowed(self.machine.mech.movement.walk)

    @lazy
    def max_speed(self) -> int:
        undamaged = self.machine.mech.movement
        if undamaged.walk and not self.walk:
            return 0
        return min(self._slowed(undamaged.max_speed), self.power // self.machine.loadout.tons)

    @lazy
    def jets(self) -> int:
        """The hexes that its jets or its jump booster can carry it, power aside."""
        loadout = self.machine.loadout
        if not (self.working("jump-jet") or self.working("jump-booster")):
            return 0
        parts = (piece.part for piece in self.broken)
        lost = sum([part.has("jump-jet") + max(0, part.extra_jump(loadout.host)) for part in parts])
        return max(0, loadout.classic_jump - lost)

    @lazy
    def jump(self) -> int:
        mech = self.machine.mech
        paid_for = (self.power - mech.movement.rules.jump_power) // mech.loadout.tons
        most = (
            mech.movement.jump - self.gear_lost if mech.lam else min(self.jets, mech.movement.jump)
        )
        return max(0, min(most, paid_for))

    @lazy
    def flying_modifier(self) -> int:
        """To piloting rolls in the air, where legs bear no weight."""
        machine = self.machine
        gyro = machine.piloting.gyro * min(self.hits(GYRO), machine.criticals.gyro_hits)
        return gyro + (
            machine.special.hardened_piloting if "hardened" in machine.loadout.traits else 0
        )

    @lazy
    def piloting_modifier(self) -> int:
        rules, legs = self.machine.piloting, len(self.machine.legs)
        # Our ruling: a tripod's first lost leg leaves it as a biped.
        by_legs = (
            rules.quad_legs_lost
            if legs == 4
            else rules.legs_lost[:1] * (legs - 2) + rules.legs_lost
        )
        actuators = rules.hip * len(self.hips_hit) + rules.leg_actuator * self.leg_actuators_hit
        return self.flying_modifier + by_legs[self.legs_lost] + actuators

    @lazy
    def arm_modifiers(self) -> dict[str, tuple[str, int]]:
        """What each damaged arm adds to the shots of its weapons."""
        rules = self.machine.to_hit
        hits = Counter([*self.built_in.get(UPPER_ARM, ()), *self.built_in.get(LOWER_ARM, ())])
        actuators = {arm: ("arm actuators hit", n * rules.arm_actuator) for arm, n in hits.items()}
        shoulders = self.built_in.get(SHOULDER, ())
        return actuators | dict.fromkeys(shoulders, ("shoulder hit", rules.shoulder))

    @lazy
    def has_ecm(self) -> bool:
        return bool(self.working("ecm"))

    # A duel keeps its choices under these keys. Each is all that one kind of choice depends on.

    @lazy
    def limbs(self) -> Hashable:
        actuators = (*ARM_ACTUATORS, LOWER_ARM, HAND, *LEG_ACTUATORS)
        hit = [(id_, name) for name in actuators for id_ in self.built_in.get(name, ())]
        return frozenset(hit), self.broken.intersection(
            [*self.machine.having("melee"), *self.machine.having("talons")]
        )

    @lazy
    def aids_lost(self) -> Hashable:
        return self.broken & self.machine.aiming_gear

    @lazy
    def armed_as(self) -> Hashable:
        guns, arms = (
            self.broken.intersection(self.machine.guns),
            frozenset(self.arm_modifiers.items()),
        )
        lame = bool(self.legs_lost or self.hips_hit)
        return guns, arms, self.aids_lost, self.sensor_hits, self.power, lame

    @lazy
    def footing(self) -> Hashable:
        legs = self.legs_lost, len(self.hips_hit), self.leg_actuators_hit
        arms = len(self.lost.intersection(self.machine.arms)) if self.legs_lost else 0
        return legs, arms, self.hits(GYRO), self.jump, self.power, self.gear_power
