"""Step 3: the armor of a location."""

from mechwright.core.inputs.scalars import refusal
from mechwright.core.numbers import Exact, ratio
from mechwright.core.results.model import Model, Worked, given, lazy, stat, topic
from mechwright.systems.gurps.base.layout import Layout, Section
from mechwright.systems.gurps.catalog.book import Book
from mechwright.systems.gurps.catalog.entries import ArmorType, Coverage
from mechwright.systems.gurps.document import locations

_PD = "the PD table at that DR, with any slope's bonus"
_NO_ARMOR = locations.Armor()


class Face(Model, schema="FaceStats"):
    dr: int = given("the face's DR, times any slope's multiplier, rounded down")
    pd: int = given(_PD)


class PartialCover(Model):
    entry: Coverage
    full_dr: int

    @stat()
    def coverage(self) -> str:
        """Where it is not full."""
        return self.entry.name

    @stat("{coverage.chance_in_6}")
    def chance_in_6(self) -> Worked[int]:
        """Its chance to stop a thrust, beam or missile."""
        return Worked(self.entry.chance_in_6, coverage=self.entry)

    @stat("floor({dr} × {coverage.blast_share})")
    def blast_dr(self) -> Worked[int]:
        """Against flame, blast and waves."""
        return Worked(self.full_dr * self.entry.blast_share // 1, coverage=self.entry)


class Armor(Model, schema="ArmorStats"):
    type: str | None = given()
    dr: int = given()
    pd: int = given(_PD)
    # None if the location is bare.
    entry: ArmorType | None
    # Where the design names its type.
    at: str
    covering: Coverage
    # The DR of each face before its slope, if they are not all alike.
    unsloped: dict[str, int]
    slope: locations.Slope | None
    book: Book

    @topic
    def partial(self) -> PartialCover | None:
        cover = self.covering
        if self.entry and (cover.chance_in_6 < 6 or cover.blast_share != 1):
            return PartialCover(cover, self.dr)
        return None

    @stat(optional=True)
    def faces(self) -> dict[str, Face] | None:
        entry = self.entry
        if not entry or not self.unsloped:
            return None
        return {
            name: self._face(entry, dr, getattr(self.slope, name, 0))
            for name, dr in self.unsloped.items()
        }

    def _face(self, entry: ArmorType, dr: int, degrees: int) -> Face:
        pd = _pd(self.book, entry, dr)
        if not degrees or not dr:
            return Face(dr, pd)
        slopes = self.book.slopes
        return Face(
            dr * getattr(slopes, f"dr_at_{degrees}") // 1, pd + getattr(slopes, f"pd_at_{degrees}")
        )

    @lazy
    def mean_dr(self) -> Exact:
        faces = self.unsloped
        return ratio(sum(faces.values()), len(faces)) if faces else self.dr

    @property
    def hard_dr(self) -> int:
        """What counts against the heat of high air speeds."""
        return min(self.unsloped.values(), default=self.dr) if self.entry and self.entry.hard else 0


def armor_by_section(layout: Layout) -> dict[Section, Armor]:
    """Those that say nothing of their own share one."""
    usual, armor = None, {}
    for section in layout.sections:
        if section.spec.armor or section.spec.face_dr or section.spec.slope:
            armor[section] = _armor_of(layout, section)
        else:
            armor[section] = usual = usual or _armor_of(layout, section)
    return armor


def _armor_of(layout: Layout, section: Section) -> Armor:
    """What a location leaves out, it takes from the design's armor."""
    spec, book = section.spec, layout.book
    own, usual = spec.armor or _NO_ARMOR, layout.design.armor or _NO_ARMOR
    dr = (usual.dr if own.dr is None else own.dr) or 0
    coverage = own.coverage or usual.coverage or book.usual("coverage", Coverage)
    faces = {}
    if spec.face_dr or spec.slope:
        differing = vars(spec.face_dr) if spec.face_dr else {}
        faces = {face: differing.get(face, dr) for face in locations.FACES[section.kind]}
    if not (any(faces.values()) if faces else dr):
        return Armor(None, dr, 0, None, "", coverage, faces, spec.slope, book)
    if (entry := own.type or usual.type) is None:
        at = own.at or usual.at or spec.at
        raise refusal("missing-key", 'Armor with a DR needs a "type".', f"{at}/type")
    at = f"{own.at if own.type else usual.at}/type"
    return Armor(entry.name, dr, _pd(book, entry, dr), entry, at, coverage, faces, spec.slope, book)


def _pd(book: Book, entry: ArmorType, dr: int) -> int:
    table = book.passive_defense
    row = table.thresholds.reached(dr)
    pd = table.pd[row] if row >= 0 else 0
    return pd if entry.most_pd is None else min(pd, entry.most_pd)
