"""Where the catalogs, the examples and openapi.yaml are."""

from pathlib import Path
from typing import Any

from mechwright.reading.json_text import parse_json

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package. A checkout has them at its top level.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

CATALOGS = ROOT / "catalogs"
EXAMPLES = ROOT / "examples"
OPENAPI = ROOT / "openapi.yaml"


def examples_of(system_id: str) -> dict[str, Path]:
    """A system's example designs, by name."""
    return {path.stem: path for path in sorted((EXAMPLES / system_id).glob("*.json"))}


def example(system_id: str, name: str) -> dict[str, Any]:
    design: dict[str, Any] = parse_json(examples_of(system_id)[name].read_bytes())
    return design
