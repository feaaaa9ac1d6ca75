"""The dialog that both importers use: what was read on the left, and the choices on the right."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from battlematrix.content.text_files import Unreadable
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Dialog, Modal
from battlematrix.ui.widgets.panel_layout import Card, card_height, draw_card

_KEYS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_LONGEST_LABEL = 40


class ImportDialog(Modal):
    def __init__(self, app: App) -> None:
        self.app = app
        self.ready = False
        """There is something to import."""
        self._error = ""
        self._cancel = partial(app.lay_over, app.dialog)

    def card(self) -> Card:
        raise NotImplementedError

    def draw_preview(self, canvas: Canvas, rect: pygame.Rect) -> None:
        raise NotImplementedError

    def keep(self) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        try:
            self.keep()
        except OSError as error:
            self._error = f"It cannot be saved: {error.strerror or error}."
        except Unreadable as error:
            self._error = str(error)

    def open(self) -> None:
        self.app.lay_over(self)

    def draw(self, canvas: Canvas) -> None:
        self.cover(canvas, 215)
        whole, gap = canvas.surface.get_rect().inflate(-canvas.px(32), -canvas.px(32)), canvas.px(10)
        side = whole.move_to(width=canvas.px(370), height=whole.height - canvas.px(36) - gap)
        side.right = whole.right
        preview = whole.move_to(width=whole.width - side.width - gap)
        canvas.panel(preview, theme.PANEL)
        canvas.surface.set_clip(preview)
        self.draw_preview(canvas, preview.inflate(-canvas.px(20), -canvas.px(20)))
        canvas.surface.set_clip(None)
        card = self.card()
        self.scroll = max(0, min(self.scroll, card_height(canvas, card, side.width) - side.height))
        draw_card(canvas, card, side, self.scroll, partial(setattr, self, "scroll"))
        foot = pygame.Rect(side.left, side.bottom + gap, (side.width - gap) // 2, canvas.px(36))
        canvas.button(foot, Button("Import", self.finish, "Enter", primary=True, enabled=self.ready))
        canvas.button(foot.move_to(right=side.right), Button("Cancel", self._cancel, "Esc"))

    def choose(self, title: str, labels: Sequence[str], chosen: Callable[[int], object]) -> None:
        def pick(place: int) -> None:
            self.open()
            chosen(place)

        buttons = [
            Button(label[:_LONGEST_LABEL], partial(pick, place), _KEYS[place : place + 1])
            for place, label in enumerate(labels)
        ]
        card = Card(title, [Row(buttons), Row([Button("Back", self.open, "Esc")])])
        self.app.lay_over(Dialog(lambda: card, 640, self))
