"""The random bot argues for every effect, and is never refused."""

from collections import Counter as Tally
from functools import cache

import pytest

from battlematrix import Argue
from battlematrix.bots.levels import make_bot
from tests.doors import Game
from tests.play.random_tables import PRESETS, load
from tests.play.wild import KINDS

SEEDS = range(10)


def talking_shop(seed):
    """Nobody can shoot far, so the battle lasts, and it is nearly all argument."""
    sides = [
        {
            "id": side,
            "players": 1 + seed % 2,
            "units": [
                {"type": "infantry", "weapon": "none", "stands": 2},
                {"type": "civilians", "stands": 2, "traits": ["elite"]},
                {"type": "artillery", "weapon": "popgun"},
            ],
            "dummies": 1,
        }
        for side in ("red", "blue")
    ]
    rules = {
        "base": PRESETS[seed % len(PRESETS)],
        "counters": True,
        "card_need": 3,
        "weapons": {"popgun": {"range": 2, "dice": 1, "heavy": True}},
        "rows": [{"matrix": "hit", "name": "Elite", "firer": "elite", "by": 1}],
        "empty_pack": "reshuffle",
    }
    # As printed, most changes are so large that a bot refuses them.
    rules["adviser"] = {"average_size": 4}
    return load(
        {"name": "Talk", "rules": rules, "table": {"width": 48, "depth": 48}, "rounds": 12, "sides": sides}
    )


@cache
def played(seed):
    """What the bots argued for and won. A refused action raises."""
    game = Game.new(talking_shop(seed), seed=seed, umpired=seed >= 4)
    bots = {seat: make_bot("random", seat, seed) for seat in ("red", "blue", "umpire")}
    view, put, won = game.view("umpire"), [], Tally()
    while view.asked:
        prompt, made = view.asked[0], view.arguments_made
        action = bots[prompt.side].choose(seen := game.view(prompt.player))
        put += [(seen, action)] if isinstance(action, Argue) else []
        game.act(prompt.player, action, seen.number)
        view = game.view("umpire")
        if view.arguments_made > made and view.arguments[-1].won:
            event = next(each for _, each in reversed(put) if each.effects or each.ready_made)
            won.update(effect.kind for effect in event.effects)
    return put, won


def test_the_bot_makes_and_wins_arguments_of_every_effect():
    assert len(KINDS) == 18
    assert set(sum((played(seed)[1] for seed in SEEDS), Tally())) == set(KINDS) - {"points"}


@pytest.mark.parametrize(("kind", "what"), [("control", ""), ("forbid", "move"), ("visibility", "revealed")])
def test_the_bot_aims_what_hurts_at_the_enemy(kind, what):
    aimed = [
        view.piece(effect.target.pieces[0]).side != view.prompt.side
        for seed in SEEDS
        for view, argue in played(seed)[0]
        for effect in argue.effects
        if effect.kind == kind and what in ("", effect.what)
    ]
    assert aimed and all(aimed)


def test_the_bot_has_words_for_all_but_ready_made_arguments():
    assert all(argue.text or argue.ready_made for seed in SEEDS for _, argue in played(seed)[0])
