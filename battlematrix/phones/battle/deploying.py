"""Deployment: a tray of troops and dummies, put down with a tap each."""

from functools import partial
from random import Random

from battlematrix.battle.actions import DUMMY, Deploy, FinishDeploying, Placement, Recall
from battlematrix.battle.board import commands
from battlematrix.battle.moving.deployment_layout import layout_in
from battlematrix.battle.pieces import Counter, Piece, Unit, is_fixed
from battlematrix.battle.previews.moves import TURN
from battlematrix.battle.previews.pieces import Pointed, about_piece, describe_unit, shelter_words
from battlematrix.battle.previews.remarks import Remark
from battlematrix.battle.words import count
from battlematrix.content.model import Point
from battlematrix.errors import Refused
from battlematrix.phones.battle.marks import Marks
from battlematrix.phones.battle.seat import Seat, Tool
from battlematrix.phones.battle.surveying import Survey
from battlematrix.phones.handset.sheets import Button, Item, Row, Sheet


class Deploying(Tool):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._chosen = ""
        self._hidden = True
        self._selected = ""
        self._dragged: Placement | None = None
        self._no_room = False
        self._survey = Survey(seat)

    @property
    def _tray(self) -> dict[str, str]:
        layout = layout_in(self.seat.view)
        tray = {unit.id: f"{unit.name} · {len(unit.stands)}" for unit in layout.waiting}
        return tray | ({DUMMY: f"Dummy ×{layout.reserve.dummies}"} if layout.reserve.dummies else {})

    @property
    def _in_hand(self) -> str | None:
        return self._chosen if self._chosen in self._tray else next(iter(self._tray), None)

    @property
    def _piece(self) -> Piece | None:
        return self.seat.view.find(self._selected)

    def sheet(self) -> Sheet:
        seat, tray, layout = self.seat, self._tray, layout_in(self.seat.view)
        if piece := self._piece:
            return self._piece_sheet(piece)
        finish = seat.button("Finish deploying", FinishDeploying())
        if not tray:
            advice = Remark("Everything is placed. Tap a piece to shift it, or to see what it can see.")
            return Sheet("Deploy in secret", [advice], finish)
        unit = next((unit for unit in layout.waiting if unit.id == self._in_hand), None)
        chips = [
            Button(label, partial(setattr, self, "_chosen", each), on=each == self._in_hand)
            for each, label in tray.items()
        ]
        counters = any(isinstance(each, Counter) for each in seat.view.friends(seat.side))
        sharing = counters and unit and unit.hideable and self._hidden
        items: list[Item] = [
            Remark(
                describe_unit(seat.view, unit) if unit else "A dummy: a counter with nothing under it",
                "plain",
            ),
            Remark("Tap your zone, or a counter to share it." if sharing else "Tap your zone to place it."),
            Row(chips),
        ]
        flip = Button("In the open", partial(setattr, self, "_hidden", not self._hidden), on=not self._hidden)
        others = [flip] if unit and unit.hideable else [] if layout.waiting else [finish]
        main = finish if self._no_room else Button("Place the rest for me", self._scatter)
        return Sheet("Deploy in secret", items, main, [each for each in others if each is not main])

    def tap(self, point: Point, pointed: Pointed | None) -> None:
        piece = pointed[0] if pointed and commands(self.seat.acting, pointed[0]) else None
        selected, in_hand = self._piece, self._in_hand
        joining = isinstance(piece, Counter) and in_hand not in (None, DUMMY) and self._hidden
        if selected and not piece:
            self._place(Placement(piece=selected.id, at=point, hidden=isinstance(selected, Counter)))
        elif piece and (selected or not joining):
            self._selected = "" if piece == selected else piece.id
        elif in_hand:
            self._place(Placement(piece=in_hand, at=piece.centre if piece else point, hidden=self._hidden))

    def drag(self, start: Point, end: Point, pointed: Pointed | None, done: bool) -> None:
        if piece := self._piece:
            at = (piece.centre[0] + end[0] - start[0], piece.centre[1] + end[1] - start[1])
            placement = Placement(piece=piece.id, at=at, hidden=isinstance(piece, Counter))
            self._dragged = None if done or start == end else placement
            if done:
                self._place(placement)

    def mark(self, marks: Marks) -> None:
        view, layout = marks.view, layout_in(marks.view)
        marks.zone(layout.banner.id, alone=True)
        marks.look_at(layout.banner.zone, 1)
        if (piece := self._piece) is None:
            return
        marks.handles = [] if is_fixed(piece) else piece.bases
        if self._dragged is None:
            self._survey.mark(marks, piece, rings=False)
            marks.outline(piece.bases)
            return
        try:
            after = layout.place(self._dragged).board
        except Refused as refusal:
            marks.cross(self._dragged.at)
            marks.tag(str(refusal), self._dragged.at, "warning")
            return
        for moved in (each for each in after.pieces if each != view.find(each.id)):
            marks.ghost(moved)
            marks.tag(shelter_words(view, moved, moved.bases), moved)

    def _piece_sheet(self, piece: Piece) -> Sheet:
        seat, buttons = self.seat, []
        if isinstance(piece, Unit):
            here = Placement(piece=piece.id, at=piece.centre, hidden=False)
            changes: dict[str, dict[str, object]] = {
                "↺ Left": {"facing": piece.facing - TURN},
                "↻ Right": {"facing": piece.facing + TURN},
                "Line": {"formation": "line"},
                "Column": {"formation": "column"},
            }
            buttons = [
                Button(label, partial(self._place, here.model_copy(update=change)))
                for label, change in changes.items()
                if len(piece.stands) > 1 or "facing" in change
            ]
        elif len(piece.units) > 1:
            buttons = [seat.button(f"Take out {unit.name}", Recall(piece=unit.id)) for unit in piece.units]
        where = shelter_words(seat.view, piece, piece.bases).capitalize()
        items: list[Item] = [
            *about_piece(seat.view, piece),
            Remark(f"{where}. Drag it, or tap another place."),
            Row(buttons),
        ]
        done = Button("Leave it there", partial(setattr, self, "_selected", ""))
        return Sheet(piece.name, items, done, [Button("Take it off", partial(self._recall, piece))])

    def _recall(self, piece: Piece) -> None:
        if self.seat.act(Recall(piece=piece.id)):
            self._selected = ""

    def _place(self, placement: Placement) -> None:
        self.seat.act(Deploy(placements=(placement,)))
        # A counter that has joined another leaves its id to the next one placed.
        self._selected = self._selected if self._piece else ""

    def _scatter(self) -> None:
        after, placements = layout_in(self.seat.view).scatter(Random())
        if placements:
            self.seat.act(Deploy(placements=tuple(placements)))
        if left := len(after.waiting) + after.reserve.dummies:
            self._no_room = True
            self.seat.complaint = (
                f"No room was found for {count(left, 'piece')}. Finishing squeezes troops in."
            )
