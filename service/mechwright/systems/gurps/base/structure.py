"""Step 3: structure, armor and the features that are priced by area."""

from mechwright.core.catalogs.entries import Entry
from mechwright.core.inputs.scalars import refusal
from mechwright.core.numbers import Exact, product, round_down, total
from mechwright.core.results.worksheet import GIVEN, OTHERS
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.catalog.entries import ArmorType, Coverage, Grade, SurfaceRow
from mechwright.systems.gurps.document.locations import FACES, Armor
from mechwright.systems.gurps.machine import Machine, Section, Stats, line_formula

_STRUCTURE = line_formula(
    "{area_sf} × {row.lb_per_sf} × {frame.weight} × {materials.weight} × {other_weight}",
    cost="{area_sf} × {row.cost_per_sf} × {frame.cost} × {materials.cost} × {streamlining.cost}"
    " × {other_cost}",
)
_BY_AREA = line_formula(
    "{area_sf} × {row.lb_per_sf} × {solid}", cost="{area_sf} × {row.cost_per_sf}"
)
_FEATURE = line_formula(cost="{flat_cost} + {entry.cost_per_gear_sf} × ({gear_sf})")
_ARMOR_LB = "{count} × {area} × {mean_dr} × {row.lb} × {coverage.weight}"
_ARMOR_LINE = line_formula(_ARMOR_LB + " × {solid}", cost=_ARMOR_LB + " × {entry.cost_per_lb}")
_ARMOR = {
    "pd": "the PD table at that DR, with any slope's bonus",
    **{
        f"faces.{face}.dr": "the face's DR, times any slope's multiplier, rounded down"
        for face in FACES["body"]
    },
    "chance_in_6": "{coverage.chance_in_6}",
    "blast_dr": "floor({dr} × {coverage.blast_share})",
    OTHERS: GIVEN,
}
_NO_ARMOR = Armor()


def build_structure(machine: Machine, frame: Grade, materials: Grade) -> None:
    book, design = machine.book, machine.design
    areas = [product(section.count, section.area_sf) for section in machine.sections]
    area = machine.work.put("area_sf", total(areas), "{areas}", sources.AREAS, areas=areas)
    weights = [feature.structure_weight for feature in machine.traits.features]
    costs = [feature.structure_cost for feature in machine.traits.features]
    if machine.of_kind("wing"):
        costs.append(book.structure.winged_cost)
    if machine.body.kw:
        weights.append(book.structure.flexibody)
        costs.append(book.structure.flexibody)
    transformable = book.transformable_structure if machine.transforms else None
    if transformable:
        weights.append(transformable.weight)
        costs.append(transformable.cost + transformable.cost_per_mode * len(design.modes))
    other_weight, other_cost = 0 if machine.of_energy else product(*weights), product(*costs)
    row = machine.row(book.structure, book.structure.rows, f"{design.at}/tl")
    streamlining = machine.streamlining
    machine.line(
        ("Transformable structure" if transformable else "Structure", "structure", None, 1),
        (
            product(area, row.lb_per_sf, frame.weight, materials.weight, other_weight),
            0,
            product(
                area, row.cost_per_sf, frame.cost, materials.cost, streamlining.cost, other_cost
            ),
            0,
        ),
        _STRUCTURE,
        sources.STRUCTURE,
        row=row,
        frame=frame,
        materials=materials,
        streamlining=streamlining,
        other_weight=other_weight,
        other_cost=other_cost,
        entries=(book.structure, transformable, machine.traits.features),
    )
    made = {"frame": frame.name, "materials": materials.name, "streamlining": streamlining.name}
    machine.work.put("structure", made, GIVEN, sources.STRUCTURE)


def add_features(machine: Machine) -> None:
    design, area = machine.design, machine.stats["area_sf"]
    places = {entry: f"{design.at}/features/{i}" for i, entry in enumerate(design.features)}
    surfaces: list[tuple[Entry, tuple[SurfaceRow, ...], str]] = [
        (entry, entry.rows, places[entry]) for entry in machine.traits.surfaces
    ]
    if design.sealed:
        surfaces.append((machine.book.sealing, machine.book.sealing.rows, f"{design.at}/sealed"))
    solid = 0 if machine.of_energy else 1
    for entry, rows, at in surfaces:
        row = machine.row(entry, rows, at)
        figures = (product(area, row.lb_per_sf, solid), 0, product(area, row.cost_per_sf), 0)
        what = (entry.name, "surface-feature", None, 1)
        machine.line(what, figures, _BY_AREA, sources.SURFACE, entry=entry, row=row, solid=solid)

    for feature in machine.traits.features:
        machine.needs_tl(feature.tl, feature.name, places[feature])
        if feature.cost or feature.cost_per_gear_sf:
            flat = 0 if feature.free_in_suit and design.kind == "battlesuit" else feature.cost
            gear_sf = _gear_areas(machine) if feature.cost_per_gear_sf else []
            machine.line(
                (feature.name, "feature", None, 1),
                (0, 0, flat + product(feature.cost_per_gear_sf, total(gear_sf)), 0),
                _FEATURE,
                sources.COMPONENTS,
                entry=feature,
                flat_cost=flat,
                gear_sf=gear_sf,
            )


