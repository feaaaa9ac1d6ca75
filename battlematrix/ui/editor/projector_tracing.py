"""The editor on the projected table, where model terrain is traced as it stands."""

from collections.abc import Hashable
from dataclasses import replace

from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.drawing.table.shape_drawing import Sketch
from battlematrix.interaction.touches import FINGER, Touches
from battlematrix.ui.editor.gestures import Gestures
from battlematrix.ui.editor.table_overlays import draw_overlays
from battlematrix.ui.projector.game_feeds import Feed


class ProjectorTracer(Touches):
    """Lets one finger at a time edit on the projected table. It shows the mouse's edits too, but no troops."""

    def __init__(self, mouse: Gestures) -> None:
        self._state, self._mouse = mouse.state, mouse
        self.finger = Gestures(self._state, keeps_pen=True)
        self.touched = False
        """Whether the table was touched since the editor last checked."""
        self._owner: Hashable = None
        self._number = 0

    def feed(self) -> Feed:
        return Feed(lambda: self._number, self._view, self, self.draw)

    def redraw(self) -> None:
        self._number += 1

    def clear(self) -> None:
        self.forget(self._owner)

    def forget(self, gestures: Hashable) -> bool:
        if gestures != self._owner:
            return False
        self._owner = None
        return self.finger.let_go()

    def press(self, gestures: Hashable, point: Point) -> None:
        if self._owner in (None, gestures) and not self._state.app.dialog:
            self._owner, self.finger.reach, self.touched = gestures, FINGER / self.scale, True
            self.finger.press(point)

    def move(self, gestures: Hashable, point: Point) -> bool:
        if mine := self._owner in (None, gestures):
            self.finger.move(point)
            self.touched = True
        return mine

    def release(self, gestures: Hashable, point: Point) -> None:
        if gestures == self._owner:
            self._owner, self.touched = None, True
            self.finger.release(point)
            self.redraw()

    def draw(self, sketch: Sketch) -> None:
        self.finger.reach = FINGER / self.scale
        busy = self._mouse.held or self._mouse.stroke
        draw_overlays(sketch, self._mouse if busy else self.finger, troops=False)

    def _view(self) -> View:
        return replace(self._state.preview.ground, number=self._number)
