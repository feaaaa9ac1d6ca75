"""The lettered grid that ties the map to a real table."""

import math

import pygame

from battlematrix.battle.previews.place_descriptions import SQUARE, column_name, owned_edges
from battlematrix.drawing import theme
from battlematrix.drawing.table.shape_drawing import Sketch

_LINE = (232, 230, 214)


def draw_grid(sketch: Sketch) -> None:
    canvas, camera, table = sketch.canvas, sketch.camera, sketch.view.field.table
    columns, rows = math.ceil(table.width / SQUARE), math.ceil(table.depth / SQUARE)
    lines = [((n * SQUARE, 0), (n * SQUARE, table.depth)) for n in range(1, columns)]
    for start, end in [*lines, *(((0, n * SQUARE), (table.width, n * SQUARE)) for n in range(1, rows))]:
        pygame.draw.line(canvas.surface, _LINE, camera.pixel(start), camera.pixel(end), canvas.px(1))
    for column in range(columns):
        for row in range(rows):
            x, y = camera.pixel((column * SQUARE, row * SQUARE))
            name, at = f"{column_name(column)}{row + 1}", (x + canvas.px(5), y + canvas.px(3))
            canvas.text(name, (at[0] + canvas.px(1), at[1] + canvas.px(1)), 13, theme.INK, bold=True)
            sketch.taken.append(canvas.text(name, at, 13, _LINE, bold=True))
    middles = {"top": (0.5, 0), "bottom": (0.5, 1), "left": (0, 0.5), "right": (1, 0.5)}
    for edge, name in owned_edges(sketch.view).items():
        at = camera.pixel((middles[edge][0] * table.width, middles[edge][1] * table.depth))
        if camera.frame.inflate(2, 2).collidepoint(at):
            words = f"{name} edge"
            (width, height), across = canvas.pill_size(words, 10), edge in ("top", "bottom")
            back = (0.0, 0.0)
            if (columns if across else rows) % 2 == 0:
                # The middle is on a line, where a square has its name.
                back = (width / 2, 0) if across else (0, height / 2)
            sketch.taken.append(canvas.pill(words, (at[0] - back[0], at[1] - back[1]), 10))
