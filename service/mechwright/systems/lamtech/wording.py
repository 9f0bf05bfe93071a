"""Words that findings and sheets share."""

from mechwright.core.names import one_line
from mechwright.core.numbers import Exact, show
from mechwright.systems.lamtech.anatomy import LOCATIONS
from mechwright.systems.lamtech.document import Mount


def counted(amount: Exact, noun: str) -> str:
    ending = "" if amount == 1 else "es" if noun.endswith("x") else "s"
    return f"{show(amount)} {noun}{ending}"


def placed(mount: Mount) -> str:
    return f"{one_line(mount.fitting.name)} in the {LOCATIONS[mount.location].words}"
