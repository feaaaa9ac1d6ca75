"""The ruler: distance, band and sight between any two points."""

from battlematrix.content.model import Point
from battlematrix.drawing.table.scene import draw_ruler
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.console.tool import Drag


class Ruler:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.out = False
        self._ends: tuple[Point, Point] | None = None

    def toggle(self) -> None:
        self.out, self._ends = not self.out, None

    def grab(self, start: Point) -> Drag:
        on_table = self._desk.camera.on_table

        def stretch(to: Point) -> None:
            self._ends = (on_table(start), on_table(to))

        return Drag(stretch, stretch)

    def draw(self, sketch: Sketch) -> None:
        if self._ends:
            draw_ruler(sketch, *self._ends)
