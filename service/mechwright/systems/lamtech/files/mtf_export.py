"""A LAMtech mech → a MegaMek unit file, in the order that MegaMek itself writes one."""

from collections.abc import Iterator

from mechwright.core.catalogs.entries import Entry
from mechwright.core.names import one_line, quoted
from mechwright.core.numbers import decimal_text
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.systems.lamtech import anatomy
from mechwright.systems.lamtech.catalog.components import CLAN, INNER_SPHERE, FrameType
from mechwright.systems.lamtech.catalog.entries import STANDARD, UNLISTED, Component
from mechwright.systems.lamtech.classic.layout import Layout, Slot
from mechwright.systems.lamtech.files import mtf_names
from mechwright.systems.lamtech.files.mtf_readout import readout_lines
from mechwright.systems.lamtech.files.mtf_text import ARMOR_KEYS, BLOCK_SLOTS
from mechwright.systems.lamtech.mech import Mech
from mechwright.systems.lamtech.readout import Readout
from mechwright.systems.lamtech.wording import counted, placed

_BLOCK_LINES = 12
_MOST_HEAT_SINKS = 99
_UNOFFICIAL = 5
# For each tier: MegaMek's rules level, and a year by which all of its parts existed.
_LEVELS = {
    "introductory": (1, 3025),
    "star-league": (2, 3050),
    "standard": (2, 3150),
    "advanced": (3, 3150),
    "experimental": (4, 3150),
}
_ARMOR_KEY = {id_: key.removesuffix(" armor").upper() for key, id_ in ARMOR_KEYS.items()}
_REARS = ("left_torso_rear", "right_torso_rear", "center_torso_rear")
# What may differ between a part and the newest version of it, with MegaMek's part still meant.
_WORDS = ("aliases", "source", "provenance", "unpublished", "name", "short_name")


def write_mtf(mech: Mech) -> bytes:
    """Raises a Problem that names all that MegaMek cannot hold."""
    writer = _Writer(mech)
    if flaws := [
        Flaw("not-exportable", f"MegaMek cannot hold {what}.", at)
        for what, at in writer.obstacles()
    ]:
        raise Problem(WRONG_SHAPE, *flaws)
    groups = ["\n".join(lines) for group in writer.groups() if (lines := list(group))]
    return ("\n\n".join(groups) + "\n").encode()


