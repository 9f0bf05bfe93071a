"""Rules 6 to 18: what a mech may not do in a round."""

from collections.abc import Iterator

from mechwright.core.names import listed, one_line
from mechwright.core.numbers import show
from mechwright.core.results.findings import Fault, RuleSet
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.house import lam, power
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.play.plan import Plan, most_shots
from mechwright.systems.lamtech.play.turns import Turn
from mechwright.systems.lamtech.wording import counted

_FLIGHT = ("boost", "fly", "disengage")
_MOVES_OF = {
    "battloid": ("ground", "jump"),
    "guardian": ("jump", "boost"),
    "plane": ("fly", "disengage"),
}

start_rules = RuleSet[tuple[Mech, Plan]]("lamtech")
rules = RuleSet[Turn]("lamtech")
# For the rounds after it has left the battle.
late_rules = RuleSet[Turn]("lamtech")


@start_rules.error("start-mode-needs-lam", "LAMtech rule 15")
def start_mode_needs_lam(start: tuple[Mech, Plan]) -> Iterator[Fault]:
    """A mech with no LAM gear starts its rounds as a Guardian or a Plane."""
    mech, plan = start
    if not mech.design.lam and plan.start_mode != "battloid":
        message = f"It has no LAM gear, so it cannot start as a {plan.start_mode.capitalize()}."
        yield Fault(message, "/start_mode")


@rules.error("not-a-lam", "LAMtech rules 14, 15 and 17")
def not_a_lam(turn: Turn) -> Iterator[Fault]:
    """In a round, a mech with no LAM gear transforms, flies or takes damage to its wings."""
    if not turn.mech.design.lam:
        round_, damage = turn.round, turn.round.wing_damage
        if round_.transform not in (None, "battloid"):
            yield Fault("It has no LAM gear, so it cannot transform.", f"{round_.at}/transform")
        if turn.move in _FLIGHT:
            yield Fault(f"It has no LAM gear, so it cannot {turn.move}.", f"{round_.at}/move")
        if damage and damage.left + damage.right:
            yield Fault("It has no LAM gear, so it has no wings.", damage.at)


@rules.error("power-overspent", "LAMtech rule 5. Our ruling: power is not saved between rounds")
def power_overspent(turn: Turn) -> Iterator[Fault]:
    """A round takes more power than the reactor gives."""
    spent, budget = turn.power_spent, turn.condition.power
    if spent > budget:
        power = {
            "transform": turn.transform_power,
            "move": turn.move_power,
            "gear": turn.gear_power,
            "weapon": turn.weapon_power,
        }
        uses = [f"{use} {show(amount)}" for use, amount in power.items() if amount]
        yield Fault(
            f"The round takes {show(spent)} power ({', '.join(uses)}); the reactor gives "
            f"{show(budget)}, so it is {show(spent - budget)} over.",
            turn.round.at,
        )


@rules.error("fire-while-transforming", "LAMtech rule 15. Our ruling: nor may it use a hatchet")
def fire_while_transforming(turn: Turn) -> Iterator[Fault]:
    """A LAM fires in a round in which it transforms."""
    if turn.steps and turn.round.fire:
        fired = counted(sum(order.count for order in turn.round.fire), "weapon")
        message = f"It fires {fired}; in a round in which it transforms it may fire none."
        yield Fault(message, f"{turn.round.at}/fire")


@rules.error("guardian-cannot-walk", "LAMtech rule 16")
def guardian_cannot_walk(turn: Turn) -> Iterator[Fault]:
    """A Guardian moves on the ground."""
    if turn.mode == "guardian" and turn.move == "ground":
        message = 'A Guardian cannot walk or run. It glides, which is the move "jump".'
        yield Fault(message, f"{turn.round.at}/move")


@rules.error("wrong-mode", "LAMtech rules 16 to 18")
def wrong_mode(turn: Turn) -> Iterator[Fault]:
    """A LAM makes a move that its mode does not have, such as a Plane's jump."""
    allowed = _MOVES_OF[turn.mode]
    # A Guardian that walks and a Boost at the wrong time have their own rules.
    has_own_rule = turn.move == "boost" or (turn.mode, turn.move) == ("guardian", "ground")
    if turn.mech.design.lam and turn.move and turn.move not in allowed and not has_own_rule:
        yield Fault(
            f"A {turn.mode.capitalize()} moves by {listed(allowed)}, not by {turn.move}.",
            f"{turn.round.at}/move",
        )


