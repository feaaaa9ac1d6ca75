"""The tutorial, from the start screen to the end screen, by mouse and keys alone."""

import secrets

import pytest

from tests.doors import Game

FARM = (18, 12.5)


def play_a_turn(player, hints):
    view = player.view
    side = view.turn.side
    for piece in view.friends(side) if side == "blue" else view.friends(side)[:2]:
        if player.view.find(piece.id):
            player.drag(piece.bases[0].centre, FARM)
            carry_on(player, hints)
    player.key("N")
    carry_on(player, hints)
    player.key("F")
    if player.reads("Everyone fires"):
        player.key("Enter")
        for _ in range(8):
            player.wait(1.2)
            carry_on(player, hints)
    if "End turn" in player.buttons:
        player.key("X")


def carry_on(player, hints):
    """Answers whatever comes between the moves and the shots, as the two players would."""
    while not player.view.over:
        if (hint := player.app.screen.controller.hint) and player.reads(hint.text):
            assert "{" not in hint.text
            hints.add(hint.when)
        if "Done" in player.buttons:
            player.press("Done")
        elif player.reads("argue to save") and "No save" in player.buttons:
            player.key("A", "Space", "Enter")
        elif player.reads("Now argue for an unexpected event"):
            player.key("A")
            player.press("Common")
            player.press("Pin down")
            player.click(next(unit for unit in player.view.units if unit.side == "red").bases[0].centre)
            player.press("Roll")
        elif player.reads("Now make an argument of your own"):
            enemy = next(unit for unit in player.view.units if unit.side != player.view.turn.side)
            player.key("A")
            player.say("the sun is in their eyes")
            player.key("Enter")
            player.click(enemy.bases[0].centre)
            player.press("Roll")
            hints.add("own argument")
        elif player.reads("Last call"):
            player.key("1", "Space")
            player.press("Common")
            player.press("Smoke")
            player.click((4, 12))
            player.press("Roll")
        elif player.reads("argue that you won?") or player.reads("contest the claim"):
            player.key("A", "Space", "Enter")
        elif player.reads("the argument by") or player.reads("die for the contest"):
            player.key("Enter")
        elif "Lift the curtain" in player.buttons or "Show my secrets" in player.buttons:
            player.key("Space")
        elif "Keep our cards" in player.buttons:
            player.key("Enter")
        else:
            return


@pytest.mark.parametrize("off", [(0, 0.35), (0, -0.35), (0.35, 0), (-0.35, 0)])
def test_a_drag_to_near_the_middle_of_the_ring_ends_in_cover(sit, off):
    player = sit()
    player.press("Learn to play")
    player.press("Lift the curtain")
    x, y = next(hint.at for hint in player.view.hints if hint.at)
    player.pick_up(player.piece("1st Platoon").centre)
    player.point_at((x + off[0], y + off[1]))
    assert player.reads("soft cover") and not player.reads("in the open.") and not player.reads("of 4 stands")


@pytest.mark.parametrize("seed", [1, 2])
def test_the_whole_tutorial(sit, monkeypatch, seed):
    monkeypatch.setattr(secrets, "randbits", lambda bits: seed)
    player, hints = sit(), set()
    player.press("Learn to play")
    assert player.reads("over to Blue") and player.reads("the farm scores 3 points")
    assert not player.reads("2nd Platoon")
    player.press("Lift the curtain")
    assert player.reads("Drag 1st Platoon up to the hedge")
    player.drag(player.piece("1st Platoon").centre, (16, 17.9))
    assert player.presses == 3
    assert player.piece("1st Platoon").centre == pytest.approx((16, 17.9), abs=0.1)

    for _ in range(8):
        carry_on(player, hints)
        if not player.view.over:
            play_a_turn(player, hints)
    carry_on(player, hints)

    view = player.view
    assert view.over
    assert player.reads("Victory to")
    assert all(counter.secret for counter in view.counters)
    assert {"move", "spot", "fire", "duck", "morale", "argument", "effect"} <= {
        line.topic for line in view.log
    }
    assert any("argued to save" in line.text for line in view.log)
    assert hints >= {"spot", "moved", "target", "fired", "arrange", "save", "argue", "judge", "close"}
    assert "own argument" in hints
    path = player.session.game.path
    player.press("Back to the start screen")
    assert "Learn to play" in player.buttons
    assert "Continue" not in player.buttons
    assert Game.open(path, read_only=True).view("table").result == view.result
