"""Battles with random triggers end, undo and reopen, and secret ones tell nobody else anything until they fire."""

from collections import Counter as Tally
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from battlematrix import Decree, Refused
from battlematrix.bots.levels import make_bot
from tests.doors import Game
from tests.play.club_games import TwinsWithTriggers
from tests.play.club_tables import with_a_when, with_secret_triggers, with_triggers
from tests.play.random_games import all_views
from tests.play.random_tables import dice_mode, load, random_plan
from tests.play.twin_tables import twin_tables
from tests.play.twins import check_alike
from tests.play.wild import Whim, wild_event

SEEDS = (3, 5, 10)


def next_step(chance, game, bots):
    """A seat, and an action that may be refused or a bot's that may not."""
    table, luck = game.view("table"), chance.random()
    if luck < 0.1:
        view = game.view("umpire")
        return "umpire", with_a_when(chance, view, Decree(effects=Whim(chance, view).effects())), True
    if luck < 0.25 and table.may_argue:
        view = game.view(chance.choice(table.may_argue))
        return view.seat, with_a_when(chance, view, wild_event(chance, view)), True
    prompt = chance.choice(table.asked)
    return prompt.player, bots[prompt.side].choose(game.view(prompt.player)), False


def position(game):
    return replace(game.view("umpire"), number=0, log=(), can_undo=False)


def play(seed, path):
    chance, scenario = Random(seed), load(with_triggers(random_plan(seed), seed))
    game = Game.new(scenario, seed=seed, dice=dice_mode(seed), umpired=bool(seed % 2), save=path)
    bots = {
        seat: make_bot("random", seat, seed) for seat in ("umpire", *(side.id for side in scenario.sides))
    }
    for _ in range(3000):
        if game.view("table").over:
            break
        seat, action, wild = next_step(chance, game, bots)
        before = position(game) if game._match.question is None and chance.random() < 0.15 else None
        try:
            game.act(seat, action, game.number(seat))
        except Refused:
            assert wild, f"the bot's {action!r} was refused"
            continue
        if before:
            game.undo("umpire")
            assert position(game) == before
    views = all_views(game)
    game.close()
    with Game.open(path) as reopened:
        assert all_views(reopened) == views
    return views["umpire"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_with_random_triggers_ends_undoes_and_reopens(seed, tmp_path):
    view = play(seed, tmp_path / "game.battle")
    assert view.over
    assert any(line.kind == "trigger-fired" for line in view.log)


@cache
def compared(seed):
    twins, tally = (
        TwinsWithTriggers(seed, lambda seed: with_secret_triggers(twin_tables(seed), seed)),
        Tally(),
    )
    for _ in twins.steps():
        check_alike(twins.games, twins.keeper)
        tally["steps"] += 1
    logs = (game.view("umpire").log for game in twins.games)
    tally["misses"] = sum(
        line.secret and line.topic == "effect" and bool(line.dice) for log in logs for line in log
    )
    return tally


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_else_can_tell_two_sets_of_secret_triggers_apart(seed):
    assert compared(seed)["steps"] > 1


def test_the_twins_walk_over_secret_triggers():
    tally = sum(map(compared, SEEDS), Tally())
    assert tally["steps"] > 150 and tally["misses"] > 3
