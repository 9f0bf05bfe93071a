"""What hardpoints and weapon bays carry."""

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.numbers import Exact, total
from mechwright.core.results.model import Model, lazy
from mechwright.systems.gurps.base.components import Components, Fitting
from mechwright.systems.gurps.catalog.entries import Hardpoint


class Rack(Model):
    """Like hardpoints or bays in one location, with the components that are loaded on them."""

    fitting: Fitting
    entry: Hardpoint
    stores: list[Fitting]

    @property
    def capacity_lb(self) -> Exact:
        return self.fitting.count * self.fitting.spec.capacity_lb

    @lazy
    def load_lb(self) -> Exact:
        """If the design does not say what it carries, it is figured with all that it can."""
        unnamed = self.fitting.spec.load_lb
        if unnamed is None and not self.stores:
            return self.capacity_lb
        named = [each.count * each.spec.loaded_lb for each in self.stores]
        return total([self.fitting.count * (unnamed or 0), *named])

    @property
    def drag(self) -> Exact:
        """Only those that carry something add any."""
        count = self.fitting.count
        if self.stores and not self.fitting.spec.load_lb:
            count = min(count, sum(each.count for each in self.stores))
        return count * self.entry.drag if self.load_lb else 0


def racks_of(components: Components) -> list[Rack]:
    stores: dict[Fitting, list[Fitting]] = {}
    for store in components.fittings:
        if store.spec.loaded_on:
            stores.setdefault(_holder(components, store, store.spec.loaded_on), []).append(store)
    return [
        Rack(each, each.spec.entry, stores.get(each, []))
        for each in components.fittings
        if isinstance(each.spec.entry, Hardpoint)
    ]


def _holder(components: Components, store: Fitting, name: str) -> Fitting:
    at = f"{store.spec.at}/loaded_on"
    named = components.names.get(name, at)
    racks = [each for each in named if each.kind == "hardpoint" and each.section is store.section]
    if len(racks) != 1:
        detail = (
            f"{quoted(store.section.name)} has {len(racks)} kinds of hardpoint or bay named "
            f"{quoted(name)}. A store goes on just one, in its own location."
        )
        raise refusal("invalid-value", detail, at)
    return racks[0]
