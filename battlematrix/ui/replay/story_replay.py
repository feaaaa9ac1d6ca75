"""Going back through a story, a step at a time and as any seat."""

from functools import partial
from pathlib import Path

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.drawing.story_map import StoryMap
from battlematrix.engine.seats import TABLE, UMPIRE
from battlematrix.interaction.panels import Button, Command, Row
from battlematrix.story.game import StoryGame
from battlematrix.story.history import StoryHistory
from battlematrix.story.words import asking, state_of
from battlematrix.ui.app import App
from battlematrix.ui.base_screens import Screen
from battlematrix.ui.dialogs.replay_prompts import offer_branch, show_keys, warn_of_secrets
from battlematrix.ui.game_panels import story_text
from battlematrix.ui.game_panels.argument_floor import draw_floor
from battlematrix.ui.printing.story_papers import make_report
from battlematrix.ui.widgets.button_bars import BAR, draw_title, draw_top
from battlematrix.ui.widgets.card_layout import Card, Item, Text, card_height, draw_card

_PACE = 1.2
"""Seconds to a step, when it plays by itself."""

_KEYS = {
    "Step": "← and →",
    "Go by turns": "↑ and ↓",
    "Go to the start": "A or Home",
    "Go to the end": "E or End",
    "Play or pause": "Space",
    "Look through other eyes": "1, 2, 3…",
    "Scroll the chronicle": "PgUp and PgDn",
    "Scroll the cast": "+ and -",
    "Go to the next argument": "Tab",
    "Something came true, on the timeline": "◆",
}


