"""A MegaMek unit file → a LAMtech design.

The equipment comes from the slots. The file's list of weapons leaves out too much to be of use.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.parts import Parts
from mechwright.core.evaluation.document import Document
from mechwright.core.inputs.scalars import whole
from mechwright.core.inputs.shapes import load, refusals_as_problem
from mechwright.core.problems import Problem
from mechwright.systems.lamtech import anatomy
from mechwright.systems.lamtech.catalog.entries import STANDARD, Component, Fitting
from mechwright.systems.lamtech.document import BUILT_IN_IDS, DESIGN
from mechwright.systems.lamtech.files import mtf_checks
from mechwright.systems.lamtech.files.mtf_items import Counting, Item
from mechwright.systems.lamtech.files.mtf_names import (
    CONFIGS,
    EMPTY,
    FULL_HEAD_EJECTION,
    OFFICIAL_LAM_GEAR,
    TECH_BASES,
    Slot,
    family,
    is_value,
    look_up,
    number_and_type,
)
from mechwright.systems.lamtech.files.mtf_readout import passage, read_readout
from mechwright.systems.lamtech.files.mtf_text import (
    ARMOR_KEYS,
    BLOCK_SLOTS,
    Line,
    MtfFile,
    malformed,
    parse_mtf_text,
    read_value,
    refused,
)
from mechwright.systems.lamtech.files.rules import Changes, OfficialLam, rules
from mechwright.systems.lamtech.loadout import Loadout
from mechwright.systems.lamtech.mech import Mech

_WHOLE = whole()
# The oldest quads call their front legs arms.
_OLD_QUAD = dict(zip(anatomy.ARMS + anatomy.BIPED_LEGS, anatomy.QUAD_LEGS, strict=True))
_CHASSIS = {name: id_ for id_, name in CONFIGS.items()}
_TECH_BASES = {name: id_ for id_, name in TECH_BASES.items()}
# The file's key for each of the design's.
_KEYS = {
    **{f"/{key}": key for key in ("engine", "gyro", "cockpit", "structure", "myomer", "armor")},
    **dict.fromkeys(("/chassis", "/lam", "/omni"), "config"),
    "": "chassis",
    "/tons": "mass",
    "/tech_base": "techbase",
    "/heat_sinks": "heat sinks",
    "/full_head_ejection": "ejection",
}


def parse_mtf(raw: bytes, catalog: Catalog) -> Document:
    return _Conversion(parse_mtf_text(raw, partial(is_value, catalog)), catalog).document()


class _Conversion:
    def __init__(self, file: MtfFile, catalog: Catalog) -> None:
        self.file = file
        self.catalog = catalog
        self.names = look_up(file, catalog)
        self.config, *self.omni = self.names.choices["config"].split()
        self.chassis_id = _CHASSIS.get(self.config, "biped")
        self.chassis = anatomy.CHASSIS[self.chassis_id]
        self.lines = {
            at: file.values[key].number for at, key in _KEYS.items() if key in file.values
        }
        self.block_lines: dict[str, int] = {}
        self.changes = Changes()
        self.mass = self._number(self._value("mass"))
        self.slots = self._slots()
        self.every_slot = [slot for slots in self.slots.values() for slot in slots]

    def document(self) -> Document:
        design = self._frame()
        frame = self._loadout(design)
        design |= self._cockpit_and_gyro(frame)
        frame = self._loadout(design)
        mtf_checks.check_frame(frame, self.slots, self.block_lines, self.file)
        items = Counting(frame, self._stated("jump") or 1).items(self.slots)
        items += [
            Item(slot.holds, {"center_torso": [slot]})
            for slot in self.names.slotless
            if isinstance(slot.holds, Fitting)
        ]
        if armored := self._sinks_in_slots(frame, "armored"):
            design["heat_sinks"]["armored"] = armored
        built = self._loadout(design | {"equipment": self._equipment(items)})
        mtf_checks.check_equipment(built, items, self.file, self.names)
        self._note_changes(built)
        if self.omni:
            design["heat_sinks"] |= self._omni_heat_sinks(built)
        if self.config == "LAM":
            items = self._converted(items, built)
        design |= {"equipment": self._equipment(items), "criticals": self._criticals(items, frame)}
        design["readout"] = self._identity() | read_readout(self.file.about)
        if notes := passage(self.file.about.get("notes", [])):
            design["notes"] = notes
        return Document(design, self.lines, rules.check(self.changes))

    def _frame(self) -> dict[str, Any]:
        choices, types = self.names.choices, self.names.types
        design = {
            "system": "lamtech",
            "name": " ".join(self._identity().values()),
            "tons": self.mass,
            "chassis": self.chassis_id != "biped" and self.chassis_id,
            "lam": self.config == "LAM",
            "omni": bool(self.omni),
            "tech_base": choices["techbase"] != "Inner Sphere" and _TECH_BASES[choices["techbase"]],
            "engine": self._counted("engine", "rating", types["engine"]),
            "structure": _unusual(types["structure"]),
            "myomer": _unusual(types["myomer"]),
            "full_head_ejection": choices["ejection"] == FULL_HEAD_EJECTION,
            "heat_sinks": self._heat_sinks(),
            "actuators": self._actuators(),
            "armor": self._armor(),
            "armored": self._armored(),
        }
        return {key: value for key, value in design.items() if value or key in ("name", "tons")}

    def _loadout(self, design: dict[str, Any]) -> Loadout:
        """So that the model, and no copy of its rules, says what the slots should hold."""
        parts = Parts(self.catalog)
        try:
            with refusals_as_problem():
                return Mech.of(load(DESIGN, design, parts=parts), parts).loadout
        except Problem as problem:
            line_of = Document(design, self.lines).line_of
            placed = [replace(flaw, line=line_of(flaw.pointer) or 1) for flaw in problem.flaws]
            raise Problem(problem.status, *placed) from None

    def _cockpit_and_gyro(self, usual: Loadout) -> dict[str, str]:
        """Those that are not the usual ones. A QuadVee has its own, whatever the file says."""
        types, named = self.names.types, {}
        for key, part in ("gyro", usual.gyro), ("cockpit", usual.cockpit):
            is_forced = key == "cockpit" and self.chassis_id == "quadvee"
            if key in self.file.values and types[key].id != part.id and not is_forced:
                named[key] = types[key].id
        return named

    def _value(self, key: str) -> Line:
        if key not in self.file.values:
            raise refused(f'The file has no "{key}:" line.', 1, "missing-key")
        return self.file.values[key]

    def _number(self, line: Line) -> int:
        number: int = read_value(_WHOLE, line)
        return number

    def _stated(self, speed: str) -> int | None:
        line = self.file.values.get(f"{speed} mp")
        return self._number(line) if line and line.text else None

    def _identity(self) -> dict[str, str]:
        lines = {"chassis": self._value("chassis"), "model": self.file.values.get("model")}
        for line in lines.values():
            if line and "\N{REPLACEMENT CHARACTER}" in line.text:
                detail = "The name is not UTF-8 text. Save the file as UTF-8."
                raise malformed("bad-encoding", detail, line.number)
        return {key: line.text for key, line in lines.items() if line and line.text}

    def _counted(self, key: str, field: str, type_: Component) -> dict[str, Any]:
        line = self._value(key)
        number = number_and_type(line.text)[0] or line.text
        counted: dict[str, Any] = {field: self._number(Line(line.number, number))}
        return counted | {"type": type_.id} if _unusual(type_) else counted

    def _heat_sinks(self) -> dict[str, Any]:
        """The top of a file may not say whose double heat sinks they are, but their slots do."""
        if "heat sinks" not in self.file.values:
            return {"count": 0} if self.omni else {}
        sink = self.names.types["heat sinks"]
        held = [slot.holds for slot in self.every_slot if isinstance(slot.holds, Component)]
        sink = next((part for part in held if family(part) == family(sink)), sink)
        return self._counted("heat sinks", "count", sink)

    def _sinks_in_slots(self, frame: Loadout, *marks: str) -> int:
        sink = frame.heat_sink
        slots = [slot for slot in self.every_slot if slot.holds is sink]
        marked = sum([slot.number for slot in slots if slot.marks.issuperset(marks)])
        return marked // frame.slots_for(sink.slots)

    def _omni_heat_sinks(self, built: Loadout) -> dict[str, int]:
        """Pods may hold heat sinks while the engine has room, and some in the engine are pods."""
        outside, pods = self._sinks_in_slots(built), self._sinks_in_slots(built, "omnipod")
        housed = min(built.heat_sinks, built.housed_heat_sinks)
        in_engine = max(0, min(housed, built.heat_sinks - outside))
        base = self.file.values.get("base chassis heat sinks")
        if base and base.text.isascii() and base.text.isdigit():
            pods += max(0, in_engine - self._number(base))
        return ({"in_engine": in_engine} if in_engine < housed else {}) | (
            {"pods": pods} if pods else {}
        )

    def _location(self, id_: str, line: int) -> str:
        """Our name for one of the file's locations, or for its rear."""
        ours = id_ if self.chassis.arms else _OLD_QUAD.get(id_, id_)
        if ours.removesuffix("_rear") not in self.chassis.locations:
            raise refused(f"A {self.chassis.name} has no {ours.replace('_', ' ')}.", line)
        return ours

    def _by_location(self, lines: dict[str, int]) -> dict[str, str]:
        """The file's name for each location that it gives on one of these lines, by ours."""
        found: dict[str, str] = {}
        for id_, line in lines.items():
            ours = self._location(id_, line)
            if found.setdefault(ours, id_) != id_:
                raise refused(f"The {ours.replace('_', ' ')} is given under two names.", line)
        return found

    def _slots(self) -> dict[str, list[Slot]]:
        # Some editors write an empty block for a center leg that the mech does not have.
        blocks = {
            id_: block
            for id_, block in self.file.blocks.items()
            if id_ in self.chassis.locations
            or id_ != anatomy.CENTER_LEG
            or any(slot.holds != EMPTY for slot in self.names.slots[id_])
        }
        given = self._by_location({id_: block.number for id_, block in blocks.items()})
        slots = {}
        for id_, location in self.chassis.locations.items():
            if id_ not in given:
                raise refused(f'The file has no "{location.name}:" block.', 1, "missing-key")
            block, capacity = self.names.slots[given[id_]], BLOCK_SLOTS[id_]
            slots[id_] = block[:capacity]
            self.changes.past_the_end += [
                (slot.holds if isinstance(slot.holds, str) else slot.holds.name, id_, slot.line)
                for slot in block[capacity:]
                if slot.holds != EMPTY
            ]
            self.lines[f"/criticals/{id_}"] = self.block_lines[id_] = blocks[given[id_]].number
        return slots

    def _armor(self) -> dict[str, Any]:
        values = self.file.values
        keys = {id_: key for key, id_ in ARMOR_KEYS.items() if key in values}
        given = self._by_location({id_: values[key].number for id_, key in keys.items()})
        armor: dict[str, Any] = {}
        if type_ := _unusual(self.names.types["armor"]):
            armor["type"] = type_
        for usual_key, id_ in ARMOR_KEYS.items():
            if id_.removesuffix("_rear") in self.chassis.locations:
                line = self._value(key := keys[given[id_]] if id_ in given else usual_key)
                if patch := self.names.patchwork.get(key):
                    line = line._replace(text=line.text.rpartition(":")[2])
                    armor.setdefault("patchwork", {}).setdefault(
                        id_.removesuffix("_rear"), patch.id
                    )
                armor[id_] = self._number(line)
                self.lines[f"/armor/{id_}"] = self.lines[f"/armor/patchwork/{id_}"] = line.number
        return armor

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

    def _armored(self) -> list[dict[str, str]]:
        armored = []
        for part, name in BUILT_IN_IDS.items():
            held = [
                (id_, slot)
                for id_, slots in self.slots.items()
                for slot in slots
                if slot.holds == name
            ]
            marked = dict.fromkeys([id_ for id_, slot in held if "armored" in slot.marks])
            if marked and all(id_ in marked for id_, _ in held):
                armored.append({"part": part})
            else:
                armored += [{"part": part, "location": id_} for id_ in marked]
        return armored

    def _note_changes(self, built: Loadout) -> None:
        values, changes = self.file.values, self.changes
        if built.design.full_head_ejection and not built.is_later:
            changes.ejection_line = values["ejection"].number
        for speed, gives in (
            ("walk", [built.walk]),
            ("jump", [built.host.umus or built.jets, built.jets, built.classic_jump]),
        ):
            if (stated := self._stated(speed)) is not None and stated not in gives:
                changes.speeds.append((speed, stated, gives[-1], values[f"{speed} mp"].number))
        changes.fillers = mtf_checks.miscounted_fillers(built, self.slots, self.file)
        about = [line for lines in self.file.about.values() for line in lines]
        changes.garbled = [
            line.number for line in about if "\N{REPLACEMENT CHARACTER}" in line.text
        ]

    def _converted(self, items: list[Item], built: Loadout) -> list[Item]:
        """An official LAM's parts, less the jets that are where LAMtech's gear must go."""
        self.changes.official_lam = OfficialLam(
            gear_slots=sum(slot.holds in OFFICIAL_LAM_GEAR for slot in self.every_slot),
            bimodal=self.names.choices["lam"] == "Bimodal",
            line=self._value("config").number,
        )
        for id_ in self.chassis.lam_gear_locations:
            taken = sum(map(_stays, self.slots[id_]))
            over = taken + built.lam_rules.gear_slots - BLOCK_SLOTS[id_]
            jets = [item for item in items if item.location == id_ and item.part.has("jump-jet")]
            while over > 0 and jets:
                jet = jets.pop()
                items.remove(jet)
                over -= len(jet.slots)
                self.changes.dropped_jets.append((id_, jet.slots[0].line))
        return items

    def _equipment(self, items: list[Item]) -> list[dict[str, Any]]:
        mounts: dict[str, dict[str, Any]] = {}
        counts: Counter[str] = Counter()
        for item in items:
            mount = item.to_json()
            if (alike := str(mount)) not in mounts:
                self.lines[f"/equipment/{len(mounts)}"] = item.slots[0].line
                mounts[alike] = mount
            counts[alike] += item.slots[0].number
        return [
            each | {"count": counts[key]} if counts[key] > 1 else each
            for key, each in mounts.items()
        ]

    def _criticals(self, items: list[Item], frame: Loadout) -> dict[str, list[str | None]]:
        """A slot of what LAMtech removes is empty. The free heat sinks' are kept for MegaMek."""
        labels = {slot.line: item.label for item in items for slot in item.slots}
        criticals = {}
        for id_, slots in self.slots.items():
            own = {family(part): part.id for part in (*frame.types, frame.armor_at[id_])}
            names = [labels.get(slot.line) or _listed(slot, own) for slot in slots]
            if self.config == "LAM" and id_ in self.chassis.lam_gear_locations:
                _make_room_for_gear(names, frame)
            while names and names[-1] is None:
                names.pop()
            criticals[id_] = names
        return {id_: names for id_, names in criticals.items() if names}


def _unusual(part: Component) -> str | None:
    return None if part.id == STANDARD[part.kind] else part.id


def _listed(slot: Slot, own: dict[str, str]) -> str | None:
    """Structure and armor slots are of the mech's own kind, whatever base they are written with."""
    if isinstance(slot.holds, str):
        return None if slot.holds in (EMPTY, *OFFICIAL_LAM_GEAR) else slot.holds
    return own.get(family(slot.holds))


def _make_room_for_gear(names: list[str | None], frame: Loadout) -> None:
    """LAMtech's gear takes the first empty slot, or else that of the last thing that can move."""
    movable = {part.id for part in frame.types}
    spare = [at for at, name in enumerate(names) if name is None]
    spare += [at for at, name in reversed(list(enumerate(names))) if name in movable]
    for index in spare[: frame.lam_rules.gear_slots]:
        names[index] = anatomy.LAM_GEAR


def _stays(slot: Slot) -> bool:
    """Whether what is in the slot keeps its place in a converted LAM."""
    if isinstance(slot.holds, str):
        return slot.holds not in (EMPTY, *OFFICIAL_LAM_GEAR)
    return isinstance(slot.holds, Fitting)