class _Writer:
    def __init__(self, mech: Mech) -> None:
        self.mech = mech
        self.loadout = loadout = mech.loadout
        self.readout = mech.design.readout or Readout()
        legs = loadout.body.legs
        limbs = (loadout.body.arms, legs) if loadout.body.arms else (legs[:2], legs[2:])
        self.order = (*limbs[0], *anatomy.SIDE_TORSOS, "center_torso", "head", *limbs[1])
        self.known = {part: self._in_megamek(part) for part in loadout.used}
        # The free heat sinks take slots again. They go last, unless only going first fits them.
        self.layout = Layout(loadout)
        if loadout.heat_sinks > _MOST_HEAT_SINKS or not self.layout.add_free_sinks():
            self.layout = Layout(loadout, free_sinks=True)
        self.pod_sinks = mech.design.heat_sinks.pods

    def _in_megamek(self, part: Component) -> Component | None:
        """The entry that has its names. For an older catalog's part that is in our newest."""
        if part.id in self.mech.catalog.homebrew:
            return None
        if _has_names(part):
            return part
        newest = self.mech.catalog.catalog.newest().entries.get(part.id)
        is_same = newest and (part is UNLISTED.get(part.kind) or _has_figures_of(newest, part))
        return newest if is_same and isinstance(newest, Component) and _has_names(newest) else None

    def obstacles(self) -> Iterator[tuple[str, str]]:
        design, loadout, parts = self.mech.design, self.loadout, self.mech.catalog
        for id_, places in parts.unpublished.items():
            if entry := parts.homebrew.get(id_):
                yield f"the homebrew {quoted(entry.name)}", places[0] or entry.at
        for part, known in self.known.items():
            if known is None and part.id not in parts.homebrew:
                yield f"{quoted(part.name)}, which is none of its parts", loadout.named_at[part]
        if design.lam:
            yield "LAMtech's LAM gear", "/lam"
        if loadout.heat_sinks > _MOST_HEAT_SINKS:
            yield f"more than {_MOST_HEAT_SINKS} heat sinks", "/heat_sinks/count"
        yield from self._misplaced()
        yield from self._lack_of_room()

    def _misplaced(self) -> Iterator[tuple[str, str]]:
        design, loadout = self.mech.design, self.loadout
        for mount in design.equipment:
            if mount.detachable:
                yield f"a detachable weapon: {placed(mount)}", f"{mount.at}/detachable"
            for id_ in [id_ for id_ in mount.locations if id_ not in loadout.body.locations]:
                yield f"{placed(mount)}: a {loadout.body.name} has no {_words(id_)}", mount.at
        for id_, points in loadout.armor_given.items():
            if points and id_.removesuffix("_rear") not in loadout.body.locations:
                yield f"armor on the {_words(id_)} of a {loadout.body.name}", f"/armor/{id_}"

    def _lack_of_room(self) -> Iterator[tuple[str, str]]:
        for id_, bay in self.layout.bays.items():
            if (used := len(bay.cells) - bay.free) > BLOCK_SLOTS[id_] or bay.free < 0:
                yield f"{counted(used, 'slot')} in the {_words(id_)}", "/equipment"
        # A design that is short of room by its own rules is written as it is, and is illegal there.
        own = [part for part, _ in self.mech.table.layout.unplaced]
        for part, slots in self.layout.unplaced:
            if part not in own or part.has("heat-sink"):
                lacks = f"{counted(slots, 'slot')} of {one_line(part.name)}"
                yield f"{lacks}: there is no room, once the free sinks have slots", "/heat_sinks"

    def groups(self) -> Iterator[Iterator[str]]:
        readout = self.readout
        yield from (self._identity(), self._kind(), readout_lines(readout, "quirk", "weaponquirk"))
        yield from (self._build(), self._movement(), self._armor(), self._weapons())
        yield from map(self._block, self.order)
        for key in "overview", "capabilities", "deployment", "history":
            yield readout_lines(readout, key)
        yield readout_lines(readout, "manufacturer", "primaryfactory", "systemmanufacturer")
        yield readout_lines(readout, "systemmode", "imagefile")
        if notes := one_line(self.mech.design.notes or "").strip():
            yield iter([f"notes:{notes}"])

    def _identity(self) -> Iterator[str]:
        """The readout's two halves of the name serve only while the design still has that name."""
        name, chassis, model = self.mech.design.name, self.readout.chassis, self.readout.model or ""
        if not chassis or f"{chassis} {model}".strip() != name:
            keeps_chassis = chassis and name.startswith(f"{chassis} ")
            chassis, model = (
                (chassis, name[len(chassis) :]) if chassis and keeps_chassis else (name, "")
            )
        yield "generator:Mechwright"
        yield f"chassis:{one_line(chassis).strip()}"
        yield from readout_lines(self.readout, "clanname")
        yield f"model:{one_line(model).strip()}"
        yield from readout_lines(self.readout, "mul id")

    def _kind(self) -> Iterator[str]:
        design, readout = self.mech.design, self.readout
        level, year = _LEVELS[self.loadout.tech_level]
        if readout.rules_level and min(level, 2) <= readout.rules_level <= _UNOFFICIAL:
            level = readout.rules_level
        yield f"Config:{mtf_names.CONFIGS[design.chassis]}{' OmniMek' * design.omni}"
        yield f"techbase:{mtf_names.TECH_BASES[design.tech_base]}"
        yield f"era:{readout.era or year}"
        yield from readout_lines(readout, "source")
        yield f"rules level:{level}"
        yield from readout_lines(readout, "role")

    def _type(self, part: Component) -> str:
        known = self.known[part]
        assert isinstance(known, FrameType), "it is among the obstacles"
        return one_line(known.mtf_type or "")

    def _is_clan(self, part: Component) -> bool:
        known = self.known[part] or part
        return known.tech_base == CLAN or (known.tech_base != INNER_SPHERE and self.loadout.is_clan)

    def _build(self) -> Iterator[str]:
        loadout, engine, structure = self.loadout, self.loadout.engine, self.loadout.structure
        base = "(Clan) Engine" if self._is_clan(engine) else "Engine(IS)"
        yield f"mass:{loadout.tons}"
        large = "Large " * loadout.has_large_engine
        yield f"engine:{loadout.engine_rating} {large}{self._type(engine)} {base}"
        yield f"structure:{self._type(structure)}"
        yield f"myomer:{self._type(loadout.myomer)}"
        if loadout.chassis == "quadvee":
            yield f"motive:{'Wheel' if 'wheels' in loadout.traits else 'Track'}"
        usual = STANDARD["cockpit"], STANDARD["gyro"]
        if (loadout.cockpit.id, loadout.gyro.id) != usual or loadout.build:
            yield f"cockpit:{self._type(loadout.cockpit)}"
            yield f"gyro:{self._type(loadout.gyro)}"
        if self.mech.design.full_head_ejection:
            yield f"ejection:{mtf_names.FULL_HEAD_EJECTION}"
        for each in loadout.fitted_with("heat-sink-kit"):
            yield f"heat sink kit:{self._name(each.part)}"

    def _movement(self) -> Iterator[str]:
        loadout = self.loadout
        yield f"heat sinks:{loadout.heat_sinks} {self._type(loadout.heat_sink)}"
        if loadout.omni:
            outside = loadout.classic_heat_sinks_in_slots
            in_engine = min(loadout.heat_sinks, loadout.housed_heat_sinks)
            yield f"base chassis heat sinks:{max(0, in_engine - max(0, self.pod_sinks - outside))}"
        for each in loadout.fitted:
            if not each.slots and not each.part.has("heat-sink-kit"):
                yield from [f"nocrit:{self._name(each.part)}:None"] * each.number
        yield f"walk mp:{loadout.walk}"
        yield f"jump mp:{loadout.jets or loadout.classic_jump}"

    def _armor(self) -> Iterator[str]:
        loadout, patchwork = self.loadout, self.mech.design.armor.patchwork

        def name(armor: Component) -> str:
            return f"{self._type(armor)}({'Clan' if self._is_clan(armor) else 'Inner Sphere'})"

        yield f"armor:{mtf_names.PATCHWORK if patchwork else name(loadout.armor)}"
        for id_ in (*self.order, *_REARS):
            patch = ""
            if patchwork and (armor := loadout.armor_at.get(id_)):
                patch = f"{'Clan' if self._is_clan(armor) else 'IS'} {name(armor)}:"
            yield f"{_ARMOR_KEY[id_]} armor:{patch}{loadout.armor_given.get(id_, 0)}"

    def _weapons(self) -> Iterator[str]:
        weapons = sorted(
            self.loadout.fitted_with("weapon"), key=lambda each: self.order.index(each.location)
        )
        yield f"Weapons:{sum([each.number for each in weapons])}"
        for each in weapons:
            name = one_line(each.part.name).removeprefix("Clan ")
            yield from [f"{name}, {anatomy.LOCATIONS[each.location].name}"] * each.number

    def _block(self, id_: str) -> Iterator[str]:
        cells = _as_megamek_reads(self.layout.bays[id_].cells, id_)
        yield f"{anatomy.LOCATIONS[id_].name}:"
        for cell in (cells + [None] * _BLOCK_LINES)[:_BLOCK_LINES]:
            yield self._slot(cell) if cell else mtf_names.EMPTY

    def _slot(self, slot: Slot) -> str:
        armored = " (ARMORED)" * slot.armored
        if slot.part is None:
            return ("Fusion Engine" if slot.name == anatomy.ENGINE else slot.name) + armored
        if slot.part.has("heat-sink"):
            return self._heat_sink(slot)
        name, mount = self._name(slot.part), slot.mount
        if slot.fitted is None or mount is None:
            return name
        if mount.paired and slot.unit + 1 < slot.fitted.number:
            name = f"{name}|{name}"
        if mount.rear:
            names = (self.known[slot.part] or slot.part).mtf_names
            facing = (one_line(each) for each in names if each.endswith(mtf_names.FACES_REAR))
            name = next(facing, f"{name} (R)")
        name += " (T)" * mount.turret + " (OMNIPOD)" * mount.pod
        if mount.fitting.sizing.uses("size"):
            size = decimal_text(mount.size, 12)
            name += f":SIZE:{size if '.' in size else size + '.0'}"
        return name + armored

    def _heat_sink(self, slot: Slot) -> str:
        """A slot of compact heat sinks says how many it holds. The last may hold fewer."""
        sink, outside = self.loadout.heat_sink, self.loadout.classic_heat_sinks_in_slots
        before = slot.unit * sink.packing
        is_full = outside - before >= sink.packing
        name = self._name(sink) if is_full else (self.known[sink] or sink).mtf_names[-1]
        is_armored = before < self.mech.design.heat_sinks.armored
        return name + " (OMNIPOD)" * (before < self.pod_sinks) + " (ARMORED)" * is_armored

    def _name(self, part: Component) -> str:
        """The first of its names that does not start with the other tech base."""
        names = (self.known[part] or part).mtf_names or (part.name,)
        other = ("IS",) if self._is_clan(part) else ("CL", "Clan")
        return one_line(next((name for name in names if not name.startswith(other)), names[0]))


def _as_megamek_reads(cells: list[Slot | None], location: str) -> list[Slot | None]:
    """It looks for an arm's actuators on the first lines, and for a part's slots in one run."""

    def place(index: int) -> tuple[int, int]:
        cell = cells[index]
        if cell and cell.part is None and location in anatomy.ARMS:
            return -1, _ARM_ORDER.index(cell.name)
        is_whole = cell and cell.fitted and not (cell.part and cell.part.layout)
        return next(at for at, other in enumerate(cells) if other is cell) if is_whole else index, 0

    return [cells[index] for index in sorted(range(len(cells)), key=place)]


_ARM_ORDER = (*anatomy.ARM_ACTUATORS, anatomy.LOWER_ARM, anatomy.HAND)


def _has_names(part: Component) -> bool:
    return bool(part.mtf_type if isinstance(part, FrameType) else part.mtf_names)


def _has_figures_of(newest: Entry, part: Entry) -> bool:
    theirs = newest.to_json()
    return all(
        theirs.get(key) == value for key, value in part.to_json().items() if key not in _WORDS
    )


def _words(location: str) -> str:
    return location.replace("_", " ")
