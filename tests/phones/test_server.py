"""Links, and what the server lets in."""

import io
import json
import logging
import re
import socket

import pytest
from PIL import Image

from battlematrix import Note, SaveFailed
from battlematrix.errors import CannotListen
from battlematrix.interaction.battle.turn_tool import Commanding
from battlematrix.phones import connection_limits, request_checks, routes
from battlematrix.phones.invitations import likeliest_first
from battlematrix.phones.links import Links, file_beside, seats_of
from battlematrix.public.game import json_of
from tests.doors import Game
from tests.phones.wire import Reader, Reply, Wire
from tests.window.fields import skirmish
from tests.window.player import game_from


@pytest.fixture
def game(tmp_path):
    with game_from(tmp_path, skirmish(), seed=1, umpired=True, save=tmp_path / "game.battle") as game:
        yield game


@pytest.fixture
def wire(host, game):
    return host(game)


def note(game, text):
    game.act("umpire", Note(text=text), game.number("umpire"))


def test_each_link_gives_its_own_seats_view(wire, game):
    for seat in ("red", "blue", "umpire", "table"):
        reply = wire.fetch(wire.path(seat, "/view"))
        assert json.loads(reply.body) == json_of(game.view(seat))
        assert (b"Snipers" in reply.body) == (seat in ("red", "umpire"))


def test_without_a_token_every_answer_is_the_same(wire):
    token = wire.path("red")
    wrong = [token[:-1], token + "x", token.swapcase(), "/red", "/table", "/%C3%A9", ""]
    paths = [f"{start}{rest}" or "/" for start in wrong for rest in ("", "/view", "/frames", "/gesture")]
    replies = {wire.fetch(path) for path in [*paths, "/page/..%2Flinks.py", "/page/nothing.js"]}
    replies.add(wire.fetch("/red/gesture", b'{"do": "press", "id": "", "number": 1}'))
    assert [reply.status for reply in replies] == [404]
    assert b"Skirmish" not in replies.pop().raw


def test_a_seat_cannot_act_for_another(wire, game):
    blue, number = Reader(wire, "blue"), game.number("umpire")
    press = {"do": "press", "id": blue.frame["play"]["main"]["id"], "number": game.number("red")}
    assert wire.gesture("red", **press).status == 200
    assert wire.gesture("red", **press, seat="blue").status == 400
    assert wire.gesture("table", **press).status == 403
    assert game.number("umpire") == number
    blue.press_main()
    assert game.view("table").turn.spotted


def test_a_doubled_or_stale_tap_acts_once(wire, game):
    blue = Reader(wire, "blue")
    blue.press_main()
    press = {"do": "press", "id": blue.frame["play"]["main"]["id"], "number": blue.frame["state"]["number"]}
    for connection in [wire.ask(wire.path("blue", "/gesture"), json.dumps(press).encode()) for _ in range(3)]:
        wire.read(connection)
    assert game.number("blue") == press["number"] + 1
    blue.until(lambda: "moved on" in blue.frame["state"]["complaint"])
    # Nor does a button that has gone come back under a new number.
    blue.send(do="press", id=press["id"])
    assert game.view("table").turn.step == "shoot"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "attacker.example"}, 400),
        ({"host": "127.0.0.1.attacker.example"}, 400),
        ({"host": "attacker.example@127.0.0.1"}, 400),
        ({"origin": "http://attacker.example"}, 403),
        ({"origin": "null"}, 403),
        ({"host": "localhost:1", "origin": "http://localhost:2"}, 403),
        ({"host": "localhost:1", "origin": "http://localhost:1"}, 200),
        ({"host": "[::1]:1"}, 200),
    ],
    ids=str,
)
def test_host_and_origin_are_checked(headers, status, shared):
    reply = shared.fetch(shared.path("red", "/view"), **headers)
    assert (reply.status, b"Skirmish" in reply.raw) == (status, status == 200)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    wire = Wire.hosting(game_from(tmp_path_factory.mktemp("shared"), skirmish(), seed=1))
    yield wire
    wire.close()


def test_every_answer_carries_the_policies(shared):
    for path in (shared.path("red"), shared.path("red", "/view"), "/page/main.js", "/"):
        headers = shared.fetch(path).headers
        assert "default-src 'none'; script-src 'self';" in headers["content-security-policy"]
        assert (headers["referrer-policy"], headers["cache-control"]) == ("no-referrer", "no-store")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 400),
        (b"\xff\xfe", 400),
        (b"[" * 3000, 400),
        (b'{"do": "tap", "number": 1, "at": [NaN, 1]}', 400),
        (b'{"do": "tap", "number": 1, "at": [1e999, 1]}', 400),
        (b'{"do": "enter", "number": 1, "id": "", "text": "\\ud800"}', 400),
        (b" " * 5000, 413),
    ],
    ids=range(7),
)
def test_a_bad_body_is_refused_in_words(shared, body, status):
    reply = shared.fetch(shared.path("blue", "/gesture"), body)
    assert reply.status == status
    assert reply.body.endswith(b".")


