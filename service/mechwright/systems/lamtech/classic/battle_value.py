"""Classic Battle Value (BV 2) at gunnery 4 and piloting 5.

It rates the mech as classic play would have it: with heat, and the classic damage and speeds.
"""

from functools import lru_cache

from mechwright.core.numbers import Exact, Fraction, half_up, ratio, root_to, total
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.lamtech.anatomy import ARMS, INWARD, SIDE_TORSOS
from mechwright.systems.lamtech.catalog.entries import Ammunition, Equipment, Hatchet, Masc, Weapon
from mechwright.systems.lamtech.catalog.tables import BattleValue
from mechwright.systems.lamtech.mech import Fitted, Mech

SOURCE = "Classic BattleTech Battle Value 2, with at least ten heat sinks. LAMtech has none"
_NO_LAM = "Our ruling: the classic value of a LAM assumes flight rules that LAMtech replaces"

_DEFENSE = (
    "max(1, {armor_points} × {rules.armor} + {structure_points} × {rules.structure} × "
    "{engine.structure_value_factor} + {tons} × {rules.gyro} + {equipment} − {explosives}) × "
    "(1 + {target_modifier} ÷ {rules.defense_divisor})"
)
_OFFENSE = "({weapons} + {ammunition} + {hatchets} + {tons}) × {speed_factor}"


def rate(mech: Mech, run: int, work: Worksheet) -> None:
    if mech.design.lam:
        for key in ("defensive_rating", "offensive_rating", "battle_value"):
            work.put(key, None, "a LAM has none", _NO_LAM)
        return
    rules = mech.parts.get_noted("classic-battle-value", BattleValue)
    for mount in mech.mounts["masc"]:
        if isinstance(mount.fitting, Masc):
            run = max(run, mount.fitting.run_factor * mech.stats["walk"])
    both = _defense(mech, rules, run, work) + _offense(mech, rules, run, work)
    formula = "round({defensive_rating} + {offensive_rating})"
    work.put("battle_value", half_up(both), formula, SOURCE)


def _defense(mech: Mech, rules: BattleValue, run: int, work: Worksheet) -> Exact:
    combat, stats = mech.combat, mech.stats
    modifier = combat.target_modifier(run)
    if mech.jump_jets:
        modifier = max(modifier, combat.target_modifier(mech.jump_jets) + combat.target_jumped)
    equipment = sum(
        count * part.battle_value + _ammunition(mech, part)
        for part, count in mech.counts.items()
        if isinstance(part, Equipment) and part.effect == "defensive"
    )
    explosives = _explosives(mech, rules)
    base = total(
        [
            stats["armor_points"] * rules.armor,
            stats["structure_points"] * mech.engine.structure_value_factor * rules.structure,
            mech.mass * rules.gyro,
            equipment - explosives,
        ]
    )
    return work.put(
        "defensive_rating",
        ratio(max(1, base) * (rules.defense_divisor + modifier), rules.defense_divisor),
        _DEFENSE,
        SOURCE,
        rules=rules,
        engine=mech.engine,
        equipment=equipment,
        explosives=explosives,
        target_modifier=modifier,
    )


def _explosives(mech: Mech, rules: BattleValue) -> Exact:
    """CASE saves a mech from a side torso and its arm, unless the engine is there too."""
    cased = [] if mech.engine.side_slots else [id_ for id_ in SIDE_TORSOS if id_ in mech.case]
    safe = cased + [arm for arm in ARMS if INWARD[arm] in cased]
    penalty: Exact = 0
    for fitted in mech.fitted:
        part = fitted.part
        if isinstance(part, (Ammunition, Weapon)) and part.explosive:
            is_weapon = isinstance(part, Weapon)
            each = rules.explosive_weapon if is_weapon else rules.explosive_ammunition
            exposed = sum([slots for id_, slots in fitted.places if id_ not in safe])
            penalty += each * fitted.number * exposed
    return penalty


def _ammunition(mech: Mech, weapon: Weapon | Equipment) -> Exact:
    """Ammunition is worth no more than the weapons that fire it."""
    bins = sum([mech.counts[each] * each.battle_value for each in mech.bins.get(weapon, ())])
    return min(bins, mech.counts[weapon] * weapon.battle_value)


def _offense(mech: Mech, rules: BattleValue, run: int, work: Worksheet) -> Exact:
    weapons = _weapons(mech, rules)
    ammunition = sum([_ammunition(mech, each) for each in mech.bins if isinstance(each, Weapon)])
    hatchets = sum(
        mount.count * mount.fitting.damage_on(mech.mass) * mount.fitting.value_per_damage
        for mount in mech.mounts["hatchet"]
        if isinstance(mount.fitting, Hatchet)
    )
    speed = run + (mech.jump_jets + 1) // 2
    factor = _speed_factor(speed - rules.even_speed, rules.speed_exponent_tenths)
    return work.put(
        "offensive_rating",
        total([weapons, ammunition, hatchets, mech.mass]) * factor,
        _OFFENSE,
        SOURCE,
        rules=rules,
        weapons=weapons,
        ammunition=ammunition,
        hatchets=hatchets,
        speed_factor=factor,
    )


def _weapons(mech: Mech, rules: BattleValue) -> Exact:
    """A weapon is halved for facing the weaker way, and again for being past the heat limit."""

    def value_of(weapon: Weapon, fitted: Fitted) -> Exact:
        guided = mech.has_artemis(weapon, fitted.location)
        return weapon.battle_value * (rules.artemis_factor if guided else 1)

    # An arm can fire both ways, so its weapons count for neither.
    facing: dict[bool, Exact] = {True: 0, False: 0}
    for weapon, fitted in mech.weapons:
        if not fitted.in_an_arm:
            facing[fitted.rear] += fitted.number * value_of(weapon, fitted)
    rear_is_weaker = facing[True] <= facing[False]

    weapons: list[tuple[Exact, Exact]] = []
    for weapon, fitted in mech.weapons:
        halved = not fitted.in_an_arm and fitted.rear == rear_is_weaker
        value = ratio(value_of(weapon, fitted), 2 if halved else 1)
        weapons += [(value, _heat(weapon))] * fitted.number
    # Those with no heat come first, then the most valuable, then the coolest.
    weapons.sort(key=lambda each: (each[1] > 0, -each[0], each[1]))

    moving = max(rules.jump_heat, mech.jump_jets) if mech.jump_jets else rules.run_heat
    heat_left = rules.heat_allowance + mech.heat_sinks * mech.heat_sink.heat - moving
    values = []
    for value, heat in weapons:
        values.append(value if heat_left > 0 else ratio(value, 2))
        heat_left -= heat
    return total(values)


def _heat(weapon: Weapon) -> Exact:
    """An Ultra autocannon counts both of its shots, and a Streak launcher half of its heat."""
    return ratio(weapon.heat * weapon.max_shots, 2 if weapon.all_hit else 1)


@lru_cache(maxsize=64)
def _speed_factor(above_even: int, exponent_tenths: int) -> Exact:
    """(1 + above_even ÷ 10) to the power of the exponent, to two decimals."""
    return root_to(Fraction(10 + above_even, 10) ** exponent_tenths, Fraction(1, 100), degree=10)
