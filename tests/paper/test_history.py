"""The past as the replay gives it, against the views that were seen at the time."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

import pytest

from battlematrix import AgreeToEnd, FinishMoving, Refused
from battlematrix.battle.game import history_of
from battlematrix.bots.levels import make_bot
from tests.battle.debate import Debate
from tests.battle.kit import HOME, NEAR, Table, unit
from tests.doors import Game
from tests.play.random_games import RandomGame
from tests.play.random_tables import dice_mode, is_umpired, load, random_plan


def told(view):
    """Without what is being asked, which a replay does not show."""
    plain = {"prompt": None, "asked": (), "may_argue": (), "case": None, "number": 0, "can_undo": False}
    return replace(view, **plain)


def play(game, steps):
    for _ in range(steps):
        if asked := game.view("table").asked:
            view = game.view(asked[0].player)
            game.act(view.seat, make_bot("random", asked[0].side, len(view.log)).choose(view), view.number)
            yield


def end(game):
    """Only a game that is over has branches with the same dice."""
    while not (view := game.view("umpire")).over:
        with suppress(Refused):
            game.act("umpire", AgreeToEnd(), view.number)
        list(play(game, 1))


@pytest.mark.parametrize("seed", range(2))
def test_each_moment_is_what_the_seat_saw_then(seed):
    game = Game.new(load(random_plan(seed)), seed=seed, dice=dice_mode(seed), umpired=is_umpired(seed))
    sides = game.view("table").sides
    seen = {seat: {} for seat in ("table", "umpire", sides[0].id, sides[1].seats[-1])}
    for _ in chain([None], play(game, 60)):
        for seat, views in seen.items():
            views.setdefault(game.number(seat), told(game.view(seat)))
    history = history_of(game)
    for seat, views in seen.items():
        assert [told(history.view(seat, n)) for n in range(len(history.moments(seat)))] == list(
            views.values()
        )


@pytest.mark.parametrize("seed", range(2))
def test_a_branch_from_any_moment_of_a_game_with_undos_stands_there_and_plays_on(seed, tmp_path):
    wild = RandomGame(seed)
    list(islice(wild.steps(), 60))
    game, history = wild.game, history_of(wild.game)
    moments = range(len(history.moments("umpire")))
    assert told(history.view("umpire", moments[-1])) == told(game.view("umpire"))
    end(game)
    for moment in moments[::5]:
        with game.branch("umpire", moment, fresh_dice=False) as branch:
            assert told(branch.view("umpire")) == told(history.view("umpire", moment))
            branch.save_as(path := tmp_path / f"{moment}.battle")
            list(play(branch, 2))
            assert Game.open(path, read_only=True).view("umpire") == branch.view("umpire")
        list(play(game.branch("umpire", moment, fresh_dice=True), 1))


def test_what_was_taken_back_is_not_replayed():
    table = Table([unit("Foot", HOME)], [unit("Picket", (50, 70))])
    table.move("Foot", (20, 12))
    table.game.undo("red")
    table.move("Foot", (22, 10))
    history = history_of(table.game)
    assert [history.view("blue", n).units[0].centre for n in range(len(history.moments("blue")))] == [
        HOME,
        (22, 10),
    ]


def test_a_branch_has_the_same_dice_or_fresh_ones():
    table = Table([unit("Foot", HOME, stands=12)], [unit("Picket", NEAR, stands=12)], dice="automatic")
    table.act("red", FinishMoving())
    original, moment = table.game, len(history_of(table.game).moments("red")) - 1

    def volley(game):
        table.game = game
        table.fire("Foot", "Picket")
        return table.log(topic="fire")[0].dice

    first = volley(original)
    assert len(first) == 12
    assert volley(original.branch("red", moment, fresh_dice=False)) != first, "it is not over"
    end(original)
    assert volley(original.branch("red", moment, fresh_dice=False)) == first
    assert volley(original.branch("red", moment, fresh_dice=True)) != first


def test_a_branch_in_the_middle_of_a_volley_asks_again_or_starts_it_again():
    table = Debate("pbom").hit()
    moment = len(history_of(table.game).moments("blue")) - 1
    end(table.game)
    assert table.game.branch("blue", moment, fresh_dice=False).view("blue").prompt.task == "save"
    fresh = table.game.branch("blue", moment, fresh_dice=True)
    assert fresh.view("red").prompt.task == "shoot"
    assert not any(line.topic == "fire" for line in fresh.view("red").log)
