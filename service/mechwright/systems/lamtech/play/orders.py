"""What a caller sends to play LAMtech."""

from typing import Any

from mechwright.core import limits
from mechwright.core.catalogs.parts import Part, Parts
from mechwright.core.inputs.scalars import choice, flag, options, whole
from mechwright.core.inputs.shapes import Shape, items, nested
from mechwright.core.names import fold
from mechwright.core.play.orders import SIDES, Aim, Throws
from mechwright.systems.lamtech.anatomy import LOCATIONS
from mechwright.systems.lamtech.catalog.entries import Fitting
from mechwright.systems.lamtech.document import Pilot
from mechwright.systems.lamtech.house.lam import MODES
from mechwright.systems.lamtech.play.plan import FIRED_KINDS, MOST_FIRED, Fire
from mechwright.systems.lamtech.play.state import Move, State

PUNCH, KICK = "punch", "kick"
DAMAGE_KINDS = ("energy", "ballistic", "missile", "physical")


class Settings(Shape):
    """Our rulings, where LAMtech is silent or the classic sources differ. None is an author's."""

    engine_hit_power: int = whole("The power that each engine hit takes away.", default=0)
    always_check: bool = flag(
        "A destroyed location has its critical check with no explosive in it."
    )
    anti_missile: str = choice(
        "Which volleys an anti-missile system meets: the first that hits from the side that it "
        "faces, the first from any side, or none.",
        ("facing", "any_side", "off"),
        default="facing",
    )
    drop_held_weapons: bool = flag("A hand that is hit drops its weapon.", default=True)
    gear_damage: bool = flag("Lost LAM gear shortens a jump, and bars modes.", default=True)
    crashes: bool = flag("A LAM in the air can crash.", default=True)
    start_range: int = whole("The hexes at which a duel starts.", least=1, most=100, default=20)
    max_rounds: int = whole(
        "A duel is a draw after this many rounds.", least=1, most=limits.ROUNDS, default=100
    )


class Unit(Shape):
    state: State | None = nested("What has happened to it.", State, otherwise="nothing")
    pilot: Pilot | None = nested("In place of the design's.", Pilot, default=None)
    transform: str | None = choice("The mode that a LAM changes to.", MODES, default=None)
    move: Move | None = nested("Its move in this round.", Move, otherwise="it stands still")
    gear_off: bool = flag("Its stealth armor and laser anti-missile systems are switched off.")


class _WeaponOrLimb(Part):
    def read(self, value: Any, at: str, parts: Parts | None) -> Any:
        if isinstance(value, str) and fold(value) in (PUNCH, KICK):
            return fold(value)
        return super().read(value, at, parts)


class Strike(Fire):
    """A weapon that fires, or several of the same; or a punch or a kick."""

    weapon: Fitting | str = _WeaponOrLimb(  # type: ignore[assignment]
        FIRED_KINDS, **options("Its id, name or alias; or `punch` or `kick`.", key="id")
    )
    location: str | None = choice("Where it is.", LOCATIONS, otherwise="the best that is left")
    rear: bool | None = flag("Whether it faces the rear.", default=None, otherwise="forward first")
    bin: int | None = whole("Which of that ammunition's bins.", least=1, otherwise="the first")


class Volley(Aim):
    fire: tuple[Strike, ...] | None = items(
        "What fires or strikes, in order.",
        nested("", Strike, shorthand="id"),
        most=MOST_FIRED,
        default=None,
        otherwise="the forward weapons that can",
    )
    light_woods: int = whole("Hexes of it, with the target's.", most=limits.MODIFIER, default=0)
    heavy_woods: int = whole("Hexes of it, with the target's.", most=limits.MODIFIER, default=0)
    partial_cover: bool = flag("Whether the target's legs are hidden.")
    second_target: str | None = choice(
        "Where the target is, if it is not the first.", ("front", "elsewhere"), default=None
    )
    ecm: bool = flag("Whether the ECM of some other unit covers the target.")
    same_round: bool = flag("The attacker goes on with its latest round, and does not move again.")


class Phased(Throws):
    more_to_come: bool = flag("The phase goes on in another request, so piloting rolls wait.")
    levels: int | None = whole(
        "How far the target falls, if it does.",
        most=100,
        otherwise="none, or its height if it flies",
    )


class Attack(Volley, Phased):
    unjam: bool = flag("It spends the round clearing its rotary autocannons, and does not fire.")


class Hit(Shape):
    """One group of damage."""

    damage: int = whole("Its points.")
    side: str = choice("The side that is struck.", SIDES, default=SIDES[0])
    location: str | None = choice("Where it lands.", LOCATIONS, otherwise="it is rolled")
    table: str = choice(
        "The table that it is rolled on.", ("weapon", PUNCH, KICK), default="weapon"
    )
    kind: str | None = choice("For special armor.", DAMAGE_KINDS, default=None)


class Damage(Phased):
    hits: tuple[Hit, ...] = items("In order.", Hit)
    fall: bool = flag("The mech falls as the phase ends, whatever it rolls.")
