"""Three ways to settle rival arguments, with their exact odds."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from battlematrix.arguments.strength_ladder import Need, chance_of
from battlematrix.engine.procedure import Chance, Procedure

Resolver = Literal["restart", "lapse", "conflict"]

LONGEST = 100
"""Rounds of dice, after which one draw settles a contest."""

_FINEST_DRAW = 2**100
"""A seeded die has only so many faces. One asked for more would always favour the first entrant."""


@dataclass(frozen=True)
class Odds:
    chances: tuple[Fraction, ...]

    @property
    def nobody(self) -> Fraction:
        return 1 - sum(self.chances, Fraction(0))


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    drawn: bool = False
    """It could not end, or was taking too long, so one draw with the exact odds settled it."""
    unsettled: bool = False
    """All the parties to a conflict have missed, and may argue again."""


def contest_odds(needs: Sequence[Need], resolver: Resolver, spared: Collection[int] = ()) -> Odds:
    """Each entrant's exact chance of winning. The `spared` entrants re-roll their first miss."""
    hits = [chance_of(need) for need in needs]
    once = _first_to_succeed(hits, spared) if resolver == "conflict" else _last_one_standing(hits, spared)
    if resolver == "lapse":
        return Odds(tuple(once))
    if not spared:
        return Odds(_shared_out(once))
    # By the time that all have missed, every re-roll is spent.
    again, later = 1 - sum(once), contest_odds(needs, resolver).chances
    return Odds(tuple(now + again * then for now, then in zip(once, later, strict=True)))


def contest(
    needs: Sequence[Need],
    resolver: Resolver,
    roll: Callable[[Sequence[int]], Procedure[Sequence[bool]]],
    spared: Collection[int] = (),
    pauses: bool = False,
) -> Procedure[Outcome]:
    """Runs a contest. `roll` has the given entrants roll a die each, and says which of them succeeded.

    It also gives the `spared` their re-rolls. A conflict that `pauses` stops when all have missed once.
    """
    everyone = left = list(range(len(needs)))
    if len(needs) == 1 and resolver == "restart":
        return Outcome(0)
    # A contest that would take about a hundred rounds is treated like one that cannot end.
    hopeless = resolver != "lapse" and 2 * LONGEST * sum(map(chance_of, needs)) < 1
    endless = resolver != "conflict" and sum(2 * LONGEST * (1 - chance_of(n)) < 1 for n in needs) > 1
    for _ in range(0 if hopeless or endless else LONGEST):
        if resolver == "conflict":
            for entrant in everyone:
                if (yield from roll([entrant]))[0]:
                    return Outcome(entrant)
            if pauses:
                return Outcome(None, unsettled=True)
            continue
        successes = yield from roll(left)
        left = [entrant for entrant, succeeded in zip(left, successes, strict=True) if succeeded]
        if len(left) == 1 or (not left and resolver == "lapse"):
            return Outcome(left[0] if left else None)
        left = left or everyone
    odds = contest_odds(needs, resolver, spared if hopeless or endless else ())
    if len(left) < len(needs):
        rest = contest_odds([needs[entrant] for entrant in left], "lapse")
        again = rest.nobody if resolver == "restart" else 0
        now = dict(zip(left, rest.chances, strict=True))
        odds = Odds(tuple(now.get(entrant, 0) + again * odds.chances[entrant] for entrant in everyone))
    sides = min(math.lcm(*(chance.denominator for chance in odds.chances)), _FINEST_DRAW)
    (lot,) = yield Chance("contest", sides=sides)
    bounds = accumulate(odds.chances)
    winner = next((entrant for entrant, bound in enumerate(bounds) if lot <= bound * sides), None)
    return Outcome(winner, drawn=True)


def _first_to_succeed(hits: Sequence[Fraction], spared: Collection[int]) -> list[Fraction]:
    misses = [(1 - hit) ** (1 + (index in spared)) for index, hit in enumerate(hits)]
    return [(1 - miss) * math.prod(misses[:index]) for index, miss in enumerate(misses)]


def _last_one_standing(hits: Sequence[Fraction], spared: Collection[int]) -> list[Fraction]:
    """One who hits with p and misses with q lasts t rounds with p**t, or with a re-roll (1 + qt) p**t."""
    if certain := hits.count(Fraction(1)):
        return [Fraction(hit == 1, certain) for hit in hits]
    chances = []
    for index, own in enumerate(hits):
        # It lasts exactly t rounds and no other lasts as long: a sum of weight × t**power × ratio**t.
        miss = 1 - own
        terms = {(own, 0): miss**2, (own, 1): miss**2} if index in spared else {(own, 0): miss}
        for other, hit in enumerate(hits):
            for (ratio, power), weight in list(terms.items()) if other != index else ():
                for step, factor in enumerate((1, 1 - hit)[: 1 + (other in spared)]):
                    key = (ratio * hit, power + step)
                    terms[key] = terms.get(key, Fraction(0)) - weight * factor
        chances.append(sum((weight * _series(*key) for key, weight in terms.items()), Fraction(0)))
    return chances


@lru_cache(maxsize=4096)
def _series(ratio: Fraction, power: int) -> Fraction:
    """The sum of t**power × ratio**t, for every t from 1."""
    lower = sum(math.comb(power, each) * _series(ratio, each) for each in range(power))
    return ratio * (1 + lower) / (1 - ratio)


def _shared_out(chances: Sequence[Fraction]) -> tuple[Fraction, ...]:
    """When nobody wins it all starts again, so only the proportions count. With none, it is even."""
    total = sum(chances)
    return tuple(chance / total if total else Fraction(1, len(chances)) for chance in chances)
