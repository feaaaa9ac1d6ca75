"""What one screen can ask for to open another. Screens never import each other; `router.py` does the opening."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from battlematrix.battle.game import Game
    from battlematrix.content.ruleset import Ruleset
    from battlematrix.content.scenario import Scenario
    from battlematrix.content.story import Story
    from battlematrix.importers.map_common import Tabletop
    from battlematrix.story.game import StoryGame
    from battlematrix.ui.base_screens import Screen
    from battlematrix.ui.user_files.editor_drafts import EditorDraft

Bots = Mapping[str, str]
"""The level of the computer, for each side that it plays."""


class Navigator(Protocol):
    def start_screen(self) -> Screen:
        """A new one, for `App.go_home` to show."""

    def open_file(self, path: Path) -> None:
        """Resumes a saved game, sets up a scenario or a story, or imports a map or an army."""

    def set_up(self, content: Scenario | Story) -> None:
        """Asks for the rules and the players, and then starts the game."""

    def play_solo(self, scenario: Scenario) -> None:
        """Asks for a side and the computer's level, and then starts the battle."""

    def new_battle(self, scenario: Scenario, umpired: bool = False, bots: Bots | None = None) -> None:
        """Starts it at once, with the player's remembered options."""

    def play(self, game: Game | StoryGame, bots: Bots | None = None) -> None:
        """Shows a game, first saving it among the player's games if it has no file."""

    def play_campaign_battle(self, battle: Game, story: Path | None) -> None:
        """Shows a battle that has its file. Leaving it leads back to the saved story."""

    def resume(self, path: Path, bots: Bots | None = None) -> None:
        """Plays on in a saved game."""

    def replay(self, game: Game | StoryGame) -> None:
        """Replays the game that is on screen. Leaving the replay resumes it."""

    def replay_file(self, path: Path) -> None:
        """Replays a saved game. Leaving the replay leads to the start screen."""

    def edit_scenario(self, path: Path | None = None) -> None:
        """Opens the editor on a file, or on an empty table."""

    def add_troops(self, path: Path) -> None:
        """Opens the editor at the armies of a scenario that lacks one."""

    def recover_draft(self, drafts: list[EditorDraft]) -> None:
        """Opens the editor on changes that were never saved, asking which if there are several."""

    def edit_army(self, path: Path | None, done: Callable[[], object]) -> None:
        """Opens the army form on a file, or on a new army."""

    def quick_battle(self, army: Path | None = None) -> None:
        """Opens the quick battle dialog, perhaps with one army chosen."""

    def import_map(self, path: Path, done: Callable[[Tabletop], object]) -> None:
        """Previews a map, and gives `done` the table that the player accepts."""

    def import_army(self, path: Path, done: Callable[[Path], object]) -> None:
        """Previews an order of battle, saves it among the player's armies, and gives `done` that file."""

    def edit_rules(
        self, scenario: Scenario, done: Callable[[Ruleset], object], usual: Ruleset | None, at: str = ""
    ) -> None:
        """Opens the rules screen on a scenario's rules, perhaps `at` one path. What differs from `usual` is marked."""

    def show_rules(self, rules: Ruleset, changed_by: Mapping[str, str]) -> None:
        """Opens the rules screen for reading. `changed_by` names the argument that changed each setting."""

    def pick_rule(self, rules: Ruleset, chosen: Callable[[str, str], object]) -> None:
        """Opens the rules screen for an argument. `chosen` gets one setting's path and its new value."""
