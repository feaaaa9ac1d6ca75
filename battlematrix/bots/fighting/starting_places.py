"""Choosing where troops and dummies start."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np

from battlematrix.battle.actions import DUMMY, Placement
from battlematrix.battle.moving.deployment_layout import Layout, layout_in
from battlematrix.battle.pieces import Piece, troops_of
from battlematrix.battle.view import View
from battlematrix.bots.fighting.enemy_map import EnemyMap
from battlematrix.bots.fighting.goals import Goal, share_out
from battlematrix.bots.fighting.odds_tables import shots
from battlematrix.bots.fighting.own_pieces import disguised, pace_of, parts_to_play, stands_of
from battlematrix.bots.fighting.weights import Weights
from battlematrix.errors import Refused
from battlematrix.geometry.arrays import Floats, Indices
from battlematrix.geometry.bases import Base, inside

_TRIES = 40
_ELBOW_ROOM = 3.0
_WHIM = 0.15
"""So that no two games begin alike, and the best place is not always the real one."""
_MOST_DUMMIES = 60


def placements(view: View, weights: Weights, chance: Random, salt: int) -> list[Placement]:
    """For as many of those waiting as there is room for."""
    layout = layout_in(view)
    side, zone = layout.banner.id, layout.banner.zone
    enemy_map = EnemyMap(view, side, weights)
    grid = enemy_map.grid
    width = view.rules.distances.counter
    spots = np.flatnonzero(inside(zone, [Base(x, y, 0, width, width, round=True) for x, y in grid.spots]))
    if not len(spots):
        return layout.scatter(chance)[1]
    middle = grid.point(spots[np.hypot(*(grid.spots[spots] - grid.spots[spots].mean(axis=0)).T).argmin()])
    troops = [replace(layout.squeeze_in(unit, middle), id=unit.id) for unit in layout.waiting]
    parts, blank = parts_to_play(view, side), layout.blank(middle)
    dummies = [
        disguised(replace(blank, id=f"{DUMMY}-{number}"), parts, salt)
        for number in range(min(layout.reserve.dummies, _MOST_DUMMIES) if parts else 0)
    ]
    goals = share_out(view, enemy_map, troops) | share_out(view, enemy_map, dummies)
    waiting = [*troops, *dummies]
    chance.shuffle(waiting)
    approaches, found = _approaches(view, enemy_map, side), []
    for piece in waiting:
        values = _values(view, enemy_map, piece, goals.get(piece.id), approaches)[spots]
        values += [chance.uniform(0, _WHIM) for _ in spots]
        for other in layout.board.pieces:
            values -= np.maximum(1 - grid.distances(other.centre)[spots] / _ELBOW_ROOM, 0)
            values[grid.distances(other.centre)[spots] < width] = -np.inf
        name = DUMMY if piece in dummies else piece.id
        best = [spot for spot in np.argsort(-values, kind="stable")[:_TRIES] if values[spot] > -np.inf]
        column = weights.wary and enemy_map.odds.cover_counts
        for spot in spots[best]:
            placement = Placement(piece=name, at=grid.point(spot), formation="column" if column else None)
            if after := _placed(layout, placement):
                layout = after
                found.append(placement)
                break
    return found + layout.scatter(chance)[1]


def _placed(layout: Layout, placement: Placement) -> Layout | None:
    with suppress(Refused):
        return layout.place(placement)
    return None


def _approaches(view: View, enemy_map: EnemyMap, side: str) -> Indices:
    """Spots that the enemy is likely to cross, on the way from its zones to the objectives."""
    starts = [np.mean(other.zone, axis=0) for other in view.sides if other.id != side]
    ends = [np.array(each.at) for each in view.objectives[:6]] or [np.mean(view.side(side).zone, axis=0)]
    ways = [start + (end - start) * share for start in starts for end in ends for share in (0.4, 0.65, 0.9)]
    return np.unique(enemy_map.grid.at(ways, coarse=True))


def _values(view: View, enemy_map: EnemyMap, piece: Piece, goal: Goal | None, approaches: Indices) -> Floats:
    grid, weights, pace = enemy_map.grid, enemy_map.weights, pace_of(view.rules, piece)
    marches = (
        goal.marches
        if goal
        else grid.walk(view.mobility(piece), grid.point(approaches[len(approaches) // 2]))
    )
    values: Floats = -max(weights.haste, 0.1) * 2 * np.minimum(marches / pace, 99)
    values += 2 * weights.shelter * stands_of(piece) * grid.shelter * enemy_map.odds.cover_counts
    if weights.patience:
        ranges = np.array([grid.distances(grid.point(spot)) for spot in approaches])
        lines = shots(grid.seen_as(approaches.tolist()), np.maximum(ranges, view.rules.distances.short))
        for unit in troops_of(piece):
            values += (
                weights.patience
                * len(unit.stands)
                * enemy_map.odds.kills(unit.weapon, "upright")[lines].mean(axis=0)
            )
    return values
