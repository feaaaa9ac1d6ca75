"""Checks that a piece has room to stand, and finds the nearest room for one that has not."""

import math
from collections.abc import Sequence
from dataclasses import replace

from battlematrix.battle.actions import Order
from battlematrix.battle.board import Board, bases_of, owners_of
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.planned_move import same_place
from battlematrix.battle.pieces import Counter, Piece, Unit, box_round, near
from battlematrix.battle.words import spaced
from battlematrix.content.base_model import Point
from battlematrix.errors import Refused
from battlematrix.geometry.bases import Base, overlaps
from battlematrix.geometry.formations import fit
from battlematrix.geometry.passable_ground import Going


def check_room(
    board: Board, piece: Piece, bases: Sequence[Base], others: Sequence[Piece], starts: Sequence[Point] = ()
) -> None:
    """Refuses bases of `piece` that are off the table, on closed ground or on one of the `others`.

    A base that has moved from one of `starts` may still be on the closed ground that it is leaving.
    """
    going = board.going(piece)
    for i in () if going.all_clear(bases) else (~going.clear(bases)).nonzero()[0].tolist():
        ground = going.ignoring(going.closed_at(starts[i])) if starts else going
        if kind := ground.closed_by(bases[i]):
            raise Refused(f"{piece.name} cannot stand on the {spaced(kind)}.")
        if not ground.all_clear([bases[i]]):
            raise Refused(f"{piece.name} would be off the table.")
    if not (others := near(others, box_round(bases))):
        return
    touched = overlaps(bases, bases_of(others)).any(axis=0)
    if touched.any():
        raise Refused(f"{piece.name} would overlap {owners_of(others)[int(touched.argmax())].name}.")


def check_own_stands(piece: Piece, moved: Base) -> None:
    """Refuses one stand put on top of another of its unit. `piece` is as it would be afterwards."""
    if overlaps([moved], piece.bases).sum() > 1:
        raise Refused(f"That stand would overlap another of {piece.name}.")


def is_divided(board: Board, piece: Piece) -> bool:
    """Whether closed ground runs between the stands of a line or column. Stands that are on it do not count."""
    if not isinstance(piece, Unit) or piece.formation == "loose":
        return False
    going = board.going(piece)
    return not going.joins([base for base in piece.bases if not going.closed_at(base.centre)])


def check_undivided(board: Board, piece: Piece) -> None:
    if is_divided(board, piece):
        raise Refused(f"{piece.name} would be divided by closed ground.")


def fitted(board: Board, piece: Piece, going: Going, origin: Point | None = None) -> Piece:
    """The piece where it is if there is room, and otherwise in the nearest places where there is.

    Every stand ends where it could walk from `origin` or, without one, from its own place.
    """
    return fitted_from(board, piece, going, [origin or base.centre for base in piece.bases])


def with_newcomers_fitted(board: Board, unit: Unit, present: int) -> Unit:
    """Each stand after the first `present` ends where it could walk from the nearest of those."""
    comrades = [base.centre for base in unit.bases[:present]]
    origins = [
        min(comrades, key=lambda each: math.dist(each, base.centre), default=base.centre)
        for base in unit.bases
    ]
    placed = fitted_from(board, unit, board.going(unit), origins)
    return placed if isinstance(placed, Unit) else unit


def fitted_from(board: Board, piece: Piece, going: Going, origins: Sequence[Point]) -> Piece:
    """As `fitted`, with an origin for each base."""
    friends = bases_of(other for other in board.friends(piece.side) if other.id != piece.id)
    enemies = bases_of(other for other in board.enemies(piece.side) if other.id != piece.id)
    bases = fit(piece.bases, going, friends, enemies, origins)
    if isinstance(piece, Counter):
        return replace(piece, x=bases[0].x, y=bases[0].y)
    in_order = len(bases) == 1 or (bases == piece.bases and going.joins(bases))
    formation = piece.formation if in_order else "loose"
    return replace(positions.placed(piece, bases), formation=formation)


def put_down(board: Board, order: Order) -> Piece:
    """The piece as it is when the umpire puts it somewhere else. Raises `Refused` if there is no room."""
    piece = board.piece(order.piece)
    board.field.check_holds(order.to)
    start = positions.movers(piece, order)
    ends = positions.places(start, order)
    if all(map(same_place, start, ends)):
        raise Refused(f"{piece.name} would not move.")
    check_room(board, piece, ends, [other for other in board.pieces if other.id != piece.id])
    if isinstance(piece, Counter):
        return replace(piece, x=ends[0].x, y=ends[0].y)
    stands = positions.stands_on(piece, ends, order.stand)
    unit = replace(piece, stands=stands, formation=positions.formation_after(piece, order))
    if order.stand is not None:
        check_own_stands(unit, ends[0])
    check_undivided(board, unit)
    if unit.arranging:
        return replace(unit, stands=tuple(replace(stand, revealed_at=stand.centre) for stand in unit.stands))
    return unit
