"""The start screen's tabs of battles, stories, armies and saved games."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from battlematrix.content.bundled_files import bundled
from battlematrix.content.loading import load_story
from battlematrix.content.story import Story
from battlematrix.drawing import theme
from battlematrix.drawing.canvas import Canvas
from battlematrix.interaction.panels import Button, Row
from battlematrix.ui.app import App
from battlematrix.ui.settings import armies_folder, files_in, games_folder, scenarios_folder
from battlematrix.ui.start.delete_dialog import delete_button, offer_to_delete
from battlematrix.ui.start.scenario_cards import ON_A_PAGE, ScenarioCard, columns_for, places_for
from battlematrix.ui.user_files.army_list import read_army_file
from battlematrix.ui.user_files.saved_game_captions import SavedGame
from battlematrix.ui.widgets.panel_layout import draw_row

_ROWS = 9

if TYPE_CHECKING:
    from battlematrix.drawing.story_map import StoryMap
    from battlematrix.story.matrix import Matrix

_EASIEST_FIRST = ("beginner", "intermediate", "encounters", "classic", "campaign")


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

    def prepare(self) -> None:
        for card in self._cards:
            card.prepare()

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        # The first card is there from the first frame, so that Enter plays it.
        for card in self._cards[:1]:
            card.read_now()
        # A last page that is not full keeps the sizes of the first.
        places = places_for(self.count, room, canvas.px(14))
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
        for path in files_in(scenarios_folder()):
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
            at = (left, row.centery + apart + canvas.px(1))
            canvas.text(below, at, 11, theme.DIM, anchor="midleft", within=within)


class OwnArmiesTab(ListTab):
    title = "Your armies"
    at_once = _ROWS - 1

    def __init__(self, app: App) -> None:
        self._app, self.note = app, f"Kept in {armies_folder()}"
        self._look()

    def _look(self) -> None:
        self._paths, self._read = files_in(armies_folder()), cache(read_army_file)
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
            fight = partial(navigator.quick_battle, path)
            buttons = [
                Button("Quick battle", fight, "B" * picked, enabled=bool(army.army)),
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
        recent = self._games[: self.at_once]
        return next((game for game in recent if game.caption and not game.caption.over), None)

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
        navigator, first = self._app.navigator, picked and default

        def delete() -> None:
            offer_to_delete(self._app, game.path, f"{game}.", self._look)

        return [
            Button("Open", partial(navigator.resume, game.path), "Enter" if first else str(place + 1), first),
            Button("Replay", partial(navigator.replay_file, game.path), "R" * picked),
            Button("Delete", delete, "Del" * picked),
        ]


def _draw_empty(canvas: Canvas, room: pygame.Rect, words: str) -> None:
    canvas.panel(room)
    canvas.text(words, room.center, 17, theme.DIM, anchor="center")


class StoriesTab(Tab):
    title = "Story games"
    note = "Games of argument alone, for an evening round a table"

    def __init__(self, app: App) -> None:
        self._app, self.count = app, len(bundled("stories"))

    @cached_property
    def _stories(self) -> list[tuple[Story, "Matrix", "StoryMap"]]:
        """Read when the page is first shown, so that launch does not wait for them."""
        from battlematrix.drawing.story_map import StoryMap
        from battlematrix.story.new_game import first_matrix

        stories = sorted(
            map(load_story, bundled("stories").values()),
            key=lambda s: (*_EASIEST_FIRST, s.rules.name).index(s.rules.name),
        )
        return [(story, first_matrix(story), StoryMap()) for story in stories]

    def draw(self, canvas: Canvas, room: pygame.Rect, default: bool) -> None:
        shown = zip(self._stories[self.first :], places_for(self.count, room, canvas.px(14)), strict=False)
        for place, ((story, matrix, ground), rect) in enumerate(shown):
            set_up, rules = partial(self._app.navigator.set_up, story), story.rules
            picked = self.ring_if_picked(canvas, place, rect)
            canvas.panel(rect, theme.RAISED if rect.collidepoint(canvas.mouse) else theme.PANEL)
            canvas.zone(rect, story.name, set_up, str(place + 1))
            left, width = rect.left + canvas.px(12), rect.width - canvas.px(24)
            most = 9 if rect.height > canvas.px(400) else 2
            words = canvas.wrap(story.opener if most > 2 else rules.summary, width, 12, most=most)
            frame = rect.move_to(height=max(8, rect.height - canvas.px(89) - most * canvas.line_height(12)))
            whole = ground.ground(matrix, (frame.width, max(frame.height, frame.width // 2)))
            canvas.surface.blit(whole, frame, frame.move_to(center=whole.get_rect().center))
            name = canvas.text(story.name, (left, frame.bottom + canvas.px(6)), 17, bold=True, within=width)
            solo = ", or solo" * ("solo" in rules.switches)
            facts = f"{rules.name.capitalize()} rules · {rules.fewest_players} to {rules.most_players} players{solo}"
            canvas.text(facts, (left, name.bottom + canvas.px(2)), 12, theme.GOLD, within=width)
            canvas.lines(words, (left, frame.bottom + canvas.px(46)), 12, theme.DIM)
            first = default and picked
            button = Button("Set up and play", set_up, "Enter" if first else str(place + 1), first)
            spot = pygame.Rect(left, rect.bottom - canvas.px(37), width, canvas.px(28))
            canvas.button(spot, button, theme.HOVERED)
