"""Inviting phones from the window, and sharing a game with them."""

import socket

import pygame
import pytest

from battlematrix.phones.invitations import qr_squares
from tests.doors import Game
from tests.phones.wire import Reader, Wire
from tests.window.fields import skirmish
from tests.window.player import game_from


def wire_to(player):
    def turn():
        player.app.turn([], player.clock)

    return Wire(player.app.screen.phones.server, turn)


def links_on(player):
    return [words for words in player.words if words.startswith("http://")]


@pytest.fixture
def player(sit, tmp_path):
    return sit(game_from(tmp_path, skirmish(), seed=1))


def test_nothing_listens_until_asked_or_after_the_game_is_left(player):
    assert player.app.screen.phones.server is None
    player.press("Menu")
    player.press("Invite phones")
    port = player.app.screen.phones.server.port
    player.app.go_home()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_one_code_at_a_time_and_never_on_the_table(room, tmp_path):
    host = room.projecting(game_from(tmp_path, skirmish(), seed=1))
    host.key("Space")
    table = host.picture()
    host.key("F4")
    assert not links_on(host) and host.view.seat == "table"
    wire = wire_to(host)
    for seat in ("red", "blue"):
        host.press(seat.capitalize())
        assert links_on(host) == [wire.server.link(seat)]
        assert (host.picture() == table).all()
    assert squares_on(host) == qr_squares(wire.server.link("blue"))
    Reader(wire, "blue")
    host.send()
    assert not links_on(host) and "Blue ✓" in host.buttons


def squares_on(player):
    """Reads the code off the screen: it is all that is pure white."""
    white = pygame.surfarray.array3d(player.window.get_surface()).min(axis=2) == 255
    xs, ys = white.nonzero()
    code = ~white[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1]
    step = code.diagonal().argmax() // 4
    return code[::step, ::step].T.tolist()


def test_advice_comes_when_no_phone_does(player, monkeypatch):
    monkeypatch.setattr("battlematrix.phones.server.addresses_of", lambda _: ["192.168.1.7", "10.1.2.3"])
    player.key("F4", "1")
    assert not player.reads("firewall")
    player.send(after=21)
    assert player.reads("firewall") and player.reads("another network") and player.reads("10.1.2.3")
    player.press("Try another address")
    assert links_on(player)[0].startswith("http://10.1.2.3:")


def test_a_seat_whose_phone_has_died_is_played_from_the_window(player):
    player.key("F4", "Enter")
    wire = wire_to(player)
    blue = Reader(wire, "blue")
    blue.press_main()
    blue.connection.close()
    wire.read(wire.connect(), lambda _: not wire.server.is_in_touch("blue"))
    player.send()
    assert player.reads("Waiting for Blue")
    player.press("Play Blue here (out of touch)")
    player.send()
    assert player.reads("Blue: move") and player.view.seat == "table"
    # Waking up does not snatch the seat back. Taking a step does.
    blue = Reader(wire, "blue")
    player.key("Space", "Enter")
    blue.until(lambda: blue.frame["heading"]["step"] == "Shoot")
    blue.send(do="tap", at=(10, 16))
    assert player.view.seat == "blue"
    buttons = (button for item in blue.frame["play"]["items"] for button in item.get("buttons", ()))
    prone = next(each for each in buttons if each["label"] == "Go prone")
    blue.send(do="press", id=prone["id"])
    player.send()
    assert player.reads("Waiting for Blue") and player.view.seat == "table"


def test_a_phone_plays_against_the_computer_and_the_computers_side_has_no_link(sit):
    game = Game.new("first-contact", seed=1, bots={"red": "random"})
    player = sit(game)
    player.key("F4", "Enter")
    wire = wire_to(player)
    assert "red" not in wire.server.host.links.tokens
    blue = Reader(wire, "blue")
    for _ in range(200):
        player.clock += 1
        wire.meanwhile()
        blue.reach(game.number("blue"))
        if game.view("table").round == 2:
            break
        if blue.frame["play"]["main"]:
            confirming = blue.frame["play"]["main"]["label"] == "Go back"
            blue.send(
                do="press", id=blue.frame["play"]["others"][-1]["id"]
            ) if confirming else blue.press_main()
    assert game.view("table").round == 2
