"""What rows and triggers may ask of troops: their traits, troop type and weapon."""

from battlematrix.battle.board import Board
from battlematrix.battle.pieces import Piece, Unit


def traits_of(board: Board, unit: Unit, piece: Piece | None = None, firing: bool = False) -> tuple[str, ...]:
    """Its own and its type's, and a firer's weapon's. `piece` is the counter that it is under, if any."""
    rules = board.rules
    weapon = rules.weapons[unit.weapon].traits if firing else ()
    return tuple(dict.fromkeys((*unit.traits, *rules.troops[unit.type].traits, *weapon)))
