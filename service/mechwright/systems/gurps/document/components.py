"""What goes into a location: a catalog part at some size, or one of the designer's own."""

from mechwright.core.catalogs.parts import part
from mechwright.core.dice import Dice
from mechwright.core.inputs.scalars import choice, dice, flag, number, refusal, title, whole
from mechwright.core.inputs.shapes import Shape
from mechwright.core.numbers import Exact
from mechwright.systems.gurps.catalog.entries import COMPONENT_KINDS, Fuel, Machinery
from mechwright.systems.gurps.document.references import refuse_stray_keys, require

OWN_KINDS = ("weapon", "sensor", "sail", "equipment")
# The key that gives the size of each kind of catalog part.
SIZE_KEYS = {
    "power-plant": "output_kw",
    "thruster": "thrust_lb",
    "energy-bank": "stored_kws",
    "tank": "gallons",
    "life-system": "man_days",
}

_ANY = ("at", "name", "count", "energy")
_OPTIONS = {
    "thruster": ("vectored",),
    "tank": ("fuel", "self_sealing"),
    "life-system": ("people", "capsule"),
}
_CATALOG_KEYS = {
    kind: frozenset((*_ANY, "entry", SIZE_KEYS.get(kind, "entry"), *_OPTIONS.get(kind, ())))
    for kind in COMPONENT_KINDS
}
_FIGURES = (*_ANY, "kind", "weight_lb", "volume_cf", "cost", "power_kw")
_AMMUNITION = ("ammunition", "shots", "ammunition_lb", "ammunition_cf")
_OWN_KEYS = {
    "weapon": frozenset((*_FIGURES, *_AMMUNITION, "damage", "damage_type", "range", "carried")),
    "sensor": frozenset((*_FIGURES, "range")),
    "sail": frozenset((*_FIGURES, "thrust_lb")),
    "equipment": frozenset((*_FIGURES, *_AMMUNITION, "static_lift_lb", "carried")),
}


class Component(Shape):
    """A catalog part, by `id`, or with no `id` the designer's own. Its figures are for each one."""

    entry: Machinery | None = part("A catalog part.", *COMPONENT_KINDS, key="id", default=None)
    name: str | None = title("What sheets and modes call it. Else the part's name.", default=None)
    kind: str | None = choice(
        "For the designer's own. Else a weapon if it has `damage`, or equipment.",
        OWN_KINDS,
        default=None,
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
    ammunition: str | None = title("The type of its shots. Else its own name.", default=None)
    shots: int | None = whole("The shots that it holds.", default=None)
    ammunition_lb: Exact = number("The weight of all those shots.", default=0)
    ammunition_cf: Exact = number("The volume of all those shots.", default=0)
    carried: bool = flag("Whether it is held and not built in: a load that takes no space.")
    energy: bool = flag("Whether it is made of energy, in an energy exosuit.")

    def check(self) -> None:
        kind = self.category
        if self.entry is not None:
            refuse_stray_keys(self, _CATALOG_KEYS[kind], f"a catalog part of the kind {kind}")
            if kind in SIZE_KEYS:
                keys = (SIZE_KEYS[kind], "fuel") if kind == "tank" else (SIZE_KEYS[kind],)
                require(self, keys, f"A part of the kind {kind}")
            return
        if self.name is None:
            detail = 'A component needs the "id" of a catalog part, or a "name" and "weight_lb".'
            raise refusal("missing-key", detail, self.at)
        refuse_stray_keys(self, _OWN_KEYS[kind], f'your own {kind}, which has no "id"')
        require(self, ("weight_lb", "thrust_lb") if kind == "sail" else ("weight_lb",), "It")
        if self.ammunition or self.ammunition_lb or self.ammunition_cf:
            require(self, ("shots",), "Ammunition")

    @property
    def category(self) -> str:
        """The kind of its catalog part, or its own."""
        if self.entry is not None:
            return self.entry.kind
        return self.kind or ("weapon" if self.damage else "equipment")

    @property
    def called(self) -> str:
        return self.name or (self.entry.name if self.entry else "")
