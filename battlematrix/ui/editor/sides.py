"""Choosing which side a page is about."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.ui.editor.bench import Bench
from battlematrix.ui.widgets.cards import Picture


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
