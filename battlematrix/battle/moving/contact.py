"""Touch and nearness between bases, which do not reach across what blocks both sight and movement."""

import math
from collections.abc import Sequence

import numpy as np

from battlematrix.battle.board import Board, bases_of
from battlematrix.battle.pieces import Piece, Unit, box_of_points, near, troops_of
from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats, as_points
from battlematrix.geometry.bases import MARKS, Base, gaps
from battlematrix.geometry.paths import first_within, length, point_along

_STEP = 0.05
"""Inches between the places tried along a path that is screened by a wall."""


def open_gaps(
    board: Board, piece: Piece, ours: Sequence[Base], theirs: Sequence[Base], within: float
) -> Floats:
    """The gaps from bases of `piece` to others. One that is `within` and walled off is infinite instead."""
    apart, pathfinder = gaps(ours, theirs), board.going(piece).pathfinder
    i, j = (apart <= within + 1 / MARKS).nonzero()
    if len(i) and not pathfinder.is_far_from(*box_of_points(base.centre for base in (*ours, *theirs))):
        starts = as_points([base.centre for base in ours])[i]
        ends = as_points([base.centre for base in theirs])[j]
        walled = ~pathfinder.in_line(starts, ends)
        if walled.any():
            walled[walled] = ~board.terrain.visible(starts[walled], ends[walled])
            apart[i[walled], j[walled]] = math.inf
    return apart


def is_near(
    board: Board, piece: Piece, others: Sequence[Base], within: float, ours: Sequence[Base] = ()
) -> bool:
    """Whether a piece is so near to any of some bases, measuring round whatever walls it off from them.

    `ours` puts its own bases somewhere else.
    """
    ours = ours or piece.bases
    if (open_gaps(board, piece, ours, others, within) <= within).any():
        return True
    apart, going = gaps(ours, others), board.going(piece)
    for i, j in np.argwhere(apart <= within).tolist():
        start, end = ours[i].centre, others[j].centre
        # What lies on closed ground, such as an objective on a wall, is reached at that ground's edge.
        way = going.ignoring(going.closed_at(end)).route(start, end)
        if way and round(apart[i, j] + length(way) - math.dist(start, end), 2) <= within:
            return True
    return False


def reaches_objective(board: Board, piece: Piece, at: Point, ours: Sequence[Base] = ()) -> bool:
    """Whether a piece is near enough to an objective to hold it, or would be with its bases at `ours`."""
    return is_near(board, piece, [Base(*at, 0, 0, 0, round=True)], board.rules.distances.objective, ours)


def first_contact(
    board: Board, piece: Piece, base: Base, path: Sequence[Point], others: Sequence[Base]
) -> float | None:
    """The first fraction of a path at which a base of `piece` is in contact with any of the others."""
    reach = board.rules.distances.contact
    first = first_within(base, path, others, reach)
    if first is None:
        return None
    x, y = point_along(path, first)
    if open_gaps(board, piece, [base._replace(x=x, y=y)], others, reach).min() <= reach + 1 / MARKS:
        return first
    fractions = np.linspace(first, 1, math.ceil(length(path) * (1 - first) / _STEP) + 1)
    bases = [base._replace(x=x, y=y) for x, y in (point_along(path, each) for each in fractions)]
    touching = (open_gaps(board, piece, bases, others, reach) <= reach).any(axis=1)
    return float(fractions[touching.argmax()]) if touching.any() else None


def has_leader(board: Board, unit: Unit, piece: Piece) -> bool:
    """Whether a leader is near enough to steady its morale."""
    led = [other for other in _friends(board, piece) if any(each.leader for each in troops_of(other))]
    return _within(board, board.rules.distances.leader, piece, led)


def has_group(board: Board, unit: Unit, piece: Piece) -> bool:
    others = [
        other for other in _friends(board, piece) if any(each.id != unit.id for each in troops_of(other))
    ]
    return _within(board, board.rules.distances.group, piece, others)


def _friends(board: Board, piece: Piece) -> list[Piece]:
    # What is said of a revealed unit is public, so it must not depend on which counters are real.
    return [
        other for other in board.friends(piece.side) if isinstance(other, Unit) or not isinstance(piece, Unit)
    ]


def _within(board: Board, limit: float, piece: Piece, others: list[Piece]) -> bool:
    others = near(others, piece.box, limit)
    return bool(others) and is_near(board, piece, bases_of(others), limit)
