"""Things that the window and a phone must do alike."""

import pytest

from battlematrix import AgreeToEnd, Argue, Note
from battlematrix.interaction.battle.hint_wording import HOW
from tests.doors import Game
from tests.phones.seats import CARDS, GUARDS, RIFLES, SCOUTS, aim, told
from tests.phones.thumb import Thumb
from tests.window.fields import skirmish
from tests.window.player import game_from


def act(game, seat, action):
    game.act(seat, action, game.number(seat))


def test_a_closing_argument_is_rated_with_the_needs_that_will_be_used(seats):
    blue, red, _ = seats(**CARDS, victory="argument", dice="typed")
    act(blue.game, "umpire", AgreeToEnd())
    for seat, judge, rating in ((blue, red, "Weak"), (red, blue, "Stupid")):
        seat.press(f"{seat.seat.capitalize()} to argue", "Put it to")
        label = next(each for each in judge.buttons if each.startswith(rating))
        judge.press(label)
        while "Roll" in seat.buttons:
            seat.press("Roll")
        seat.shown = label
    asked = {}
    while len(asked) < 2:
        prompt = blue.game.view("table").asked[0]
        asked[prompt.side] = prompt.each[0]
        {"blue": blue, "red": red}[prompt.side].press("1", "Confirm")
    for seat in (blue, red):
        assert seat.shown.endswith(f"({asked[seat.seat]}{'+' * (asked[seat.seat] < 6)})")


def test_the_window_refuses_with_a_reason(sit, tmp_path):
    player = sit(game := game_from(tmp_path, skirmish(base="battle-matrix-cards"), seed=1, umpired=True))
    player.key("Space", "Enter")
    act(game, "blue.1", Argue(ready_made="fog"))
    player.send()
    player.fill_in("y", "It is December")
    player.key("N")
    assert any("refused it: “It is December”" in line.text for line in player.view.log)


def test_a_phone_rules_no_chance(seats):
    _, _, umpire = seats(umpired=True)
    umpire.press("Rule on a roll", "To hit", "No chance")
    assert umpire.view.ruling_on("hit").need == 7


def test_ending_a_turn_before_anything_has_moved_asks(sit, seats, tmp_path):
    blue, _, _ = seats()
    blue.press("End turn")
    assert blue.title == "Nothing has moved yet" and blue.view.turn.side == "blue"
    blue.press("End the turn")
    assert blue.view.turn.side == "red"
    player = sit(game_from(tmp_path, skirmish(), seed=1))
    player.key("Space")
    player.press("End turn")
    assert player.reads("Nothing has moved yet") and player.view.turn.side == "blue"


def test_a_note_stays_on_its_readers_panel_until_it_is_read(seats):
    blue, red, _ = seats(umpired=True)
    act(blue.game, "umpire", Note(text="A runner arrives", to="red"))
    blue.press("Spot", "Finish moving", "End turn", "End the turn")
    assert (
        red["play"]["items"][0]["text"].endswith("“A runner arrives”")
        and "I have read it" not in blue.buttons
    )
    red.press("I have read it")
    assert not red.reads("A runner arrives")


def test_the_umpires_undo_says_what_will_go_and_what_went_to_those_who_may_know(seats):
    blue, red, umpire = seats(umpired=True)
    blue.tap(RIFLES)
    blue.press("Go prone")
    blue.tap(SCOUTS)
    blue.press("Go prone")
    secret = blue.view.log[-1].text
    umpire.press("Undo")
    assert umpire.reads(secret) and told(blue, secret)
    umpire.press("The last action")
    assert blue.view.log[-1].text == f"It was: {secret}" and not told(red, secret)
    umpire.press("Undo", "The last action")
    assert red.view.log[-1].text.endswith("It was: Rifles went prone.")


def test_the_umpire_sees_cards_and_odds_of_an_argument_made_for_a_player(seats):
    _, _, umpire = seats(**CARDS, umpired=True)
    umpire.press("Blue")
    umpire.tap(GUARDS)
    umpire.press("Argue", "Common", "Pin down")
    umpire.press(umpire.view.rules.cards[umpire.view.hands["blue.1"][0]].name, "Put it to Umpire")
    assert "Allow it" in umpire.buttons and umpire.reads("as action") and umpire.reads("Needs")
    umpire.press("Allow it")
    assert umpire.view.arguments_made == 1 and "Back to umpiring" in umpire.buttons


