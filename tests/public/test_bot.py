"""The computer's levels, as another program uses them."""

import pytest

import battlematrix as bm
from tests.window.fields import skirmish


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "skirmish.yaml").write_text(skirmish(base="battle-matrix-cards"), encoding="utf-8")
    return path


def played(game, bot):
    actions = []
    while asked := game.view("table").asked:
        view = game.view(asked[0].player)
        actions.append(bot.choose(view))
        assert bot.choose(game.view(view.seat)) == actions[-1]
        game.act(view.seat, actions[-1], view.number)
    return actions


@pytest.mark.parametrize("umpired", [False, True])
@pytest.mark.parametrize("level", ["random", "rush", "regular", "veteran"])
def test_one_bot_plays_every_seat_to_the_end(table, level, umpired):
    game = bm.Game.new(table, seed=1, umpired=umpired)
    assert any(isinstance(action, bm.Move) for action in played(game, bm.Bot(level, seed=1)))
    assert game.view("table").over


def test_a_seed_repeats_the_game_even_with_a_bot_that_has_played_before(table):
    bot = bm.Bot("veteran", seed=1)
    assert played(bm.Game.new(table, seed=2), bot) == played(bm.Game.new(table, seed=2), bot)


def test_a_move_that_is_taken_back_is_made_again(table):
    game, bot = bm.Game.new(table, seed=1), bm.Bot("rush", seed=1)
    while True:
        view = game.view(game.view("table").asked[0].player)
        after = game.act(view.seat, action := bot.choose(view), view.number)
        if isinstance(action, bm.Move) and after.can_undo:
            break
    assert bot.choose(game.undo(view.seat)) == action


def test_misuse_is_named(table):
    with pytest.raises(ValueError, match="random, rush, regular, veteran"):
        bm.Bot("general")
    with pytest.raises(ValueError, match="table is not being asked"):
        bm.Bot("rush").choose(bm.Game.new(table).view("table"))
    with pytest.raises(TypeError, match="battle's View"):
        bm.Bot("rush").choose(bm.Game.new("the-inheritance").view("table"))
