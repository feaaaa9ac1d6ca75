"""Saying what happens, in the window and on a phone. These read by words alone, with no model."""

import json
from pathlib import Path
from threading import Event

import pygame
import pytest

from battlematrix.battle.actions import FinishDeploying
from battlematrix.drawing.table.ground_cache import GroundCache
from battlematrix.sentences import readers, sentence_model
from battlematrix.sentences.readers import READERS
from battlematrix.ui.settings import Settings
from tests.doors import Game
from tests.phones.thumb import Thumb
from tests.window.player import game_from

FIELD = """
name: Mill Bridge
rules: {base: battle-matrix-cards}
table: {width: 48, depth: 32}
first: blue
terrain:
  - {kind: water, name: The river, width: 2, line: [[30, 0], [30, 32]]}
  - {kind: bridge, name: The bridge, area: [[28, 14], [32, 14], [32, 18], [28, 18]]}
  - {kind: ford, area: [[28, 26], [32, 26], [32, 29], [28, 29]]}
  - {kind: road, width: 2, line: [[20, 0], [20, 32]]}
  - {kind: building, name: The barn, area: [[36, 24], [39, 24], [39, 27], [36, 27]]}
  - {kind: building, name: The village, area: [[38, 4], [44, 4], [44, 9], [38, 9]]}
sides:
  - id: blue
    name: Blue
    deploy: [[0, 0], [16, 0], [16, 32], [0, 32]]
    units:
      - {name: Rifles, type: infantry, stands: 3, at: [8, 8]}
      - {name: Pioneers, type: infantry, stands: 2, at: [8, 26]}
      - {name: Vickers, type: infantry, weapon: machine-gun, stands: 1, at: [13, 16]}
      - {name: Battery, type: artillery, stands: 1, at: [4, 16]}
  - id: red
    name: Red
    deploy: [[26, 0], [48, 0], [48, 32], [26, 32]]
    units:
      - {name: Tank, type: vehicle, stands: 1, at: [30, 16]}
      - {name: Levies, type: infantry, stands: 3, at: [41, 6.5]}
      - {name: Howitzers, type: artillery, stands: 1, at: [44, 20], hidden: true}
"""
RIFLES, LEVIES = (8, 8), (41, 6.5)
# Each with any place that must be pointed at, its kinds of effect, and whether it waits for something.
EIGHT = [
    ("the bridge collapses under the tank", None, {"terrain", "attack"}, False),
    ("the levies desert", None, {"strength"}, False),
    ("the tanks run out of petrol", None, {"forbid"}, False),
    ("the guns shell the village", None, {"attack"}, False),
    ("the barn catches fire and it spreads", None, {"terrain"}, True),
    ("my men dig in over two turns", RIFLES, {"terrain"}, True),
    ("if they cross the road my machine gun opens up", None, {"fire"}, True),
    ("the farmer tells us where the guns are", None, {"visibility"}, False),
]


@pytest.fixture(autouse=True)
def _no_ground(monkeypatch):
    monkeypatch.setattr(GroundCache, "draw", lambda *_: None)


@pytest.fixture
def start(tmp_path):
    def start(field=FIELD, **options):
        game = game_from(tmp_path, field, seed=1, **options)
        for seat in ("blue", "red"):
            if "Keep them all" in (thumb := Thumb(game, seat)).buttons:
                thumb.press("Keep them all")
        return game

    return start


def arguing(game):
    blue = Thumb(game, "blue")
    blue.press("Argue")
    return blue


def readings(thumb):
    return [item for item in thumb["play"]["items"] if item["is"] == "choice"]


@pytest.mark.parametrize(("sentence", "place", "kinds", "waits"), EIGHT)
def test_a_sentence_and_then_at_most_four_inputs(sit, start, sentence, place, kinds, waits):
    # With an umpire, a case that has been put stays on view.
    window, phone = sit(start(umpired=True)), arguing(start(umpired=True))
    window.key("Space", "H")
    window.type("a")
    window.key("Space")
    window.say(sentence)
    window.key("Enter")
    phone.say(sentence)
    phone.press("Take it")
    if place:
        window.click(place)
        phone.tap(place)
    window.key("Enter")
    phone.press("Put it to")
    for game in (window.session.game, phone.game):
        case = game.view("blue").case
        assert (case.text, {each.kind for each in case.effects}, bool(case.timing)) == (
            sentence,
            kinds,
            waits,
        )
        assert case.need == 2 or (case.cards and case.need <= 5)


def test_a_reading_shows_what_the_form_will_and_is_lit_on_the_table(start):
    blue = arguing(start())
    unlit = blue["marks"]
    blue.say("the levies desert")
    first = readings(blue)[0]
    assert first["lines"][0]["text"] == "Levies: 1 stand fewer" and "Worth" in first["lines"][1]["text"]
    assert blue["marks"] != unlit
    blue.press("Desertion")
    assert blue.reads(first["figure"].replace(" · ", " "))
    blue.press("Roll")
    assert [each.name for each in blue.view.arguments] == ["Desertion"]


