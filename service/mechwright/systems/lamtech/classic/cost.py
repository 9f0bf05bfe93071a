"""The classic price in C-bills. LAMtech has none of its own."""

from mechwright.core.numbers import Exact, half_up, ratio, total
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.lamtech.anatomy import HAND, LOWER_ARM
from mechwright.systems.lamtech.catalog.entries import Host
from mechwright.systems.lamtech.catalog.tables import Prices
from mechwright.systems.lamtech.classic.weights import Weights
from mechwright.systems.lamtech.loadout import Loadout

_SOURCE = "Classic BattleTech prices, with at least ten heat sinks. LAMtech has no prices"
_PARTS = (
    "{cockpit} + {myomer} + {structure} + {actuators} + {engine} + {gyro} + {jump_jets} + "
    "{heat_sinks} + {armor} + {equipment} + {lam_gear}"
)
_MARKUP = "(1 + {tons} ÷ {rules.markup_mass})"


class Cost(Model, source=_SOURCE):
    loadout: Loadout
    weights: Weights

    @lazy
    def rules(self) -> Prices:
        return self.loadout.catalog.get("classic-prices", Prices)

    @stat(f"round(({_PARTS} + {{ammunition}}) × {_MARKUP})")
    def cost(self) -> Worked[int]:
        """In C-bills, with its ammunition."""
        ammunition = self._mounted["ammunition"] * (1 + self._lam_share)
        cost = self._marked_up(self._dry + ammunition)
        return Worked(cost, ammunition=ammunition, **self._prices)

    @stat(f"round(({_PARTS}) × {_MARKUP})")
    def dry_cost(self) -> Worked[int]:
        """In C-bills, with no ammunition."""
        return Worked(self._marked_up(self._dry), **self._prices)

    def _marked_up(self, price: Exact) -> int:
        markup = self.rules.markup_mass
        return half_up(ratio(price * (markup + self.loadout.tons), markup))

    @property
    def _lam_share(self) -> Exact:
        return self.rules.lam_share if self.loadout.design.lam else 0

    @lazy
    def _dry(self) -> Exact:
        return total(self._prices.values())

    @lazy
    def _prices(self) -> dict[str, Exact]:
        loadout, rules, mounted = self.loadout, self.rules, self._mounted
        mass, sink = loadout.tons, loadout.heat_sink
        structure = mass * loadout.structure.cost_per_mech_ton
        engine = loadout.engine.cost_factor * loadout.engine_rating * mass
        sinks = loadout.heat_sinks if sink.all_priced else loadout.extra_heat_sinks
        actuators = len(loadout.body.legs) * rules.leg + sum(
            rules.upper_arm + rules.lower_arm * (LOWER_ARM in arm) + rules.hand * (HAND in arm)
            for arm in loadout.actuators.values()
        )
        return {
            "cockpit": rules.cockpit + rules.life_support + mass * rules.sensors,
            "myomer": mass * rules.myomer,
            "structure": structure,
            "actuators": mass * actuators,
            "engine": ratio(engine, rules.engine_divisor),
            "gyro": self.weights.gyro.tons * rules.gyro,
            "jump_jets": mounted["jump_jets"],
            "heat_sinks": sinks * sink.cost,
            "armor": self.weights.armor.tons * loadout.armor.cost_per_ton,
            "equipment": mounted["equipment"],
            "lam_gear": self._lam_share * (structure + mounted["equipment"]),
        }

    @lazy
    def _mounted(self) -> dict[str, Exact]:
        loadout = self.loadout
        host = Host(loadout.tons, loadout.engine_rating, loadout.jets)
        prices: dict[str, Exact] = {"jump_jets": 0, "equipment": 0, "ammunition": 0}
        for part, count in loadout.counts.items():
            prices[part.priced_as] += count * part.price(host)
        return prices
