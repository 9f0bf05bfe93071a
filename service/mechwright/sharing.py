"""Sharing a design as a code, which is pinned to its catalog by version and by hash."""

from mechwright.core.evaluation.document import Document, vet
from mechwright.core.evaluation.report import Loaded
from mechwright.core.problems import WRONG_SHAPE, Flaw, Problem
from mechwright.pipeline import Settings
from mechwright.reading import share_code
from mechwright.systems import SYSTEM_IDS


def share(loaded: Loaded) -> str:
    return share_code.encode(loaded.canonical(), loaded.parts.catalog.sha256)


def open_shared(code: str, settings: Settings) -> Document:
    """The design in `code`. Raises Problem unless we have the very catalog that it was made on."""
    design, catalog_hash = share_code.decode(code)
    vet(design)
    if not isinstance(design, dict) or not isinstance(design.get("catalog"), str):
        raise share_code.damaged()
    if design.get("system") not in SYSTEM_IDS:
        detail = "The share code is for a game system that this release does not have."
        raise Problem(WRONG_SHAPE, Flaw("unknown-system", detail, "/system"))
    catalog = settings.catalog_for(design["system"], design["catalog"])
    if not catalog.sha256.startswith(catalog_hash):
        detail = (
            f"The code was made on another {catalog.system} catalog {catalog.version} than the one "
            f"here, so the figures may differ. Its hash starts {catalog_hash}, and this one's "
            f"{catalog.sha256[: len(catalog_hash)]}. Open it where it was made."
        )
        raise Problem(WRONG_SHAPE, Flaw("catalog-mismatch", detail, "/catalog"))
    return Document(design)


def workbench_link(address: str, code: str) -> str:
    return f"{address.rstrip('/')}/#share={code}"