def test_one_seats_flood_is_refused_and_costs_the_others_nothing(wire, monkeypatch):
    monkeypatch.setattr(request_checks, "BURST", 5)
    monkeypatch.setattr(request_checks, "REQUESTS_A_SECOND", 0.001)
    for path, usual in ((wire.path("red"), 200), ("/guess", 404)):
        assert [wire.fetch(path).status for _ in range(7)] == [usual] * 5 + [429] * 2
    assert wire.fetch(wire.path("blue")).status == 200


def test_pages_and_connections_are_limited(wire, monkeypatch):
    monkeypatch.setattr(routes, "MOST_READERS", 2)
    monkeypatch.setattr(connection_limits, "MOST_FROM_ONE_ADDRESS", 4)
    readers = [Reader(wire, "red") for _ in range(2)]
    assert b"Too many pages" in wire.fetch(wire.path("red", "/frames")).body
    readers += [Reader(wire, "blue") for _ in range(2)]
    refusal = Reply(wire.read(wire.connect()))
    assert (refusal.status, refusal.body[:20]) == (503, b"Too many connections")


def lose_patience(wire, monkeypatch):
    """Only once a test's connections are made, or a slow machine would see them dropped as they open."""
    monkeypatch.setattr(connection_limits, "PATIENCE", 0.01)
    connections = wire.server._loop.connections
    wire.server._loop.call_soon_threadsafe(lambda: [each._watch() for each in list(connections)])


def test_a_connection_that_asks_nothing_is_dropped_and_a_quiet_page_is_not(wire, game, monkeypatch):
    reader, silent, unfinished = Reader(wire, "red"), wire.connect(), wire.connect()
    unfinished.sendall(b"GET / HTTP/1.1\r\nhost:")
    lose_patience(wire, monkeypatch)
    assert wire.read(silent) == wire.read(unfinished) == b""
    note(game, "Still there?")
    reader.reach(game.number("red"))


def test_a_request_whose_body_never_comes_is_dropped(wire, monkeypatch):
    halted, answered = wire.connect(), wire.connect()
    head = "host: 127.0.0.1\r\ncontent-type: application/json\r\ncontent-length: 50\r\n\r\n{"
    halted.sendall(f"POST {wire.path('red', '/gesture')} HTTP/1.1\r\n{head}".encode())
    answered.sendall(f"POST /nowhere HTTP/1.1\r\n{head}".encode())
    refusal = wire.read(answered, lambda raw: raw.endswith(b"link."))
    answered.sendall(b" ")
    lose_patience(wire, monkeypatch)
    assert (Reply(refusal).status, wire.read(halted), wire.read(answered)) == (404, b"", b"")


def test_a_page_that_never_reads_holds_nobody_up_and_is_dropped(wire, game, monkeypatch):
    reader, deaf = Reader(wire, "red"), Reader(wire, "blue")
    deaf.connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    for connection in wire.server._loop.connections:
        connection.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    for count in range(2000):
        if any(each.write_paused for each in list(wire.server._loop.connections)):
            break
        note(game, f"{count} {'ж' * 480}")
        reader.reach(game.number("red"))
    note(game, "And one more")
    reader.reach(game.number("red"))
    lose_patience(wire, monkeypatch)
    wire.read(reader.connection, lambda _: not wire.server.is_in_touch("blue"))
    assert wire.server.is_in_touch("red") and not wire.server.is_in_touch("blue")
    assert [line["text"] for line in reader.log] == [line.text for line in game.view("red").log]


def test_a_replaced_link_is_cut_off_at_once_and_for_good(wire, game):
    reader, old = Reader(wire, "red"), wire.path("red")
    wire.server.replace_link("red")
    note(game, "For the new phone")
    assert b"new phone" not in wire.read(reader.connection)
    assert wire.fetch(old).status == 404
    assert "new phone" in Reader(wire, "red").log[-1]["text"]
    assert f"/{Links(game, ['red']).tokens['red']}" == wire.path("red") != old


