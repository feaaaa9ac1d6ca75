"""Figures lead and the program follows: leniency, the tape, places in words, real dice and real cards."""

from dataclasses import replace

import pytest

from battlematrix.battle.previews.place_descriptions import whereabouts
from tests.window.fields import skirmish
from tests.window.player import game_from

RIFLES, GUARDS, PICKETS, SCOUTS = (9.25, 16), (10, 10), (28.25, 3), (29, 20)


@pytest.fixture
def play(sit, tmp_path):
    def start(*keys, base="battle-matrix", beside=False, **options):
        player = sit(game_from(tmp_path, skirmish(base=base), seed=1, **options))
        player.app.settings.beside_table = beside
        player.key("Space", *keys)
        return player

    return start


def story(player):
    return " ".join(line.text for line in player.view.log)


@pytest.mark.parametrize(("key", "y"), [("Enter", 23.5), ("S", 22), ("Esc", 16)])
def test_an_overlong_move_stands_only_after_a_warning(play, key, y):
    blue = play(lenient=True)
    blue.pick_up(RIFLES)
    blue.point_at((9.25, 23.5))
    assert blue.reads("7.5″ · 1.5″ too far")
    blue.put_down((9.25, 23.5))
    assert blue.reads("That is 1.5″ too far") and blue.reads("Let it stand")
    blue.key(key)
    assert blue.piece("Rifles").centre == pytest.approx((10, y), abs=0.06)


def test_a_strict_game_stops_the_move_short(play):
    blue = play()
    blue.drag(RIFLES, (9.25, 23.5))
    assert blue.piece("Rifles").centre == pytest.approx((10, 22), abs=0.06)


def test_beside_a_table_a_rough_drag_is_enough_for_troops_but_not_for_counters(play):
    blue = play(lenient=True, beside=True)
    blue.drag(RIFLES, (9.25, 23.5))
    assert blue.piece("Rifles").centre == pytest.approx((10, 23.5), abs=0.06)
    assert blue.reads("At 10″ from the left edge, 0.5″ from Blue’s (A2)")
    blue.drag(SCOUTS, (22, 20))
    assert blue.reads("That is 1″ too far")


@pytest.mark.parametrize(
    ("point", "words"),
    [
        ((14, 9), "14″ from the left edge, 9″ from Red’s (B1)"),
        ((30.2, 20.8), "6″ from the right edge, 3″ from Blue’s (C2)"),
        ((36, 24), "0″ from the right edge, 0″ from Blue’s (C2)"),
    ],
)
def test_a_place_is_measured_from_its_nearest_edges(tmp_path, point, words):
    assert whereabouts(game_from(tmp_path, skirmish()).view("table"), point) == words


def test_the_list_of_places_keeps_secrets(play):
    blue = play("F3", beside=True)
    assert blue.reads("Guards") and blue.reads("7″ from the right edge, 5.5″ from Red’s (C1)")
    assert blue.reads("Guards, facing Blue’s edge") and blue.reads("Woods, 6″ × 6″")
    assert not blue.reads("Snipers")


def test_a_tape_and_the_eye_settle_a_volley(play):
    blue = play("N", lenient=True)
    blue.click(RIFLES)
    blue.point_at(GUARDS)
    assert blue.reads("Hit: short, target in the open")
    blue.key("9", ",", "5", "5", "Del", "C", "C")
    assert blue.reads("9.5″ · medium") and blue.reads("Hit: medium, target in cover")
    blue.key("Enter")
    assert "9.5″" in story(blue) and "medium range, target in cover" in story(blue)


def test_a_tape_in_centimetres(play):
    blue = play("N", "Esc", "L", "Enter", beside=True)
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.key("1", "5")
    assert blue.reads("Hit: short"), "15 cm is just under 6″"
    blue.key(".", "5")
    assert blue.reads("Hit: medium")


@pytest.mark.parametrize("lenient", [True, False])
def test_a_doubtful_shot_is_allowed_only_in_a_lenient_game(play, lenient):
    blue = play("N", lenient=lenient)
    blue.click(SCOUTS)
    blue.click(PICKETS)
    assert blue.reads("blocked by woods") and blue.reads("Fire anyway") == lenient
    blue.key("Y")
    assert any(line.topic == "fire" for line in blue.view.log) == lenient


def test_just_the_successes_are_keyed_in(play):
    blue = play("N", "1", "Enter", dice="typed")
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.key("S", "7")
    assert blue.reads("Only 4 dice were rolled.")
    blue.key("3", "Del", "2")
    blue.wait(2)
    assert "2 of 4 succeeded" in story(blue) and blue.reads("Red: roll 2 dice")
    blue.key("0", "Enter")
    assert "0 of 2 succeeded" in story(blue)


def test_too_many_successes_for_a_lone_die_are_refused(play):
    blue = play("N", "1", "Enter", dice="typed")
    blue.click(RIFLES)
    blue.click(GUARDS)
    blue.session.prompt = replace(blue.session.prompt, each=(4, 5, 5, 5))
    blue.key("S", "2")
    assert blue.reads("Only 1 die was rolled.")


def test_one_side_takes_up_real_dice_in_mid_game(play):
    blue = play("Esc", "D", "2", "2", "Enter", "S")
    assert blue.view.dice == {"red": "automatic", "blue": "typed"}
    assert blue.reads("Blue: roll 1 die to spot")


def test_with_real_cards_only_their_points_are_keyed_in(play):
    blue = play("A", "Ctrl+L", "2", base="battle-matrix-cards", real_cards=True)
    blue.click(GUARDS)
    assert not any(blue.view.hands.values())
    need = blue.view.rules.card_need
    blue.key("3")
    assert blue.reads(f"Needs {need - 3}+") and blue.reads("cards +3")
    blue.key("Enter")
    assert blue.view.arguments_made == 1


def test_a_player_who_argues_in_the_open_in_anothers_turn_gets_their_secrets_only_behind_the_curtain(play):
    blue = play("I", "Space", base="battle-matrix-cards", real_cards=True)
    assert blue.reads("Red: what happens?") and blue.view.seat == "table"
    blue.key("Tab", "I")
    assert blue.reads("Blue: look away now.")
    blue.key("Space")
    assert blue.reads("Snipers")


def test_a_strict_game_says_why_a_tape_is_too_far_off(play):
    blue = play("N")
    blue.click(RIFLES)
    blue.point_at(GUARDS)
    blue.key("1", "9")
    assert blue.reads("needs lenient play")
    blue.key("Enter")
    assert not any(line.topic == "fire" for line in blue.view.log)


@pytest.mark.parametrize(("answer", "lenient"), [("Y", True), ("N", False)])
def test_the_other_side_is_asked_before_play_turns_lenient(play, answer, lenient):
    blue = play("Esc", "D", "E")
    assert blue.reads("Red agrees") and not blue.view.lenient
    blue.key(answer)
    assert (blue.view.lenient, blue.view.asking_leniency) == (lenient, ())


def test_the_computer_agrees_to_lenient_play(sit, tmp_path):
    blue = sit(game_from(tmp_path, skirmish(), seed=1, bots={"red": "random"}))
    blue.key("Esc", "D", "E", "Enter")
    assert blue.view.lenient and "Red agreed to lenient play." in story(blue)


def test_the_players_at_the_computer_end_a_battle_as_themselves(play):
    blue = play("Esc", "E", "Enter")
    assert blue.view.score.why == "The battle was ended by agreement."
    assert "Red offered to end" in story(blue)
