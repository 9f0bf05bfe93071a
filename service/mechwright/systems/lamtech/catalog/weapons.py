"""The parts that fire, and their ammunition."""

from functools import cached_property
from typing import Any, NamedTuple

from mechwright.core.inputs.scalars import choice, flag, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.numbers import Exact, product
from mechwright.systems.lamtech.catalog.fittings import Device, Stock

# There is a row of damage for each hex of range, so range has a limit.
LONGEST_RANGE = 100
# Missiles that do one point each land in groups of so many.
_SALVO = 5
_GROUP = "The damage that shares one roll for location."

# The minimum range, and the last hex of short, medium and long range.
Ranges = tuple[int, int, int, int]


class Firing(NamedTuple):
    """A weapon with one kind of ammunition. The first three go by range, from short to long."""

    damages: tuple[int, ...]
    to_hits: tuple[int, ...]
    cluster_modifiers: tuple[int, ...]
    cluster: int
    group: int
    ranges: Ranges

    def bracket(self, hexes: int) -> int:
        return (hexes > self.ranges[1]) + (hexes > self.ranges[2])


def _range(doc: str, **more: Any) -> Any:
    return whole(f"The last hex of {doc} range.", least=1, most=LONGEST_RANGE, **more)


def _check_order(shape: Shape, ranges: Ranges) -> None:
    if not ranges[1] <= ranges[2] <= ranges[3]:
        detail = "Short, medium and long range must be in that order."
        raise refusal("invalid-value", detail, f"{shape.at}/medium_range")


def _by_bracket(doc: str, inner: Any) -> Any:
    return items(f"{doc} at short, medium and long range.", inner, least=3, most=3, default=())


class Weapon(Device):
    """An energy, ballistic or missile weapon."""

    value_key = "battle_value"

    short_name: str | None = title("What a crowded table calls it.", otherwise="its name")
    damage: int = whole("Its LAMtech damage, for each missile or shot.")
    min_range: int = whole("At this range or less it is harder to hit.", default=0)
    short_range: int = _range("short")
    medium_range: int = _range("medium")
    long_range: int = _range("long")
    cluster: int = whole("The missiles or shots of one attack.", least=1, default=1)
    all_hit: bool = flag("Whether the whole cluster hits, with no roll on the table.")
    max_shots: int = whole("The most ammunition that one attack may use.", least=1, default=1)
    takes_artemis: bool = flag("Whether Artemis can guide it.")
    damages: tuple[int, ...] = _by_bracket("In place of `damage`: its damage", whole())
    to_hits: tuple[int, ...] = _by_bracket("In place of `to_hit`: its modifier", whole(least=None))
    cluster_modifiers: tuple[int, ...] = _by_bracket(
        "What it adds to the cluster roll", whole(least=-10, most=10)
    )
    group: int | None = whole(_GROUP, least=1, otherwise="5 for 1-point missiles, or one hit's")
    value_heat: Exact | None = number("The heat that Battle Value counts.", otherwise="`heat`")
    capacitor_value: Exact = number("The Battle Value of a capacitor, if it takes one.", default=0)
    ammunition_cost: Exact = number("The price of a one-shot weapon's round.", default=0)

    def check(self) -> None:
        super().check()
        _check_order(self, self.ranges)

    def implied_traits(self) -> list[str]:
        takes = {"takes-artemis": self.takes_artemis, "takes-capacitor": self.capacitor_value}
        return ["weapon", *(trait for trait, does in takes.items() if does)]

    @cached_property
    def ranges(self) -> Ranges:
        return self.min_range, self.short_range, self.medium_range, self.long_range

    @cached_property
    def rated_heat(self) -> Exact:
        """Every shot of a rapid-fire gun, half for a Streak, and a quarter for a one-shot."""
        heat = self.heat if self.value_heat is None else self.value_heat
        over = (2 if self.all_hit else 1) * (4 if self.has("one-shot") else 1)
        return product(heat, self.max_shots, over=over)

    def firing(self, loaded: "Ammunition | None") -> Firing:
        plain = self._plain_firing
        if loaded is None or not loaded.changes_the_attack:
            return plain
        return Firing(
            plain.damages if loaded.damage is None else (loaded.damage,) * 3,
            tuple(each + loaded.to_hit for each in plain.to_hits),
            plain.cluster_modifiers,
            loaded.cluster or plain.cluster,
            loaded.group or self._group(self.damage if loaded.damage is None else loaded.damage),
            loaded.reach.ranges if loaded.reach else plain.ranges,
        )

    @cached_property
    def _plain_firing(self) -> Firing:
        return Firing(
            self.damages or (self.damage,) * 3,
            self.to_hits or (self.to_hit,) * 3,
            self.cluster_modifiers or (0, 0, 0),
            self.cluster,
            self._group(max(self.damages or [self.damage])),
            self.ranges,
        )

    def _group(self, damage: int) -> int:
        in_salvos = self.kind == "missile-weapon" and damage == 1
        return self.group or (_SALVO if in_salvos else max(1, damage))


class Artillery(Device):
    """A weapon that fires at other map boards."""

    value_key = "battle_value"

    damage: int = whole("Its damage where it lands.")
    range_boards: int = whole("Its range, in map boards of 17 hexes.", least=1)

    def implied_traits(self) -> list[str]:
        return ["weapon"]


class Reach(Shape):
    """The ranges of a weapon that fires this ammunition."""

    min_range: int = whole("At this range or less it is harder to hit.", default=0)
    short_range: int = _range("short")
    medium_range: int = _range("medium")
    long_range: int = _range("long")

    def check(self) -> None:
        _check_order(self, self.ranges)

    @property
    def ranges(self) -> Ranges:
        return self.min_range, self.short_range, self.medium_range, self.long_range


class Ammunition(Stock):
    """A bin of ammunition."""

    priced_as = "ammunition"
    value_key = "battle_value"

    weapon: str = title("The weapon that fires it.")
    shots: int = whole("The shots in a bin.", least=1)
    explosive: bool = flag("Whether a critical hit makes it explode.", default=True)
    guidance: str | None = choice(
        "What can guide it.", ("artemis", "artemis-v", "narc"), default=None
    )
    damage: int | None = whole("In place of the weapon's.", default=None)
    cluster: int | None = whole("In place of the weapon's.", least=1, default=None)
    to_hit: int = whole("What it adds to the target number.", least=None, default=0)
    group: int | None = whole(_GROUP, least=1, otherwise="the weapon's")
    reach: Reach | None = nested("In place of the weapon's ranges.", Reach, default=None)

    def implied_traits(self) -> list[str]:
        return ["explodes-as-ammunition"]

    @cached_property
    def changes_the_attack(self) -> bool:
        return any(map(self.gives, ("damage", "cluster", "to_hit", "group", "reach")))

    @cached_property
    def loading_order(self) -> tuple[bool, bool, str]:
        """Unless told otherwise, a weapon fires its plainest ammunition first."""
        return self.cluster is not None, self.guidance is not None, self.id
