"""One weapon's attack as it is declared: its modifiers, and what a hit will do."""

from operator import mul
from typing import NamedTuple

from mechwright.systems.lamtech.catalog.entries import Ammunition, Weapon
from mechwright.systems.lamtech.catalog.tables import TWO_DICE
from mechwright.systems.lamtech.play.machine import Piece
from mechwright.systems.lamtech.play.orders import Volley
from mechwright.systems.lamtech.play.turns import Modifiers
from mechwright.systems.lamtech.play.unit import Unit

# The ways in 36 to roll at least each number from 2 to 13.
_WAYS = tuple(sum(TWO_DICE[index:]) for index in range(len(TWO_DICE) + 1))


def ways_to_hit(target_number: int) -> int:
    """In 36."""
    return 36 if target_number <= 2 else 0 if target_number > 12 else _WAYS[target_number - 2]


class Shot(NamedTuple):
    id: str
    name: str
    location: str
    # The part that fires or strikes. None for a punch or a kick.
    piece: Piece | None
    kind: str
    # Its own modifiers, beside those that every attack on that target has, and their sum.
    modifiers: Modifiers
    modifier: int
    # Of each missile or shot; how many there are; and the points that land together.
    damage: int
    size: int = 1
    group: int = 0
    # For a cluster: the hits for each roll from 2 to 12, and what is added to that roll.
    hits: tuple[int, ...] = ()
    bonus: int = 0
    streak: bool = False
    narc: bool = False
    jams_on: int = 0
    power: int = 0
    ammunition: Ammunition | None = None
    shots: int = 1
    bin: Piece | None = None
    # The table of hit locations.
    table: str = "weapon"

    def hits_on(self, roll: int) -> int:
        return self.hits[min(12, max(2, roll)) - 2]

    def mean_in_36(self, modifier: int = 0) -> int:
        """The damage of a hit, with `modifier` on its cluster roll."""
        if not self.hits or self.streak:
            return 36 * self.damage * self.size
        hits = [self.hits_on(roll + self.bonus + modifier) for roll in range(2, 13)]
        return self.damage * sum(map(mul, TWO_DICE, hits))


def situation(attacker: Unit, target: Unit, order: Volley, *, physical: bool) -> Modifiers:
    """What is in the target number of every attack that one mech makes on another."""
    machine, rules = attacker.machine, attacker.machine.to_hit
    skill = ("piloting", machine.piloting_skill) if physical else ("gunnery", machine.gunnery_skill)
    modifiers = [skill, *attacker.motion.own_modifiers, *target.motion.foe_modifiers]
    if target.prone:
        adjacent = physical or order.range == 1
        modifiers.append(
            ("target prone", rules.target_prone_adjacent if adjacent else rules.target_prone)
        )
    if target.immobile:
        modifiers.append(("target immobile", rules.target_immobile))
    if not physical:
        if attacker.condition.sensor_hits:
            modifiers.append(("sensors hit", rules.sensors))
        if attacker.prone and not _rests_steady(attacker):
            modifiers.append(("attacker prone", rules.attacker_prone))
        if order.second_target:
            modifiers.append(
                ("second target", getattr(rules, f"second_target_{order.second_target}"))
            )
    if (order.light_woods or order.heavy_woods) and not _flies_high(target):
        modifiers.append(("light woods", order.light_woods * rules.light_woods))
        modifiers.append(("heavy woods", order.heavy_woods * rules.heavy_woods))
    if is_covered(target, order):
        modifiers.append(("partial cover", rules.partial_cover))
    return modifiers + [(each.reason, each.value) for each in order.modifiers]


def _flies_high(target: Unit) -> bool:
    return target.mode == "plane" and target.airborne


def is_covered(target: Unit, order: Volley) -> bool:
    return order.partial_cover and not target.prone and not _flies_high(target)


def _rests_steady(unit: Unit) -> bool:
    return unit.machine.is_quad and not unit.condition.legs_lost and not unit.condition.hips_hit


