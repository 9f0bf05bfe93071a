"""Shapes whose keys depend on their kind. One declaration serves the loader and the JSON Schema."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from mechwright.core.inputs.scalars import Input, refusal
from mechwright.core.inputs.shapes import Shape


class Variant:
    """One kind of a `Tagged` shape. `tags` are narrower fields, which tell it from the others."""

    def __init__(
        self,
        name: str,
        doc: str,
        *,
        takes: Iterable[str],
        needs: Iterable[str] = (),
        needs_one_of: Iterable[str] = (),
        **tags: Input[Any],
    ) -> None:
        self.name, self.doc, self.tags = name, doc, tags
        self.needs, self.needs_one_of = tuple(needs), tuple(needs_one_of)
        self.takes = frozenset(("at", *takes, *self.needs, *tags))


class Tagged(Shape):
    """It declares the fields of all its variants, so that a misplaced key can be called so."""

    variants: ClassVar[Mapping[str, Variant]]
    # Fields that mean nothing without another, each with that other.
    companions: ClassVar[Mapping[str, str]] = {}


def refuse_stray_keys(shape: Shape, allowed: frozenset[str], what: str) -> None:
    """A key that would be ignored is refused, since its writer expects it to count."""
    if not allowed.issuperset(vars(shape)):
        stray = next(key for key in vars(shape) if key not in allowed)
        detail = f'"{stray}" does not apply to {what}.'
        raise refusal("invalid-value", detail, f"{shape.at}/{stray}")


def require(shape: Shape, keys: Iterable[str], who: str) -> None:
    for key in keys:
        if not shape.gives(key):
            raise refusal("missing-key", f'{who} needs "{key}".', f"{shape.at}/{key}")
