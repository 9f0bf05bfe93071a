"""The kinds of part in a LAMtech catalog."""

from mechwright.core.catalogs.entries import Entry
from mechwright.systems.lamtech.catalog.components import (
    ArmorType,
    CockpitType,
    Component,
    EngineType,
    GyroType,
    HeatSinkType,
    MyomerType,
    StructureType,
)
from mechwright.systems.lamtech.catalog.fittings import (
    Device,
    Equipment,
    Fitting,
    Hatchet,
    JumpJet,
    Masc,
    PhysicalWeapon,
    Umu,
)
from mechwright.systems.lamtech.catalog.weapons import Ammunition, Artillery, Weapon

__all__ = [
    "Ammunition",
    "ArmorType",
    "Artillery",
    "CockpitType",
    "Component",
    "Device",
    "EngineType",
    "Equipment",
    "Fitting",
    "GyroType",
    "Hatchet",
    "HeatSinkType",
    "JumpJet",
    "Masc",
    "MyomerType",
    "PhysicalWeapon",
    "StructureType",
    "Weapon",
]

WEAPON_KINDS = ("energy-weapon", "ballistic-weapon", "missile-weapon")
MELEE_KINDS = ("hatchet", "physical-weapon")
# What ammunition can be for.
DEVICE_KINDS = (*WEAPON_KINDS, "artillery", "equipment")
# In the order of the critical table.
FITTING_KINDS = (
    *(*WEAPON_KINDS, "artillery", *MELEE_KINDS),
    *("ammunition", "equipment", "masc", "jump-jet", "umu"),
)
KINDS: dict[str, type[Entry]] = {
    "engine": EngineType,
    "gyro": GyroType,
    "cockpit": CockpitType,
    "structure": StructureType,
    "armor": ArmorType,
    "myomer": MyomerType,
    "heat-sink": HeatSinkType,
    **dict.fromkeys(WEAPON_KINDS, Weapon),
    "artillery": Artillery,
    "hatchet": Hatchet,
    "physical-weapon": PhysicalWeapon,
    "ammunition": Ammunition,
    "equipment": Equipment,
    "masc": Masc,
    "jump-jet": JumpJet,
    "umu": Umu,
}
# What a design has when it names no other, by kind.
STANDARD = {
    "engine": "fusion-engine",
    "structure": "standard-structure",
    "armor": "standard-armor",
    "heat-sink": "single-heat-sink",
    "gyro": "standard-gyro",
    "cockpit": "standard-cockpit",
    "myomer": "standard-myomer",
}
# A catalog need not list these three, since its tables have all of their figures.
UNLISTED = {
    kind: KINDS[kind](id=STANDARD[kind], kind=kind, name=f"Standard {kind.title()}")
    for kind in ("gyro", "cockpit", "myomer")
}
