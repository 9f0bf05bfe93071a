"""Names that one part of a document gives and another refers to."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from mechwright.core.inputs.scalars import refusal
from mechwright.core.names import fold, quoted, spellings

T = TypeVar("T")


class Names(Generic[T]):
    """Things by name, whatever its case, spaces or hyphens."""

    def __init__(self, what: str, things: Mapping[str, T]) -> None:
        self._what = what
        self._things = things
        self._spellings: dict[str, str] | None = None

    def find(self, name: str) -> T | None:
        if name in self._things:
            return self._things[name]
        if self._spellings is None:
            self._spellings = spellings(self._things)
        return self._things.get(self._spellings.get(fold(name), name))

    def get(self, name: str, at: str) -> T:
        """The thing that the document names at `at`."""
        found = self.find(name)
        if found is None:
            detail = f"There is no {self._what} named {quoted(name)}."
            raise refusal("unknown-name", detail, at, misspelt=(name, self._spellings))
        return found
