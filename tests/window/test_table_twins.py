"""The twin test, for the table window: every frame and its title, and when each frame is drawn."""

import zlib
from itertools import islice

import pygame
import pytest

from battlematrix.battle.actions import Decree
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.ui.console.screen import Console
from battlematrix.ui.projector.battle_projection import BattleProjection
from battlematrix.ui.projector.game_feeds import Feed
from battlematrix.ui.settings import Settings
from tests.play.twins import twin_steps
from tests.window.fields import skirmish
from tests.window.player import game_from
from tests.window.room import SKEWED

SMALL = tuple((x / 2, y / 2) for x, y in SKEWED)
RIFLES, GUARDS, WEST, EAST = (10, 16), (10, 10), (2, 17), (29, 20)

ONE = skirmish()
OTHER = (
    ONE.replace("dummies: [[2, 17]]", "dummies: [[29, 20]]")
    .replace(
        "Scouts, type: infantry, stands: 2, at: [29, 20]", "Hussars, type: cavalry, stands: 3, at: [2, 17]"
    )
    .replace("Snipers, type: infantry,", "Sappers, type: infantry, stands: 2,")
    .replace("marmalade", "gooseberry")
)


def filmed(host):
    """Gives a list that gains an entry at each pass of the program's loop."""
    film, turn = [], host.app.turn

    def turn_and_look(events, now):
        turn(events, now)
        window = host.table.window
        film.append(
            window and (window.title, host.table.frames, zlib.crc32(window.get_surface().get_buffer()))
        )

    host.app.turn = turn_and_look
    return film


def fiddle(host):
    """Everything that is done in private and commits to nothing."""
    host.key("Space")
    assert host.view.seat != "table"
    for counter in (WEST, EAST):
        host.point_at(counter)
        host.pick_up(counter)
        host.point_at((counter[0], 11))
        host.key("Esc")
        host.put_down((counter[0], 11))
    host.key("B", "Esc", "M")
    host.drag(WEST, GUARDS)
    host.key("M")
    host.wheel(2)
    host.key("Z")


def umpire(host):
    host.key(*["Ctrl+E"] * 4, "Ctrl+P")
    host.click(RIFLES)
    host.key("Esc", "Ctrl+D", "Esc", "Ctrl+N")
    host.type("Hist")
    host.key("Enter", "2")
    assert "Hist" in host.view.log[-1].text
    host.key("Ctrl+R", "Esc", "Ctrl+O")
    host.pick_up(GUARDS)
    host.point_at((20, 3))
    host.key("Esc")
    host.put_down((20, 3))
    # In one game this counter is a dummy, which has no stand to lose.
    host.click(EAST)
    host.key("K", "P", "Enter")


def disturb(host):
    host.table.window.size = (400, 260)
    host.at_table(pygame.WINDOWSIZECHANGED)
    host.table.window.size = (480, 270)
    host.at_table(pygame.WINDOWSIZECHANGED)
    host.key("F5", "Esc")
    host.at_table(pygame.WINDOWCLOSE)
    host.key("F5")
    # Too far for infantry, but not for cavalry; then across water.
    for counter, to in ((WEST, (11, 20)), (EAST, (20, 22)), (WEST, (2, 5))):
        host.drag_on_table(counter, to)
        assert host.reads("was dragged on the table")
        host.key("Up")
    host.key("Esc", "Esc")


def volley(host):
    game = host.session.game
    host.key("Space", "N", "1", "Enter")
    host.click(RIFLES)
    host.click(GUARDS)
    while (prompt := game.view("table").asked[0]).task == "roll":
        host.key("4", "Del", *"1525"[: prompt.dice], "Enter")
    assert any(line.topic == "fire" for line in game.view("table").log)


@pytest.mark.parametrize("umpired", [False, True], ids=["alone", "umpired"])
def test_nothing_done_in_private_reaches_the_table(room, tmp_path, umpired):
    room.plug_in((480, 270))
    films, consoles = [], []
    for text in (ONE, OTHER):
        host = room.projecting(corners=SMALL, table_look="map" if umpired else "overlay")
        film = filmed(host)
        game = game_from(tmp_path, text, seed=1, dice="typed", umpired=umpired)
        host.app.show(Console(host.app, game, {}))
        host.send()
        fiddle(host)
        consoles.append(host.pixels())
        if umpired:
            umpire(host)
        assert len(set(film)) == 1
        disturb(host)
        volley(host)
        films.append(film)
        host.leave()
    assert consoles[0] != consoles[1]
    assert films[0] == films[1]
    assert len(set(films[0])) > 12
    assert {frame[0] for frame in films[0] if frame} == {"Battle Matrix: the table"}


@pytest.mark.parametrize("seed", (1, 2))
def test_the_table_is_the_same_throughout_random_twins(room, seed):
    room.plug_in((480, 270))
    hosts, films = [], []
    for step, (*games, _) in enumerate(islice(twin_steps(seed), 36)):
        for game in games if not hosts else ():
            hosts.append(host := room.projecting(corners=SMALL, rectangle=(96, 64), table_look="overlay"))
            films.append(filmed(host))
            host.table.show(Console(host.app, game, {}).feed())
        for host in hosts:
            host.app.turn([], step)
    assert games[0].view("umpire") != games[1].view("umpire")
    assert films[0] == films[1]
    assert len(set(films[0])) > 8


def test_the_table_refuses_any_other_view(tmp_path):
    game = game_from(tmp_path, ONE)
    with pytest.raises(ValueError, match="only the table's view"):
        BattleProjection(Feed(lambda: 0, lambda: game.view("blue"), print), Settings(), 0)


def test_touches_mirrored_drags_and_private_dice_show_no_secret(room, tmp_path):
    """In one game the western counter is a dummy, and the Rifles have been slowed in secret."""
    room.plug_in((480, 270))
    films = []
    for text in (ONE, OTHER):
        host = room.projecting(corners=SMALL, table_look="overlay")
        game = game_from(tmp_path, text, seed=1, dice="typed-secret")
        host.app.show(Console(host.app, game, {}))
        films.append(film := filmed(host))
        host.key("Space")
        if text is ONE:
            target = Target(pieces=(host.piece("Rifles").id,))
            slow = Effect(kind="modify", what="move", by=-3, target=target, lasts=1)
            game.act("umpire", Decree(effects=(slow,), secret_to="blue"), game.number("umpire"))
        host.pick_up(RIFLES)
        host.point_at((15, 16))
        assert host.reads("It stops short") == (text is ONE)
        assert host.table.projection.touches.overlay().lifted == {host.piece("Rifles").id}
        host.key("Esc")
        host.touch((18, 18), (18, 16))
        host.touch(WEST, (9, 22))
        host.push("Undo", "Undo", "End turn", "End the turn", "1", "Confirm")
        host.push("Finish moving", "Finish moving", "1", "Confirm")
        host.touch(GUARDS)
        host.touch(WEST)
        host.push("Fire", "6", "1", "1", "Confirm")
        host.send()
        assert host.reads("Over to Blue") and not host.reads("to duck")
        host.key("Space")
        assert host.reads("1 to duck, then for morale")
        host.key(*("11" if text is ONE else "66"), "Enter")
        assert game.view("table").asked[0].task == "shoot" and host.view.seat == "table"
        assert len(set(film)) > 20
        host.leave()
    assert films[0] == films[1]
