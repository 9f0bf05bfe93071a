"""Reading and writing MegaMek files, with no server."""

from mechwright.documents import MTF
from mechwright.formats import ALL_FORMATS
from mechwright.pipeline import Settings, evaluate_document

_SETTINGS = Settings()


def read_mtf(raw):
    return evaluate_document(MTF.read(raw, _SETTINGS), _SETTINGS)


def through_mtf(report):
    """The report on its own export."""
    return read_mtf(ALL_FORMATS["mtf"].render(report, {}))
