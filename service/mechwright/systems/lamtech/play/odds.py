"""The exact chances of the attacks that a mech declares."""

from mechwright.core.numbers import Exact, ratio, total
from mechwright.core.play.game import AttackOdds, Barred, NamedModifier, Odds
from mechwright.core.play.table import Table
from mechwright.systems.lamtech.catalog.tables import TWO_DICE
from mechwright.systems.lamtech.play.declaring import Declaration
from mechwright.systems.lamtech.play.firing import anti_missile_systems
from mechwright.systems.lamtech.play.notes import notes_on
from mechwright.systems.lamtech.play.shots import Shot, is_covered, ways_to_hit
from mechwright.systems.lamtech.play.unit import Unit


def odds(declared: Declaration, table: Table) -> Odds:
    target, side = declared.target, declared.order.side
    # The chance that no more than 0, 1, 2 … of the target's anti-missile systems have fired.
    at_most: list[Exact] = [1] * len([*anti_missile_systems(target, side)])
    attacks: list[AttackOdds] = []
    for shot in declared.shots:
        needed = declared.base + shot.modifier
        chance = ratio(ways_to_hit(needed), 36)
        damage = ratio(shot.mean_in_36(), 36)
        if shot.kind == "missile" and at_most:
            table.spend(len(at_most) * (10 + len(attacks)))
            damage += at_most[-1] * (_intercepted(shot, target) - damage)
            fewer = [0, *at_most[:-1]]
            at_most = [(1 - chance) * n + chance * m for n, m in zip(at_most, fewer, strict=True)]
        if is_covered(target, declared.order):
            damage *= _exposed(target, target.machine.columns[shot.table, side])
        (skill, *others) = [*declared.modifiers, *shot.modifiers]
        named = [NamedModifier(*each) for each in (skill, *(each for each in others if each[1]))]
        mean = total([chance * damage])
        attacks.append(AttackOdds(shot.id, shot.name, needed, named, chance, mean, shot.location))
    return Odds(
        attacks,
        [Barred(bar.id, bar.name, bar.reason) for bar in declared.bars],
        total(each.mean_damage for each in attacks),
        notes_on([declared.attacker, target]),
    )


def _intercepted(shot: Shot, target: Unit) -> Exact:
    """The mean damage of a hit that an anti-missile system meets."""
    rules = target.machine.special
    if not shot.hits:
        return ratio(shot.damage * shot.size * (6 - rules.shot_down), 6)
    if shot.streak:
        return shot.damage * shot.hits_on(rules.streak_roll + rules.anti_missile)
    return ratio(shot.mean_in_36(rules.anti_missile), 36)


def _exposed(target: Unit, column: tuple[str, ...]) -> Exact:
    """The chance that a hit is not on a leg."""
    ways = TWO_DICE if len(column) == len(TWO_DICE) else (1,) * len(column)
    pairs = zip(ways, column, strict=True)
    return ratio(sum([n for n, place in pairs if place not in target.machine.legs]), sum(ways))
