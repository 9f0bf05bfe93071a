"""The game systems. Each is a package with a `SYSTEM`, imported when it is first needed."""

from functools import cache
from importlib import import_module

from mechwright.core.evaluation.system import System

_PACKAGES = {
    "lorica": "lorica",
    "lamtech": "lamtech",
    "gurps-mecha": "gurps",
}
SYSTEM_IDS = tuple(_PACKAGES)


@cache
def system_by_id(system_id: str) -> System:
    system: System = import_module(f"{__name__}.{_PACKAGES[system_id]}").SYSTEM
    return system
