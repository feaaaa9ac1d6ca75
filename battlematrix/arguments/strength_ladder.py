"""The strengths of a rated argument, and the chance of a need."""

from fractions import Fraction
from functools import cache

from battlematrix.content.argument_rules import STRENGTHS

FACES = 6

_AVERAGE = STRENGTHS.index("average")


Need = int | Fraction
"""The least that one die must show, or the chance itself where one die cannot give it."""


@cache
def chance_of(need: Need) -> Fraction:
    if isinstance(need, Fraction):
        return need
    return Fraction(min(max(FACES + 1 - need, 0), FACES), FACES)


def strength_at(steps: int) -> str:
    """The strength that is so many steps above average, kept within the ladder."""
    return STRENGTHS[min(max(_AVERAGE - steps, 0), len(STRENGTHS) - 1)]


def steps_of(strength: str) -> int:
    return _AVERAGE - STRENGTHS.index(strength)
