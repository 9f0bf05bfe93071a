"""A design in a fight: the hit points of each location, and what still works."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted, spellings
from mechwright.core.play.game import within
from mechwright.core.pointers import child
from mechwright.core.results.model import Model, lazy
from mechwright.systems.gurps.base.layout import Section
from mechwright.systems.gurps.base.locations import SizedLocation
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.document.references import Names
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.machines import Titled, machines_in, of
from mechwright.systems.gurps.play import orders

_MISMATCH = "state-mismatch"


class Site(NamedTuple):
    """A location of one of the design's machines."""

    name: str
    machine: Machine
    location: SizedLocation

    @property
    def section(self) -> Section:
        return self.location.section

    @property
    def is_body(self) -> bool:
        return self.location is self.machine.body

    def called(self, index: int) -> str:
        return f"{self.name} {index + 1}" if self.location.copies > 1 else self.name


class Anatomy(Model):
    """All that stays the same through a fight."""

    model: Machine | Combiner
    settings: orders.Settings

    @lazy
    def machines(self) -> list[Titled]:
        return machines_in(self.model)

    @lazy
    def sites(self) -> dict[Section, Site]:
        return {
            location.section: Site(of(title, name), machine, location)
            for title, _, machine in self.machines
            for name, location in machine.locations.items()
        }

    @lazy
    def names(self) -> Names[Site]:
        return Names("location", {site.name: site for site in self.sites.values()})

    @lazy
    def modes(self) -> list[str]:
        model = self.model
        return list(model.combinations if isinstance(model, Combiner) else model.modes)


class Unit(NamedTuple):
    anatomy: Anatomy
    role: str
    mode: str
    # For each of a location's copies. A location that is unharmed may be left out.
    points: Mapping[Section, tuple[int, ...]]
    failed_ht: frozenset[Machine]

    @property
    def name(self) -> str:
        return self.anatomy.model.design.name

    def hp(self, section: Section) -> tuple[int, ...]:
        location = self.anatomy.sites[section].location
        return self.points.get(section) or (location.hp,) * location.copies

    def with_hp(self, section: Section, index: int, left: int) -> "Unit":
        hp = self.hp(section)
        changed = (*hp[:index], left, *hp[index + 1 :])
        return self._replace(points={**self.points, section: changed})

    def is_disabled(self, machine: Machine) -> bool:
        return machine in self.failed_ht or self.hp(machine.layout.body)[0] <= 0

    def is_destroyed(self, section: Section, index: int = 0) -> bool:
        site, settings = self.anatomy.sites[section], self.anatomy.settings
        times = settings.body_destroyed_at if site.is_body else settings.subassembly_destroyed_at
        failed = site.is_body and site.machine in self.failed_ht
        return failed or self.hp(section)[index] <= -times * site.location.hp

    def works(self, section: Section) -> list[bool]:
        """For each copy. Nothing of a machine works once its body is disabled."""
        running = not self.is_disabled(self.anatomy.sites[section].machine)
        return [running and left > 0 for left in self.hp(section)]

    def state(self) -> dict[str, Any]:
        anatomy, sites = self.anatomy, self.anatomy.sites.values()
        state = {
            "mode": self.mode if len(anatomy.modes) > 1 else None,
            "hp_left": {
                site.name: list(self.hp(site.section))
                for site in sites
                if min(self.hp(site.section)) < site.location.hp
            },
            "failed_ht": [s.name for s in sites if s.is_body and s.machine in self.failed_ht],
        }
        return {key: value for key, value in state.items() if value}


def unit_of(anatomy: Anatomy, state: orders.State, role: str) -> Unit:
    modes = Names("mode", {each: each for each in anatomy.modes})
    mode = modes.get(state.mode, f"{state.at}/mode") if state.mode else anatomy.modes[0]
    points = {}
    for name, left in (state.hp_left or {}).items():
        at = child(f"{state.at}/hp_left", name)
        location = _site(anatomy, name, at).location
        if len(left) != location.copies:
            raise refusal(_MISMATCH, f"The design has {location.copies}, not {len(left)}.", at)
        for index, each in enumerate(left):
            within(each, location.hp, f"{at}/{index}")
        points[location.section] = left
    failed = set()
    for index, name in enumerate(state.failed_ht):
        at = f"{state.at}/failed_ht/{index}"
        if not (site := _site(anatomy, name, at)).is_body:
            raise refusal(_MISMATCH, f"{quoted(name)} is not a body.", at)
        failed.add(site.machine)
    return Unit(anatomy, role, mode, points, frozenset(failed))


def _site(anatomy: Anatomy, name: str, at: str) -> Site:
    if site := anatomy.names.find(name):
        return site
    known = spellings(each.name for each in anatomy.sites.values())
    detail = f"The design has no location {quoted(name)}."
    raise refusal(_MISMATCH, detail, at, misspelt=(name, known))