def cannot_fire(unit: Unit) -> str | None:
    """Why none of its weapons can."""
    condition, machine = unit.condition, unit.machine
    if condition.sensor_hits >= machine.to_hit.blinding_hits:
        return "Its sensors are destroyed."
    if unit.prone and machine.is_quad:
        if condition.legs_lost >= 3 or condition.lost.issuperset(machine.legs[:2]):
            return "It is prone, and has too few legs to prop itself up."
    elif unit.prone and not condition.lost.isdisjoint(machine.arms):
        return "It is prone, and needs both arms to prop itself up."
    return None


def props(unit: Unit) -> tuple[str, ...]:
    """The two limbs of a prone mech, of which only one may fire."""
    if not unit.prone or _rests_steady(unit):
        return ()
    return unit.machine.arms or unit.machine.legs[:2]


def out_of_use(unit: Unit, gun: Piece) -> str | None:
    """Why a weapon cannot fire at any target."""
    if gun in unit.condition.broken:
        return "It was dropped." if gun in unit.condition.dropped else "It is destroyed."
    if gun in unit.jammed:
        return "It has been used." if "one-shot" in gun.traits else "It is jammed."
    if "torpedo" in gun.traits:
        return "It works only under water."
    if (limbs := props(unit)) and gun.location in unit.machine.legs and gun.location not in limbs:
        return "It is in a leg, and the mech is prone."
    return None


def aim(
    attacker: Unit,
    target: Unit,
    order: Volley,
    gun: Piece,
    ammunition: Ammunition | None,
    shots: int,
) -> Shot | str:
    """A weapon's shot, or why the range bars it."""
    machine, weapon, hexes = attacker.machine, gun.part, order.range or 1
    assert isinstance(weapon, Weapon)
    combat, special = machine.loadout.combat, machine.special
    firing = weapon.firing(ammunition)
    minimum, *_, longest = firing.ranges
    if hexes > longest:
        return f"It reaches {longest} hexes, and the range is {hexes}."
    bracket = firing.bracket(hexes)
    modifiers = [
        (
            ("short range", 0),
            ("medium range", combat.medium_range),
            ("long range", combat.long_range),
        )[bracket],
        ("minimum range", max(0, minimum - hexes + 1)),
        ("weapon", firing.to_hits[bracket]),
    ]
    if arm := attacker.condition.arm_modifiers.get(gun.location):
        modifiers.append(arm)
    if target.is_stealthy:
        modifiers.append(("stealth armor", machine.to_hit.stealth[bracket]))
    kind = weapon.kind.removesuffix("-weapon")
    # ECM cancels what guides missiles, and nothing else.
    scrambled = kind == "missile" and (order.ecm or target.condition.has_ecm)
    bonus = firing.cluster_modifiers[bracket]
    bonus = min(0, bonus) if scrambled else bonus
    for aid in machine.aids(gun, ammunition):
        if aid not in attacker.condition.broken:
            modifiers.append((aid.part.name, aid.part.to_hit))
            guides = not (scrambled and "artemis" in aid.traits)
            bonus += machine.loadout.cluster_bonus(aid.part) if guides else 0
    if ammunition and ammunition.guidance == "narc" and target.narced and not scrambled:
        bonus += special.narc_bonus
    size = shots if weapon.max_shots > 1 else firing.cluster
    row = machine.clusters.by_size.get(size)
    if size > 1 and not row and not weapon.all_hit:
        return f"The catalog's cluster table has no row for {size} shots."
    return Shot(
        *(weapon.id, weapon.name, gun.location, gun, kind),
        modifiers=modifiers,
        modifier=sum([value for _, value in modifiers]),
        damage=firing.damages[bracket],
        size=size,
        group=firing.group if size > 1 else 0,
        hits=row.hits if row else (),
        bonus=bonus,
        streak=weapon.all_hit,
        narc="narc" in gun.traits and not firing.damages[bracket],
        jams_on=max([jam.roll for jam in special.jams if shots >= jam.shots], default=0),
        power=weapon.power,
        ammunition=ammunition,
        shots=shots,
    )
