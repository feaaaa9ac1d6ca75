"""How far a piece may still move this turn."""

from collections.abc import Sequence

from battlematrix.battle.arguing.effects_in_force import adjusted, adjustments_to, causes_of
from battlematrix.battle.board import Board
from battlematrix.battle.pieces import Counter, Piece, Stand, Unit, troops_of
from battlematrix.content.ruleset import Rate, Ruleset

_LIMBERING = {"free": 0.0, "half": 0.5, "whole": 1.0}


def rate(rules: Ruleset, troop_type: str, leader: bool = False) -> Rate:
    troops = rules.troops[troop_type]
    usual = troops.fixed if rules.movement == "fixed" else troops.variable
    if not leader or rules.leader_move == "own":
        return usual
    bonus = rules.distances.leader_bonus
    if rules.leader_move == "d6-plus-two":
        return Rate(dice=1, plus=bonus)
    return Rate(dice=usual.dice, plus=usual.plus + bonus)


def must_roll(rules: Ruleset, piece: Piece) -> bool:
    if isinstance(piece, Counter):
        return rules.movement == "variable" and piece.die is None
    dice = rate(rules, piece.type, piece.leader).dice
    return any(len(stand.dice) < dice for stand in piece.stands)


def limbering_share(rules: Ruleset, unit: Unit) -> float:
    """The part of a move that it costs this unit to limber or unlimber."""
    return _LIMBERING[rules.limbering] if rules.troops[unit.type].limbers else 0


def limbering_needed(rules: Ruleset, piece: Piece, unit: Unit) -> float:
    """The part of a move that a unit of the piece must spend on limbering before it can move.

    Under a counter, guns are spared a whole move's wait, which would tell what the counter holds.
    """
    share = 0 if unit.limbered else limbering_share(rules, unit)
    return 0 if share == 1 and isinstance(piece, Counter) else share


def inches_left(board: Board, piece: Piece, stand: int | None = None, drill: float = 0) -> float:
    """The move left to one stand, or to a piece at its slowest part's pace. Its dice must have been rolled.

    `drill` is a further part of the move to set aside. Guns always set aside the limbering that they need.
    """
    if isinstance(piece, Counter) and not piece.units:
        return max(max(_dummy_left(board, piece, each) for each in piece.known.passes_for), 0)
    left = (
        _left(board, piece, unit, each, drill + limbering_needed(board.rules, piece, unit))
        for unit in troops_of(piece)
        for each in unit.stands
        if stand in (None, each.number)
    )
    return max(min(left), 0)


def has_time_for(board: Board, piece: Piece, unit: Unit, drill: float) -> bool:
    """Whether this much of the unit's move is still unspent. Dice need not have been rolled."""
    return all(
        unit.drilled + drill <= _moves(board, piece, unit.type, stand)
        and (not _spent(piece, stand) or _left(board, piece, unit, stand, drill) > -0.005)
        for stand in unit.stands
    )


def pace_causes(board: Board, piece: Piece) -> list[str]:
    """The arguments that have changed how far it moves."""
    paths = ["movement", "leader_move", "limbering", "formation_change"]
    paths += [f"troops.{unit.type}.{board.rules.movement}" for unit in troops_of(piece)]
    paths += [path for path in board.field.changed_by if path.endswith(".move_cost")]
    return causes_of(board, ["move"], piece, paths)


def still_passes_for(board: Board, dummy: Counter) -> list[str]:
    """The troop types that could have come as far this turn."""
    return [each for each in dummy.known.passes_for if _dummy_left(board, dummy, each) > -0.005]


def _left(board: Board, piece: Piece, unit: Unit, stand: Stand, drill: float) -> float:
    dice = piece.known.dice if isinstance(piece, Counter) else stand.dice
    speed = rate(board.rules, unit.type, unit.leader)
    if len(dice) < speed.dice:
        # A counter that rolled for its leader alone would give him away, so he keeps his troops' rate.
        speed = rate(board.rules, unit.type)
    pace = 0 if stand.halted else adjusted(board, "move", _rolled(speed, dice), piece, unit.type, stand)
    return pace * (_moves(board, piece, unit.type, stand) - unit.drilled - drill) - _spent(piece, stand)


def _dummy_left(board: Board, dummy: Counter, troop_type: str) -> float:
    usual = _rolled(rate(board.rules, troop_type), dummy.known.dice)
    pace = adjusted(board, "move", usual, dummy, troop_type)
    return pace * _moves(board, dummy, troop_type) - dummy.known.spent


def _moves(board: Board, piece: Piece, troop_type: str, stand: Stand | None = None) -> int:
    if not board.effects:
        return 1
    if adjustments_to(board, "ban", "move", piece, troop_type, stand):
        return 0
    return 1 + len(adjustments_to(board, "extra", "move", piece, troop_type, stand))


def _spent(piece: Piece, stand: Stand) -> float:
    return piece.known.spent if isinstance(piece, Counter) else stand.spent


def _rolled(speed: Rate, dice: Sequence[int]) -> float:
    return sum(dice[: speed.dice]) + speed.plus
