"""Moves that are being made up on private screens, as the projected table may show them.

Each is a second draft, given the same inputs as the private one but worked out from the table's view.
So no secret shapes its route, its limit or even its waypoints.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from battlematrix.battle.actions import Move
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.previews.move_draft import MoveDraft, MovePreview, able_to_move
from battlematrix.battle.view import View
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle.session import Session


@dataclass
class MirroredMoves:
    by_owner: dict[str, MoveDraft] = field(default_factory=dict)


def mirrored_drafts(session: Session) -> dict[str, MoveDraft]:
    return session.drafts.get(TABLE, MirroredMoves, session.turn).by_owner


def begin_mirror(session: Session, selected: Sequence[Piece], stand: int | None) -> None:
    """Not for a group with a counter in it, since that would show where the counter is being dragged."""
    if session.public or not all(isinstance(piece, Unit) for piece in selected):
        return
    table = _table_view(session)
    units: Sequence[Piece] = [table.piece(each.id) for each in selected]
    if stand is None and session.prompt and session.prompt.task != "arrange":
        units = able_to_move(table, units)
    mirrored_drafts(session)[session.owner] = MoveDraft().begin(units, stand)


def mirror_of(session: Session) -> MovePreview | None:
    """The public copy of this screen's own move."""
    draft = mirrored_drafts(session).get(session.owner)
    return public_preview(_table_view(session), draft) if draft else None


def drop_mirror(session: Session) -> None:
    mirrored_drafts(session).pop(session.owner, None)


def public_preview(table: View, draft: MoveDraft) -> MovePreview | None:
    """None once its troops have moved, or may not."""
    if not draft.fits(table):
        return None
    side = table.piece(draft.pieces[0]).side
    if not any(each.side == side and Move.__name__ in each.actions for each in table.asked):
        return None
    preview = MovePreview(table, side, draft)
    preview.may_overreach = True
    return preview


def _table_view(session: Session) -> View:
    return session.cached("the table's view", lambda: session.game.view(TABLE))