def test_a_stupid_reading_offers_its_smaller_claim(start):
    blue = arguing(start())
    blue.say("the levies fall back 30 inches")
    assert readings(blue)[0]["figure"] == "No roll · 0%"
    blue.press("Take it", "Smaller claim")
    assert "Roll" in blue.buttons


COUNTERS = FIELD + "".join(
    f"      - {{name: Squad {n}, type: infantry, at: [{35 + 2 * (n % 6)}, {12 + 3 * (n // 6)}], hidden: true}}\n"
    for n in range(12)
)


@pytest.mark.parametrize("sentence", ["their cavalry break down", "the enemy panic"])
def test_a_reading_that_is_stupid_for_many_asks_for_one(start, sentence):
    blue = arguing(start(COUNTERS))
    blue.say(sentence)
    smaller, as_said, *_ = readings(blue)
    assert (
        smaller["lines"][1]["text"] == "Point at an enemy unit." and "stupid" in as_said["lines"][-1]["text"]
    )
    blue.press("Take it")
    blue.tap((44, 20))
    blue.press("Roll")
    assert len(blue.view.arguments) == 1


def test_a_stupid_reading_is_shortened_unless_its_time_was_said(start):
    blue = arguing(start(FIELD.replace("stands: 3, at: [41, 6.5]", "stands: 20, at: [34, 16]")))
    blue.say("the levies run out of petrol")
    assert ["for 1 turn" in each["lines"][0]["text"] for each in readings(blue)[:2]] == [True, False]
    blue.say("the levies run out of petrol for two turns")
    assert "for 2 turns" in readings(blue)[0]["lines"][0]["text"]


def test_a_side_s_own_argument_is_taken_from_its_sentence(start):
    own = "{name: Gunboat, says: A salvo lands., about: place, strength: strong, effects: [{kind: attack, by: 2}]}"
    blue = arguing(start(FIELD.replace("name: Blue\n", f"name: Blue\n    ready_made: {{gunboat: {own}}}\n")))
    blue.say("the gunboat shells the village")
    assert readings(blue)[0]["figure"] == "Needs 3+ · 67%"
    blue.press("Take it", "Roll")
    assert blue.view.own_arguments["blue"]["gunboat"].uses == 0


def test_an_ordinary_event_is_not_given_the_whole_hand(start):
    blue = arguing(start(umpired=True))
    blue.say("the levies desert")
    blue.press("Take it", "Put it to")
    assert 0 < len(blue.view.case.cards) < 3


def test_a_bridge_can_collapse_while_the_enemy_is_hidden_and_distant():
    game = Game.new("bocage-1944", seed=1, umpired=True)
    while not (view := game.view("umpire")).round:
        game.act(player := view.asked[0].player, FinishDeploying(), game.view(player).number)
    red = Thumb(game, "red")
    red.press("Finish moving", "Argue")
    red.say("the bridge collapses under the tank")
    red.press("Take it")
    assert red.reads("Pont Aubrin becomes rubble") and red.reads("Size: worth")
    red.press("Put it to")
    assert red.view.case.advice.strength != "stupid"


def test_what_nothing_fits_goes_on_record(start):
    blue = arguing(start(umpired=True))
    blue.say("whose turn is it?")
    assert not readings(blue) and blue.reads("Nothing in the library fits")
    blue.press("Put it on record", "Put it to")
    assert [(each.kind, each.value) for each in blue.view.case.effects] == [("note", "whose turn is it?")]


def test_pointing_aims_a_reading_afresh_until_the_form_has_changed_it(start):
    blue = arguing(start())
    blue.say("the tanks run out of petrol")
    blue.press("Take it")
    blue.tap(LEVIES)
    assert blue.reads("Levies: cannot move")
    blue.press("Remove")
    blue.tap(LEVIES)
    assert not blue.reads("cannot move")


def test_an_event_from_the_library_takes_five_presses(start):
    blue = arguing(start(umpired=True))
    blue.press("Accident", "Jammed")
    blue.tap((2, 30))
    assert blue.complaint == "Point at a unit or a counter."
    blue.tap(LEVIES)
    blue.press("Put it to")
    assert blue.view.case.text == "Jammed" and blue.view.case.effects[0].target.pieces == (
        blue.piece("Levies").id,
    )


def test_a_secret_sentence_that_was_put_aside_is_still_secret_when_it_is_taken_again(start):
    blue = arguing(start(umpired=True))
    blue.say("the tanks run out of petrol")
    blue.press("Take it", "In secret", "Back", "Cancel", "Argue", "Take it", "Put it to")
    assert blue.view.case.secret


