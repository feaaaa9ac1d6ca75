"""A story's phones beside the window or with none, and the way into its battles and back."""

import json
from contextlib import closing

import pytest

from battlematrix.battle.actions import AgreeToEnd
from battlematrix.phones.headless_host import HeadlessHost
from battlematrix.phones.links import Links, seats_of
from battlematrix.story.actions import Argue
from tests.doors import Game
from tests.phones.story_kit import at_the_bridge, begun, do
from tests.phones.thumb import Thumb, controls_of
from tests.phones.wire import Reader, Wire


def deploy_and_agree_to_end(battle):
    for side in battle.view("table").sides:
        Thumb(battle, side.id).press("Place the rest", "Finish deploying")
    do(battle, "umpire", AgreeToEnd())
    while asked := battle.view("table").asked:
        thumb = Thumb(battle, asked[0].side)
        thumb.press(thumb["play"]["others"][0]["label"])


def test_with_no_window_the_same_links_go_to_the_battle_and_come_back(tmp_path):
    with at_the_bridge(save=tmp_path / "war.battle") as game:
        duchy, league, onlooker = game.view("table").seats
        hosting = HeadlessHost(game, Links(game, seats_of(game)), ("127.0.0.1", 0), False, pytest.fail)
        link = hosting.server.link(duchy)

        def page(seat):
            return Reader(Wire(hosting.server, lambda: hosting.attend(0)), seat)

        try:
            reader = page(duchy)
            press = {"do": "press", "id": reader.frame["play"]["main"]["id"], "number": 0}
            reader.wire.gesture(duchy, **press)
            headings = [page(seat).frame["heading"] for seat in (duchy, league, onlooker, "table")]
            assert [each["seat"] for each in headings] == ["The Duchy", "The League", *["The table"] * 2]
            deploy_and_agree_to_end(hosting._battle)
            for now in (0, 14):
                hosting.attend(now)
            assert game.view("table").stage.step == "battle"
            hosting.attend(15)
            assert "battle of" in str(page(league).log) and hosting.server.link(duchy) == link
            assert [fact.kind for fact in game.view("table").facts].count("battle") == 1
        finally:
            hosting.close()


def test_a_story_that_is_served_again_returns_to_its_battle(tmp_path):
    with at_the_bridge(save=tmp_path / "war.battle") as game, game.battle() as battle:
        for side in battle.view("table").sides:
            Thumb(battle, side.id).press("Place the rest", "Finish deploying")
    with Game.open(tmp_path / "war.battle") as game:
        links, at = Links(game, seats_of(game)), ("127.0.0.1", 0)
        with closing(HeadlessHost(game, links, at, False, pytest.fail)) as hosting:
            wire = Wire(hosting.server, lambda: hosting.attend(0))
            view = json.loads(wire.fetch(wire.path("league", "/view")).body)
    assert (view["seat"], view["round"]) == ("attacker", 1)


def wire_to(player):
    return Wire(player.app.screen.phones.server, lambda: player.app.turn([], player.clock))


def test_the_window_keeps_its_own_draft_shows_a_phones_dice_and_speaks_for_a_dead_phone(sit):
    game = begun("river-war")
    duchy, league = game.view("table").seats
    player = sit(game)
    player.key("F4")
    assert "The League" in player.buttons and "Referee" not in player.buttons
    player.key("Enter", "Enter")
    player.type("We dig in")
    wire = wire_to(player)
    phone = Reader(wire, league)

    def press(label):
        phone.reach(game.number(league))
        phone.send(do="press", id=dict(controls_of(phone.frame["play"]))[label])

    press("Pass")
    player.key("Enter", "Enter")
    assert game.view("table").floor[0].said == Argue("We dig in")
    player.key("P")
    press("No more to say")
    press("Roll")
    player.send()
    assert player.reads("The dice")
    for _ in range(3):
        player.send(after=3)
    assert player.reads("Speaking: The Duchy")
    assert player.reads("What happens next?") and player.reads("On phones: The League.")
    phone.connection.close()
    wire.read(wire.connect(), lambda _: not wire.server.is_in_touch(league))
    player.send()
    assert player.reads("The League (out of touch)")
    player.press("The League")
    player.key("P")
    assert game.view("table").asked == (duchy,)


def test_all_the_rest_pass_leaves_out_a_player_who_is_writing_on_a_phone(sit):
    game = begun("missing-cipher")
    player = sit(game)
    player.key("F4", "Enter")
    phone = Reader(wire_to(player), "navy")
    phone.press_main()
    player.send()
    assert player.reads("The Navy (writing)")
    player.press("All the rest pass")
    assert game.view("table").asked == ("navy",) and player.reads("Still writing: The Navy.")
    player.key("P")
    assert game.view("table").asked != ("navy",)


def test_from_the_window_phones_follow_into_a_battle_and_back(sit, tmp_path):
    game = at_the_bridge(save=tmp_path / "war.battle")
    duchy = game.view("table").seats[0]
    player = sit(game)
    player.key("F4", "Enter")
    link = wire_to(player).server.link(duchy)
    assert Reader(wire_to(player), duchy).frame["heading"]["game"] == "The river war"
    player.press("Fight it out")
    wire = wire_to(player)
    assert wire.server.link(duchy) == link
    assert Reader(wire, duchy).frame["scene"] and player.session.away
    wire.server.replace_link(duchy)
    replaced = wire.server.link(duchy)
    deploy_and_agree_to_end(player.session.game)
    player.app.go_home()
    assert wire_to(player).server.link(duchy) == replaced != link
    assert "battle of" in str(Reader(wire_to(player), duchy).log)
    assert replaced.endswith(Links(player.app.screen.session.game, [duchy]).tokens[duchy])


def test_with_no_window_a_battle_is_taken_up_in_the_file_that_it_moved_to(tmp_path):
    with at_the_bridge(save=tmp_path / "war.battle") as game:
        moved, duchy = tmp_path / "moved.battle", game.view("table").seats[0]
        with game.battle() as battle:
            battle.save_as(moved)
            Thumb(battle, battle.view("table").sides[0].id).press("Place the rest", "Finish deploying")
            played = battle.number("umpire")
        links, at = Links(game, seats_of(game)), ("127.0.0.1", 0)
        with closing(HeadlessHost(game, links, at, False, pytest.fail, saved=lambda: [moved])) as hosting:
            assert Reader(Wire(hosting.server, lambda: hosting.attend(0)), duchy).frame["scene"]
            assert (hosting._battle.path, hosting._battle.number("umpire")) == (moved, played)
