"""The matrix in use, with its cell lit, and the dice that were rolled against it."""

from collections.abc import Sequence

import pygame

from battlematrix.battle.fighting.needs import MatrixName, Need, matrix
from battlematrix.battle.log import Die
from battlematrix.battle.words import HEADINGS, need_cell, row_title
from battlematrix.content.ruleset import Ruleset
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.die_face import draw_die

_ROW = 18
_DIE = 26


def matrix_height(canvas: Canvas, rules: Ruleset, name: MatrixName, dice: Sequence[Die]) -> int:
    return canvas.px(42) + len(matrix(rules, name)) * canvas.px(_ROW) + (canvas.px(_DIE + 8) if dice else 0)


def draw_matrix(
    canvas: Canvas,
    rect: pygame.Rect,
    rules: Ruleset,
    name: MatrixName,
    lit: Sequence[Need],
    dice: Sequence[Die],
) -> None:
    canvas.panel(rect)
    inner = rect.inflate(-2 * canvas.px(14), -2 * canvas.px(9))
    rows = matrix(rules, name)
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
    width = canvas.px(46 if len(columns) > 3 else 52)
    xs = [inner.right - width * (len(columns) - index - 0.5) for index in range(len(columns))]
    room = inner.width - width * len(columns)
    y = inner.top + canvas.px(10)
    canvas.text(HEADINGS[name], (inner.left, y), 13, bold=True, anchor="midleft", within=room)
    for x, column in zip(xs, columns, strict=True):
        canvas.text(column.capitalize(), (x, y), 10, theme.DIM, anchor="center")
    y += canvas.px(4)
    cells_lit = {(need.row, need.column) for need in lit}
    for row, cells in rows.items():
        y += canvas.px(_ROW)
        ink = theme.TEXT if any(row == each for each, _ in cells_lit) else theme.DIM
        canvas.text(row_title(name, row), (inner.left, y), 12, ink, anchor="midleft", within=room)
        for x, column in zip(xs, columns, strict=True):
            if column in cells:
                text = need_cell(cells[column])
                if on := (row, column) in cells_lit:
                    cell = pygame.Rect(0, 0, width - canvas.px(8), canvas.px(_ROW)).move_to(center=(x, y))
                    canvas.panel(cell, theme.GOLD, 5)
                canvas.text(text, (x, y), 12, theme.INK if on else ink, bold=on, anchor="center")
    draw_dice(canvas, dice, pygame.Rect(inner.left, y + canvas.px(15), inner.width, canvas.px(_DIE)))


def draw_dice(canvas: Canvas, dice: Sequence[Die], rect: pygame.Rect) -> None:
    """Smaller if there are many. A die that failed is grey."""
    step = min(rect.height + canvas.px(4), rect.width / max(len(dice), 1))
    size = max(2, min(rect.height, int(step) - 1))
    for index, die in enumerate(dice):
        place = pygame.Rect(rect.left + index * step, rect.centery - size / 2, size, size)
        draw_die(canvas.surface, place, die.face, lit=die.need is None or die.succeeded)
