"""The story screen: the map, the cast and the matrix on the left, and what is being argued on the right."""

from collections.abc import Callable
from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.story_map import StoryMap, draw_pawn
from battlematrix.engine.seats import TABLE
from battlematrix.interaction.panels import Button, Row
from battlematrix.interaction.story.play_panel import shared_panel
from battlematrix.story.descriptions import in_order, purse_of
from battlematrix.story.game import StoryGame
from battlematrix.story.words import state_of
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.common import inform
from battlematrix.ui.game_panels import story_text
from battlematrix.ui.game_panels.argument_floor import draw_floor
from battlematrix.ui.projector.game_feeds import Poster
from battlematrix.ui.story.campaign_battle import battle_rows, collect_the_result
from battlematrix.ui.story.letters_dialog import LettersDialog
from battlematrix.ui.story.menu import paper_buttons, show_help, show_menu
from battlematrix.ui.story.phone_hosting import StoryPhoneHosting
from battlematrix.ui.story.table_window import StoryPoster
from battlematrix.ui.story.window_session import WindowSession
from battlematrix.ui.widgets.button_bars import BAR, draw_title, draw_top
from battlematrix.ui.widgets.key_names import next_of
from battlematrix.ui.widgets.panel_layout import Card, card_height, draw_card
from battlematrix.ui.widgets.panel_painter import PanelPainter
from battlematrix.ui.widgets.text_box import TextBox


