"""Stories on phones, less the browser."""

import json
from random import Random

import pytest

from battlematrix.errors import SaveFailed
from battlematrix.phones import event_stream
from battlematrix.phones.seat_page import STALE
from battlematrix.story.actions import Argue, Pass, Rate, Reveal, Roll
from tests.doors import Game
from tests.phones.story_kit import begun, do, phones_for
from tests.phones.thumb import Thumb, controls_of
from tests.phones.wire import Reader
from tests.story.table import story


def as_seen(thumb, label):
    """A press that is made now, and arrives when it is called."""
    gesture = {"id": dict(thumb.controls())[label], "number": thumb["state"]["number"]}
    return lambda: thumb.send(do="press", **gesture)


def fumble(thumb, chance):
    """Fills in something or presses something, with a liking for the gold button."""
    sheet = thumb["play"]
    for entry in thumb.entries():
        if entry["text"] and not entry["options"]:
            continue
        if not entry["options"]:
            thumb.send(do="enter", id=entry["id"], text="A lamp fails")
        elif entry["label"].startswith("Cards") or chance.random() < 0.15:
            thumb.send(do="enter", id=entry["id"], text=chance.choice(entry["options"])[0])
    buttons = [each for each in controls_of(sheet) if not each[0].startswith(("Fight", "End", "Call for"))]
    # Loose ends go on until everybody passes.
    if sheet["title"] == "Loose ends" and "Pass" in dict(buttons) and chance.random() < 0.8:
        thumb.press("Pass")
    elif buttons:
        thumb.send(do="press", id=(buttons[0] if chance.random() < 0.6 else chance.choice(buttons))[1])


@pytest.mark.parametrize(
    ("name", "switches", "players"),
    [
        ("the-inheritance", (), 2),
        ("night-train", (), 3),
        ("mountain-rescue", (), 2),
        ("missing-cipher", (), 4),
        ("river-war", ("cards",), 2),
        ("river-war", ("voting",), 3),
    ],
)
def test_each_ruleset_is_played_to_its_end_on_phones_alone(name, switches, players):
    game = Game.new(story(name).model_copy(update={"turns": 2}), seed=1, switches=switches, players=players)
    (_, thumbs), chance = phones_for(game), Random(1)
    for _ in range(1500):
        view = game.view("table")
        if view.over:
            break
        fumble(thumbs[chance.choice(view.seats if chance.random() < 0.1 else view.asked)], chance)
    assert view.over and any(fact.by for fact in view.facts)
    log = [json.loads(line) for line in thumbs["table"].handset.frame().log]
    assert [line["text"] for line in log] == [line.text for line in view.chronicle]
    sent = [throw["faces"] for line in log if "contest" in line for throw in line["contest"]["throws"]]
    assert sent and sent == [
        list(t.faces) for each in view.chronicle if each.contest for t in each.contest.throws
    ]


def test_players_write_at_once_and_each_sees_only_their_own_truth():
    game = begun("missing-cipher", players=4)
    _, thumbs = phones_for(game)
    yard, navy, third = (thumbs[seat] for seat in game.view("table").seats[:3])
    for thumb in (yard, navy):
        thumb.press("Argue")
        thumb.enter("In a few words", f"The {thumb.seat} looks about")
    navy.enter("The secret truth", "It hides the key")
    navy.enter("Cite facts", f"1. {navy.view.facts[0].text}")
    navy.enter("If it succeeds", "The weather")
    navy.enter("Weather", "Fog")
    navy.press("Add it")
    presses = [as_seen(yard, "Argue"), as_seen(third, "Pass"), as_seen(navy, "Argue")]
    for press in (*presses, *presses):
        press()
    first, second = game.view("table").floor
    assert (first.words, second.words) == ("The yard looks about.", "The navy looks about.")
    assert (second.said.cites, second.changes[0].text) == ((1,), "Fog")
    assert len(game.view("table").asked) == 1 and navy.complaint == STALE
    told = {seat for seat, thumb in thumbs.items() if "hides the key" in str(thumb.handset.frame())}
    assert told == {"navy", "umpire"}


