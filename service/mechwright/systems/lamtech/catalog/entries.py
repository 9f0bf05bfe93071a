"""The parts in a LAMtech catalog."""

from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, get_args

from mechwright.core.catalogs.entries import Entry
from mechwright.core.inputs.scalars import choice, flag, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items
from mechwright.core.numbers import Exact, half_up, ratio, round_up
from mechwright.systems.lamtech.catalog.tables import BattleValue

TechLevel = Literal["introductory", "star-league"]
TECH_LEVELS = get_args(TechLevel)
# There is a row of damage for each hex of range, so range has a limit.
LONGEST_RANGE = 100


class Component(Entry):
    tech_level: str = choice("The tier that it belongs to.", TECH_LEVELS, default="introductory")


class EngineType(Component):
    """A kind of engine."""

    weight_factor: Exact = number("Its share of the table's weight.", default=1)
    side_slots: int = whole("Its slots in each side torso.", most=6, default=0)
    cost_factor: Exact = number("Its price is this × rating × mass ÷ `engine_divisor`.", default=0)
    structure_value_factor: Exact = number("Scales the Battle Value of structure.", default=1)


class StructureType(Component):
    """A kind of internal structure."""

    mass_share: Exact = number("Its share of the mech's mass.")
    slots: int = whole("The slots that it takes, anywhere.", default=0)
    cost_per_mech_ton: Exact = number("Its price for each ton of the mech's mass.", default=0)


class ArmorType(Component):
    """A kind of armor."""

    points_per_ton: Exact = number("The points in a ton.", above=0)
    slots: int = whole("The slots that it takes, anywhere.", default=0)
    cost_per_ton: Exact = number("The price of a ton.", default=0)


class HeatSinkType(Component):
    """A kind of heat sink. LAMtech has no heat, so these count only in the classic figures."""

    tons: Exact = number("The weight of each one past the free ones.")
    slots: int = whole("The slots of each one outside the engine.", least=1)
    heat: Exact = number("The classic heat that it removes.", default=1)
    cost: Exact = number("Its price.", default=0)
    all_priced: bool = flag("Whether the free ones are paid for too.")


class Host(NamedTuple):
    """What the price of a part may depend on."""

    mass: int
    engine_rating: int
    jump_jets: int


class Fitting(Component):
    """Something that a design mounts in a location."""

    # How the weight and the slots of one are worked out, for explanations.
    tons_formula: ClassVar[str] = "{part.tons}"
    slots_formula: ClassVar[str] = "{part.slots}"
    # The term of the mech's price that it comes under.
    priced_as: ClassVar[str] = "equipment"

    def size(self, mass: int) -> tuple[Exact, int]:
        """The tons and the slots of one, on a mech of this mass."""
        raise NotImplementedError

    def price(self, host: Host) -> Exact:
        """The classic price of one."""
        raise NotImplementedError

    def value(self, mass: int) -> Exact:
        """The classic Battle Value of one."""
        return 0

    def explosive_penalty(self, rules: BattleValue) -> Exact:
        """What each of its exposed slots takes off the Battle Value."""
        return 0

    def boosted_run(self, walk: int) -> int:
        """The classic run that it gives, if it gives one."""
        return 0

    def has_effect(self, effect: str) -> bool:
        return False

    @property
    def needs_ammunition(self) -> bool:
        return False


class Stock(Fitting):
    """A fitting that is the same on every mech."""

    tons: Exact = number("Its weight.")
    slots: int = whole("Its critical slots.", default=1)
    cost: Exact = number("Its classic price in C-bills.", default=0)
    battle_value: Exact = number("Its classic Battle Value.", default=0)

    def size(self, mass: int) -> tuple[Exact, int]:
        return self.tons, self.slots

    def price(self, host: Host) -> Exact:
        return self.cost

    def value(self, mass: int) -> Exact:
        return self.battle_value


