"""The exact odds of a contest, and contests played out."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import compress, product
from math import prod
from random import Random

import pytest

from battlematrix.arguments.contests import contest, contest_odds
from battlematrix.engine.seeded_dice import seeded_die

PUBLISHED = [
    ((4, 4), "restart", "1/2 1/2 0"),
    ((4, 4), "lapse", "1/3 1/3 1/3"),
    ((4, 4), "conflict", "2/3 1/3 0"),
    ((3, 5), "restart", "4/5 1/5 0"),
    ((3, 5), "lapse", "4/7 1/7 2/7"),
    ((3, 5), "conflict", "6/7 1/7 0"),
    ((3, 4, 5), "restart", "250/421 119/421 52/421 0"),
    ((3, 4, 5), "lapse", "25/56 17/80 13/140 139/560"),
    ((3, 4, 5), "conflict", "3/4 3/16 1/16 0"),
]
"""The last of each is the chance that nobody wins."""


def by_enumeration(needs, resolver):
    """Every way that a round of dice can fall, with the rounds that change nothing left out."""
    hits, everyone = [Fraction(7 - need, 6) for need in needs], tuple(range(len(needs)))

    def falls(left):
        for held in product((True, False), repeat=len(left)):
            chance = prod(hits[each] if ok else 1 - hits[each] for each, ok in zip(left, held, strict=True))
            if chance:
                yield tuple(compress(left, held)), chance

    @cache
    def wins(entrant, left):
        if len(left) < 2:
            return Fraction(left == (entrant,))
        ways = [(rest, chance) for rest, chance in falls(left) if rest != left]
        return sum(chance * wins(entrant, rest) for rest, chance in ways) / sum(chance for _, chance in ways)

    if resolver == "conflict":
        once = [sum(chance for rest, chance in falls(everyone) if rest[:1] == (each,)) for each in everyone]
    else:
        once = [wins(each, everyone) for each in everyone]
    return tuple(once if resolver == "lapse" else (each / sum(once) for each in once))


def play(needs, resolver, dice, script=None):
    """Gives the outcome, and how many times dice were rolled. A script says who succeeds."""
    rolls = []

    def roll(entrants):
        rolls.append(entrants)
        yield from ()
        return [script(each) if script else dice.randint(1, 6) >= needs[each] for each in entrants]

    procedure, reply = contest(needs, resolver, roll), None
    try:
        while True:
            wanted = procedure.send(reply)
            reply = (seeded_die(dice.getrandbits(32), wanted.stream, 0, wanted.sides),)
    except StopIteration as stop:
        return stop.value, len(rolls)


def shares(needs, resolver, games, script=None):
    dice = Random(7)
    winners = Counter(play(needs, resolver, dice, script)[0].winner for _ in range(games))
    return [winners[each] / games for each in (*range(len(needs)), None)]


@pytest.mark.parametrize(("needs", "resolver", "chances"), PUBLISHED)
def test_the_worked_odds_exactly_and_played_out(needs, resolver, chances):
    odds, expected = contest_odds(needs, resolver), [Fraction(each) for each in chances.split()]
    assert [*odds.chances, odds.nobody] == expected
    assert shares(needs, resolver, 3000) == pytest.approx([float(each) for each in expected], abs=0.03)


@pytest.mark.parametrize("resolver", ["restart", "lapse", "conflict"])
def test_other_needs_against_an_enumeration(resolver):
    fields = [
        *product(range(1, 8), repeat=2),
        *product((1, 2, 5, 7), repeat=3),
        (2, 3, 4, 6),
        (6, 6, 2, 2, 3),
    ]
    for needs in fields:
        if needs.count(1) < 2 and set(needs) != {7}:
            assert contest_odds(needs, resolver).chances == by_enumeration(needs, resolver), needs


@pytest.mark.parametrize(
    ("needs", "resolver", "expected"),
    [
        ((7, 7), "restart", [0.5, 0.5, 0]),
        ((7, 7), "conflict", [0.5, 0.5, 0]),
        ((1, 4, 1), "restart", [0.5, 0, 0.5, 0]),
        ((1, 1), "lapse", [0.5, 0.5, 0]),
    ],
)
def test_a_contest_that_could_not_end_is_drawn_evenly_with_no_dice(needs, resolver, expected):
    outcome, rolls = play(needs, resolver, Random(1))
    assert (outcome.drawn, rolls) == (True, 0)
    assert list(contest_odds(needs, resolver).chances) == expected[:-1]
    assert shares(needs, resolver, 1000) == pytest.approx(expected, abs=0.05)


def test_hopeless_arguments_lapse_and_a_lone_claim_stands():
    assert shares((7, 7), "lapse", 5) == [0, 0, 1]
    assert shares((7,), "restart", 5) == [1, 0]


@pytest.mark.parametrize(
    ("resolver", "expected"),
    [
        ("lapse", [4 / 7, 0, 1 / 7, 2 / 7]),
        ("restart", [4 / 7 + 2 / 7 * 250 / 421, 2 / 7 * 119 / 421, 1 / 7 + 2 / 7 * 52 / 421, 0]),
    ],
)
def test_after_a_hundred_rounds_one_draw_settles_it_at_the_odds_as_they_then_stand(resolver, expected):
    def all_but_the_second(entrant):
        return entrant != 1

    outcome, rolls = play((3, 4, 5), resolver, Random(1), all_but_the_second)
    assert (outcome.drawn, rolls) == (True, 100)
    assert shares((3, 4, 5), resolver, 600, all_but_the_second) == pytest.approx(expected, abs=0.05)


def test_that_draw_is_fair_when_the_odds_run_to_many_digits():
    needs = (6, 2, 2, 2, 3, 3, 4, 5)
    assert max(each.denominator for each in contest_odds(needs, "restart").chances) > 2**128
    assert shares(needs, "restart", 10, lambda entrant: True)[0] < 0.3
