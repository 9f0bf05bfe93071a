"""What a machine's features do to its performance, added up once."""

from collections.abc import Iterable

from mechwright.core.numbers import Exact, product
from mechwright.systems.gurps.catalog.entries import Feature, SurfaceFeature


class Traits:
    def __init__(self, entries: Iterable[Feature | SurfaceFeature]) -> None:
        self.entries = sorted(entries, key=lambda entry: entry.id)
        self.features = [each for each in self.entries if isinstance(each, Feature)]
        self.surfaces = [each for each in self.entries if isinstance(each, SurfaceFeature)]
        self.off_wheels = [each for each in self.features if each.needs != "wheels"]
        self.drag_divisor: Exact = product(*(each.drag_divisor for each in self.features))
        self.stall: Exact = product(*(each.stall for each in self.features))
        self.body_lift: Exact = product(*(each.body_lift for each in self.features))