def test_links_outlast_the_program_and_follow_the_game_to_another_file(host, wire, game, tmp_path):
    links = {seat: wire.server.link(seat) for seat in seats_of(game)}
    Reader(wire, "blue").press_main()
    game.save_as(tmp_path / "elsewhere.battle")
    wire.meanwhile()
    wire.close()
    game.close()
    with Game.open(tmp_path / "elsewhere.battle") as reopened:
        again = host(reopened, port=None)
        assert {seat: again.server.link(seat) for seat in links} == links
        assert Reader(again, "blue").frame["heading"]["step"] == "Move"


def test_tokens_follow_from_nothing_and_stay_out_of_the_saved_game(wire, game, tmp_path):
    tokens = wire.server.host.links.tokens
    twin = game_from(tmp_path, skirmish(), seed=1, umpired=True, save=tmp_path / "twin.battle")
    everyone = [*tokens.values(), *Links(twin, seats_of(twin)).tokens.values()]
    twin.close()
    assert len(set(everyone)) == 8 and all(re.fullmatch(r"[\w-]{22}", token) for token in everyone)
    assert not any(token.encode() in game.path.read_bytes() for token in everyone)


@pytest.mark.parametrize(
    "damage", [b"", b"[1]", b"\xff", b'{"game": "another", "seats": {"red": "%s"}}' % (b"a" * 22)]
)
def test_a_damaged_or_foreign_file_of_links_gives_new_ones(game, damage):
    file_beside(game.path).write_bytes(damage)
    assert len(set(Links(game, ["red"]).tokens["red"])) > 1


def test_a_port_that_is_taken_is_reported_or_passed_over(host, wire, game):
    with pytest.raises(CannotListen, match="Another program"):
        host(game, wire.server.port)
    assert host(game, port=None).server.moved


def test_a_fault_in_one_page_loses_nothing_and_logs_no_token(wire, game, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    blue = Reader(wire, "blue")
    monkeypatch.setattr(Commanding, "point", lambda *_: 1 / 0)
    blue.send(do="tap", at=(1, 1))
    assert "went wrong" in blue.frame["state"]["complaint"]
    blue.press_main()
    assert game.view("table").turn.spotted
    assert "ZeroDivisionError" in caplog.text
    assert not any(token in caplog.text for token in wire.server.host.links.tokens.values())


def test_closing_with_requests_under_way_reports_no_fault(wire, caplog):
    waiting = wire.ask(wire.path("red", "/view"))
    wire.meanwhile = lambda: None
    wire.fetch("/page/main.js")
    wire.server.close()
    assert wire.read(waiting) == b"" and not caplog.text


def test_a_full_disk_is_reported_to_the_phone_and_the_host(wire, game):
    def full(step):
        raise SaveFailed("The disk is full.")

    blue, game._match.keep = Reader(wire, "blue"), full
    blue.press_main()
    assert "cannot save" in blue.frame["state"]["complaint"]
    assert str(wire.server.host.unsaved) == "The disk is full."


def test_a_seat_gets_only_the_pictures_that_it_has_been_told_of(host, tmp_path):
    wire = host(game_from(tmp_path, skirmish(base="battle-matrix-cards"), seed=1))
    red, blue = Reader(wire, "red"), Reader(wire, "blue")
    cards = [{card["picture"] for card in each.frame["play"]["items"][0]["cards"]} for each in (red, blue)]
    only_reds = min(cards[0] - cards[1])
    assert wire.fetch(wire.path("blue", f"/pictures/{only_reds}")).status == 404
    ground = red.frame["ground"]["pictures"][1]
    card, table = (wire.fetch(wire.path("red", f"/pictures/{name}")).body for name in (only_reds, ground))
    assert Image.open(io.BytesIO(card)).size == (250, 320)
    assert Image.open(io.BytesIO(table)).size == (600, 400)


def test_the_address_offered_first_is_the_one_a_phone_is_likeliest_to_reach():
    found = [
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.4"),
        ("VirtualBox Host-Only", "192.168.56.1"),
        ("eth0", "10.1.2.3"),
        ("wlan0", "192.168.1.7"),
    ]
    assert likeliest_first(found) == ["192.168.1.7", "10.1.2.3", "192.168.56.1", "169.254.3.4"]


@pytest.mark.parametrize("wifi", ["192.168.1.7", "10.0.0.7", "172.20.10.2"])
def test_a_macs_wifi_comes_before_its_virtual_machines(wifi):
    found = [("bridge100", "192.168.64.1"), ("vnic0", "10.211.55.2"), ("en0", wifi)]
    assert likeliest_first(found)[0] == wifi