class StoryReplay(Screen):
    def __init__(self, app: App, game: StoryGame, path: Path | None, leave: Command) -> None:
        self._app, self._game, self._path, self._leave = app, game, path, leave
        self._history, self._over = StoryHistory(game), game.view(TABLE).over
        self._marks = [
            (v.round, len(v.facts), v.stage.ending is not None) for v in self._history.views(TABLE)
        ]
        self.view = self._history.view(UMPIRE if self._over else TABLE, 0)
        self._map = StoryMap()
        self._places: dict[str, pygame.Rect] = {}
        self._scrolls = {"cast": 0, "record": 0}
        self._chosen, self._dragging = 0, False
        self._next_step: float | None = None

    def tick(self) -> bool:
        if self._next_step is None or self._app.now < self._next_step:
            return False
        self._step(1)
        self._next_step = self._app.now + _PACE if self.view.number < self._history.last else None
        return True

    def pointer(self, event: pygame.Event) -> None:
        under = next((name for name, rect in self._places.items() if rect.collidepoint(self._app.mouse)), "")
        if event.type == pygame.MOUSEWHEEL and under in self._scrolls:
            self._scroll(under, -3 * round(event.y))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging = under == "time"
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._dragging = False
        if self._dragging:
            track = self._track(self._app.canvas)
            self._go(round((self._app.mouse[0] - track.left) / track.width * self._history.last))

    def draw(self, canvas: Canvas) -> None:
        view, gap = self.view, canvas.px(10)
        page = canvas.surface.get_rect().inflate(-2 * gap, -2 * gap)
        page = pygame.Rect(gap, canvas.px(BAR) + gap, page.width, page.height - canvas.px(BAR))
        self._draw_bar(canvas)
        width, top = page.width - canvas.px(470), page.top
        self._places["time"] = line = pygame.Rect(
            page.left, page.bottom - canvas.px(46), page.width, canvas.px(46)
        )
        ground = pygame.Rect(page.left, top, width, (line.top - top) * 0.62)
        self._map.draw(canvas, ground, view, str)
        cast = pygame.Rect(page.left, ground.bottom + gap, width * 0.42, line.top - ground.bottom - 2 * gap)
        record = pygame.Rect(cast.right + gap, cast.top, width - cast.width - gap, cast.height)
        chronicle = story_text.chronicle_lines(view)
        for name, rect, lines in (("cast", cast, story_text.cast_lines(view)), ("record", record, chronicle)):
            canvas.panel(rect)
            self._places[name], inner = rect, rect.inflate(-canvas.px(20), -canvas.px(16))
            self._scrolls[name] = story_text.draw_lines(
                canvas, inner, lines, self._scrolls[name], name == "record"
            )
        card, side = self._card(), page.right - ground.right - gap
        tall = min(card_height(canvas, card, side), line.top - gap - page.top)
        draw_card(canvas, card, box := pygame.Rect(ground.right + gap, page.top, side, tall))
        floor = pygame.Rect(box.left, box.bottom + gap, side, line.top - box.bottom - 2 * gap)
        if floor.height > 0:
            draw_floor(canvas, floor, view, self._chosen, partial(setattr, self, "_chosen"))
        self._draw_timeline(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        app, view = self._app, self.view
        buttons = [
            Button("Play on from here", self._offer_branch, "B", enabled=not view.over),
            Button("Report", partial(make_report, app, self._game, view.seat, self._path), "R"),
            Button("Help", partial(show_keys, app, _KEYS), "?"),
            Button("Close", self._leave, "Esc"),
        ]
        draw_title(canvas, draw_top(canvas, buttons, 0), f"Replay: {view.name}", state_of(view))

    def _track(self, canvas: Canvas) -> pygame.Rect:
        line = self._places["time"]
        return pygame.Rect(
            line.left + canvas.px(16), line.top + canvas.px(21), line.width - canvas.px(32), canvas.px(8)
        )

    def _draw_timeline(self, canvas: Canvas) -> None:
        """Its turns, and a diamond wherever something came true."""
        track, size, free = self._track(canvas), canvas.px(4), 0
        canvas.panel(self._places["time"])
        pygame.draw.rect(canvas.surface, theme.HOVERED, track)
        pace, y = track.width / max(self._history.last, 1), track.bottom + canvas.px(8)
        for moment, (turn, facts, closing) in enumerate(self._marks[1:], 1):
            x, before = track.left + moment * pace, self._marks[moment - 1]
            if (turn, closing) != before[::2]:
                pygame.draw.rect(
                    canvas.surface, theme.DIM, (x, track.top - canvas.px(14), canvas.px(1), canvas.px(22))
                )
                if x >= free:
                    at = (x + canvas.px(4), track.top - canvas.px(17))
                    free = canvas.text("End" if closing else str(turn), at, 11, theme.DIM).right
            if facts > before[1]:
                corners = [(x - size, y), (x, y - size), (x + size, y), (x, y + size)]
                pygame.draw.polygon(canvas.surface, theme.GOLD, corners)
        knob = (track.left + self.view.number * pace, track.centery)
        pygame.draw.aacircle(canvas.surface, theme.INK, knob, canvas.px(10))
        pygame.draw.aacircle(canvas.surface, theme.TEXT, knob, canvas.px(8))

    def _card(self) -> Card:
        view, last = self.view, self._history.last
        transport = [
            Button("Back", partial(self._step, -1), "←", enabled=view.number > 0),
            Button("Play" if self._next_step is None else "Pause", self._play, "Space", primary=True),
            Button("Step", partial(self._step, 1), "→", enabled=view.number < last),
        ]
        names = {TABLE: "The table", **{p.id: p.name for p in view.players}, UMPIRE: "The truth"}
        eyes = [
            Button(name, partial(self._ask_to_look, seat), key, on=seat == view.seat)
            for (seat, name), key in zip(names.items(), "1234567890", strict=False)
        ]
        items: list[Item] = [
            Row(transport),
            Row(eyes),
            Text(
                "Secrets are showing. 1 hides them." * (view.seat != TABLE and not self._over), theme.WARNING
            ),
            Text(view.briefings.get(view.seat, ""), theme.SECRET),
            Text(" · ".join(f"{view.name_of(seat)} ● {n}" for seat, n in view.coins.items()), theme.GOLD, 12),
            Text(view.opener if view.stage.step == "opening" else asking(view), theme.TEXT, 14),
        ]
        keys: dict[str, Command] = {
            "↑": partial(self._skip, -1),
            "↓": partial(self._skip, 1),
            **dict.fromkeys(("A", "Home"), partial(self._go, 0)),
            **dict.fromkeys(("E", "End"), partial(self._go, last)),
            "Tab": self._pick_next,
            "PgUp": partial(self._scroll, "record", -6),
            "PgDn": partial(self._scroll, "record", 6),
            "-": partial(self._scroll, "cast", -5),
            "+": partial(self._scroll, "cast", 5),
        }
        return Card(f"Step {view.number + 1} of {last + 1}", items, keys)

    def _scroll(self, name: str, rows: int) -> None:
        self._scrolls[name] += rows

    def _pick_next(self) -> None:
        floor = [each.number for each in self.view.floor]
        self._chosen = next((each for each in floor if each > self._chosen), floor[0] if floor else 0)

    def _go(self, moment: int) -> None:
        self.view = self._history.view(self.view.seat, min(max(moment, 0), self._history.last))
        self._next_step, self._scrolls["record"] = None, 0

    def _step(self, by: int) -> None:
        self._go(self.view.number + by)

    def _skip(self, by: int) -> None:
        marks, at = self._marks, self.view.number
        starts = [n for n in range(1, len(marks)) if marks[n][::2] != marks[n - 1][::2]]
        later, earlier = [n for n in starts if n > at], [n for n in starts if n < at]
        self._go(min(later, default=len(marks)) if by > 0 else max(earlier, default=0))

    def _play(self) -> None:
        starting = self._next_step is None
        if starting and self.view.number == self._history.last:
            self._go(0)
        self._next_step = self._app.now if starting else None

    def _look(self, seat: str) -> None:
        self.view = self._history.view(seat, self.view.number)

    def _ask_to_look(self, seat: str) -> None:
        if self._over or seat in (TABLE, self.view.seat):
            self._look(seat)
            return
        self._look(TABLE)
        warn_of_secrets(self._app, self._game, seat, partial(self._look, seat))

    def _offer_branch(self) -> None:
        self._next_step = None
        offer_branch(self._app, self._game, TABLE, self.view.number)
