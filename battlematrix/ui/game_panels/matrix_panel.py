"""The matrix in use, with its cell lit, and the dice that were rolled against it."""

from collections.abc import Sequence

import pygame

from battlematrix.battle.fighting.needs import Need
from battlematrix.battle.log import Die
from battlematrix.battle.matrix_tables import MatrixLine, matrix_lines, shown_columns
from battlematrix.battle.words import HEADINGS
from battlematrix.content.rows import MatrixName
from battlematrix.content.ruleset import Ruleset
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.die_face import draw_die

_ROW = 18
_DIE = 26
_MOST_CLUB_ROWS = 4


def matrix_height(
    canvas: Canvas, rules: Ruleset, name: MatrixName, lit: Sequence[Need], dice: Sequence[Die]
) -> int:
    return (
        canvas.px(42) + len(_lines(rules, name, lit)) * canvas.px(_ROW) + (canvas.px(_DIE + 8) if dice else 0)
    )


def _lines(rules: Ruleset, name: MatrixName, lit: Sequence[Need]) -> list[MatrixLine]:
    """Where a club has more rows than there is room for, those in use come first."""
    lines, in_use = matrix_lines(rules, name), {place for need in lit for place in need.club_rows}
    club = sorted(
        (line for line in lines if isinstance(line.key, int)), key=lambda line: line.key not in in_use
    )
    return [line for line in lines if line not in club[_MOST_CLUB_ROWS:]]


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
    columns = shown_columns(name)
    width = canvas.px(46 if len(columns) > 3 else 52)
    xs = [inner.right - width * (len(columns) - index - 0.5) for index in range(len(columns))]
    room = inner.width - width * len(columns)
    y = inner.top + canvas.px(10)
    canvas.text(HEADINGS[name], (inner.left, y), 13, bold=True, anchor="midleft", within=room)
    for x, column in zip(xs, columns, strict=True):
        canvas.text(column.capitalize(), (x, y), 10, theme.DIM, anchor="center")
    y += canvas.px(4)
    for line in _lines(rules, name, lit):
        y += canvas.px(_ROW)
        columns_lit = line.lit_by(rules, lit)
        ink = theme.TEXT if columns_lit or any(line.key in need.club_rows for need in lit) else theme.DIM
        canvas.text(line.title, (inner.left, y), 12, ink, anchor="midleft", within=room)
        for x, column in zip(xs, columns, strict=True):
            if text := line.cells.get(column):
                if on := column in columns_lit:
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
