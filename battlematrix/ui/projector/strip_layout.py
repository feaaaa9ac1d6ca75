"""A tool's panel as a wide, shallow strip for the table's edge, in lettering that reads from two metres."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest

import pygame

from battlematrix.battle.words import plus
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.die_face import draw_die
from battlematrix.drawing.theme import Colour
from battlematrix.interaction.panels import (
    Button,
    Choice,
    Heading,
    Item,
    KeyedDice,
    Options,
    Panel,
    Row,
    TextField,
)
from battlematrix.remarks import Remark

_TITLE, _WORDS, _LABEL = 11, 10, 11
_BUTTON, _DIE, _GAP, _PAD = 21, 18, 3, 5
"""Canvas units, of which there are 16 to an inch of cloth."""
_RUN = 1500
"""The length of all the lines of words together, and of all the lines of buttons."""
_KEPT_LONGEST = ("warning", "gold", "plain", "dim", "faint")


@dataclass(frozen=True)
class Cell:
    """Words, a button or a die. Cells that look alike are equal."""

    text: str
    size: tuple[int, int]
    points: int = _WORDS
    ink: Colour = theme.TEXT
    fill: Colour | None = None
    face: int = 0
    button: Button | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Strip:
    size: tuple[int, int]
    colour: Colour
    cells: tuple[tuple[tuple[int, int], Cell], ...]
    """Each with its top left corner."""

    def button_at(self, pixel: pygame.Vector2) -> Button | None:
        found = (cell.button for at, cell in self.cells if pygame.Rect(at, cell.size).collidepoint(pixel))
        return next(found, None)

    def paint(self, canvas: Canvas) -> None:
        whole = canvas.surface.get_rect()
        fine = whole.width // self.size[0]
        canvas.panel(whole, self.colour, 7)
        canvas.panel(whole.inflate([-2 * canvas.px(1.5)] * 2), theme.INK, 5)
        for at, cell in self.cells:
            rect = pygame.Rect([each * fine for each in (*at, *cell.size)])
            if cell.face:
                draw_die(canvas.surface, rect, cell.face)
                continue
            if cell.fill:
                canvas.panel(rect, cell.fill, 5)
            anchor = "center" if cell.fill else "midleft"
            where = getattr(rect, anchor)
            canvas.text(cell.text, where, cell.points, cell.ink, bold=True, anchor=anchor, within=rect.width)


class StripLayout:
    """`canvas` gives the sizes, and `width` is the most that a strip may have."""

    def __init__(self, canvas: Canvas, width: int) -> None:
        self._canvas, self._room = canvas, width - 2 * canvas.px(_PAD)
        self._lines = math.ceil(canvas.px(_RUN) / width)

    def notice(self, title: str, remarks: Sequence[Remark], colour: Colour) -> Strip:
        return self._strip(self._flow(self._words(title, remarks)), colour)

    def fits(self, title: str, remarks: Sequence[Remark]) -> bool:
        """Whether a notice would leave none of them out."""
        return len(self._flow(self._all_words(title, remarks))) <= self._lines

    def panel(self, panel: Panel, colour: Colour, armed: str | None, more: Button, page: int) -> Strip:
        """Buttons go at the foot, nearest the player. If there are many, `more` leads to another page of them."""
        remarks = [*_remarks(panel.items), Remark(panel.advice, "faint")]
        dice = [cell for item in panel.items if isinstance(item, KeyedDice) for cell in self._dice(item)]
        choices = [cell for item in panel.items for cell in self._choices(item, armed)]
        answers = [self._button(each, armed) for each in panel.others]
        answers += [self._button(panel.main, armed, main=True)] if panel.main else []
        if len(lines := self._flow(choices)) > self._lines:
            starts = range(0, len(lines), self._lines)
            shown = lines[starts[page % len(starts)] :][: self._lines]
            buttons = [*shown, *self._flow([self._button(more, armed), *answers])]
        else:
            buttons = self._flow([*choices, *answers])
        words = self._flow(self._words(panel.title, remarks))
        return self._strip([*words, *self._flow(dice), *buttons], colour)

    def _words(self, title: str, remarks: Sequence[Remark]) -> list[Cell]:
        """The least pressing are left out, from the last, until the rest fit."""
        kept = [each for each in remarks if each.text or each.figure]
        while len(kept) > 1 and not self.fits(title, kept):
            kept.pop(max(range(len(kept)), key=lambda index: (_rank(kept[index]), index)))
        return self._all_words(title, kept)

    def _all_words(self, title: str, remarks: Sequence[Remark]) -> list[Cell]:
        cells = self._text(title, _TITLE, theme.TEXT)
        for each in remarks:
            ink = theme.INKS[each.tone] if each.tone in ("warning", "gold") else theme.TEXT
            text = ": ".join(filter(None, (each.text, each.figure)))
            cells += self._text(text, _TITLE if each.big else _WORDS, each.colour or ink)
        return cells

    def _text(self, text: str, points: int, ink: Colour) -> list[Cell]:
        canvas = self._canvas
        lines = canvas.wrap(text, self._room - self._room // 16, points, True) if text else ()
        height = canvas.line_height(points) - canvas.px(_GAP)
        return [Cell(line, (self._width(line, points, 6), height), points, ink) for line in lines]

    def _width(self, text: str, points: int, margin: int) -> int:
        width = self._canvas.width_of(text, points, True)
        # Letters are spaced a little differently at each size, so the larger drawing needs some slack.
        return min(width + width // 24 + self._canvas.px(margin), self._room)

    def _dice(self, dice: KeyedDice) -> Iterator[Cell]:
        size = (self._canvas.px(_DIE),) * 2
        for _, face, need in zip_longest(range(dice.count), dice.faces, dice.needs):
            yield Cell(plus(need) if need else "", size, 10, fill=theme.HOVERED, face=face or 0)

    def _choices(self, item: Item, armed: str | None) -> list[Cell]:
        if isinstance(item, Options):
            item = _as_row(item)
        if isinstance(item, Choice):
            item = Row([item.button])
        if not isinstance(item, Row) or not item.buttons:
            return []
        return [
            *self._text(item.caption, _WORDS, theme.TEXT),
            *(self._button(b, armed) for b in item.buttons),
        ]

    def _button(self, button: Button, armed: str | None, main: bool = False) -> Cell:
        """Dark letters on a lit patch, since a projector cannot show dark shades."""
        fill: Colour = theme.GOLD if main or button.primary else theme.TEXT
        fill = theme.WARNING if button.label == armed else (120, 230, 140) if button.on else fill
        height = self._canvas.px(_BUTTON)
        size = (max(self._width(button.label, _LABEL, 12), height * 5 // 4), height)
        if not button.enabled:
            return Cell(button.label, size, _LABEL, theme.FAINT, theme.RAISED)
        return Cell(button.label, size, _LABEL, theme.INK, fill, button=button)

    def _flow(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        lines: list[list[Cell]] = []
        used = self._room
        for cell in cells:
            if used + cell.size[0] > self._room:
                lines.append([])
                used = 0
            lines[-1].append(cell)
            used += cell.size[0] + self._canvas.px(_GAP)
        return lines

    def _strip(self, lines: Sequence[Sequence[Cell]], colour: Colour) -> Strip:
        gap, pad = self._canvas.px(_GAP), self._canvas.px(_PAD)
        placed, y, right = [], pad, 0
        for line in lines:
            x, height = pad, max(cell.size[1] for cell in line)
            for cell in line:
                placed.append(((x, y + (height - cell.size[1]) // 2), cell))
                x += cell.size[0] + gap
            y, right = y + height + gap, max(right, x)
        return Strip((right - gap + pad, y - gap + pad), colour, tuple(placed))


def _rank(remark: Remark) -> int:
    if remark.big:
        return -1
    return _KEPT_LONGEST.index(remark.tone) if remark.tone in _KEPT_LONGEST else len(_KEPT_LONGEST)


def _remarks(items: Iterable[Item]) -> Iterator[Remark]:
    """Nothing can be typed on the table, so a text field shows only what it holds."""
    for item in items:
        if isinstance(item, Remark):
            yield item
        elif isinstance(item, Heading | TextField):
            yield Remark(item.text, "plain")


def _as_row(options: Options) -> Row:
    values = list(options.labels)
    if values and (options.folded or len(values) > 4):
        following = values[(values.index(options.now) + 1) % len(values) if options.now in values else 0]
        label = f"{options.caption}: {options.labels.get(options.now, '')}"
        return Row([Button(label, partial(options.pick, following))])
    buttons = (Button(options.labels[v], partial(options.pick, v), on=v == options.now) for v in values)
    return Row(list(buttons), options.caption)
