"""From a command's FILE and flags to a game, and from its --seat to a view."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from battlematrix.battle.game import Game, read_saved
from battlematrix.battle.view import View
from battlematrix.cli.shared_options import one_of
from battlematrix.content.loading import load_playable
from battlematrix.content.scenario import Scenario
from battlematrix.content.story import Story
from battlematrix.content.word_parsing import keyword
from battlematrix.disk.saved_game_guard import is_saved_game
from battlematrix.engine.game_file import holds_a_story
from battlematrix.errors import DamagedGame, Refused, UnknownSeat
from battlematrix.story.game import StoryGame, game_class_for
from battlematrix.story.new_game import with_players
from battlematrix.story.view import StoryView


def content_of(
    file: str, players: int | None = None, switches: list[str] | None = None
) -> Scenario | Story | None:
    """The scenario or story in a file, or None for a saved game. A story comes with its players seated."""
    content = None if is_saved_game(Path(file)) else load_playable(file)
    try:
        if isinstance(content, Story):
            return with_players(content, players, switches or ())
        if players is not None or switches:
            raise Refused("these are for starting a story.")
    except Refused as error:
        raise typer.BadParameter(str(error), param_hint="--players or --switch") from None
    return content


def levels_for(file: str, content: Scenario | Story | None, bot: list[str] | None) -> dict[str, str]:
    """By side, from the `--bot` options. With no `content`, the file is a saved game."""
    if not (isinstance(content, Story) or (not content and holds_a_story(Path(file)))):
        return levels_from(content or read_saved(Path(file)).header.scenario, bot)
    if bot:
        raise typer.BadParameter("a story is played by people.", param_hint="--bot")
    return {}


def start_game(content: Scenario | Story, seed: int | None, **for_a_battle: Any) -> Game | StoryGame:
    if isinstance(content, Story):
        return StoryGame.new(content, seed=seed, players=len(content.players))
    return Game.new(content, seed=seed, **for_a_battle)


def open_game(file: str, read_only: bool = True) -> Game | StoryGame:
    try:
        return game_class_for(file).open(file, read_only=read_only)
    except DamagedGame as error:
        if read_only:
            raise
        raise DamagedGame(
            replace(p, message=f"{p.message} Name one with --save.") for p in error.problems
        ) from None


def copy_of_game(file: str) -> Game | StoryGame:
    """A saved game in memory, up to any damage, for --save to go on with."""
    return game_class_for(file).copy_of(file)


def print_notices(game: Game | StoryGame) -> None:
    for notice in game.notices:
        print(notice, file=sys.stderr)


def view_of(game: Game | StoryGame, seat: str) -> View | StoryView:
    try:
        return game.view(keyword(seat))
    except UnknownSeat as error:
        raise typer.BadParameter(str(error), param_hint="--seat") from None


def levels_from(scenario: Scenario, bots: list[str] | None) -> dict[str, str]:
    from battlematrix.bots.levels import LEVELS

    levels = {}
    for text in bots or ():
        side, equals, level = text.partition("=")
        if not equals:
            raise typer.BadParameter(
                f"write it as SIDE=LEVEL, such as {scenario.sides[0].id}=veteran.", param_hint="--bot"
            )
        side = one_of("--bot", side, (each.id for each in scenario.sides))
        if side in levels:
            raise typer.BadParameter(f"{side} is given twice.", param_hint="--bot")
        levels[side] = one_of("--bot", level, LEVELS)
    return levels
