"""The lists of parts in docs/gurps.md, which `make generate` writes from the newest catalog."""

from collections.abc import Iterator

from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.catalogs.entries import Entry
from mechwright.core.numbers import decimal_text
from mechwright.systems.gurps.catalog.entries import Engine

# Each kind of part that a design can name, with the field that names it.
_KINDS = {
    "crew-station": "Crew stations: a component",
    "life-system": "Life systems: a component with `man_days`",
    "equipment": "Equipment: a component",
    "energy-bank": "Energy banks: a component with `stored_kws`",
    "tank": "Tanks: a component with `gallons`",
    "fuel": "Fuels: a tank's `fuel`",
    "hardpoint": "Hardpoints and bays: a component with `capacity_lb`",
    "drivetrain": "Drivetrains: `drivetrain`",
    "motor-option": "Arm motor options: `motor_options`",
    "wing-type": "Wing types: `wing_type`",
    "wheel-type": "Wheel types: `wheel_type`",
    "frame": "Frames: `frame`",
    "materials": "Materials: `materials`",
    "streamlining": "Streamlining: `streamlining`",
    "hull-lines": "Hull lines: `hull_lines`",
    "feature": "Features: `features`",
    "surface-feature": "Surface features: `features`",
    "armor": "Armor: its `type`",
    "coverage": "Armor coverage: its `coverage`",
}


def parts_list(catalog: Catalog) -> Iterator[str]:
    for kind, unit in (("power-plant", "kW"), ("thruster", "lb of thrust")):
        heading = kind.replace("-", " ").capitalize()
        yield f"| {heading} | First TL | Weight at that TL | Fuel | Needs air |"
        yield "|---|---|---|---|---|"
        yield from (
            _engine(each, unit) for each in catalog.by_kind[kind] if isinstance(each, Engine)
        )
        yield ""
    yield from ("| Kind, and where it goes | Parts |", "|---|---|")
    for kind, heading in _KINDS.items():
        yield f"| {heading} | {', '.join(map(_named, catalog.by_kind[kind]))} |"


def _named(entry: Entry) -> str:
    tl = getattr(entry, "tl", 0)
    return f"`{entry.id}` (TL{tl})" if tl else f"`{entry.id}`"


def _engine(engine: Engine, unit: str) -> str:
    row = engine.rows[0]
    weight = f"{decimal_text(row.lb_each)} lb for each {unit}"
    weight += f", and {decimal_text(row.base_lb, commas=True)} lb" if row.base_lb else ""
    fuel = f"`{engine.fuel}`" if engine.fuel else "draws power" if row.kw_each else "none"
    air = "yes" if engine.needs_air else "no"
    return f"| `{engine.id}` | {engine.tl} | {weight} | {fuel} | {air} |"
