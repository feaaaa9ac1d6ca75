"""Shares, with their 95% intervals."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

_Z = 1.959964


class Share(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


def wins(results: Sequence[dict]) -> Share:
    """A draw counts half."""
    return _wilson(sum(each["won"] for each in results) / len(results), len(results))


def ratio(games: Sequence[tuple[int, int]]) -> Share | None:
    """Of a part and a whole from each game. What happens in one game is not independent, which widens it."""
    whole = sum(each for _, each in games)
    if not whole:
        return None
    value = sum(part for part, _ in games) / whole
    variance = sum((part - value * each) ** 2 for part, each in games) / whole**2
    return _wilson(value, min(whole, value * (1 - value) / variance) if variance else len(games))


def commonest(games: Sequence[Sequence[dict]], fact: str) -> tuple[Share | None, Counter]:
    """The share of events that have the commonest value of a fact, and the count of every value."""
    counts = Counter(event[fact] for events in games for event in events)
    top = max(counts, key=counts.__getitem__, default=None)
    return ratio([(sum(event[fact] == top for event in events), len(events)) for events in games]), counts


def _wilson(value: float, trials: float) -> Share:
    middle, scale = value + _Z**2 / (2 * trials), 1 + _Z**2 / trials
    reach = _Z * math.sqrt(value * (1 - value) / trials + _Z**2 / (4 * trials**2))
    return Share(value, max((middle - reach) / scale, 0), min((middle + reach) / scale, 1))
