"""The umpire's console, by mouse and keys alone."""

import pytest

from battlematrix import Propose, Target
from battlematrix.battle.actions import RuleOn
from battlematrix.ui.open_game import resume
from tests.battle.kit import hidden
from tests.doors import Game
from tests.effects.arguing import effect, secret_duel
from tests.window.fields import MUSTER, skirmish
from tests.window.player import game_from

RIFLES, GUARDS, SNIPERS, SCOUTS, DUMMY = (9.25, 16), (10, 10), (29, 5.5), (29, 20), (2, 17)


@pytest.fixture
def umpire(sit, tmp_path):
    player = sit(game_from(tmp_path, skirmish(), seed=1, umpired=True))
    player.key("Space")
    return player


def log(player, seat):
    return " ".join(line.text for line in player.session.game.view(seat).log)


def test_an_umpired_game_opens_curtained_and_then_shows_both_sides_with_no_more_curtains(sit, tmp_path):
    umpire = sit(game_from(tmp_path, skirmish(), seed=1, umpired=True))
    assert umpire.reads("Over to Umpire")
    assert not umpire.reads("Snipers") and not umpire.reads("Scouts")
    umpire.key("Space")
    assert umpire.reads("Snipers") and umpire.reads("Scouts")
    umpire.key("X")
    assert umpire.reads("Red: spot, or move first")
    snipers = umpire.counter_at(SNIPERS).id
    umpire.drag(SNIPERS, (25, 5.5))
    assert umpire.view.piece(snipers).centre == pytest.approx((25, 5.5), abs=0.06)
    path = umpire.session.game.path
    umpire.app.go_home()
    resume(umpire.app, path)
    umpire.send()
    assert umpire.reads("Over to Umpire") and not umpire.reads("Snipers")


def test_hiding_the_console_leaves_the_players_their_curtain(umpire):
    umpire.key("H")
    assert umpire.reads("Over to Blue") and not umpire.reads("Scouts")
    umpire.key("Space")
    assert umpire.reads("Scouts") and not umpire.reads("Snipers")
    umpire.key("Ctrl+O", "Ctrl+E", "Ctrl+R")
    assert (umpire.view.seat, umpire.app.dialog) == ("blue", None)
    umpire.key("Ctrl+U")
    assert umpire.reads("Over to Umpire") and not umpire.reads("Scouts")


def test_each_seats_eyes_show_that_seats_view(umpire):
    game, seen = umpire.session.game, []
    for seat in ("table", "red", "blue", "umpire"):
        umpire.key("Ctrl+E")
        assert umpire.view == game.view(seat)
        seen.append((umpire.reads("Snipers"), umpire.reads("Scouts"), umpire.reads("Blue: spot")))
    assert seen == [(False, False, False), (True, False, False), (False, True, True), (True, True, True)]


def test_nothing_done_through_a_sides_eyes_shows_the_other_sides_secrets(sit, tmp_path):
    umpire = sit(game_from(tmp_path, skirmish(base="battle-matrix-cards"), seed=1, umpired=True))
    umpire.key("Space", "Enter")
    umpire.key("Ctrl+E", "Ctrl+E", "Ctrl+E")
    for key in ("I", "Ctrl+O", "X", "Enter", "Space", "Enter", "A", "Ctrl+L", "1"):
        umpire.key(key)
        assert umpire.view.seat == "blue" and not umpire.reads("Snipers")
    umpire.key("Ctrl+U")
    assert umpire.reads("Snipers") and umpire.reads("Red: spot")


def test_the_umpire_sees_the_cards_and_the_need_of_an_argument(sit, tmp_path):
    umpire = sit(game_from(tmp_path, skirmish(base="battle-matrix-cards"), seed=1, umpired=True))
    umpire.key("Space", "Enter", "A", "Ctrl+L", "2")
    umpire.click(GUARDS)
    umpire.key("1", "Enter")
    assert umpire.reads("allow the argument") and umpire.reads(" as action") and umpire.reads("Needs ")


