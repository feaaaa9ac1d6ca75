"""The `serve` command."""

import io
import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from battlematrix.cli import main
from battlematrix.phones.headless_host import HeadlessHost
from battlematrix.phones.invitations import qr_lines, qr_squares
from battlematrix.public.game import json_of
from tests.doors import Game
from tests.engine.saves import look, record
from tests.phones.wire import PATIENCE


@contextmanager
def serving(*arguments):
    command = [sys.executable, "-m", "battlematrix", "serve", *map(str, arguments), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield json.loads(process.stdout.readline())["seats"]
        finally:
            process.terminate()
        out, err = process.communicate(timeout=PATIENCE)
        # On Windows that was a kill, and Python complains in any worker that was just starting.
        assert out == "" and (err == "" or (sys.platform == "win32" and "spawn_main" in err))


def view_at(link):
    connection = HTTPConnection(urlsplit(link).netloc)
    connection.request("GET", f"{urlsplit(link).path}/view")
    return json.loads(connection.getresponse().read())


def test_it_serves_on_loopback_and_the_links_work_again_next_time(tmp_path):
    save = tmp_path / "evening.battle"
    with serving("first-contact", "--port", 0, "--seed", 4, "--save", save) as links:
        assert set(links) == {"red", "blue", "table"}
        assert {urlsplit(link).hostname for link in links.values()} == {"127.0.0.1"}
        view = view_at(links["blue"])
    assert view == json_of(Game.new("first-contact", seed=4).view("blue"))
    with serving(save) as again:
        assert again == links
        assert view_at(links["blue"]) == view


def test_the_computers_side_has_no_link_and_is_played_again_next_time(tmp_path):
    save = tmp_path / "alone.battle"
    with serving("ambush", "--port", 0, "--bot", "boers=rush", "--save", save) as links:
        assert set(links) == {"british", "table"}
    with serving(save) as again:
        assert again == links
    assert Game.open(save, read_only=True).bots == {"boers": "rush"}


def test_a_story_is_served_with_a_link_for_each_player(tmp_path):
    save = tmp_path / "mystery.battle"
    with serving("missing-cipher", "--port", 0, "--players", 4, "--save", save) as links:
        assert list(links) == ["yard", "navy", "house", "village", "umpire", "table"]
        briefed = [list(view_at(links[seat])["briefings"]) for seat in ("navy", "table")]
    assert briefed == [["navy"], []]
    assert Game.open(save, read_only=True).view("table").name == "The missing cipher"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["no-such-scenario"], 1, "no-such-scenario"),
        (["first-contact", "--port", "70000"], 2, "--port"),
        (["first-contact", "--players", "3"], 2, "for starting a story"),
        (["river-war", "--players", "30"], 2, "not 30"),
        (["river-war", "--umpired"], 2, "referee"),
        (["first-contact", "--host", ""], 2, "--host"),
        (["first-contact", "--save", __file__], 1, "already exists"),
    ],
)
def test_a_bad_start_says_why_and_leaves_no_game(arguments, status, words, capsys, tmp_path):
    with pytest.raises(SystemExit) as ended:
        main(["serve", *arguments])
    assert (ended.value.code, words in capsys.readouterr().err) == (status, True)
    assert not list(tmp_path.rglob("*.battle"))


def test_a_damaged_game_is_served_only_from_a_new_file(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(HeadlessHost, "run", lambda keeper: None)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    views = record(path := tmp_path / "old.battle", 2)
    path.write_bytes(damaged := path.read_bytes()[:-9] + b"\n")
    for more, status in (([], "1"), (["--save", str(tmp_path / "new.battle")], "0")):
        with pytest.raises(SystemExit, match=status):
            main(["serve", str(path), "--port", "0", *more])
    assert "Name one with --save" in capsys.readouterr().err
    assert (look(tmp_path / "new.battle"), path.read_bytes()) == (views[-2], damaged)


def test_a_printed_code_has_the_same_squares():
    link = "http://192.168.1.7:8642/aaaaaaaaaaaaaaaaaaaaaa"
    lines = qr_lines(link, io.TextIOWrapper(io.BytesIO(), "utf-8"))
    rows = [[block in dark for block in line] for line in lines for dark in ("▀█", "▄█")]
    assert rows[:-1] == qr_squares(link)
    assert "".join(qr_lines(link, io.TextIOWrapper(io.BytesIO(), "cp1252"))).isascii()
