"""Rules 3, 12 and 13: one row of the weapons."""

from dataclasses import dataclass
from functools import lru_cache
from operator import mul

from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import FROM_CATALOG, GIVEN, Model, Worked, given, stat
from mechwright.systems.lamtech.anatomy import LocationId
from mechwright.systems.lamtech.catalog.entries import Artillery, Fitting, Weapon
from mechwright.systems.lamtech.catalog.tables import TWO_DICE, ClusterHits, ClusterRow, Combat
from mechwright.systems.lamtech.catalog.weapons import Firing, Ranges
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.loadout import Fitted, Loadout

LISTED = "as many as the design lists"
_RANGE = "Null for a physical weapon, and for artillery."
_NO_RANGES = None, None, None, None
_MEAN = "{damage} × {hits_in_36} ÷ 36"

# A weapon's ranges and its modifier at each: all that its odds to hit depend on.
Aim = tuple[Ranges, tuple[int, ...]]


class Bracket(Model, schema="BracketStats"):
    """An attack at short, medium or long range."""

    damage: int = given(FROM_CATALOG, doc="For each missile or shot.")
    to_hit: int = given(FROM_CATALOG, doc="What it adds to the target number.")
    # How many of the cluster hit, for each roll from 2 to 12. None if it takes no such roll.
    hits_by_roll: tuple[int, ...] | None
    hits_in_36: int

    @stat(_MEAN)
    def mean_damage(self) -> Exact:
        return ratio(self.damage * self.hits_in_36, 36)


@dataclass(eq=False, frozen=True)
class Profile:
    """What a weapon does at each range, with its ammunition and whatever aids it."""

    cluster: int
    aim: Aim
    by_range: tuple[Bracket, ...]
    # The same three, if they differ.
    brackets: tuple[Bracket, ...] | None

    def at(self, hexes: int) -> Bracket:
        _, short, medium, _ = self.aim[0]
        return self.by_range[(hexes > short) + (hexes > medium)]


class Attack(Model, schema="WeaponStats", reads=["part"]):
    """Like weapons that are mounted alike, with the ammunition that they fire first."""

    part: Fitting
    fitted: Fitted
    id: str = given(FROM_CATALOG)
    kind: str = given(FROM_CATALOG)
    name: str = given(FROM_CATALOG)
    power: int = given(FROM_CATALOG, doc="For each.")
    min_range: int | None = given(FROM_CATALOG, doc=_RANGE)
    short_range: int | None = given(FROM_CATALOG, doc=_RANGE)
    medium_range: int | None = given(FROM_CATALOG, doc=_RANGE)
    long_range: int | None = given(FROM_CATALOG, doc=_RANGE)
    count: int = given(LISTED)
    location: LocationId = given(GIVEN)
    rear: bool = given(GIVEN)
    detachable: bool = given(GIVEN)
    damage: int = given(FROM_CATALOG, doc="For each missile or shot.")
    cluster: int = given(FROM_CATALOG, doc="The missiles or shots of one attack.")
    mean_damage: Exact = given(_MEAN, doc="Of one attack that hits.")
    to_hit: int = given(
        FROM_CATALOG, doc="What it adds to the target number, with any computer or guidance."
    )
    brackets: tuple[Bracket, ...] | None = given(
        optional=True,
        doc="At short, medium and long range, if they differ. The other figures are for short.",
    )
    turret: bool | None = given(GIVEN, optional=True, doc="Only for one that is in a turret.")
    range_boards: int | None = given(
        FROM_CATALOG, optional=True, doc="For artillery: its range, in boards of 17 hexes."
    )
    profile: Profile

    @property
    def by_range(self) -> tuple[Bracket, ...]:
        return self.profile.by_range

    @property
    def aim(self) -> Aim:
        return self.profile.aim

    @property
    def hits_by_roll(self) -> tuple[int, ...] | None:
        return self.by_range[0].hits_by_roll

    @property
    def hits_in_36(self) -> int:
        return self.by_range[0].hits_in_36

    def at(self, hexes: int) -> Bracket:
        return self.profile.at(hexes)


