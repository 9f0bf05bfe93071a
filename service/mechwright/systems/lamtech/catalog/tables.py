"""The rules' own figures in a LAMtech catalog."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal

from mechwright.core.catalogs.entries import Entry, EntryWithRows
from mechwright.core.inputs.scalars import flag, number, refusal, whole
from mechwright.core.inputs.shapes import Shape, items
from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.anatomy import COCKPIT, LIFE_SUPPORT, SENSORS

WeightClass = Literal["light", "medium", "heavy", "assault"]

# The power table has a row for each hex of speed, and the search for a volley a step for each
# point of power. These bounds keep both small, whatever a replaced table says.
_LEAST_MASS = 10
_MOST_RATING = 500
_MOST_BASE_POWER = 500

# The ways in 36 to roll each of 2 to 12 on two dice.
TWO_DICE = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)


def _refuse_repeats(rows: Sequence[Shape], key: str) -> None:
    seen: set[Any] = set()
    for row in rows:
        value = getattr(row, key)
        if value in seen:
            raise refusal("invalid-value", f"Two rows have the {key} {value}.", f"{row.at}/{key}")
        seen.add(value)


class Construction(Entry):
    """Classic construction."""

    weight_step: Exact = number("Structure, engine and armor round up to this.", above=0)
    cockpit_tons: Exact = number("The weight of the cockpit.")
    rating_per_gyro_ton: int = whole("The engine rating that a ton of gyro serves.", least=1)
    free_heat_sinks: int = whole("The heat sinks that weigh nothing.")
    rating_per_heat_sink: int = whole("The engine rating that houses one heat sink.", least=1)
    armor_per_structure: int = whole("The most armor for each point of structure.", least=1)
    head_armor: int = whole("The most armor on the head.")
    light_from: int = whole("The lightest mech of the introductory rules.")
    medium_from: int = whole("The lightest medium mech.")
    heavy_from: int = whole("The lightest heavy mech.")
    assault_from: int = whole("The lightest assault mech.")
    run_factor: Exact = number("The classic run is this × walk, rounded up.", most=10)
    head_slots: int = whole("The critical slots of the head.", least=6, most=24, default=6)
    torso_slots: int = whole("The critical slots of a torso.", least=1, most=24, default=12)
    arm_slots: int = whole("The critical slots of an arm.", least=1, most=24, default=12)
    leg_slots: int = whole("The critical slots of a leg.", least=1, most=24, default=6)
    engine_slots: int = whole("The engine's slots in the center torso.", most=24, default=6)
    gyro_slots: int = whole("The gyro's slots.", most=24, default=4)
    cockpit_slots: int = whole("With sensors and life support.", least=5, most=6, default=5)

    @cached_property
    def capacity(self) -> dict[str, int]:
        """The critical slots of each section."""
        torsos = dict.fromkeys(("center_torso", "side_torso"), self.torso_slots)
        return {"head": self.head_slots, **torsos, "arm": self.arm_slots, "leg": self.leg_slots}

    @cached_property
    def head(self) -> tuple[str | None, ...]:
        """The slots of a standard cockpit, which has a free one in the middle."""
        middle = COCKPIT if self.cockpit_slots > 5 else None
        return LIFE_SUPPORT, SENSORS, COCKPIT, middle, SENSORS, LIFE_SUPPORT

    def weight_class(self, mass: int) -> WeightClass:
        if mass >= self.assault_from:
            return "assault"
        if mass >= self.heavy_from:
            return "heavy"
        return "medium" if mass >= self.medium_from else "light"


class EngineRow(Shape):
    rating: int = whole(least=1, most=_MOST_RATING)
    tons: Exact = number()


class EngineWeights(EntryWithRows):
    """The engine ratings that there are, and the weight of each."""

    rows: tuple[EngineRow, ...] = items("", EngineRow, least=1)

    def check(self) -> None:
        super().check()
        _refuse_repeats(self.rows, "rating")

    @cached_property
    def by_rating(self) -> dict[int, EngineRow]:
        return {row.rating: row for row in self.rows}


class StructureRow(Shape):
    mass: int = whole(least=_LEAST_MASS)
    head: int = whole(least=1)
    center_torso: int = whole(least=1)
    side_torso: int = whole(least=1)
    arm: int = whole(least=1)
    leg: int = whole(least=1)


class InternalStructure(EntryWithRows):
    """The masses that there are, and the points of structure in each location."""

    rows: tuple[StructureRow, ...] = items("", StructureRow, least=1)

    def check(self) -> None:
        super().check()
        _refuse_repeats(self.rows, "mass")

    @cached_property
    def by_mass(self) -> dict[int, StructureRow]:
        return {row.mass: row for row in self.rows}


class Reactor(Entry):
    """Rules 5 and 10."""

    base_power: int = whole("What the reactor gives above its rating.", most=_MOST_BASE_POWER)
    jump_power: int = whole("What it takes to start a jump.")


class LamRules(Entry):
    """Rules 9 and 15 to 18."""

    gear_share: Exact = number("The gear's share of the mech's mass.")
    gear_slots: int = whole("The gear's slots in each torso and leg.", most=2)
    transform_share: Exact = number("The share of the power that a change of mode takes.", most=1)
    flight_share: Exact = number("The share of the power that a Boost or a flight takes.", most=1)
    guardian_power: int = whole("The least that a Guardian's jump takes.")
    guardian_attack_modifier: int = whole("Added to a Guardian's own shots.", least=None)
    guardian_target_modifier: int = whole("Added to shots at a Guardian.", least=None)
    guardian_max_factor: int = whole("A Guardian's ceiling, in top ground speeds.")
    plane_min_factor: int = whole("A Plane's least speed, in top ground speeds.")
    plane_max_factor: int = whole("A Plane's top speed, in top ground speeds.")

    def gear_tons(self, mass: int) -> Exact:
        return mass * self.gear_share


class Combat(Entry):
    """Classic target numbers."""

    gunnery: int = whole("The usual gunnery skill.")
    medium_range: int = whole("Added at medium range.")
    long_range: int = whole("Added at long range.")
    walked: int = whole("Added if the attacker walked.")
    ran: int = whole("Added if the attacker ran.")
    jumped: int = whole("Added if the attacker jumped.")
    target_jumped: int = whole("Added if the target jumped.")
    target_hexes: tuple[int, ...] = items(
        "Shots at a target gain 1 for each of these distances that it moved.", whole(), most=20
    )
    artemis_bonus: int = whole("What Artemis adds to the cluster roll.", most=10)

    def target_modifier(self, hexes: int) -> int:
        return len([least for least in self.target_hexes if hexes >= least])


class ClusterRow(Shape):
    size: int = whole(least=2)
    hits: tuple[int, ...] = items(
        "For each roll from 2 to 12.", whole(), least=len(TWO_DICE), most=len(TWO_DICE)
    )

    def with_bonus(self, bonus: int) -> tuple[int, ...]:
        """The hits for each roll from 2 to 12, with `bonus` added. No roll leaves that range."""
        if bonus < 0:
            return (self.hits[:1] * -bonus + self.hits)[: len(self.hits)]
        return (self.hits + self.hits[-1:] * bonus)[bonus:]


class ClusterHits(EntryWithRows):
    """How many of a cluster's missiles hit."""

    # A row that is missing only makes a launcher unusable, so nobody means to drop one.
    adds_rows: bool = flag("Whether it keeps the other rows of the table.", default=True)
    rows: tuple[ClusterRow, ...] = items("", ClusterRow)

    def check(self) -> None:
        super().check()
        _refuse_repeats(self.rows, "size")

    @cached_property
    def by_size(self) -> dict[int, ClusterRow]:
        return {row.size: row for row in self.rows}


