"""Opens each screen that is asked for. A screen is imported on first use, so that the program starts quickly."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from battlematrix.content.story import Story
from battlematrix.progress import importing
from battlematrix.ui.app import App
from battlematrix.ui.main_loop import RunningApp
from battlematrix.ui.navigator import Bots, Navigator
from battlematrix.ui.start.screen import StartScreen


class _LazyModule:
    """Stands for a module of this package, and imports it when one of its names is first used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> object:
        with importing("Getting ready"):
            return getattr(import_module(self._name, __package__), name)


if TYPE_CHECKING:
    from battlematrix.battle.game import Game
    from battlematrix.content.ruleset import Ruleset
    from battlematrix.content.scenario import Scenario
    from battlematrix.importers.map_common import Tabletop
    from battlematrix.story.game import StoryGame
    from battlematrix.ui import open_game
    from battlematrix.ui.editor import open_editor, quick_battle
    from battlematrix.ui.importing import open_importer
    from battlematrix.ui.rules_screen import open_rules
    from battlematrix.ui.setup import battle_setup, solo_setup
    from battlematrix.ui.story import setup as story_setup
    from battlematrix.ui.user_files.editor_drafts import EditorDraft
else:
    open_game = _LazyModule(".open_game")
    open_editor = _LazyModule(".editor.open_editor")
    quick_battle = _LazyModule(".editor.quick_battle")
    open_importer = _LazyModule(".importing.open_importer")
    open_rules = _LazyModule(".rules_screen.open_rules")
    battle_setup = _LazyModule(".setup.battle_setup")
    solo_setup = _LazyModule(".setup.solo_setup")
    story_setup = _LazyModule(".story.setup")


def start_app(window: pygame.Window) -> RunningApp:
    """The program in a window, at the start screen."""
    return RunningApp(window, Router)


class Router(Navigator):
    def __init__(self, app: App) -> None:
        self._app = app

    def start_screen(self) -> StartScreen:
        return StartScreen(self._app)

    def open_file(self, path: Path) -> None:
        open_game.open_file(self._app, path)

    def set_up(self, content: Scenario | Story) -> None:
        if isinstance(content, Story):
            story_setup.StorySetUp(self._app, content).open()
        else:
            battle_setup.BattleSetUp(self._app, content).open()

    def play_solo(self, scenario: Scenario) -> None:
        solo_setup.choose_a_side(self._app, scenario)

    def new_battle(self, scenario: Scenario, umpired: bool = False, bots: Bots | None = None) -> None:
        open_game.new_game(self._app, scenario, umpired, bots)

    def play(self, game: Game | StoryGame, bots: Bots | None = None) -> None:
        open_game.show_game(self._app, game, bots)

    def play_campaign_battle(self, battle: Game, story: Path | None) -> None:
        open_game.show_battle(self._app, battle, battle.bots, story)

    def resume(self, path: Path, bots: Bots | None = None) -> None:
        open_game.resume(self._app, path, bots)

    def replay(self, game: Game | StoryGame) -> None:
        leave = partial(self.resume, game.path) if game.path else self._app.go_home
        open_game.show_replay(self._app, game, game.path, leave)

    def replay_file(self, path: Path) -> None:
        open_game.replay_file(self._app, path)

    def edit_scenario(self, path: Path | None = None) -> None:
        if path:
            open_editor.edit_again(self._app, path)
        else:
            open_editor.new_battle(self._app)

    def add_troops(self, path: Path) -> None:
        open_editor.add_troops(self._app, path)

    def recover_draft(self, drafts: list[EditorDraft]) -> None:
        open_editor.go_on_editing(self._app, drafts)

    def edit_army(self, path: Path | None, done: Callable[[], object]) -> None:
        open_editor.edit_army(self._app, path, done)

    def quick_battle(self, army: Path | None = None) -> None:
        quick_battle.quick_battle(self._app, army)

    def import_map(self, path: Path, done: Callable[[Tabletop], object]) -> None:
        open_importer.import_map(self._app, path, done)

    def import_army(self, path: Path, done: Callable[[Path], object]) -> None:
        open_importer.import_army(self._app, path, done)

    def edit_rules(
        self, scenario: Scenario, done: Callable[[Ruleset], object], usual: Ruleset | None, at: str = ""
    ) -> None:
        open_rules.edit_rules(self._app, scenario.rules, done, usual, scenario, at)

    def show_rules(self, rules: Ruleset, changed_by: Mapping[str, str]) -> None:
        open_rules.show_rules(self._app, rules, changed_by)

    def pick_rule(self, rules: Ruleset, chosen: Callable[[str, str], object]) -> None:
        open_rules.pick_rule(self._app, rules, chosen)
