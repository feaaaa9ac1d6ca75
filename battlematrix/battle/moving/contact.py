"""Touch and nearness between bases, which do not reach across what blocks both sight and movement."""

import math
from collections.abc import Callable, Sequence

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
    if ((apart := open_gaps(board, piece, ours, others, within)) <= within).any():
        return True
    if np.isfinite(apart).all():
        return False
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
    return _has_friend(board, piece, board.rules.distances.leader, lambda friend: friend.leader)


def has_group(board: Board, unit: Unit, piece: Piece) -> bool:
    return _has_friend(board, piece, board.rules.distances.group, lambda friend: friend.id != unit.id)


def _has_friend(board: Board, piece: Piece, within: float, counts: Callable[[Unit], bool]) -> bool:
    # What is said of a revealed unit is public, so it must not depend on which counters are real.
    nearby = near(board.units if isinstance(piece, Unit) else board.pieces, piece.box, within)
    friends = [other for other in nearby if other.side == piece.side and any(map(counts, troops_of(other)))]
    if not (theirs := bases_of(friends)):
        return False
    # The nearest pair of bases nearly always settles it.
    nearest = min(theirs, key=lambda base: math.dist(base.centre, piece.centre))
    ours = min(piece.bases, key=lambda base: math.dist(base.centre, nearest.centre))
    return is_near(board, piece, [nearest], within, [ours]) or is_near(board, piece, theirs, within)
