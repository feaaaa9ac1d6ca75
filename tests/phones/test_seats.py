"""A phone is a whole seat: deploying, moving, firing and umpiring from one."""

import json
import math

import pytest

from battlematrix import Decree, Effect, Propose, Target
from battlematrix.phones.event_stream import changes
from tests.phones.seats import CARDS, GUARDS, GUNNERS, RIFLES, SCOUTS, told
from tests.phones.thumb import Thumb
from tests.window.fields import MUSTER
from tests.window.player import game_from


def test_deploying(tmp_path):
    red = Thumb(game_from(tmp_path, MUSTER), "red")
    red.tap((18, 20))
    assert "deployment zone" in red.complaint
    red.press("Guards")
    red.tap((10, 3))
    red.press("Major")
    red.tap((10.6, 3))
    red.press("Place without a counter")
    red.tap((20, 3))
    red.tap((30, 3))
    assert [[unit.name for unit in each.units] for each in red.view.counters] == [["Guards", "Major"], []]
    red.tap((20, 3))
    red.drag((20, 3), (22, 3))
    red.press("Right ↻", "Leave it there")
    assert (red.piece("Lancers").centre, red.piece("Lancers").facing) == (pytest.approx((22, 3)), 195)
    red.tap((30, 3))
    red.press("Back to the tray")
    assert "Dummy ×2" in red.buttons
    red.press("Place the rest", "Finish deploying")
    assert red.title == "Waiting for Blue"


def test_a_move_is_previewed_in_private_and_can_be_taken_back(seats):
    blue, red, _ = seats()
    seen = red.handset.frame()
    blue.tap(RIFLES)
    blue.drag(RIFLES, (10, 19))
    assert blue.reads("Uses 3″") and blue.reads("Leaves 3″") and blue.reads("in the open")
    assert red.handset.frame() is seen
    blue.drag((10, 19), (10, 23.5))
    assert blue.reads("Uses 6″") and blue.reads("stops short")
    blue.press("Move")
    assert blue.piece("Rifles").centre == pytest.approx((10, 22), abs=0.01)
    blue.press("Undo")
    assert blue.piece("Rifles").centre == RIFLES


def test_several_pieces_one_stand_and_a_waypoint(seats):
    blue, _, _ = seats()
    blue.tap(RIFLES)
    blue.press("Several")
    blue.tap(GUNNERS)
    blue.tap((10, 18))
    blue.press("Move", "Back")
    assert [blue.piece(name).centre for name in ("Rifles", "Gunners")] == [(10, 18), (18, 20)]
    blue.tap(SCOUTS)
    blue.tap((32, 20))
    blue.press("Waypoint")
    blue.tap((32, 22))
    assert blue.reads("Uses 5″")
    blue.press("Cancel")
    stand = blue.piece("Rifles").stands[0]
    blue.tap(stand.centre)
    blue.press("Loose")
    blue.tap((stand.x, 20))
    blue.press("Move")
    assert [each.y for each in blue.piece("Rifles").stands] == [20, 18, 18, 18]


def test_a_lenient_game_lets_a_long_move_and_a_blind_shot_stand(seats):
    blue, _, _ = seats(lenient=True)
    blue.tap(RIFLES)
    blue.tap((10, 23))
    blue.press("Go all the way: 1″ too far", "Back", "Finish moving")
    assert blue.piece("Rifles").centre == (10, 23)
    blue.tap((10, 23))
    blue.tap(blue.piece("Pickets").bases[0].centre)
    assert "Fire" not in blue.buttons
    blue.press("Fire anyway")
    assert blue.piece("Rifles").stands[0].fired


@pytest.mark.parametrize(("answer", "ends"), [("Move", (29, 17)), ("Drop it", SCOUTS)])
def test_a_counter_dragged_on_the_table_is_confirmed_or_dropped(seats, answer, ends):
    blue, red, _ = seats()
    counter = next(each for each in blue.view.counters if each.centre == SCOUTS)
    blue.game.act("blue", Propose(counter=counter.id, to=(29, 17)), blue.view.number)
    assert "was dragged on the table" in blue.title and blue.reads("Uses 3″")
    assert red.title == "Waiting for Blue"
    blue.press(answer)
    assert (blue.view.find(counter.id).centre, blue.view.turn.proposed) == (ends, None)
    assert "dragged" not in blue.title


def test_a_volley_shows_its_odds_takes_the_tape_and_is_rolled_with_real_dice(seats):
    blue, red, _ = seats("saves: none, morale: false", dice="typed", lenient=True)
    blue.press("Finish moving", "1", "Confirm")
    blue.tap(RIFLES)
    blue.tap(GUARDS)
    assert blue.reads("Hit: short, target in the open 4+")
    blue.press("By tape")
    blue.enter("Range", "8,5")
    assert blue.reads("Hit: medium, target in the open 5+")
    blue.press("Fire", "6", "1", "Correct", "5", "4", "1", "Confirm")
    assert "roll 2 dice" in red.title
    red.press("Just the successes", "1", "Confirm")
    assert len(red.piece("Guards").stands) == 2


def test_everyone_fires_in_turn_unless_held(seats):
    blue, _, _ = seats("saves: none")
    blue.press("Finish moving", "End turn")
    assert blue.title == "Nobody has fired yet"
    blue.press("Go back", "Fire all (3)")
    blue.press(next(label for label in blue.buttons if "Gunners" in label), "Fire ")
    for now in range(0, 10, 2):
        blue.handset.carry_on(now)
    assert [bool(blue.piece(name).stands[0].fired) for name in ("Rifles", "Gunners")] == [True, False]


