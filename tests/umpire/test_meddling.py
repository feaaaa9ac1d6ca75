"""Random games under an umpire who overrides anything at any moment, and players who stretch every rule."""

from collections import Counter as Tally
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from battlematrix import (
    Decree,
    Disarm,
    Effect,
    Fire,
    FireTrigger,
    Move,
    Note,
    Order,
    PickPair,
    Propose,
    Put,
    Refused,
    Remove,
    Roll,
    RuleOn,
    Skip,
    When,
)
from battlematrix.battle.rules.umpiring import OVERRIDES
from battlematrix.bots.levels import make_bot
from tests.doors import Game
from tests.floors import unreached
from tests.play.random_games import all_views
from tests.play.random_tables import dice_mode, load, random_plan
from tests.play.wild import Whim

SEEDS = range(8)


def meddle(chance, view):
    whim, sides = Whim(chance, view), [side.id for side in view.sides]
    roll = chance.choice(("spot", "hit", "duck", "morale", "argument"))
    pairs = [None, *((one.id, other.id) for one in view.pieces for other in view.counters)]
    armed = view.triggers[0].id if view.triggers else "none"
    return chance.choice(
        [
            *(Decree(effects=whim.effects(), secret_to=whim.sometimes(*sides)) for _ in range(6)),
            Decree(effects=[Effect(kind="attack", by=1)], when=When(enters=whim.outline()), repeat=True),
            chance.choice([FireTrigger(trigger=armed, pieces=whim.pieces()), Disarm(trigger=armed)]),
            Put(order=whim.order()),
            Put(order=Order(piece=whim.piece(), to=(chance.uniform(2, 20), chance.uniform(2, 20)))),
            Remove(piece=whim.piece()) if chance.random() < 0.3 else Skip(),
            RuleOn(roll=roll, need=chance.randint(0, 7)),
            RuleOn(roll=roll, successes=chance.randint(0, 3)),
            PickPair(pair=chance.choice(pairs)),
            Note(to=chance.choice(["table", *sides]), text="Hark"),
        ]
    )


def stretch(chance, view):
    whim = Whim(chance, view)
    if view.prompt.task == "roll":
        return Roll(successes=[chance.randint(0, 1) for _ in set(view.prompt.each)])
    if view.counters and chance.random() < 0.2:
        return Propose(counter=chance.choice(view.counters).id, to=whim.point())
    if view.prompt.task != "shoot":
        return Move(orders=[whim.order()], anyway=True)
    judged = {"range": whim.sometimes(0.5, 4, 30), "cover": whim.sometimes("none", "hard"), "anyway": True}
    return Fire(unit=whim.piece(), target=whim.piece(ours=0), **judged)


@cache
def played(seed):
    chance, tally = Random(seed), Tally()
    game = Game.new(load(random_plan(seed)), seed=seed, dice=dice_mode(seed), umpired=True, lenient=True)
    bots, views = {}, all_views(game)
    for _ in range(3000):
        if views["table"].over:
            break
        seat, luck = chance.choice(views["table"].asked).player, chance.random()
        if luck < 0.03 and views["umpire"].can_undo:
            game.undo("umpire")
        elif luck < 0.7:
            seat, action = (
                ("umpire", meddle(chance, views["umpire"]))
                if luck < 0.4
                else (seat, stretch(chance, views[seat]))
            )
            with suppress(Refused):
                game.act(seat, action, views[seat].number)
                tally[type(action)] += 1
        else:
            bot = bots.setdefault(seat, make_bot("random", seat, seed))
            game.act(seat, bot.choose(views[seat]), views[seat].number)
        before, views = views, all_views(game)
        for seat, view in views.items():
            assert view.number > before[seat].number or view == before[seat], (
                f"{seat}'s view changed unnumbered"
            )
    assert views["table"].over
    with TemporaryDirectory() as folder:
        game.save_as(path := Path(folder, "meddled.battle"))
        game.close()
        assert all_views(Game.open(path, read_only=True)) == views
    return tally


@pytest.mark.parametrize("seed", SEEDS)
def test_the_game_ends_and_reopens_the_same(seed):
    assert played(seed).total()


def test_every_override_and_liberty_was_taken():
    assert unreached(dict.fromkeys((*OVERRIDES, Move, Propose, Fire, Roll), 1), played, SEEDS) == {}
