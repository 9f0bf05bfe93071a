"""Whether a catalog, with any homebrew laid over it, hangs together."""

from mechwright.core.catalogs.entries import Entry
from mechwright.core.catalogs.parts import Parts
from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import quoted
from mechwright.systems.lamtech.catalog.entries import (
    DEVICE_KINDS,
    STANDARD,
    Ammunition,
    Fitting,
    Weapon,
)
from mechwright.systems.lamtech.catalog.tables import ClusterHits


def check_parts(parts: Parts) -> None:
    for kind, id_ in STANDARD.items():
        if id_ not in parts.entries or parts.entries[id_].kind != kind:
            detail = f"It lacks {id_}, of the kind {kind}, which a design has by default."
            raise refusal("missing-key", detail, "/entries")
    for ammunition in parts.all(Ammunition):
        weapon = parts.find(ammunition.weapon, DEVICE_KINDS)
        if not (isinstance(weapon, Fitting) and weapon.needs_ammunition):
            detail = (
                f"{quoted(ammunition.id)} is for {quoted(ammunition.weapon)}, "
                'which is no weapon with "uses_ammunition".'
            )
            raise refusal("invalid-value", detail, _place(parts, ammunition, "weapon", weapon))
        _check_cluster(parts, ammunition, ammunition.cluster or 1)
    for launcher in parts.all(Weapon):
        _check_cluster(parts, launcher, 1 if launcher.all_hit else launcher.cluster)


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
