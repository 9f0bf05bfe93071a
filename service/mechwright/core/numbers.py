"""Exact arithmetic: every rounding and every root in the product goes through here.

A figure is an `int` where it is whole and a `Fraction` otherwise, and never a float.
"""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

# quicktions is the standard library's Fraction, compiled. Import it from here.
if TYPE_CHECKING:
    from fractions import Fraction as Fraction
else:
    from quicktions import Fraction

Exact = int | Fraction

REPORTED_DECIMALS = 4


def ratio(dividend: Exact, divisor: Exact) -> Exact:
    """Divide exactly. Use this, since `/` on two ints gives a float."""
    if isinstance(dividend, int) and isinstance(divisor, int):
        return Fraction(dividend, divisor) if dividend % divisor else dividend // divisor
    quotient: Fraction = dividend / divisor  # type: ignore[assignment]  # one is a Fraction
    return quotient.numerator if quotient.denominator == 1 else quotient


def total(values: Iterable[Exact]) -> Exact:
    """Like `sum`, but a whole result is an int."""
    result = sum(values)
    return result.numerator if result.denominator == 1 else result


def product(*factors: Exact, over: Exact = 1) -> Exact:
    """The factors multiplied together, and divided by `over`."""
    result = math.prod(factors)
    if over != 1:
        return ratio(result, over)
    return result if type(result) is int or result.denominator != 1 else result.numerator


def round_down(value: Exact, step: Exact = 1) -> Exact:
    """The nearest multiple of `step` at or below `value`."""
    return value // step * step


def round_up(value: Exact, step: Exact = 1) -> Exact:
    """The nearest multiple of `step` at or above `value`."""
    return -(-value // step) * step


def half_up(value: Exact) -> int:
    """The nearest whole number, with halves going up. Python's `round` takes 4.5 to 4."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def round_to(value: Exact, step: Exact) -> Exact:
    """The nearest multiple of `step`, with halves going up."""
    return (2 * value + step) // (2 * step) * step


def root_down(value: Exact, degree: int = 2) -> int:
    """The largest whole number whose `degree`th power is at most `value`."""
    whole = math.floor(value)
    if degree == 2 or whole < 2:
        return math.isqrt(whole)
    # Newton's method in integers, from a guess that is too high.
    guess = 1 << -(-whole.bit_length() // degree)
    while (better := ((degree - 1) * guess + whole // guess ** (degree - 1)) // degree) < guess:
        guess = better
    return guess


def root_to(value: Exact, step: Exact = 1, degree: int = 2) -> Exact:
    """The `degree`th root of `value`, to the nearest multiple of `step`, halves going up."""
    half_steps = root_down(value * 2**degree // step**degree, degree)
    return (half_steps + 1) // 2 * step


def decimal_text(value: Exact, places: int = REPORTED_DECIMALS, *, commas: bool = False) -> str:
    """`value` rounded half up to `places` decimals, with no trailing zeros."""
    top, bottom = value.as_integer_ratio()
    scale = 10**places
    scaled = (2 * scale * top + bottom) // (2 * bottom)
    whole, part = divmod(abs(scaled), scale)
    text = f"{whole:,}" if commas and whole > 999 else str(whole)
    if part:
        text = f"{text}.{str(scale + part)[1:].rstrip('0')}"
    return "-" + text if scaled < 0 else text


def show(value: Exact) -> str:
    """A figure as people read it, such as 1,455,050 or 0.6667: the reported value."""
    if type(value) is not int:
        return decimal_text(value, commas=True)
    return str(value) if -1000 < value < 1000 else f"{value:,}"


def signed(value: Exact) -> str:
    """A modifier as people read it, such as +2."""
    return show(value) if value < 0 else "+" + show(value)


def reported(value: Exact) -> Exact:
    """`value` as a report gives it."""
    return round_to(value, Fraction(1, 10**REPORTED_DECIMALS))


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"


def percent(chance: Exact) -> str:
    return f"{decimal_text(100 * chance, 1)}%"
