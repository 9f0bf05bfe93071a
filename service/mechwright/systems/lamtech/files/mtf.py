"""A MegaMek unit file → a LAMtech design.

The equipment comes from the slots. The file's list of weapons leaves out too much to be of use.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.document import Document
from mechwright.core.inputs.scalars import whole
from mechwright.core.inputs.shapes import load
from mechwright.core.names import one_line
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.systems.lamtech import anatomy
from mechwright.systems.lamtech.catalog.entries import (
    STANDARD,
    Device,
    EngineType,
    Fitting,
    HeatSinkType,
    JumpJet,
    Masc,
    Weapon,
)
from mechwright.systems.lamtech.catalog.tables import Construction, LamRules
from mechwright.systems.lamtech.files.mtf_names import (
    EMPTY,
    FULL_HEAD_EJECTION,
    OFFICIAL_LAM_GEAR,
    Slot,
    look_up,
    number_and_type,
)
from mechwright.systems.lamtech.files.mtf_text import (
    ARMOR_KEYS,
    BLOCK_SLOTS,
    Line,
    MtfFile,
    malformed,
    parse_mtf_text,
)
from mechwright.systems.lamtech.files.rules import Changes, OfficialLam, rules
from mechwright.systems.lamtech.wording import counted

_WHOLE = whole()
# The oldest quads call their front legs arms.
_OLD_QUAD = dict(zip(anatomy.ARMS + anatomy.BIPED_LEGS, anatomy.QUAD_LEGS, strict=True))
# A file with another number of these has another engine, gyro or cockpit than it says.
_TELLTALES = (anatomy.ENGINE, anatomy.GYRO, "Cockpit", "Sensors", "Life Support")


def parse_mtf(raw: bytes, catalog: Catalog) -> Document:
    return _Conversion(parse_mtf_text(raw), catalog).document()


def _refused(detail: str, line: int, code: str = "invalid-value") -> Problem:
    return Problem(WRONG_SHAPE, Flaw(code, detail, line=line, column=1))


@dataclass
class _Item:
    """One part, and the slots that it takes in its own location."""

    part: Fitting
    location: str
    slots: list[Slot]
    split: dict[str, Any] | None = None


class _Conversion:
    def __init__(self, file: MtfFile, catalog: Catalog) -> None:
        self.file = file
        self.catalog = catalog
        self.names = look_up(file, catalog)
        config = self.names.choices["config"]
        self.is_lam = config == "LAM"
        self.chassis_id = "quad" if config == "Quad" else "biped"
        self.chassis = anatomy.CHASSIS[self.chassis_id]
        self.mass = self._number(self._value("mass"))
        self.lines: dict[str, int] = {}
        self.block_lines: dict[str, int] = {}
        self.changes = Changes()
        self.slots = self._slots()

    def document(self) -> Document:
        self._check_built_in_slots()
        self._check_types()
        design: dict[str, Any] = {"system": "lamtech", "name": self._name(), "tons": self.mass}
        if self.chassis_id != "biped":
            design["chassis"] = self.chassis_id
        if self.is_lam:
            design["lam"] = True
        design["engine"] = self._counted("engine", "rating")
        if structure := self._type("structure"):
            design["structure"] = structure["type"]
        if "heat sinks" in self.file.values:
            design["heat_sinks"] = self._counted("heat sinks", "count")
        if actuators := self._actuators():
            design["actuators"] = actuators
        design["armor"] = self._type("armor") | self._armor()
        items = self._items()
        self._note_changes(design["engine"]["rating"], items)
        design["equipment"] = self._equipment(self._converted(items) if self.is_lam else items)

        keys = {"": "chassis", "/tons": "mass", "/chassis": "config", "/lam": "config"}
        keys |= {f"/{key.replace(' ', '_')}": key for key in self.names.types}
        values = self.file.values
        self.lines |= {at: values[key].number for at, key in keys.items() if key in values}
        return Document(design, self.lines, rules.check(self.changes))

    def _value(self, key: str) -> Line:
        if key not in self.file.values:
            raise _refused(f'The file has no "{key}:" line.', 1, "missing-key")
        return self.file.values[key]

    def _number(self, line: Line) -> int:
        try:
            number: int = load(_WHOLE, line.text)
        except Problem as problem:
            flaw = replace(problem.flaws[0], line=line.number, column=1)
            raise Problem(WRONG_SHAPE, flaw) from None
        return number

    def _name(self) -> str:
        lines = [self._value("chassis"), self.file.values.get("model", Line(0, ""))]
        for line in lines:
            if "\N{REPLACEMENT CHARACTER}" in line.text:
                detail = "The name is not UTF-8 text. Save the file as UTF-8."
                raise malformed("bad-encoding", detail, line.number)
        return " ".join(line.text for line in lines).strip()

    def _type(self, key: str) -> dict[str, Any]:
        entry = self.names.types[key]
        return {} if entry.id == STANDARD[entry.kind] else {"type": entry.id}

    def _counted(self, key: str, field: str) -> dict[str, Any]:
        line = self._value(key)
        number = number_and_type(line.text)[0] or line.text
        return {field: self._number(Line(line.number, number))} | self._type(key)

    def _location(self, id_: str, line: int) -> str:
        """Our name for one of the file's locations, or for its rear."""
        ours = _OLD_QUAD.get(id_, id_) if self.chassis_id == "quad" else id_
        if ours.removesuffix("_rear") not in self.chassis.locations:
            raise _refused(f"A {self.chassis_id} has no {ours.replace('_', ' ')}.", line)
        return ours

    def _by_location(self, lines: dict[str, int]) -> dict[str, str]:
        """The file's name for each location that it gives on one of these lines, by ours."""
        found: dict[str, str] = {}
        for id_, line in lines.items():
            ours = self._location(id_, line)
            if found.setdefault(ours, id_) != id_:
                raise _refused(f"The {ours.replace('_', ' ')} is given under two names.", line)
        return found

    def _slots(self) -> dict[str, list[Slot]]:
        blocks = self.file.blocks
        given = self._by_location({id_: block.number for id_, block in blocks.items()})
        slots = {}
        for id_, location in self.chassis.locations.items():
            if id_ not in given:
                raise _refused(f'The file has no "{location.name}:" block.', 1, "missing-key")
            block, capacity = self.names.slots[given[id_]], BLOCK_SLOTS[id_]
            slots[id_] = block[:capacity]
            self.changes.past_the_end += [
                (_name_of(slot.holds), id_, slot.line)
                for slot in block[capacity:]
                if slot.holds != EMPTY
            ]
            self.block_lines[id_] = blocks[given[id_]].number
        return slots

    def _armor(self) -> dict[str, int]:
        values = self.file.values
        lines = {id_: values[key] for key, id_ in ARMOR_KEYS.items() if key in values}
        given = self._by_location({id_: line.number for id_, line in lines.items()})
        armor = {}
        for key, id_ in ARMOR_KEYS.items():
            if id_.removesuffix("_rear") in self.chassis.locations:
                line = lines[given[id_]] if id_ in given else self._value(key)
                armor[id_] = self._number(line)
                self.lines[f"/armor/{id_}"] = line.number
        return armor

    def _check_built_in_slots(self) -> None:
        engine = self.names.types["engine"]
        assert isinstance(engine, EngineType)
        fixed = Parts(self.catalog).get("construction", Construction).fixed_slots
        for id_, location in self.chassis.locations.items():
            wanted = Counter(fixed[location.section])
            wanted[anatomy.ENGINE] += engine.side_slots * (id_ in anatomy.SIDE_TORSOS)
            found = Counter(slot.holds for slot in self.slots[id_])
            for name in _TELLTALES:
                if found[name] != wanted[name]:
                    detail = (
                        f"The {location.words} has {counted(found[name], 'slot')} of {name}. "
                        f"With {one_line(engine.name)} and a standard gyro and cockpit it has "
                        f"{wanted[name]}."
                    )
                    raise _refused(detail, self.block_lines[id_])

    def _check_types(self) -> None:
        """Heat sinks, structure and armor are placed afresh, so the slots must agree on them."""
        types = {entry.kind: entry for entry in self.names.types.values()}
        slots = [slot for slots in self.slots.values() for slot in slots]
        for line, holds, _ in sorted(slots, key=lambda slot: slot.line):
            if isinstance(holds, Entry) and types.get(holds.kind, holds) is not holds:
                declared = one_line(types[holds.kind].name)
                raise _refused(f"This is {one_line(holds.name)}, in a file of {declared}.", line)
        sink = self.names.types["heat sinks"]
        assert isinstance(sink, HeatSinkType)
        if in_slots := [slot for slot in slots if slot.holds is sink]:
            count = self._counted("heat sinks", "count")["count"]
            if len(in_slots) > count * sink.slots:
                detail = f"The slots hold more heat sinks than these {count}."
                raise _refused(detail, self._value("heat sinks").number)
        has_masc = any(isinstance(slot.holds, Masc) for slot in slots)
        if self.names.choices["myomer"] == "MASC" and not has_masc:
            raise _refused(
                "The myomer is MASC, and no slot holds it.", self._value("myomer").number
            )

    def _actuators(self) -> dict[str, bool]:
        actuators = {}
        for arm in self.chassis.arms:
            side, held = arm.removesuffix("_arm"), [slot.holds for slot in self.slots[arm]]
            lower_arm, hand = anatomy.LOWER_ARM in held, anatomy.HAND in held
            if not lower_arm:
                actuators[f"{side}_lower_arm"] = False
            if hand != lower_arm:
                actuators[f"{side}_hand"] = hand
                self.lines[f"/actuators/{side}_hand"] = self.block_lines[arm]
        return actuators

    def _size(self, part: Fitting) -> int:
        return max(1, part.size(self.mass)[1])

    def _items(self) -> list[_Item]:
        """A part's slots in one location are counted off, so six of PPC are two PPCs."""
        held: dict[str, dict[Fitting, list[Slot]]] = {id_: {} for id_ in self.slots}
        for id_, slots in self.slots.items():
            for slot in slots:
                if isinstance(slot.holds, Fitting):
                    held[id_].setdefault(slot.holds, []).append(slot)
        items = list(self._split_items(held))
        for id_, parts in held.items():
            for part, slots in parts.items():
                size = self._size(part)
                if left_over := len(slots) % size:
                    detail = (
                        f"The {anatomy.LOCATIONS[id_].words} has {counted(len(slots), 'slot')} of "
                        f"{one_line(part.name)}, and one takes {size:,}."
                    )
                    raise _refused(detail, slots[-left_over].line)
                items += [_Item(part, id_, slots[n : n + size]) for n in range(0, len(slots), size)]
        return sorted(items, key=lambda item: item.slots[0].line)

    def _split_items(self, held: dict[str, dict[Fitting, list[Slot]]]) -> Iterator[_Item]:
        """Takes them out of `held`. Nothing marks a split, but it leaves slots over."""
        for outer, inner in anatomy.INWARD.items():
            for part, slots in held.get(outer, {}).items():
                here = len(slots) % self._size(part)
                there, rest = self._size(part) - here, held[inner].get(part, [])
                if isinstance(part, Weapon) and part.splittable and here and len(rest) >= there:
                    halves = [(outer, slots[-here:]), (inner, rest[:there])]
                    del slots[-here:], rest[:there]
                    (other, fewer), (own, more) = sorted(halves, key=lambda half: len(half[1]))
                    yield _Item(part, own, more, {"location": other, "slots": len(fewer)})

    def _note_changes(self, rating: int, items: list[_Item]) -> None:
        values, changes = self.file.values, self.changes
        if self.names.choices["ejection"] == FULL_HEAD_EJECTION:
            changes.ejection_line = values["ejection"].number
        jets = sum(isinstance(item.part, JumpJet) for item in items)
        for speed, built in (("walk", rating // max(1, self.mass)), ("jump", jets)):
            line = values.get(f"{speed} mp")
            if line and line.text and (stated := self._number(line)) != built:
                changes.speeds.append((speed, stated, built, line.number))

    def _converted(self, items: list[_Item]) -> list[_Item]:
        """An official LAM's parts, less the jets that are where LAMtech's gear must go."""
        slots = [slot for slots in self.slots.values() for slot in slots]
        self.changes.official_lam = OfficialLam(
            gear_slots=sum(slot.holds in OFFICIAL_LAM_GEAR for slot in slots),
            bimodal=self.names.choices["lam"] == "Bimodal",
            line=self._value("config").number,
        )
        gear_slots = Parts(self.catalog).get("lam", LamRules).gear_slots
        for id_ in self.chassis.lam_gear_locations:
            taken = sum(map(_stays, self.slots[id_]))
            over = taken + gear_slots - BLOCK_SLOTS[id_]
            jets = [
                item for item in items if item.location == id_ and isinstance(item.part, JumpJet)
            ]
            while over > 0 and jets:
                jet = jets.pop()
                items.remove(jet)
                over -= len(jet.slots)
                self.changes.dropped_jets.append((id_, jet.slots[0].line))
        return items

    def _equipment(self, items: list[_Item]) -> list[dict[str, Any]]:
        mounts: dict[object, dict[str, Any]] = {}
        for item in items:
            # MegaMek lets a bin or a jet be marked as rear-facing, and it means nothing.
            rear = isinstance(item.part, Device) and any(slot.rear for slot in item.slots)
            alike = item.part, item.location, rear, str(item.split)
            if alike in mounts:
                mounts[alike]["count"] = mounts[alike].get("count", 1) + 1
                continue
            self.lines[f"/equipment/{len(mounts)}"] = item.slots[0].line
            mount = {
                "id": item.part.id,
                "location": item.location,
                "rear": rear,
                "split": item.split,
            }
            mounts[alike] = {key: value for key, value in mount.items() if value}
        return list(mounts.values())


def _name_of(holds: Entry | str) -> str:
    return holds if isinstance(holds, str) else holds.name


def _stays(slot: Slot) -> bool:
    """Whether what is in the slot keeps its place in a converted LAM."""
    if isinstance(slot.holds, str):
        return slot.holds not in (EMPTY, *OFFICIAL_LAM_GEAR)
    return isinstance(slot.holds, Fitting)
