"""The half of a turn's tool that moves the selection."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal

from battlematrix.battle.actions import Move, RollMovement
from battlematrix.battle.moving.pace import must_roll
from battlematrix.battle.pieces import Piece, Unit
from battlematrix.battle.previews.moves import NUDGE, able_to_move
from battlematrix.content.model import Point
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Command
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Drag
from battlematrix.ui.console.turn.hauling import HOST, PAUSE, Haul
from battlematrix.ui.console.turn.marching import Draft
from battlematrix.ui.console.turn.orders import formation_buttons, wheel_buttons
from battlematrix.ui.console.turn.selection import Selection
from battlematrix.ui.dialogs.common import then
from battlematrix.ui.widgets.card_layout import Card, Item, Row, Text
from battlematrix.ui.widgets.key_names import ARROWS

_KNOB_REACH = 10
_WHEEL_STEP = 5


class Mover:
    def __init__(self, desk: Desk, selection: Selection) -> None:
        self._desk, self._selection = desk, selection
        self._draft: Draft | None = None
        self._drafted_from = desk.view
        self._haul: Haul | None = None
        self.by_stand = False

    @property
    def draft(self) -> Draft | None:
        """It lapses when the table changes."""
        return self._draft if self._drafted_from is self._desk.view else None

    @property
    def haul(self) -> Haul | None:
        """While it stands in for the draft."""
        haul = self._haul
        if haul is None or haul.draft is not self.draft or haul.draft.is_worked_out:
            return None
        return haul

    def work_out(self) -> None:
        if (haul := self.haul) and self._desk.app.now < haul.moved_at + PAUSE:
            return
        if draft := self.draft:
            draft.work_out()

    def drop_draft(self) -> None:
        self._draft = None

    def grab(self, point: Point, piece: Piece) -> Drag | None:
        self._selection.ids.sort(key=lambda each: each != piece.id)
        draft = self.draft if self.draft and self.draft.pieces[0].id == piece.id else self._begin()
        if draft is None:
            return None

        haul = Haul(self._desk.sitting.own_view, draft)
        many = len(draft.pieces) > 1 and sum(len(each.bases) for each in draft.pieces) > HOST
        self._haul = haul if many else None

        def move(to: Point) -> None:
            wanted = (draft.start[0] + to[0] - point[0], draft.start[1] + to[1] - point[1])
            if wanted != draft.to:
                draft.to, haul.moved_at = wanted, self._desk.app.now

        def drop(_: Point) -> None:
            rough, self._haul = self.haul, None
            # Otherwise the real move is shown, and waits for Enter or a click.
            if rough is None or rough.is_true:
                self.commit()

        return Drag(move, drop)

    def grab_knob(self, point: Point) -> Drag | None:
        knob, desk = self._knob(), self._desk
        if knob is None or math.dist(knob, point) * desk.camera.scale > desk.app.canvas.px(_KNOB_REACH):
            return None
        if (draft := self._begin()) is None:
            return Drag(lambda _: None, lambda _: None)

        def bearing(to: Point) -> float:
            return math.degrees(math.atan2(to[0] - draft.start[0], draft.start[1] - to[1]))

        def move(to: Point) -> None:
            draft.turn = round((bearing(to) - bearing(knob)) / _WHEEL_STEP) * _WHEEL_STEP % 360

        return Drag(move, lambda _: self.commit())

    def commit(self) -> None:
        draft, self._draft = self.draft, None
        if draft:
            make_move(self._desk, draft)

    def card(self, draft: Draft) -> Card:
        name = draft.pieces[0].name if len(draft.pieces) == 1 else f"{len(draft.pieces)} pieces"
        go = Button("Move", self.commit, "Enter", True, not self.haul and bool(draft.shown.courses))
        facts = [Text("Hold still to see where each will end.")] if self.haul else draft.facts()
        more = [Button("Waypoint", draft.add_waypoint, "W"), *self.drill_buttons()[:4]]
        items = [Row([go, Button("Cancel", self.drop_draft, "Esc")]), *facts, Row(more)]
        items += [] if self.haul else further_row(self._desk, draft)
        title = f"Move {name}" if draft.stand is None else f"Move a stand of {name}"
        return Card(title, items, {**self.keys(), "Del": draft.drop_waypoint})

    def drill_buttons(self) -> list[Button]:
        units = [piece for piece in self._selection.ours if isinstance(piece, Unit)]
        if not units:
            return []
        buttons = wheel_buttons(self._wheel)
        if any(len(unit.stands) > 1 for unit in units):
            buttons += [
                *formation_buttons(self._form),
                Button("Loose", self._toggle_by_stand, "O", on=self.by_stand),
            ]
        return buttons

    def keys(self) -> dict[str, Command]:
        keys: dict[str, Command] = {}
        for arrow, (dx, dy) in ARROWS.items():
            keys[arrow] = partial(self._nudge, dx * NUDGE, dy * NUDGE)
            keys[f"Shift+{arrow}"] = partial(self._nudge, dx * NUDGE / 5, dy * NUDGE / 5)
        return keys

    def draw_knob(self, sketch: Sketch) -> None:
        if knob := self._knob():
            sketch.path([self._front(0), knob], width=1)
            sketch.knob(knob)

    def _knob(self) -> Point | None:
        ours = self._selection.ours
        if (
            len(ours) != 1
            or not isinstance(ours[0], Unit)
            or self.by_stand
            or not self._desk.sitting.may(Move)
        ):
            return None
        return self._front(self._desk.app.canvas.px(22) / self._desk.camera.scale)

    def _front(self, beyond: float) -> Point:
        """A point ahead of the selected unit's leading edge."""
        piece = self._selection.ours[0]
        (x, y), bases = piece.centre, piece.bases
        dx, dy = math.sin(math.radians(bases[0].facing)), -math.cos(math.radians(bases[0].facing))
        ahead = max((base.x - x) * dx + (base.y - y) * dy + base.depth / 2 for base in bases) + beyond
        return (x + dx * ahead, y + dy * ahead)

    def _begin(self) -> Draft | None:
        """Picking pieces up rolls their dice, if they need any."""
        desk, selection = self._desk, self._selection
        arranging = selection.prompt.task == "arrange"
        unrolled = tuple(piece.id for piece in selection.ours if must_roll(desk.view.rules, piece))
        if unrolled and not arranging and not desk.act(RollMovement(pieces=unrolled)):
            return None
        if not desk.sitting.may(Move) or not (pieces := selection.ours):
            return None
        # Where an umpire's drag stopped would otherwise tell everyone of an enemy's secret effect.
        known, stand = desk.sitting.own_view, None
        if len(pieces) == 1 and isinstance(lone := pieces[0], Unit) and (self.by_stand or desk.control):
            stand = next(
                (s.number for s in lone.stands if s.number == selection.stand), lone.stands[0].number
            )
        elif not arranging:
            pieces = list(able_to_move(known, pieces))
        self._draft = Draft(known, selection.prompt.side, pieces, stand)
        self._draft.centimetres = desk.app.settings.centimetres
        self._draft.may_overreach, self._drafted_from = True, desk.view
        return self._draft

    def _amend(self, change: Callable[[Draft], object]) -> None:
        if draft := self.draft or self._begin():
            change(draft)

    def _nudge(self, dx: float, dy: float) -> None:
        self._amend(lambda draft: draft.nudge(dx, dy))

    def _wheel(self, degrees: float) -> None:
        self._amend(lambda draft: setattr(draft, "turn", (draft.turn + degrees) % 360))

    def _form(self, formation: Literal["line", "column"]) -> None:
        if self.by_stand:
            self._toggle_by_stand()
        self._amend(lambda draft: setattr(draft, "formation", formation))

    def _toggle_by_stand(self) -> None:
        self.by_stand, self._draft = not self.by_stand, None


def make_move(desk: Desk, draft: Draft) -> None:
    if (reach := draft.on_drop(desk.app.settings.beside_table)) is None:
        offer_further(desk, draft)
    elif reach.courses:
        desk.act(reach.move)
    else:
        desk.complaint = reach.short_because


def offer_further(desk: Desk, draft: Draft) -> None:
    reach, app = draft.reach, desk.app
    if further := draft.further:
        go = "Let it stand" if further.reach.excess else "Go further"
        buttons = [
            Button(go, then(app, partial(desk.act, further.reach.move)), "Enter", primary=True),
            Button(
                "Stop at the limit", then(app, partial(desk.act, reach.move)), "S", False, bool(reach.courses)
            ),
            Button("Cancel", app.dismiss, "Esc"),
        ]
        words = Text(further.warning or reach.short_because, theme.WARNING, 14)
        app.ask(lambda: Card(further.title, [words, Row(buttons)]), 520)


def further_row(desk: Desk, draft: Draft) -> list[Item]:
    if (further := draft.further) is None or desk.view.lenient:
        return []
    return [
        Row([Button(further.label, partial(offer_further, desk, draft), "G")]),
        Text(further.warning, theme.WARNING),
    ]
