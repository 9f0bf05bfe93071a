"""The exact chances of an action's damage."""

from collections import Counter
from collections.abc import Callable, Sequence

from mechwright.core.numbers import Exact, ratio, total
from mechwright.core.play.game import AttackOdds, NamedModifier, Odds
from mechwright.core.play.table import Table
from mechwright.systems.lorica.catalog import MissileLauncher, Weapon
from mechwright.systems.lorica.play.actions import declare, target_number, times_damage
from mechwright.systems.lorica.play.orders import Volley
from mechwright.systems.lorica.play.unit import Machine, Unit, notes_on

# For each amount of damage, the number of ways to roll it.
Ways = dict[int, int]
# For one amount, with the copies that are made of it.
_WAY_WORK, _WAY_BYTES = 5, 400


def mean(ways: Ways) -> Exact:
    return ratio(sum([damage * count for damage, count in ways.items()]), sum(ways.values()))


def changed(ways: Ways, change: Callable[[int], int]) -> Ways:
    result: Counter[int] = Counter()
    for damage, count in ways.items():
        result[change(damage)] += count
    return result


class Gunnery:
    """One mech's fire at another."""

    def __init__(self, attacker: Machine, target: Machine, table: Table, modifier: int = 0) -> None:
        self.attacker = attacker
        self.target = target
        self.table = table
        self.modifier = modifier
        self._shots: dict[Weapon, Ways] = {}

    def added(self, parts: Sequence[Ways], cap: int | None = None) -> Ways:
        """The sum of independent rolls. Whatever is above `cap` counts as `cap`."""
        ways = {0: 1}
        for part in parts:
            # The counts grow with every die, and so does the work of multiplying them.
            length = 1 + max(ways.values()).bit_length() // 1000
            self.table.spend(len(ways) * (len(part) * length + 2))
            size = _WAY_BYTES * min(len(ways) * len(part), max(ways) + max(part))
            self.table.keep(size)
            summed: Counter[int] = Counter()
            for before, count in ways.items():
                for damage, more in part.items():
                    summed[before + damage] += count * more
            ways = summed if cap is None else changed(summed, lambda damage: min(damage, cap))
            self.table.keep(-size)
        return ways

    def faces(self, weapon: Weapon) -> Counter[int]:
        """How many faces of the attack die miss (0), hit (1) and hit for double (2)."""
        needed = target_number(self.attacker, self.target, weapon, self.modifier)
        rolls = range(1, self.attacker.rules.attack_die + 1)
        return Counter(times_damage(self.attacker, roll, needed) for roll in rolls)

    def shot(self, weapon: Weapon) -> Ways:
        """One shot's damage, misses included, before any SAMD."""
        if weapon not in self._shots:
            dice = weapon.damage
            self.table.spend(_WAY_WORK * dice.number * dice.sides)
            self.table.keep(_WAY_BYTES * dice.number * dice.sides)
            thrown = self.added([dict.fromkeys(range(1, dice.sides + 1), 1)] * dice.number)
            ways = self._shots[weapon] = Counter[int]()
            for times, faces in self.faces(weapon).items():
                for roll, count in thrown.items():
                    ways[times * max(0, roll * dice.multiplier + dice.modifier)] += faces * count
        return self._shots[weapon]

    def salvos(self, weapons: Sequence[Weapon]) -> list[list[Ways]]:
        """The missiles among `weapons`, in the groups that a SAMD's rating comes off."""
        missiles = [self.shot(each) for each in weapons if isinstance(each, MissileLauncher)]
        each_hit = self.attacker.settings.samd == "each_hit"
        return [[shot] for shot in missiles] if each_hit else [missiles]

    def mean_damage(self, weapons: Sequence[Weapon], defense: int) -> Exact:
        means = {weapon: mean(self.shot(weapon)) for weapon in dict.fromkeys(weapons)}
        stopped = [mean(self.added(salvo, cap=defense)) for salvo in self.salvos(weapons)]
        return total(means[weapon] for weapon in weapons) - total(stopped)


def odds(attacker: Unit, target: Unit, order: Volley, table: Table) -> Odds:
    action, barred = declare(attacker, order)
    machine, foe = attacker.machine, target.machine
    extra = [NamedModifier(each.reason, each.value) for each in order.modifiers]
    gunnery = Gunnery(machine, foe, table, sum(each.value for each in extra))
    defense = foe.missile_defense(target.samd_segment, attacker.acts_at or 1)
    bonus = [NamedModifier("attack bonus", -machine.attack_bonus)] if machine.attack_bonus else []

    def chances(weapon: Weapon) -> AttackOdds:
        faces = gunnery.faces(weapon)
        return AttackOdds(
            id=weapon.id,
            name=weapon.name,
            target_number=target_number(machine, foe, weapon, gunnery.modifier),
            modifiers=[NamedModifier("armor class", foe.armor_class(weapon)), *bonus, *extra],
            chance=1 - ratio(faces[0], faces.total()),
            mean_damage=gunnery.mean_damage([weapon], defense),
            location=None,
        )

    weapons = [machine.weapons[index] for index in action.weapons]
    by_weapon = {weapon: chances(weapon) for weapon in dict.fromkeys(weapons)}
    attacks = [by_weapon[weapon] for weapon in weapons]
    return Odds(
        attacks, barred, gunnery.mean_damage(weapons, defense), notes_on([attacker, target])
    )
