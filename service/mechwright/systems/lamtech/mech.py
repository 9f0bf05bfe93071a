"""A LAMtech mech: its topics, in the order of the rules text."""

from collections.abc import Iterator
from typing import Self

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.core.results.model import Model, stat, topic
from mechwright.systems.lamtech.catalog.references import check_fittings
from mechwright.systems.lamtech.catalog.tables import LATER_RULES
from mechwright.systems.lamtech.classic.armor import Protection
from mechwright.systems.lamtech.classic.figures import Classic
from mechwright.systems.lamtech.classic.lines import LAM_GEAR
from mechwright.systems.lamtech.classic.slots import CriticalTable
from mechwright.systems.lamtech.classic.weights import Weights
from mechwright.systems.lamtech.document import LamtechDesign
from mechwright.systems.lamtech.house.firepower import Firepower
from mechwright.systems.lamtech.house.gear import Gear
from mechwright.systems.lamtech.house.lam import Lam
from mechwright.systems.lamtech.house.power import Movement
from mechwright.systems.lamtech.house.power_table import PowerTable
from mechwright.systems.lamtech.house.weapons import Armament
from mechwright.systems.lamtech.loadout import Loadout


class Mech(Model, schema="Stats"):
    design: LamtechDesign
    catalog: Parts

    @topic
    def loadout(self) -> Loadout:
        return Loadout(self.design, self.catalog)

    @topic
    def protection(self) -> Protection:
        return Protection(self.loadout)

    @topic
    def weights(self) -> Weights:
        return Weights(self.loadout)

    @topic
    def table(self) -> CriticalTable:
        return CriticalTable(self.loadout, self.weights)

    @topic
    def movement(self) -> Movement:
        return Movement(self.loadout)

    @topic
    def armament(self) -> Armament:
        return Armament(self.loadout)

    @topic
    def gear(self) -> Gear:
        return Gear(self.loadout)

    @stat()
    def firepower(self) -> Firepower:
        """`expected_damage`, from the best weapons that the power left at a full walk pays for."""
        return Firepower(self.movement, self.armament)

    @stat("it has no LAM gear", LAM_GEAR)
    def lam(self) -> Lam | None:
        """Null unless it is a LAM."""
        return Lam(self.loadout, self.movement) if self.design.lam else None

    @stat()
    def power_table(self) -> PowerTable:
        return PowerTable(self.movement, self.armament, self.lam)

    @stat()
    def classic(self) -> Classic:
        """The figures of classic BattleTech. LAMtech uses none of them."""
        return Classic(self.loadout, self.protection, self.weights, self.table)

    @classmethod
    def of(cls, design: LamtechDesign, catalog: Parts) -> Self:
        """Refuses what the catalog has no figures for, whatever stats are then read."""
        mech = cls(design, catalog)
        loadout = mech.loadout
        _ = loadout.structure_row, loadout.engine_row
        if not loadout.has_later_rules:
            _refuse_later_technology(loadout)
        if catalog.homebrew:
            check_fittings(catalog, loadout.counts)
        return mech

    def consulted(self) -> Iterator[tuple[Entry, str]]:
        loadout, lam = self.loadout, self.design.lam
        ids = ["construction", "combat", "internal-structure", "engine-weights"]
        ids += [each.id for each in loadout.types if self.catalog.entries.get(each.id) is each]
        ids += ["lam", "reactor"] if lam else ["reactor"]
        ids += ["cluster-hits"] if self.armament.rolls_clusters else []
        ids += ["classic-prices"] if lam else ["classic-prices", "classic-battle-value"]
        ids += [LATER_RULES] if loadout.has_later_rules and loadout.is_later else []
        return ((self.catalog.entries[id_], "") for id_ in ids)


def _refuse_later_technology(loadout: Loadout) -> None:
    asked = [(each.words, each.at) for each in loadout.features]
    asked += [(f"the traits of {quoted(each.id)}", each.at) for each in loadout.used if each.traits]
    if loadout.design.full_head_ejection and loadout.is_later:
        asked.append(("full-head ejection", "/full_head_ejection"))
    if asked:
        (what, at), catalog = asked[0], loadout.catalog.catalog
        detail = (
            f"Catalog {catalog.version} has no rules for {what}. {catalog.newest().version} has."
        )
        raise refusal("unknown-choice", detail, at)
