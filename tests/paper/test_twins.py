"""The twin test, for what is made afterwards: a seat's report, kit and replay."""

from functools import cache

import pytest

from battlematrix.battle.game import history_of
from battlematrix.paper.battle.print_kit import KitViews
from battlematrix.paper.battle.report import ReportViews
from battlematrix.ui.replay.battle_replay import BattleReplay
from tests.paper.reading import kit_of, report_of
from tests.play.twins import Twins


@cache
def played_out(seed):
    twins = Twins(seed)
    for _ in twins.steps():
        pass
    assert twins.games[0].view("umpire") != twins.games[1].view("umpire")
    return twins


def everything(game, seat):
    history = history_of(game)
    moments = history.moments(seat)
    views = [history.view(seat, moment) for moment in range(len(moments))]
    return moments, views, ReportViews.of(game, seat), KitViews.of(game, seat)


@pytest.mark.parametrize("seed", (0, 4))
def test_all_that_they_are_made_from_is_alike(seed):
    twins = played_out(seed)
    for seat in "table", *twins.onlookers, f"{twins.onlookers[0]}.1":
        assert everything(twins.games[0], seat) == everything(twins.games[1], seat)


def test_the_files_are_the_same_bytes_and_the_replay_the_same_pixels(sit):
    twins = played_out(0)
    (one, other), onlooker = twins.games, twins.onlookers[0]
    assert twins.tally["private steps"] and one.view("table").round > 1
    for make in report_of, kit_of:
        assert make(one, onlooker) == make(other, onlooker)
        assert make(one, twins.keeper) != make(other, twins.keeper)
    players = [sit(size=(800, 450)) for _ in twins.games]
    for player, game in zip(players, twins.games, strict=True):
        player.app.show(BattleReplay(player.app, game, player.app.go_home))
    seat_key = str(2 + [side.id for side in one.view("table").sides].index(onlooker))
    for key in "E", "A", seat_key, "Y", *["Right"] * 6, *["Shift+Right", "Right", "Tab"] * 4, "E":
        for player in players:
            player.key(key)
        assert players[0].pixels() == players[1].pixels()
    assert players[0].app.screen.view.seat == onlooker
