"""The lines that forms are made of: text boxes, steppers, rows of choices and lengths."""

import re
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar

import pygame

from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button
from battlematrix.ui.app import App
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, Picture
from battlematrix.ui.widgets.text_box import TextBox, captioned, captioned_box

Value = TypeVar("Value")

_LONGEST_PROSE = 20_000


class _Box(TextBox):
    _unasked = False
    """It opened by itself, perhaps after a key whose letter is still to come."""

    def start_unasked(self) -> None:
        self.start()
        self._unasked = True

    def type(self, text: str) -> None:
        unasked, self._unasked = self._unasked, False
        if not (unasked and len(text) == 1):
            super().type(text)

    def take_key(self, name: str) -> bool:
        """Finishes typing before a key that saves or quits, so that the text is not lost."""
        self._unasked = False
        if name in ("Ctrl+S", "Ctrl+Q"):
            self.finish()
            return False
        return super().take_key(name)


class TextFields:
    """Text boxes that show a value, and report a change to it."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, _Box] = {}
        self._values: dict[Hashable, tuple[str, Callable[[str], object]]] = {}

    def entry(self, name: Hashable, value: str, done: Callable[[str], object], prose: bool = False) -> _Box:
        if name not in self._entries:
            most = _LONGEST_PROSE if prose else 200
            entry = self._entries[name] = _Box(done=partial(self._typed, name), most=most)
            entry.replaces, entry.paragraphs = not prose, prose
        entry, self._values[name] = self._entries[name], (value, done)
        if not entry.active:
            entry.text = value
        return entry

    def line(
        self, caption: str, key: str, value: str, done: Callable[[str], object], blank: str = ""
    ) -> Picture:
        return captioned_box(caption, key, self.entry(caption, value, done), blank)

    def _typed(self, name: Hashable, text: str) -> None:
        value, done = self._values[name]
        if text != value:
            done(text)


def stepper(caption: str, shown: str, step: Callable[[int], object], keys: str = "[]") -> Picture:
    def draw(canvas: Canvas, rect: pygame.Rect) -> None:
        draw_stepper(canvas, captioned(canvas, rect, caption, " ".join(keys)), caption, shown, step)
        canvas.keys |= {keys[0]: partial(step, -1), keys[1]: partial(step, 1)}

    return Picture(28, draw)


def draw_stepper(
    canvas: Canvas, rect: pygame.Rect, name: str, shown: str, step: Callable[[int], object]
) -> None:
    size = rect.move_to(width=min(canvas.px(56), rect.width // 3))
    for number, (sign, spot) in enumerate((("−", size), ("+", size.move_to(right=rect.right)))):
        press = partial(step, 2 * number - 1)
        canvas.button(spot, Button(sign, press))
        canvas.zone(spot, f"{name} {sign}", press)
    canvas.text(shown, rect.center, 14, bold=True, anchor="center", within=rect.width - 2 * size.width)


def add_choice_row(
    card: Card,
    caption: str,
    key: str,
    labels: Mapping[Value, str],
    now: Value,
    choose: Callable[[Value], object],
) -> None:
    """Adds a row of which one is on. The key steps through them."""
    card.keys[key] = partial(choose, next_of(labels, now))

    def draw(canvas: Canvas, rect: pygame.Rect) -> None:
        gap, widths = canvas.px(4), [canvas.width_of(label, 13) + canvas.px(14) for label in labels.values()]
        room = captioned(canvas, rect, caption, key, sum(widths) + gap * len(widths))
        stretch, x = (room.width - gap * (len(widths) - 1)) / sum(widths), float(room.left)
        for value, width in zip(labels, widths, strict=True):
            spot = pygame.Rect(round(x), room.top, round(width * stretch), room.height)
            canvas.button(spot, Button(labels[value], partial(choose, value), on=value == now))
            x += width * stretch + gap

    card.add(Picture(28, draw))


def length_text(app: App, length: float) -> str:
    return f"{round(length * 2.54, 1):g} cm" if app.settings.centimetres else f"{round(length, 2):g}″"


def length_typed(app: App, text: str) -> str:
    """A typed length with its unit. A bare number is in the unit that lengths are shown in."""
    text = re.sub(r"(?<=\d),(?=\d\d?\b)", ".", text.strip()).removesuffix("″")
    return f"{text}cm" if app.settings.centimetres and re.fullmatch(r"[\d.]+", text) else text