def test_a_draft_outlasts_a_question_a_refusal_and_a_full_disk(host, monkeypatch):
    game = begun("river-war")
    duchy, league = game.view("table").seats
    wire = host(game)
    wire.server.host._join(duchy)
    writer, other = Thumb(game, duchy, wire.server.host._pages[duchy]), phones_for(game)[1][league]
    writer.press("Argue")
    writer.enter("Result", "The bridge holds")
    writer.press("Argue")
    assert "a few words are needed" in writer.complaint
    writer.enter("Action", "We dig in")
    other.press("Propose the end", "Yes")
    assert "proposes" in writer.title
    writer.press("Refuse")
    assert writer.title == "Argue"
    writer.press("Back", "Argue ✎")

    def full(step):
        raise SaveFailed("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(game._match, "keep", full)
        wire.gesture(duchy, do="press", id=writer["play"]["main"]["id"], number=0)
    assert "cannot save" in writer.complaint
    writer.press("Argue")
    assert game.view("table").floor[0].words == "We dig in. The bridge holds."


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_first_coin_to_arrive_wins_and_a_late_one_costs_nothing(order):
    game = begun("mountain-rescue", players=3)
    _, thumbs = phones_for(game)
    seats = game.view("table").seats
    first, late = (thumbs[seats[place]] for place in order)
    coins = [as_seen(first, "Lay a coin ●"), as_seen(late, "Lay a coin ●")]
    # Somebody else's step does not spoil a coin that is on its way.
    thumbs[seats[2]].press("Pass")
    for lay in (*coins, *coins):
        lay()
    view = game.view("table")
    assert (view.stage.active, view.coins[first.seat], view.coins[late.seat]) == (first.seat, 19, 20)
    assert late.complaint == f"{view.name_of(first.seat)} got there first."
    steals = [as_seen(thumb, "Steal the initiative ●●") for thumb in (late, thumbs[seats[2]])]
    for steal in steals:
        steal()
    assert [game.view("table").coins[seat] for seat in (first.seat, late.seat, seats[2])] == [20, 18, 20]


def test_real_dice_are_keyed_in_one_at_a_time_and_a_slip_can_be_taken_back():
    game = begun("river-war")
    duchy, league = game.view("table").seats
    for seat, action in (
        (duchy, Argue("We dig in")),
        (league, Argue("It rains")),
        (duchy, Pass()),
        (league, Pass()),
    ):
        do(game, seat, action)
    thumb = phones_for(game)[1][league]
    thumb.press("Real dice")
    doubled = as_seen(thumb, "1")
    doubled()
    doubled()
    assert (thumb.title, thumb.reads("So far: 1.")) == ("The League: roll a die", True)
    thumb.press("Correct", "4", "3")
    assert [fact.text for fact in game.view("table").facts if fact.by] == ["It rains."]


@pytest.mark.parametrize("dies", [False, True])
def test_a_first_option_runs_out_in_thirty_seconds_unless_it_is_being_used(dies):
    game = begun("mountain-rescue", players=2)
    group, thumbs = phones_for(game)
    one, other = (thumbs[seat] for seat in game.view("table").seats)
    one.press("Lay a coin", "Prepare")
    one.enter("In a few words", "Ropes")
    one.press("Prepare")
    while one.view.stage.step != "open":
        asked = thumbs[one.view.asked[0]]
        asked.press(
            next(each for each in ("Roll", "Pass", "Can't miss (not six 1s)") if each in asked.buttons)
        )
    for now in (100, 129):
        group.keep_time(now)
    one.handset.carry_on(129)
    assert one.reads("1 second,") and "Lay a coin ●" not in other.buttons
    one.press("Unexpected event")
    for now in range(179, 500, 50):
        group.keep_time(now)
        one.enter("In a few words", f"Snow {now}")
    group.keep_time(479 + 59)
    if not dies:
        one.press("Back")
    assert one.view.stage.option == one.seat
    group.keep_time(479 + 60)
    assert "Lay a coin ●" in other.buttons


def test_a_seat_that_is_not_waited_for_has_no_gold_button():
    _, thumbs = phones_for(begun("missing-cipher"))
    thumbs["yard"].press("Pass")
    for seat in "yard", "umpire":
        assert not thumbs[seat]["play"]["main"] and "Move freely" in thumbs[seat].buttons


@pytest.mark.parametrize("secretly", [False, True])
def test_a_secret_argument_changes_no_byte_for_anyone_else(host, monkeypatch, secretly):
    monkeypatch.setattr(event_stream, "PULSE", 1000)
    games = [begun("missing-cipher") for _ in range(2)]
    wires = [host(game) for game in games]
    others = [Reader(wire, seat) for seat in ("navy", "table") for wire in wires]
    keepers = [Reader(wire, "yard") for wire in wires]

    def compare():
        for reader in (*others, *keepers):
            reader.reach(games[0].number("table"))
        for one, twin in (others[:2], others[2:]):
            assert one.raw == twin.raw
            assert len({each.wire.fetch(each.wire.path(each.seat, "/view")).raw for each in (one, twin)}) == 1

    def both(seat, action):
        for game in games:
            do(game, seat, action)
        compare()

    for keeper, truth in zip(keepers, ("", "He pockets the key"), strict=True):
        keeper.press_main()
        words, secret = (e["id"] for e in keeper.frame["play"]["items"] if e.get("most") == 400)
        keeper.send(do="enter", id=words, text="He looks about")
        for length in range(1, len(truth) + 1, 17):
            keeper.send(do="enter", id=secret, text=truth[:length])
        if truth and secretly:
            thumb = Thumb(games[1], "yard", keeper.wire.server.host._pages["yard"])
            thumb.enter("If it succeeds", "The weather")
            thumb.enter("Weather", "Sleet")
            thumb.press("Add it", "Its changes are secret too")
        keeper.press_main()
    compare()
    assert others[0].press_main().raw == others[1].press_main().raw
    for seat in games[0].view("table").asked:
        both(seat, Pass())
    both("umpire", Rate(1, next(iter(games[0].view("table").rules.ladder))))
    both("umpire", Roll())
    assert games[0].view("table").facts[-1].argument == 1
    assert b"pockets the key" in keepers[1].raw and b"Reveal" in keepers[1].raw
    do(games[1], "yard", Reveal(1))
    others[1].reach(games[1].number("navy"))
    assert b"pockets the key" in others[1].raw
    assert (b"Sleet" in others[1].raw, games[1].view("table").weather == "Sleet") == (secretly, secretly)
