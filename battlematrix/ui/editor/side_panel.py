"""The column beside the table: the page, and under it the problems."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Button, Canvas
from battlematrix.ui.editor.base_page import Page
from battlematrix.ui.editor.editor_state import PAGES, Bench
from battlematrix.ui.editor.problem_messages import Trouble
from battlematrix.ui.widgets.card_layout import Card, Row, Text, card_height, draw_card


class Panel:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self.rect = pygame.Rect(0, 0, 0, 0)
        self._scroll = 0
        self._page: Page | None = None

    def wheel(self, notches: float) -> None:
        self._scroll -= round(notches * self._bench.app.kit.px(40))

    def draw(self, kit: Canvas, column: pygame.Rect, page: Page) -> None:
        self.rect = column.copy()
        if self._bench.troubles:
            troubles = self._troubles()
            place = column.move_to(height=card_height(kit, troubles, column.width)).move_to(
                bottom=column.bottom
            )
            self.rect.height -= place.height + kit.px(8)
            draw_card(kit, troubles, place)
        card = page.card()
        most = max(0, card_height(kit, card, column.width) - self.rect.height)
        self._scroll, self._page = max(0, min(self._scroll, most)) * (page is self._page), page
        kit.keys |= {"PgUp": partial(self.wheel, 4), "PgDn": partial(self.wheel, -4)}
        draw_card(kit, card, self.rect, self._scroll)
        spot = self.rect.inflate(-kit.px(28), -kit.px(24))
        spot = spot.move_to(height=kit.px(30)).move_to(bottom=spot.bottom)
        following = PAGES.index(self._bench.page) + 1
        if following < len(PAGES) and self.rect.top + card_height(kit, card, column.width) < spot.top:
            turn = partial(self._bench.turn_to, PAGES[following])
            kit.button(spot, Button(f"Next: {PAGES[following]}", turn, str(following + 1)))

    def show(self, trouble: Trouble) -> None:
        bench = self._bench
        bench.turn_to(bench.page)
        bench.pick(trouble.thing)
        if trouble.at:
            bench.camera.bring_into_view(trouble.at)

    def _troubles(self) -> Card:
        """The one about whatever is picked, or else the first."""
        bench, troubles = self._bench, self._bench.troubles
        picked = next((each for each in troubles if each.thing and each.thing == bench.picked), None)
        trouble = picked or troubles[0]
        others = [
            each for each in troubles[troubles.index(trouble) + 1 :] + troubles if each.thing != trouble.thing
        ]
        buttons = []
        if trouble.off_the_table:
            buttons.append(Button("Bring it back", partial(self._bring_back, trouble), "F3"))
        if trouble.thing and not picked:
            buttons.append(Button("Show me", partial(self.show, trouble), "F2"))
        elif others:
            buttons.append(Button("Next", partial(self.show, others[0]), "F2"))
        stopping = sum(each.stops_play for each in troubles)
        title = f"{stopping} problem{'s' * (stopping > 1)}" if stopping else "Worth a look"
        return Card(
            title, [Text(trouble.words, theme.WARNING if trouble.stops_play else theme.GOLD), Row(buttons)]
        )

    def _bring_back(self, trouble: Trouble) -> None:
        self.show(trouble)
        if shape := self._bench.shape:
            self._bench.reshape(shape)
