"""Rules and switches that several games have, tried in each of them."""

import pytest

from battlematrix.story.actions import Argue, Begin, Bid, Fight, Rate, Roll
from tests.doors import Game
from tests.story.table import story

COIN_GAMES = ["the-inheritance", "night-train", "mountain-rescue"]


def first_argument(table):
    """One that can be countered."""
    seat = table.view.seats[0]
    table.argue(seat, kind="event" if table.view.rules.order == "initiative" else "argument")
    return seat


def offered(table, seat, kind):
    return next(f for f in table.game.forms(seat) if isinstance(f.action, Argue) and f.action.kind == kind)


@pytest.mark.parametrize("name", COIN_GAMES)
def test_the_oldest_hosts_unless_anyone_may(name):
    oldest, anyone = (
        Game.new(story(name), players=3, oldest=1, switches=on).view("table") for on in ([], ["anyone-hosts"])
    )
    assert (oldest.asked, anyone.asked) == (oldest.seats[1:2], anyone.seats)


@pytest.mark.parametrize("name", COIN_GAMES)
@pytest.mark.parametrize(("switches", "rater"), [((), 1), (("one-referee",), 2), (("always-okay",), None)])
def test_who_rates(play, name, switches, rater):
    table = play(name, *switches, players=2)
    first_argument(table)
    table.all_pass()
    seats = (*table.view.seats, "umpire")
    assert [n for n, seat in enumerate(seats) if "Okay" in table.offers(seat)] == [rater] * bool(rater)


@pytest.mark.parametrize("name", COIN_GAMES)
def test_the_impossible_happens_on_six_sixes_and_rivals_lapse(play, name):
    table = play(name, players=3)
    maker, (_, other, third) = first_argument(table), table.view.seats
    table.argue(other, "Not so", kind="counter")
    table.all_pass()
    table.do(third, Rate(1, "impossible"))
    table.do(third, Rate(2, "okay"))
    table.do(maker, Roll((6, 6, 6, 6, 6, 6, 4, 1, 1)))
    assert (table.facts, table.view.floor) == ([], ())


@pytest.mark.parametrize(
    ("name", "switch", "kind"),
    [
        ("night-train", "movement-barriers", "cross"),
        ("mountain-rescue", "trouble", "trouble"),
        ("mountain-rescue", "story-coins", "story"),
        ("mountain-rescue", "trouble", "encounter"),
    ],
)
def test_what_is_open_to_counters(play, name, switch, kind):
    table = play(name, switch)
    seat = table.view.seats[0]
    table.do(seat, offered(table, seat, kind).filled(text="So"))
    assert table.step == "counter"


@pytest.mark.parametrize("kind", ["argument", "cross", "preparation", "solution", "job", "coins"])
def test_every_use_of_the_initiative_but_coins_is_okay_and_open_to_responses(play, kind):
    table = play("mountain-rescue", "anything")
    table.do("survivors", Bid())
    table.do("survivors", offered(table, "survivors", kind).filled(text="So"))
    table.roll(5 if kind == "coins" else 4)
    assert (table.step, len(table.facts)) == (("open", 0) if kind == "coins" else ("respond", 1))


@pytest.mark.parametrize("name", COIN_GAMES)
@pytest.mark.parametrize("players", [2, 3])
def test_a_referee_who_counters_does_not_rate_the_rival(play, name, players):
    table = play(name, players=players)
    maker, referee = first_argument(table), table.view.seats[1]
    table.argue(referee, "Not so", kind="counter", referee=maker)
    if table.step == "counter":
        table.all_pass()
    table.refuses(referee, Rate(1, "impossible"))
    table.refuses(maker, Rate(2, "impossible"))
    expected = (table.view.seats[2], "") if players == 3 else ("", "okay")
    assert [(each.referee, each.rating) for each in table.view.floor] == [expected] * 2


@pytest.mark.parametrize("players", [2, 3])
def test_two_or_three_may_play_classic(play, players):
    table = play("missing-cipher", players=players)
    table.argue("yard", "A lamp is lit")
    table.roll(4)
    assert (len(table.view.asked), table.facts) == (players, ["A lamp is lit."])


def test_classic_has_a_referee_who_hosts_and_armies_that_fight():
    war = story("river-war")
    cast = tuple(each.model_copy(update={"area": war.cast[0].area}) for each in war.cast)
    game = Game.new(war.model_copy(update={"cast": cast, "rules": story("missing-cipher").rules}))
    assert game.view("table").asked == ("umpire",)
    game.act("umpire", Begin(), game.number("umpire"))
    game.act("duchy", Fight(cast[0].area), game.number("duchy"))
    assert len(game.battle_scenario().sides) == 2


def test_a_campaign_needs_no_referee(play):
    table = play("river-war")
    assert table.offers("umpire") == []
