"""A piece that the umpire picks up and puts down anywhere there is room."""

from dataclasses import replace

from battlematrix.battle.actions import Order
from battlematrix.battle.board import Board
from battlematrix.battle.moving import positions
from battlematrix.battle.moving.planned_move import same_place
from battlematrix.battle.moving.standing_room import check_own_stands, check_room, check_undivided
from battlematrix.battle.pieces import Counter, Piece
from battlematrix.errors import Refused


def put_down(board: Board, order: Order) -> Piece:
    """Raises `Refused` if there is no room."""
    piece = board.piece(order.piece)
    if order.to and not board.field.holds(order.to):
        raise Refused("That is off the table.")
    start = positions.movers(piece, order)
    ends = positions.places(start, order)
    if all(map(same_place, start, ends)):
        raise Refused(f"{piece.name} would not move.")
    check_room(board, piece, ends, [other for other in board.pieces if other.id != piece.id])
    if isinstance(piece, Counter):
        return replace(piece, x=ends[0].x, y=ends[0].y)
    unit = replace(
        positions.placed(piece, ends, order.stand), formation=positions.formation_after(piece, order)
    )
    if order.stand is not None:
        check_own_stands(unit, ends[0])
    check_undivided(board, unit)
    if unit.arranging:
        return replace(unit, stands=tuple(replace(stand, revealed_at=stand.centre) for stand in unit.stands))
    return unit
