"""What rows and triggers may ask of troops: their traits, troop type and weapon."""

from battlematrix.battle.arguing.effect_model import Adjustment
from battlematrix.battle.board import Board
from battlematrix.battle.fighting.club_rows import NO_WORDS, Words
from battlematrix.battle.pieces import Piece, Unit


def traits_of(board: Board, unit: Unit, piece: Piece | None = None, firing: bool = False) -> tuple[str, ...]:
    """Its own and its type's, and a firer's weapon's, as arguments have left them. `piece` is its counter, if any."""
    rules = board.rules
    weapon = rules.weapons[unit.weapon].traits if firing else ()
    has = dict.fromkeys((*unit.traits, *rules.troops[unit.type].traits, *weapon), True)
    has |= {each.what: not each.off for each in _changes(board, piece or unit, unit.type)}
    return tuple(trait for trait in has if has[trait])


def _changes(board: Board, piece: Piece, troop_type: str) -> list[Adjustment]:
    return [
        each
        for force in board.effects
        for each in force.adjustments
        if each.how == "has" and force.effect.target.covers(piece, troop_type)
    ]


def firer_words(board: Board, unit: Unit, piece: Piece) -> Words | None:
    """An attack has no troops, only a weapon. With no weapon either, there is no firer for a row to ask about."""
    if unit.type:
        return words_of(board, unit, piece, firing=True)
    return frozenset((unit.weapon, *board.rules.weapons[unit.weapon].traits)) if unit.weapon else None


def words_of(board: Board, unit: Unit, piece: Piece | None = None, firing: bool = False) -> Words:
    """All that a row may ask of a unit. Under rules with no rows, nothing is looked up."""
    if not board.rules.rows:
        return NO_WORDS
    return frozenset((unit.type, unit.weapon, *traits_of(board, unit, piece, firing)))
