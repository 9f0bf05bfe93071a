"""The classic price in C-bills. LAMtech has none of its own."""

from functools import cache

from mechwright.core.numbers import Exact, half_up, ratio, total
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.lamtech.anatomy import HAND, LOWER_ARM
from mechwright.systems.lamtech.catalog.entries import Component, Fitting
from mechwright.systems.lamtech.catalog.sizing import Host
from mechwright.systems.lamtech.catalog.tables import LaterRules, Prices
from mechwright.systems.lamtech.classic.lines import patches
from mechwright.systems.lamtech.classic.weights import Weights
from mechwright.systems.lamtech.loadout import Loadout

_SOURCE = "Classic BattleTech prices, with at least ten heat sinks. LAMtech has no prices"


@cache
def _formula(terms: tuple[str, ...], markup: str) -> str:
    added = " + ".join(f"{{{term}}}" for term in terms)
    return f"({added}) × (1 + {{tons}} ÷ {{{markup}}})"


class Cost(Model, source=_SOURCE):
    loadout: Loadout
    weights: Weights

    @lazy
    def rules(self) -> Prices:
        return self.loadout.catalog.get("classic-prices", Prices)

    @lazy
    def unpriced(self) -> list[Component]:
        return [part for part in self.loadout.used if not part.is_priced]

    @stat()
    def cost(self) -> Worked[int | None]:
        """In C-bills, with its ammunition. Null if a part has no price."""
        prices = {**self._prices, "ammunition": self._ammunition}
        return self._rounded(prices, self._dry + self._ammunition)

    @stat()
    def dry_cost(self) -> Worked[int | None]:
        """In C-bills, with no ammunition."""
        return self._rounded(self._prices, self._dry)

    @property
    def exact(self) -> Exact:
        """`cost`, before it is rounded."""
        return self.marked_up(self._dry + self._ammunition)

    def of_part(self, part: Fitting, host: Host) -> Exact:
        """What one more of a part would add to that."""
        gear = 0 if part.priced_as == "jump_jets" else self._lam_share + self._quadvee_share
        return self.marked_up((part.price(host) + part.ammunition_cost) * (1 + gear))

    def marked_up(self, price: Exact) -> Exact:
        loadout, (markup, _) = self.loadout, self._markup_mass
        price *= loadout.later.omni_cost_factor if loadout.omni else 1
        return ratio(price * (markup + loadout.tons), markup)

    @lazy
    def _markup_mass(self) -> tuple[int, str]:
        """The figure, and its name in the formula."""
        if self.loadout.structure.has("industrial"):
            return self.loadout.later.industrial_markup_mass, "later.industrial_markup_mass"
        return self.rules.markup_mass, "rules.markup_mass"

    def _rounded(self, prices: dict[str, Exact], price: Exact) -> Worked[int | None]:
        if self.unpriced:
            return Worked(None, "there is no price for {parts}", parts=self.unpriced)
        formula = _formula(tuple(prices), self._markup_mass[1])
        formula += " × {later.omni_cost_factor}" if self.loadout.omni else ""
        return Worked(half_up(self.marked_up(price)), f"round({formula})", **prices)

    @property
    def _ammunition(self) -> Exact:
        return self._mounted["ammunition"] * (1 + self._lam_share + self._quadvee_share)

    @property
    def later(self) -> LaterRules:
        return self.loadout.later

    @property
    def _lam_share(self) -> Exact:
        return self.rules.lam_share if self.loadout.design.lam else 0

    @property
    def _quadvee_share(self) -> Exact:
        return self.loadout.later.conversion_cost_share if self.loadout.chassis == "quadvee" else 0

    @lazy
    def _dry(self) -> Exact:
        return total(self._prices.values())

    @lazy
    def _prices(self) -> dict[str, Exact]:
        loadout, rules, mounted = self.loadout, self.rules, self._mounted
        mass, sink, cockpit, gyro = loadout.tons, loadout.heat_sink, loadout.cockpit, loadout.gyro
        structure = mass * self._structure_rate()
        engine = loadout.engine.cost_factor * loadout.engine_rating * mass
        engine *= loadout.later.large_engine_cost_factor if loadout.has_large_engine else 1
        sinks = loadout.heat_sinks - (0 if sink.all_priced else loadout.rules.free_heat_sinks)
        gyro_rate = rules.gyro if gyro.cost_per_ton is None else gyro.cost_per_ton
        controls = rules.cockpit if cockpit.cost is None else cockpit.cost
        prices = {
            "cockpit": controls + rules.life_support + mass * rules.sensors,
            "myomer": mass * self._myomer_rate(),
            "structure": structure,
            "actuators": mass * self._actuator_rate(),
            "engine": ratio(engine, rules.engine_divisor),
            "gyro": self._gyro_tons() * gyro_rate,
            "jump_jets": mounted["jump_jets"],
            "heat_sinks": sinks * sink.cost,
            "armor": self._armor(),
            "equipment": mounted["equipment"],
            "lam_gear": self._lam_share * (structure + mounted["equipment"]),
        }
        if loadout.is_later and loadout.has_later_rules:
            extras = self._extras()
            converted = structure + mounted["equipment"] + extras["built_in_case"]
            extras["conversion_gear"] = self._quadvee_share * converted
            prices |= {name: price for name, price in extras.items() if price}
        return prices

    def _extras(self) -> dict[str, Exact]:
        loadout, later = self.loadout, self.loadout.later
        return {
            "built_in_case": len(loadout.built_in_case) * later.built_in_case_cost,
            "armored_slots": loadout.armored_slots * later.armored_slot_cost,
            "ejection": loadout.design.full_head_ejection * later.ejection_cost,
        }

    def _structure_rate(self) -> Exact:
        loadout, structure = self.loadout, self.loadout.structure
        rate = structure.cost_per_mech_ton
        if loadout.is_superheavy:
            rate = structure.superheavy_cost_per_mech_ton or rate
        return rate * loadout.later.tripod_cost_factor if loadout.chassis == "tripod" else rate

    def _myomer_rate(self) -> Exact:
        loadout = self.loadout
        if (own := loadout.myomer.cost_per_mech_ton) is not None:
            return own
        return loadout.later.superheavy_myomer_cost if loadout.is_superheavy else self.rules.myomer

    def _actuator_rate(self) -> Exact:
        loadout, rules = self.loadout, self.rules
        rate = len(loadout.body.legs) * rules.leg + sum(
            rules.upper_arm + rules.lower_arm * (LOWER_ARM in arm) + rules.hand * (HAND in arm)
            for arm in loadout.actuators.values()
        )
        return rate * loadout.later.superheavy_actuator_factor if loadout.is_superheavy else rate

    def _gyro_tons(self) -> Exact:
        """A primitive mech pays for the gyro that a modern one of its speed would have."""
        loadout = self.loadout
        is_primitive = loadout.cockpit.has("primitive")
        return loadout.gyro_tons(
            loadout.walk * loadout.tons if is_primitive else loadout.engine_rating
        )

    def _armor(self) -> Exact:
        if self.loadout.design.armor.patchwork:
            return total([tons * armor.cost_per_ton for armor, tons in patches(self.loadout)])
        return self.weights.armor.tons * self.loadout.armor.cost_per_ton

    @lazy
    def _mounted(self) -> dict[str, Exact]:
        prices: dict[str, Exact] = {"jump_jets": 0, "equipment": 0, "ammunition": 0}
        for each in self.loadout.fitted:
            prices[each.part.priced_as] += each.number * each.part.price(each.host)
            if each.part.ammunition_cost:
                prices["ammunition"] += each.number * each.part.ammunition_cost
        return prices
