"""Exact arithmetic: every rounding and every root in the product goes through here.

A figure is an `int` where it is whole and a `Fraction` otherwise, and never a float.
"""

import math
from collections.abc import Iterable
from fractions import Fraction

Exact = int | Fraction

REPORTED_DECIMALS = 4


def ratio(dividend: Exact, divisor: Exact) -> Exact:
    """Divide exactly. Use this, since `/` on two ints gives a float."""
    top = dividend.numerator * divisor.denominator
    bottom = dividend.denominator * divisor.numerator
    return Fraction(top, bottom) if top % bottom else top // bottom


def total(values: Iterable[Exact]) -> Exact:
    """Like `sum`, and quicker where there are Fractions: it makes just one, at the end."""
    top, bottom = 0, 1
    for value in values:
        if type(value) is int:
            top += value * bottom
        else:
            above, below = value.as_integer_ratio()
            common = math.lcm(bottom, below)
            top, bottom = top * (common // bottom) + above * (common // below), common
    return ratio(top, bottom)


def product(*factors: Exact, over: Exact = 1) -> Exact:
    """The factors multiplied together, and divided by `over`. It too makes one Fraction."""
    bottom, top = over.as_integer_ratio()
    for factor in factors:
        if type(factor) is int:
            top *= factor
        else:
            numerator, denominator = factor.as_integer_ratio()
            top *= numerator
            bottom *= denominator
    return Fraction(top, bottom) if top % bottom else top // bottom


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
    return half_up(ratio(value, step)) * step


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
    half_steps = root_down(ratio(value * 2**degree, step**degree), degree)
    return (half_steps + 1) // 2 * step


def decimal_text(value: Exact, places: int = REPORTED_DECIMALS, *, commas: bool = False) -> str:
    """`value` rounded half up to `places` decimals, with no trailing zeros."""
    scale = 10**places
    scaled = (2 * scale * value.numerator + value.denominator) // (2 * value.denominator)
    whole, part = divmod(abs(scaled), scale)
    text = f"{whole:,}" if commas else str(whole)
    if part:
        text += f".{part:0{places}}".rstrip("0")
    return "-" + text if scaled < 0 else text


def show(value: Exact) -> str:
    """A figure as people read it, such as 1,455,050 or 0.6667: the reported value."""
    return f"{value:,}" if type(value) is int else decimal_text(value, commas=True)


def signed(value: Exact) -> str:
    """A modifier as people read it, such as +2."""
    return show(value) if value < 0 else "+" + show(value)


def reported(value: Exact) -> Exact:
    """`value` as a report gives it."""
    return round_to(value, Fraction(1, 10**REPORTED_DECIMALS))
