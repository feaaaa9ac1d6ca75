"""Two players and one computer."""

import pygame
import pytest

from tests.window.fields import MUSTER, skirmish
from tests.window.player import game_from


@pytest.fixture
def player(sit, tmp_path):
    return sit(game_from(tmp_path, skirmish(), seed=1))


def secrets_showing(player):
    return [word for word in ("Scouts", "dummy", "Snipers", "marmalade") if player.reads(word)]


def test_a_game_opens_curtained_and_each_side_sees_only_its_own(player):
    assert secrets_showing(player) == []
    player.key("Space")
    assert secrets_showing(player) == ["Scouts", "dummy"]
    player.key("X")
    assert player.reads("Over to Red")
    assert secrets_showing(player) == []
    player.press("Lift the curtain")
    assert secrets_showing(player) == ["Snipers", "marmalade"]


@pytest.mark.parametrize("dialog", ["B", "Esc", "F3"])
def test_secrets_are_hidden_at_one_key_even_with_a_dialog_open(player, dialog):
    player.key("Space", dialog)
    assert player.app.dialog and secrets_showing(player)
    player.key("H")
    assert player.app.dialog is None and secrets_showing(player) == []


def test_nothing_can_be_moved_behind_the_curtain(player):
    player.drag((18, 18), (18, 15))
    assert player.piece("Gunners").centre == (18, 18)


def test_more_presses_of_enter_or_clicks_never_lift_the_curtain(player):
    player.key("Space", "N")
    player.click((9.25, 16))
    player.click((10, 10))
    (where,) = [zone.rect.center for zone in player.app.canvas.zones if zone.label == "End turn"]
    for _ in range(3):
        player.click_pixel(where)
        player.key("Enter")
    assert player.reads("Over to Red")


def test_a_double_click_or_a_held_key_acts_once(player):
    player.key("Space")
    player.press("Spot")
    player.press("Finish moving", after=0.1)
    assert player.view.turn.step == "move"
    held = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r", scancode=0)
    player.send(held, held, held)
    assert (player.view.turn.side, player.view.turn.step) == ("blue", "shoot")


def test_where_a_player_was_looking_goes_with_their_secrets(player):
    player.key("Space")
    player.point_at((29, 20))
    player.wheel(6)
    player.key("X")
    assert not player.session.camera.zoomed


def test_with_secrets_hidden_troops_in_the_open_can_still_be_played(player):
    player.key("H")
    player.drag((18, 18), (18, 15))
    player.drag((29, 20), (29, 17))
    assert player.piece("Gunners").centre[1] < 16
    assert player.reads("Press Space to show your secrets")
    assert secrets_showing(player) == []


def test_undo_does_not_betray_a_secret_step(player):
    player.key("Space")
    player.click((29, 20))
    player.key("P")
    assert "Undo" in player.buttons
    player.key("H")
    assert "Undo" not in player.buttons
    player.key("Ctrl+Z", "Space")
    assert player.reads("Scouts · prone")


def test_spotted_troops_are_arranged_by_their_owner_with_no_secrets_on_screen(sit, tmp_path):
    text = skirmish("matrices: {spot: {still-open: {long: 1}}}").replace("[29, 5.5]", "[20, 3]")
    player = sit(game_from(tmp_path, text, seed=1))
    player.key("Space", "Enter")
    assert player.reads("Red: arrange Snipers")
    assert secrets_showing(player) == ["Snipers"]
    assert "Show my secrets" not in player.buttons
    player.key("Enter", after=0.1)
    assert player.reads("Red: arrange Snipers")
    player.key("Enter")
    assert player.reads("Blue: move")
    assert secrets_showing(player) == ["Snipers"]


def test_against_the_computer_the_curtain_comes_down_only_once(sit, tmp_path):
    player = sit(game_from(tmp_path, skirmish("counters: true"), seed=1, bots={"red": "random"}))
    player.key("Space", "X")
    for _ in range(40):
        assert not player.reads("marmalade")
        player.key("Enter") if player.view.prompt else player.wait(0.6)
        if player.view.round == 2:
            break
    assert (player.view.round, player.view.seat) == (2, "blue")


def test_deployment(sit, tmp_path):
    player = sit(game_from(tmp_path, MUSTER, seed=1))
    player.key("Space")
    player.click((10, 12))
    assert player.reads("not inside your deployment zone")
    player.click((10, 3))
    player.click((10, 3))
    assert player.reads("Guards, Major")
    player.click((10, 3))
    assert player.reads("holds up to 6 stands")
    player.key("O")
    player.click((20, 3))
    assert len(player.piece("Lancers").stands) == 4
    player.drag((10, 3), (30, 4))
    player.key("Del")
    assert [unit.name for unit in player.view.reserve("red").units] == ["Guards", "Major"]
    player.key("Ctrl+Z", "Enter")
    assert len(player.view.counters) == 3
    player.press("Finish deploying")
    assert player.reads("Over to Blue")
    player.key("Space")
    assert player.view.pieces == ()
    player.key("A", "Enter")
    assert player.reads("Over to Red")
    assert len(player.view.counters) == 4
    assert not player.reads("Guards")


def test_ending_by_agreement_turns_over_every_counter(player):
    player.key("Esc", "E", "Enter")
    assert player.reads("Victory to Red")
    assert player.reads("Red: 2 points")
    assert {"Scouts", "dummy", "Snipers"} <= set(secrets_showing(player))


def test_the_window_does_not_play_for_a_team_mate_who_is_at_a_phone(sit, tmp_path):
    text = skirmish().replace("id: blue", "id: blue\n    players: [Ann, Bob]")
    ann = sit(game_from(tmp_path, text, seed=1))
    ann.session.away.add("blue.2")
    ann.session.refresh()
    ann.key("Space")
    bobs = next(unit for unit in ann.view.units if unit.player == "blue.2")
    ann.drag(bobs.bases[0].centre, (20, 20))
    assert ann.reads(f"Bob commands {bobs.name}.")
    ann.key("N")
    assert [(prompt.player, prompt.task) for prompt in ann.view.asked] == [("blue.2", "spot")]