class Device(Stock):
    uses_ammunition: bool = flag("Whether it needs a bin of ammunition.")

    @property
    def needs_ammunition(self) -> bool:
        return self.uses_ammunition


class Weapon(Device):
    """An energy, ballistic or missile weapon."""

    short_name: str | None = title("What a crowded table calls it. Else its name.", default=None)
    damage: int = whole("Its LAMtech damage, for each missile or shot.")
    power: int = whole("The power that it takes in a round in which it fires.", default=0)
    min_range: int = whole("At this range or less it is harder to hit.", default=0)
    short_range: int = whole("The last hex of short range.", least=1, most=LONGEST_RANGE)
    medium_range: int = whole("The last hex of medium range.", least=1, most=LONGEST_RANGE)
    long_range: int = whole("The last hex of long range.", least=1, most=LONGEST_RANGE)
    to_hit: int = whole("What it adds to the target number.", least=None, default=0)
    cluster: int = whole("The missiles or shots of one attack.", least=1, default=1)
    all_hit: bool = flag("Whether the whole cluster hits, with no roll on the table.")
    max_shots: int = whole("The most ammunition that one attack may use.", least=1, default=1)
    takes_artemis: bool = flag("Whether Artemis can guide it.")
    splittable: bool = flag("Whether two adjacent locations may share it.")
    explosive: bool = flag("Whether a critical hit makes it explode.")
    heat: Exact = number("Its classic heat for one shot. Only Battle Value uses it.", default=0)

    def check(self) -> None:
        super().check()
        if not self.short_range <= self.medium_range <= self.long_range:
            detail = "Short, medium and long range must be in that order."
            raise refusal("invalid-value", detail, f"{self.at}/medium_range")

    @cached_property
    def ranges(self) -> tuple[int, int, int, int]:
        return self.min_range, self.short_range, self.medium_range, self.long_range

    @cached_property
    def rated_heat(self) -> Exact:
        """For Battle Value: an Ultra counts both of its shots, and a Streak half of its heat."""
        return ratio(self.heat * self.max_shots, 2 if self.all_hit else 1)

    def explosive_penalty(self, rules: BattleValue) -> Exact:
        return rules.explosive_weapon if self.explosive else 0

    def firing(self, loaded: "Ammunition | None") -> tuple[int, int, int]:
        """Its damage, cluster and modifier to hit with this ammunition."""
        if loaded is None:
            return self.damage, self.cluster, self.to_hit
        damage = self.damage if loaded.damage is None else loaded.damage
        return damage, loaded.cluster or self.cluster, self.to_hit + loaded.to_hit


class Ammunition(Stock):
    """A bin of ammunition."""

    priced_as = "ammunition"

    weapon: str = title("The weapon that fires it.")
    shots: int = whole("The shots in a bin.", least=1)
    explosive: bool = flag("Whether a critical hit makes it explode.", default=True)
    guidance: str | None = choice("What can guide it.", ("artemis", "narc"), default=None)
    damage: int | None = whole("In place of the weapon's.", default=None)
    cluster: int | None = whole("In place of the weapon's.", least=1, default=None)
    to_hit: int = whole("What it adds to the target number.", least=None, default=0)

    @cached_property
    def loading_order(self) -> tuple[bool, bool, str]:
        """Unless told otherwise, a weapon fires its plainest ammunition first."""
        return self.cluster is not None, self.guidance is not None, self.id

    def explosive_penalty(self, rules: BattleValue) -> Exact:
        return rules.explosive_ammunition if self.explosive else 0


class Equipment(Device):
    """A device that is no weapon."""

    effect: str | None = choice(
        "What the rules make of it: `case` contains an explosion, `artemis` guides a launcher, "
        "`designator` is fired as a weapon is, and `defensive` adds its Battle Value to the "
        "defensive rating.",
        ("case", "artemis", "designator", "defensive"),
        default=None,
    )

    def has_effect(self, effect: str) -> bool:
        return self.effect == effect


