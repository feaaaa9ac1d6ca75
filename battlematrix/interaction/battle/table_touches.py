"""Fingers on the projected table. Their taps, drags and presses go to the same tools as the console's."""

import math
from collections.abc import Hashable
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import filterfalse

from battlematrix.battle.game import Game
from battlematrix.battle.previews.move_draft import MoveDraft, MovePreview
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.engine.drafts import Drafts
from battlematrix.interaction.battle.computer_players import ComputerPlayers
from battlematrix.interaction.battle.controller import Controller
from battlematrix.interaction.battle.fire_all import is_firing, volley_queue
from battlematrix.interaction.battle.mirrored_moves import mirrored_drafts, public_preview
from battlematrix.interaction.battle.moving import draw_mirrored, is_many
from battlematrix.interaction.battle.proposed_moves import draw_proposals
from battlematrix.interaction.battle.session import Pointer
from battlematrix.interaction.battle.table_session import Guard, TableSession
from battlematrix.interaction.battle.tool import Drag, Tool
from battlematrix.interaction.overlay import Overlay
from battlematrix.interaction.panels import Button, Panel
from battlematrix.interaction.touches import FINGER, Controls, Touches
from battlematrix.remarks import Remark

_SECONDS_TO_REPEAT = 5.0
_AGAIN = "Tap it again to go ahead."


@dataclass
class _Finger:
    start: Point
    drag: Drag | None = None
    """None until it has moved."""
    controller: Controller | None = None
    tool: Tool | None = None
    """What took the drag, unless it only measures."""


