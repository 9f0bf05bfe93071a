"""What goes into a location: a catalog part at some size, or one of the designer's own."""

from collections.abc import Sequence
from typing import ClassVar

from mechwright.core.catalogs.parts import part
from mechwright.core.dice import Dice
from mechwright.core.inputs.scalars import choice, dice, flag, number, refusal, title, whole
from mechwright.core.inputs.variants import Tagged, Variant, refuse_stray_keys, require
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.entries import COMPONENT_KINDS, Fuel, Machinery

OWN_KINDS = ("weapon", "sensor", "sail", "equipment")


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
_ATTACK = ("damage", "damage_type", "range")


class Component(Tagged):
    """A catalog part, by `id`, or with no `id` the designer's own. Its figures are for each one."""

    variants: ClassVar = {
        **_catalog("PlainPart", "A crew station, or equipment.", ["crew-station", "equipment"]),
        **_catalog("PowerPlant", "A power plant.", ["power-plant"], "output_kw"),
        **_catalog("Thruster", "A thruster.", ["thruster"], "thrust_lb", takes=["vectored"]),
        **_catalog("EnergyBank", "A battery or power cell.", ["energy-bank"], "stored_kws"),
        **_catalog("Tank", "A fuel tank.", ["tank"], "gallons", "fuel", takes=["self_sealing"]),
        **_catalog(
            "LifeSystem", "Life support.", ["life-system"], "man_days", takes=["people", "capsule"]
        ),
        **_own(
            "weapon",
            "Your own weapon.",
            *_ATTACK,
            *_AMMUNITION,
            "carried",
            needs_one_of=["kind", "damage"],
        ),
        **_own("sensor", "Your own sensor.", "range", needs=["kind"]),
        **_own("sail", "Your own sail.", needs=["kind", "thrust_lb"]),
        **_own(
            "equipment", "Anything else of your own.", *_AMMUNITION, "static_lift_lb", "carried"
        ),
    }
    companions: ClassVar = dict.fromkeys(("ammunition", "ammunition_lb", "ammunition_cf"), "shots")

    entry: Machinery | None = part("A catalog part.", *COMPONENT_KINDS, key="id", default=None)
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
    people: int = whole("How many a life system serves at once.", least=1, default=1)
    vectored: bool = flag("Whether a thruster can also give lift.")
    self_sealing: bool = flag("Whether a tank seals itself.")
    capsule: bool = flag("Whether a life system is a capsule system, for one person.")
    weight_lb: Exact = number("The weight of the designer's own, unloaded.", default=None)
    volume_cf: Exact = number("Its volume.", default=0)
    cost: Exact = number("Its price in dollars.", default=0)
    power_kw: Exact = number("The power that it draws.", default=0)
    static_lift_lb: Exact = number("The lift that it gives, as contragravity does.", default=0)
    damage: Dice | None = dice("A weapon's, such as 6d×10 or 5d+2.", usual_sides=6, default=None)
    damage_type: str | None = title("Such as crushing, or an armor divisor.", default=None)
    range: str | None = title("Its range, in your own words.", default=None)
    ammunition: str | None = title("The type of its shots.", otherwise="its own name")
    shots: int | None = whole("The shots that it holds.", default=None)
    ammunition_lb: Exact = number("The weight of all those shots.", default=0)
    ammunition_cf: Exact = number("The volume of all those shots.", default=0)
    carried: bool = flag("Whether it is held and not built in: a load that takes no space.")
    energy: bool = flag("Whether it is made of energy, in an energy exosuit.")

    def check(self) -> None:
        kind = self.category
        if self.entry is not None:
            variant = self.variants[kind]
            refuse_stray_keys(self, variant.takes, f"a catalog part of the kind {kind}")
            require(self, variant.needs, f"A part of the kind {kind}")
            return
        if self.name is None:
            detail = 'A component needs the "id" of a catalog part, or a "name" and "weight_lb".'
            raise refusal("missing-key", detail, self.at)
        variant = self.variants[f"own {kind}"]
        refuse_stray_keys(self, variant.takes, f'your own {kind}, which has no "id"')
        require(self, variant.needs, "It")
        if self.ammunition or self.ammunition_lb or self.ammunition_cf:
            require(self, ("shots",), "Ammunition")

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
            or 1
        )

    @property
    def called(self) -> str:
        return self.name or (self.entry.name if self.entry else "")
