"""What fingers do on the projected table: they move troops, propose a counter's move, or measure."""

import math
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace

from battlematrix.battle.actions import Move, Propose
from battlematrix.battle.allowed_orders import movement_roll
from battlematrix.battle.game import Game
from battlematrix.battle.pieces import Counter, Piece, Unit
from battlematrix.battle.previews.piece_descriptions import piece_near
from battlematrix.battle.previews.proposed_moves import waiting
from battlematrix.battle.view import Prompt, View
from battlematrix.battle.words import inches
from battlematrix.content.base_model import Point
from battlematrix.engine.drafts import Drafts
from battlematrix.engine.seats import TABLE
from battlematrix.errors import Refused
from battlematrix.interaction.battle.moving import Mover
from battlematrix.interaction.battle.ruler import measure_marks
from battlematrix.interaction.battle.selection import Selection
from battlematrix.interaction.battle.session import Pointer, Session
from battlematrix.interaction.battle.tool import Drag
from battlematrix.interaction.overlay import Caption, Ghost, Outline, Overlay, Path
from battlematrix.interaction.touches import FINGER, Touches

Guard = Callable[[Callable[[], object]], object]
"""Takes a step, and deals with a disk that refuses it."""


class TableSession(Session):
    """One finger's hold on one piece. It has only the table's view, so nothing that it shows depends on a secret."""

    def __init__(self, game: Game, guard: Guard, view: View, piece: str) -> None:
        super().__init__(game)
        self.drafts, self._guard, self.piece = Drafts(None), guard, piece
        self.show(view)

    @property
    def acting(self) -> str | None:
        return self.prompt.side if self.prompt else None

    def show(self, view: View) -> None:
        self.view, self.prompt = view, _asked_to_move(view, view.find(self.piece))

    def refresh(self) -> None:
        self.show(self.game.view(TABLE))

    def attempt(self, step: Callable[[], object]) -> bool:
        def quietly() -> None:
            # The reason may be the side's own secret, and the console may be showing another seat.
            with suppress(Refused):
                step()

        self._guard(quietly)
        before = self.view.number
        self.refresh()
        return self.view.number != before


class _TableMover(Mover):
    """The table cannot ask anything, so it makes the move that it shows."""

    def __init__(self, session: TableSession) -> None:
        super().__init__(session, selection := Selection(session))
        selection.pick(session.view.find(session.piece))
        self.refusal: Caption | None = None

    def commit(self) -> None:
        if preview := self.preview:
            self.drop_draft()
            if preview.shown.courses:
                self.session.act(preview.shown.move)
            else:
                at = self.session.on_table(preview.draft.to)
                self.refusal = Caption(preview.shown.short_because, at, "warning")


@dataclass
class _Finger:
    start: Point
    drag: Drag | None = None
    """None until it has moved."""
    session: TableSession | None = None
    mover: _TableMover | None = None
    proposal: tuple[Counter, Point] | None = None