class StoryScreen(Screen):
    def __init__(self, app: App, game: StoryGame) -> None:
        self.session, self._app = WindowSession(app, game), app
        self._map, self._search = StoryMap(), TextBox()
        self._painter = PanelPainter(dialog=True)
        self._chronicle = True
        self._cast, self._record = story_text.TextPanel(), story_text.TextPanel(from_end=True)
        self._card_rect, self._card_scroll = pygame.Rect(), 0
        self._seconds: int | None = None
        self.phones = StoryPhoneHosting(self.session)
        collect_the_result(self.session)

    def close(self) -> None:
        with self.session.game:
            self.phones.close()

    def attend(self) -> bool:
        if self.phones.server is None:
            # Otherwise the server keeps time, since it knows who is writing on a phone.
            self.session.keep_time()
        self.session.game.save_drafts(self._app.now)
        return self.phones.attend()

    def secrets_hider(self) -> Callable[[], object] | None:
        return partial(self.session.show_secrets, False) if self.session.private else None

    def feed(self) -> Poster:
        session, game = self.session, self.session.game
        return StoryPoster(partial(game.number, TABLE), partial(game.view, TABLE), lambda: session.dice_show)

    def tick(self) -> bool:
        before, self._seconds = self._seconds, self.session.game.seconds_left
        return before != self._seconds

    def pointer(self, event: pygame.Event) -> None:
        self._cast.pointer(event, self._app.mouse)
        self._record.pointer(event, self._app.mouse)
        if event.type == pygame.MOUSEWHEEL and self._card_rect.collidepoint(self._app.mouse):
            self._scroll_card(-3 * round(event.y))

    def draw(self, canvas: Canvas) -> None:
        session, gap = self.session, canvas.px(10)
        page = canvas.surface.get_rect().inflate(-2 * gap, -2 * gap)
        self._draw_bar(canvas)
        chips = pygame.Rect(page.left, canvas.px(BAR + 7), page.width, canvas.px(30))
        self._draw_players(canvas, chips)
        self._bind_floor_keys(canvas)
        top, width = chips.bottom + canvas.px(7), page.width - canvas.px(470)
        ground = pygame.Rect(page.left, top, width, (page.bottom - top) * 0.62)
        self._map.draw(canvas, ground, session.view, self._describe_figure)
        cast = pygame.Rect(page.left, ground.bottom + gap, width * 0.42, page.bottom - ground.bottom - gap)
        self._cast.draw(canvas, cast, story_text.cast_lines(session.view))
        self._draw_record(canvas, cast.move_to(left=cast.right + gap, width=width - cast.width - gap))
        canvas.keys |= story_text.scrolling_keys(self._cast, self._record)
        side = pygame.Rect(ground.right + gap, top, page.right - ground.right - gap, page.bottom - top)
        if session.dice_show:
            canvas.zones.clear()
            canvas.keys.clear()
            session.dice_show.draw(canvas, ground, session.view)
        card = self._card()
        height = card_height(canvas, card, side.width)
        self._card_rect = box = pygame.Rect(side.topleft, (side.width, min(height, side.height)))
        self._card_scroll = max(0, min(self._card_scroll, (height - box.height + gap - 1) // gap))
        floor = pygame.Rect(side.left, box.bottom + gap, side.width, side.bottom - box.bottom - gap)
        if floor.height > 0:
            draw_floor(canvas, floor, session.view, session.chosen, partial(setattr, session, "chosen"))
        draw_card(
            canvas, card, box, self._card_scroll * gap, lambda y: setattr(self, "_card_scroll", -(-y // gap))
        )
        if session.private:
            pygame.draw.rect(canvas.surface, theme.SECRET, canvas.surface.get_rect(), canvas.px(4))

    def _card(self) -> Card:
        session, app = self.session, self._app
        if show := session.dice_show:
            label = "Go on" if show.settled(app.now) else "Next die"
            buttons = [Button(label, session.next_die, "Enter", True), Button("Skip", session.refresh, "Esc")]
            return Card("The dice", [Row(buttons)], {"Space": session.next_die})
        card = self._painter.card(shared_panel(session))
        if session.view.over:
            home = Button("Back to the start screen", app.go_home, "S", True)
            card.items += [Row(paper_buttons(app, session.game, session.view.seat)), Row([home])]
        elif session.view.stage.step == "battle":
            card.items += battle_rows(session, self.phones)
        elif not session.open_form:
            card.items += self.phones.note()
        return card

    def _draw_bar(self, canvas: Canvas) -> None:
        session, view, app = self.session, self.session.view, self._app
        # Words meant for a form must never lift the curtain.
        curtain, opener = ("", "") if session.open_form else ("H", "B")
        buttons = [
            Button("Hide secrets", partial(session.show_secrets, False), curtain, on=True)
            if session.private
            else Button("Secrets", session.ask_to_show_secrets, curtain),
            Button("Undo", session.undo, "Ctrl+Z"),
            Button("Opener", partial(inform, app, view.name, view.opener, view.rules.summary), opener),
            Button("Invite phones", self.phones.invite, "F4"),
            Button("Letters", lambda: LettersDialog(app, session.game).open(), "F9")
            if session.game.by_post
            else Button("Projector", app.projector.call_up, "F5"),
            Button("Help", partial(show_help, app), "?"),
            Button("Menu", partial(show_menu, session), "Esc"),
        ]
        spent = f" · {view.spent} of {view.issued} coins spent" * bool(view.issued)
        draw_title(canvas, draw_top(canvas, buttons, canvas.px(480)), view.name, state_of(view) + spent)

    def _draw_players(self, canvas: Canvas, row: pygame.Rect) -> None:
        session = self.session
        speakers = session.speakers
        width = min(canvas.px(230), (row.width + canvas.px(6)) // len(speakers))
        for place, seat in enumerate(speakers):
            chip = row.move_to(left=row.left + place * width, width=width - canvas.px(6))
            self._draw_player(canvas, chip, seat)
        for key, step in (("Tab", 1), ("Shift+Tab", -1)):
            following = next_of(speakers, session.seat, step)
            canvas.keys[key] = partial(session.turn_to, following) if not session.open_form else str

    def _bind_floor_keys(self, canvas: Canvas) -> None:
        session = self.session
        floor = [each.number for each in in_order(session.view)]
        for key, step in (("↑", -1), ("↓", 1)):
            canvas.keys[f"Shift+{key}"] = partial(self._scroll_card, 3 * step)
            if session.chosen in floor:
                canvas.keys[key] = partial(setattr, session, "chosen", next_of(floor, session.chosen, step))

    def _draw_player(self, canvas: Canvas, chip: pygame.Rect, seat: str) -> None:
        view, player = self.session.view, self.session.view.player(seat)
        canvas.panel(chip, player.colour if seat == self.session.seat else theme.PANEL)
        fill = theme.RAISED if seat in view.asked else theme.PANEL
        canvas.panel(chip.inflate(-canvas.px(4), -canvas.px(4)), fill, 7)
        canvas.zone(chip, player.name, partial(self.session.turn_to, seat))
        draw_pawn(canvas, (chip.left + canvas.px(15), chip.centery), player.colour)
        at = (chip.right - canvas.px(9), chip.centery)
        coins = canvas.text(purse_of(view, seat), at, 13, theme.GOLD, bold=True, anchor="midright")
        left, colour = chip.left + canvas.px(28), theme.TEXT if seat in view.asked else theme.DIM
        canvas.text(
            player.name, (left, chip.centery), 13, colour, anchor="midleft", within=coins.left - left - 4
        )

    def _draw_record(self, canvas: Canvas, rect: pygame.Rect) -> None:
        view, inner = self.session.view, rect.inflate(-canvas.px(20), -canvas.px(16))
        lines = story_text.chronicle_lines(view) if self._chronicle else story_text.matrix_lines(view)
        lines = story_text.found(view, self._search.text) if self._search.text.strip() else lines
        self._record.draw(canvas, rect, lines, header=canvas.px(33))
        x = inner.left
        for label, chronicle in (("Chronicle", True), ("Matrix", False)):
            on = chronicle == self._chronicle
            button = Button(label, partial(setattr, self, "_chronicle", chronicle), "F2" * (not on), on=on)
            canvas.button(pygame.Rect(x, inner.top, canvas.px(104), canvas.px(27)), button)
            x += canvas.px(110)
        self._search.draw(canvas, pygame.Rect(x, inner.top, inner.right - x, canvas.px(27)), "Search", "F3")

    def _scroll_card(self, steps: int) -> None:
        self._card_scroll += steps

    def _describe_figure(self, who: str) -> None:
        view, figure = self.session.view, self.session.view.cast[who]
        inform(self._app, figure.name, *(line.text for line in story_text.about(view, figure)))
