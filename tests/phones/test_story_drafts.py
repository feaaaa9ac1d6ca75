"""A story's drafts, undo and keys, which the window and the phones share."""

import shutil

import pygame
import pytest

from battlematrix.story.actions import Argue, Call, Change, Fight, Mark, Pass, Rank, Rate, Reveal, Roll
from tests.doors import Game
from tests.phones.story_kit import at_the_bridge, begun, do, phones_for
from tests.story.table import story


def write(player, text):
    player.send(pygame.Event(pygame.TEXTINPUT, text=text))


def typed(thumb):
    return [entry["text"] for entry in thumb.entries() if entry["text"] and not entry["options"]]


def after_a_crash(game, tmp_path):
    """The game as the disk has it just now, with nothing closed."""
    copy = shutil.copytree(game.path.parent, tmp_path / "crashed", ignore=shutil.ignore_patterns("*.lock"))
    return Game.open(copy / game.path.name)


def all_pass(game):
    for seat in game.view("table").asked:
        do(game, seat, Pass())


def test_a_half_written_argument_and_change_outlast_a_crash_for_their_own_phone_alone(sit, tmp_path):
    with begun("missing-cipher", save=tmp_path / "games" / "a.battle") as game:
        yard = phones_for(game)[1]["yard"]
        yard.press("Argue")
        yard.enter("In a few words", "He looks about")
        yard.enter("The secret truth", "He pockets the key")
        yard.enter("Cite facts", f"1. {yard.view.facts[0].text}")
        yard.enter("If it succeeds", "The weather")
        yard.enter("Weather", "Sleet")
        game.save_drafts()
        again = after_a_crash(game, tmp_path)
    player, thumbs = sit(again), phones_for(again)[1]
    player.key("Enter", "Enter")
    assert player.reads("The Yard: argue") and not player.reads("looks about")
    told = {seat for seat, thumb in thumbs.items() if "Sleet" in str(thumb.handset.frame())}
    assert told == {"yard"}
    thumbs["yard"].press("Add it", "Argue")
    said = again.view("table").floor[0].said
    assert (said.text, said.cites, said.changes) == (
        "He looks about",
        (1,),
        (Change("weather", text="Sleet"),),
    )
    assert again.view("yard").truth_of(1) == "He pockets the key"


def test_the_window_comes_back_with_its_form_open_and_its_secrets_hidden(sit, tmp_path):
    pictures = []
    for secret in ("", "Sleet"):
        game = begun("missing-cipher", save=tmp_path / secret / "games" / "a.battle")
        player = sit(game)
        player.key("Tab", "Enter")
        write(player, "He looks about")
        player.press("Add a secret truth")
        player.key("Space")
        if secret:
            write(player, "He pockets the key")
            for label in ("Its changes are secret", "Add a change", "The weather"):
                player.press(label)
            write(player, secret)
            player.press("Add it")
            assert player.reads("Sleet") and player.reads("pockets")
        player.send()
        again = after_a_crash(game, tmp_path / secret)
        player = sit(again)
        assert player.reads("The Navy: argue") and player.reads("He looks about")
        pictures.append(player.pixels())
    assert pictures[0] == pictures[1]
    player.press("Argue")
    (truth,), (argument,) = again.view("navy").truths, again.view("table").floor
    assert truth.text.startswith("He pockets the key")
    assert (truth.changes, argument.changes) == ((Change("weather", text="Sleet"),), ())


@pytest.mark.parametrize("on_a_phone", [False, True])
def test_half_keyed_dice_outlast_a_crash(sit, tmp_path, on_a_phone):
    game = begun("river-war", save=tmp_path / "games" / "a.battle")
    for seat in ("duchy", "league"):
        do(game, seat, Argue(seat))
    all_pass(game)
    if on_a_phone:
        with game:
            phones_for(game)[1]["league"].press("Real dice", "4")
            game.save_drafts()
            again = after_a_crash(game, tmp_path)
        with again:
            phones_for(again)[1]["league"].press("3")
    else:
        sit(game).key("K", "4")
        sit(again := after_a_crash(game, tmp_path)).key("3")
    assert again._match.steps[-1].action == Roll((4, 3))


def test_a_draft_waits_out_a_campaigns_battle(tmp_path):
    with at_the_bridge(save=tmp_path / "war.battle") as game:
        field = game.view("table").stage.battlefield
        game.undo("umpire")
        league = phones_for(game)[1]["league"]
        league.press("Argue")
        league.enter("Action", "We dig in")
        do(game, "duchy", Fight(field))
        assert not typed(league)
    with Game.open(tmp_path / "war.battle") as game:
        thumbs = phones_for(game)[1]
        thumbs["duchy"].press("Call it off", "Yes")
        thumbs["league"].press("Argue ✎")
        assert typed(thumbs["league"]) == ["We dig in"]


@pytest.mark.parametrize("undoer", ["yard", "umpire"])
def test_undoing_an_argument_gives_its_words_back(undoer):
    game = begun("missing-cipher")
    thumbs = phones_for(game)[1]
    yard = thumbs["yard"]
    yard.press("Argue")
    yard.enter("In a few words", "He looks about")
    yard.enter("The secret truth", "He pockets the key")
    yard.press("Argue")
    thumbs[undoer].press("Undo", *["Undo it"] * (undoer == "umpire"))
    do(game, "navy", Argue("Another takes its number"))
    yard.press("Argue ✎")
    assert typed(yard) == ["He looks about", "He pockets the key"]
    yard.press("Drop this draft", "Argue")
    assert not typed(yard)


def test_in_the_window_an_undone_argument_goes_back_to_its_maker(sit):
    player = sit(begun("river-war"))
    player.key("Enter")
    write(player, "We dig in")
    player.key("Enter", "Enter")
    assert player.reads("Speaking: The League")
    player.key("Ctrl+Z", "Enter")
    assert player.reads("The Duchy: argue") and player.reads("We dig in")


