"""The start screen's tabs of battles, armies and saved games."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import pygame

from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.settings import armies_folder, games_folder, own_armies, scenarios_folder
from battlematrix.ui.start.delete_dialog import delete_button, offer_to_delete
from battlematrix.ui.start.scenario_cards import ON_A_PAGE, ScenarioCard, columns_for, places_for
from battlematrix.ui.user_files.army_list import read_army_file
from battlematrix.ui.user_files.saved_games import SavedGame
from battlematrix.ui.widgets.card_layout import draw_row

_ROWS = 9


class Tab:
    """A list of things, of which `at_once` are shown. The arrows pick one, and that one's buttons have keys."""

    title = ""
    at_once = ON_A_PAGE
    picked = 0
    count = 0
    note = ""
    """A line for the foot of the screen."""

    @property
    def first(self) -> int:
        """The index of the first one shown."""
        return self.picked - self.picked % self.at_once

    @property
    def columns(self) -> int:
        return columns_for(min(self.count, ON_A_PAGE))

    def pick(self, across: int, down: int) -> None:
        self.picked = max(0, min(self.picked + across + down * self.columns, self.count - 1))

    def show_more(self) -> None:
        following = self.first + self.at_once
        self.picked = following if following < self.count else 0

    def prepare(self) -> None:
        """Does slow work for the next frame, as `Screen.prepare` does."""

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        """Draws the tab. With `default`, Enter opens the one that is picked."""
        raise NotImplementedError

    def ring_if_picked(self, canvas: Canvas, place: int, rect: pygame.Rect) -> bool:
        """Draws a highlight behind a place on the page if it is the one picked, and says whether it is."""
        if picked := self.first + place == self.picked:
            canvas.panel(rect.inflate(2 * canvas.px(2), 2 * canvas.px(2)), theme.DIM, 11)
        return picked

    def buttons(self) -> list[Button]:
        """The tab's buttons for the foot of the screen."""
        return []


class BattlesTab(Tab):
    title = "Battles"

    def __init__(self, app: App, paths: Iterable[Path]) -> None:
        self._list(app, paths)

    def _list(self, app: App, paths: Iterable[Path]) -> None:
        self._cards = [ScenarioCard(app, path) for path in paths]
        self.count = len(self._cards)

    def lessons_first(self) -> "BattlesTab":
        """Sorts lessons first and huge battles last, so that those are not read until their page is shown."""
        self._cards.sort(key=lambda card: 2 if card.is_huge else not card.is_lesson)
        return self

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        # A last page that is not full keeps the sizes of the first.
        places = places_for(min(self.count, ON_A_PAGE), room, canvas.px(14))
        for place, (card, rect) in enumerate(zip(self._cards[self.first :], places, strict=False)):
            card.draw(canvas, rect, place, self.ring_if_picked(canvas, place, rect), default)


class OwnBattlesTab(BattlesTab):
    title = "Your battles"

    def __init__(self, app: App) -> None:
        self._app, self.note = app, f"Kept in {scenarios_folder()}"
        self._look()

    def buttons(self) -> list[Button]:
        return [delete_button(self._app, "battle", self._paths, self._look)]

    def _look(self) -> None:
        found = []
        with suppress(OSError):
            for path in scenarios_folder().glob("*.y*ml"):
                with suppress(OSError):
                    found.append((-path.stat().st_mtime, path))
        self._paths, self.picked = [path for _, path in sorted(found)], 0
        self._list(self._app, self._paths)

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        super().draw(canvas, room, default)
        if not self.count:
            _draw_empty(canvas, room, "Battles that you make or import are kept here.")


