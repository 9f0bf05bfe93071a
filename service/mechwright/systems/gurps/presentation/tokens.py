"""What a virtual tabletop reads from a GURPS sheet as numbers and ids."""

from mechwright.core.numbers import Exact
from mechwright.core.results.model import Model
from mechwright.core.results.sheet import Bar, Mode
from mechwright.core.results.stat_paths import number_at
from mechwright.systems.gurps.combining.combiner import Combiner
from mechwright.systems.gurps.machine import Machine
from mechwright.systems.gurps.presentation.wording import Mecha

_CF_IN_A_CUBIC_YARD = 27
_LARGEST_TOKEN = 50
# A mode's figures, each with its path in the mode's stats.
_FIGURES = {
    "body_st": "body_st",
    "move": "ground.move",
    "ground_speed_mph": "ground.speed_mph",
    "gaccel": "ground.gaccel",
    "gdecel": "ground.gdecel",
    "gmr": "ground.gmr",
    "gsr": "ground.gsr",
    "air_speed_mph": "air.speed_mph",
    "aaccel": "air.aaccel",
    "adecel": "air.adecel",
    "amr": "air.amr",
    "asr": "air.asr",
    "saccel_g": "space.saccel_g",
}


def modes(model: Machine | Combiner, stats: Model) -> list[Mode]:
    """`stats` is the model again, or a unit's status. A combiner's modes are its combinations."""
    if isinstance(model, Machine):
        return [_mode(name, model, stats, f"modes.{name}") for name in model.modes]
    return [
        _mode(name, each, stats, f"combinations.{name}.modes.{next(iter(each.modes))}")
        for name, each in model.combinations.items()
    ]


def _mode(name: str, mecha: Mecha, stats: Model, at: str) -> Mode:
    ratings = mecha.ratings
    figures: dict[str, Exact] = {
        "tl": mecha.tl,
        "ht": ratings.ht,
        "size_modifier": ratings.size_modifier,
        "loaded_lb": ratings.loaded_lb,
    }
    flies = number_at(stats, f"{at}.air.can_fly")
    for key, path in _FIGURES.items():
        number = number_at(stats, f"{at}.{path}")
        if number is not None and (flies or not path.startswith("air.")):
            figures[key] = number
    if flies:
        figures["air_move"] = figures["air_speed_mph"] // mecha.book.ground.mph_per_move
    return Mode(name, name, figures)


def bar(mecha: Mecha, path: str) -> Bar:
    """A revised combination's Body HP is never lost: damage stays with its members."""
    if isinstance(mecha, Machine):
        return Bar("Body HP", mecha.body.hp, [f"{path}locations.{mecha.body.section.name}.hp"])
    return Bar("Body HP", mecha.body_hp, [])


def size(mecha: Mecha) -> int:
    """The side of a cube of its volume, in hexes of a yard."""
    volume = mecha.ratings.volume_cf
    fitting = (side for side in range(1, _LARGEST_TOKEN) if side**3 * _CF_IN_A_CUBIC_YARD >= volume)
    return next(fitting, _LARGEST_TOKEN)
