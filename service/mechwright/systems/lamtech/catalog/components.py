"""What every part has, and the parts of which a mech has one kind: its engine, armor and so on."""

from functools import cached_property
from typing import ClassVar, Literal, get_args

from mechwright.core.catalogs.entries import Entry
from mechwright.core.inputs.scalars import choice, flag, number, title, whole
from mechwright.core.inputs.shapes import items
from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.anatomy import COCKPIT, LAYOUTS, LIFE_SUPPORT, SENSORS
from mechwright.systems.lamtech.catalog.traits import TRAITS

TechLevel = Literal["introductory", "star-league", "standard", "advanced", "experimental"]
TECH_LEVELS: tuple[TechLevel, ...] = get_args(TechLevel)
LATER_LEVELS = TECH_LEVELS[2:]
INNER_SPHERE, CLAN, BOTH = "inner-sphere", "clan", "both"

_THE_TABLES = "the rules' table gives it"


class Component(Entry):
    # The keys that give its price, and its Battle Value if that needs one.
    price_key: ClassVar[str | None] = None
    value_key: ClassVar[str | None] = None

    tech_level: TechLevel = choice("Its tier.", TECH_LEVELS, default="introductory")
    tech_base: str = choice("Who builds it.", (INNER_SPHERE, CLAN, BOTH), default=BOTH)
    counterpart: str | None = title(
        "For a Clan part: the id of the Inner Sphere's part of the same name.", default=None
    )
    traits: tuple[str, ...] = items("What the rules make of it.", choice("", TRAITS))
    mtf_names: tuple[str, ...] = items("What MegaMek calls its slots.", title())

    # Figures that the rules ask of every part, and that only some kinds can give.
    power: int = 0
    cooling: Exact = 0
    target_modifier: int = 0
    walk_bonus: int = 0
    layout: str | None = None

    @cached_property
    def all_traits(self) -> frozenset[str]:
        return frozenset((self.kind, *self.traits, *self.implied_traits()))

    def implied_traits(self) -> list[str]:
        """Those that its other figures give it."""
        return []

    def has(self, trait: str) -> bool:
        """Its kind counts as a trait."""
        return trait in self.all_traits

    @cached_property
    def is_later(self) -> bool:
        return self.tech_level in LATER_LEVELS

    @property
    def holds_its_id(self) -> bool:
        """Homebrew that is older than a later part may have its id, and be of any kind."""
        return not self.is_later

    @cached_property
    def is_priced(self) -> bool:
        return self.price_key is None or self.states(self.price_key)

    @cached_property
    def is_valued(self) -> bool:
        return self.value_key is None or self.states(self.value_key)

    def states(self, key: str) -> bool:
        return self.gives(key)


class FrameType(Component):
    mtf_type: str | None = title("What MegaMek calls it at the top of a file.", default=None)


class EngineType(FrameType):
    """A kind of engine."""

    price_key = "cost_factor"

    weight_factor: Exact = number("Its share of the table's weight.", default=1)
    side_slots: int = whole("Its slots in each side torso.", most=6, default=0)
    cost_factor: Exact = number("Its price is this × rating × mass ÷ `engine_divisor`.", default=0)
    structure_value_factor: Exact = number("Scales the Battle Value of structure.", default=1)
    superheavy_value_factor: Exact | None = number(
        "The same, in a superheavy mech.", otherwise="`structure_value_factor`"
    )
    least_tons: Exact = number("The least that it weighs.", default=0)
    center_slots: int | None = whole("Its center torso slots.", most=12, otherwise=_THE_TABLES)
    free_heat_sinks: int | None = whole("The sinks that weigh nothing.", otherwise=_THE_TABLES)
    fuel: str = choice(
        "What it runs on.", ("fusion", "fission", "combustion", "fuel-cell"), default="fusion"
    )
    run_heat: int | None = whole("The classic heat of running.", otherwise=_THE_TABLES)
    jump_heat_factor: int = whole("Scales the classic heat of a jump.", default=1)

    @property
    def is_reactor(self) -> bool:
        return self.fuel in ("fusion", "fission")