class TableTouches(Touches):
    def __init__(self, game: Game, guard: Guard, bots: Collection[str]) -> None:
        self._game, self._guard, self._bots = game, guard, bots
        self._view = game.view(TABLE)
        self.clear()

    def clear(self) -> None:
        self._fingers: dict[Hashable, _Finger] = {}
        self._last: _Finger | None = None
        """The one that was last lifted. Its unit keeps the handle by which it is wheeled."""
        self.ruler: tuple[Point, Point] | None = None

    def follow(self, view: View) -> None:
        before, self._view = self._view, view
        if view.round_and_side != before.round_and_side:
            self.clear()
        self._forget_the_refusal()
        for finger in filter(None, (*self._fingers.values(), self._last)):
            if finger.session:
                finger.session.show(view)

    def forget(self, finger: Hashable) -> bool:
        return self._fingers.pop(finger, None) is not None

    def press(self, finger: Hashable, point: Point) -> None:
        self._forget_the_refusal()
        self._fingers[finger] = _Finger(point)

    def move(self, finger: Hashable, point: Point) -> bool:
        if (held := self._fingers.get(finger)) is None:
            return False
        if held.drag is None and math.dist(held.start, point) > self._slack / 2:
            held.drag = self._grab(held)
        if held.drag:
            held.drag.move(point)
        return held.drag is not None

    def release(self, finger: Hashable, point: Point) -> None:
        self.move(finger, point)
        if (held := self._fingers.pop(finger, None)) is None:
            return
        if held.drag:
            held.drag.drop(point)
        else:
            self._take_hold(held)
        self._last = held
        if held.session or held.drag is None:
            self.ruler = None

    def overlay(self) -> Overlay:
        overlay = Overlay()
        for finger in self._fingers.values():
            if finger.mover and finger.mover.preview:
                finger.mover.draw(overlay)
            elif finger.proposal:
                overlay.lifted.add(finger.proposal[0].id)
                _draw_proposal(overlay, *finger.proposal)
        for counter, to in waiting(self._view):
            if counter.id not in overlay.lifted:
                _draw_proposal(overlay, counter, to, " · to be confirmed")
        if not overlay.lifted and self._last and (mover := self._last.mover):
            mover.draw(overlay)
            overlay.add(*filter(None, [mover.refusal]))
        if self.ruler:
            overlay.add(*measure_marks(self._view, *self.ruler))
        return overlay

    @property
    def _slack(self) -> float:
        return FINGER / self.scale

    def _forget_the_refusal(self) -> None:
        if self._last and self._last.mover:
            self._last.mover.refusal = None

    def _take_hold(self, finger: _Finger) -> Piece | None:
        """Gives the finger the piece under it, if that may be moved and no other finger has it."""
        piece, _ = piece_near(self._view, finger.start, self._slack) or (None, None)
        taken = {each.session.piece for each in self._fingers.values() if each.session}
        free = piece and piece.side not in self._bots and piece.id not in taken
        if piece is None or not free or not _asked_to_move(self._view, piece):
            return None
        finger.session = TableSession(self._game, self._guard, self._view, piece.id)
        finger.session.pointer = Pointer(self._slack)
        finger.mover = _TableMover(finger.session) if isinstance(piece, Unit) else None
        return piece

    def _grab(self, finger: _Finger) -> Drag:
        start, last = finger.start, self._last
        if last and last.mover and (wheeling := last.mover.grab_knob(start)):
            finger.session, finger.mover = last.session, last.mover
            return wheeling
        piece = self._take_hold(finger)
        if finger.mover:
            return finger.mover.grab(start, piece)
        if finger.session and isinstance(piece, Counter):
            return _propose(finger, finger.session, piece)
        table = self._view.field.table
        return Drag(lambda to: setattr(self, "ruler", (table.nearest(start), table.nearest(to))))


def _propose(finger: _Finger, session: TableSession, counter: Counter) -> Drag:
    # As at the console, picking a piece up rolls its dice.
    if roll := movement_roll(session.view, [counter]):
        session.act(roll)

    def move(to: Point) -> None:
        there = (round(counter.x + to[0] - finger.start[0], 3), round(counter.y + to[1] - finger.start[1], 3))
        still = (now := session.view.find(counter.id)) is not None and now.centre == counter.centre
        finger.proposal = (counter, session.on_table(there)) if still else None

    def drop(_: Point) -> None:
        if finger.proposal and session.may(Propose):
            session.act(Propose(counter=counter.id, to=finger.proposal[1]))

    return Drag(move, drop)


def _asked_to_move(view: View, piece: Piece | None) -> Prompt | None:
    wanted = (Propose if isinstance(piece, Counter) else Move).__name__
    arranging = isinstance(piece, Unit) and piece.arranging
    fitting = (
        each for each in view.asked if wanted in each.actions and arranging == (each.task == "arrange")
    )
    return next((each for each in fitting if piece and each.side == piece.side), None)


def _draw_proposal(overlay: Overlay, counter: Counter, to: Point, note: str = "") -> None:
    """Only the distance in a straight line: a route or a limit would tell what the counter holds."""
    there, distance = replace(counter, x=to[0], y=to[1]), math.dist(counter.centre, to)
    share = min(1, counter.width / 2 / (distance or 1))
    rim = (counter.x + (to[0] - counter.x) * share, counter.y + (to[1] - counter.y) * share)
    overlay.add(Path([rim, to], "plain", dashed=True), Ghost(there, faint=True))
    overlay.add(Outline(there.bases, "plain"), Caption(f"{inches(distance)}{note}", there, "plain"))
