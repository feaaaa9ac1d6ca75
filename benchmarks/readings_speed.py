"""Times the path from a pause in typing to the readings on screen, with their sizes and odds.

    python -m benchmarks.readings_speed [SCENARIO]

Every counter is revealed first, so that there are many names to match and troops to price. Each sentence is new,
so nothing is remembered from the one before. It uses the sentence model if there is one.
"""

import os
import statistics
import sys
import time

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from battlematrix.battle.actions import Decree
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.game import Game
from battlematrix.bots.levels import make_bot
from battlematrix.interaction.battle.sentence_box import PAUSE
from battlematrix.sentences.readers import READERS
from tests.phones.thumb import Thumb
from tests.window.player import Player

SENTENCES = (
    "the bridge collapses under the tank",
    "their infantry desert",
    "the tanks run out of petrol",
    "the guns shell the village",
    "the barn catches fire and it spreads",
    "my men dig in over two turns",
    "if they cross the road my machine gun opens up",
    "the farmer tells us where the guns are",
    "the sappers blow the bridge",
    "thick fog rolls in",
    "their tanks bog down in the marsh",
    "heavy rain floods the ford",
    "smoke hides the church",
    "their machine guns jam and the crews run away",
    "a sniper shoots their officer",
    "whose turn is it",
)


def played_until(game, done):
    while not done(view := game.view("umpire")):
        own = game.view(player := view.asked[0].player)
        game.act(player, make_bot("regular", view.asked[0].side, 1).choose(own), own.number)
    return view


def ready_to_argue(scenario):
    game = Game.new(scenario, seed=1, umpired=True)
    view = played_until(game, lambda view: view.round)
    if view.counters:
        everyone = Target(pieces=tuple(each.id for each in view.counters))
        game.act(
            "umpire",
            Decree(effects=(Effect(kind="visibility", what="revealed", target=everyone),)),
            view.number,
        )
    view = played_until(game, lambda view: view.may_argue)
    READERS.best(view.rules, wait=True)
    while READERS.is_loading:
        time.sleep(0.1)
    return game, view.may_argue[0]


def timed(work):
    """In milliseconds of this thread, which does all the work, so that other programs do not count."""
    began = time.thread_time()
    work()
    return 1000 * (time.thread_time() - began)


def in_the_window(game, player):
    pygame.display.init()
    window = Player(game)
    window.key("Space")
    window.session.step_up(player, with_cards=True)
    window.wait(3)
    for sentence in SENTENCES:
        window.key("Ctrl+A")
        window.app.turn([pygame.Event(pygame.TEXTINPUT, text=sentence)], window.clock)
        yield timed(lambda: window.app.turn([], window.clock + PAUSE))
    window.send()
    assert window.reads("Nothing in the library fits")


def on_a_phone(game, player):
    phone = Thumb(game, player)
    phone.press("Argue")
    for sentence in SENTENCES:
        yield timed(lambda sentence=sentence: (phone.enter("What happens", sentence), phone.handset.frame()))


if __name__ == "__main__":
    for screen in (in_the_window, on_a_phone):
        game, player = ready_to_argue(sys.argv[1] if len(sys.argv) > 1 else "bocage-1944")
        times = list(screen(game, player))
        by = "meaning" if READERS.best(game.view("table").rules).model else "words"
        print(
            f"{screen.__name__}, by {by}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
        )
