"""Step 2: each location's volume, and from that its area, Size Modifier and hit points."""

from collections.abc import Iterable, Mapping

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.numbers import Exact, half_up, product, ratio, total
from mechwright.core.results.model import GIVEN, Model, Worked, given, lazy, stat
from mechwright.systems.gurps import sources
from mechwright.systems.gurps.base.armor import Armor, armor_by_section
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.base.lines import Line
from mechwright.systems.gurps.catalog.entries import LocationKind
from mechwright.systems.gurps.document.locations import SIDES
from mechwright.systems.gurps.limits import workable

# A design that gives these no volume gets one in proportion to the body's.
_FOLLOW_THE_BODY = ("leg", "wing", "wheels", "tracks")
# These need access space, except in a pod.
_SERVICED = ("drivetrain", "thruster", "power-plant")
_SOURCE = (
    f"{sources.VOLUMES}, areas and hit points. Our ruling: a location that is given no volume "
    "has the least that holds its contents and suits the body"
)
_READS = ["layout.book.areas", "layout.frame", "section.wing", "section.gear"]


class Space(Model):
    """What a location holds, for all of its count together."""

    section: Section
    contents: list[Exact]
    factor: Exact

    @lazy
    def needed_cf(self) -> Exact:
        needed = product(total(self.contents), self.factor, over=self.section.count)
        return workable(needed, self.section.spec.at)

    @property
    def volume_cf(self) -> Exact:
        """Of each, before the body's size has its say."""
        return self.section.spec.volume_cf or self.needed_cf


class SizedLocation(Model, schema="LocationStats", source=_SOURCE, reads=_READS):
    kind: LocationKind = given(GIVEN)
    count: int = given(GIVEN)
    layout: Layout
    section: Section
    space: Space
    plating: Armor
    # What the body's volume asks of it, if the design gives it none.
    least_cf: Exact

    @stat("({contents}) ÷ {count} × {factor}")
    def needed_cf(self) -> Worked[Exact]:
        """The volume that its contents need."""
        space = self.space
        return Worked(space.needed_cf, contents=space.contents, factor=space.factor)

    @stat("max({needed_cf}, {least_cf})")
    def volume_cf(self) -> Worked[Exact]:
        """Of each."""
        if volume := self.section.spec.volume_cf:
            return Worked(volume, GIVEN)
        return Worked(max(self.space.needed_cf, self.least_cf))

    @stat("the area table at {volume_cf} cf, × {area_factor}")
    def area_sf(self) -> Worked[Exact]:
        """Of each."""
        layout, volume, wing = self.layout, self.volume_cf, self.section.wing
        area = product(layout.area_of(volume), wing.area) if wing else layout.area_of(volume)
        if layout.design.area_method == "formula" and volume:
            formula = "round({areas.formula_factor} × {volume_cf}^(2 ÷ 3), 0.01) × {area_factor}"
            return Worked(area, formula, areas=layout.book.areas)
        return Worked(area)

    @property
    def area_factor(self) -> Exact:
        return self.section.wing.area if self.section.wing else 1

    @stat("the Size Modifier table at {volume_cf} cf")
    def size_modifier(self) -> int:
        """Of each."""
        return self.layout.book.size_modifier(self.volume_cf)

    @stat("max(1, round({area_sf} × {hp_per_sf} × {frame.hp} ÷ {shared_by}))")
    def hp(self) -> Worked[int]:
        """Of each, or of each wheel or track."""
        rules, frame, gear = self.layout.book.structure, self.layout.frame, self.section.gear
        per_sf = gear.hp if gear else rules.arm_hp if self.kind == "arm" else rules.hp
        among = self.in_set or 1
        hp = half_up(product(self.area_sf, frame.hp, per_sf, over=among))
        return Worked(max(1, hp), hp_per_sf=per_sf, frame=frame, shared_by=among)

    @stat(GIVEN, optional=True)
    def in_set(self) -> int | None:
        """The number of wheels or tracks."""
        return self.section.spec.in_set if self.section.gear else None

    @stat(GIVEN, reads=())
    def armor(self) -> Worked[Armor]:
        armor = self.plating
        source = sources.CHEESECAKE if armor.partial else sources.ARMOR
        return Worked(armor, None, source, coverage=armor.covering)

    @property
    def copies(self) -> int:
        """How many there are to take damage: each wheel of a set has its own hit points."""
        return self.in_set or self.count

    @lazy
    def all_sf(self) -> Exact:
        """The area of all of its count together."""
        return self.count * self.area_sf


Locations = dict[str, SizedLocation]


