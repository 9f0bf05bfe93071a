"""The parts that a design mounts in a location, less those that fire."""

from functools import cached_property
from typing import ClassVar

from mechwright.core.inputs.scalars import choice, flag, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.numbers import Exact, half_up, ratio, round_up
from mechwright.systems.lamtech.anatomy import LAYOUTS, PLACES
from mechwright.systems.lamtech.catalog.components import Component
from mechwright.systems.lamtech.catalog.sizing import FIXED_SIZE, Host, Sizing


class Fitting(Component):
    """Something that a design mounts in a location."""

    # The term of the mech's price that it comes under.
    priced_as: ClassVar[str] = "equipment"

    # Figures that the rules ask of every fitting, and that only some kinds can give.
    sizing: Sizing = FIXED_SIZE
    locations: str | None = None
    most: int | None = None
    splittable: bool = False
    uses_ammunition: bool = False
    explosive: bool = False
    explosion: int | None = None
    heat: Exact = 0
    to_hit: int = 0
    cluster_modifier: int | None = None
    links: str | None = None
    value_factor: Exact = 1
    total_value_factor: Exact = 1
    cooling_per_sink: Exact = 0
    armor_points: int = 0
    capacitor_value: Exact = 0
    ammunition_cost: Exact = 0

    def size(self, host: Host) -> tuple[Exact, int]:
        """The tons and the slots of one. A part with a `layout` gives its slots on a biped."""
        raise NotImplementedError

    @cached_property
    def listed_size(self) -> tuple[Exact, int] | None:
        """Those two, if they are the same on every mech."""
        return None

    def size_formulas(self, host: Host) -> tuple[str, str]:
        """How those two are worked out, for explanations."""
        return "{part.tons}", "{part.slots}"

    def price(self, host: Host) -> Exact:
        """The classic price of one."""
        raise NotImplementedError

    def value(self, host: Host) -> Exact:
        """The classic Battle Value of one."""
        return 0

    def blow(self, host: Host) -> int:
        """The damage of a physical weapon."""
        return 0

    def blow_formula(self) -> str | None:
        """None if the catalog gives the damage outright."""
        return None

    def extra_jump(self, host: Host) -> int:
        """The hexes that it adds to a jump with jets."""
        return 0

    def boosted_run(self, walk: int) -> int:
        """The classic run that it gives, if it gives one."""
        return 0

    @property
    def needs_ammunition(self) -> bool:
        return self.uses_ammunition

    @cached_property
    def rated_heat(self) -> Exact:
        """The heat that Battle Value counts."""
        return self.heat

    @cached_property
    def family_id(self) -> str:
        """Weapons of one family share their ammunition."""
        return self.id


class Stock(Fitting):
    """A fitting that is the same on every mech."""

    price_key = "cost"

    tons: Exact = number("Its weight.")
    slots: int = whole("Its critical slots.", default=1)
    cost: Exact = number("Its classic price in C-bills.", default=0)
    battle_value: Exact = number("Its classic Battle Value.", default=0)

    def size(self, host: Host) -> tuple[Exact, int]:
        return self.tons, self.slots

    @cached_property
    def listed_size(self) -> tuple[Exact, int] | None:
        return None if self.layout or self.sizing is not FIXED_SIZE else (self.tons, self.slots)

    def price(self, host: Host) -> Exact:
        return self.cost

    def value(self, host: Host) -> Exact:
        return self.battle_value


class Device(Stock):
    uses_ammunition: bool = flag("Whether it needs a bin of ammunition.")
    family: str | None = title("The id of a weapon whose ammunition it shares.", default=None)
    locations: str | None = choice("Where it may go.", PLACES, otherwise="anywhere")
    splittable: bool = flag("Whether adjacent locations may share it.")
    explosive: bool = flag("Whether a critical hit makes it explode.")
    explosion: int | None = whole("The damage of that explosion.", default=None)
    power: int = whole("The power that it takes in a round in which it fires or is on.", default=0)
    to_hit: int = whole("What it adds to the target number.", least=None, default=0)
    heat: Exact = number("Its classic heat for one shot. Only Battle Value uses it.", default=0)

    @cached_property
    def family_id(self) -> str:
        return self.family or self.id


