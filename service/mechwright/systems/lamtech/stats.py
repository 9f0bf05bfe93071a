"""LAMtech's sums, in the order of the rules text."""

from mechwright.core.catalogs.parts import Parts
from mechwright.core.results.worksheet import Worksheet
from mechwright.systems.lamtech.classic import battle_value, construction, cost, slots
from mechwright.systems.lamtech.document import LamtechDesign
from mechwright.systems.lamtech.house import lam, power, weapons
from mechwright.systems.lamtech.mech import Mech

_CLASSIC = "Classic BattleTech, for comparison. LAMtech does not use it"


def build(design: LamtechDesign, parts: Parts, work: Worksheet) -> Mech:
    mech = Mech(design, parts, work.stats)
    construction.describe(mech, work)
    construction.protect(mech, work)
    tons = construction.weigh(mech, work)
    slots.lay_out(mech, work)
    power.move(mech, work)
    volleys = weapons.arm(mech, work)
    lam.transform(mech, work)
    power.tabulate(mech, volleys, work)

    classic, rules = work.section("classic"), mech.construction
    formula = "ceil({walk} × {rules.run_factor})"
    run = classic.put("run", power.classic_run(mech), formula, _CLASSIC, rules=rules)
    formula, listed = "max({rules.free_heat_sinks}, {listed})", design.heat_sinks.count
    classic.put("heat_sinks", mech.heat_sinks, formula, _CLASSIC, rules=rules, listed=listed)
    cost.price(mech, tons, classic)
    battle_value.rate(mech, run, classic)
    return mech
