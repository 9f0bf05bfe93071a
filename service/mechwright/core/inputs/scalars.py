"""marshmallow fields for single values as people type them.

Each reads every honest spelling of a value and refuses the rest. None changes a value.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from decimal import Decimal, InvalidOperation
from functools import cached_property
from typing import Any, TypeVar

from marshmallow import ValidationError, fields, validate

from mechwright.core import limits
from mechwright.core.dice import Dice
from mechwright.core.names import fold, listed, quoted, spellings
from mechwright.core.numbers import Exact, Fraction, decimal_text
from mechwright.core.pointers import child
from mechwright.core.problems import Flaw

T = TypeVar("T")

REQUIRED: Any = object()
# While marshmallow loads an object: its pointer, and the parts that it may name.
MARSHMALLOW_AT: ContextVar[tuple[str, Any] | None] = ContextVar("MARSHMALLOW_AT", default=None)

_NUMERAL = re.compile(r"[+-]?(\d++(\.\d*+)?|\.\d++)([eE][+-]?\d+)?", re.ASCII)
FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def refusal(code: str, detail: str, at: str, **more: Any) -> ValidationError:
    """The error to raise for the value at pointer `at`."""
    return ValidationError([Flaw(code, detail, at, **more)])


def wrong_type(wanted: str, value: object, at: str) -> ValidationError:
    return refusal("wrong-type", f"Expected {wanted}, not {described(value)}.", at)


def described(value: object) -> str:
    """A value from a document, for a message."""
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, dict | list):
        return "an object" if isinstance(value, dict) else "a list"
    return str(value)[:60]


def is_numeral(value: object) -> bool:
    if isinstance(value, str):
        return _NUMERAL.fullmatch(value.strip()) is not None
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def read_number(value: Any, at: str) -> Exact:
    if type(value) is int and -limits.MAGNITUDE <= value <= limits.MAGNITUDE:
        return value
    if not is_numeral(value):
        raise wrong_type("a number", value, at)
    try:
        # A float stands for the decimal that was typed, and its text is that decimal.
        numeral = Decimal(str(value) if isinstance(value, float) else value)
    except InvalidOperation:  # an exponent too long for Decimal
        numeral = Decimal("Infinity")
    if not numeral.is_finite() or numeral.copy_abs() > limits.MAGNITUDE:
        raise refusal("out-of-range", "A number must be finite, and 10^12 at most in size.", at)
    # Checked as a Decimal: 1e-5000000 would take seconds to become a Fraction.
    kept = numeral.quantize(_LAST_PLACE)
    if kept != numeral:
        raise refusal("too-precise", f"A number has {limits.DECIMALS} decimals at most.", at)
    top, bottom = kept.as_integer_ratio()
    return top if bottom == 1 else Fraction(top, bottom)


_LAST_PLACE = Decimal(1).scaleb(-limits.DECIMALS)


class Input(fields.Field[T]):
    """A field that is told its place in the document, and the parts that the design may name."""

    def read(self, value: Any, at: str, parts: Any) -> T:
        raise NotImplementedError

    def write(self, value: T) -> Any:
        """A loaded value as the canonical form of a document has it."""
        if isinstance(value, Fraction):
            return Decimal(decimal_text(value, limits.DECIMALS))
        return value

    @cached_property
    def load(self) -> Callable[[Any, str, Any], T]:
        """`read`, and then the validators."""
        read, validators = self.read, self.validators

        def validated(value: Any, at: str, parts: Any) -> T:
            loaded = read(value, at, parts)
            for validator in validators:
                validator(loaded)
            return loaded

        return validated if validators else read

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> T:
        at, parts = MARSHMALLOW_AT.get() or ("", None)
        return self.read(value, child(at, attr) if attr else at, parts)


class Anything(Input[Any]):
    """A value that is checked later, such as a design within a larger body."""

    def read(self, value: Any, at: str, parts: Any) -> Any:
        return value


class Number(Input[Exact]):
    def read(self, value: Any, at: str, parts: Any) -> Exact:
        return read_number(value, at)


class Whole(Input[int], fields.Integer):
    def read(self, value: Any, at: str, parts: Any) -> int:
        amount = read_number(value, at)
        if not isinstance(amount, int):
            detail = f"Expected a whole number, not {described(value)}."
            raise refusal("not-whole", detail, at)
        return amount


class Flag(Input[bool], fields.Boolean):
    def read(self, value: Any, at: str, parts: Any) -> bool:
        state = FLAGS.get(fold(value)) if isinstance(value, str) else value
        if not isinstance(state, bool):
            raise wrong_type("true or false", value, at)
        return state


class Text(Input[str], fields.String):
    def read(self, value: Any, at: str, parts: Any) -> str:
        if not isinstance(value, str):
            raise wrong_type("text", value, at)
        return value


class Choice(Input[str]):
    """One of a few words, whatever its case, spaces or hyphens."""

    def __init__(self, choices: Iterable[str], **options: Any) -> None:
        super().__init__(**options)
        self.choices = tuple(choices)
        self.spellings = spellings(self.choices)

    def read(self, value: Any, at: str, parts: Any) -> str:
        if not isinstance(value, str):
            raise wrong_type(listed(self.choices), value, at)
        chosen = value if value in self.choices else self.spellings.get(fold(value))
        if chosen is None:
            detail = f"Expected {listed(self.choices)}, not {quoted(value)}."
            raise refusal("unknown-choice", detail, at, misspelt=(value, self.spellings))
        return chosen


class Roll(Input[Dice]):
    examples = ("4d10", "1d10*4")

    def __init__(self, usual_sides: int | None, **options: Any) -> None:
        super().__init__(**options)
        self.usual_sides = usual_sides

    def write(self, value: Dice) -> str:
        return value.formula

    def read(self, value: Any, at: str, parts: Any) -> Dice:
        roll = Dice.parse(value, self.usual_sides) if isinstance(value, str) else None
        if roll is None:
            raise wrong_type("dice, such as 4d10, 1d10 * 4 or 2d6 + 1", value, at)
        if not 1 <= roll.number <= limits.DICE:
            detail = f"A roll has 1 to {limits.DICE:,} dice, not {roll.number:,}."
            raise refusal("out-of-range", detail, at)
        if min(roll.sides, roll.multiplier) < 1 or max(map(abs, roll)) > limits.MAGNITUDE:
            raise refusal("out-of-range", "A roll's sides and multiplier are 1 to 10^12.", at)
        return roll


# What follows declares fields in a Shape. The results are typed Any so that the attribute can be
# annotated with the type of its loaded value.


def options(
    doc: str,
    default: Any = REQUIRED,
    key: str | None = None,
    *,
    usual: str | None = None,
    otherwise: str | None = None,
    refers_to: Sequence[str] = (),
    step: int | None = None,
) -> dict[str, Any]:
    """A field's settings. `key` is its name in documents, where that is not the attribute's.

    A field that the model fills in loads as None. Its default is the part with the id `usual`, or
    what `otherwise` tells in words. `refers_to` has the paths of the lists whose items it may name.
    A form counts a number in a `step` that the rules, and not the field, insist on.
    """
    told = {"x-default": usual, "x-otherwise": otherwise, "x-refers-to": list(refers_to)}
    every = {"description": doc, **told, "x-step": step}
    metadata = {name: value for name, value in every.items() if value}
    if default is REQUIRED and (usual or otherwise):
        default = None
    if default is REQUIRED:
        return {"required": True, "data_key": key, "metadata": metadata}
    return {"load_default": default, "data_key": key, "metadata": metadata}


def _bounds(least: int | None, most: int | None, above: int | None = None) -> list[Any]:
    words = {"above": above, "at least": least if above is None else None, "at most": most}
    wanted = [f"{word} {bound:,}" for word, bound in words.items() if bound is not None]
    if not wanted:
        return []
    error = f"Expected a number that is {' and '.join(wanted)}."
    low = least if above is None else above
    return [validate.Range(low, most, min_inclusive=above is None, error=error)]


def whole(doc: str = "", *, least: int | None = 0, most: int | None = None, **more: Any) -> Any:
    return Whole(validate=_bounds(least, most), **options(doc, **more))


def number(
    doc: str = "",
    *,
    least: int | None = 0,
    most: int | None = None,
    above: int | None = None,
    **more: Any,
) -> Any:
    return Number(validate=_bounds(least, most, above), **options(doc, **more))


def flag(doc: str = "", *, default: Any = False, **more: Any) -> Any:
    return Flag(**options(doc, default, **more))


def text(doc: str = "", **more: Any) -> Any:
    """Free text, such as notes."""
    return Text(**options(doc, **more))


_BRIEF = validate.Length(max=limits.PHRASE_CHARACTERS, error="It has {max} characters at most.")


def phrase(doc: str = "", **more: Any) -> Any:
    """Free text that a report may repeat many times."""
    return Text(validate=_BRIEF, **options(doc, **more))


_SHORT = validate.Length(max=limits.NAME_CHARACTERS, error="A name has {max} characters at most.")
_NOT_BLANK = validate.Regexp(r"\s*\S", error="A name cannot be blank.")
_NO_DOT = validate.Regexp(
    r"^\s*[^.\s][^.]*$", error="This name is part of stat paths, so it is not blank and has no dot."
)


def title(doc: str = "", **more: Any) -> Any:
    """A name that is only shown."""
    return Text(validate=[_SHORT, _NOT_BLANK], **options(doc, **more))


def label(doc: str = "", **more: Any) -> Any:
    """A name that becomes a key in the stats, such as a limb's."""
    return Text(validate=[_SHORT, _NO_DOT], **options(doc, **more))


def choice(doc: str, choices: Iterable[str], **more: Any) -> Any:
    return Choice(choices, **options(doc, **more))


def dice(doc: str = "", *, usual_sides: int | None = None, **more: Any) -> Any:
    return Roll(usual_sides, **options(doc, **more))