def test_another_players_coin_leaves_a_forms_choices_as_they_were():
    game = begun("mountain-rescue", players=3)
    one, other, _ = (phones_for(game)[1][seat] for seat in game.view("table").seats)
    one.press("Unexpected event")
    one.enter("Cite facts", cited := f"1. {one.view.facts[0].text}")
    other.press("Lay a coin")
    assert "Steal the initiative ●●" in one.buttons
    other.press("Give it up")
    one.press("Unexpected event ● ✎")
    assert cited in one.buttons


def test_a_draft_that_was_put_aside_is_not_filled_into_a_conflict():
    game = begun("missing-cipher")
    yard = phones_for(game)[1]["yard"]
    yard.press("Argue")
    yard.enter("The secret truth", "He pockets the key")
    yard.press("Back", "Pass")
    do(game, "navy", Argue("He seizes the inspector"))
    all_pass(game)
    for action in (Mark(1), Rate(1, "very-strong"), Roll((6,)), Rank(("yard", "navy"))):
        do(game, "umpire", action)
    assert yard.view.stage.hearing == "conflict"
    yard.press("Argue")
    assert not typed(yard)


def test_the_referee_is_told_what_will_go_and_everyone_what_went():
    game = begun("missing-cipher")
    do(game, "yard", Argue("He looks about", truth="He pockets the key"))
    referee = phones_for(game)[1]["umpire"]
    referee.press("Undo")
    assert referee.reads("This will go") and referee.reads("He looks about") and referee.view.floor
    referee.press("Undo it")
    went = game.view("table").chronicle[-1].text
    assert "taken back" in went and "He looks about" in went and "pockets" not in went


def test_a_dialog_in_the_window_does_only_what_it_said_whatever_phones_do_meanwhile(sit):
    game = begun("missing-cipher")
    player = sit(game)
    player.key("F4", "Enter", "Ctrl+Z")
    do(game, "navy", Argue("He looks about"))
    player.send()
    player.key("Enter")
    assert game.view("table").floor and player.reads("nothing was undone")
    player.key("H")
    assert player.reads("For The Yard alone")
    do(game, "yard", Pass())
    player.send()
    player.key("Space")
    assert player.view.seat == "yard"


def test_an_undone_telling_of_a_secret_does_not_tell_it_again():
    game = begun("missing-cipher")
    do(game, "yard", Argue("He looks about", truth="He pockets the key"))
    all_pass(game)
    for seat, action in (("umpire", Rate(1, "strong")), ("umpire", Roll((6,))), ("yard", Reveal(1))):
        do(game, seat, action)
    game.undo("umpire")
    assert "pockets" not in str(game.view("table"))


@pytest.mark.parametrize(("key", "word"), [("2", "very-strong"), ("3", "strong"), ("4", "average")])
def test_a_rating_has_the_key_that_it_has_in_a_battle(sit, key, word):
    game = begun("missing-cipher")
    do(game, "yard", Argue("He looks about"))
    all_pass(game)
    sit(game).key(key)
    assert game.view("table").floor[0].rating == word


SCRIPT = [
    ("duchy", "Begin"),
    ("duchy", "Argue", ("write", "Action", "We dig in"), ("write", "Second reason", "Spades"), "Argue"),
    (
        "league",
        "Argue",
        ("write", "Action", "It rains"),
        ("change", "The weather"),
        ("write", "Weather", "Rain"),
        "Add it",
        "Argue",
    ),
    ("league", "Undo"),
    ("league", "Argue", ("write", "Result", "The fords flood"), "Argue"),
    ("league", "Weak"),
    ("duchy", "No more to say"),
    ("league", "No more to say"),
    ("duchy", "Real dice", "1", "Correct", "4", "3"),
    ("duchy", "Name the winner", ("write", "In a few words", "We held"), "Name the winner"),
    ("league", "Pass"),
    ("duchy", "No more to say"),
    ("league", "No more to say"),
    ("duchy", "Roll"),
]


class AtTheWindow:
    def __init__(self, player):
        self.player = player

    def sit_as(self, seat):
        if self.player.reads("The dice"):
            self.player.key("Esc")
        while self.player.session.seat != seat:
            self.player.key("Tab")

    def press(self, label):
        self.player.press(label)

    def write(self, label, text):
        self.player.press(label)
        write(self.player, text)

    def change(self, kind):
        self.player.press("Add a change")
        self.player.press(kind)


class OnPhones:
    def __init__(self, game):
        self.thumbs = phones_for(game)[1]

    def sit_as(self, seat):
        thumb = self.thumbs[seat]
        self.press, self.write = thumb.press, thumb.enter
        self.change = lambda kind: thumb.enter("If it succeeds", kind)


def test_one_script_plays_a_whole_story_alike_in_the_window_and_on_phones(sit):
    games = [Game.new(story("river-war").model_copy(update={"turns": 1}), seed=1) for _ in range(2)]
    for screen in (AtTheWindow(sit(games[0])), OnPhones(games[1])):
        for seat, *inputs in SCRIPT:
            screen.sit_as(seat)
            for each in inputs:
                name, *words = ("press", each) if isinstance(each, str) else each
                getattr(screen, name)(*words)
    window, phones = ([(step.seat, step.action, step.undoes) for step in g._match.steps] for g in games)
    assert window == phones
    assert games[0].view("table").over
    rain = Argue("It rains", result="The fords flood", changes=(Change("weather", text="Rain"),))
    assert {rain, Argue("We dig in", reasons=("Spades",)), Call(1, "weak"), Roll((4, 3))} < {
        a for _, a, _ in phones
    }