@rules.error("assault-cannot-run", power.ASSAULT)
def assault_cannot_run(turn: Turn) -> Iterator[Fault]:
    """An assault mech goes faster than its walk."""
    if turn.ran and not turn.mech.movement.can_run and not turn.stands_only:
        yield Fault(
            f"It spends {counted(turn.points, 'movement point')}; an assault mech cannot run, "
            f"and its walk is {turn.condition.walk}.",
            f"{turn.round.at}/move",
        )


@rules.error("jump-past-jets", power.JUMPING)
def jump_past_jets(turn: Turn) -> Iterator[Fault]:
    """A mech that is no LAM jumps more hexes than it has jump jets."""
    jets = turn.condition.jets
    if turn.move == "jump" and not turn.mech.design.lam and max(1, turn.hexes) > jets:
        message = f"It jumps {counted(turn.hexes, 'hex')}, and has {counted(jets, 'jump jet')}."
        yield Fault(message, f"{turn.round.at}/move")


@rules.error("speed-out-of-range", lam.SPEEDS + ", and a Plane in the air cannot stand still")
def speed_out_of_range(turn: Turn) -> Iterator[Fault]:
    """A move is slower or faster than the mode allows."""
    if limits := _speed_range(turn):
        what, least, most = limits
        if not least <= turn.points <= most:
            yield Fault(
                f"Its speed is {show(turn.points)}; {what} is {show(least)} to {show(most)}.",
                f"{turn.round.at}/move" if turn.round.move else turn.round.at,
            )


def _speed_range(turn: Turn) -> tuple[str, int, int] | None:
    mech = turn.mech
    match turn.mode, turn.move:
        case "battloid", "ground" if mech.movement.can_run and not turn.stands_only:
            return "its range on the ground", 0, turn.condition.max_speed
        case "battloid", "jump" if turn.condition.gear_lost:
            return "its jump, with the LAM gear that is left,", 0, turn.condition.jump
        case "guardian", "boost" if mech.lam:
            height = mech.lam.boost_height
            return "the range of a Boost", min(1, height), height
        case ("guardian", "jump") | ("plane", "fly" | "disengage"):
            return _range_of_mode(turn)
        case "plane", None if turn.move_before in ("boost", "fly"):
            return _range_of_mode(turn)
    return None


def _range_of_mode(turn: Turn) -> tuple[str, int, int]:
    assert turn.mech.lam
    mode = turn.mech.lam.modes.named(turn.mode)
    return f"a {turn.mode.capitalize()}'s range", mode.min_speed, mode.max_speed


@rules.error("flight-without-wings", lam.WINGS + ". Our ruling: a Battloid may still jump")
def flight_without_wings(turn: Turn) -> Iterator[Fault]:
    """A LAM that has lost a wing is a Plane, or leaves the ground as a Guardian."""
    lost = [side for side, points in (turn.wings or {}).items() if not points]
    flies = turn.mode == "guardian" and turn.move in _MOVES_OF["guardian"]
    if lost and (flies or turn.mode == "plane"):
        wings = "Both wings are" if len(lost) > 1 else f"The {lost[0]} wing is"
        needs = "a Guardian's flight" if flies else "a Plane"
        yield Fault(f"{wings} at 0 points; {needs} needs at least 1 in each.", turn.round.at)


@rules.error("boost-without-transforming", lam.DISENGAGING)
def boost_without_transforming(turn: Turn) -> Iterator[Fault]:
    """A LAM Boosts in a round other than the one in which it goes from Battloid to Guardian."""
    modes = turn.mode_before, turn.mode
    if turn.mech.design.lam and turn.move == "boost" and modes != ("battloid", "guardian"):
        message = "A Boost is made in the round in which a Battloid transforms to a Guardian."
        yield Fault(message, f"{turn.round.at}/move")


@rules.warning("weak-boost", lam.DISENGAGING + ". Our ruling: it overrides rule 16's minimum")
def weak_boost(turn: Turn) -> Iterator[Fault]:
    """A Boost has less power than a Guardian's jump must otherwise have."""
    if turn.mech.design.lam and turn.move == "boost":
        least = turn.mech.movement.glide_power(0)
        if turn.move_power < least:
            yield Fault(
                f"The Boost has {show(turn.move_power)} power; any other jump of a Guardian "
                f"needs {show(least)}.",
                f"{turn.round.at}/move",
            )


@rules.error("disengage-too-soon", lam.DISENGAGING)
def disengage_too_soon(turn: Turn) -> Iterator[Fault]:
    """A LAM disengages, and neither began the round as a Plane nor Boosted in the one before."""
    ready = turn.mode_before == "plane" or turn.move_before == "boost"
    if turn.move == "disengage" and turn.mode == "plane" and not ready:
        yield Fault(
            "Disengaging takes 2 rounds: first it must become a Plane, or Boost.",
            f"{turn.round.at}/move",
        )


