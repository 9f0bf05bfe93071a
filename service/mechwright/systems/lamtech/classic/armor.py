"""Rule 1: structure and armor, location by location."""

from functools import lru_cache

from mechwright.core.results.model import GIVEN, Model, Worked, given, stat
from mechwright.systems.lamtech.anatomy import LOCATIONS, REAR
from mechwright.systems.lamtech.catalog.tables import Construction, LaterRules
from mechwright.systems.lamtech.frame import CLASSIC
from mechwright.systems.lamtech.loadout import Loadout


class Section(Model, schema="LocationStats", reads=["rules"]):
    rules: Construction
    structure: int = given("from the table, for {mass} tons")
    armor: int = given(GIVEN)

    @stat("{rules.armor_per_structure} × {structure}")
    def max_armor(self) -> int:
        """Front and rear together."""
        return self.rules.armor_per_structure * self.structure

    rear_armor: int | None = given(GIVEN, optional=True, doc="For a torso.")


class _Head(Section):
    @stat("{rules.head_armor}")
    def max_armor(self) -> int:
        return self.rules.head_armor


class _SuperheavyHead(Section):
    later: LaterRules

    @stat("{later.superheavy_head_armor}")
    def max_armor(self) -> int:
        return self.later.superheavy_head_armor


@lru_cache(maxsize=64)
def _sum_of(keys: tuple[str, ...]) -> str:
    """The formula that adds these keys of a design's armor, from the head down."""
    in_order = (key for id_ in LOCATIONS for key in (id_, REAR.get(id_)) if key in keys)
    return " + ".join(f"{{{key}}}" for key in in_order) or "0"


class Protection(Model, source=CLASSIC):
    loadout: Loadout

    @stat()
    def locations(self) -> Worked[dict[str, Section]]:
        """For each location that the chassis has."""
        loadout = self.loadout
        rules, points, row = loadout.rules, loadout.armor_given, loadout.structure_row
        sections = {
            id_: (_Head if id_ == "head" else Section)(
                rules,
                getattr(row, location.section),
                points.get(id_, 0),
                points.get(REAR[id_], 0) if id_ in REAR else None,
            )
            for id_, location in loadout.body.locations.items()
        }
        if loadout.is_superheavy:
            head = sections["head"]
            sections["head"] = _SuperheavyHead(
                rules, head.structure, head.armor, None, loadout.later
            )
        return Worked(sections, mass=loadout.tons)

    @stat("{locations.*.structure}")
    def structure_points(self) -> int:
        return sum([each.structure for each in self.locations.values()])

    @stat()
    def armor_points(self) -> Worked[int]:
        points = self.loadout.armor_given
        return Worked(sum(points.values()), _sum_of(tuple(points)), None, **points)

    @stat("{locations.*.max_armor}")
    def max_armor_points(self) -> int:
        return sum([each.max_armor for each in self.locations.values()])
