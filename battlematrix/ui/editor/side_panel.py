"""The column beside the table: the page, and under it the problems."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.editor.editor_state import PAGES, EditorState
from battlematrix.ui.editor.form_fields import EditorPage
from battlematrix.ui.editor.own_arguments import edit_own_argument
from battlematrix.ui.editor.rules_page import change_rules
from battlematrix.ui.editor.scenario_preview import ProblemMessage
from battlematrix.ui.widgets.panel_layout import Card, Text, card_height, draw_card


class EditorPanel:
    def __init__(self, state: EditorState) -> None:
        self._state = state
        self.rect = pygame.Rect(0, 0, 0, 0)
        self._scroll = 0
        self._page: EditorPage | None = None
        self._shown: ProblemMessage | None = None

    def wheel(self, notches: float) -> None:
        self._scroll -= round(notches * self._state.app.canvas.px(40))

    def draw(self, canvas: Canvas, column: pygame.Rect, page: EditorPage) -> None:
        self.rect = column.copy()
        if self._state.problems:
            problems = self._problem_items()
            height = card_height(canvas, problems, column.width)
            place = column.move_to(height=height).move_to(bottom=column.bottom)
            self.rect.height -= place.height + canvas.px(8)
            draw_card(canvas, problems, place)
        card = page.card()
        height = card_height(canvas, card, column.width)
        most = max(0, height - self.rect.height)
        self._scroll, self._page = max(0, min(self._scroll, most)) * (page is self._page), page
        canvas.keys |= {"PgUp": partial(self.wheel, 4), "PgDn": partial(self.wheel, -4)}
        draw_card(canvas, card, self.rect, self._scroll, partial(setattr, self, "_scroll"))
        spot = self.rect.inflate(-canvas.px(28), -canvas.px(24))
        spot = spot.move_to(height=canvas.px(30)).move_to(bottom=spot.bottom)
        following = PAGES.index(self._state.page) + 1
        if following < len(PAGES) and self.rect.top + height < spot.top:
            turn = partial(self._state.turn_to, PAGES[following])
            canvas.button(spot, Button(f"Next: {PAGES[following]}", turn, str(following + 1)))

    def show(self, trouble: ProblemMessage) -> None:
        state, self._shown = self._state, trouble
        state.turn_to(state.page)
        state.pick(trouble.item)
        match trouble.address:
            case ("rules", *inner):
                state.turn_to("Rules")
                change_rules(state, ".".join(map(str, inner[:2])))
            case ("sides", int(side), "ready_made", str(key), *_):
                state.turn_to("Armies")
                state.side = side
                edit_own_argument(state, key)
        if trouble.at:
            state.camera.bring_into_view(trouble.at)

    def _problem_items(self) -> Card:
        """The items that show one problem: the selected item's, or else the first."""
        state, problems = self._state, self._state.problems
        picked = next((each for each in problems if each.item and each.item == state.picked), None)
        # One in the rules selects nothing on the table, and Next must still lead on from it.
        if not picked and len(problems) > 1:
            picked = next((each for each in problems if each.address and each == self._shown), None)
        trouble = picked or problems[0]
        others = [
            each
            for each in problems[problems.index(trouble) + 1 :] + problems
            if (each.item, each.address) != (trouble.item, trouble.address)
        ]
        buttons = []
        if trouble.off_the_table:
            buttons.append(Button("Bring it back", partial(self._bring_back, trouble), "F3"))
        if trouble.can_be_shown and not picked:
            buttons.append(Button("Show me", partial(self.show, trouble), "F2"))
        elif others:
            buttons.append(Button("Next", partial(self.show, others[0]), "F2"))
        stopping = sum(each.stops_play for each in problems)
        title = f"{stopping} problem{'s' * (stopping > 1)}" if stopping else "Worth a look"
        colour = theme.WARNING if trouble.stops_play else theme.GOLD
        return Card(title, [Text(trouble.words, colour), Row(buttons)])

    def _bring_back(self, trouble: ProblemMessage) -> None:
        self.show(trouble)
        if shape := self._state.shape:
            self._state.reshape(shape)
