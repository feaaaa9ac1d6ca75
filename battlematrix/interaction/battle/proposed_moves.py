"""Counters' moves that are dragged on the projected table, and then confirmed in private."""

import math
from dataclasses import dataclass, field, replace
from functools import partial

from battlematrix.battle.actions import Propose
from battlematrix.battle.allowed_orders import movement_roll
from battlematrix.battle.pieces import Counter, Piece
from battlematrix.battle.previews.move_draft import NUDGE, MoveDraft, MovePreview
from battlematrix.battle.previews.proposed_moves import confirm_all, waiting
from battlematrix.battle.view import View
from battlematrix.battle.words import inches, some_of
from battlematrix.content.base_model import Point
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.battle.moving import about_move, draw_move, make_move, preview_of
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Drag, Tool, arrow_keys
from battlematrix.interaction.overlay import Arrow, Caption, Ghost, Outline, Overlay, Path
from battlematrix.interaction.panels import Button, Item, Panel, Row, back_button
from battlematrix.remarks import Remark


@dataclass
class ProposalsDraft:
    skipped: int = 0
    moves: dict[str, MoveDraft] = field(default_factory=dict)
    """By counter and the place that it was dragged to."""


def proposals_for(session: Session) -> list[tuple[Counter, Point]]:
    """The acting player's counters that were dragged, and where to. With secrets hidden, the whole side's."""
    commander = None if session.view.seat == TABLE else session.acting
    return waiting(session.known, commander) if session.may(Propose) else []


class Proposer:
    """The part of a turn's tool that drags a counter in public."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dragged: tuple[Counter, Point] | None = None

    def grab(self, start: Point, counter: Piece) -> Drag | None:
        session = self._session
        if not (isinstance(counter, Counter) and counter.side == session.side and session.may(Propose)):
            return None
        x, y = counter.centre

        def move(to: Point) -> None:
            there = (round(x + to[0] - start[0], 3), round(y + to[1] - start[1], 3))
            still = (now := session.view.find(counter.id)) is not None and now.centre == (x, y)
            self._dragged = (counter, session.on_table(there)) if still else None

        def drop(_: Point) -> None:
            dragged, self._dragged = self._dragged, None
            if dragged and session.may(Propose):
                session.act(Propose(counter=counter.id, to=dragged[1]))

        return Drag(move, drop)

    def cancel(self) -> None:
        self._dragged = None

    def draw(self, overlay: Overlay) -> None:
        if self._dragged:
            overlay.lifted.add(self._dragged[0].id)
            _draw_proposal(overlay, *self._dragged)


def about_proposals(view: View) -> Remark:
    names = [counter.name for counter, _ in waiting(view)]
    words = f"Confirm {some_of(names)} on a private screen before you finish moving." if names else ""
    return Remark(words, "warning")


def draw_proposals(view: View, overlay: Overlay) -> None:
    for counter, to in waiting(view):
        if counter.id not in overlay.lifted:
            _draw_proposal(overlay, counter, to, " · to be confirmed")


def _draw_proposal(overlay: Overlay, counter: Counter, to: Point, note: str = "") -> None:
    """Only the distance in a straight line: a route or a limit would tell what the counter holds."""
    there, distance = replace(counter, x=to[0], y=to[1]), math.dist(counter.centre, to)
    share = min(1, counter.width / 2 / (distance or 1))
    rim = (counter.x + (to[0] - counter.x) * share, counter.y + (to[1] - counter.y) * share)
    overlay.add(Path([rim, to], "plain", dashed=True), Ghost(there, faint=True))
    overlay.add(Outline(there.bases, "plain"), Caption(f"{inches(distance)}{note}", there, "plain"))


class ProposedMoves(Tool):
    _last: MovePreview | None = None

    @property
    def _draft(self) -> ProposalsDraft:
        return self.session.draft(ProposalsDraft, self.session.turn)

    @property
    def _current(self) -> tuple[Counter, Point]:
        proposals = proposals_for(self.session)
        return proposals[self._draft.skipped % len(proposals)]

    @property
    def _preview(self) -> MovePreview | None:
        """There is none while secrets are hidden, or before the counter has rolled."""
        session, (counter, to), last = self.session, self._current, self._last
        if session.view.seat == TABLE or movement_roll(session.view, [counter]):
            return None
        move = self._move_of(counter, to)
        if last is None or last.draft is not move or last.view is not session.known:
            last = self._last = preview_of(session, move)
        return last

    def panel(self) -> Panel:
        session, (counter, _), preview = self.session, self._current, self._preview
        title, drop = f"{counter.name} was dragged on the table", back_button(self.cancel, "Drop it")
        if session.view.seat == TABLE:
            why = Remark("How far it may go is a secret, so confirm it in private.")
            return Panel(title, [why], Button("Show my secrets", session.show_secrets, "Space"), [drop])
        number = len(proposals_for(session))
        items: list[Item] = [Remark("It has yet to roll.")]
        if preview:
            able = bool(preview.reach.courses or preview.further)
            label = "Move this one" if number > 1 else "Move"
            go = Button(label, partial(make_move, session, preview), enabled=able)
            items = about_move(session, preview)
        else:
            go = Button("Roll to move", partial(self._roll, counter))
        if number > 1:
            skip = Button("Next", partial(setattr, self._draft, "skipped", self._draft.skipped + 1), "Tab")
            items = [Row([replace(go, key="O"), skip]), *items]
            go = Button(f"Move all {number}", self._move_all)
        if preview is None:
            return Panel(title, items, go, [drop])
        advice = f"{session.verb} elsewhere to send it there. The table sees only where it ends."
        return Panel(title, items, go, [drop], keys=arrow_keys(preview.nudge, NUDGE), advice=advice)

    def point(self, point: Point) -> None:
        if preview := self._preview:
            preview.draft.to = point

    def grab(self, point: Point) -> Drag | None:
        if (preview := self._preview) is None or not self.session.handheld:
            return None
        x, y = preview.reached
        return Drag(lambda to: self.point((x + to[0] - point[0], y + to[1] - point[1])))

    def cancel(self) -> bool:
        self.session.act(Propose(counter=self._current[0].id))
        return True

    def draw(self, overlay: Overlay) -> None:
        (current, asked), preview = self._current, self._preview
        overlay.look_at([current.centre, asked], 5)
        for counter, to in proposals_for(self.session):
            if preview and counter.id == current.id:
                draw_move(self.session, overlay, preview)
            else:
                overlay.add(Arrow(counter.centre, self._move_of(counter, to).to))

    def _move_of(self, counter: Counter, to: Point) -> MoveDraft:
        move = self._draft.moves.setdefault(f"{counter.id} {to}", MoveDraft())
        if not move.fits(self.session.known):
            move.begin([counter])
            move.to = to
        return move

    def _roll(self, counter: Counter) -> None:
        if roll := movement_roll(self.session.view, [counter]):
            self.session.act(roll)

    def _move_all(self) -> None:
        session, player = self.session, self.session.actor
        places = {counter.id: self._move_of(counter, to).to for counter, to in proposals_for(session)}
        for action in confirm_all(partial(session.game.view, player), player, places):
            if not session.act(action, player):
                break