def test_the_page_for_the_hand_has_only_what_a_card_suits(start):
    blue = arguing(start())
    held = {blue.view.rules.cards[card].name for card in blue.view.hands["blue.1"]}
    blue.press("Suits my cards")
    assert readings(blue) and all(set(each["figure"].split(", ")) <= held for each in readings(blue))


def test_a_sentence_and_a_reading_that_lacks_its_unit_survive_a_restart(start, tmp_path):
    with start(save=tmp_path / "game.battle") as game:
        blue = arguing(game)
        blue.say("my men dig in over two turns")
        blue.press("Take it")
    with Game.open(tmp_path / "game.battle") as game:
        blue = Thumb(game, "blue")
        assert blue.reads("Point at one of your units")
        blue.tap(RIFLES)
        assert blue.reads("In 2 rounds") and blue.entries()[0]["text"] == "my men dig in over two turns"


def test_the_umpire_rules_with_the_same_box(sit, start):
    umpire = sit(start(umpired=True))
    umpire.key("Space", "Ctrl+O")
    umpire.type("y")
    umpire.say("the levies desert")
    umpire.key("Enter", "Enter")
    assert len(umpire.piece("Levies").stands) == 2 and umpire.reads("Desertion")
    assert not any("levies desert" in line.text for line in umpire.session.game.view("table").log)


def test_keys_light_and_take_any_reading_and_enter_never_takes_a_stale_one(sit, start):
    blue = sit(start())
    blue.key("Space", "A")
    blue.say("the levies desert")
    blue.key("Down", "Enter")
    second = blue.words
    blue.key("Esc", "Ctrl+2")
    assert blue.words == second and not blue.reads("1 stand fewer")
    blue.key("Esc", "Ctrl+A")
    enter = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="", scancode=0)
    blue.send(pygame.Event(pygame.TEXTINPUT, text="the tanks run out of petrol"), enter)
    assert "Roll" in blue.buttons and blue.reads("Tank: cannot move")


def test_readings_are_the_same_whatever_a_counter_hides(sit, start):
    """For the enemy's phone, and for its owner at a shared screen that has not asked for secrets."""
    rated = FIELD.replace("battle-matrix-cards", "battle-matrix")
    seen = []
    for field in (rated, rated.replace("Howitzers, type: artillery", "Hussars, type: cavalry")):
        phone, shared = Thumb(start(field), "blue"), sit(start(field.replace("first: blue", "first: red")))
        phone.press("Finish moving", "Argue")
        shared.key("Space", "H", "N", "A")
        assert shared.view.seat == "table"
        frames = []
        for sentence in ("the howitzers jam", "the hussars charge", "the guns run out of ammunition"):
            phone.say(sentence)
            shared.key("Ctrl+A")
            shared.say(sentence)
            frames.append((json.dumps(phone.handset.frame().parts), shared.pixels()))
        assert readings(phone) and shared.reads("Out of ammunition")
        seen.append(frames)
    assert seen[0] == seen[1]


def test_the_box_searches_by_words_while_the_model_loads(start, monkeypatch):
    loaded = Event()

    def slow_and_broken():
        loaded.wait(10)
        raise sentence_model.NoModel("It is damaged.")

    monkeypatch.setattr(sentence_model, "is_present", lambda: True)
    monkeypatch.setattr(readers, "SentenceModel", slow_and_broken)
    try:
        blue = arguing(start())
        blue.say("the levies desert")
        assert READERS.is_loading and readings(blue)
    finally:
        loaded.set()
        READERS.forget_model()


def test_the_model_is_fetched_only_after_asking_and_can_be_cancelled_or_declined(
    sit, start, monkeypatch, tmp_path
):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    begun, stopped = Event(), Event()

    def download(progress):
        begun.set()
        try:
            while not stopped.wait(0.01):
                progress(0.5)
        finally:
            stopped.set()

    monkeypatch.setattr(sentence_model, "download", download)
    monkeypatch.setattr(sentence_model, "can_run", lambda: False)
    blue = sit(start())
    blue.key("Space", "A", "Ctrl+G")
    assert blue.reads("pip install onnxruntime")
    monkeypatch.setattr(sentence_model, "can_run", lambda: True)
    blue.key("Esc", "Ctrl+G")
    assert blue.reads("Hugging Face") and not begun.is_set()
    blue.key("Enter", "Esc")
    assert stopped.wait(10)
    blue.key("Ctrl+G", "F")
    blue.press("Home")
    blue.key("Enter")
    for _ in range(100):
        if not blue.reads("Copying"):
            break
        blue.send()
    assert blue.reads("has no onnx/model_quantized.onnx")
    blue.key("Esc")
    blue.press("No thanks")
    blue.key("Enter")
    assert "No thanks" not in blue.buttons and Settings.load().model_declined
