"""The way by which a piece came, for drawing its arrow."""

import math

from battlematrix.battle.view import View
from battlematrix.content.base_model import Point

_SAME_PLACE = 0.05


def route_taken(view: View, start: Point, end: Point) -> tuple[Point, ...]:
    """The logged moves that lead from one place to the other or, failing those, the shortest way."""
    route: tuple[Point, ...] = (end,)
    for line in reversed(view.log):
        for track in line.tracks if line.topic == "move" else ():
            if math.dist(track[-1], route[0]) < _SAME_PLACE:
                route = (*track[:-1], *route)
                break
        if math.dist(route[0], start) < _SAME_PLACE:
            return route
    return view.terrain.going(frozenset()).route(start, end) or (start, end)
