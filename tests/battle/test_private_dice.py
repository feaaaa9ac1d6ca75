"""Real dice for hidden troops."""

import pytest

from battlematrix.battle.actions import FinishMoving, Fire, Roll, RollMovement
from battlematrix.errors import Refused
from tests.window.player import game_from

FIELD = """
name: Field
rules: {base: battle-matrix, %s}
table: {width: 36, depth: 24}
first: red
sides:
  - id: red
    units: [{name: Guards, type: infantry, stands: %d, at: [10, 10], hidden: %s}]
  - id: blue
    units: [{name: Rifles, type: infantry, stands: 4, at: [%d, 14], hidden: true}]
    dummies: [[%d, 14]]
"""
NEEDS = "matrices: {duck: {open: {short: 4}}}"


def act(game, seat, action):
    game.act(seat, action, game.number(seat))


def firing(tmp_path, stands=3, hidden=False, real=True, **options):
    text = FIELD % (NEEDS, stands, str(hidden).lower(), *((10, 30) if real else (30, 10)))
    game = game_from(tmp_path, text, seed=1, dice="typed-secret", **options)
    act(game, "red", FinishMoving())
    act(game, "red", Roll(faces=(1,)))
    view = game.view("red")
    unit = (
        view.counters[[each.side for each in view.counters].index("red")].units[0]
        if hidden
        else view.units[0]
    )
    target = next(each for each in view.counters if each.centre == (10, 14))
    act(game, "red", Fire(unit=unit.id, target=target.id))
    return game


def faces_in(game, seat, topic):
    return [die.face for line in game.view(seat).log if line.topic == topic for die in line.dice]


def test_a_counter_under_fire_is_asked_alike_whether_or_not_it_is_a_dummy(tmp_path):
    games = [firing(tmp_path, real=real) for real in (True, False)]
    for seat, faces in (("red", (6, 6, 1)), ("blue", (4, 3, 6))):
        for game in games:
            assert game.view(seat).prompt.dice == 3
            act(game, seat, Roll(faces=faces))
        assert all(games[0].view(other) == games[1].view(other) for other in ("red", "table"))
    assert (faces_in(games[0], "blue", "duck"), faces_in(games[0], "blue", "morale")) == ([4, 3], [6])
    assert [len(unit.stands) for each in games[0].view("blue").counters for unit in each.units] == [3]


def test_only_a_hidden_firers_side_and_the_umpire_learn_how_many_dice(tmp_path):
    games = [firing(tmp_path, stands, hidden=True) for stands in (2, 4)]
    assert [game.view("red").prompt.dice for game in games] == [2, 4]
    assert games[1].view("umpire").asked[0].dice == 4
    assert all(games[0].view(other) == games[1].view(other) for other in ("blue", "table"))
    with pytest.raises(Refused, match="Give 2 dice"):
        act(games[0], "red", Roll(faces=(6,)))
    with pytest.raises(Refused, match="Red must roll first"):
        act(games[0], "blue", Roll(faces=(6,)))
    for game, faces in zip(games, [(6, 2), (1, 2, 6, 3)], strict=True):
        act(game, "red", Roll(faces=faces))
        assert faces_in(game, "red", "fire") == list(faces)
    assert all(games[0].view(other) == games[1].view(other) for other in ("blue", "table"))


def test_the_program_may_be_left_to_roll(tmp_path):
    game = firing(tmp_path, hidden=True)
    act(game, "red", Roll())
    assert len(faces_in(game, "red", "fire")) == 3


def test_a_counters_further_movement_dice(tmp_path):
    game = game_from(tmp_path, FIELD % ("movement: variable", 3, "true", 10, 30), dice="typed-secret")
    counter = next(each.id for each in game.view("red").counters if each.side == "red")
    for action in (RollMovement(pieces=(counter,)), Roll(faces=(2,)), Roll(faces=(3, 4, 5))):
        act(game, "red", action)
    assert game.view("red").piece(counter).known.dice == (2, 3, 4, 5)
