"""Which orders, other than moving and firing, are open. Rules, tools and bots all ask here."""

from collections.abc import Iterable, Sequence

from battlematrix.battle.actions import GoProne, Limber, RollMovement
from battlematrix.battle.board import Board
from battlematrix.battle.moving.pace import has_time_for, limbering_share, must_roll
from battlematrix.battle.pieces import Piece, Unit, lies_down, troops_of
from battlematrix.content.ruleset import Ruleset


def upright(board: Board, units: Iterable[Unit]) -> list[Unit]:
    """The units whose troop type cannot go prone."""
    return [unit for unit in units if not board.rules.troops[unit.type].goes_prone]


def why_not_prone(board: Board, piece: Piece) -> str:
    """Why a piece cannot go prone. Empty if it can."""
    if piece.moving:
        return f"{piece.name} moved this turn, so cannot go prone."
    return next((f"{unit.name} cannot go prone." for unit in upright(board, troops_of(piece))), "")


def posture_order(board: Board, pieces: Iterable[Piece]) -> GoProne | None:
    """The order to go prone for the pieces that can, or to stand up if they are all prone already."""
    able = [piece for piece in pieces if not why_not_prone(board, piece)]
    return GoProne(pieces=_ids(able), prone=not all(map(lies_down, able))) if able else None


def limber_order(board: Board, pieces: Sequence[Piece]) -> Limber | None:
    guns = [unit for piece in pieces for unit in troops_of(piece) if limbering_share(board.rules, unit)]
    return Limber(pieces=_ids(pieces), limbered=not guns[0].limbered) if guns else None


def guns_to_limber(board: Board, piece: Piece, limbered: bool) -> list[Unit]:
    """The units that an order to limber, or to unlimber, would change."""
    return [
        unit for unit in troops_of(piece) if limbering_share(board.rules, unit) and unit.limbered != limbered
    ]


def may_limber(board: Board, piece: Piece, limbered: bool) -> bool:
    """Whether it has such guns, and they all have enough of their move left."""
    guns = guns_to_limber(board, piece, limbered)
    return bool(guns) and all(
        has_time_for(board, piece, gun, limbering_share(board.rules, gun)) for gun in guns
    )


def movement_roll(board: Board, pieces: Iterable[Piece]) -> RollMovement | None:
    """The movement roll for the pieces that still need one."""
    unrolled = _ids(piece for piece in pieces if must_roll(board.rules, piece))
    return RollMovement(pieces=unrolled) if unrolled else None


def rolls_for_initiative(rules: Ruleset, round_number: int) -> bool:
    return rules.order == "initiative" and round_number > 1


def why_not_last_round(rules: Ruleset, holds_real_cards: bool, round_number: int, rounds: int) -> str:
    """Why a seat may not say that the real pack has ended. Empty if it may."""
    if not (rules.uses_cards and holds_real_cards):
        return "Only those who hold real cards say when the pack has ended."
    if not round_number:
        return "The battle has not begun."
    return "" if round_number < rounds else "This round is the last already."


def _ids(pieces: Iterable[Piece]) -> tuple[str, ...]:
    return tuple(piece.id for piece in pieces)
