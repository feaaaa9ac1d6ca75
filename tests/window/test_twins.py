"""The twin test, for pixels: whatever an onlooker does at the window, both games look the same."""

from itertools import islice

import pytest

from battlematrix.drawing.snapshot import png_of
from battlematrix.interaction.battle.session import POLLS
from battlematrix.ui.console.screen import Console
from tests.play.twins import twin_steps


def look_about(player, onlooker):
    """Yields after each thing that an onlooker could do to learn something."""
    sitting = player.session
    sitting.refresh()
    player.send()
    yield
    if sitting.prompt is None or sitting.prompt.side != onlooker or sitting.prompt.task in POLLS:
        return
    player.key("Space")
    yield
    if sitting.prompt.task not in ("spot", "move", "shoot"):
        return
    ours, theirs = player.view.friends(onlooker), player.view.enemies(onlooker)
    for piece in ours[:1]:
        player.click(piece.bases[0].centre)
        for enemy in theirs[-2:]:
            player.point_at(enemy.bases[0].centre)
            yield
        player.pick_up(piece.bases[0].centre)
        player.point_at(theirs[-1].centre)
        yield
        player.key("Esc")
        player.click_pixel((0, 0))
    player.app.dismiss()
    player.app.screen._tool.cancel()
    for enemy in theirs[-1:]:
        player.click(enemy.bases[0].centre)
        yield


def seeds():
    """Those whose movement is fixed, since picking up a piece would otherwise roll a die."""
    games = ((seed, next(twin_steps(seed))[0]) for seed in range(100))
    return [
        seed for seed, game in islice((g for g in games if g[1].view("table").rules.movement == "fixed"), 3)
    ]


@pytest.mark.parametrize("seed", seeds())
def test_an_onlooker_sees_the_same_pixels(sit, seed):
    players, frames = [], 0
    for one, other, onlooker in islice(twin_steps(seed), 30):
        if not players:
            players = [sit(size=(1024, 600)), sit(size=(1024, 600))]
            for player, game in zip(players, (one, other), strict=True):
                player.app.show(Console(player.app, game, {}))
                if player.view.umpired:
                    player.key("H")
        for _ in zip(*(look_about(player, onlooker) for player in players), strict=True):
            assert players[0].words == players[1].words
            assert players[0].pixels() == players[1].pixels()
            frames += 1
    assert one.view("umpire") != other.view("umpire")
    assert frames > 25
    for seat in ("table", onlooker):
        assert png_of(one.view(seat)) == png_of(other.view(seat))
