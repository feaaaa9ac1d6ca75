import pytest

from battlematrix import Refused
from battlematrix.story.actions import Bid, Move


def after_a_success(play, *switches, **options):
    table = play("mountain-rescue", *switches, players=2, **options)
    table.do("guides", Bid())
    table.argue("guides", kind="coins", amount=1)
    table.roll(6)
    table.game.keep_time(100)
    return table


def test_it_runs_out_after_thirty_seconds_in_which_its_holder_was_not_busy(play):
    table = after_a_success(play)
    game = table.game
    assert [game.keep_time(150, ["guides"]), game.keep_time(179, ["mountain"])] == [False, False]
    assert game.seconds_left == 1
    assert game.keep_time(180)
    assert (game.seconds_left, table.view.asked) == (None, ("guides", "mountain"))
    with pytest.raises(Refused):
        game.undo("guides")


def test_its_holder_cannot_restart_it(play):
    table = after_a_success(play, "free-movement")
    table.game.keep_time(120)
    table.do("guides", Move("marta", "ridge"))
    table.do("guides", Bid())
    table.game.keep_time(121)
    table.game.undo("guides")
    table.game.keep_time(122)
    assert table.game.seconds_left == 10


def test_nothing_runs_on_a_clock_by_post(play):
    table = after_a_success(play, by_post=True)
    assert (table.game.keep_time(1000), table.game.seconds_left, table.view.asked) == (
        False,
        None,
        ("guides",),
    )
