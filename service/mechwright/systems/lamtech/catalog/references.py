"""Whether a catalog, with any homebrew laid over it, hangs together."""

from collections.abc import Iterable

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.systems.lamtech.catalog.entries import (
    DEVICE_KINDS,
    STANDARD,
    UNLISTED,
    Ammunition,
    Fitting,
    Weapon,
)
from mechwright.systems.lamtech.catalog.tables import ClusterHits


def check_parts(parts: Parts) -> None:
    for kind, id_ in STANDARD.items():
        entry = parts.entries.get(id_)
        if kind not in UNLISTED and (entry is None or entry.kind != kind):
            detail = f"It lacks {id_}, of the kind {kind}, which a design has by default."
            raise refusal("missing-key", detail, "/entries")
    fittings: list[Fitting] = [*parts.all(Ammunition), *parts.all(Weapon)]
    if parts.homebrew:
        # Homebrew may be older than the later parts, so it need fit only those that are mounted.
        fittings = [each for each in fittings if not each.is_later or each.id in parts.homebrew]
    check_fittings(parts, fittings)


def check_fittings(parts: Parts, fittings: Iterable[Fitting]) -> None:
    for each in fittings:
        if isinstance(each, Ammunition):
            _check_weapon(parts, each)
            _check_cluster(parts, each, each.cluster or 1)
        elif isinstance(each, Weapon) and not each.all_hit:
            _check_cluster(parts, each, each.cluster)


def _check_weapon(parts: Parts, ammunition: Ammunition) -> None:
    weapon = parts.find(ammunition.weapon, DEVICE_KINDS)
    if not (isinstance(weapon, Fitting) and weapon.needs_ammunition):
        detail = (
            f"{quoted(ammunition.id)} is for {quoted(ammunition.weapon)}, "
            'which is no weapon with "uses_ammunition".'
        )
        other = weapon or parts.entries.get(ammunition.weapon)
        raise refusal("invalid-value", detail, _place(parts, ammunition, "weapon", other))


def _check_cluster(parts: Parts, entry: Entry, size: int) -> None:
    table = parts.entries["cluster-hits"]
    if size > 1 and isinstance(table, ClusterHits) and size not in table.by_size:
        detail = f"{quoted(entry.id)} is a cluster of {size:,}, and cluster-hits has no such row."
        raise refusal("invalid-value", detail, _place(parts, entry, "cluster", table))


def _place(parts: Parts, entry: Entry, key: str, other: Entry | None) -> str:
    """Where `entry` refers to `other`, unless it is `other` that a design's homebrew changed."""
    if other and other.id in parts.homebrew and entry.id not in parts.homebrew:
        return other.at
    return f"{entry.at}/{key}"
