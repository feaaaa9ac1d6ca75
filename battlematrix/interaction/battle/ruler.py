"""The ruler: distance, band and sight between any two points."""

from battlematrix.battle.previews.sight_and_range import measured
from battlematrix.battle.view import View
from battlematrix.content.base_model import Point
from battlematrix.interaction.battle.session import Session
from battlematrix.interaction.battle.tool import Drag
from battlematrix.interaction.overlay import Caption, Cross, Dot, Mark, Overlay, Path


class Ruler:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.out = False
        self.ends: tuple[Point, Point] | None = None

    def toggle(self) -> None:
        self.out, self.ends = not self.out, None

    def grab(self, start: Point) -> Drag:
        def stretch(to: Point) -> None:
            self.ends = (self._session.on_table(start), self._session.on_table(to))

        return Drag(stretch, stretch)

    def draw(self, overlay: Overlay) -> None:
        overlay.takes_drags |= self.out
        if self.ends:
            overlay.add(*measure_marks(self._session.view, *self.ends))


def measure_marks(view: View, start: Point, end: Point) -> list[Mark]:
    reading, stop = measured(view, start, end)
    blocked: list[Mark] = [Path([stop, end], "warning", 1.5, dashed=True), Cross(stop)] if stop else []
    ends = [Dot(start, "plain"), Dot(end, "plain")]
    return [Path([start, stop or end], "plain"), *blocked, *ends, Caption(reading, end, "plain")]
