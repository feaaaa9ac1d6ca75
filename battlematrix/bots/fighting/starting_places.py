"""Choosing where troops and dummies start."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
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
from battlematrix.bots.fighting.weights import VETERAN, Weights
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.arrays import Floats, Indices
from battlematrix.geometry.bases import Base, inside
from battlematrix.geometry.table_grid import TableGrid
from battlematrix.progress import in_progress

_TRIES = 40
_SPACING = 3.0
_MOST_DUMMIES = 60
_FOR_A_PERSON = replace(VETERAN, variety=1)
"""The pattern must tell nothing to a friend who has seen it before."""


def placements_for_a_person(view: View, chance: Random) -> list[Placement]:
    weights = _FOR_A_PERSON.taking(view.stances.get(layout_in(view).banner.id))
    return placements(view, weights, chance, chance.getrandbits(32))


def placements(view: View, weights: Weights, chance: Random, salt: int) -> list[Placement]:
    """For as many of those waiting as there is room for."""
    layout = layout_in(view)
    side, zone = layout.banner.id, layout.zone
    enemy_map = EnemyMap(view, side, weights)
    grid = enemy_map.grid
    width = view.rules.distances.counter
    spots = _spots_inside(grid, zone, width)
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
    dummy_ids = {dummy.id for dummy in dummies}
    approaches, found = _approaches(view, enemy_map, side), []
    behind = {piece.id for piece in waiting if weights.rear and _belongs_behind(view, piece)}
    waiting.sort(key=lambda piece: piece.id in behind)
    front = [piece.centre for piece in view.friends(side)]
    for piece in in_progress(waiting, "Finding places"):
        values = _values(view, enemy_map, piece, goals.get(piece.id), approaches)[spots]
        values += [chance.uniform(0, weights.variety) for _ in spots]
        for enemy in view.enemies(side) if layout.arriving and weights.caution else ():
            nearness = 1 - grid.distances(enemy.centre)[spots] / max(view.rules.distances.medium, 1)
            values -= weights.caution * np.maximum(nearness, 0)
        if piece.id in behind and front:
            line = _how_far_back(view, side, np.array(front)).mean() + weights.rear
            values -= np.maximum(line - _how_far_back(view, side, grid.spots[spots]), 0)
        if others := [grid.distances(other.centre) for other in layout.board.pieces]:
            apart = np.array(others)[:, spots]
            values -= np.maximum(1 - apart / _SPACING, 0).sum(axis=0)
            values[apart.min(axis=0) < width] = -np.inf
        name = DUMMY if piece.id in dummy_ids else piece.id
        best = [spot for spot in np.argsort(-values, kind="stable")[:_TRIES] if values[spot] > -np.inf]
        column = weights.wary and enemy_map.odds.cover_counts
        for spot in spots[best]:
            placement = Placement(piece=name, at=grid.point(spot), formation="column" if column else None)
            if after := _placed(layout, placement):
                layout = after
                found.append(placement)
                front += [placement.at] * (piece.id not in behind)
                break
    return found + layout.scatter(chance)[1]


@lru_cache(maxsize=4)
def _spots_inside(grid: TableGrid, zone: tuple[Point, ...], width: float) -> Indices:
    return np.flatnonzero(
        inside(zone, [Base(x, y, 0, width, width, round=True) for x, y in grid.spots.tolist()])
    )


def _belongs_behind(view: View, piece: Piece) -> bool:
    return all(unit.leader or not view.rules.weapons[unit.weapon].dice for unit in troops_of(piece))


def _how_far_back(view: View, side: str, places: Floats) -> Floats:
    """How far back each place is, along the line from the enemy's zones to the side's own."""
    theirs = np.mean([np.mean(other.zone, axis=0) for other in view.sides if other.id != side], axis=0)
    back = np.mean(view.side(side).zone, axis=0) - theirs
    distances: Floats = places @ back / (np.hypot(*back) or 1)
    return distances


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
