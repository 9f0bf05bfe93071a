"""Which part is in which slot. A design's `criticals` come first, and the rest is filled in."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from mechwright.core.names import fold
from mechwright.systems.lamtech.anatomy import LAM_GEAR, LOCATIONS, SIDE_TORSOS
from mechwright.systems.lamtech.catalog.entries import Component
from mechwright.systems.lamtech.document import Mount
from mechwright.systems.lamtech.loadout import Fitted, Loadout

_ARMORED = " (armored)"
# What a design may write for an empty slot, beside null. Folding drops spaces and dashes.
_EMPTY = ("", "empty")


class Slot(NamedTuple):
    """What a slot holds. What is built in has only a `name`. Armor and the like add a `part`."""

    name: str
    # The name, and how it is mounted.
    label: str
    part: Component | None = None
    fitted: Fitted | None = None
    # Which of those like parts it is, from 0.
    unit: int = 0
    armored: bool = False

    @property
    def mount(self) -> Mount | None:
        before = 0
        for mount in self.fitted.mounts if self.fitted else ():
            before += mount.count
            if self.unit < before:
                return mount
        return None

    @property
    def hittable(self) -> bool:
        """A critical hit on structure, armor, myomer or CASE is rolled again."""
        inert = ("structure", "armor", "myomer", "case", "case-ii")
        return self.part is None or self.part.all_traits.isdisjoint(inert)


@cache
def marks(rear: bool, turret: bool, armored: bool, paired: bool) -> str:
    """What follows a part's name in the critical table."""
    return " (R)" * rear + " (T)" * turret + _ARMORED * armored + " (two bins)" * paired


@lru_cache(maxsize=256)
def _built_in(
    names: tuple[str | None, ...], location: str, armored: tuple[tuple[str, str], ...]
) -> list[Slot | None]:
    def slot(name: str) -> Slot:
        is_armored = (location, name) in armored
        return Slot(name, name + _ARMORED * is_armored, armored=is_armored)

    return [slot(name) if name else None for name in names]


# A part, and the slots that it takes in one location.
Run = tuple[Slot, int]


class Filler(NamedTuple):
    """What may go anywhere: `number` pieces, each of `size` slots."""

    part: Component
    number: int
    size: int


class Bay:
    """One location's slots. It counts all that it is given, and holds what fits."""

    __slots__ = ("cells", "free")

    def __init__(self, capacity: int, first: Sequence[Slot | None]) -> None:
        self.cells = [*first, *[None] * capacity][:capacity]
        self.free = capacity - len(first) + first.count(None)

    def put(self, slot: Slot, size: int) -> None:
        """It goes in the first gap. If that is too short, the gaps are closed up."""
        cells, fits = self.cells, size <= self.free
        self.free -= size
        if not fits:
            self.cells = [cell or slot for cell in cells]
        elif size:
            start = cells.index(None)
            if size > 1 and any(cells[start : start + size]):
                cells.sort(key=lambda cell: cell is None)
                start = cells.index(None)
            cells[start : start + size] = [slot] * size

    def scatter(self, slot: Slot, number: int) -> None:
        """It goes in the first so many empty slots."""
        self.free -= number
        for _ in range(number):
            self.cells[self.cells.index(None)] = slot

    def put_at(self, index: int, slot: Slot) -> None:
        self.cells[index] = slot
        self.free -= 1


class _Places:
    """The slots that `criticals` lists in one location, and that are not yet taken."""

    def __init__(self, bay: Bay, listed: Sequence[str | None], labels: dict[str, str]) -> None:
        self._bay = bay
        self.by_label: dict[str, list[int]] = {}
        for index, text in _filled(listed):
            label = labels.get(fold(text), "") if index < len(bay.cells) else ""
            self.by_label.setdefault(label, []).append(index)

    def take(self, slot: Slot, size: int) -> bool:
        """A part goes in whole, or not at all."""
        indexes = self.by_label.get(slot.label, [])
        if len(indexes) < size:
            return False
        for _ in range(size):
            self._bay.put_at(indexes.pop(0), slot)
        return True

    def is_open(self, index: int) -> bool:
        cells = self._bay.cells
        return index < len(cells) and cells[index] is None and index not in self.untaken()

    def untaken(self) -> list[int]:
        return sorted(index for indexes in self.by_label.values() for index in indexes)


