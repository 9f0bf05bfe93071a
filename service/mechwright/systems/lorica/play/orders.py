"""What a caller sends to play Lorica."""

from mechwright.core import limits
from mechwright.core.catalogs.parts import part
from mechwright.core.inputs.scalars import REQUIRED, choice, flag, whole
from mechwright.core.inputs.shapes import Shape, items, keyed, nested
from mechwright.core.play.orders import SIDES, Aim, Throws
from mechwright.systems.lorica.catalog import ARMAMENT_KINDS, Reach, Samd, Weapon
from mechwright.systems.lorica.document import Pilot

MOVES = ("advance", "retreat")


class Settings(Shape):
    """Our rulings, where the author's combat rules are silent or lost. None is his."""

    action: str = choice(
        "What one action allows.",
        ("move_or_fire", "one_weapon", "move_and_fire"),
        default="move_or_fire",
    )
    sure_naturals: bool = flag("A natural 20 always hits, and a natural 1 always misses.")
    double_on_20: bool = flag("A hit with a natural 20 does double damage.")
    ties: str = choice(
        "Who acts first in one segment.", ("simultaneous", "faster_first"), default="simultaneous"
    )
    damage_delays: bool = flag("Damage puts back an action that is already booked.")
    samd: str = choice(
        "How often a SAMD's rating comes off missile damage.",
        ("each_action", "each_hit", "once_a_round", "once_a_battle"),
        default="each_action",
    )
    start_range: int | None = whole(
        "The distance at which a duel starts. With this or `reach`, range counts.", default=None
    )
    reach: Reach | None = nested(
        "How far each kind of weapon fires. The catalog gives those left out.", Reach, default=None
    )
    slugs_halve_shields: bool = flag("A shield gives half its bonus against a slug thrower.")
    max_rounds: int = whole(
        "A duel is a draw after this many rounds.", least=1, most=limits.ROUNDS, default=100
    )

    @property
    def ranged(self) -> bool:
        return self.start_range is not None or self.reach is not None


class State(Shape):
    """What has happened to a mech. A key that is left out is as it was at the start."""

    structural_points: int | None = whole("Those that are left.", least=None, default=None)
    shots_left: dict[str, tuple[int, ...]] | None = keyed(
        "By a weapon's id: the shots of each that the mech has.",
        items("", whole(), most=limits.PARTS, default=REQUIRED),
        default=None,
    )
    last_segment: int | None = whole("The segment of its last action.", least=1, default=None)
    next_segment: int | None = whole(
        "The segment of its next, counted on across rounds.", least=1, default=None
    )
    still_acts: bool = flag("It was destroyed in `next_segment`, and so still acts in it.")
    samd_segment: int | None = whole(
        "Where SAMDs work once a round or battle: when they last did.", least=1, default=None
    )


class Move(Shape):
    """A move, which matters only where range counts."""

    kind: str = choice("Toward the target, or away from it.", MOVES)
    distance: int | None = whole("How far.", otherwise="its whole Move")


class Unit(Shape):
    state: State | None = nested("What has happened to it.", State, otherwise="nothing")
    pilot: Pilot | None = nested("In place of the design's.", Pilot, default=None)
    move: Move | None = nested("The attacker's move.", Move, default=None)


class Fire(Shape):
    """A weapon that fires, or several of the same."""

    weapon: Weapon | Samd = part("Its id, name or alias.", *ARMAMENT_KINDS, key="id")
    count: int = whole("How many.", least=1, default=1)


class Volley(Aim):
    fire: tuple[Fire, ...] | None = items(
        "What fires, in order.",
        nested("", Fire, shorthand="id"),
        default=None,
        otherwise="all that can",
    )


class Attack(Volley, Throws):
    more_to_come: bool = flag(
        "The target acts in this segment too. Segments that are booked say so by themselves."
    )


class Hit(Shape):
    damage: int = whole("In structural points.")
    missile: bool = flag("Whether a SAMD works against it.")
    side: str = choice("It makes no difference.", SIDES, default=SIDES[0])


class Damage(Throws):
    hits: tuple[Hit, ...] = items("The hits of one action.", Hit, default=REQUIRED)
