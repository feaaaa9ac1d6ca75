"""The part of a turn's tool that moves the selection."""

import math
from dataclasses import replace
from functools import partial
from typing import Literal

from battlematrix.battle.actions import Move
from battlematrix.battle.allowed_orders import movement_roll
from battlematrix.battle.moving.counter_pace import usual_inches_left
from battlematrix.battle.moving.furthest_move import Reach
from battlematrix.battle.moving.move_planning import MARCHING
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.previews.move_draft import NUDGE, MoveDraft, MovePreview, able_to_move
from battlematrix.battle.words import inches
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.mirrored_moves import begin_mirror, drop_mirror, mirror_of
from battlematrix.interaction.battle.selection import Selection
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import (
    Drag,
    arrow_keys,
    formation_buttons,
    wheel_buttons,
    with_whereabouts,
)
from battlematrix.interaction.overlay import Caption, Cross, Dot, Ghost, Outline, Overlay, Path
from battlematrix.interaction.panels import Button, Command, Item, Panel, Row, back_button
from battlematrix.progress import in_progress
from battlematrix.remarks import Remark

MANY_BASES = 72
"""Beyond this, a drag is shown roughly until it pauses."""
PAUSE = 0.25
_WHEEL_STEP = 5
_KNOB_AHEAD, _KNOB_REACH = 4.4, 2
"""In multiples of the pointer's slack."""


