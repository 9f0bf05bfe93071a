"""Step 4: weights, price, Size Modifier and HT."""

from mechwright.core.numbers import Exact, half_up, product, ratio, total
from mechwright.core.results.model import Model, Worked, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.components import Components
from mechwright.systems.gurps.base.lines import Line
from mechwright.systems.gurps.base.locations import Locations, SizedLocation
from mechwright.systems.gurps.base.stores import Rack, racks_of
from mechwright.systems.gurps.catalog import tables
from mechwright.systems.gurps.catalog.book import Book


class Load(Model, schema="LoadStats", source=sources.STATISTICS, reads=["rules"]):
    rules: tables.Statistics
    components: Components
    seats: int
    rider_lb: Exact
    holds: list[SizedLocation]
    racks: list[Rack]

    @stat("{seats} × {rules.occupant_lb} + {rider_lb}")
    def occupants_lb(self) -> Exact:
        return self.seats * self.rules.occupant_lb + self.rider_lb

    @stat("{cargo_cf} × {rules.cargo_lb_per_cf}")
    def cargo_lb(self) -> Worked[Exact]:
        weights = []
        for hold in self.holds:
            spec = hold.section.spec
            usual = spec.cargo_cf * self.rules.cargo_lb_per_cf
            weights.append(hold.count * (usual if spec.cargo_lb is None else spec.cargo_lb))
        stated = any(hold.section.spec.cargo_lb is not None for hold in self.holds)
        return Worked(total(weights), "{cargoes}" if stated else None, cargoes=weights)

    @stat("{fuels}")
    def fuel_lb(self) -> Worked[Exact]:
        fuels = [
            product(tank.count, tank.spec.gallons, fuel.lb_per_gallon)
            for tank in self.components.fittings
            if (fuel := tank.spec.fuel)
        ]
        return Worked(total(fuels), fuels=fuels)

    @stat("{ammunition}")
    def ammunition_lb(self) -> Worked[Exact]:
        fittings = [each for each in self.components.fittings if not each.spec.loaded_on]
        weights = [each.count * lb for each in fittings if (lb := each.spec.ammunition_lb)]
        return Worked(total(weights), ammunition=weights)

    @stat("{carried}")
    def carried_lb(self) -> Worked[Exact]:
        carried = [
            each.count * each.spec.weight_lb
            for each in self.components.fittings
            if each.spec.carried and not each.weightless
        ]
        return Worked(total(carried), carried=carried)

    @stat("{stores}", sources.HARDPOINTS, optional=True)
    def stores_lb(self) -> Worked[Exact | None]:
        """On its hardpoints and in its weapon bays, if it has any."""
        stores = [rack.load_lb for rack in self.racks]
        return Worked(total(stores) if stores else None, stores=stores)


class Statistics(Model, source=sources.STATISTICS):
    book: Book
    components: Components
    lines: list[Line]
    locations: Locations
    # The people in its suit system or its core, and the weight of whoever or whatever is there.
    in_suit_or_core: int
    rider_lb: Exact

    @stat("{parts.*.weight_lb}")
    def empty_lb(self) -> Exact:
        return total([lb for line in self.lines if (lb := line.weight_lb)])

    @stat(
        "{parts.*.cost}",
        f"{sources.STATISTICS}. It leaves out fuel and ammunition, and is not book-exact",
    )
    def cost(self) -> Exact:
        """In dollars, without fuel or ammunition. It is not book-exact."""
        return total([line.cost for line in self.lines])

    @lazy
    def seats(self) -> int:
        """One for each crew station, and one for each passenger."""
        return sum([station.count for station in self.components.stations]) + (self.passengers or 0)

    @lazy
    def racks(self) -> list[Rack]:
        return racks_of(self.components)

    @stat("{seats} + {in_suit_or_core}")
    def occupants(self) -> int:
        return self.seats + self.in_suit_or_core

    @stat("as many as its locations have", sources.DESIGNER, optional=True)
    def passengers(self) -> int | None:
        """Those of its occupants who have no crew station, if there are any."""
        places = self.locations.values()
        return sum([each.count * each.section.spec.passengers for each in places]) or None

    @stat("{holds}", sources.DESIGNER)
    def cargo_cf(self) -> Worked[Exact]:
        places = self.locations.values()
        holds = [each.count * cf for each in places if (cf := each.section.spec.cargo_cf)]
        return Worked(total(holds), holds=holds)

    @stat("what its tanks hold", sources.DESIGNER)
    def fuel_gallons(self) -> dict[str, Exact]:
        """By the fuel's id."""
        gallons: dict[str, Exact] = {}
        for tank in self.components.fittings:
            if fuel := tank.spec.fuel:
                gallons[fuel.id] = gallons.get(fuel.id, 0) + tank.count * tank.spec.gallons
        return gallons

    @stat()
    def load(self) -> Load:
        places = self.locations.values()
        holds = [it for it in places if it.section.spec.cargo_cf or it.section.spec.cargo_lb]
        return Load(
            self.book.statistics, self.components, self.seats, self.rider_lb, holds, self.racks
        )

    @stat("{empty_lb} + {load.*}")
    def loaded_lb(self) -> Exact:
        load = self.load
        goods = load.cargo_lb + load.fuel_lb + load.ammunition_lb + load.carried_lb
        return total((load.occupants_lb + goods + (load.stores_lb or 0), self.empty_lb))

    @stat("{volumes}", sources.VOLUMES)
    def volume_cf(self) -> Worked[Exact]:
        volumes = [each.count * each.volume_cf for each in self.locations.values()]
        return Worked(total(volumes), volumes=volumes)


class Ratings(Model, source=sources.STATISTICS):
    """What follows from TL, weight and volume, for a machine or a combination."""

    book: Book
    tl: int
    loaded_lb: Exact
    volume_cf: Exact
    body_hp: int

    @property
    def rules(self) -> tables.Statistics:
        return self.book.statistics

    @stat("{loaded_lb} ÷ {rules.ton_lb}")
    def loaded_tons(self) -> Exact:
        return ratio(self.loaded_lb, self.rules.ton_lb)

    @stat("the Size Modifier table at {volume_cf} cf", sources.AREAS, reads=["book.size_modifiers"])
    def size_modifier(self) -> int:
        return self.book.size_modifier(self.volume_cf)

    @stat(
        "min(max({rules.ht_cap}, {tl}), "
        "round({rules.ht_per_hp} × {body_hp} ÷ {loaded_lb}) + {rules.ht_base})"
    )
    def ht(self) -> Worked[int]:
        rules = self.rules
        ht = half_up(ratio(rules.ht_per_hp * self.body_hp, self.loaded_lb)) + rules.ht_base
        return Worked(min(ht, max(rules.ht_cap, self.tl)), body_hp=self.body_hp)
