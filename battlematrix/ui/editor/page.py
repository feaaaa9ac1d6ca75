"""A page of the editor: the card beside the table."""

from battlematrix.drawing.canvas import Button
from battlematrix.ui.editor.bench import Bench
from battlematrix.ui.editor.forms import Boxes
from battlematrix.ui.widgets.cards import Card, Item, Row

TURN = 15
_GROWTH = 1.1


class Page:
    advice = ""
    """For the strip under the table, while nothing is in hand."""

    def __init__(self, bench: Bench) -> None:
        self.bench, self.boxes = bench, Boxes()

    def card(self) -> Card:
        raise NotImplementedError

    def turn(self, degrees: float) -> None:
        if shape := self.bench.shape:
            self.bench.reshape(shape.turned(degrees))

    def grow(self, steps: int) -> None:
        if shape := self.bench.shape:
            self.bench.reshape(shape.scaled(_GROWTH**steps))

    def turning(self) -> list[Button]:
        return [
            Button("↺ Turn", lambda: self.turn(-TURN), "Q"),
            Button("Turn ↻", lambda: self.turn(TURN), "E"),
        ]

    def corner_row(self) -> Item:
        bench = self.bench

        def step() -> None:
            if shape := bench.shape:
                following = 0 if bench.corner is None else bench.corner + 1
                bench.corner = following if following < len(shape.points) else None

        def split() -> None:
            if shape := bench.shape:
                number = min(bench.corner or 0, len(shape.edge) - 2)
                bench.reshape(shape.split(number))
                bench.corner = number + 1

        return Row([Button("Next corner", step, "C"), Button("Add a corner", split, "Y")])

    def last_row(self) -> Item:
        bench = self.bench
        delete = "Delete" if bench.corner is None else "Delete corner"
        return Row([Button("Copy", bench.copy, "D"), Button(delete, bench.remove, "Del")])
