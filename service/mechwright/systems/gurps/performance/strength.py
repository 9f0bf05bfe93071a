"""Body ST, and each arm's ST, reach and damage."""

from collections.abc import Sequence

from mechwright.core.dice import Dice
from mechwright.core.numbers import Exact, root_to, total
from mechwright.core.results.model import Model, Worked, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.gear import notation
from mechwright.systems.gurps.catalog.tables import Statistics
from mechwright.systems.gurps.performance.hull import Hull

_DAMAGE = "the damage table at ST {st}"
_BODY_ST = (
    f"{sources.REVISED}. Our ruling: every mecha's Body ST is found so, from its strongest gait"
)


def body_st(hull: Hull, motive_kw: Exact, body_hp: int, pilot_st: int = 0) -> Worked[int]:
    rules = hull.book.statistics
    # Rounding down and clamping can be done in either order, and whole numbers are quicker.
    st = rules.st_per_kw * (motive_kw - hull.tons) // 1 if motive_kw else 0
    least, most = rules.least_st_per_hp * body_hp // 1, rules.most_st_per_hp * body_hp // 1
    return Worked(
        max(least, min(most, st)) + pilot_st,
        "floor(max({rules.least_st_per_hp} × {body_hp}, min({rules.most_st_per_hp} × {body_hp}, "
        "{rules.st_per_kw} × ({motive_kw} − {loaded_tons})))) + {pilot_st}",
        _BODY_ST,
        rules=rules,
        body_hp=body_hp,
        motive_kw=motive_kw,
        pilot_st=pilot_st,
    )


class Arm(Model, schema="ArmStats", reads=["rules", "book.damage"]):
    count: int = given("as many as the design has")
    book: Book
    motor_st: Sequence[Exact]
    area_sf: Exact
    extension: Exact = 1
    pilot_st: int = 0

    @property
    def rules(self) -> Statistics:
        return self.book.statistics

    @stat("floor({motor_st}) + {pilot_st}")
    def st(self) -> int:
        return total(self.motor_st) // 1 + self.pilot_st

    @stat("round({rules.reach} × sqrt({area_sf})) × {extension}")
    def reach_yd(self) -> Exact:
        return root_to(self.rules.reach**2 * self.area_sf) * self.extension

    @property
    def is_past_the_table(self) -> bool:
        return self.st > self.book.damage.from_st[-1]

    @lazy
    def blows(self) -> dict[str, Dice]:
        """Its thrust and its swing, if it is strong enough to do damage."""
        table = self.book.damage
        if (row := table.thresholds.reached(self.st)) < 0:
            return {}
        blows = {"thrust": table.thrust[row], "swing": table.swing[row]}
        if not self.is_past_the_table:
            return blows
        more = (self.st - table.from_st[-1]) // self.book.high_damage.st_per_die
        return {blow: roll._replace(number=roll.number + more) for blow, roll in blows.items()}

    @stat(_DAMAGE)
    def thrust(self) -> str | None:
        """Such as 5d+2."""
        return notation(self.blows["thrust"]) if self.blows else None

    @stat(_DAMAGE)
    def swing(self) -> str | None:
        return notation(self.blows["swing"]) if self.blows else None