class Prices(Entry):
    """Classic prices in C-bills."""

    cockpit: Exact = number("The cockpit.")
    life_support: Exact = number("Life support.")
    sensors: Exact = number("Sensors, for each ton of the mech.")
    myomer: Exact = number("Myomer, for each ton of the mech.")
    upper_arm: Exact = number("An upper arm actuator, for each ton of the mech.")
    lower_arm: Exact = number("A lower arm actuator, for each ton of the mech.")
    hand: Exact = number("A hand actuator, for each ton of the mech.")
    leg: Exact = number("A leg's actuators, for each ton of the mech.")
    gyro: Exact = number("A ton of gyro.")
    engine_divisor: int = whole("Divides an engine's price.", least=1)
    lam_share: Exact = number("LAM gear, as a share of the structure and all that is mounted.")
    markup_mass: int = whole("The sum is multiplied by 1 + mass ÷ this.", least=1)


class BattleValue(Entry):
    """Classic Battle Value, second edition."""

    armor: Exact = number("For each point of armor.")
    structure: Exact = number("For each point of structure.")
    gyro: Exact = number("For each ton of the mech.")
    explosive_ammunition: Exact = number("Taken off for each slot of it that is exposed.")
    explosive_weapon: Exact = number("Taken off for each slot of it that is exposed.")
    defense_divisor: int = whole("Defense is multiplied by 1 + target modifier ÷ this.", least=1)
    heat_allowance: int = whole("The heat that it may build up beyond its sinks.")
    run_heat: int = whole("The heat of running.")
    jump_heat: int = whole("The least heat of a jump.")
    artemis_factor: Exact = number("Scales a launcher that has Artemis.")
    even_speed: int = whole("The speed whose factor is 1. Each hex moves it a tenth.", most=10)
    speed_exponent_tenths: int = whole("The power to which that factor is raised.", most=30)