class JetWeight(Shape):
    from_mass: int = whole("The lightest mech that this row is for.")
    tons: Exact = number("The weight of one jet.")


class JumpJet(Fitting):
    """A jump jet."""

    tons_formula = "{tons_each}"
    priced_as = "jump_jets"

    weights: tuple[JetWeight, ...] = items("By the mech's mass.", JetWeight, least=1, most=20)
    slots: int = whole("Its critical slots.", default=1)
    cost_factor: Exact = number("Each costs this × mass × the number of jets.", default=0)

    def size(self, mass: int) -> tuple[Exact, int]:
        rows = sorted(self.weights, key=lambda row: row.from_mass)
        reached = [row for row in rows if row.from_mass <= mass] or rows[:1]
        return reached[-1].tons, self.slots

    def price(self, host: Host) -> Exact:
        return self.cost_factor * host.mass * host.jump_jets


class Hatchet(Fitting):
    """A hand-held weapon that grows with the mech."""

    tons_formula = slots_formula = "ceil({mass} ÷ {part.mass_per_ton})"

    mass_per_ton: int = whole("It takes a ton and a slot for each so many tons of mech.", least=1)
    mass_per_damage: int = whole("It does a point for each so many tons of mech.", least=1)
    to_hit: int = whole("What it adds to the target number.", least=None, default=0)
    cost_per_ton: Exact = number("The price of each of its tons.", default=0)
    value_per_damage: Exact = number("Its Battle Value for each point of damage.", default=0)

    def size(self, mass: int) -> tuple[int, int]:
        tons = round_up(mass, self.mass_per_ton) // self.mass_per_ton
        return tons, tons

    def price(self, host: Host) -> Exact:
        return self.cost_per_ton * self.size(host.mass)[0]

    def value(self, mass: int) -> Exact:
        return self.damage_on(mass) * self.value_per_damage

    def damage_on(self, mass: int) -> int:
        return round_up(mass, self.mass_per_damage) // self.mass_per_damage


class Masc(Fitting):
    """Myomer acceleration. In LAMtech power sets the speed, so it counts only in classic."""

    tons_formula = slots_formula = "round({mass} ÷ {part.mass_per_ton})"

    mass_per_ton: int = whole("It takes a ton and a slot for each so many tons of mech.", least=1)
    run_factor: int = whole("The classic run, with it on, is this × walk.", least=1, most=10)
    cost_factor: Exact = number("Its price is this × engine rating × its tons.", default=0)

    def size(self, mass: int) -> tuple[int, int]:
        tons = half_up(ratio(mass, self.mass_per_ton))
        return tons, tons

    def price(self, host: Host) -> Exact:
        return self.cost_factor * host.engine_rating * self.size(host.mass)[0]

    def boosted_run(self, walk: int) -> int:
        return self.run_factor * walk


WEAPON_KINDS = ("energy-weapon", "ballistic-weapon", "missile-weapon")
# In the order of the critical table.
FITTING_KINDS = (*WEAPON_KINDS, "hatchet", "ammunition", "equipment", "masc", "jump-jet")
# What ammunition can be for.
DEVICE_KINDS = (*WEAPON_KINDS, "equipment")
KINDS: dict[str, type[Entry]] = {
    "engine": EngineType,
    "structure": StructureType,
    "armor": ArmorType,
    "heat-sink": HeatSinkType,
    **dict.fromkeys(WEAPON_KINDS, Weapon),
    "hatchet": Hatchet,
    "ammunition": Ammunition,
    "equipment": Equipment,
    "masc": Masc,
    "jump-jet": JumpJet,
}
# What a design has when it names no other, by kind.
STANDARD = {
    "engine": "fusion-engine",
    "structure": "standard-structure",
    "armor": "standard-armor",
    "heat-sink": "single-heat-sink",
}
