"""A battlesuit system: a control component for each part of the pilot, and the suit's options."""

from mechwright.core.numbers import Exact, product, ratio, total
from mechwright.core.results.model import GIVEN, Model, Worked, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.lines import Line
from mechwright.systems.gurps.battlesuits.anatomy import Placing, place, rating
from mechwright.systems.gurps.battlesuits.system import Control, ControlLine, SuitSystem, Wearer
from mechwright.systems.gurps.document.machines import BattlesuitDesign
from mechwright.systems.gurps.document.pilots import BodyPart

_SHARE = " × {rating} ÷ {proportion_total}"
_RATINGS = f"{sources.SUITS}. A limb with two uses takes the higher rating, as in the examples"
_LINES = f"{sources.SUITS}. Our ruling: its weight includes the pilot's, which is load"


class _PilotPart(Control):
    part: BodyPart
    rated_as: Worked[Exact]

    @stat(optional=True)
    def rating(self) -> Worked[Exact]:
        return self.rated_as


class _HeldPart(_PilotPart):
    home: str
    # Its share of the whole system, and that system's figures.
    share: Exact
    whole_lb: Exact
    whole_cf: Exact
    whole_cost: Exact

    @stat("{weight_factor} × {rated_lb}" + _SHARE)
    def weight_lb(self) -> Exact:
        return product(self.whole_lb, self.share)

    @stat("{rated_lb}" + _SHARE + " ÷ {rules.lb_per_cf}")
    def volume_cf(self) -> Exact:
        return product(self.whole_cf, self.share)

    @stat("({rules.base_cost} + {rules.cost_per_lb} × {rated_lb}) × {discount}" + _SHARE)
    def cost(self) -> Exact:
        return product(self.whole_cost, self.share)

    @stat("where the suit holds it")
    def location(self) -> str:
        return self.home


class _ControlLine(ControlLine, source=_LINES):
    pass


class Innerwear(Model, schema="InnerwearStats"):
    name: str = given()
    weight_lb: Exact = given()
    dr: int = given()


class BattlesuitSystem(SuitSystem, source=sources.SUITS):
    design: BattlesuitDesign

    @lazy
    def placing(self) -> Placing:
        return place(self.layout, self.design)

    @lazy
    def exposed(self) -> list[BodyPart]:
        return [part for part, home in self.placing.homes.items() if home is None]

    @lazy
    def outside_body(self) -> list[BodyPart]:
        homes = self.placing.homes.items()
        return [part for part, home in homes if home not in (None, self.layout.body)]

    @lazy
    def innerwear_lb(self) -> Exact:
        return self.innerwear.weight_lb if self.innerwear else 0

    @stat("{pilot.weight_lb} + {innerwear_lb}", sources.INNERWEAR)
    def rated_lb(self) -> Worked[Exact]:
        """The weight of pilot and innerwear, or of the core."""
        pilot = self.design.pilot
        return Worked(pilot.weight_lb + self.innerwear_lb, pilot=pilot)

    @lazy
    def legs(self) -> int:
        return sum([part.count for part in self.placing.homes if "leg" in part.roles])

    @lazy
    def wings(self) -> int:
        return sum([part.count for part in self.placing.homes if "wing" in part.roles])

    @lazy
    def ratings(self) -> dict[BodyPart, Worked[Exact]]:
        return {
            part: rating(self.rules, part, self.legs, self.wings) for part in self.placing.homes
        }

    @stat("{terms}", _RATINGS)
    def proportion_total(self) -> Worked[Exact]:
        terms = [part.count * each.value for part, each in self.ratings.items()]
        return Worked(total(terms), terms=terms)

    @stat(GIVEN, _RATINGS, reads=["rules"])
    def controls(self) -> dict[str, Control]:
        """The figures are for each of the count."""
        lb, controls = self.rated_lb, dict[str, Control]()
        whole = product(self.weight_factor, lb), ratio(lb, self.rules.lb_per_cf), self.price_for(lb)
        for part, home in self.placing.homes.items():
            rated = self.ratings[part]
            if home:
                share = ratio(rated.value, self.proportion_total)
                controls[part.name] = _HeldPart(part.count, part, rated, home.name, share, *whole)
            else:
                controls[part.name] = _PilotPart(part.count, part, rated)
        return controls

    @stat("{controls}")
    def weight_lb(self) -> Worked[Exact]:
        """With the wearer."""
        return _summed([each.count * each.weight_lb for each in self.controls.values()])

    @stat("{controls}")
    def volume_cf(self) -> Worked[Exact]:
        return _summed([each.count * each.volume_cf for each in self.controls.values()])

    @stat("{controls}")
    def cost(self) -> Worked[Exact]:
        return _summed([each.count * each.cost for each in self.controls.values()])

    @stat("whether the whole pilot is in its body")
    def master_slave(self) -> bool:
        # A body alone is in the suit's body whether the suit is worn or not.
        within = not self.exposed and not self.outside_body and len(self.placing.homes) > 1
        return self.design.master_slave or within

    @stat(GIVEN, sources.INNERWEAR, optional=True)
    def innerwear(self) -> Innerwear | None:
        worn = self.design.pilot.innerwear
        return Innerwear(worn.name, worn.weight_lb, worn.dr) if worn else None

    @stat(optional=True)
    def lightest_pilot_lb(self) -> Worked[Exact | None]:
        # An ordinary suit's figure is not a published one, so it is given only where it matters.
        if self.design.adjustable or not self.design.pilot.actual_weight_lb:
            return self.adjusts_down_to(self.rated_lb)
        fit = self.layout.book.suit_fit
        return Worked(
            self.rated_lb * fit.lightest_share,
            "{rated_lb} × {rules.lightest_share}",
            "Our ruling, from a recollection of GURPS Mecha",
            rules=fit,
        )

    @stat(GIVEN, sources.DESIGNER)
    def options(self) -> list[str]:
        """Such as lightweight or pilot-augmented."""
        return self.option_names()

    @property
    def body_control_cf(self) -> Exact:
        return next(iter(self.controls.values())).volume_cf

    @lazy
    def lines(self) -> list[Line]:
        return [
            _ControlLine.of(f"Controls for {name}", control, self.weight_factor)
            for name, control in self.controls.items()
            if control.location
        ]

    @lazy
    def pilot_lb(self) -> Exact:
        """The weight of whoever does wear it."""
        pilot = self.design.pilot
        return (pilot.actual_weight_lb or pilot.weight_lb) + self.innerwear_lb

    @lazy
    def wearer(self) -> Wearer:
        pilot, exposed = self.design.pilot, self.exposed
        if self.design.pilot_augmented:
            by_move = (pilot.move or 0) * self.layout.book.ground.mph_per_move
            return Wearer(
                pilot,
                unloaded_lb=self.pilot_lb,
                exposed=exposed,
                st_bonus=self.rules.augmented_st * (pilot.st or 0) // 1,
                running_mph=by_move if pilot.running_mph is None else pilot.running_mph,
            )
        if any("leg" in part.roles for part in exposed):
            return Wearer(pilot, afoot_lb=self.pilot_lb, unloaded_lb=self.pilot_lb, exposed=exposed)
        return Wearer(pilot, rider_lb=self.pilot_lb, exposed=exposed)


def _summed(controls: list[Exact]) -> Worked[Exact]:
    return Worked(total(controls), controls=controls)
