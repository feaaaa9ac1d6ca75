"""What each enemy counter is likely to hold, worked out afresh from the log."""

import math
from collections import Counter as Tally
from dataclasses import dataclass

import numpy as np

from battlematrix.battle.moving.pace import rate
from battlematrix.battle.pieces import Counter
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Ruleset

FIRST_GUESS = 0.45
"""The chance that a counter holds troops, before it has done anything. Most are dummies."""

_ODDS_IF_TOO_QUICK = 0.5
"""What outrunning the usual troops does to its odds: a dummy may always keep its side's best pace."""
_ODDS_ON_AN_OBJECTIVE = 1.5
_SUREST = 0.98


@dataclass(frozen=True)
class Belief:
    real: float
    """The chance that it holds troops."""
    pace: float
    """The furthest that it has gone in one move."""


def usual_troops(view: View, side: str) -> tuple[str, str]:
    """The troop type and weapon to expect under a side's counters: what it has shown most of."""
    shown: Tally[tuple[str, str]] = Tally()
    name, first = next(iter(view.rules.troops.items()))
    shown[name, first.weapon] = 2
    for unit in view.units:
        if unit.side == side and view.rules.weapons[unit.weapon].dice:
            shown[unit.type, unit.weapon] += unit.strength
    return shown.most_common(1)[0][0]


def usual_pace(rules: Ruleset, troop_type: str, leader: bool = False, face: float = 3.5) -> float:
    speed = rate(rules, troop_type, leader)
    return max(speed.dice * face + speed.plus, 0)


def beliefs_about(view: View, side: str) -> dict[str, Belief]:
    """By id, for one side's counters."""
    counters = [counter for counter in view.counters if counter.side == side]
    if not counters:
        return {}
    paces, volleys = _retrace(view, side, counters)
    limit = usual_pace(view.rules, usual_troops(view, side)[0], face=6) + 0.05
    reach = view.rules.distances.objective + view.rules.distances.counter / 2
    odds = np.full(len(counters), FIRST_GUESS / (1 - FIRST_GUESS))
    odds[np.array(paces) > limit] *= _ODDS_IF_TOO_QUICK
    odds[[any(math.dist(c.centre, o.at) <= reach for o in view.objectives) for c in counters]] *= (
        _ODDS_ON_AN_OBJECTIVE
    )
    real = odds / (1 + odds)
    for suspects in _suspects(view, volleys, len(counters)):
        # At least one of those that had the target in sight holds troops.
        real[suspects] /= 1 - np.prod(1 - real[suspects])
    return {
        counter.id: Belief(min(chance, _SUREST), pace)
        for counter, chance, pace in zip(counters, real.tolist(), paces, strict=True)
    }


def _retrace(view: View, side: str, counters: list[Counter]) -> tuple[list[float], list[list[Point]]]:
    """Follows the counters back through the log.

    Gives each one's longest move, and for each hidden volley its target followed by where the counters
    were then. After those come the counters that have since turned out to hold troops.
    """
    places = [counter.centre for counter in counters]
    paces = [0.0] * len(counters)
    volleys = []
    for line in reversed(view.log):
        if line.side != side or line.secret:
            continue
        if line.topic == "move":
            # They moved at once, so one may have ended where another began.
            for index, start in [(places.index(way[-1]), way[0]) for way in line.tracks if way[-1] in places]:
                if index < len(paces):
                    paces[index] = max(paces[index], math.dist(start, places[index]))
                places[index] = start
        elif line.topic == "reveal" and line.places and line.kind != "dummy":
            places.append(line.places[0])
        elif line.topic == "fire" and line.places and not line.tracks:
            volleys.append([line.places[0], *places])
    return paces, volleys


def _suspects(view: View, volleys: list[list[Point]], hidden: int) -> list[list[int]]:
    """For each volley that no troops since revealed could have fired, the counters that could have."""
    if not volleys:
        return []
    lines = [(place, volley[0]) for volley in volleys for place in volley[1:]]
    could = (sight.visible[place] for sight, place in view.terrain.sight_along(lines))
    found = {tuple(index for index in range(len(volley) - 1) if next(could)) for volley in volleys}
    return [
        list(each) for each in sorted(found, key=lambda each: (len(each), each)) if each and each[-1] < hidden
    ]
