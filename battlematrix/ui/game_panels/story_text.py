"""A story's cast, matrix and chronicle, as lines of text in a panel that scrolls."""

from collections.abc import Sequence
from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas, Pixel
from battlematrix.drawing.theme import INKS
from battlematrix.interaction.panels import Command
from battlematrix.remarks import Remark
from battlematrix.story import descriptions
from battlematrix.story.matrix import Figure
from battlematrix.story.view import StoryView
from battlematrix.ui.widgets.panel_layout import Text
from battlematrix.ui.widgets.scroll_bar import draw_scroll_bar


def cast_lines(view: StoryView) -> list[Text]:
    lines = []
    for figure in view.cast.values():
        colour = theme.FAINT if figure.dead else theme.lighter(view.player(figure.controller).colour)
        lines.append(Text(f"{figure.name} · {descriptions.whereabouts(view, figure)}", colour, 12, True))
        lines += _lines(descriptions.about_figure(view, figure))
    return lines


def about(view: StoryView, figure: Figure) -> list[Text]:
    played = Remark(f"Played by: {view.name_of(figure.controller)}")
    return _lines([played, *descriptions.about_figure(view, figure)])


def matrix_lines(view: StoryView) -> list[Text]:
    return _lines(descriptions.facts_of(view))


def chronicle_lines(view: StoryView) -> list[Text]:
    colours = {"heading": theme.GOLD, "fact": theme.TEXT, "change": theme.TEXT}
    return [
        Text(line.text, colours.get(line.kind, theme.DIM), 12, line.kind == "heading")
        for line in view.chronicle
    ]


def found(view: StoryView, words: str) -> list[Text]:
    """Whatever in the matrix has all of the words."""
    lines = [*_lines(descriptions.setting_of(view)), *matrix_lines(view)]
    hits = [line for line in lines if all(word in line.text.casefold() for word in words.casefold().split())]
    return hits or [Text("Nothing in the matrix has those words.", size=12)]


def _lines(said: Sequence[Remark]) -> list[Text]:
    return [Text(each.text, INKS[each.tone], 12) for each in said]


class TextPanel:
    """Lines that scroll. With `from_end`, it starts at the last of them."""

    def __init__(self, from_end: bool = False) -> None:
        self._from_end, self._rect = from_end, pygame.Rect()
        self.scrolled = 0

    def scroll(self, rows: int) -> None:
        self.scrolled += rows

    def pointer(self, event: pygame.Event, mouse: Pixel) -> None:
        if event.type == pygame.MOUSEWHEEL and self._rect.collidepoint(mouse):
            self.scroll(-3 * round(event.y))

    def draw(self, canvas: Canvas, panel: pygame.Rect, lines: Sequence[Text], header: int = 0) -> None:
        """`header` is the number of pixels to leave free at the top."""
        self._rect, rect = panel, panel.inflate(-canvas.px(20), -canvas.px(16))
        rect = rect.move_to(top=rect.top + header, height=rect.height - header)
        canvas.panel(panel)
        width, step = rect.width - canvas.px(12), canvas.line_height(12)
        rows = [(row, text) for text in lines for row in canvas.wrap(text.text, width, text.size, text.bold)]
        room = max(1, rect.height // step)
        spare = max(0, len(rows) - room)
        start = spare if self._from_end else 0
        first = max(0, min(start + self.scrolled, spare))
        self.scrolled = first - start
        for place, (row, text) in enumerate(rows[first : first + room]):
            canvas.lines((row,), (rect.left, rect.top + place * step), text.size, text.colour, text.bold)
        bar = rect.inflate(canvas.px(12), 0)
        draw_scroll_bar(
            canvas, bar, first, room, len(rows), lambda row: setattr(self, "scrolled", row - start)
        )


def scrolling_keys(cast: TextPanel, chronicle: TextPanel) -> dict[str, Command]:
    return {
        "-": partial(cast.scroll, -5),
        "+": partial(cast.scroll, 5),
        "PgUp": partial(chronicle.scroll, -6),
        "PgDn": partial(chronicle.scroll, 6),
    }