class Mover:
    def __init__(self, session: Session, selection: Selection) -> None:
        self.session, self._selection = session, selection
        self._preview: MovePreview | None = None
        self._rough: _RoughDrag | None = None

    @property
    def _draft(self) -> MoveDraft:
        return self.session.draft(MoveDraft, self.session.turn)

    @property
    def preview(self) -> MovePreview | None:
        """The move being made up. It lapses if its own pieces change, and is worked out again if others do."""
        session, draft, old = self.session, self._draft, self._preview
        if not draft.pieces or not session.may(Move):
            return None
        if old is None or old.draft is not draft or old.view is not session.known:
            # Where an umpire's drag stopped would otherwise tell everyone of an enemy's secret effect.
            if not draft.fits(session.known):
                self.drop_draft()
                return None
            self._preview = preview_of(session, draft)
        return self._preview if self._preview and self._selection.obeys(self._preview.pieces[0]) else None

    @property
    def rough(self) -> "_RoughDrag | None":
        """The rough drag, for as long as it is shown in place of the preview."""
        rough = self._rough
        return rough if rough and rough.preview is self.preview and not rough.preview.is_worked_out else None

    def work_out(self) -> None:
        if (rough := self.rough) and self.session.now < rough.moved_at + PAUSE:
            return
        if preview := self.preview:
            preview.work_out()

    def drop_draft(self) -> None:
        self.session.drop_draft(MoveDraft, self.session.turn)
        drop_mirror(self.session)

    def aim_at(self, point: Point) -> None:
        for preview in self._previews():
            preview.draft.to = point

    def grab(self, point: Point, piece: Piece | None) -> Drag:
        """`piece` leads the others. With none, the move goes on from where it has got to."""
        if piece:
            self._selection.draft.ids.sort(key=lambda each: each != piece.id)
        preview = self.preview
        if preview is None or (piece and preview.pieces[0].id != piece.id):
            preview = self._begin()
        if preview is None:
            return Drag()
        self._rough = rough = _RoughDrag(preview) if is_many(preview) and not self.session.touch else None
        origins = [
            (each.draft, each.start if piece or each.draft.to == each.start else each.reached)
            for each in self._previews()
        ]

        def move(to: Point) -> None:
            for draft, (x, y) in origins:
                wanted = (x + to[0] - point[0], y + to[1] - point[1])
                if rough and wanted != draft.to:
                    rough.moved_at = self.session.now
                draft.to = wanted

        def drop(_: Point) -> None:
            rough, self._rough = self.rough, None
            # Otherwise the real move is shown, and waits to be confirmed.
            if rough is None or rough.is_true:
                self._let_go()

        return Drag(move, drop)

    def grab_knob(self, point: Point) -> Drag | None:
        """The handle in front of a lone selected unit, by which it is wheeled."""
        knob = self._knob()
        if knob is None or math.dist(knob, point) > _KNOB_REACH * self.session.pointer.slack:
            return None
        if (preview := self._begin()) is None:
            return Drag()
        (x, y), drafts = preview.start, [each.draft for each in self._previews()]

        def bearing(to: Point) -> float:
            return math.degrees(math.atan2(to[0] - x, y - to[1]))

        def move(to: Point) -> None:
            for draft in drafts:
                draft.turn = round((bearing(to) - bearing(knob)) / _WHEEL_STEP) * _WHEEL_STEP % 360

        return Drag(move, lambda _: self._let_go())

    def add_waypoint(self) -> None:
        for preview in self._previews():
            preview.add_waypoint()

    def commit(self) -> None:
        if preview := self.preview:
            self.drop_draft()
            make_move(self.session, preview)

    def panel(self, preview: MovePreview) -> Panel:
        pieces, rough = preview.pieces, self.rough
        name = pieces[0].name if len(pieces) == 1 else f"{len(pieces)} pieces"
        buttons = [Button("Waypoint", self.add_waypoint, "W"), *self.drill_buttons()[:4]]
        buttons += [Button("Drop waypoint", self._drop_waypoint, "Del")] if preview.draft.via else []
        hold_still = Remark("Hold still to see where each will end.")
        about = [hold_still] if rough else about_move(self.session, preview)
        drill = {button.key for button in buttons}
        wheel, form = "Q and E wheel. " * ("Q" in drill), "L and C change formation. " * ("L" in drill)
        return Panel(
            f"Move {name}" if preview.draft.stand is None else f"Move a stand of {name}",
            [*about, Row(buttons)],
            Button("Move", self.commit, enabled=not rough and bool(preview.shown.courses)),
            [back_button(self.drop_draft, "Cancel")],
            keys=self.keys(),
            advice="" if self.session.touch else f"W adds a waypoint. {wheel}{form}Esc cancels.",
            changeable=True,
        )

    def drill_buttons(self) -> list[Button]:
        units = [piece for piece in self._selection.ours if isinstance(piece, Unit)]
        buttons = wheel_buttons(self._wheel) if units else []
        if any(len(unit.stands) > 1 for unit in units):
            loose = Button("Loose", self._toggle_by_stand, "O", on=self._selection.draft.by_stand)
            buttons += [*formation_buttons(self._form), loose]
        return buttons

    def keys(self) -> dict[str, Command]:
        fine = {f"Shift+{key}": press for key, press in arrow_keys(self._nudge, NUDGE / 5).items()}
        return arrow_keys(self._nudge, NUDGE) | fine

    def draw(self, overlay: Overlay) -> None:
        if rough := self.rough:
            rough.draw(overlay)
        elif preview := self.preview:
            draw_move(self.session, overlay, preview)
        elif knob := self._knob():
            overlay.add(Path([self._front(0), knob], width=1), Dot(knob, radius=5))

    def _let_go(self) -> None:
        """On the projected table, a move into contact waits for its button, since it cannot be taken back."""
        session, preview = self.session, self.preview
        final = session.public and preview and any(course.met for course in preview.shown.courses)
        if not (session.handheld or final):
            self.commit()

    def _previews(self) -> list[MovePreview]:
        """The move, begun if need be, and its copy on the projected table. Every input goes to both."""
        preview = self.preview or self._begin()
        return [preview, *filter(None, [mirror_of(self.session)])] if preview else []

    def _knob(self) -> Point | None:
        session, ours = self.session, self._selection.ours
        alone = len(ours) == 1 and isinstance(ours[0], Unit) and not self._selection.draft.by_stand
        wanted = alone and session.may(Move) and not session.handheld
        return self._front(_KNOB_AHEAD * session.pointer.slack) if wanted else None

    def _front(self, beyond: float) -> Point:
        """A point ahead of the selected unit's leading edge."""
        piece = self._selection.ours[0]
        (x, y), bases = piece.centre, piece.bases
        dx, dy = math.sin(math.radians(bases[0].facing)), -math.cos(math.radians(bases[0].facing))
        ahead = max((base.x - x) * dx + (base.y - y) * dy + base.depth / 2 for base in bases) + beyond
        return (x + dx * ahead, y + dy * ahead)

    def _begin(self) -> MovePreview | None:
        """Picking pieces up rolls their dice, if they need any, except where it might be a stray touch."""
        session, selection = self.session, self._selection
        roll = None if selection.arranging else movement_roll(session.view, selection.ours)
        if roll and session.public:
            session.complaint = "Roll to move first."
            return None
        if (roll and not session.act(roll)) or not session.may(Move) or not selection.ours:
            return None
        pieces = [session.known.piece(each.id) for each in selection.ours]
        chosen, stand = selection.draft, None
        by_stand = chosen.by_stand or session.pointer.one_stand
        if by_stand and len(pieces) == 1 and isinstance(lone := pieces[0], Unit):
            numbers = [each.number for each in lone.stands]
            stand = chosen.stand if chosen.stand in numbers else numbers[0]
        elif not selection.arranging:
            pieces = list(able_to_move(session.known, pieces))
        self.drop_draft()
        self._draft.begin(pieces, stand)
        begin_mirror(session, selection.ours, stand)
        return self.preview

    def _nudge(self, dx: float, dy: float) -> None:
        for preview in self._previews():
            preview.nudge(dx, dy)

    def _drop_waypoint(self) -> None:
        for preview in self._previews():
            preview.drop_waypoint()

    def _wheel(self, degrees: float) -> None:
        for preview in self._previews():
            preview.draft.turn = (preview.draft.turn + degrees) % 360

    def _form(self, formation: Literal["line", "column"]) -> None:
        if self._selection.draft.by_stand:
            self._toggle_by_stand()
        for preview in self._previews():
            preview.draft.formation = formation

    def _toggle_by_stand(self) -> None:
        self._selection.draft.by_stand ^= True
        self.drop_draft()


