"""Whether the top of a MegaMek file and its slots tell the same story."""

from collections import Counter

from mechwright.core.names import one_line
from mechwright.systems.lamtech import anatomy
from mechwright.systems.lamtech.catalog.entries import STANDARD, Component, Fitting
from mechwright.systems.lamtech.classic.layout import armor_places
from mechwright.systems.lamtech.document import Mount
from mechwright.systems.lamtech.files.mtf_items import Held, Item, wrong_count
from mechwright.systems.lamtech.files.mtf_names import Names, family
from mechwright.systems.lamtech.files.mtf_text import MtfFile, refused
from mechwright.systems.lamtech.files.rules import Miscount
from mechwright.systems.lamtech.loadout import Loadout
from mechwright.systems.lamtech.wording import counted

# A file with another number of these has another engine, gyro or cockpit than it says.
_TELLTALES = (anatomy.ENGINE, anatomy.GYRO, anatomy.COCKPIT, anatomy.SENSORS, anatomy.LIFE_SUPPORT)


def check_frame(frame: Loadout, slots: Held, block_lines: dict[str, int], file: MtfFile) -> None:
    for id_, location in frame.body.locations.items():
        wanted, found = Counter(frame.built_in[id_]), Counter(slot.holds for slot in slots[id_])
        for name in _TELLTALES:
            if found[name] != wanted[name]:
                raise refused(
                    f"The {location.words} has {counted(found[name], 'slot')} of {name}. "
                    f"With {_makeup(frame)} it has {wanted[name]}.",
                    block_lines[id_],
                )
    _check_types(frame, slots, file)


def _makeup(frame: Loadout) -> str:
    engine, gyro, cockpit = (
        one_line(each.name) for each in (frame.engine, frame.gyro, frame.cockpit)
    )
    if (frame.gyro.id, frame.cockpit.id) == (STANDARD["gyro"], STANDARD["cockpit"]):
        return f"{engine} and a standard gyro and cockpit"
    return f"{engine}, {gyro} and {cockpit}"


def _check_types(frame: Loadout, slots: Held, file: MtfFile) -> None:
    declared = {part.kind: part for part in frame.types}
    families = {family(part) for part in frame.types if part.kind != "heat-sink"}
    every = sorted([slot for block in slots.values() for slot in block], key=lambda slot: slot.line)
    for slot in every:
        part = slot.holds
        if isinstance(part, str | Fitting):
            continue
        if part is not frame.heat_sink and family(part) not in families:
            name = one_line(declared[part.kind].name)
            raise refused(f"This is {one_line(part.name)}, in a file of {name}.", slot.line)
        if "armored" in slot.marks and part is not frame.heat_sink:
            raise refused(f"A slot of {one_line(part.name)} cannot be armored.", slot.line)
    if sinks := sum([slot.number for slot in every if slot.holds is frame.heat_sink]):
        count = frame.design.heat_sinks.count
        if sinks > count * frame.slots_for(frame.heat_sink.slots):
            line = file.values["heat sinks"].number if "heat sinks" in file.values else 1
            raise refused(f"The slots hold more heat sinks than these {count}.", line)


def check_equipment(built: Loadout, items: list[Item], file: MtfFile, names: Names) -> None:
    if names.says_masc and not built.mounts["masc"]:
        raise refused("The myomer is MASC, and no slot holds it.", file.values["myomer"].number)
    motive = {"Track": "tracks", "Wheel": "wheels"}.get(names.choices["motive"])
    if motive and built.chassis == "quadvee" and motive not in built.traits:
        raise refused(f"The QuadVee runs on {motive}, and has none.", file.values["motive"].number)
    for item in items:
        if item.part.has("spreadable"):
            wanted = built.size_of(Mount(fitting=item.part, location=item.location))[1]
            if len(item.slots) != wanted or len(item.places) > 3:
                raise wrong_count(item.part, item.location, item.slots, wanted, item.slots[0].line)


def miscounted_fillers(built: Loadout, slots: Held, file: MtfFile) -> list[Miscount]:
    """Its structure, armor and myomer, where the file has more or fewer slots than they take."""
    held = [slot.holds for block in slots.values() for slot in block]
    found = Counter(family(part) for part in held if isinstance(part, Component))
    wanted: dict[Component, int] = {
        part: built.slots_for(part.slots) for part in (built.structure, built.myomer)
    }
    for id_, count in armor_places(built):
        wanted[built.armor_at[id_]] = wanted.get(built.armor_at[id_], 0) + count
    if not armor_places(built):
        wanted[built.armor] = built.slots_for(built.armor.slots)
    return [
        Miscount(part, found[family(part)], count, built.types[part], file.values[part.kind].number)
        for part, count in wanted.items()
        if found[family(part)] != count and part.kind in file.values
    ]
