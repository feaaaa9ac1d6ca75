"""The story screen: the map, the cast and the matrix on the left, and what is being argued on the right."""

from functools import partial

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.story_map import StoryMap, draw_pawn
from battlematrix.interaction.panels import Button, Row
from battlematrix.story.descriptions import in_order, purse_of
from battlematrix.story.game import StoryGame
from battlematrix.story.words import state_of
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.common import confirm, inform
from battlematrix.ui.game_panels import story_text
from battlematrix.ui.game_panels.argument_floor import draw_floor
from battlematrix.ui.projector.story_poster import Poster
from battlematrix.ui.story.asking import card_for, seconds_left
from battlematrix.ui.story.battles import battle_card, collect_the_result
from battlematrix.ui.story.menu import show_help, show_menu
from battlematrix.ui.story.phones import StoryPhones
from battlematrix.ui.story.post import PostOffice
from battlematrix.ui.story.projecting import poster_for
from battlematrix.ui.story.sitting import Sitting
from battlematrix.ui.widgets.button_bars import BAR, draw_title, draw_top
from battlematrix.ui.widgets.card_layout import Card, card_height, draw_card
from battlematrix.ui.widgets.text_box import TextBox


class StoryScreen(Screen):
    def __init__(self, app: App, game: StoryGame) -> None:
        self.sitting, self._app = Sitting(app, game), app
        self._map, self._search = StoryMap(), TextBox()
        self._chronicle = True
        self._scrolls = {"cast": 0, "record": 0, "card": 0}
        self._places: dict[str, pygame.Rect] = {}
        self._seconds: int | None = None
        self.phones = StoryPhones(self.sitting)
        collect_the_result(self.sitting)

    def close(self) -> None:
        with self.sitting.game:
            self.phones.close()

    def attend(self) -> bool:
        if self.phones.server is None:
            # Otherwise the server keeps time, since it knows who is writing on a phone.
            self.sitting.attempt(self.sitting.keep_time)
        return self.phones.attend()

    def feed(self) -> Poster:
        return poster_for(self.sitting)

    def tick(self) -> bool:
        sitting = self.sitting
        before, self._seconds = self._seconds, seconds_left(sitting)
        return before != self._seconds

    def pointer(self, event: pygame.Event) -> None:
        for name, rect in self._places.items() if event.type == pygame.MOUSEWHEEL else ():
            if rect.collidepoint(self._app.mouse):
                self._scroll(name, -3 * round(event.y))

    def draw(self, kit: Canvas) -> None:
        sitting, gap = self.sitting, kit.px(10)
        page = kit.surface.get_rect().inflate(-2 * gap, -2 * gap)
        self._draw_bar(kit)
        self._draw_players(kit, chips := pygame.Rect(page.left, kit.px(BAR + 7), page.width, kit.px(30)))
        self._bind_the_floor(kit)
        top, width = chips.bottom + kit.px(7), page.width - kit.px(470)
        ground = pygame.Rect(page.left, top, width, (page.bottom - top) * 0.62)
        self._map.draw(kit, ground, sitting.view, self._introduce)
        cast = pygame.Rect(page.left, ground.bottom + gap, width * 0.42, page.bottom - ground.bottom - gap)
        self._draw_cast(kit, cast)
        self._draw_record(kit, pygame.Rect(cast.right + gap, cast.top, width - cast.width - gap, cast.height))
        side = pygame.Rect(ground.right + gap, top, page.right - ground.right - gap, page.bottom - top)
        if sitting.show:
            kit.zones.clear()
            kit.keys.clear()
            sitting.show.draw(kit, ground, sitting.view)
        card = self._card()
        height = card_height(kit, card, side.width)
        self._places["card"] = box = pygame.Rect(side.topleft, (side.width, min(height, side.height)))
        self._scrolls["card"] = max(0, min(self._scrolls["card"], (height - box.height + gap - 1) // gap))
        floor = pygame.Rect(side.left, box.bottom + gap, side.width, side.bottom - box.bottom - gap)
        if floor.height > 0:
            draw_floor(kit, floor, sitting.view, sitting.chosen, partial(setattr, sitting, "chosen"))
        draw_card(kit, card, box, self._scrolls["card"] * gap)
        if sitting.private:
            pygame.draw.rect(kit.surface, theme.SECRET, kit.surface.get_rect(), kit.px(4))

    def _card(self) -> Card:
        sitting = self.sitting
        if show := sitting.show:

            def hurry() -> None:
                show.hurry(self._app.now)
                if not show.contests:
                    sitting.refresh()

            label = "Go on" if show.settled(self._app.now) else "Next die"
            buttons = [Button(label, hurry, "Enter", True), Button("Skip", sitting.refresh, "Esc")]
            return Card("The dice", [Row(buttons)], {"Space": hurry})
        if sitting.composer:
            return sitting.composer.card(sitting.private or sitting.uncurtained, sitting.draw_the_curtain)
        if sitting.view.stage.step == "battle":
            return battle_card(sitting, self.phones)
        return self.phones.noted_on(card_for(sitting))

    def _draw_bar(self, kit: Canvas) -> None:
        sitting, view, app = self.sitting, self.sitting.view, self._app
        # Words meant for a form must never lift the curtain.
        curtain, opener = ("", "") if sitting.composer else ("H", "B")
        buttons = [
            Button("Hide secrets", partial(sitting.look, False), curtain, on=True)
            if sitting.private
            else Button("Secrets", sitting.draw_the_curtain, curtain),
            Button("Undo", sitting.undo, "Ctrl+Z"),
            Button("Opener", partial(inform, app, view.name, view.opener, view.rules.summary), opener),
            Button("Invite phones", self.phones.invite, "F4"),
            Button("Letters", lambda: PostOffice(app, sitting.game).open(), "F9")
            if sitting.game.by_post
            else Button("Projector", app.projector.call_up, "F5"),
            Button("Help", partial(show_help, app), "?"),
            Button("Menu", partial(show_menu, sitting), "Esc"),
        ]
        spent = f" · {view.spent} of {view.issued} coins spent" * bool(view.issued)
        draw_title(kit, draw_top(kit, buttons, kit.px(480)), view.name, state_of(view) + spent)

    def _draw_players(self, kit: Canvas, row: pygame.Rect) -> None:
        sitting = self.sitting
        speakers = sitting.speakers
        width = min(kit.px(230), (row.width + kit.px(6)) // len(speakers))
        for place, seat in enumerate(speakers):
            self._draw_player(kit, row.move_to(left=row.left + place * width, width=width - kit.px(6)), seat)
        for key, step in (("Tab", 1), ("Shift+Tab", -1)):
            following = speakers[(speakers.index(sitting.seat) + step) % len(speakers)]
            kit.keys[key] = partial(sitting.turn_to, following) if not sitting.composer else str

    def _bind_the_floor(self, kit: Canvas) -> None:
        sitting = self.sitting
        floor = [each.number for each in in_order(sitting.view)]
        for key, step in (("↑", -1), ("↓", 1)):
            kit.keys[f"Shift+{key}"] = partial(self._scroll, "card", 3 * step)
            if sitting.chosen in floor:
                kit.keys[key] = partial(
                    setattr, sitting, "chosen", floor[(floor.index(sitting.chosen) + step) % len(floor)]
                )

    def _draw_player(self, kit: Canvas, chip: pygame.Rect, seat: str) -> None:
        view, player = self.sitting.view, self.sitting.view.player(seat)
        kit.panel(chip, player.colour if seat == self.sitting.seat else theme.PANEL)
        kit.panel(
            chip.inflate(-kit.px(4), -kit.px(4)), theme.RAISED if seat in view.asked else theme.PANEL, 7
        )
        kit.zone(chip, player.name, partial(self._let_speak, seat))
        draw_pawn(kit, (chip.left + kit.px(15), chip.centery), player.colour)
        purse = purse_of(view, seat)
        coins = kit.text(
            purse, (chip.right - kit.px(9), chip.centery), 13, theme.GOLD, bold=True, anchor="midright"
        )
        left, colour = chip.left + kit.px(28), theme.TEXT if seat in view.asked else theme.DIM
        kit.text(
            player.name, (left, chip.centery), 13, colour, anchor="midleft", within=coins.left - left - 4
        )

    def _let_speak(self, seat: str) -> None:
        turn = partial(self.sitting.turn_to, seat)
        if self.sitting.composer and self.sitting.composer.written:
            confirm(self._app, "Drop what is written?", "It has not been argued yet.", "Drop it", turn)
        else:
            turn()

    def _draw_cast(self, kit: Canvas, rect: pygame.Rect) -> None:
        kit.panel(rect)
        self._places["cast"] = rect
        lines = story_text.cast_lines(self.sitting.view)
        self._scrolls["cast"] = story_text.draw_lines(
            kit, rect.inflate(-kit.px(20), -kit.px(16)), lines, self._scrolls["cast"]
        )
        kit.keys |= {"-": partial(self._scroll, "cast", -5), "+": partial(self._scroll, "cast", 5)}

    def _draw_record(self, kit: Canvas, rect: pygame.Rect) -> None:
        view, inner = self.sitting.view, rect.inflate(-kit.px(20), -kit.px(16))
        kit.panel(rect)
        self._places["record"], x = rect, inner.left
        for label, chronicle in (("Chronicle", True), ("Matrix", False)):
            on = chronicle == self._chronicle
            button = Button(label, partial(setattr, self, "_chronicle", chronicle), "F2" * (not on), on=on)
            kit.button(pygame.Rect(x, inner.top, kit.px(104), kit.px(27)), button)
            x += kit.px(110)
        self._search.draw(kit, pygame.Rect(x, inner.top, inner.right - x, kit.px(27)), "Search", "F3")
        lines = story_text.chronicle_lines(view) if self._chronicle else story_text.matrix_lines(view)
        lines = story_text.found(view, self._search.text) if self._search.text.strip() else lines
        body = pygame.Rect(inner.left, inner.top + kit.px(33), inner.width, inner.height - kit.px(33))
        self._scrolls["record"] = story_text.draw_lines(
            kit, body, lines, self._scrolls["record"], from_end=True
        )
        kit.keys |= {"PgUp": partial(self._scroll, "record", -6), "PgDn": partial(self._scroll, "record", 6)}

    def _scroll(self, name: str, rows: int) -> None:
        self._scrolls[name] += rows

    def _introduce(self, who: str) -> None:
        view = self.sitting.view
        inform(
            self._app, view.cast[who].name, *(line.text for line in story_text.about(view, view.cast[who]))
        )