class LaterRules(Entry):
    """The rules of Clan, mixed and later technology. Without it, a catalog has none of those."""

    is_optional = True

    superheavy_from: int = whole("The lightest superheavy mech.")
    superheavy_head_armor: int = whole("The most armor on its head.")
    superheavy_structure_factor: Exact = number("Scales the weight of its structure.")
    superheavy_myomer_cost: Exact = number("Its myomer, for each ton of the mech.")
    superheavy_actuator_factor: Exact = number("Scales the price of its actuators.")
    large_engine_from: int = whole("The least rating of a large engine.")
    large_engine_slots: int = whole("What it adds to the center torso's slots.", most=6)
    large_engine_cost_factor: Exact = number("Scales its price.")
    primitive_rating_factor: Exact = number("Scales the rating that a primitive needs.", least=1)
    tripod_structure_factor: Exact = number("Scales the weight of a tripod's structure.")
    tripod_cost_factor: Exact = number("Scales its price.")
    conversion_gear_share: Exact = number("A QuadVee's gear, as a share of its mass, rounded up.")
    conversion_cost_share: Exact = number("Its price, as a share of structure and equipment.")
    amplifier_share: Exact = number("Power amplifiers, as a share of the weight that they feed.")
    armored_slot_tons: Exact = number("The weight of armor on one slot.")
    armored_cockpit_tons: Exact = number("The weight of armor on a cockpit.")
    armored_slot_cost: Exact = number("The price of armor on one slot.")
    armored_value_share: Exact = number("Its Battle Value, as a share of the part's.")
    armored_slot_value: Exact = number("Its Battle Value on a part that has none.")
    built_in_case_cost: Exact = number("Clan CASE, for each location that needs it.")
    case_engine_slots: int = whole("The most engine slots in a side torso that CASE can save.")
    ejection_cost: Exact = number("A full-head ejection system.")
    omni_cost_factor: Exact = number("Scales an OmniMech's price.")
    industrial_markup_mass: int = whole("`markup_mass`, for an industrial mech.", least=1)
    least_array_guns: int = whole("The fewest machine guns in an array.")
    most_array_guns: int = whole("The most machine guns in an array.")
    supercharged_run_factor: Exact = number("The classic run with a supercharger.", most=10)
    twice_boosted_run_factor: Exact = number("The same, with MASC too.", most=10)
    void_target_modifier: int = whole("Battle Value's least target modifier, when void.")
    enhanced_limb_share: Exact = number("What each enhanced limb adds to the mass's Battle Value.")
    blue_shield_bonus: Exact = number("Added to the Battle Value factors of armor and structure.")


LATER_RULES = "later-rules"
TABLES: dict[str, type[Entry]] = {
    "construction": Construction,
    "engine-weights": EngineWeights,
    "internal-structure": InternalStructure,
    "reactor": Reactor,
    "lam": LamRules,
    "combat": Combat,
    "cluster-hits": ClusterHits,
    "classic-prices": Prices,
    "classic-battle-value": BattleValue,
    LATER_RULES: LaterRules,
}