class Stray(NamedTuple):
    """A slot of `criticals` that names what the location does not have, or has no more of."""

    location: str
    index_: int
    text: str


class Layout:
    """With `free_sinks`, the free heat sinks take their classic slots too, as MegaMek needs."""

    def __init__(self, loadout: Loadout, *, free_sinks: bool = False) -> None:
        self.loadout = loadout
        self.strays: list[Stray] = []
        # What found no room, and the slots that it lacks.
        self.unplaced: list[tuple[Component, int]] = []
        self.bays: dict[str, Bay] = {}
        self._order = (*SIDE_TORSOS, *loadout.body.arms, *loadout.body.legs, "center_torso", "head")
        self._fillers = self._what_goes_anywhere(free_sinks)
        # Where `criticals` lists the heat sinks that take no slot.
        self._sink_gaps: dict[str, list[int]] = {}
        # The pieces of each filler that `criticals` has not placed.
        self._left = [each.number for each in self._fillers]
        placing = loadout.design.criticals
        listed, runs = placing.given() if placing else {}, self._runs()
        for id_ in self._order:
            self._fill(id_, runs[id_], listed.pop(id_, ()))
        for id_, names in listed.items():
            self.strays += [Stray(id_, *each) for each in _filled(names)]
        self._place_the_rest()

    def _what_goes_anywhere(self, free_sinks: bool) -> list[Filler]:
        """Only a heat sink needs several slots together, so with those first all fits that can."""
        loadout = self.loadout
        fillers = [_heat_sinks(loadout, free_sinks)]
        has_places = loadout.armor.layout or loadout.design.armor.patchwork
        for part in loadout.structure, loadout.armor, loadout.myomer:
            if part.slots and not (has_places and part is loadout.armor):
                fillers.append(Filler(part, loadout.slots_for(part.slots), 1))
        return fillers

    def _runs(self) -> dict[str, list[Run]]:
        """What must be in each location, beside what is built in."""
        loadout = self.loadout
        runs: dict[str, list[Run]] = {id_: [] for id_ in self._order}
        for id_ in loadout.body.lam_gear_locations if loadout.design.lam else ():
            runs[id_].append((Slot(LAM_GEAR, LAM_GEAR), loadout.lam_rules.gear_slots))
        for each in loadout.fitted:
            part, mount = each.part, each.mounts[0]
            for unit in each.units if each.number > 1 else (0,):
                is_pair = mount.paired and unit + 1 < each.number
                label = part.name + marks(each.rear, mount.turret, mount.armored, is_pair)
                slot = Slot(part.name, label, part, each, unit, mount.armored)
                for id_, size in each.places:
                    if id_ in runs:
                        runs[id_].append((slot, size))
        for id_, size in armor_places(loadout):
            armor = loadout.armor_at[id_]
            runs[id_].append((Slot(armor.name, armor.name, armor), size))
        return runs

    def _fill(self, id_: str, runs: list[Run], listed: Sequence[str | None]) -> None:
        loadout = self.loadout
        capacity = loadout.rules.capacity[LOCATIONS[id_].section]
        built_in = _built_in(loadout.built_in[id_], id_, loadout.armored_built_in)
        bay = self.bays[id_] = Bay(capacity, () if listed else built_in)
        if listed:
            runs = self._as_listed(id_, built_in, runs, listed)
        for slot, size in runs:
            bay.put(slot, size)

    def _as_listed(
        self, id_: str, built_in: list[Slot | None], runs: list[Run], listed: Sequence[str | None]
    ) -> list[Run]:
        """Places what is listed, and returns what is left."""
        bay = self.bays[id_]
        spare = [Slot(each.part.name, each.part.name, each.part) for each in self._fillers]
        there = [slot for slot in built_in if slot] + [slot for slot, _ in runs] + spare
        places = _Places(bay, listed, self._labels(there))
        unlisted = [
            (index, slot)
            for index, slot in enumerate(built_in)
            if slot and not places.take(slot, 1)
        ]
        left = [run for run in runs if not places.take(*run)]
        for index, slot in unlisted:
            if places.is_open(index):
                bay.put_at(index, slot)
            else:
                left.append((slot, 1))
        # What may go anywhere gives way to what must be here.
        needed = sum([size for _, size in left])
        for which, (filler, slot) in enumerate(zip(self._fillers, spare, strict=True)):
            while self._left[which] and bay.free - filler.size >= needed:
                unit = filler.number - self._left[which]
                if not places.take(slot._replace(unit=unit), filler.size):
                    break
                self._left[which] -= 1
        # A free heat sink takes no slot, so its place is simply empty.
        self._sink_gaps[id_] = places.by_label.pop(self.loadout.heat_sink.name, [])
        self.strays += [Stray(id_, index, listed[index] or "") for index in places.untaken()]
        return left

    def _labels(self, slots: list[Slot]) -> dict[str, str]:
        """Each label by every way of writing it. The marks may be left off."""
        marked: dict[str, str] = {}
        bare: dict[str, str] = {}
        for label, slot in {slot.label: slot for slot in slots}.items():
            names = {fold(slot.name), fold(slot.name.removesuffix(" Actuator"))}
            if slot.part:
                twin = self.loadout.catalog.entries.get(slot.part.counterpart or "", slot.part)
                names |= slot.part.spellings
                bare |= dict.fromkeys(twin.spellings, label)
            bare |= dict.fromkeys(names, label)
            marked |= {name + fold(label.removeprefix(slot.name)): label for name in names}
        return bare | marked

    def _place_the_rest(self) -> None:
        for (part, number, size), left in zip(self._fillers, self._left, strict=True):
            slot = Slot(part.name, part.name, part)
            for bay in self.bays.values() if left else ():
                fitting = max(0, min(left, bay.free // size))
                if part.has("heat-sink"):
                    for unit in range(number - left, number - left + fitting):
                        bay.put(slot._replace(unit=unit), size)
                elif fitting:
                    bay.scatter(slot, fitting)
                left -= fitting
            if left:
                self.unplaced.append((part, left * size))

    def add_free_sinks(self) -> bool:
        """Puts them where they were listed, or in any room that is left. Whether they all fit."""
        sink, every, size = _heat_sinks(self.loadout, free_sinks=True)
        waiting = [
            Slot(sink.name, sink.name, sink, None, unit)
            for unit in range(self._fillers[0].number, every)
        ]
        for id_, gaps in self._sink_gaps.items():
            bay = self.bays[id_]
            for run in (gaps[at : at + size] for at in range(0, len(gaps) - size + 1, size)):
                if waiting and not any(bay.cells[index] for index in run):
                    slot = waiting.pop(0)
                    for index in run:
                        bay.put_at(index, slot)
        for bay in self.bays.values():
            while waiting and bay.free >= size:
                bay.put(waiting.pop(0), size)
        return not waiting


def _heat_sinks(loadout: Loadout, free_sinks: bool) -> Filler:
    sink = loadout.heat_sink
    count = loadout.classic_heat_sinks_in_slots if free_sinks else loadout.heat_sinks_in_slots
    return Filler(sink, -(-count // sink.packing), loadout.slots_for(sink.slots))


def armor_places(loadout: Loadout) -> Sequence[tuple[str, int]]:
    """The slots of armor that may not go just anywhere."""
    if loadout.design.armor.patchwork:
        patches = loadout.armor_at.items()
        return [(id_, loadout.slots_for(armor.patchwork_slots)) for id_, armor in patches]
    armor = loadout.armor
    return loadout.spread(armor.layout, armor.slots) if armor.layout else ()


def _filled(names: Sequence[str | None]) -> Iterator[tuple[int, str]]:
    return ((at, name) for at, name in enumerate(names) if name and fold(name) not in _EMPTY)
