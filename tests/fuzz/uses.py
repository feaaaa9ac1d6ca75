"""What it takes for an accepted file to count as valid: it is played, drawn and written out again."""

import os
from contextlib import contextmanager
from itertools import islice
from random import Random

import pygame

from battlematrix.battle.game import history_of
from battlematrix.bots.random_bot import RandomBot
from battlematrix.bots.random_story_player import random_play
from battlematrix.drawing import snapshot
from battlematrix.drawing.story_map import story_picture
from battlematrix.public.game import json_of
from battlematrix.story.game import StoryGame
from battlematrix.story.history import StoryHistory
from tests.doors import Game, all_of
from tests.window.player import Player

STEPS = 20
DRAWN = 0.1
_PICTURE = (320, 200)


def play(game, chance: Random, steps: int = STEPS) -> None:
    if isinstance(game, StoryGame):
        if game.view("table").stage.step != "battle":
            list(islice(random_play(game, chance), steps))
        return
    bot, view = RandomBot(chance), game.view("table")
    for _ in range(steps):
        if not view.asked:
            assert view.over, "nobody is asked anything, and the game is not over"
            return
        view = game.view(view.asked[0].player)
        view = game.act(view.seat, bot.choose(view), view.number)


def use(game, chance: Random) -> None:
    play(game, chance)
    for seat in game._seats:
        json_of(game.view(seat))
    is_story = isinstance(game, StoryGame)
    (StoryHistory if is_story else history_of)(game).view("umpire", 0)
    if chance.random() < DRAWN:
        (story_picture if is_story else snapshot.picture_of)(game.view("umpire"), _PICTURE)


def use_content(content, folder, chance: Random, **options) -> None:
    """A scenario or a story. Whatever the file reader accepts, the reader of saved games must accept too."""
    with Game.new(content, seed=chance.randrange(1000), **options) as game:
        use(game, chance)
        if chance.random() < 0.3:
            game.save_as(folder / "played.battle")
            assert all_of(Game.open(game.path, read_only=True).view("umpire")) == all_of(game.view("umpire"))


@contextmanager
def window():
    before = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    os.environ.pop("SDL_VIDEODRIVER") if before is None else os.environ.update(SDL_VIDEODRIVER=before)
    player = Player()
    try:
        yield player
    finally:
        player.leave()
