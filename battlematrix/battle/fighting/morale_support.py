"""Who is near enough to steady a unit."""

from battlematrix.battle.board import Board, bases_of
from battlematrix.battle.moving.contact import is_near
from battlematrix.battle.pieces import Piece, Unit, near, troops_of


def has_leader(board: Board, unit: Unit, piece: Piece) -> bool:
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
