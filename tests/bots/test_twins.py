"""A bot's moves do not depend on its enemy's secrets."""

import pytest

from battlematrix import EndTurn
from battlematrix.bots.levels import make_bot
from battlematrix.content.loading import load_scenario
from tests.bots.drill import IDLE
from tests.doors import Game
from tests.floors import unreached
from tests.play.twins import Twins


@pytest.mark.parametrize(("level", "seed"), [("rush", 0), ("regular", 2), ("veteran", 3), ("veteran", 6)])
def test_no_level_moves_differently_on_random_twin_tables(level, seed):
    def play(seed):
        twins = Twins(seed, level=level)
        for _ in twins.steps():
            pass
        return twins.tally

    assert unreached({"public steps": 21}, play, [seed]) == {}


def hiding_places(game):
    return {
        each.centre: [unit.name for unit in each.units]
        for each in game.view("boers").counters
        if each.side == "boers"
    }


@pytest.mark.parametrize("level", ["rush", "regular", "veteran"])
def test_the_column_marches_alike_into_any_ambush_until_it_finds_something(level):
    ambush = load_scenario("ambush")
    british, boers = ambush.sides
    turned = boers.model_copy(update={"deployments": boers.deployments[1:] + boers.deployments[:1]})
    games = [
        Game.new(ambush.model_copy(update={"sides": (british, side)}), seed=4) for side in (boers, turned)
    ]
    assert hiding_places(games[0]) != hiding_places(games[1])
    bots, alike = [make_bot(level, "british", 4) for _ in games], 0
    while not any(line.topic == "reveal" and line.side == "boers" for line in games[0].view("table").log):
        prompt = games[0].view("table").asked[0]
        views = [game.view(prompt.player) for game in games]
        actions = [IDLE.get(prompt.task, EndTurn())] * 2
        if prompt.side == "british":
            actions = [bot.choose(view) for bot, view in zip(bots, views, strict=True)]
            assert actions[0] == actions[1]
            alike += 1
        for game, action, view in zip(games, actions, views, strict=True):
            game.act(prompt.player, action, view.number)
    assert alike > 12
