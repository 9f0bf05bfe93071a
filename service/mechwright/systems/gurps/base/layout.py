"""A design with its defaults filled in and its locations in order. Every step starts from this."""

from collections.abc import Iterable, Sequence

from mechwright.core.numbers import Exact, product, ratio
from mechwright.core.results.model import Model, lazy
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import (
    PLAIN_HULL,
    USUAL_DRIVETRAINS,
    Drivetrain,
    Feature,
    Grade,
    HullLines,
    LocationKind,
    RunningGear,
    Streamlining,
    SurfaceFeature,
    WingType,
)
from mechwright.systems.gurps.document.locations import Location, in_order
from mechwright.systems.gurps.document.machines import MachineDesign
from mechwright.systems.gurps.document.references import Names


class Section(Model):
    """A location as it is built. Its figures are for each of its `count`."""

    spec: Location
    name: str
    kind: LocationKind
    count: int
    wing: WingType | None
    gear: RunningGear | None
    # A drivetrain that does not fit this kind of location is paid for, and gives no `kw`.
    drivetrain: Drivetrain | None
    kw: Exact
    # Which of striker, motive and ornithopter its arm motor is.
    motor: frozenset[str | None]

    @property
    def off_road_bonus(self) -> int:
        return self.drivetrain.off_road_bonus if self.drivetrain and self.kw else 0


def _section(spec: Location, book: Book) -> Section:
    kind, wing, gear, drivetrain = spec.kind, None, None, None
    kw: Exact = 0
    if kind == "wing":
        wing = spec.wing_type or book.usual("wing-type", WingType)
    elif kind == "wheels":
        gear = spec.wheel_type or book.usual("wheel-type", RunningGear)
    elif kind == "tracks":
        gear = book.usual("track-type", RunningGear)
    if spec.motive_kw:
        drivetrain = spec.drivetrain or book.parts.get(USUAL_DRIVETRAINS[kind], Drivetrain)
        kw = ratio(spec.motive_kw, spec.count) if kind in drivetrain.fits else 0
    motor = frozenset([each.makes for each in spec.motor_options] if spec.motor_options else ())
    return Section(spec, spec.name, kind, spec.count, wing, gear, drivetrain, kw, motor)


class Traits:
    """A machine's features, and what they do to its performance together."""

    def __init__(self, entries: Iterable[Feature | SurfaceFeature]) -> None:
        self.entries = sorted(entries, key=lambda entry: entry.id)
        self.features = [each for each in self.entries if isinstance(each, Feature)]
        self.surfaces = [each for each in self.entries if isinstance(each, SurfaceFeature)]
        self.off_wheels = [each for each in self.features if each.needs != "wheels"]
        self.submersible = any(each.submersible for each in self.features)
        self.drag_divisor = product(*[each.drag_divisor for each in self.features])
        self.stall = product(*[each.stall for each in self.features])
        self.body_lift = product(*[each.body_lift for each in self.features])


class Layout(Model):
    design: MachineDesign
    book: Book
    # The body first.
    sections: list[Section]
    body: Section
    traits: Traits
    frame: Grade
    materials: Grade
    streamlining: Streamlining
    # None unless it is built for water.
    hull_lines: HullLines | None
    transforms: bool
    # Whether it is an energy exosuit, whose structure and surface weigh nothing.
    of_energy: bool

    @lazy
    def names(self) -> Names[Section]:
        return Names("location", {section.name: section for section in self.sections})

    @lazy
    def _by_kind(self) -> dict[str, list[Section]]:
        kinds: dict[str, list[Section]] = {}
        for section in self.sections:
            kinds.setdefault(section.kind, []).append(section)
        return kinds

    def of_kind(self, kind: str) -> Sequence[Section]:
        return self._by_kind.get(kind, ())

    def home_of_drivetrain(self, section: Section) -> Section:
        """What drives wheels or tracks sits in the body."""
        return self.body if section.gear else section

    def driven_from(self, section: Section) -> list[Section]:
        """The locations whose working drivetrains sit in this one."""
        near = self.sections if section is self.body else [section]
        return [each for each in near if each.kw and self.home_of_drivetrain(each) is section]

    def area_of(self, volume_cf: Exact) -> Exact:
        return self.book.area(volume_cf, self.design.area_method == "formula")


def lay_out(design: MachineDesign, book: Book, locations: Iterable[Location]) -> Layout:
    sections = [_section(location, book) for location in sorted(locations, key=in_order)]
    traits, lines = Traits(design.features), design.hull_lines
    if traits.submersible and not lines:
        lines = book.parts.get(PLAIN_HULL, HullLines)
    return Layout(
        design,
        book,
        sections,
        body=sections[0],
        traits=traits,
        frame=design.frame or book.usual("frame", Grade),
        materials=design.materials or book.usual("materials", Grade),
        streamlining=design.streamlining or book.usual("streamlining", Streamlining),
        hull_lines=lines,
        transforms=len(design.modes) > 1,
        of_energy=design.energy_exosuit is not None,
    )
