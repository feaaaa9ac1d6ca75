"""Opens each screen that is asked for. A screen is imported on first use, so that the program starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from battlematrix.content.story import Story
from battlematrix.progress import importing
from battlematrix.ui.app import App
from battlematrix.ui.main_loop import RunningApp
from battlematrix.ui.navigator import Bots, Navigator
from battlematrix.ui.start.screen import StartScreen

if TYPE_CHECKING:
    from battlematrix.battle.game import Game
    from battlematrix.content.ruleset import Ruleset
    from battlematrix.content.scenario import Scenario
    from battlematrix.importers.tabletops import Tabletop
    from battlematrix.story.game import StoryGame
    from battlematrix.ui.user_files.editor_drafts import EditorDraft

_LOADING = "Getting ready"


def start_app(window: pygame.Window) -> RunningApp:
    """The program in a window, at the start screen."""
    return RunningApp(window, Router)


class Router(Navigator):
    def __init__(self, app: App) -> None:
        self._app = app

    def start_screen(self) -> StartScreen:
        return StartScreen(self._app)

    def open_file(self, path: Path) -> None:
        with importing(_LOADING):
            from battlematrix.ui.open_game import open_file

        open_file(self._app, path)

    def set_up(self, content: Scenario | Story) -> None:
        with importing(_LOADING):
            from battlematrix.ui.setup.battle_setup import BattleSetUp
            from battlematrix.ui.story.setup import StorySetUp

        (
            StorySetUp(self._app, content) if isinstance(content, Story) else BattleSetUp(self._app, content)
        ).open()

    def play_solo(self, scenario: Scenario) -> None:
        with importing(_LOADING):
            from battlematrix.ui.setup.solo_setup import choose_a_side

        choose_a_side(self._app, scenario)

    def new_battle(self, scenario: Scenario, umpired: bool = False, bots: Bots | None = None) -> None:
        with importing(_LOADING):
            from battlematrix.ui.open_game import new_game

        new_game(self._app, scenario, umpired, bots)

    def play(self, game: Game | StoryGame, bots: Bots | None = None) -> None:
        with importing(_LOADING):
            from battlematrix.ui.open_game import show_game

        show_game(self._app, game, bots)

    def play_campaign_battle(self, battle: Game, story: Path | None) -> None:
        with importing(_LOADING):
            from battlematrix.ui.open_game import show_battle

        show_battle(self._app, battle, battle.bots, story)

    def resume(self, path: Path, bots: Bots | None = None) -> None:
        with importing(_LOADING):
            from battlematrix.ui.open_game import resume

        resume(self._app, path, bots)

    def replay(self, game: Game | StoryGame) -> None:
        with importing(_LOADING):
            from battlematrix.ui.open_game import show_replay

        leave = partial(self.resume, game.path) if game.path else self._app.go_home
        show_replay(self._app, game, game.path, leave)

    def replay_file(self, path: Path) -> None:
        with importing(_LOADING):
            from battlematrix.ui.open_game import replay_file

        replay_file(self._app, path)

    def edit_scenario(self, path: Path | None = None) -> None:
        with importing(_LOADING):
            from battlematrix.ui.editor.open_editor import edit_again, new_battle

        if path:
            edit_again(self._app, path)
        else:
            new_battle(self._app)

    def add_troops(self, path: Path) -> None:
        with importing(_LOADING):
            from battlematrix.ui.editor.open_editor import add_troops

        add_troops(self._app, path)

    def recover_draft(self, drafts: list[EditorDraft]) -> None:
        with importing(_LOADING):
            from battlematrix.ui.editor.open_editor import go_on_editing

        go_on_editing(self._app, drafts)

    def edit_army(self, path: Path | None, done: Callable[[], object]) -> None:
        with importing(_LOADING):
            from battlematrix.ui.editor.open_editor import edit_army

        edit_army(self._app, path, done)

    def quick_battle(self, army: Path | None = None) -> None:
        with importing(_LOADING):
            from battlematrix.ui.editor.quick_battle import quick_battle

        quick_battle(self._app, army)

    def import_map(self, path: Path, done: Callable[[Tabletop], object]) -> None:
        with importing(_LOADING):
            from battlematrix.ui.importing.open_importer import import_map

        import_map(self._app, path, done)

    def import_army(self, path: Path, done: Callable[[Path], object]) -> None:
        with importing(_LOADING):
            from battlematrix.ui.importing.open_importer import import_army

        import_army(self._app, path, done)

    def edit_rules(self, rules: Ruleset, done: Callable[[Ruleset], object], usual: Ruleset | None) -> None:
        with importing(_LOADING):
            from battlematrix.ui.rules_screen.open_rules import edit_rules

        edit_rules(self._app, rules, done, usual)

    def show_rules(self, rules: Ruleset, changed_by: Mapping[str, str]) -> None:
        with importing(_LOADING):
            from battlematrix.ui.rules_screen.open_rules import show_rules

        show_rules(self._app, rules, changed_by)

    def pick_rule(self, rules: Ruleset, chosen: Callable[[str, str], object]) -> None:
        with importing(_LOADING):
            from battlematrix.ui.rules_screen.open_rules import pick_rule

        pick_rule(self._app, rules, chosen)