def test_the_umpires_undo_stops_a_string_of_volleys(seats):
    blue, _, umpire = seats("saves: none")
    blue.press("Finish moving", "Fire all (3)", "Fire 3 volleys")
    blue.handset.carry_on(0)
    umpire.press("Undo", "The last action")
    blue.handset.carry_on(10)
    assert "Fire all (3)" in blue.buttons


def test_all_move_together_and_a_spent_piece_says_so(seats):
    blue, _, _ = seats()
    blue.tap(RIFLES)
    blue.tap((22, 16))
    blue.press("Move")
    assert blue.reads("No move is left")
    blue.tap((20, 22))
    assert blue.title == "Blue: move"
    blue.tap(GUNNERS)
    blue.press("Several", "All")
    assert blue.title == "3 pieces"
    blue.drag(GUNNERS, (18, 19))
    blue.press("Move")
    assert {piece.centre for piece in blue.view.friends("blue")} == {(16, 16), (18, 19), (29, 21), (2, 18)}


def test_a_box_adds_the_pieces_inside_it_and_moves_nothing(seats):
    blue, _, _ = seats()
    number = blue.view.number
    blue.tap(GUNNERS)
    blue.press("Several", "Box")
    assert blue["marks"]["drawing"]
    blue.drag((RIFLES[0] + 1, RIFLES[1] + 1), (RIFLES[0] - 1, RIFLES[1] - 1))
    assert blue.title == "2 pieces" and blue.view.number == number and not blue["marks"]["drawing"]


def test_a_step_sends_only_the_pieces_that_it_changed(seats):
    blue, red, _ = seats()
    before = red.handset.frame()
    blue.tap(RIFLES)
    blue.tap((22, 16))
    blue.press("Move")
    sent = json.loads(changes(before, red.handset.frame()).removeprefix(b"data: "))
    assert list(sent["pieces"]) == [blue.piece("Rifles").id]


def test_what_is_typed_keeps_its_inches_when_lengths_are_in_centimetres(seats):
    blue, _, _ = seats(**CARDS)
    blue.press("Centimetres", tab="options")
    blue.press("Argue", "Fill in")
    blue.enter("Say it", "The 6″ gun jams")
    assert blue.entries()[0]["text"] == "The 6″ gun jams" and "cm" in json.dumps(blue["rules"])


def test_only_a_seats_own_dummies_are_faint(seats):
    blue, red, _ = seats()
    faint = [[each["bases"][0][:2] for each in t.pieces if each["faint"]] for t in (blue, red)]
    assert faint == [[[2, 17]], []]


def test_the_umpire_sees_all_acts_for_a_side_and_overrides(seats):
    blue, red, umpire = seats(umpired=True)
    assert {"Snipers", "Scouts", "dummy"} <= {each["tag"]["text"] for each in umpire.pieces if each["tag"]}
    umpire.press("Note")
    umpire.enter("What they learn", "A runner arrives")
    umpire.press("To Red")
    assert told(red, "A runner arrives") and not told(blue, "A runner")
    umpire.tap(GUARDS)
    umpire.tap((20, 6))
    umpire.press("Put it there")
    assert red.piece("Guards").centre == (20, 6)
    umpire.tap(GUNNERS)
    umpire.press("Remove", "Take it off")
    assert "Gunners" not in [piece.name for piece in blue.view.pieces]
    umpire.press("Undo", "The last action", "Back to the game", "Choose another pair")
    umpire.press(next(label for label in umpire.buttons if "→" in label))
    assert umpire.view.spotting_pair
    umpire.press("Skip", "Skip it", "Blue")
    umpire.tap(RIFLES)
    umpire.tap((10, 18))
    umpire.press("Move", "Back", "Finish moving", "Argue", "Common", "Fog", "Put it to Umpire", "Strong")
    assert math.dist(blue.piece("Rifles").centre, (10, 18)) < 0.01
    assert blue.reads("It is rated strong")


def test_lengths_in_centimetres(seats):
    blue, _, _ = seats(**CARDS)
    blue.press("Centimetres", tab="options")
    blue.press("Ruler")
    blue.drag((10, 2), (20, 2))
    assert blue.reads("25.4\u00a0cm · medium · in sight")


def test_a_pieces_label_follows_the_choice_of_centimetres(seats):
    blue, _, umpire = seats(**CARDS)
    hobbled = Effect(kind="limit", what="move", by=2, target=Target(pieces=(blue.view.units[0].id,)))
    blue.game.act("umpire", Decree(effects=(hobbled,)), umpire.view.number)

    def labels():
        return " ".join(each["tag"]["text"] for each in blue.pieces if each["tag"])

    assert "at most 2″" in labels()
    blue.press("Centimetres", tab="options")
    assert "at most 5.1\u00a0cm" in labels()


@pytest.mark.parametrize(("answer", "lenient"), [("Red agrees", True), ("Stay strict", False)])
def test_the_other_phone_is_asked_before_play_turns_lenient(seats, answer, lenient):
    blue, red, _ = seats()
    blue.press("Lenient", tab="options")
    assert red.reads("Blue asked for lenient play") and not blue.view.lenient
    assert answer not in blue.buttons
    red.press(answer)
    assert (blue.view.lenient, blue.view.asking_leniency) == (lenient, ())
