"""Needs, rates, ranges and statuses, as the effects in force adjust them."""

from collections.abc import Iterable

from battlematrix.battle.arguing.effect_model import BUILT_IN_STATUSES, Adjustment, How
from battlematrix.battle.board import Board
from battlematrix.battle.fighting.club_rows import Fitting, under_rows
from battlematrix.battle.fighting.needs import Modifier, Need
from battlematrix.battle.pieces import Piece, Stand, Unit, lies_down

_SWITCHES = {"hit": ("to_hit",), "duck": ("ducking",), "morale": ("morale",)}
"""The rules that decide whether a matrix is used at all."""


def adjustments_to(
    board: Board, how: How, what: str, piece: Piece, troop_type: str | None = None, stand: Stand | None = None
) -> list[Adjustment]:
    return [
        each
        for force in board.effects
        for each in force.adjustments
        if each.what == what and each.how == how and force.effect.target.covers(piece, troop_type, stand)
    ]


def modified(
    board: Board,
    need: Need,
    modifiers: Iterable[Adjustment],
    causes: Iterable[str] = (),
    rows: Fitting = (),
    column: str = "",
) -> Need:
    """A need after a club's rows and modifiers. `causes` are effects that chose its cell, and are only named."""
    if not (modifiers or causes or rows or board.field.changed_by):
        return need
    paths = [f"matrices.{need.matrix}.{need.row}.{need.column}" if need.row else "flat_need"]
    paths += _SWITCHES.get(need.matrix, ())
    rewritten = [board.field.changed_by[path] for path in paths if path in board.field.changed_by]
    replaced = rows and under_rows(board.rules, need, column, rows).club_cell
    listed = [] if replaced else [Modifier(name, 0) for name in dict.fromkeys([*rewritten, *causes])]
    listed += [Modifier(each.name, round(each.by)) for each in modifiers]
    return under_rows(board.rules, need, column, rows, listed)


def adjusted(
    board: Board,
    what: str,
    value: float,
    piece: Piece,
    troop_type: str | None = None,
    stand: Stand | None = None,
) -> float:
    """A rate or a range, after what modifies it and then what limits it."""
    if not board.effects:
        return max(value, 0)
    value += sum(each.by for each in adjustments_to(board, "add", what, piece, troop_type, stand))
    limits = [each.by for each in adjustments_to(board, "cap", what, piece, troop_type, stand)]
    return max(min([value, *limits]), 0)


def causes_of(board: Board, whats: Iterable[str], piece: Piece, paths: Iterable[str] = ()) -> list[str]:
    """The names of the effects, and of the changes to rules under `paths`, behind a rate or a range."""
    whats, paths = tuple(whats), tuple(paths)
    names = [
        force.name
        for force in board.effects
        if any(each.how != "mark" and each.what in whats for each in force.adjustments)
        and force.effect.target.touches(piece)
    ]
    names += [name for path, name in board.field.changed_by.items() if path.startswith(paths)]
    return list(dict.fromkeys(names))


def status_from(board: Board, status: str, piece: Piece, troop_type: str | None = None) -> Adjustment | None:
    """The latest effect that gives or takes a status."""
    return next(reversed(adjustments_to(board, "mark", status, piece, troop_type)), None)


def is_prone(board: Board, piece: Piece) -> bool:
    """As far as the board knows."""
    cause = status_from(board, "prone", piece)
    return not cause.off if cause else lies_down(piece)


def is_disordered(board: Board, unit: Unit, piece: Piece) -> bool:
    cause = status_from(board, "disordered", piece, unit.type)
    return not cause.off if cause else unit.disordered


def named_statuses(board: Board, piece: Piece) -> list[str]:
    """Those that arguments have made up."""
    latest = {
        each.what: each
        for force in board.effects
        for each in force.adjustments
        if each.how == "mark" and each.what not in BUILT_IN_STATUSES and force.effect.target.covers(piece)
    }
    return [each.label or each.what.replace("-", " ") for each in latest.values() if not each.off]
