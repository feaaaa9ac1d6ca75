"""A card that is filled line by line, and gives each line a key of its own."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import partial
from string import ascii_uppercase
from typing import Any

import pygame

from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog
from battlematrix.ui.dialogs.common import pick_from
from battlematrix.ui.record_forms.form_lines import TextFields, add_choice_row
from battlematrix.ui.record_forms.known_words import KnownWords
from battlematrix.ui.record_forms.word_picker import WordPicker
from battlematrix.ui.widgets.panel_layout import Card, Columns, Item, Picture
from battlematrix.ui.widgets.text_box import captioned

_LINE = 28
_KEYS = ascii_uppercase + ",.[];/"
_PICKING_KEYS = "123456789" + ascii_uppercase
_IN_A_COLUMN = 9


def pick_one(app: App, title: str, options: Sequence[tuple[str, Command]]) -> None:
    """Like `pick_from`, but shows a few dozen options at once."""
    if not _IN_A_COLUMN < len(options) <= len(_PICKING_KEYS):
        pick_from(app, title, options)
        return
    below = app.dialog

    def leave(command: Command = tuple) -> None:
        app.lay_over(below)
        command()

    rows = [
        Row([Button(label, partial(leave, command), key)])
        for key, (label, command) in zip(_PICKING_KEYS, options, strict=False)
    ]
    columns = Columns([rows[first : first + _IN_A_COLUMN] for first in range(0, len(rows), _IN_A_COLUMN)])
    items: list[Item] = [columns, Row([Button("Cancel", leave, "Esc")])]
    app.lay_over(Dialog(lambda: Card(title, items), 290 * len(columns.lists), over=below))


class FormCard:
    def __init__(
        self, app: App, card: Card, boxes: TextFields, known: KnownWords, taken: str = "", letters: int = 26
    ) -> None:
        """`taken` are keys that are in use. Choices with more `letters` than this in all go in a list."""
        self.app, self.card, self.known = app, card, known
        self._boxes, self._taken, self._letters = boxes, set(taken), letters

    def on(self, card: Card) -> "FormCard":
        """For filling a second column, with the keys that are left."""
        other = copy(self)
        other.card = card
        return other

    def key_for(self, caption: str) -> str:
        """An initial of the caption if one is free, else another of its letters, else any key."""
        wanted = (*(word[0] for word in caption.upper().split()), *caption.upper(), *_KEYS)
        key = next((each for each in wanted if each in _KEYS and each not in self._taken), "")
        self._taken.add(key)
        return key

    def button(self, label: str, press: Command, on: bool = False, enabled: bool = True) -> Button:
        return Button(label, press, self.key_for(label), enabled=enabled, on=on)

    def text(self, caption: str, value: str, done: Callable[[str], object], blank: str = "") -> None:
        self.card.add(self._boxes.line(caption, self.key_for(caption), value, done, blank))

    def number(
        self,
        caption: str,
        value: str,
        done: Callable[[str], object],
        step: Callable[[int], object],
        blank: str,
    ) -> None:
        key, entry = self.key_for(caption), self._boxes.entry(caption, value, done)

        def draw(canvas: Canvas, rect: pygame.Rect) -> None:
            room = captioned(canvas, rect, caption, key)
            less = room.move_to(width=canvas.px(34))
            for sign, spot, by in (("−", less, -1), ("+", less.move_to(right=room.right), 1)):
                canvas.button(spot, Button(sign, partial(step, by)))
                canvas.zone(spot, f"{caption} {sign}", partial(step, by))
            box = room.inflate(-2 * canvas.px(38), 0)
            entry.draw(canvas, box, blank)
            canvas.zone(box, caption, entry.start)
            canvas.keys[key] = partial(entry.start, key)

        self.card.add(Picture(_LINE, draw))

    def choice(
        self, caption: str, labels: Mapping[Any, str], now: Any, pick: Callable[[Any], object]
    ) -> None:
        """A few choices are side by side, and more are in a list."""
        key = self.key_for(caption)
        if now in labels and sum(len(label) + 2 for label in labels.values()) <= self._letters:
            add_choice_row(self.card, caption, key, labels, now, pick)
        else:
            options = [(label, partial(pick, value)) for value, label in labels.items()]
            show = partial(pick_one, self.app, caption, options)
            self.opener(caption, key, labels.get(now) or str(now or "Choose"), show)

    def words(
        self,
        caption: str,
        known: Mapping[str, str],
        now: Sequence[str],
        done: Callable[[list[str]], object],
        may_negate: bool = False,
    ) -> None:
        key = self.key_for(caption)

        def show() -> None:
            WordPicker(self.app, caption, known, now, done, may_negate).open(key)

        self.opener(caption, key, ", ".join(now) or ("Anyone" if may_negate else "None"), show)

    def opener(self, caption: str, key: str, label: str, press: Command, on: bool = False) -> None:
        """A caption, and a button that shows the value."""

        def draw(canvas: Canvas, rect: pygame.Rect) -> None:
            room = captioned(canvas, rect, caption, key)
            canvas.button(room, Button(label, press, on=on))
            canvas.zone(room, caption, press, key)

        self.card.add(Picture(_LINE, draw))
