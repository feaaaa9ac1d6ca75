"""`play` and `edit`: a game or the editor in the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlematrix.cli.shared_options import (
    Bots,
    Force,
    Players,
    Save,
    Seed,
    Switches,
    check_is_no_game,
    check_output,
)
from battlematrix.disk.gc_tuning import put_off_full_collections

if TYPE_CHECKING:
    from battlematrix.battle.game import Game
    from battlematrix.story.game import StoryGame


def play(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="A scenario, story or saved game.")
    ] = None,
    seed: Seed = None,
    bot: Bots = None,
    save: Save = None,
    players: Players = None,
    switch: Switches = None,
    force: Force = False,
) -> None:
    """Start a scenario or a story, or resume a saved game in the window."""
    put_off_full_collections()
    from battlematrix.disk.saved_game_guard import is_saved_game
    from battlematrix.ui.create_window import open_window
    from battlematrix.ui.dialogs.common import name_encodings
    from battlematrix.ui.router import start_app

    if file is None and (seed is not None or bot or save or players is not None or switch):
        raise typer.BadParameter("these options need a scenario, a story or a saved game to play.")
    if save:
        check_output(save, force, file)
    game, bots = (None, {}) if file is None else _game(file, seed, bot, players, switch, bool(save))
    # The display is tried before anything is written, so a start that fails leaves no file behind.
    app = start_app(open_window())
    if game and save:
        game.save_as(save, force=force)
    if game:
        app.navigator.play(game, bots)
    elif file:
        app.navigator.resume(Path(file), bots)
    if file and not is_saved_game(Path(file)):
        name_encodings(app, file)
    app.run()


def _game(
    file: str,
    seed: int | None,
    bot: list[str] | None,
    players: int | None,
    switch: list[str] | None,
    copy: bool,
) -> tuple["Game | StoryGame | None", dict[str, str]]:
    """The game and its bots. The game is None if the window is to resume it from its own file."""
    from battlematrix.cli import game_loading

    content = game_loading.content_of(file, players, switch)
    if not content and seed is not None:
        raise typer.BadParameter("a saved game keeps its own dice.", param_hint="--seed")
    bots = game_loading.levels_for(file, content, bot)
    if content:
        return game_loading.start_game(content, seed, bots=bots), bots
    return game_loading.copy_of_game(file) if copy else None, bots


def edit(
    scenario: Annotated[
        str | None, typer.Argument(metavar="[SCENARIO]", help="With none, a new one.")
    ] = None,
) -> None:
    """Make or change a scenario in the window."""
    from battlematrix.ui.create_window import open_window
    from battlematrix.ui.dialogs.common import name_encodings
    from battlematrix.ui.editor.document import ScenarioDocument
    from battlematrix.ui.editor.screen import Editor
    from battlematrix.ui.router import start_app

    if scenario:
        check_is_no_game(scenario)
    work = ScenarioDocument.open(scenario) if scenario else None
    app = start_app(open_window())
    if scenario and work:
        app.show(Editor(app, work))
        name_encodings(app, scenario)
    else:
        app.navigator.edit_scenario()
    app.run()