class _RoughDrag:
    """Many troops in mid-drag, shown sliding as one, since their routes take too long to find in every frame."""

    def __init__(self, preview: MovePreview) -> None:
        self.preview = preview
        self.moved_at = -math.inf
        view, pieces = preview.view, in_progress(preview.pieces, MARCHING)
        self._pace = min(
            0 if must_roll(view.rules, each) else usual_inches_left(view, each) for each in pieces
        )

    @property
    def _shift(self) -> Point:
        (x, y), (to_x, to_y) = self.preview.start, self.preview.draft.to
        share = min(1, self._pace / (math.hypot(to_x - x, to_y - y) or 1))
        return ((to_x - x) * share, (to_y - y) * share)

    @property
    def is_true(self) -> bool:
        """Whether the real move puts every base where this shows it, and runs into nobody."""
        courses, (dx, dy) = self.preview.shown.courses, self._shift
        return len(courses) == len(self.preview.pieces) and all(
            not course.met and math.dist(end.centre, (start.x + dx, start.y + dy)) < 0.1
            for course in courses
            for start, end in zip(course.before.bases, course.ends, strict=True)
        )

    def draw(self, overlay: Overlay, outlined: bool = False) -> None:
        shift, start = self._shift, self.preview.start
        end = (start[0] + shift[0], start[1] + shift[1])
        overlay.lifted |= {piece.id for piece in self.preview.pieces}
        for piece in self.preview.pieces:
            if outlined:
                overlay.add(Outline([b._replace(x=b.x + shift[0], y=b.y + shift[1]) for b in piece.bases]))
            else:
                overlay.add(Ghost(piece, shift=shift))
        overlay.add(Path([start, end], width=1.5, dashed=True))
        overlay.add(Caption(f"about {inches(math.hypot(*shift))}", end))
        overlay.animated = True


def is_many(preview: MovePreview) -> bool:
    return len(preview.pieces) > 1 and sum(len(each.bases) for each in preview.pieces) > MANY_BASES


def preview_of(session: Session, draft: MoveDraft) -> MovePreview:
    preview = MovePreview(session.known, session.actor, draft)
    preview.may_overreach, preview.centimetres = not session.handheld, session.centimetres
    return preview


def about_move(session: Session, preview: MovePreview) -> list[Item]:
    """What it costs and, if it stops short, the way to go further."""
    further = preview.further
    # With a mouse, letting go of a lenient move asks about that.
    if further is None or (session.view.lenient and not session.handheld):
        return [*preview.remarks()]
    at_once, ask = partial(session.act, further.reach.move), partial(_offer_further, session, preview)
    go = Button(further.label, at_once if session.handheld else ask, "G")
    return [*preview.remarks(), Row([go]), further.remark]


def make_move(session: Session, preview: MovePreview) -> None:
    """As far as it may go, or further after a warning."""
    # The projected table has shown its warning during the drag, beside figures that have been moved already.
    reach = preview.shown if session.touch else preview.on_drop(session.beside_table)
    if reach is None:
        _offer_further(session, preview)
    elif reach.courses:
        session.act(reach.move)
    else:
        session.complaint = reach.short_because


def _offer_further(session: Session, preview: MovePreview) -> None:
    def answer(label: str, reach: Reach, key: str = "") -> Button:
        button = session.answer(label, partial(session.act, reach.move), key)
        return replace(button, enabled=bool(reach.courses))

    if further := preview.further:
        go = answer("Let it stand" if further.reach.excess else "Go further", further.reach)
        others = [answer("Stop at the limit", preview.reach, "S"), session.cancel_button]
        words = Remark(further.warning or preview.reach.short_because, "warning")
        session.ask(lambda: Panel(further.title, [words], go, others))


def draw_mirrored(session: Session, overlay: Overlay, preview: MovePreview) -> None:
    if is_many(preview):
        _RoughDrag(preview).draw(overlay, outlined=True)
    else:
        draw_move(session, overlay, preview, brief=True)


def draw_move(session: Session, overlay: Overlay, preview: MovePreview, brief: bool = False) -> None:
    reach, draft = preview.shown, preview.draft
    overlay.handles = [base for course in reach.courses for base in course.ends] or preview.pieces[0].bases
    if reach.short_because and draft.to != preview.start:
        overlay.add(Path(reach.way or (preview.start, draft.to), "warning", 1.5, dashed=True))
    if not reach.courses:
        overlay.add(Cross(draft.to), Caption(reach.short_because, draft.to, "warning"))
        return
    for course in reach.courses:
        overlay.add(*(Path(path, width=2 if len(course.paths) == 1 else 1) for path in course.paths))
    overlay.add(*map(Dot, draft.via))
    for course in reach.courses:
        overlay.lift(course.after)
        overlay.add(Outline(course.ends, "warning" if course.met or course.excess else "gold"))
        overlay.add(*(Outline(session.view.piece(enemy).bases, "warning", 2) for enemy in course.met))
    after, words = reach.courses[0].after, preview.figures if brief or session.handheld else preview.caption
    overlay.add(Caption(with_whereabouts(session, words, after.centre), after))