class ListTab(Tab):
    """A tab with one thing to a line."""

    columns = 1

    def draw_row(
        self,
        canvas: Canvas,
        room: pygame.Rect,
        place: int,
        words: str,
        buttons: list[Button],
        below: str = "",
    ) -> None:
        step = min(canvas.px(56), room.height // _ROWS)
        # The lines that are spare come first, and their places are negative.
        top = room.top + (place + _ROWS - self.at_once) * step
        row = pygame.Rect(room.left, top, room.width, step - canvas.px(6))
        self.ring_if_picked(canvas, place, row)
        canvas.panel(row)
        spots = row.inflate(-canvas.px(16), canvas.px(32) - row.height)
        spots = spots.move_to(width=canvas.px(140) * len(buttons)).move_to(right=spots.right)
        draw_row(canvas, Row(buttons), spots)
        left, apart = row.left + canvas.px(16), canvas.px(9) * bool(below)
        within = spots.left - left - canvas.px(8)
        canvas.text(words, (left, row.centery - apart), 15, anchor="midleft", within=within)
        if below:
            canvas.text(
                below,
                (left, row.centery + apart + canvas.px(1)),
                11,
                theme.DIM,
                anchor="midleft",
                within=within,
            )


class OwnArmiesTab(ListTab):
    title = "Your armies"
    at_once = _ROWS - 1

    def __init__(self, app: App) -> None:
        self._app, self.note = app, f"Kept in {armies_folder()}"
        self._look()

    def _look(self) -> None:
        self._paths, self._read = own_armies(), cache(read_army_file)
        self.count = len(self._paths)
        self.pick(0, 0)

    def buttons(self) -> list[Button]:
        return [delete_button(self._app, "army", self._paths, self._look)]

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        navigator = self._app.navigator
        new = Button("New army", partial(navigator.edit_army, None, self._look), "N")
        self.draw_row(canvas, room, -1, "Build an army once, and use it in any battle.", [new])
        for place, path in enumerate(self._paths[self.first : self.first + self.at_once]):
            army, picked = self._read(path), self.first + place == self.picked
            buttons = [
                Button(
                    "Quick battle",
                    partial(navigator.quick_battle, path),
                    "B" * picked,
                    enabled=bool(army.army),
                ),
                Button("Edit", partial(navigator.edit_army, path, self._look), str(place + 1)),
            ]
            self.draw_row(canvas, room, place, str(army), buttons)


class SavedGamesTab(ListTab):
    title = "Saved games"
    at_once = _ROWS

    def __init__(self, app: App) -> None:
        self._app, self.note = app, f"Kept in {games_folder()}"
        self._look()

    def _look(self) -> None:
        self._games = [SavedGame(*found) for found in self._app.settings.saved_games()]
        self.count = len(self._games)
        self.pick(0, 0)

    @property
    def unfinished(self) -> SavedGame | None:
        """The latest game that is not over."""
        return next(
            (game for game in self._games[: self.at_once] if game.caption and not game.caption.over), None
        )

    def prepare(self) -> None:
        """Reads the caption of one more game."""
        shown = self._games[self.first : self.first + self.at_once]
        next((game.caption for game in shown if "caption" not in vars(game)), None)

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        for place, game in enumerate(self._games[self.first : self.first + self.at_once]):
            known = "caption" in vars(game) or canvas.budget.unlimited
            canvas.moving |= not known
            buttons = self._buttons(game, place, default)
            canvas.keys[str(place + 1)] = buttons[0].press
            self.draw_row(canvas, room, place, str(game) if known else "Reading…", buttons, game.whereabouts)
        if not self.count:
            _draw_empty(canvas, room, "Every game is saved as it is played, and is listed here.")

    def _buttons(self, game: SavedGame, place: int, default: bool) -> list[Button]:
        picked = self.first + place == self.picked
        return [
            Button(
                "Open",
                partial(self._app.navigator.resume, game.path),
                "Enter" if picked and default else str(place + 1),
                picked and default,
            ),
            Button("Replay", partial(self._app.navigator.replay_file, game.path), "R" * picked),
            Button(
                "Delete",
                lambda: offer_to_delete(self._app, game.path, f"{game}.", self._look),
                "Del" * picked,
            ),
        ]


def _draw_empty(canvas: Canvas, room: pygame.Rect, words: str) -> None:
    canvas.panel(room)
    canvas.text(words, room.center, 17, theme.DIM, anchor="center")
