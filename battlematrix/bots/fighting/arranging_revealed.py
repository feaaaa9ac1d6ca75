"""Drawing up troops that have just been revealed."""

import math
from typing import Literal

import numpy as np

from battlematrix.battle.actions import Order
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.planned_move import Course
from battlematrix.battle.pieces import Unit
from battlematrix.battle.view import View
from battlematrix.bots.fighting import legal_moves
from battlematrix.bots.fighting.enemy_map import EnemyMap
from battlematrix.geometry.bases import gaps

_FORMATIONS: tuple[Literal["line", "column"], ...] = ("line", "column")
_DIRECTIONS = 6
_TRIES = 5
_LEAST_GAIN = 0.03


def best_arrangement(view: View, enemy_map: EnemyMap, unit: Unit) -> Course | None:
    """The formation and shift that put most stands in cover or, with a blow still to strike, in melee."""
    if not enemy_map.foes:
        return None
    foe = min(enemy_map.foes, key=lambda foe: math.dist(foe.piece.centre, unit.centre) / foe.real)
    (x, y), shift = unit.centre, view.rules.distances.shift * 0.9
    facing = legal_moves.bearing(unit.centre, foe.piece.centre)
    turns = [math.radians(facing) + math.tau * way / _DIRECTIONS for way in range(_DIRECTIONS)]
    places = [
        (x + far * math.sin(turn), y - far * math.cos(turn)) for far in (shift / 2, shift) for turn in turns
    ]
    options = [
        Order(piece=unit.id, to=(round(px, 3), round(py, 3)), facing=facing, formation=formation)
        for px, py in places
        for formation in _FORMATIONS[: len(unit.stands)]
    ]
    start = unit.bases
    bases = start + [base for order in options for base in positions.places(start, order)]
    centres = [base.centre for base in bases]
    spots = enemy_map.grid.at(centres)
    values = (
        -enemy_map.harm("upright", enemy_map.words(view, unit, unit))[:, spots].max(axis=0)
        / len(start)
        * bool(enemy_map.enemy_turns)
    )
    values += 0.08 * enemy_map.grid.shelter_at(centres) * enemy_map.odds.cover_counts
    fire = (enemy_map.fire(enemy_map.arms_of(view, unit, unit))[:, spots] * enemy_map.real[:, None]).max(
        axis=0
    )
    if view.turn and view.turn.side == unit.side and not unit.stands[0].fired and isinstance(foe.piece, Unit):
        touching = gaps(bases, foe.piece.bases).min(axis=1) <= view.rules.distances.melee
        fire = 2 * np.maximum(fire, touching * enemy_map.odds.melee(unit.weapon))
    totals = (values + fire / 2).reshape(-1, len(start)).sum(axis=1)
    totals[1:] += [0.04 * len(start) * (order.formation == "column") for order in options]
    for index in np.argsort(-totals[1:], kind="stable")[:_TRIES].tolist():
        if totals[1 + index] > totals[0] + _LEAST_GAIN and (
            course := legal_moves.checked(view, options[index])
        ):
            return course
    return None
