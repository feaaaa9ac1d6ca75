"""The editor on the projected table, where model terrain is traced as it stands."""

from collections.abc import Hashable
from dataclasses import replace

from battlematrix.battle.view import View
from battlematrix.content.model import Point
from battlematrix.ui.editor.gestures import Hand
from battlematrix.ui.editor.table_overlays import draw_marks
from battlematrix.ui.projector.cast import Cast
from battlematrix.ui.projector.feed import Feed
from battlematrix.ui.projector.hands import FINGER, Hands


class Tracer(Hands):
    """One finger at a time edits. The mouse at the console shows here too. No troops are shown."""

    def __init__(self, mouse: Hand) -> None:
        self._bench, self._mouse = mouse.bench, mouse
        super().__init__(self._bench.model.ground, lambda side, action: None, frozenset())
        self.finger = Hand(self._bench, keeps_pen=True)
        self.touched = False
        """Since the console last looked."""
        self._owner: Hashable = None
        self._number = 0

    def feed(self) -> Feed:
        return Feed(lambda: self._number, self._view, lambda side, action: None, hands=self)

    def redraw(self) -> None:
        self._number += 1

    def clear(self) -> None:
        self.forget(self._owner)

    def forget(self, hand: Hashable) -> bool:
        if hand != self._owner:
            return False
        self._owner = None
        return self.finger.let_go()

    def press(self, hand: Hashable, point: Point) -> None:
        if self._owner in (None, hand) and not self._bench.app.dialog:
            self._owner, self.finger.reach, self.touched = hand, FINGER / self.scale, True
            self.finger.press(point)

    def move(self, hand: Hashable, point: Point) -> bool:
        if mine := self._owner in (None, hand):
            self.finger.move(point)
            self.touched = True
        return mine

    def release(self, hand: Hashable, point: Point) -> None:
        if hand == self._owner:
            self._owner, self.touched = None, True
            self.finger.release(point)
            self.redraw()

    def draw(self, sketch: Cast) -> None:
        self.finger.reach = FINGER / self.scale
        busy = self._mouse.held or self._mouse.stroke
        draw_marks(sketch, self._mouse if busy else self.finger, troops=False)

    def _view(self) -> View:
        return replace(self._bench.model.ground, number=self._number)
