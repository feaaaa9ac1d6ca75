"""Random games never crash, stall or break an invariant, and reopen as they were."""

import json
from collections import Counter as Tally
from functools import cache
from typing import get_args

import pytest

from battlematrix import Action, FinishDeploying
from battlematrix.battle.effects import kind_of
from battlematrix.battle.rules.umpiring import OVERRIDES
from battlematrix.battle.view import Task
from battlematrix.bots.levels import make_bot
from battlematrix.content.rule_settings import settings_of
from battlematrix.content.ruleset import BUILT_IN_TERRAIN
from tests.doors import Game, all_of, take_a_go
from tests.play.oracle import shapes_of
from tests.play.random_games import RandomGame, all_views
from tests.play.random_tables import PRESETS, SWITCHES, WITH_RESERVES, is_umpired, load, random_plan
from tests.play.wild import KINDS, MAKERS

# In game 2, a wild order names a stand under a counter: see the corners.
SEEDS = [*range(32), 33, 35, 43, WITH_RESERVES, WITH_RESERVES + 3, WITH_RESERVES + 12]


@cache
def played(seed):
    playing = RandomGame(seed)
    for _ in playing.steps():
        pass
    return playing.tally, playing.views["table"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_game_keeps_every_invariant_to_its_end(seed):
    assert played(seed)[1].over


def test_random_games_reach_every_part_of_the_rules():
    tally = sum((played(seed)[0] for seed in SEEDS), Tally())
    floors = {"refusals": 1000, "wild actions taken": 40, "undos": 40, "umpire's undos": 10}
    floors |= dict.fromkeys(("move", "spot", "reveal", "fire", "duck", "loss", "morale", "Roll"), 40)
    floors |= dict.fromkeys(("argument", "effect", "cards", "Argue", "Judge", "Discard"), 40)
    floors |= {
        kind.__name__: 1
        for kind in MAKERS
        if kind.__name__ not in (*floors, "Recall", "LastRound", "Propose")
    }
    floors |= {f"asked to {task}": 3 for task in get_args(Task)}
    # A trait does nothing without rows, which these games lack. `test_bot.py` sees one won.
    floors |= {f"{kind} won": 1 for kind in KINDS if kind_of(kind).may_be_argued and kind != "trait"}
    assert {name: tally[name] for name in floors if tally[name] < floors[name]} == {}


def test_the_generators_leave_nothing_out():
    plans = [random_plan(seed) for seed in SEEDS]
    sides = [side for plan in plans for side in plan["sides"]]
    assert {*MAKERS, *OVERRIDES} == set(Action.__subclasses__())
    assert {len(plan["sides"]) for plan in plans} == {2, 3, 4}
    assert {feature["kind"] for plan in plans for feature in plan["terrain"]} == set(BUILT_IN_TERRAIN)
    assert {unit["type"] for side in sides for unit in side.get("units", ())} == set(
        load(plans[0]).rules.troops
    )
    assert {side["players"] for side in sides} == {1, 2, 3}
    assert {(plan["rules"]["base"], is_umpired(seed)) for seed, plan in zip(SEEDS, plans, strict=True)} == {
        (preset, umpired) for preset in PRESETS for umpired in (False, True)
    }
    settings = settings_of(load(plans[0]).rules)
    assert set(SWITCHES) == {path for path in settings if "." not in path}
    assert all({str(v).lower() for v in SWITCHES[name]} >= set(settings[name].choices) for name in SWITCHES)
    thrown = {switch for plan in plans for switch in plan["rules"].items()}
    assert thrown >= {(name, value) for name, values in SWITCHES.items() for value in values}


@pytest.mark.parametrize("seed", (1, 5, 6))
def test_reopening_at_any_step_gives_the_same_views_and_the_same_future(tmp_path, seed):
    path = tmp_path / "game.battle"
    playing, half_done = RandomGame(seed, save=path), 0
    for step, _ in enumerate(playing.steps()):
        if step > 60 and step % 15:  # Opening a long game at every step would take the square of its length.
            continue
        playing.game.close()
        playing.game = Game.open(path)
        assert (all_views(playing.game), playing.game.notices) == (playing.views, [])
        half_done += any(prompt.task == "roll" for prompt in playing.views["table"].asked)
        if step % 15 == 0:
            texts = [
                json.dumps(all_of(view)) for view in (playing.game.view("umpire"), playing.views["umpire"])
            ]
            assert texts[0] == texts[1]
    playing.game.close()
    assert playing.views["table"] == played(seed)[1]
    assert half_done or "typed" not in playing.views["table"].dice.values()


def test_a_bot_answers_only_for_its_own_side():
    plan = random_plan(0) | {
        "sides": [{"id": side, "units": [{"type": "infantry"}]} for side in ("red", "blue")]
    }
    game, bots = Game.new(load(plan), seed=0), {"red": make_bot("random", "red", 0)}
    while take_a_go(game, bots):
        pass
    assert [(prompt.side, prompt.task) for prompt in game.view("table").asked] == [("blue", "deploy")]


def test_sides_whose_zones_overlap_do_not_start_on_top_of_each_other():
    corner = [[0, 0], [2, 0], [2, 2], [0, 2]]
    sides = [{"id": side, "deploy": corner, "units": [{"type": "infantry"}]} for side in ("red", "blue")]
    plan = {
        "name": "One corner",
        "rules": "battle-matrix",
        "table": {"width": 24, "depth": 24},
        "sides": sides,
    }
    game = Game.new(load(plan), seed=0)
    for side in ("red", "blue"):
        game.act(side, FinishDeploying(), game.view(side).number)
    (one,), (other,) = map(shapes_of, game.view("table").pieces)
    assert one.intersection(other).area < 0.001
