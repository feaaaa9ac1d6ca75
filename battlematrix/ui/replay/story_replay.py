"""A story's replay: the map, the cast, the chronicle, the floor and the timeline."""

from functools import partial
from pathlib import Path
from typing import ClassVar

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.story_map import StoryMap
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Command, Row
from battlematrix.story.game import StoryGame
from battlematrix.story.history import StoryHistory
from battlematrix.story.view import StoryView
from battlematrix.story.words import asking, state_of
from battlematrix.ui.app import App
from battlematrix.ui.game_panels import story_text
from battlematrix.ui.game_panels.argument_floor import draw_floor
from battlematrix.ui.replay.screen import COMMON_KEYS, Replay
from battlematrix.ui.replay.timeline import Mark, Timeline
from battlematrix.ui.widgets.button_bars import BAR, draw_title, draw_top
from battlematrix.ui.widgets.panel_layout import Card, Text, card_height, draw_card, paragraph


class StoryReplay(Replay[StoryView]):
    noun, seconds_per_step = "story", 1.2
    help_keys: ClassVar = {
        "Step": "← and →",
        "Go by turns": "↑ and ↓",
        **COMMON_KEYS,
        "Scroll the chronicle": "PgUp and PgDn",
        "Scroll the cast": "+ and -",
        "Go to the next argument": "Tab",
        "Something came true, on the timeline": "◆",
    }

    def __init__(self, app: App, game: StoryGame, path: Path | None, leave: Command) -> None:
        history, rounds, facts = StoryHistory(game), [], []
        for view in history.views(TABLE):
            rounds.append(str(view.round or "") if view.stage.ending is None else "End")
            facts.append(len(view.facts))
        marks = [Mark(n) for n in range(1, len(facts)) if facts[n] > facts[n - 1]]
        self._timeline = Timeline(rounds, marks)
        super().__init__(app, game, history, path, leave)
        self._map, self._chosen = StoryMap(), 0
        self._cast, self._chronicle = story_text.TextPanel(), story_text.TextPanel(from_end=True)

    def _timeline_for(self, seat: str) -> Timeline:
        """Every step of a story is public, so all seats have the same."""
        return self._timeline

    def _go(self, moment: int) -> None:
        super()._go(moment)
        self._chronicle.scrolled = 0

    def pointer(self, event: pygame.Event) -> None:
        self._cast.pointer(event, self.app.mouse)
        self._chronicle.pointer(event, self.app.mouse)
        super().pointer(event)

    def draw(self, canvas: Canvas) -> None:
        view, px, gap = self.view, canvas.px, canvas.px(10)
        page = canvas.surface.get_rect().inflate(-2 * gap, -2 * gap)
        page = pygame.Rect(gap, px(BAR) + gap, page.width, page.height - px(BAR))
        draw_title(canvas, draw_top(canvas, self._bar_buttons(), 0), f"Replay: {view.name}", state_of(view))
        width, line = page.width - px(470), pygame.Rect(page.left, page.bottom - px(50), page.width, px(50))
        ground = pygame.Rect(page.left, page.top, width, (line.top - page.top) * 0.62)
        self._map.draw(canvas, ground, view, str)
        cast = pygame.Rect(page.left, ground.bottom + gap, width * 0.42, line.top - ground.bottom - 2 * gap)
        chronicle = pygame.Rect(cast.right + gap, cast.top, width - cast.width - gap, cast.height)
        self._cast.draw(canvas, cast, story_text.cast_lines(view))
        self._chronicle.draw(canvas, chronicle, story_text.chronicle_lines(view))
        card, side = self._side_card(), page.right - ground.right - gap
        tall = min(card_height(canvas, card, side), line.top - gap - page.top)
        draw_card(canvas, card, box := pygame.Rect(ground.right + gap, page.top, side, tall))
        floor = pygame.Rect(box.left, box.bottom + gap, side, line.top - box.bottom - 2 * gap)
        if floor.height > 0:
            draw_floor(canvas, floor, view, self._chosen, partial(setattr, self, "_chosen"))
        self._timeline.draw(canvas, line, view.number)

    def _side_card(self) -> Card:
        view = self.view
        seats = [TABLE, *(player.id for player in view.players), UMPIRE]
        items = [
            Text(view.briefings.get(view.seat, ""), theme.SECRET),
            Text(" · ".join(f"{view.name_of(seat)} ● {n}" for seat, n in view.coins.items()), theme.GOLD, 12),
            paragraph(view.opener if view.stage.step == "opening" else asking(view)),
        ]
        keys = {"Tab": self._pick_next, **story_text.scrolling_keys(self._cast, self._chronicle)}
        return self._card([Row([*map(self._seat_button, seats, "1234567890")])], items, keys)

    def _pick_next(self) -> None:
        floor = [each.number for each in self.view.floor]
        self._chosen = next((each for each in floor if each > self._chosen), floor[0] if floor else 0)
