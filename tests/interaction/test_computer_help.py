"""What the computer does for a person, and against one with no window."""

from contextlib import closing
from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean
from time import monotonic

import pytest

from battlematrix.battle.actions import AgreeToEnd, EndTurn, PlayWith
from battlematrix.battle.game import Game
from battlematrix.bots.bot_process import BotProcess
from battlematrix.bots.fighting.starting_places import placements_for_a_person
from battlematrix.interaction.battle import computer_players
from battlematrix.phones.headless_host import HeadlessHost
from battlematrix.phones.links import Links, seats_of
from tests.phones.thumb import Thumb
from tests.window.fields import skirmish

CONVOY = """
name: Convoy
rules: battle-matrix
table: {width: 36, depth: 36}
objectives: [{at: [18, 20]}]
sides:
  - id: red
    deploy: [[0, 0], [36, 0], [36, 12], [0, 12]]
    units: [{name: Mules, type: infantry, weapon: none}, {type: infantry, stands: 3}, {type: infantry, stands: 3}]
    dummies: 3
  - {id: blue, units: [{type: infantry}]}
"""
LYING_IN_WAIT = """
name: Lying in wait
rules: {base: battle-matrix, saves: none}
table: {width: 36, depth: 36}
rounds: 8
first: blue
terrain: [{kind: building, area: [[15, 2], [21, 2], [21, 6], [15, 6]]}]
sides:
  - {id: red, units: [{name: Guards, type: infantry, stands: 3, at: [18, %d]}]}
  - {id: blue, units: [{name: Scouts, type: infantry, stands: 3, at: [18, 20], hidden: true}]}
"""


def game_of(tmp_path, text, **options):
    (path := tmp_path / "table.yaml").write_text(text, encoding="utf-8")
    return Game.new(path, seed=1, **options)


def test_the_rest_are_placed_with_the_baggage_behind_and_dummies_among_the_troops(tmp_path):
    view = game_of(tmp_path, CONVOY).view("red")
    mules = next(unit.id for unit in view.reserve("red").units if unit.name == "Mules")
    troops, dummies = [], []
    for seed in range(12):
        depths = [(each.piece, each.at[1]) for each in placements_for_a_person(view, Random(seed))]
        armed = [y for piece, y in depths if piece not in (mules, "dummy")]
        assert dict(depths)[mules] <= min(armed) and dict(depths)[mules] < mean(armed) - 1
        for piece, y in depths:
            (dummies if piece == "dummy" else troops).append(y)
    assert len(troops) == len(dummies) == 36 and abs(mean(troops) - mean(dummies)) < 1


@pytest.mark.parametrize("y, volleys", [(4, "Fire no volleys"), (17, "Fire 1 volley")], ids=["long", "short"])
def test_fire_all_holds_a_feeble_shot_from_under_a_counter(tmp_path, y, volleys):
    blue = Thumb(game_of(tmp_path, LYING_IN_WAIT % y), "blue")
    blue.press("Finish moving", "Fire all")
    assert blue["play"]["main"]["label"] == volleys
    assert blue.reads("too feeble") == (y == 4)
    blue.press(next(label for label in blue.buttons if "Scouts" in label))
    assert blue["play"]["main"]["label"] != volleys


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setattr(computer_players, "BotProcess", partial(BotProcess, apart=False))
    game = game_of(tmp_path, skirmish("saves: none, events: none"), bots={"red": "rush"})
    links = Links(game, seats_of(game, game.bots))
    with closing(HeadlessHost(game, links, ("127.0.0.1", 0), False, pytest.fail)) as host:
        yield game, host


def test_with_no_window_the_computer_takes_its_turn_a_step_at_a_time(served):
    game, host = served
    game.act("blue", EndTurn(), game.number("blue"))
    times, number, start = [], game.number("table"), monotonic()
    for tenth in range(600):
        host.attend(start + tenth / 10)
        if game.view("table").asked[0].side == "blue":
            break
        times += [tenth / 10] * (game.number("table") - number)
        number = game.number("table")
    assert len(times) >= 3 and all(later - sooner >= 0.35 for sooner, later in pairwise(times))
    assert game.view("table").asked[0].side == "blue"


@pytest.mark.parametrize(("flag", "ends"), [([10, 10], True), ([18, 18], False), ([2, 17], False)])
def test_the_computer_agrees_to_end_only_a_battle_that_it_is_not_losing(tmp_path, flag, ends):
    """The flag is beside its own Guards, the enemy's Gunners, or a counter that it cannot know for a dummy."""
    text = skirmish().replace("at: [10, 9]", f"at: {flag}")
    game = game_of(tmp_path, text, bots={"red": "rush"})
    links = Links(game, seats_of(game, game.bots))
    with closing(HeadlessHost(game, links, ("127.0.0.1", 0), False, pytest.fail)) as host:
        game.act("blue", AgreeToEnd(), game.number("blue"))
        host.attend(0)
    assert game.view("table").over == ends


def test_with_no_window_the_computer_agrees_at_once(served):
    game, host = served
    game.act("blue", PlayWith(lenient=True), game.number("blue"))
    host.attend(0)
    assert game.view("table").lenient
    game.act("blue", AgreeToEnd(), game.number("blue"))
    host.attend(0)
    assert game.view("table").over
