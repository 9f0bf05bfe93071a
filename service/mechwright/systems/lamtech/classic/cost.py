"""The classic price in C-bills. LAMtech has none of its own."""

from collections.abc import Mapping

from mechwright.core.numbers import Exact, half_up, ratio, total
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.lamtech.anatomy import HAND, LOWER_ARM
from mechwright.systems.lamtech.catalog.entries import Ammunition, Hatchet, JumpJet, Masc, Stock
from mechwright.systems.lamtech.catalog.tables import Prices
from mechwright.systems.lamtech.mech import Mech

SOURCE = "Classic BattleTech prices, with at least ten heat sinks. LAMtech has no prices"

_PARTS = (
    "{cockpit} + {myomer} + {structure} + {actuators} + {engine} + {gyro} + {jump_jets} + "
    "{heat_sinks} + {armor} + {equipment} + {lam_gear}"
)
_MARKUP = "(1 + {tons} ÷ {rules.markup_mass})"
_DRY = f"round(({_PARTS}) × {_MARKUP})"
_LOADED = f"round(({_PARTS} + {{ammunition}}) × {_MARKUP})"


def price(mech: Mech, tons: Mapping[str, Exact], work: Worksheet) -> None:
    """`tons` has the weight of the gyro and of the armor."""
    rules, mass, sink = mech.parts.get_noted("classic-prices", Prices), mech.mass, mech.heat_sink
    jets, equipment, ammunition = _mounted(mech)
    structure = mass * mech.structure.cost_per_mech_ton
    lam_share = rules.lam_share if mech.design.lam else 0
    prices = {
        "cockpit": rules.cockpit + rules.life_support + mass * rules.sensors,
        "myomer": mass * rules.myomer,
        "structure": structure,
        "actuators": mass * _actuators(mech, rules),
        "engine": ratio(mech.engine.cost_factor * mech.rating * mass, rules.engine_divisor),
        "gyro": tons["gyro"] * rules.gyro,
        "jump_jets": jets,
        "heat_sinks": sink.cost * (mech.heat_sinks if sink.all_priced else mech.extra_heat_sinks),
        "armor": tons["armor"] * mech.armor.cost_per_ton,
        "equipment": equipment,
        "lam_gear": lam_share * (structure + equipment),
    }
    dry = total(prices.values())
    ammunition *= 1 + lam_share

    def marked_up(sum_: Exact) -> int:
        return half_up(ratio(sum_ * (rules.markup_mass + mass), rules.markup_mass))

    loaded = marked_up(dry + ammunition)
    work.put("cost", loaded, _LOADED, SOURCE, rules=rules, ammunition=ammunition, **prices)
    work.put("dry_cost", marked_up(dry), _DRY, SOURCE, rules=rules, **prices)


def _actuators(mech: Mech, rules: Prices) -> Exact:
    """Their price for each ton of the mech."""
    price = len(mech.chassis.legs) * rules.leg
    for arm in mech.actuators.values():
        price += rules.upper_arm + rules.lower_arm * (LOWER_ARM in arm) + rules.hand * (HAND in arm)
    return price


def _mounted(mech: Mech) -> tuple[Exact, Exact, Exact]:
    """The prices of its jump jets, its weapons and equipment, and its ammunition."""
    jets: Exact = 0
    equipment: Exact = 0
    ammunition: Exact = 0
    for part, count in mech.counts.items():
        if isinstance(part, Ammunition):
            ammunition += count * part.cost
        elif isinstance(part, Stock):
            equipment += count * part.cost
        elif isinstance(part, JumpJet):
            jets += count * part.cost_factor * mech.mass * mech.jump_jets
        elif isinstance(part, Hatchet):
            equipment += count * part.cost_per_ton * mech.sizes[part][0]
        elif isinstance(part, Masc):
            equipment += count * part.cost_factor * mech.rating * mech.sizes[part][0]
    return jets, equipment, ammunition