class Scaled(Device):
    """A device whose figures may follow from the mech's."""

    tons: Exact = number("Its weight.", otherwise="its `sizing` must give it")
    sizing: Sizing = nested("The figures that grow with the mech.", Sizing, default=FIXED_SIZE)

    def check(self) -> None:
        super().check()
        if not self.states("tons"):
            raise refusal("missing-key", '"tons" is required.', f"{self.at}/tons")

    def states(self, key: str) -> bool:
        return self.gives(key) or self.sizing.gives(key)

    def size(self, host: Host) -> tuple[Exact, int]:
        weight, slots = self.sizing.weight(host), self.sizing.slots
        tons = weight.on(host) if weight else self.tons
        return tons, slots.whole_on(host._replace(tons=tons)) if slots else self.slots

    def size_formulas(self, host: Host) -> tuple[str, str]:
        weight, slots = self.sizing.weight(host), self.sizing.slots
        return (
            weight.formula if weight else "{part.tons}",
            "{part.slots}" if slots is None else slots.formula,
        )

    def price(self, host: Host) -> Exact:
        scale = self.sizing.price(host)
        return scale.on(self._with_own_figures(host)) if scale else self.cost

    def value(self, host: Host) -> Exact:
        scale = self.sizing.battle_value
        return scale.on(self._with_own_figures(host)) if scale else self.battle_value

    def _with_own_figures(self, host: Host) -> Host:
        tons, slots = self.size(host)
        return host._replace(tons=tons, slots=slots, damage=self.blow(host))


class Equipment(Scaled):
    """A device that is no weapon."""

    value_key = "battle_value"

    effect: str | None = choice(
        "What the rules make of it: `case` contains an explosion, `artemis` guides a launcher, "
        "`designator` is fired as a weapon is, and `defensive` adds its Battle Value to the "
        "defensive rating.",
        ("case", "artemis", "designator", "defensive"),
        default=None,
    )
    battle_value: Exact = number("Its classic Battle Value.", least=None, default=0)
    heat: Exact = number(
        "Its classic heat, or what it adds to its weapon's.", least=None, default=0
    )
    layout: str | None = choice("The locations that share its slots.", LAYOUTS, default=None)
    most: int | None = whole("How many a mech may have.", least=1, otherwise="any number")
    links: str | None = title(
        "It attaches to a weapon in its location that has this trait or id.", default=None
    )
    cluster_modifier: int | None = whole(
        "What it adds to the cluster roll of a launcher that it guides.",
        least=-10,
        most=10,
        otherwise="the rules' table gives it, for Artemis",
    )
    value_factor: Exact = number("Scales the Battle Value of what it serves.", default=1)
    total_value_factor: Exact = number("Scales the mech's Battle Value.", most=2, default=1)
    cooling: Exact = number("Added to Battle Value's heat allowance.", least=None, default=0)
    cooling_per_sink: Exact = number("The same, for each heat sink.", default=0)
    target_modifier: int = whole("Added to Battle Value's target modifier.", default=0)
    walk_bonus: int = whole("What Battle Value adds to the walk.", least=-10, most=10, default=0)
    jump_bonus: tuple[int, ...] = items(
        "The hexes that it adds to a jump with jets, for each weight class from light.",
        whole(least=-10, most=10),
        most=4,
    )
    armor_points: int = whole("What Battle Value adds to its location's armor.", default=0)

    def implied_traits(self) -> list[str]:
        return [self.effect] if self.effect else []

    def extra_jump(self, host: Host) -> int:
        return self.jump_bonus[: host.weight_class][-1] if self.jump_bonus else 0

    @cached_property
    def is_valued(self) -> bool:
        return self.states("battle_value") or not (self.has("defensive") or self.has("offensive"))


class PhysicalWeapon(Scaled):
    """A sword, a claw or a tool that can strike."""

    value_key = "battle_value"

    damage: int = whole("Its damage.", default=0)

    def implied_traits(self) -> list[str]:
        return ["melee"]

    def blow(self, host: Host) -> int:
        return self.sizing.damage.whole_on(host) if self.sizing.damage else self.damage

    def blow_formula(self) -> str | None:
        return self.sizing.damage.formula if self.sizing.damage else None