@rules.error("cannot-act", CLASSIC)
def cannot_act(turn: Turn) -> Iterator[Fault]:
    """A mech moves or fires, and its state is one in which it cannot, as when it is destroyed."""
    round_ = turn.round
    if turn.helpless and (turn.move or turn.steps or round_.fire):
        yield Fault(turn.helpless, round_.at)
    elif turn.silenced and round_.fire:
        yield Fault(turn.silenced, f"{round_.at}/fire")
    elif turn.prone and turn.move and not turn.stands:
        yield Fault('It is prone, so its only move is "stand".', f"{round_.at}/move")


@rules.error("cannot-stand", CLASSIC)
def cannot_stand(turn: Turn) -> Iterator[Fault]:
    """A mech tries to stand, and is not prone, or is too damaged to."""
    if turn.stands and (reason := _why_not_stand(turn)):
        yield Fault(reason, f"{turn.round.at}/move")


def _why_not_stand(turn: Turn) -> str | None:
    condition, arms = turn.condition, turn.mech.loadout.body.arms
    if not turn.prone:
        return "It is not prone."
    if condition.gyro_destroyed:
        return "Its gyro is destroyed, so it can never stand."
    if not condition.walk:
        return "Its walk is 0, and standing takes at least 1."
    if arms and condition.legs_to_spare == 0 and condition.lost.issuperset(arms):
        return "On one leg, it needs an arm to stand."
    return None


@rules.error("transform-without-gear", "Our ruling: a LAM with damaged gear can always land")
def transform_without_gear(turn: Turn) -> Iterator[Fault]:
    """A LAM that has lost some of its gear transforms other than toward Battloid."""
    if turn.condition.gear_lost and lam.MODES.index(turn.mode) > lam.MODES.index(turn.mode_before):
        message = "Some of its LAM gear is lost, so it transforms only toward Battloid."
        yield Fault(message, f"{turn.round.at}/transform")


@late_rules.error("already-disengaged", lam.DISENGAGING)
def already_disengaged(turn: Turn) -> Iterator[Fault]:
    """A round comes after the one in which the LAM left the battle."""
    yield Fault("It has already left the battle.", turn.round.at)


def _as_one(faults: list[tuple[str, str]]) -> Iterator[Fault]:
    """One finding for a round's fire, at the first weapon at fault, so that answers stay small."""
    if faults:
        yield Fault(" ".join(dict.fromkeys(message for message, _ in faults)), faults[0][1])


@rules.error("weapon-not-mounted", CLASSIC)
def weapon_not_mounted(turn: Turn) -> Iterator[Fault]:
    """A round fires a weapon that the mech lacks, or more of one than it has."""
    faults = []
    for order, fired, has in turn.lacking:
        name = one_line(order.weapon.name)
        faults.append((f"It fires {show(fired)} of {name}, and has {has} to fire.", order.at))
    return _as_one(faults)


@rules.error("too-many-shots", CLASSIC)
def too_many_shots(turn: Turn) -> Iterator[Fault]:
    """A weapon fires more shots in a round than it can."""
    faults = []
    for order in turn.round.fire:
        if order.shots > (most := most_shots(order.weapon)):
            fires = f"{one_line(order.weapon.name)} fires {counted(order.shots, 'shot')}"
            faults.append((f"{fires}; the most is {show(most)}.", f"{order.at}/shots"))
    return _as_one(faults)


@rules.error("wrong-ammunition", CLASSIC)
def wrong_ammunition(turn: Turn) -> Iterator[Fault]:
    """A round loads a weapon with another weapon's ammunition."""
    faults = []
    for order in turn.round.fire:
        if order.ammunition and not turn.mech.loadout.fires(order.weapon, order.ammunition):
            weapon, ammunition = one_line(order.weapon.name), one_line(order.ammunition.name)
            faults.append((f"{weapon} cannot fire {ammunition}.", f"{order.at}/ammunition"))
    return _as_one(faults)


@rules.error("out-of-ammunition", CLASSIC)
def out_of_ammunition(turn: Turn) -> Iterator[Fault]:
    """A round fires a weapon whose ammunition has run dry."""
    faults = []
    for order, needed, found in turn.dry:
        needs = f"{one_line(order.weapon.name)} needs {counted(needed, 'shot')}"
        kind = f" of {one_line(order.ammunition.name)}" if order.ammunition else ""
        faults.append((f"{needs}{kind}, and has {show(found)} left.", order.at))
    return _as_one(faults)
