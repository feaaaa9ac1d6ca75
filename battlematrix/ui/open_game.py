"""Opening a file or a game on the right screen, with a way forward when it is damaged, in use or cannot be saved."""

import gc
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from battlematrix import progress
from battlematrix.battle.game import Game
from battlematrix.content.loading import load_playable
from battlematrix.content.scenario import Scenario
from battlematrix.disk.file_names import dated_path
from battlematrix.disk.saved_game_guard import is_saved_game
from battlematrix.errors import BadFile, DamagedGame, GameInUse, SaveFailed
from battlematrix.importers.file_kinds import FOREIGN_ENDINGS
from battlematrix.interaction.panels import Command
from battlematrix.story.game import StoryGame, game_class_for, story_of
from battlematrix.ui.app import App
from battlematrix.ui.console.screen import Console
from battlematrix.ui.dialogs.common import confirm, inform, name_encodings, report_bad_file, save_elsewhere
from battlematrix.ui.settings import games_folder
from battlematrix.ui.user_files.saved_game_captions import caption_of

# Most of the program is now loaded, and is there for good. Freezing it shortens every garbage collection.
gc.freeze()


def open_file(app: App, path: Path) -> None:
    if is_saved_game(path):
        resume(app, path)
        return
    if path.suffix.lower() in FOREIGN_ENDINGS:
        from battlematrix.ui.importing.open_importer import import_file

        import_file(app, path)
        return
    try:
        content = load_playable(path)
    except BadFile as error:
        report_bad_file(app, error)
    else:
        name_encodings(app, path, partial(app.navigator.set_up, content))


def new_game(
    app: App, scenario: Scenario, umpired: bool = False, bots: Mapping[str, str] | None = None
) -> None:
    dice, lenient = app.settings.dice, app.settings.lenient
    real_cards = app.settings.real_cards and scenario.rules.uses_cards
    game = Game.new(scenario, dice=dice, umpired=umpired, bots=bots, lenient=lenient, real_cards=real_cards)
    show_game(app, game)


def show_game(app: App, game: Game | StoryGame, bots: Mapping[str, str] | None = None) -> None:
    """Gives the game a file if it has none, then shows it."""
    title = game.view("table").name

    def play_in(path: Path) -> None:
        if game.path is None:
            progress.report("Setting out the table", 0.5)
            game.save_as(path)
        progress.report("Setting out the table", 0.9)
        app.settings.remember(game.path or path)
        if isinstance(game, StoryGame):
            from battlematrix.ui.story.screen import StoryScreen

            app.show(StoryScreen(app, game))
        else:
            show_battle(app, game, {**game.bots, **(bots or {})}, story_of(game.path or path))
        if game.notices:
            inform(app, "The game was mended", *game.notices)

    try:
        play_in(dated_path(games_folder(), title))
    except (SaveFailed, GameInUse) as error:
        save_elsewhere(app, error, title, play_in, lambda: show_game(app, game, bots))


def show_battle(app: App, game: Game, bots: Mapping[str, str], story: Path | None) -> None:
    """If it belongs to a campaign, leaving it resumes that `story`."""
    console = Console(app, game, bots)
    console.way_back = partial(resume, app, story) if story else None
    app.show(console)


def resume(app: App, path: Path, bots: Mapping[str, str] | None = None) -> None:
    def copy() -> None:
        try:
            show_game(app, game_class_for(path).recover(path), bots)
        except BadFile as error:
            report_bad_file(app, error)

    try:
        show_game(app, game_class_for(path).open(path), bots)
    except DamagedGame as error:
        reached = f" That much reaches {caption.words}." if (caption := caption_of(path)) else ""
        confirm(app, "This game is damaged", f"{error}{reached}", "Play on from before it", copy)
    except SaveFailed as error:
        confirm(app, "This file cannot be written", str(error), "Play on in a new file", copy)
    except GameInUse as error:
        inform(app, "This game is open already", str(error))
    except BadFile as error:
        report_bad_file(app, error)


def replay_file(app: App, path: Path) -> None:
    """It takes no lock, so a game that is being played can be replayed too."""
    try:
        game = game_class_for(path).recover(path)
    except BadFile as error:
        report_bad_file(app, error)
        return
    show_replay(app, game, path, app.go_home)
    if game.notices:
        inform(app, "Part of this game is missing", *game.notices)


def show_replay(app: App, game: Game | StoryGame, path: Path | None, leave: Command) -> None:
    with progress.importing("Getting ready"):
        from battlematrix.ui.replay.battle_replay import BattleReplay
        from battlematrix.ui.replay.story_replay import StoryReplay

    app.show(
        StoryReplay(app, game, path, leave) if isinstance(game, StoryGame) else BattleReplay(app, game, leave)
    )
