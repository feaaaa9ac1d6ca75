"""Shared by the effects that change pieces: finding their targets, and undoing overlapping ones in any order."""

from collections.abc import Callable
from dataclasses import replace

from battlematrix.battle.arguing.effect_model import InForce
from battlematrix.battle.arguing.effects_in_force import is_disordered
from battlematrix.battle.effects import Effect, kind_of
from battlematrix.battle.events import DeedDone, PieceRemoved
from battlematrix.battle.pieces import Piece, Stand, Unit, troops_of
from battlematrix.battle.rules.common import tell
from battlematrix.battle.state import Battle, UndoRecord
from battlematrix.engine.procedure import Procedure
from battlematrix.engine.seats import TABLE


def undo_records(battle: Battle, kind: str | None, piece_id: str) -> list[tuple[InForce, UndoRecord]]:
    """The undo records of one kind of effect, or by default of those that take stands away. Oldest first."""
    return [
        (force, record)
        for force in battle.in_force
        if (force.effect.kind == kind if kind else kind_of(force.effect).takes_stands(force.effect))
        for record in battle.undo_records.get(force.id, ())
        if piece_id in battle.now_called(record.piece)
    ]


def rewritten(battle: Battle, force: InForce, old: UndoRecord, *new: UndoRecord) -> DeedDone:
    """Replaces one of an effect's undo records, or with nothing in its place, drops it."""
    records = battle.undo_records[force.id]
    index = records.index(old)
    return DeedDone(force.id, (*records[:index], *new, *records[index + 1 :]))


def change_absent_unit(battle: Battle, piece_id: str, change: Callable[[Unit], Unit]) -> Procedure[None]:
    """Changes troops who are off the table for a while, ready for when they come back."""
    for force, record in undo_records(battle, None, piece_id):
        if record.unit:
            yield rewritten(battle, force, record, replace(record, unit=change(record.unit)))


def is_away(battle: Battle, piece_id: str) -> bool:
    """Whether troops that are gone from the table will come back when an effect ends."""
    return battle.truth.find(piece_id) is None and any(
        record.by < 0 for _, record in undo_records(battle, None, piece_id)
    )


def send_away(battle: Battle, piece_id: str, how: str = "left the field") -> Procedure[None]:
    # Stands that another effect has taken from it have nothing to come back to.
    for force, record in undo_records(battle, None, piece_id):
        yield rewritten(battle, force, record)
    if piece := battle.truth.find(piece_id):
        yield PieceRemoved(piece.id)
        yield tell(TABLE, f"{piece.name} {how}.", side=piece.side, places=(piece.centre,))


def units_under(battle: Battle, effect: Effect) -> list[tuple[str, Unit]]:
    """The units that an effect falls on, hidden ones too, each with the id of its piece."""
    board = battle.truth
    return [
        (piece.id, unit)
        for piece in board.pieces
        for unit in troops_of(piece)
        if effect.target.covers(piece, unit.type)
        if not effect.only_if_disordered or is_disordered(board, unit, piece)
    ]


def pieces_under(battle: Battle, effect: Effect) -> list[Piece]:
    """The pieces that an effect covers, judged from the public board so that no counter's contents show."""
    board = battle.truth.public()
    return [
        battle.truth.piece(piece.id)
        for piece in board.pieces
        if effect.target.covers(piece)
        if not effect.only_if_disordered or (isinstance(piece, Unit) and is_disordered(board, piece, piece))
    ]


def fresh(unit: Unit) -> Unit:
    """The unit with its record of moving and firing this turn cleared."""
    stands = tuple(Stand(each.number, each.x, each.y, each.facing, each.hits) for each in unit.stands)
    return replace(unit, stands=stands, drilled=0)


def set_each(
    battle: Battle,
    force: InForce,
    state_of: Callable[[Piece], str],
    make: Callable[[Battle, Piece, str], Procedure[None]],
) -> Procedure[list[UndoRecord]]:
    """Puts each piece in the state `what`, such as a side. Where effects overlap, the latest counts."""
    effect, records, order = force.effect, [], list(battle.effects)
    for piece in pieces_under(battle, effect):
        others = undo_records(battle, effect.kind, piece.id)
        records.append(UndoRecord(piece.id, was=others[0][1].was if others else state_of(piece)))
        if effect.lasts is None:
            # What is done for good is not taken back when an earlier effect ends.
            for other, record in others:
                yield rewritten(battle, other, record)
        elif others and order.index(others[-1][0].id) > order.index(force.id):
            continue
        yield from make(battle, piece, effect.what)
    return records


def state_after(battle: Battle, ended: Effect, piece_id: str, record: UndoRecord) -> str:
    """For undoing `set_each`: what the latest effect that is left makes it, or else what it was at first."""
    others = undo_records(battle, ended.kind, piece_id)
    return others[-1][0].effect.what if others else record.was
