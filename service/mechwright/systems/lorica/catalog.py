"""What a Lorica catalog holds."""

from mechwright.core.catalogs.entries import Entry
from mechwright.core.dice import Dice
from mechwright.core.inputs.scalars import choice, dice, number, title, whole
from mechwright.core.inputs.shapes import Shape, nested
from mechwright.core.numbers import Exact


class Fitting(Entry):
    tons: Exact = number("Its weight.")
    cost: Exact = number("Its price in credits.")

    @property
    def draw(self) -> Exact:
        """The power that it uses."""
        return 0


class Engine(Fitting):
    """An engine."""

    rating: Exact = number("The power that it gives.")


class Powered(Fitting):
    power: Exact = number("The power that it uses.", default=0)

    @property
    def draw(self) -> Exact:
        return self.power


class Shield(Powered):
    """An energy shield."""

    bonus: int = whole("Its bonus to armor class.")


class Samd(Powered):
    """A sandcaster anti-missile defense."""

    missile_defense: int = whole("The points of missile damage that it stops.")


class Weapon(Powered):
    """A slug thrower, recoilless gun or laser."""

    damage: Dice = dice("Its damage in structural points.")
    shots: int | None = whole("The shots that it carries. A laser has none.", least=1, default=None)
    short_name: str | None = title("What a statblock calls it. Else its name.", default=None)


class MissileLauncher(Weapon):
    """A missile launcher."""

    range: str | None = choice("Its class of range.", ("long", "short"), default=None)


class Construction(Entry):
    """What structure and pilot compartments take."""

    point_tons: Exact = number("The weight of a structural point.", above=0)
    point_cost: Exact = number("The price of a structural point.")
    compartment_tons: Exact = number("The weight of a pilot compartment.")
    compartment_power: Exact = number("The power that a pilot compartment uses.")
    compartment_cost: Exact = number("The price of a pilot compartment.")
    max_move: int = whole("The highest Move.")
    light_points: int = whole("The most structural points of a light mech.")
    medium_points: int = whole("The most structural points of a medium mech.")


class Combat(Entry):
    """Armor class, and how often a mech acts."""

    descending_ac: int = whole("Descending armor class with no shield.")
    ascending_ac: int = whole("Ascending armor class with no shield.")
    base_interval: int = whole("The segments between actions at `base_move`.")
    base_move: int = whole("The Move that acts every `base_interval` segments.")
    three_quarters_delay: int = whole("Segments added at three quarters of its structure.")
    half_delay: int = whole("Segments added at half of its structure.")
    quarter_delay: int = whole("Segments added at a quarter of its structure.")


class Reach(Shape):
    """How far each kind of weapon fires."""

    laser: int | None = whole(default=None)
    long_missiles: int | None = whole(default=None)
    slug_thrower: int | None = whole(default=None)
    recoilless_gun: int | None = whole(default=None)
    short_missiles: int | None = whole(default=None)


class Play(Entry):
    """The figures of a fight."""

    segments: int = whole("The segments in a round.", least=1, most=100)
    initiative_die: int = whole("It gives the segment of a first action.", least=1, most=100)
    attack_die: int = whole("It is rolled against armor class.", least=2, most=100)
    start_range: int = whole("Where range counts: the distance at which a duel starts.")
    reach: Reach = nested("Where range counts. A kind that is left out has no limit.", Reach)


# In the order of a statblock's attacks.
ARMAMENT_KINDS = ("slug-thrower", "recoilless-gun", "laser", "missile-launcher", "samd")
KINDS: dict[str, type[Entry]] = {
    "engine": Engine,
    "shield": Shield,
    "slug-thrower": Weapon,
    "recoilless-gun": Weapon,
    "laser": Weapon,
    "missile-launcher": MissileLauncher,
    "samd": Samd,
}
TABLES: dict[str, type[Entry]] = {"construction": Construction, "combat": Combat}
DEFAULT_TABLES: dict[str, type[Entry]] = {"play": Play}