class Hatchet(Fitting):
    """A hand-held weapon that grows with the mech."""

    price_key = "cost_per_ton"
    value_key = "value_per_damage"

    mass_per_ton: int = whole("It takes a ton and a slot for each so many tons of mech.", least=1)
    mass_per_damage: int = whole("It does a point for each so many tons of mech.", least=1)
    to_hit: int = whole("What it adds to the target number.", least=None, default=0)
    cost_per_ton: Exact = number("The price of each of its tons.", default=0)
    value_per_damage: Exact = number("Its Battle Value for each point of damage.", default=0)

    def implied_traits(self) -> list[str]:
        return ["melee", "strength", "needs-hand"]

    def size(self, host: Host) -> tuple[int, int]:
        tons = round_up(host.mass, self.mass_per_ton) // self.mass_per_ton
        return tons, tons

    def size_formulas(self, host: Host) -> tuple[str, str]:
        return ("ceil({mass} ÷ {part.mass_per_ton})",) * 2

    def price(self, host: Host) -> Exact:
        return self.cost_per_ton * self.size(host)[0]

    def value(self, host: Host) -> Exact:
        return self.blow(host) * self.value_per_damage

    def blow(self, host: Host) -> int:
        return round_up(host.mass, self.mass_per_damage) // self.mass_per_damage

    def blow_formula(self) -> str:
        return "ceil({tons} ÷ {part.mass_per_damage})"


class JetWeight(Shape):
    from_mass: int = whole("The lightest mech that this row is for.")
    tons: Exact = number("The weight of one jet.")


class JumpJet(Fitting):
    """A jump jet."""

    priced_as = "jump_jets"
    price_key = "cost_factor"

    weights: tuple[JetWeight, ...] = items("By the mech's mass.", JetWeight, least=1, most=20)
    slots: int = whole("Its critical slots.", default=1)
    cost_factor: Exact = number("Each costs this × mass × the number of jets.", default=0)
    most_per_walk: Exact = number("A mech may have this × its walk, rounded up.", default=1)
    heat_per_hex: Exact = number("The classic heat of a jump, rounded up.", default=1)
    least_heat: int = whole("The least heat of a jump, if above the rules' table's.", default=0)
    explosive: bool = flag("Whether a critical hit makes it explode.")

    def size(self, host: Host) -> tuple[Exact, int]:
        rows = sorted(self.weights, key=lambda row: row.from_mass)
        reached = [row for row in rows if row.from_mass <= host.mass] or rows[:1]
        return reached[-1].tons, self.slots

    def most_on(self, walk: int) -> int:
        return int(round_up(walk * self.most_per_walk))

    def size_formulas(self, host: Host) -> tuple[str, str]:
        return "{tons_each}", "{part.slots}"

    def price(self, host: Host) -> Exact:
        return self.cost_factor * host.mass * host.jump_jets


class Umu(JumpJet):
    """An underwater maneuvering unit. It is sized and priced as a jump jet is."""

    locations = "torso-or-leg"

    def price(self, host: Host) -> Exact:
        return self.cost_factor * host.mass * host.umus


class Masc(Fitting):
    """Myomer acceleration. In LAMtech power sets the speed, so it counts only in classic."""

    price_key = "cost_factor"

    mass_per_ton: int = whole("It takes a ton and a slot for each so many tons of mech.", least=1)
    run_factor: int = whole("The classic run, with it on, is this × walk.", least=1, most=10)
    cost_factor: Exact = number("Its price is this × engine rating × its tons.", default=0)
    least_tons: int = whole("The least that it weighs.", default=0)

    def size(self, host: Host) -> tuple[int, int]:
        tons = max(self.least_tons, half_up(ratio(host.mass, self.mass_per_ton)))
        return tons, tons

    def size_formulas(self, host: Host) -> tuple[str, str]:
        formula = "round({mass} ÷ {part.mass_per_ton})"
        return (f"max({{part.least_tons}}, {formula})" if self.least_tons else formula,) * 2

    def price(self, host: Host) -> Exact:
        return self.cost_factor * host.engine_rating * self.size(host)[0]

    def boosted_run(self, walk: int) -> int:
        return self.run_factor * walk