def measure(layout: Layout, lines: Iterable[Line], turning: Mapping[Section, str]) -> Locations:
    """`turning` has the limbs that become turrets, and how far each turns."""
    spaces = _spaces(layout, lines, turning)
    body_cf = spaces[layout.body].volume_cf
    leg_cf = _leg_volume(layout, body_cf, [spaces[leg] for leg in layout.of_kind("leg")])
    locations, armor = {}, armor_by_section(layout)
    for each in layout.sections:
        least: Exact = 0
        if each.kind in _FOLLOW_THE_BODY and each.spec.volume_cf is None:
            least = leg_cf if each.kind == "leg" else least_volume(each, body_cf)
        locations[each.name] = SizedLocation(
            each.kind, each.count, layout, each, spaces[each], armor[each], least
        )
    return locations


def host_of(layout: Layout, section: Section) -> Section:
    if (name := section.spec.mounted_on) is None:
        return layout.body
    at = f"{section.spec.at}/mounted_on"
    host = layout.names.get(name, at)
    if host.spec.mounted_on and layout.names.find(host.spec.mounted_on) is not layout.body:
        detail = f"{quoted(host.name)} is not on the body, so nothing can be mounted on it."
        raise refusal("invalid-value", detail, at)
    return host


def _outside_in(layout: Layout) -> list[Section]:
    """What is mounted on a subassembly, then what is on the body, and then the body."""
    body, *others = layout.sections
    return [*sorted(others, key=lambda each: host_of(layout, each) is body), body]


def _spaces(
    layout: Layout, lines: Iterable[Line], turning: Mapping[Section, str]
) -> dict[Section, Space]:
    """A host makes room for what turns on it, so that is sized first."""
    book, held, spaces = layout.book, _volumes_by_location(layout, lines), {}
    for section in _outside_in(layout):
        spec, count = section.spec, section.count
        cargo = [count * spec.cargo_cf] if spec.cargo_cf else []
        space = spaces[section] = Space(
            section, held[section.name] + cargo, _factor(layout, section)
        )
        if section.kind == "turret" and spec.rotation != "none":
            share = getattr(book.volumes, f"{spec.rotation}_rotation")
            held[host_of(layout, section).name].append(product(count, share, space.volume_cf))
        elif section in turning:
            if section.kind in _FOLLOW_THE_BODY and spec.volume_cf is None:
                detail = 'It turns as a turret, so the body is sized from it: it needs "volume_cf".'
                raise refusal("missing-key", detail, f"{spec.at}/volume_cf")
            share = getattr(book.transformation, f"{turning[section]}_rotation")
            held[layout.body.name].append(product(count, share, space.volume_cf))
    return spaces


def _volumes_by_location(layout: Layout, lines: Iterable[Line]) -> dict[str, list[Exact]]:
    held: dict[str, list[Exact]] = {section.name: [] for section in layout.sections}
    access, pods = layout.design.access_space, {pod.name for pod in layout.of_kind("pod")}
    for line in lines:
        if line.location:
            if line.volume_cf:
                held[line.location].append(line.volume_cf)
            if access and line.kind in _SERVICED and line.location not in pods:
                held[line.location].append(product(line.volume_cf, access))
    return held


def _factor(layout: Layout, section: Section) -> Exact:
    """What multiplies the volume of its contents."""
    book, slope = layout.book, section.spec.slope
    factor = book.transformable_structure.volume if layout.transforms else 1
    if slope:
        row = book.slopes.thresholds.reached(sum(getattr(slope, side) for side in SIDES))
        factor *= book.slopes.volume[row] if row >= 0 else 1
    if section is layout.body:
        factor *= layout.streamlining.volume
        if layout.hull_lines:
            factor *= layout.hull_lines.volume
        factor *= product(*[feature.body_volume for feature in layout.traits.features])
        if wheels := [each.spec for each in layout.of_kind("wheels") if each.spec.retractable]:
            wings = layout.of_kind("wing") and all(each.retracts_into_wings for each in wheels)
            factor *= book.volumes.wheels_into_wings if wings else book.volumes.wheels_into_body
    return factor


def _leg_volume(layout: Layout, body_cf: Exact, legs: list[Space]) -> Exact:
    """Legs are all alike, so the largest sets the size."""
    if not legs:
        return 0
    count = sum([leg.section.count for leg in legs])
    usual = ratio(layout.book.volumes.legs_usual * body_cf, count)
    return max(usual, *[leg.volume_cf for leg in legs])


def least_volume(section: Section, body_cf: Exact) -> Exact:
    """What the body's volume asks of one wing, or of a set of wheels or tracks."""
    entry = section.wing or section.gear
    share = entry.body_share if entry else 0
    if section.spec.retractable and section.gear and section.gear.retractable_share is not None:
        share = section.gear.retractable_share
    return product(share, body_cf)
