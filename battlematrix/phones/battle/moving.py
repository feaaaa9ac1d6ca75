"""The half of a turn's tool that moves. A finger hides what it drags, so a move waits for its button."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from battlematrix.battle.actions import Move, Propose, RollMovement
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.previews.moves import TURN, MoveDraft, able_to_move
from battlematrix.battle.previews.proposals import confirm_all, waiting
from battlematrix.battle.previews.remarks import Remark
from battlematrix.content.model import Point
from battlematrix.phones.battle.marks import Marks
from battlematrix.phones.battle.seat import Seat
from battlematrix.phones.handset.sheets import Button, Item, Row, Sheet


class Mover:
    def __init__(self, seat: Seat, ours: Callable[[], Sequence[Piece]]) -> None:
        self._seat, self._ours = seat, ours
        self._draft: MoveDraft | None = None
        self._number = seat.view.number
        self._held: tuple[Point, Point] | None = None
        """Where the finger came down, and where the draft then ended."""
        self._proposal: tuple[str, Point] | None = None
        self._skipped = 0
        self.by_stand = False
        self.stand: int | None = None

    @property
    def draft(self) -> MoveDraft | None:
        """One that the table has changed under is worked out again, unless its own pieces have changed."""
        view, old = self._seat.view, self._draft
        if old and self._number != view.number:
            self._draft = None
            if self._seat.may(Move) and all(view.find(piece.id) == piece for piece in old.pieces):
                new = self._start(old.pieces, old.stand)
                new.to, new.via, new.turn, new.formation = old.to, old.via, old.turn, old.formation
        return self._draft

    @property
    def proposed(self) -> tuple[Piece, Point] | None:
        """A counter of this seat's that has been dragged on the projected table."""
        ours = self._waiting
        return ours[self._skipped % len(ours)] if ours else None

    @property
    def _waiting(self) -> list[tuple[Counter, Point]]:
        return waiting(self._seat.view, self._seat.acting) if self._seat.may(Propose) else []

    def _together(self) -> list[Item]:
        if (number := len(self._waiting)) < 2:
            return []
        skip = Button("Next", partial(setattr, self, "_skipped", self._skipped + 1))
        return [Row([Button(f"Move all {number}", self._move_all), skip])]

    def _move_all(self) -> None:
        seat, draft = self._seat, self.draft
        changed = {draft.pieces[0].id: draft.to} if draft else {}
        all(map(seat.act, confirm_all(lambda: seat.view, seat.acting, changed)))

    def take_up_proposal(self) -> None:
        """Once for each, when its dice have been rolled."""
        proposed = self.proposed
        if proposed is None and self._proposal:
            self._proposal = self._draft = None
        if proposed and not must_roll(self._seat.view.rules, proposed[0]):
            counter, to = proposed
            if self._proposal != (counter.id, to) or self.draft is None:
                self._proposal, self._start([counter], None).to = (counter.id, to), to

    def drop(self) -> None:
        self._draft = None

    def aim_at(self, point: Point) -> None:
        if draft := self.draft or self._begin():
            draft.to = point

    def drag(self, start: Point, end: Point, done: bool) -> None:
        if draft := self.draft or self._begin():
            if self._held is None or self._held[0] != start:
                self._held = (start, draft.reached if draft.to != draft.start else draft.start)
            x, y = self._held[1]
            draft.to = (x + end[0] - start[0], y + end[1] - start[1])
        self._held = None if done else self._held

    def sheet(self, draft: MoveDraft) -> Sheet:
        seat, reach, draft.centimetres = self._seat, draft.reach, self._seat.centimetres
        name = draft.pieces[0].name if len(draft.pieces) == 1 else f"{len(draft.pieces)} pieces"
        buttons = [Button("Waypoint", draft.add_waypoint, bool(reach.courses)), *self.drill_buttons()[:4]]
        buttons += [Button("Drop waypoint", draft.drop_waypoint)] if draft.via else []
        items: list[Item] = [*draft.remarks(), Row(buttons)]
        if further := draft.further:
            items[:0] = [
                Row([Button(further.label, partial(self._commit, further.reach.move))]),
                further.remark,
            ]
        go = Button("Move", partial(self._commit, reach.move), bool(reach.courses))
        if self._proposal:
            drop = seat.button("Drop it", Propose(counter=draft.pieces[0].id))
            return Sheet(f"Move {name} as dragged on the table?", [*self._together(), *items], go, [drop])
        title = f"Move {name}" if draft.stand is None else f"Move a stand of {name}"
        return Sheet(title, items, go, [Button("Cancel", self.drop)])

    def proposal_sheet(self, counter: Piece) -> Sheet:
        seat = self._seat
        roll = seat.button("Roll to move", RollMovement(pieces=(counter.id,)))
        drop = seat.button("Drop it", Propose(counter=counter.id))
        return Sheet(
            f"{counter.name} was dragged on the table",
            [*self._together(), Remark("It has yet to roll.")],
            roll,
            [drop],
        )

    def drill_buttons(self) -> list[Button]:
        pieces = self.draft.pieces if self.draft else self._ours()
        if not (units := [piece for piece in pieces if isinstance(piece, Unit)]):
            return []
        buttons = [
            Button("↺ Left", partial(self._wheel, -TURN)),
            Button("↻ Right", partial(self._wheel, TURN)),
        ]
        if any(len(unit.stands) > 1 for unit in units):
            buttons += [
                Button("Line", partial(self._form, "line")),
                Button("Column", partial(self._form, "column")),
                Button("One stand", partial(setattr, self, "by_stand", not self.by_stand), on=self.by_stand),
            ]
        return buttons

    def mark(self, marks: Marks, draft: MoveDraft) -> None:
        reach = draft.reach
        marks.handles = [base for course in reach.courses for base in course.ends] or draft.pieces[0].bases
        if self._proposal:
            marks.look_at([draft.start, self._proposal[1]], 5)
        if reach.short_because and draft.to != draft.start:
            marks.path(reach.way or (draft.start, draft.to), "warning", 1.5, dashed=True)
        if not reach.courses:
            marks.cross(draft.to)
            return
        for course in reach.courses:
            for path in course.paths:
                marks.path(path, width=2 if len(course.paths) == 1 else 1)
        for point in draft.via:
            marks.dot(point)
        for course in reach.courses:
            marks.ghost(course.after)
            marks.outline(course.ends, "warning" if course.met else "gold")
            for enemy in course.met:
                marks.outline(marks.view.piece(enemy).bases, "warning")
        marks.tag(draft.figures, reach.courses[0].after)

    def _commit(self, move: Move) -> None:
        if self._seat.act(move):
            self._draft = None

    def _begin(self) -> MoveDraft | None:
        """Picking pieces up rolls their dice, if they need any."""
        seat = self._seat
        arranging = seat.view.prompt is not None and seat.view.prompt.task == "arrange"
        unrolled = tuple(piece.id for piece in self._ours() if must_roll(seat.view.rules, piece))
        if unrolled and not arranging and not seat.act(RollMovement(pieces=unrolled)):
            return None
        if not seat.may(Move) or not (pieces := self._ours()):
            return None
        if len(pieces) == 1 and isinstance(lone := pieces[0], Unit) and self.by_stand:
            numbers = [stand.number for stand in lone.stands]
            return self._start(pieces, self.stand if self.stand in numbers else numbers[0])
        return self._start(pieces if arranging else able_to_move(seat.view, pieces), None)

    def _start(self, pieces: Sequence[Piece], stand: int | None) -> MoveDraft:
        view = self._seat.view
        self._draft, self._number = MoveDraft(view, self._seat.acting, pieces, stand), view.number
        self._draft.centimetres = self._seat.centimetres
        return self._draft

    def _wheel(self, degrees: float) -> None:
        if draft := self.draft or self._begin():
            draft.turn = (draft.turn + degrees) % 360

    def _form(self, formation: Literal["line", "column"]) -> None:
        if self.by_stand:
            self.by_stand, self._draft = False, None
        if draft := self.draft or self._begin():
            draft.formation = formation