def test_where_an_umpires_drag_stops_tells_nothing_of_an_enemys_secret_effect(sit):
    """Twins: Blue has secretly held Red's counter to 2″ in one and 3″ in the other."""
    seen = []
    for limit, by_umpire in ((2, True), (3, True), (2, False)):
        table = secret_duel(red=[hidden("Lurkers", (40, 20))])
        table.argue("blue", effect("limit", "move", limit, Target(side="red")), secret=True)
        player = sit(table.game)
        player.key(*["H"] * (not by_umpire), "Space")
        assert player.view.seat == ("umpire" if by_umpire else "red")
        player.drag((40, 20), (45, 20))
        seen.append([table.game.view(seat) for seat in ("table", "red")])
    assert seen[0] == seen[1] == seen[2]
    assert "Something has held up that move" in seen[0][1].log[-1].text


def test_an_unused_ruling_ends_with_the_turn(umpire):
    umpire.key("Ctrl+D", "H", "2")
    assert umpire.reads("roll to hit needs 2+")
    umpire.key("X")
    assert not umpire.view.rulings


def test_a_counter_that_is_out_of_sight_keeps_its_cover_in_the_umpires_pair(umpire):
    umpire.key("Ctrl+O")
    umpire.drag(SNIPERS, (31, 9))
    umpire.key("Enter", "Ctrl+P")
    umpire.click(RIFLES)
    umpire.click((31, 9))
    assert umpire.reads("Your pair for spotting: Rifles") and umpire.reads("still, in cover")


def test_the_umpire_deploys_either_side_first(sit, tmp_path):
    umpire = sit(game_from(tmp_path, MUSTER, seed=1, umpired=True))
    umpire.key("Space")
    umpire.press("Blue")
    assert umpire.reads("Blue: deploy in secret")
    umpire.key("Enter", "Enter")
    umpire.press("Umpire")
    assert umpire.reads("Red: deploy in secret") and umpire.reads("Rifles")
    umpire.key("Enter", "Enter")
    assert umpire.view.round == 1


def test_the_spotting_pair_is_shown_with_its_reason_and_can_be_changed(sit, tmp_path):
    text = skirmish().replace("first: blue", "first: red")
    umpire = sit(game_from(tmp_path, text, seed=1, umpired=True))
    umpire.key("Space")
    dummy, scouts = umpire.counter_at(DUMMY), umpire.counter_at(SCOUTS)
    assert umpire.reads(f"Spotting: Guards to {dummy.name}") and umpire.reads("still, in the open")
    umpire.key("Ctrl+P")
    umpire.click((28.25, 3))
    umpire.click(SCOUTS)
    assert umpire.reads(f"Your pair for spotting: Pickets to {scouts.name}")
    umpire.key("Ctrl+D", "Y")
    assert umpire.reads("The next spotting roll succeeds.")
    umpire.key("S")
    assert f"Spotted {scouts.name}!" in log(umpire, "table")
    assert "Pickets to" not in log(umpire, "red") + log(umpire, "blue")


def test_overrides_change_the_table_and_are_logged_for_those_who_may_know(umpire):
    umpire.key("Ctrl+O")
    umpire.drag(GUARDS, (20, 2))
    assert umpire.piece("Guards").centre == pytest.approx((20, 2), abs=0.06)
    umpire.key("K", "D")
    guards = umpire.piece("Guards")
    assert (len(guards.stands), guards.disordered) == (2, True)
    umpire.key("G", "D", "R")
    assert "Guards" not in [unit.name for unit in umpire.session.game.view("blue").units]
    umpire.click(DUMMY)
    umpire.key("Del")
    assert DUMMY not in [counter.centre for counter in umpire.view.counters]
    umpire.click(SCOUTS)
    umpire.key("K")
    assert len(umpire.counter_at(SCOUTS).units[0].stands) == 1
    assert "Scouts" in log(umpire, "blue") and "Scouts" not in log(umpire, "red")
    assert "The umpire moved Guards." in log(umpire, "table")
    umpire.key("Enter")
    assert umpire.reads("Blue: spot, or move first")