def test_the_umpires_bar_says_whose_view_is_on_screen(sit, tmp_path):
    player = sit(game_from(tmp_path, skirmish(base="battle-matrix-cards"), seed=1, umpired=True))
    player.key("Space", "Enter")

    def lit():
        white = [zone for zone in player.app.canvas.zones if zone.label in ("Umpire", "Table", "Red", "Blue")]
        return [
            z.label
            for z in white
            if sum(player.window.get_surface().get_at((z.rect.left + 4, z.rect.centery))[:3]) > 600
        ]

    assert (lit(), player.view.seat) == (["Umpire"], "umpire")
    player.key("A")
    assert (lit(), player.view.seat) == (["Blue"], "blue.1")
    player.press("Umpire")
    assert (lit(), player.view.seat) == (["Umpire"], "umpire")


def test_real_dice_name_and_show_the_firer_and_its_target(sit, seats, tmp_path):
    blue, _, _ = seats(dice="typed")
    blue.press("Finish moving", "1", "Confirm")
    blue.tap(RIFLES)
    blue.tap(GUARDS)
    blue.press("Fire")
    left, top, right, bottom = blue["marks"]["focus"]
    assert blue.title == "Blue: roll 4 dice for Rifles to hit Guards"
    assert all(left < x < right and top < y < bottom for x, y in (RIFLES, GUARDS))

    player = sit(game_from(tmp_path, skirmish(), seed=1, dice="typed"))
    player.key("Space", "N", "1", "Enter")
    player.point_at((34, 2))
    player.wheel(3)
    player.wheel(3)
    player.key("F", "Enter")
    player.wait(1.2)
    firer, target = map(player.view.piece, player.session.prompt.pieces)
    assert player.reads(f"for {firer.name} to hit {target.name}")
    assert all(
        player.session.camera.frame.collidepoint(player.pixel(each.centre)) for each in (firer, target)
    )


def test_the_tutorial_on_a_phone_names_no_key():
    blue = Thumb(game := Game.new("first-contact", seed=1), "blue")
    for seat in ("blue", "red"):
        Thumb(game, seat).press("Keep them all")
    assert blue.reads("Or first tap Spot for")
    for hint in game.view("umpire").hints:
        words = hint.text.lower()
        assert not any(each in words for each in ("press ", "ctrl", "click", "enter"))
        assert all(part.partition("}")[0] in HOW for part in words.split("{")[1:])


@pytest.mark.parametrize("screen", ["window", "phone"])
def test_a_ruling_is_named_and_can_have_several_effects(sit, seats, tmp_path, screen):
    if screen == "phone":
        umpire = seats(umpired=True)[2]
        press, point, write = umpire.press, umpire.tap, umpire.enter
    else:
        umpire = sit(game_from(tmp_path, skirmish(), seed=1, umpired=True))
        umpire.key("Space")
        point, write = umpire.click, lambda label, text: umpire.fill_in("i", text)

        def press(*labels):
            for label in labels:
                umpire.press(label)

    press("Override", "Say what", "Fill in", "Forbid")
    point(GUARDS)
    write("Name the ruling", "Mud")
    press("And another effect", "Limit")
    point(GUARDS)
    press("Done")
    assert [(each.name, each.effect.kind) for each in umpire.view.effects] == [
        ("Mud", "forbid"),
        ("Mud", "limit"),
    ]


def test_in_secret_is_in_reach_however_many_effects_there_are(sit, tmp_path):
    player = sit(game_from(tmp_path, skirmish(base="battle-matrix-cards"), seed=1))
    player.key("Space", "A", "Ctrl+F")
    for _ in range(6):
        player.press("Add an effect") if not _ else player.key("E")
        player.press("Forbid")
        player.click(GUARDS)
        player.key("Enter")
    assert next(zone for zone in player.app.canvas.zones if zone.label == "In secret").rect.height > 20


def test_a_volley_that_is_aimed_lasts_while_the_other_side_argues(seats):
    blue, red, _ = seats("adviser: {average_size: 0.1}", **CARDS)
    aim(blue)
    red.press("Argue", "Common", "Fog", "Put it to Blue")
    blue.press("Refuse")
    assert blue.title == "Rifles at Guards"