class TableTouches(Touches):
    def __init__(self, game: Game, guard: Guard, computer: ComputerPlayers) -> None:
        self.session = TableSession(game, guard, computer.levels)
        self._controller, self._computer = Controller(self.session), computer
        self._fingers: dict[Hashable, _Finger] = {}
        self._armed: tuple[str, float] | None = None
        """The button that has had the first of its two taps, and when."""
        self._panel: Panel | None = None
        self._mirrored: list[MoveDraft] = []
        self._previews: list[MovePreview] = []
        self._next_previews: list[MovePreview] | None = None
        self._computer_waits = False
        self._seen = self.session.view

    @property
    def ruler(self) -> tuple[Point, Point] | None:
        return self._controller.ruler.ends

    def clear(self) -> None:
        self.session.refresh()
        for finger in list(self._fingers):
            self.forget(finger)
        self.session.dismiss()
        self.session.step_down()
        self._controller.ruler.ends = None
        if self.session.prompt and self.session.prompt.task != "arrange":
            while self._controller.tool.cancel():
                pass
        self._changed()

    def follow(self, view: View) -> None:
        self.session.refresh()
        if view.round_and_side != self._seen.round_and_side:
            self._controller.ruler.ends = None
        for finger in self._fingers.values():
            if finger.controller:
                finger.controller.session.refresh()
        self._seen, self._mirrored, self._previews, self._next_previews = view, [], [], None
        self._armed = self._panel = None

    def tick(self, now: float) -> bool:
        session = self.session
        session.now, session.sure = now, True
        changed, session.sure = is_firing(session) and self._controller.tick(), False
        if changed and session.complaint:
            volley_queue(session).clear()
        changed |= self._armed is not None and now > self._armed[1] + _SECONDS_TO_REPEAT
        if changed or self._computer_waits != self._computer.waits_for_figures:
            self._computer_waits, self._armed, self._panel = self._computer.waits_for_figures, None, None
            changed = True
        return self._follow_other_screens() or changed

    def forget(self, finger: Hashable) -> bool:
        held = self._fingers.pop(finger, None)
        if held and held.tool and held.controller and held.tool is held.controller.tool:
            held.tool.cancel()
            self._changed()
        return held is not None

    def press(self, finger: Hashable, point: Point) -> None:
        self.forget(finger)
        self._fingers[finger] = _Finger(point)

    def move(self, finger: Hashable, point: Point) -> bool:
        if (held := self._fingers.get(finger)) is None:
            return False
        if held.drag is None and math.dist(held.start, point) > self._slack / 2:
            self._changed()
            self._grab(held)
        if held.controller and held.tool is not held.controller.tool:
            # Something else is being asked now, so letting go must do nothing.
            held.drag, held.controller, held.tool = Drag(), None, None
        if held.drag:
            held.drag.move(point)
        return held.drag is not None

    def release(self, finger: Hashable, point: Point) -> None:
        self.move(finger, point)
        if (held := self._fingers.pop(finger, None)) is None:
            return
        if held.drag:
            self._panel = None
            held.drag.drop(point)
        elif not self._dragging:
            self._changed()
            if self.gives_orders and self.session.dialog is None:
                self._controller.point(held.start)
        if held.tool or held.drag is None:
            self._controller.ruler.ends = None

    def push(self, button: Button, since: float) -> None:
        session, armed = self.session, self._armed
        # A hand that came down twice at once has not asked twice.
        again = armed is not None and armed[0] == button.label and armed[1] <= since
        self._changed()
        session.sure, session.held_back = again or bool(session.dialog or session.floor), False
        try:
            button.press()
        finally:
            session.sure = False
        if session.held_back:
            self._armed = (button.label, session.now)

    def controls(self) -> Controls:
        hidden = self._dragging or not self.gives_orders
        self._panel = self._panel or (None if hidden else self._make_panel())
        return Controls(None if hidden else self._panel, self.session.faced, self._armed and self._armed[0])

    def overlay(self) -> Overlay:
        session = self.session
        session.pointer = Pointer(self._slack)
        overlay = self._controller.overlay() if self.gives_orders else Overlay()
        if not self.gives_orders:
            self._controller.ruler.draw(overlay)
        for finger in self._fingers.values():
            if finger.tool and finger.controller is not self._controller:
                finger.tool.draw(overlay)
        for preview in self._previews:
            if overlay.lifted.isdisjoint(preview.draft.pieces):
                draw_mirrored(session, overlay, preview)
        draw_proposals(session.view, overlay)
        return overlay

    @property
    def _slack(self) -> float:
        return FINGER / self.scale

    @property
    def _dragging(self) -> bool:
        return any(finger.drag for finger in self._fingers.values())

    def _changed(self) -> None:
        """Before an input."""
        self.session.pointer, self.session.complaint = Pointer(self._slack), ""
        self._armed = self._panel = None

    def _follow_other_screens(self) -> bool:
        """Routes are found in one pass of the loop and drawn in the next, so that the console's drag stays smooth."""
        if self._next_previews is not None:
            changed = bool(self._previews or self._next_previews)
            self._previews, self._next_previews = self._next_previews, None
            return changed
        drafts = [draft for _, draft in sorted(mirrored_drafts(self.session).items())]
        if drafts != self._mirrored:
            self._mirrored = deepcopy(drafts)
            previews = (public_preview(self.session.view, draft) for draft in self._mirrored)
            self._next_previews = list(filter(None, previews))
            for preview in filterfalse(is_many, self._next_previews):
                preview.work_out()
        return False

    def _grab(self, finger: _Finger) -> None:
        session, controller = self.session, self._controller
        if any(each.controller is controller for each in self._fingers.values()):
            controller = self._another_controller()
        free = self.gives_orders and session.dialog is None and not self._is_held(finger.start)
        if free and (drag := controller.grab(finger.start)):
            finger.drag, finger.controller, finger.tool = drag, controller, controller.tool
        else:
            finger.drag = self._controller.ruler.grab(finger.start)

    def _is_held(self, point: Point) -> bool:
        """Whether another finger has the piece that is there."""
        pointed = (self.session.piece_at(each.start) for each in self._fingers.values() if each.tool)
        found = self.session.piece_at(point)
        return found is not None and any(each and each[0].id == found[0].id for each in pointed)

    def _another_controller(self) -> Controller:
        """For one drag by a further finger. Its steps go through the first session, which can then undo them."""
        session = TableSession(self.session.game, self.session.attempt, self.session.bots)
        session.drafts, session.pointer = Drafts(None), self.session.pointer
        return Controller(session)

    def _make_panel(self) -> Panel:
        session, hint = self.session, self._controller.hint
        panel = session.dialog.panel() if session.dialog else self._controller.panel()
        extra = [Button("Undo", session.undo)] * (session.can_undo and session.dialog is None)
        if self._computer_waits:
            extra.append(Button("Next", self._computer.go_on, primary=True))
        note = Remark(_AGAIN if self._armed else session.complaint, "warning", big=True)
        items = [note, *panel.items, Remark(hint.text if hint else "", "gold")]
        return replace(panel, items=items, others=[*panel.others, *extra])
