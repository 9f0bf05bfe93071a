"""The type of the `sheet` format."""

from mechwright.core.schemas.stat_types import type_of
from mechwright.formats.sheet_json import NamedSheet

SHEET = type_of(NamedSheet, "Sheet")
