"""Where troops get to when an argument sends them to a place, and how far that is."""

import math

from battlematrix.battle.board import Board
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.content.base_model import Point
from battlematrix.geometry.passable_ground import Going
from battlematrix.geometry.paths import length, point_along

_STEP = 0.25
"""Inches between the places tried."""
_SLACK = 1.0
"""Inches by which the real way may be longer than the one that the table can see."""


def march_inches(board: Board, piece: Piece, place: Point) -> float:
    """The straight distance, plus the longest detour that any stand makes. It tells no secret."""
    ways = (_way(board, piece, base.centre, place) for base in piece.bases)
    return math.dist(piece.centre, place) + max(length(way) - math.dist(way[0], place) for way in ways)


def march_end(board: Board, piece: Piece, going: Going, start: Point, place: Point) -> Point:
    """The furthest point of the way from `start` to `place` that a stand of the piece can reach over `going`."""
    way = _way(board, piece, start, place)
    steps = math.ceil(length(way) / _STEP)
    for step in range(steps, 0, -1):
        point = point_along(way, step / steps)
        route = going.open_at(point) and going.route(start, point)
        if route and length(route) <= length(way) * step / steps + _SLACK:
            return point
    return start


def _way(board: Board, piece: Piece, start: Point, place: Point) -> tuple[Point, ...]:
    """Round closed ground or, if there is no way round, straight at it. A counter's suits any troop type."""
    anyone = frozenset(board.rules.troops)
    going = board.going(piece) if isinstance(piece, Unit) else board.terrain.going(anyone)
    return going.route(start, place) or (start, place)