def test_troops_and_terrain_are_added_by_pointing(umpire):
    umpire.key("Ctrl+O", "A", "U")
    umpire.click((18, 12))
    umpire.key("Enter")
    (arrived,) = [unit for unit in umpire.view.units if unit.centre == pytest.approx((18, 12), abs=0.1)]
    assert (arrived.side, len(arrived.stands)) == ("blue", 2)
    umpire.key("T")
    umpire.press("woods")
    umpire.drag((4, 2), (8, 6))
    umpire.key("Enter")
    assert umpire.session.game.view("table").terrain.shelter((6, 4)) == ("soft", "woods")


def test_a_note_reaches_one_side_when_it_next_looks(umpire):
    umpire.key("Ctrl+N")
    umpire.type("<b>You hear hooves</b>")
    umpire.key("Enter", "1")
    assert "hooves" not in log(umpire, "blue") + log(umpire, "table")
    umpire.key("X", "H")
    assert not umpire.reads("hooves")
    umpire.key("Space")
    assert " ".join(umpire.words).count("hooves</b>") == 2, "in the log, and on the card"


def test_a_need_is_ruled_on_while_the_dice_are_in_hand(sit, tmp_path):
    umpire = sit(game_from(tmp_path, skirmish(), seed=1, umpired=True, dice="typed"))
    umpire.key("Space", "Ctrl+K", "N")
    assert "The umpire skipped the spotting roll." in log(umpire, "table")
    umpire.click(RIFLES)
    umpire.click(GUARDS)
    umpire.key("Ctrl+D", "6")
    assert umpire.session.prompt.each == (6, 6, 6, 6)


def test_rewinding_goes_past_dice_and_turns(umpire):
    start = umpire.view.pieces
    umpire.drag(RIFLES, (9.25, 19))
    umpire.key("X", "S")
    umpire.drag(GUARDS, (14, 10))
    umpire.key("Ctrl+R", "T")
    assert umpire.view.turn.side == "blue"
    assert umpire.piece("Guards").centre == GUARDS
    umpire.key("Ctrl+Z")
    assert umpire.view.pieces == start
    game = umpire.session.game
    assert Game.open(game.path, read_only=True).view("umpire") == game.view("umpire")


@pytest.mark.parametrize("keys", [("Space", "Enter"), ("Esc",)])
def test_a_counter_dragged_in_public_is_confirmed_in_private(sit, tmp_path, keys):
    blue = sit(game_from(tmp_path, skirmish(), seed=1))
    blue.key("H")
    game, scouts = blue.session.game, blue.counter_at(SCOUTS)
    game.act("blue", Propose(counter=scouts.id, to=(22, 21)), game.number("blue"))
    blue.send()
    assert blue.reads(f"{scouts.name} was dragged on the table") and not blue.reads("Scouts")
    blue.key(*keys)
    # Infantry move 6″ of the 7.07″ that it was dragged.
    share = 6 / 50**0.5 * ("Enter" in keys)
    assert blue.view.piece(scouts.id).centre == pytest.approx((29 - 7 * share, 20 + share), abs=0.03)
    assert blue.view.turn.proposed is None


@pytest.mark.parametrize(("ruling", "odds"), [({"need": 1}, "1+"), ({"successes": 0}, "fails")])
def test_the_list_of_pairs_shows_a_ruling_that_awaits_the_roll(sit, tmp_path, ruling, odds):
    game = game_from(tmp_path, skirmish().replace("first: blue", "first: red"), seed=1, umpired=True)
    game.act("umpire", RuleOn(roll="spot", **ruling), game.number("umpire"))
    umpire = sit(game)
    umpire.key("Space", "Ctrl+P")
    assert {label.split()[0] for label in umpire.buttons if "→" in label} == {odds}
