import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechwright.core import numbers
from mechwright.core.dice import Dice
from mechwright.core.output import json_bytes

HALF = Fraction(1, 2)


def test_the_cases_that_floats_and_decimals_get_wrong():
    assert numbers.round_down(numbers.ratio(100, 3) * 3) == 100
    assert numbers.round_up(Fraction("1.1") * 50) == 55
    assert numbers.half_up(Fraction(9, 2)) == 5
    assert numbers.round_to(Fraction(1, 8), Fraction(1, 100)) == Fraction(13, 100)
    assert numbers.round_up(Fraction(153, 16), HALF) == 10


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Fraction(8000, 3), "2,666.6667"),
        (Fraction(1, 20000), "0.0001"),
        (Fraction(-1, 20000), "0"),
        (Fraction(-5, 4), "-1.25"),
        (Fraction(6), "6"),
        (1455050, "1,455,050"),
    ],
)
def test_figures_are_shown_rounded_half_up(value, text):
    assert numbers.show(value) == text


@given(st.lists(st.fractions() | st.integers(), max_size=4), st.fractions().filter(bool))
def test_a_product_is_exact_and_whole_where_it_can_be(factors, over):
    result = numbers.product(*factors, over=over)
    assert result == math.prod(factors) / over
    assert (type(result) is int) == (result.denominator == 1)


@given(st.fractions(0, 10**30), st.sampled_from([1, 5, HALF]), st.sampled_from([2, 3]))
def test_a_rounded_root_is_within_half_a_step(value, step, degree):
    root = numbers.root_to(value, step, degree)
    assert max(root - HALF * step, 0) ** degree <= value < (root + HALF * step) ** degree


@pytest.mark.parametrize(
    ("text", "formula", "least", "mean", "most"),
    [
        ("4d10", "4d10", 4, 22, 40),
        ("1D10 x 4", "1d10*4", 4, 22, 40),
        ("d6 − 1", "1d6-1", 0, Fraction(5, 2), 5),
        ("2d6 × 10 + 5", "2d6*10+5", 25, 75, 125),
    ],
)
def test_dice(text, formula, least, mean, most):
    roll = Dice.parse(text)
    assert (roll.formula, roll.minimum, roll.mean, roll.maximum) == (formula, least, mean, most)


@pytest.mark.parametrize("text", ["", "3d", "2d6+1*4", "4", "1d6 fire", "1 0d6", "1d6 2"])
def test_what_is_not_clearly_a_roll_is_not_read_as_one(text):
    assert Dice.parse(text) is None


@given(st.fractions(-(10**14), 10**14, max_denominator=10**6))
def test_json_has_the_digits_that_text_has(value):
    value = numbers.Fraction(value)
    assert json_bytes(value).decode() == numbers.decimal_text(value)
    assert abs(Fraction(numbers.decimal_text(value)) - value) <= Fraction(1, 20_000)


@pytest.mark.parametrize("text", ["0.0001", "-0.0001", "99999999999.9999", "999999999999.9999"])
def test_json_keeps_the_smallest_and_the_longest_decimals(text):
    assert json_bytes(numbers.Fraction(text)).decode() == text
