"""A tool is how the mouse, the keys and the side panel behave while one thing is being asked."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from battlematrix.battle.fighting.needs import Need
from battlematrix.content.model import Point
from battlematrix.drawing.table.sketch import Sketch
from battlematrix.ui.console.desk import Desk
from battlematrix.ui.widgets.card_layout import Card


@dataclass(frozen=True)
class Drag:
    move: Callable[[Point], object]
    drop: Callable[[Point], object]


class Tool:
    shows_matrix = True

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def card(self) -> Card:
        raise NotImplementedError

    def advice(self) -> str:
        return ""

    def needs(self) -> tuple[Need, ...]:
        """The cells to light in the matrix."""
        return ()

    def tick(self) -> None:
        pass

    def prepare(self) -> None:
        """As a screen's."""

    def view_changed(self) -> None:
        pass

    def click(self, point: Point) -> None:
        pass

    def grab(self, point: Point) -> Drag | None:
        return None

    def box(self, one: Point, other: Point) -> None:
        pass

    def let_go(self, point: Point) -> None:
        """The button came up over the table, having gone down somewhere else."""

    def right_click(self) -> None:
        pass

    def cancel(self) -> bool:
        """Drops whatever is half done. False if nothing was."""
        return False

    def lifted(self) -> Collection[str]:
        return ()

    def draw_under(self, sketch: Sketch) -> None:
        pass

    def draw_over(self, sketch: Sketch) -> None:
        pass