def _gear_areas(machine: Machine) -> list[Exact]:
    """The areas of its legs, wheels and tracks, and of all else that it moves on in any mode."""
    return [
        product(section.count, section.area_sf)
        for section in machine.sections
        if section.gear
        or section.kind == "leg"
        or any(each.limbs[section.name].ground_kw is not None for each in machine.configurations)
    ]


def add_armor(machine: Machine) -> None:
    usual = machine.design.armor or _NO_ARMOR
    locations = machine.work.section("locations")
    for section in machine.sections:
        own = section.spec.armor or _NO_ARMOR
        dr = (usual.dr if own.dr is None else own.dr) or 0
        faces = _faces(section, dr)
        entry = own.type or usual.type
        coverage = own.coverage or usual.coverage
        coverage = coverage or machine.book.parts.get_noted("coverage-full", Coverage)
        armor: Stats = {"type": None, "dr": dr, "pd": 0}
        if any(faces.values()) if faces else dr:
            if entry is None:
                at = own.at or usual.at or section.spec.at
                raise refusal("missing-key", 'Armor with a DR needs a "type".', f"{at}/type")
            at = f"{own.at if own.type else usual.at}/type"
            armor = _armor(machine, section, (entry, coverage), dr, faces, at)
        source = sources.CHEESECAKE if "blast_dr" in armor else sources.ARMOR
        locations.section(section.name).put("armor", armor, _ARMOR, source, coverage=coverage)


def _faces(section: Section, dr: int) -> dict[str, int]:
    """The DR of each face before its slope, if they are not all alike."""
    spec = section.spec
    if not spec.face_dr and not spec.slope:
        return {}
    given = vars(spec.face_dr) if spec.face_dr else {}
    return {face: given.get(face, dr) for face in FACES[section.kind]}


def _armor(
    machine: Machine,
    section: Section,
    made_of: tuple[ArmorType, Coverage],
    dr: int,
    faces: dict[str, int],
    at: str,
) -> Stats:
    entry, coverage = made_of
    row = machine.row(entry, entry.rows, at)
    mean_dr = product(sum(faces.values()), over=len(faces)) if faces else dr
    weight = product(section.count, section.area_sf, mean_dr, row.lb, coverage.weight)
    solid = 0 if machine.of_energy else 1
    machine.line(
        (f"{entry.name} armor", "armor", section, section.count),
        (weight if solid else 0, 0, product(weight, entry.cost_per_lb), 0),
        _ARMOR_LINE,
        sources.ARMOR,
        entry=entry,
        row=row,
        coverage=coverage,
        area=section.area_sf,
        mean_dr=mean_dr,
        solid=solid,
    )
    section.hard_dr = min(faces.values(), default=dr) if entry.hard else 0
    armor: Stats = {"type": entry.name, "dr": dr, "pd": _pd(machine, entry, dr)}
    if coverage.chance_in_6 < 6 or coverage.blast_share != 1:
        armor["coverage"] = coverage.name
        armor["chance_in_6"] = coverage.chance_in_6
        armor["blast_dr"] = round_down(dr * coverage.blast_share)
    if faces:
        armor["faces"] = {
            face: _face(machine, entry, face_dr, getattr(section.spec.slope, face, 0))
            for face, face_dr in faces.items()
        }
    return armor


def _face(machine: Machine, entry: ArmorType, dr: int, degrees: int) -> dict[str, Exact]:
    pd = _pd(machine, entry, dr)
    if not degrees or not dr:
        return {"dr": dr, "pd": pd}
    slopes = machine.book.slopes
    return {
        "dr": round_down(dr * getattr(slopes, f"dr_at_{degrees}")),
        "pd": pd + getattr(slopes, f"pd_at_{degrees}"),
    }


def _pd(machine: Machine, entry: ArmorType, dr: int) -> int:
    table = machine.book.passive_defense
    row = table.thresholds.reached(dr)
    pd = table.pd[row] if row >= 0 else 0
    return pd if entry.most_pd is None else min(pd, entry.most_pd)