class GyroType(FrameType):
    """A kind of gyro."""

    weight_factor: Exact = number("Scales the standard gyro's weight.", default=1)
    slots: int | None = whole("Its critical slots.", most=12, otherwise=_THE_TABLES)
    cost_per_ton: Exact | None = number("The price of a ton.", otherwise=_THE_TABLES)
    value_factor: Exact = number("Scales the gyro's Battle Value.", default=1)


_HEAD_SLOTS = {"life-support": LIFE_SUPPORT, "sensors": SENSORS, "cockpit": COCKPIT, "free": None}


class CockpitType(FrameType):
    """A kind of cockpit, with its sensors and life support."""

    tons: Exact | None = number("Its weight.", otherwise=_THE_TABLES)
    head: tuple[str, ...] = items(
        "The head's slots, if not the usual ones.", choice("", _HEAD_SLOTS), most=6
    )
    cost: Exact | None = number("Its price.", otherwise=_THE_TABLES)
    offense_factor: Exact = number("Scales the offensive rating.", default=1)
    total_value_factor: Exact = number("Scales the mech's Battle Value.", default=1)

    @cached_property
    def head_slots(self) -> tuple[str | None, ...]:
        return tuple(_HEAD_SLOTS[each] for each in self.head)


class StructureType(FrameType):
    """A kind of internal structure."""

    price_key = "cost_per_mech_ton"

    mass_share: Exact = number("Its share of the mech's mass.")
    slots: int = whole("The slots that it takes, anywhere.", default=0)
    cost_per_mech_ton: Exact = number("Its price for each ton of the mech's mass.", default=0)
    superheavy_cost_per_mech_ton: Exact | None = number(
        "The same, in a superheavy mech.", otherwise="`cost_per_mech_ton`"
    )
    value_factor: Exact = number("Scales the Battle Value of its points.", default=1)


class ArmorType(FrameType):
    """A kind of armor."""

    price_key = "cost_per_ton"

    points_per_ton: Exact = number("The points in a ton.", above=0)
    slots: int = whole("The slots that it takes, anywhere or by its `layout`.", default=0)
    cost_per_ton: Exact = number("The price of a ton.", default=0)
    layout: str | None = choice("The locations that share its slots.", LAYOUTS, default=None)
    patchwork_slots: int = whole("Its slots in a location, as patchwork.", most=12, default=0)
    value_factor: Exact = number("Scales the Battle Value of its points.", default=1)
    power: int = whole("The power that it takes in a round in which it is on.", default=0)
    cooling: Exact = number("Added to Battle Value's heat allowance.", least=None, default=0)
    target_modifier: int = whole("Added to Battle Value's target modifier.", default=0)


class MyomerType(FrameType):
    """A kind of myomer."""

    slots: int = whole("The slots that it takes, anywhere.", default=0)
    cost_per_mech_ton: Exact | None = number(
        "Its price for each ton of the mech's mass.", otherwise=_THE_TABLES
    )
    walk_bonus: int = whole("What Battle Value adds to the walk.", most=10, default=0)
    mass_value_factor: Exact = number("Scales the mass in the offensive rating.", default=1)
    blow_value_factor: Exact = number("Scales each weapon with the trait `strength`.", default=1)


class HeatSinkType(FrameType):
    """A kind of heat sink. LAMtech has no heat, so these count only in the classic figures."""

    price_key = "cost"

    tons: Exact = number("The weight of each one past the free ones.")
    slots: int = whole("The slots of each one outside the engine.", least=1)
    heat: Exact = number("The classic heat that it removes.", default=1)
    cost: Exact = number("Its price.", default=0)
    all_priced: bool = flag("Whether the free ones are paid for too.")
    packing: int = whole("How many fit in the room of one.", least=1, default=1)
