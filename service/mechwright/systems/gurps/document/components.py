"""What goes into a location: a catalog part at some size, or one of the designer's own."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Self

from mechwright.core.catalogs.parts import part
from mechwright.core.inputs.scalars import choice, flag, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape
from mechwright.core.inputs.variants import Tagged, Variant, refuse_stray_keys, require
from mechwright.core.numbers import Exact, product
from mechwright.systems.gurps.catalog.entries import COMPONENT_KINDS, Fuel, Machinery
from mechwright.systems.gurps.catalog.gear import (
    Computer,
    Damage,
    Gear,
    Sensor,
    WeaponModel,
    check_weapon,
)

OWN_KINDS = ("weapon", "sensor", "computer", "sail", "equipment")


def _catalog(
    name: str, doc: str, kinds: Sequence[str], *needs: str, takes: Sequence[str] = ()
) -> dict[str, Variant]:
    entry = part("A catalog part.", *kinds, key="id")
    variant = Variant(
        name, doc, takes=("name", "count", "energy", *takes), needs=needs, entry=entry
    )
    return dict.fromkeys(kinds, variant)


def _own(
    kind: str, doc: str, *takes: str, needs: Sequence[str] = (), needs_one_of: Sequence[str] = ()
) -> dict[str, Variant]:
    variant = Variant(
        f"Own{kind.capitalize()}",
        doc,
        takes=("count", "energy", "volume_cf", "cost", "power_kw", *takes),
        needs=("name", "weight_lb", *needs),
        needs_one_of=needs_one_of,
        kind=choice("What it is.", [kind], default=None),
    )
    return {f"own {kind}": variant}


_AMMUNITION = ("ammunition", "shots", "ammunition_lb", "ammunition_cf")
_ATTACK = (
    *("damage", "damage_type", "armor_divisor", "acc", "ss", "rof"),
    *("half_damage_yd", "max_range_yd", "range"),
)
_FIGURES = {
    "weight_lb",
    "volume_cf",
    "cost",
    "power_kw",
    "scan",
    "complexity",
    *_ATTACK,
    *_AMMUNITION,
}
_HELD = ("carried", "loaded_on")


def _as_for(gear: type[Gear], key: str) -> Any:
    """The designer's own has the same fields as a catalog's."""
    return gear.declared[key]


class Component(Tagged):
    """A catalog part, by `id`, or with no `id` the designer's own. Its figures are for each one."""

    variants: ClassVar = {
        **_catalog(
            "PlainPart",
            "A part that comes in one size.",
            ["crew-station", "equipment", "sensor", "computer"],
        ),
        **_catalog("PowerPlant", "A power plant.", ["power-plant"], "output_kw"),
        **_catalog("Thruster", "A thruster.", ["thruster"], "thrust_lb", takes=["vectored"]),
        **_catalog("EnergyBank", "A battery or power cell.", ["energy-bank"], "stored_kws"),
        **_catalog("Tank", "A fuel tank.", ["tank"], "gallons", "fuel", takes=["self_sealing"]),
        **_catalog(
            "LifeSystem", "Life support.", ["life-system"], "man_days", takes=["people", "capsule"]
        ),
        **_catalog(
            "HardpointPart",
            "A hardpoint or weapon bay.",
            ["hardpoint"],
            "capacity_lb",
            takes=["load_lb"],
        ),
        **_catalog(
            "WeaponPart",
            "A weapon from homebrew or a catalog.",
            ["weapon"],
            takes=[*_AMMUNITION, *_HELD],
        ),
        **_own(
            "weapon",
            "Your own weapon.",
            *_ATTACK,
            *_AMMUNITION,
            *_HELD,
            needs_one_of=["kind", "damage"],
        ),
        **_own("sensor", "Your own sensor.", "range", "scan", needs=["kind"]),
        **_own("computer", "Your own computer.", "complexity", needs=["kind"]),
        **_own("sail", "Your own sail.", needs=["kind", "thrust_lb"]),
        **_own("equipment", "Anything else of your own.", *_AMMUNITION, "static_lift_lb", *_HELD),
    }
    companions: ClassVar = dict.fromkeys(("ammunition", "ammunition_lb", "ammunition_cf"), "shots")

    entry: Machinery | Gear | None = part(
        "A catalog part.", *COMPONENT_KINDS, key="id", default=None
    )
    name: str | None = title("What sheets and modes call it.", otherwise="the part's name")
    kind: str | None = choice(
        "For the designer's own.", OWN_KINDS, otherwise="a weapon if it has `damage`, or equipment"
    )
    count: int = whole("How many, in each of the location's `count`.", least=1, default=1)
    output_kw: Exact = number("A power plant's output.", above=0, default=None)
    thrust_lb: Exact = number("A thruster's or sail's thrust.", above=0, default=None)
    stored_kws: Exact = number("An energy bank's kilowatt-seconds.", above=0, default=None)
    gallons: Exact = number("A tank's capacity.", above=0, default=None)
    fuel: Fuel | None = part("What a tank holds.", "fuel", default=None)
    man_days: Exact = number("A life system's supply.", above=0, default=None)
    capacity_lb: Exact = number("What a hardpoint or bay can carry.", above=0, default=None)
    load_lb: Exact | None = number(
        "What it does carry, beside what is `loaded_on` it.",
        otherwise="0, or its capacity if nothing is",
    )
    people: int = whole("How many a life system serves at once.", least=1, default=1)
    vectored: bool = flag("Whether a thruster can also give lift.")
    self_sealing: bool = flag("Whether a tank seals itself.")
    capsule: bool = flag("Whether a life system is a capsule system, for one person.")
    weight_lb: Exact = number("The weight of the designer's own, unloaded.", default=None)
    volume_cf: Exact = number("Its volume.", default=0)
    cost: Exact = number("Its price in dollars.", default=0)
    power_kw: Exact = number("The power that it draws.", default=0)
    static_lift_lb: Exact = number("The lift that it gives, as contragravity does.", default=0)
    damage: Damage | None = _as_for(WeaponModel, "damage")
    damage_type: str | None = _as_for(WeaponModel, "damage_type")
    armor_divisor: Exact | None = _as_for(WeaponModel, "armor_divisor")
    acc: int | None = _as_for(WeaponModel, "acc")
    ss: int | None = _as_for(WeaponModel, "ss")
    rof: Exact | None = _as_for(WeaponModel, "rof")
    half_damage_yd: Exact | None = _as_for(WeaponModel, "half_damage_yd")
    max_range_yd: Exact | None = _as_for(WeaponModel, "max_range_yd")
    range: str | None = _as_for(Sensor, "range")
    scan: int | None = _as_for(Sensor, "scan")
    complexity: int | None = _as_for(Computer, "complexity")
    ammunition: str | None = _as_for(WeaponModel, "ammunition")
    shots: int | None = _as_for(WeaponModel, "shots")
    ammunition_lb: Exact = _as_for(WeaponModel, "ammunition_lb")
    ammunition_cf: Exact = _as_for(WeaponModel, "ammunition_cf")
    loaded_on: str | None = title(
        "The hardpoint or bay of this location that carries it.",
        default=None,
        refers_to=["components"],
    )
    carried: bool = flag("Whether it is held and not built in: a load that takes no space.")
    energy: bool = flag("Whether it is made of energy, in an energy exosuit.")

    def check(self) -> None:
        kind = self.category
        if self.carried and self.loaded_on:
            raise refusal(
                "invalid-value", 'Give either "carried" or "loaded_on".', f"{self.at}/loaded_on"
            )
        if self.entry is not None:
            variant = self.variants[kind]
            refuse_stray_keys(self, variant.takes, f"a catalog part of the kind {kind}")
            require(self, variant.needs, f"A part of the kind {kind}")
        else:
            self._check_own(kind)
        check_weapon(self)

    def _check_own(self, kind: str) -> None:
        if self.name is None:
            detail = 'A component needs the "id" of a catalog part, or a "name" and "weight_lb".'
            raise refusal("missing-key", detail, self.at)
        variant = self.variants[f"own {kind}"]
        refuse_stray_keys(self, variant.takes, f'your own {kind}, which has no "id"')
        require(self, variant.needs, "It")

    def with_figures(self) -> Self:
        """With those of its weapon, sensor or computer. Other `shots` weigh in proportion."""
        if not isinstance(gear := self.entry, Gear):
            return self
        figures = {key: getattr(gear, key) for key in gear.declared.keys() & _FIGURES}
        if isinstance(gear, WeaponModel) and gear.shots and self.shots is not None:
            for key in ("ammunition_lb", "ammunition_cf"):
                figures[key] = product(figures[key], self.shots, over=gear.shots)
        return self.but(**{key: value for key, value in figures.items() if not self.gives(key)})

    @property
    def loaded_lb(self) -> Exact:
        return self.weight_lb + self.ammunition_lb

    @property
    def category(self) -> str:
        """The kind of its catalog part, or its own."""
        if self.entry is not None:
            return self.entry.kind
        return self.kind or ("weapon" if self.damage else "equipment")

    @property
    def size(self) -> Exact:
        """What a catalog part is figured from. It has one of these at most."""
        return (
            self.output_kw
            or self.thrust_lb
            or self.stored_kws
            or self.gallons
            or self.man_days
            or self.capacity_lb
            or 1
        )

    @property
    def called(self) -> str:
        return self.name or (self.entry.name if self.entry else "")


def improvised(value: Any) -> Iterator[tuple[str, str]]:
    """Each component, at any depth, that is the designer's own or weighs its own ammunition."""
    if isinstance(value, Component):
        if value.entry is None or value.gives("ammunition_lb") or value.gives("ammunition_cf"):
            yield value.called, value.at
    elif isinstance(value, Shape | tuple):
        for inner in vars(value).values() if isinstance(value, Shape) else value:
            yield from improvised(inner)
