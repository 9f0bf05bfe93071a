"""What another catalog version would change for a design."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mechwright.comparing import Comparison
from mechwright.core.catalogs.catalog import Catalog
from mechwright.core.evaluation.document import Document
from mechwright.pipeline import ANY_SYSTEM, Settings, evaluate_document


class Upgrade(Comparison):
    @property
    def makes_illegal(self) -> bool:
        return self.before.valid and not self.after.valid

    def to_json(self) -> dict[str, Any]:
        return {"design": self.after.loaded.canonical(), **self.summary()}


def upgrade_document(document: Document, settings: Settings, to: Mapping[str, str]) -> Upgrade:
    """Compares a design under its own catalog and under the version that `to` gives its system.

    With no `to` at all, that is the newest. If `to` names only other systems, the design stays.
    Raises Problem if either cannot evaluate it, as when the target lacks one of its parts.
    """
    before = evaluate_document(document, settings)
    current = before.loaded.parts.catalog
    versions = settings.catalogs.versions_of(current.system)
    unasked = current.version if to else _newest_like(current, versions.names)
    target = versions.get(to.get(current.system, to.get(ANY_SYSTEM, unasked)))
    moved = replace(document, data=document.data | {"catalog": target.version})
    return Upgrade(before, evaluate_document(moved, settings))


def _newest_like(current: Catalog, versions: list[str]) -> str:
    """A design on a group's catalog stays with that group: ours would drop its house rules."""
    group = current.version.rpartition("-")[0]
    kin = (version for version in versions if version.rpartition("-")[0] == group)
    return max(kin, key=lambda version: [*map(int, version.rpartition("-")[2].split("."))])