class _Blow(Attack, source=CLASSIC):
    @stat(FROM_CATALOG)  # type: ignore[misc]  # it has the value given, and a working of its own
    def damage(self) -> Worked[int]:
        return Worked(self.by_range[0].damage, self.part.blow_formula(), host=self.fitted.host)


def _row(
    row: type[Attack],
    fitted: Fitted,
    ranges: tuple[int | None, int | None, int | None, int | None],
    profile: Profile,
    boards: int | None = None,
) -> Attack:
    part, short, turret = fitted.part, profile.by_range[0], fitted.mounts[0].turret or None
    figures = part.id, part.kind, fitted.name, part.power
    mounting = fitted.number, fitted.location, fitted.rear, fitted.detachable
    hit = short.damage, profile.cluster, short.mean_damage, short.to_hit
    rest = profile.brackets, turret, boards, profile
    return row(part, fitted, *figures, *ranges, *mounting, *hit, *rest)


def ranged_attack(loadout: Loadout, weapon: Weapon, fitted: Fitted) -> Attack:
    bins = loadout.bins.get(weapon, ())
    firing = weapon.firing(bins[0] if bins else None)
    to_hit = bonus = 0
    for aid in loadout.aids(weapon, fitted.location, firing, bins):
        to_hit, bonus = to_hit + aid.part.to_hit, bonus + loadout.cluster_bonus(aid.part)
    row = None
    if firing.cluster > 1 and not weapon.all_hit:
        row = loadout.catalog.get("cluster-hits", ClusterHits).by_size[firing.cluster]
    return _row(Attack, fitted, firing.ranges, _profile(firing, row, to_hit, bonus))


def shell(gun: Artillery, fitted: Fitted) -> Attack:
    return _row(Attack, fitted, _NO_RANGES, _one_hit(gun.damage, gun.to_hit), gun.range_boards)


def blow(fitted: Fitted) -> Attack:
    part = fitted.part
    return _row(_Blow, fitted, _NO_RANGES, _one_hit(part.blow(fitted.host), part.to_hit))


def _one_hit(damage: int, to_hit: int) -> Profile:
    firing = Firing((damage,) * 3, (to_hit,) * 3, (0, 0, 0), 1, damage, (0, 0, 0, 0))
    return _profile(firing, None, 0, 0)


@lru_cache(maxsize=512)
def _profile(firing: Firing, row: ClusterRow | None, to_hit: int, bonus: int) -> Profile:
    figures = list(zip(firing.damages, firing.to_hits, firing.cluster_modifiers, strict=True))
    brackets = []
    for damage, own_to_hit, own_bonus in figures:
        hits = row.with_bonus(own_bonus + bonus) if row else None
        in_36 = sum(map(mul, TWO_DICE, hits)) if hits else 36 * firing.cluster
        brackets.append(Bracket(damage, own_to_hit + to_hit, hits, in_36))
    by_range, aim = tuple(brackets), (firing.ranges, tuple([each.to_hit for each in brackets]))
    return Profile(firing.cluster, aim, by_range, by_range if len(set(figures)) > 1 else None)


@lru_cache(maxsize=512)
def damage_at_each_hex(profile: Profile, count: int, rules: Combat) -> tuple[list[int], list[int]]:
    """Of so many like weapons, from one hex out: in 36ths if they hit, and in 36ths of that."""
    odds = odds_in_36(profile.aim, rules)
    brackets = map(profile.at, range(1, len(odds) + 1))
    mean = [count * each.damage * each.hits_in_36 for each in brackets]
    return mean, list(map(mul, mean, odds))


@lru_cache(maxsize=256)
def _odds_in_36(aim: Aim, gunnery: int, at_medium: int, at_long: int) -> tuple[int, ...]:
    (minimum, short, medium, long), modifiers = aim
    odds = []
    for hexes in range(1, long + 1):
        bracket = (hexes > short) + (hexes > medium)
        target = gunnery + modifiers[bracket] + (0, at_medium, at_long)[bracket]
        odds.append(sum(TWO_DICE[max(0, target + max(0, minimum - hexes + 1) - 2) :]))
    return tuple(odds)


def odds_in_36(aim: Aim, rules: Combat) -> tuple[int, ...]:
    """The ways to hit at each range, from one hex out."""
    return _odds_in_36(aim, rules.gunnery, rules.medium_range, rules.long_range)
