"""A page of the editor: the card beside the table."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas
from battlematrix.ui.editor.editor_state import Bench
from battlematrix.ui.editor.form_fields import Boxes
from battlematrix.ui.widgets.card_layout import Card, Item, Picture, Row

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


def side_row(bench: Bench) -> Picture:
    def choose(number: int) -> None:
        bench.turn_to(bench.page)
        bench.side = number

    def draw(kit: Canvas, rect: pygame.Rect) -> None:
        sides, gap = bench.scenario.sides, kit.px(4)
        key = kit.text("S", rect.midright, 11, theme.FAINT, anchor="midright")
        width = (key.left - gap - rect.left) // len(sides)
        for number, side in enumerate(sides):
            spot, on = (
                pygame.Rect(rect.left + number * width, rect.top, width - gap, rect.height),
                number == bench.side,
            )
            kit.panel(spot, side.colour, 7)
            if not on:
                kit.panel(
                    spot.inflate(-kit.px(3), -kit.px(3)),
                    theme.HOVERED if spot.collidepoint(kit.mouse) else theme.PANEL,
                    6,
                )
            ink = theme.text_on(side.colour) if on else theme.TEXT
            kit.text(side.name, spot.center, 13, ink, bold=on, anchor="center", within=spot.width - 2 * gap)
            kit.zone(spot, side.name, partial(choose, number))
        kit.keys["S"] = partial(choose, (bench.side + 1) % len(sides))

    return Picture(30, draw)
