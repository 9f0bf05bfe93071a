"""The slots of a MegaMek file → the parts that fill them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from mechwright.core.inputs.scalars import number
from mechwright.core.names import one_line
from mechwright.core.numbers import Exact
from mechwright.systems.lamtech.anatomy import INWARD, LOCATIONS, are_adjacent
from mechwright.systems.lamtech.catalog.entries import Device, Fitting
from mechwright.systems.lamtech.catalog.sizing import FIXED_SIZE
from mechwright.systems.lamtech.classic.layout import marks
from mechwright.systems.lamtech.document import Mount
from mechwright.systems.lamtech.files.mtf_names import Slot
from mechwright.systems.lamtech.files.mtf_text import Line, read_value, refused
from mechwright.systems.lamtech.loadout import Loadout
from mechwright.systems.lamtech.wording import counted

_SIZE = number(above=0)


@dataclass(eq=False)
class Item:
    """One part, or a pair of bins, and its slots in each location. Its own location is first."""

    part: Fitting
    places: dict[str, list[Slot]]
    size: Exact = 1
    slots: list[Slot] = field(init=False)

    def __post_init__(self) -> None:
        self.slots = [slot for slots in self.places.values() for slot in slots]

    @property
    def location(self) -> str:
        return next(iter(self.places))

    @property
    def flags(self) -> dict[str, bool]:
        marked = {mark for slot in self.slots for mark in slot.marks}
        # MegaMek lets a bin or a jet be marked as facing a way, and it means nothing.
        is_aimed = isinstance(self.part, Device)
        return {
            "rear": is_aimed and "r" in marked,
            "pod": "omnipod" in marked,
            "turret": is_aimed and "t" in marked,
            "armored": "armored" in marked,
            "paired": self.slots[0].number == 2,
        }

    @property
    def label(self) -> str:
        """What `criticals` calls its slots."""
        return self.part.id + marks(**{key: on for key, on in self.flags.items() if key != "pod"})

    def to_json(self) -> dict[str, Any]:
        """As an item of `equipment`, less its count."""
        mount: dict[str, Any] = {"id": self.part.id, "location": self.location}
        mount |= {key: True for key, on in self.flags.items() if on}
        if self.size != 1:
            mount["size"] = _SIZE.write(self.size)
        others = [] if self.part.layout else list(self.places.items())[1:]
        for key, (id_, slots) in zip(("split", "second_split"), others, strict=False):
            mount[key] = {"location": id_, "slots": len(slots)}
        return mount


Held = dict[str, list[Slot]]


class Counting:
    """A part's slots in one location are counted off, so six of PPC are two PPCs."""

    def __init__(self, frame: Loadout, booster_hexes: Exact) -> None:
        self.frame = frame
        self.booster_hexes = booster_hexes

    def items(self, slots: Held) -> list[Item]:
        alike: dict[tuple[Fitting, str | None], Held] = {}
        for id_, block in slots.items():
            for slot in block:
                if isinstance(slot.holds, Fitting):
                    alike.setdefault((slot.holds, slot.size), {}).setdefault(id_, []).append(slot)
        items = [item for (part, _), held in alike.items() for item in self._of(part, held)]
        return sorted(items, key=lambda item: item.slots[0].line)

    def _of(self, part: Fitting, held: Held) -> Iterator[Item]:
        size = self._size(part, next(iter(held.values()))[0])
        if part.layout:
            yield self._spread(part, held, size)
        elif part.has("spreadable"):
            # All of its slots make one. Its size is checked once the rest is known.
            yield Item(part, dict(sorted(held.items(), key=lambda each: -len(each[1]))), size)
        else:
            mount = Mount(fitting=part, location=next(iter(held)), size=size)
            each = max(1, self.frame.size_of(mount)[1])
            if part.splittable:
                yield from self._split(part, held, each)
            for id_, slots in held.items():
                if left_over := len(slots) % each:
                    raise wrong_count(part, id_, slots, each, slots[-left_over].line)
                for start in range(0, len(slots), each):
                    yield Item(part, {id_: slots[start : start + each]}, size)

    def _size(self, part: Fitting, slot: Slot) -> Exact:
        if part.sizing is FIXED_SIZE or not part.sizing.uses("size"):
            return 1
        if slot.size is None:
            return self.booster_hexes if part.has("jump-booster") else 1
        size: Exact = read_value(_SIZE, Line(slot.line, slot.size))
        return size

    def _spread(self, part: Fitting, held: Held, size: Exact) -> Item:
        assert part.layout
        wanted = dict(self.frame.spread(part.layout, part.size(self.frame.host)[1]))
        for id_ in [*wanted, *held]:
            if len(found := held.get(id_, [])) != wanted.get(id_, 0):
                line = (found or next(iter(held.values())))[0].line
                raise wrong_count(part, id_, found, wanted.get(id_, 0), line, " there")
        return Item(part, held, size)

    def _split(self, part: Fitting, held: Held, each: int) -> Iterator[Item]:
        """Takes them out of `held`. Nothing marks a split, but it leaves slots over."""
        for outer, inner in INWARD.items():
            here, rest = len(held.get(outer, ())) % each, held.get(inner, [])
            if here and len(rest) >= each - here:
                # A whole one may be there too, mounted otherwise.
                rest.sort(key=lambda slot: slot.marks != held[outer][-1].marks)
                halves = [(outer, held[outer][-here:]), (inner, rest[: each - here])]
                del held[outer][-here:], rest[: each - here]
                yield Item(part, dict(sorted(halves, key=lambda half: len(half[1]))[::-1]))
        left = {id_: slots for id_, slots in held.items() if len(slots) % each}
        if len(left) == 3 and sum(map(len, left.values())) == each:
            for middle in left:
                if sum([are_adjacent(middle, id_) for id_ in left]) == 2:
                    yield Item(part, {middle: held[middle]} | {id_: held.pop(id_) for id_ in left})


def wrong_count(
    part: Fitting, location: str, slots: list[Slot], wanted: int, line: int, where: str = ""
) -> Exception:
    has = f"{counted(len(slots), 'slot')} of {one_line(part.name)}"
    return refused(
        f"The {LOCATIONS[location].words} has {has}, and one takes {wanted:,}{where}.", line
    )
