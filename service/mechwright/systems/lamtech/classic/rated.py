"""What both halves of Battle Value start from: the classic speeds, and the ammunition's worth."""

from mechwright.core.numbers import Exact, round_up
from mechwright.systems.lamtech.catalog.entries import Fitting
from mechwright.systems.lamtech.catalog.tables import BattleValue
from mechwright.systems.lamtech.classic.links import Links
from mechwright.systems.lamtech.loadout import Loadout


class Rated:
    def __init__(self, loadout: Loadout, links: Links, rules: BattleValue) -> None:
        self.loadout = loadout
        self.links = links
        self.rules = rules
        self.run = self._fastest_run()
        self.umus = loadout.host.umus

    def _fastest_run(self) -> int:
        loadout = self.loadout
        bonuses = [count * part.walk_bonus for part, count in loadout.counts.items()]
        walk = max(0, loadout.walk + loadout.myomer.walk_bonus + sum(bonuses))
        factor, mascs = loadout.rules.run_factor, loadout.mounts["masc"]
        if "supercharger" in loadout.traits:
            later = loadout.later
            factor = later.twice_boosted_run_factor if mascs else later.supercharged_run_factor
        run = max(
            [int(round_up(walk * factor)), *[each.fitting.boosted_run(walk) for each in mascs]]
        )
        is_slowed = "hardened" in loadout.traits and any(
            loadout.armor_at[leg].has("hardened") for leg in loadout.body.legs
        )
        return max(0, run - is_slowed)

    def ammunition(self, trait: str) -> Exact:
        """For the parts with this trait: a family's bins are worth no more than its weapons."""
        loadout = self.loadout
        weapons: dict[str, Exact] = {}
        for part in loadout.bins:
            if trait in part.all_traits:
                weapons[part.family_id] = weapons.get(part.family_id, 0) + self._worth(part)
        return sum(
            min(most, sum(map(self._worth, loadout.magazines[family])))
            for family, most in weapons.items()
        )

    def _worth(self, part: Fitting) -> Exact:
        return self.loadout.counts[part] * part.value(self.loadout.host)
