"""The tables of play. A catalog need not have them: catalogs/lamtech/defaults has one of each."""

from typing import Any

from mechwright.core.catalogs.entries import Entry
from mechwright.core.inputs.scalars import choice, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items, keyed, nested
from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.anatomy import CHASSIS, LOCATIONS, Chassis


def _modifier(doc: str = "") -> Any:
    return whole(doc, least=-20, most=20)


def _roll(doc: str = "") -> Any:
    return whole(doc, most=20)


def _column() -> Any:
    return items("", choice("", LOCATIONS), least=6, most=11)


class BySide(Shape):
    """The location for each roll of 1d6 or, if there are 11, of 2d6."""

    front: tuple[str, ...] = _column()
    left: tuple[str, ...] = _column()
    right: tuple[str, ...] = _column()
    rear: tuple[str, ...] = _column()

    def check(self) -> None:
        for side in self.declared:
            if len(getattr(self, side)) not in (6, 11):
                raise refusal("invalid-value", "It has 6 or 11 locations.", f"{self.at}/{side}")


class ByAttack(Shape):
    weapon: BySide = nested("Also for held weapons and falls.", BySide)
    punch: BySide = nested("", BySide)
    kick: BySide = nested("", BySide)

    def keep_to(self, body: Chassis) -> None:
        for table in (self.weapon, self.punch, self.kick):
            for side in table.declared:
                if lacking := sorted(set(getattr(table, side)) - body.locations.keys()):
                    raise refusal("invalid-value", f"It has no {lacking[0]}.", f"{table.at}/{side}")


class HitLocations(Entry):
    """Where a hit lands."""

    biped: ByAttack = nested("", ByAttack)
    quad: ByAttack = nested("", ByAttack)
    through_armor: int = _roll("The roll of 2d6 that also gives a critical check.")
    fall_sides: tuple[str, ...] = items("For 1d6.", choice("", BySide.declared), least=6, most=6)

    def check(self) -> None:
        super().check()
        self.biped.keep_to(CHASSIS["biped"])
        self.quad.keep_to(CHASSIS["quad"])


class ToHit(Entry):
    """What is added to a target number, beside the figures of `combat`."""

    sensors: int = _modifier("For one hit to the attacker's sensors.")
    blinding_hits: int = whole("The sensor hits after which it cannot fire.", least=1)
    shoulder: int = _modifier("For a weapon in an arm whose shoulder is hit.")
    arm_actuator: int = _modifier("Else for each of its upper and lower actuators.")
    attacker_prone: int = _modifier()
    target_prone_adjacent: int = _modifier()
    target_prone: int = _modifier()
    target_immobile: int = _modifier()
    light_woods: int = _modifier("For each hex.")
    heavy_woods: int = _modifier("For each hex.")
    partial_cover: int = _modifier()
    second_target_front: int = _modifier()
    second_target_elsewhere: int = _modifier()
    stealth: tuple[int, ...] = items(
        "At short, medium and long range.", _modifier(), least=3, most=3
    )


class Criticals(Entry):
    """Critical hits, explosions and the pilot."""

    checks: tuple[int, ...] = items("The least 2d6 for each more hit.", _roll(), least=1, most=5)
    blown_off: int = _roll("The 2d6 that takes off a head or a limb.")
    engine_hits: int = whole("Those that destroy a mech.", least=1)
    gyro_hits: int = whole("Those after which it cannot stand.", least=1)
    explosion_pilot_hits: int = whole(most=10)
    harmless_round: int = whole("What a round that does no damage adds to an explosion.")
    case_ii_cancels: int = _roll("The 2d6 on which CASE II cancels a critical hit.")
    consciousness: tuple[int, ...] = items(
        "The 2d6 to stay conscious after each hit. One more hit kills.", _roll(), least=1, most=10
    )


class Piloting(Entry):
    """Piloting rolls and falls."""

    skill: int = _roll("The usual piloting skill.")
    heavy_damage: int = whole("The points lost in one phase that call for a roll.", least=1)
    heavy_damage_modifier: int = _modifier()
    gyro: int = _modifier("For each hit.")
    hip: int = _modifier("In place of that leg's other actuators.")
    leg_actuator: int = _modifier("For each.")
    legs_lost: tuple[int, ...] = items("By how many.", _modifier(), least=3, most=3)
    quad_legs_lost: tuple[int, ...] = items("By how many.", _modifier(), least=5, most=5)
    standing_points: int = whole("The movement points of a try to stand.")
    mass_per_fall_damage: int = whole("For each level, and one more.", least=1)
    fall_group: int = whole("The points of a fall that land together.", least=1)
    hexes_per_crash_level: int = whole("For a Plane that crashes.", least=1)


class Physical(Entry):
    """Punches, kicks and held weapons."""

    punch: int = _modifier()
    mass_per_punch: int = whole("For each point of damage.", least=1)
    kick: int = _modifier()
    mass_per_kick: int = whole("For each point of damage.", least=1)
    actuator: int = _modifier("For each upper or lower actuator that is hit or absent.")
    extremity: int = _modifier("For the hand or the foot.")
    backward_kick: int = _modifier("For a quad's rear leg.")
    talons: Exact = number("They multiply a kick by this.", most=10)


class Jam(Shape):
    shots: int = whole("From this many shots.", least=2)
    roll: int = _roll("It jams on this 2d6, or less.")


class SpecialGear(Entry):
    """Special weapons, armor and structure."""

    jams: tuple[Jam, ...] = items("For a weapon that fires several shots.", Jam, most=10)
    unjamming: int = _modifier("Added to gunnery, to clear a rotary autocannon.")
    narc_bonus: int = _modifier("To the cluster roll.")
    anti_missile: int = _modifier("To the cluster roll.")
    streak_roll: int = whole("What a Streak counts as having rolled.", least=2, most=12)
    shot_down: int = whole("A single missile or pod is shot down on this 1d6, or less.", most=6)
    hardened_absorbs: int = whole("The damage that a point of it takes.", least=1, most=10)
    hardened_check: int = _modifier()
    hardened_piloting: int = _modifier()
    lamellar_share: Exact = number("The share of a hit that gets through.", most=1)
    impact_step: int = whole("Impact-resistant armor stops 1 of each so many.", least=1)
    reinforced_check: int = _modifier()
    traits: dict[str, tuple[str, ...]] = keyed(
        "By a part's id: what it does in play, where its entry does not say.",
        items("", choice("", ("anti-missile", "ecm", "narc", "uses-hand")), least=1),
    )
    explosions: dict[str, int] = keyed("Likewise, the damage of its explosion.", whole())
    unmodelled: tuple[str, ...] = items(
        "The ids of parts that have a special rule which play lacks, where no trait shows it.",
        title(),
    )


PLAY_TABLES: dict[str, type[Entry]] = {
    "hit-locations": HitLocations,
    "to-hit": ToHit,
    "criticals": Criticals,
    "piloting": Piloting,
    "physical-attacks": Physical,
    "special-gear": SpecialGear,
}
