"""Stories on phones, less the browser."""

import json
from contextlib import closing
from random import Random

import pytest

from battlematrix.battle.actions import AgreeToEnd
from battlematrix.errors import SaveFailed
from battlematrix.interaction.story.phone_session import PhoneGroup
from battlematrix.phones import event_stream
from battlematrix.phones.headless_host import HeadlessHost
from battlematrix.phones.links import Links, seats_of
from battlematrix.phones.seat_page import STALE
from battlematrix.phones.story.page import StoryPage
from battlematrix.story.actions import Argue, Begin, Fight, Pass, Rate, Reveal, Roll
from tests.doors import Game
from tests.phones.thumb import Thumb, controls_of
from tests.phones.wire import Reader, Wire
from tests.story.table import story


def do(game, seat, action):
    game.act(seat, action, game.number(seat))


def begun(content, *switches, **options):
    content = story(content) if isinstance(content, str) else content
    game = Game.new(content, seed=1, switches=switches, **options)
    do(game, game.view("table").asked[0], Begin())
    return game


def phones_for(game):
    group = PhoneGroup(game)
    return group, {seat: Thumb(game, seat, StoryPage(group, seat)) for seat in seats_of(game)}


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


def at_the_bridge(**options):
    """The river war, with every force in one area."""
    content = story("river-war")
    field = next(each.area for each in content.cast if each.army)
    cast = [each.model_copy(update={"area": field}) if each.army else each for each in content.cast]
    game = begun(content.model_copy(update={"cast": tuple(cast), "barriers": ()}), players=3, **options)
    do(game, game.view("table").seats[0], Fight(field))
    return game


def deploy_and_agree_to_end(battle):
    for side in battle.view("table").sides:
        Thumb(battle, side.id).press("Place the rest", "Finish deploying")
    do(battle, "umpire", AgreeToEnd())
    while asked := battle.view("table").asked:
        thumb = Thumb(battle, asked[0].side)
        thumb.press(thumb["play"]["others"][0]["label"])


def test_with_no_window_the_same_links_go_to_the_battle_and_come_back(tmp_path):
    with at_the_bridge(save=tmp_path / "war.battle") as game:
        duchy, league, onlooker = game.view("table").seats
        hosting = HeadlessHost(game, Links(game, seats_of(game)), ("127.0.0.1", 0), False, pytest.fail)
        link = hosting.server.link(duchy)

        def page(seat):
            return Reader(Wire(hosting.server, lambda: hosting.attend(0)), seat)

        try:
            reader = page(duchy)
            press = {"do": "press", "id": reader.frame["play"]["main"]["id"], "number": 0}
            reader.wire.gesture(duchy, **press)
            headings = [page(seat).frame["heading"] for seat in (duchy, league, onlooker, "table")]
            assert [each["seat"] for each in headings] == ["The Duchy", "The League", *["The table"] * 2]
            deploy_and_agree_to_end(hosting._battle)
            for now in (0, 14):
                hosting.attend(now)
            assert game.view("table").stage.step == "battle"
            hosting.attend(15)
            assert "battle of" in str(page(league).log) and hosting.server.link(duchy) == link
            assert [fact.kind for fact in game.view("table").facts].count("battle") == 1
        finally:
            hosting.close()


def test_a_story_that_is_served_again_returns_to_its_battle(tmp_path):
    with at_the_bridge(save=tmp_path / "war.battle") as game, game.battle() as battle:
        for side in battle.view("table").sides:
            Thumb(battle, side.id).press("Place the rest", "Finish deploying")
    with Game.open(tmp_path / "war.battle") as game:
        links, at = Links(game, seats_of(game)), ("127.0.0.1", 0)
        with closing(HeadlessHost(game, links, at, False, pytest.fail)) as hosting:
            wire = Wire(hosting.server, lambda: hosting.attend(0))
            view = json.loads(wire.fetch(wire.path("league", "/view")).body)
    assert (view["seat"], view["round"]) == ("attacker", 1)


def wire_to(player):
    return Wire(player.app.screen.phones.server, lambda: player.app.turn([], player.clock))


def test_the_window_keeps_its_own_draft_shows_a_phones_dice_and_speaks_for_a_dead_phone(sit):
    game = begun("river-war")
    duchy, league = game.view("table").seats
    player = sit(game)
    player.key("F4")
    assert "The League" in player.buttons and "Referee" not in player.buttons
    player.key("Enter", "Enter")
    player.type("We dig in")
    wire = wire_to(player)
    phone = Reader(wire, league)

    def press(label):
        phone.reach(game.number(league))
        phone.send(do="press", id=dict(controls_of(phone.frame["play"]))[label])

    press("Pass")
    player.key("Enter", "Enter")
    assert game.view("table").floor[0].said == Argue("We dig in")
    player.key("P")
    press("No more to say")
    press("Roll")
    player.send()
    assert player.reads("The dice")
    for _ in range(3):
        player.send(after=3)
    assert player.reads("Speaking: The Duchy")
    assert player.reads("What happens next?") and player.reads("On phones: The League.")
    phone.connection.close()
    wire.read(wire.connect(), lambda _: not wire.server.is_in_touch(league))
    player.send()
    assert player.reads("The League (out of touch)")
    player.press("The League")
    player.key("P")
    assert game.view("table").asked == (duchy,)


def test_all_the_rest_pass_leaves_out_a_player_who_is_writing_on_a_phone(sit):
    game = begun("missing-cipher")
    player = sit(game)
    player.key("F4", "Enter")
    phone = Reader(wire_to(player), "navy")
    phone.press_main()
    player.send()
    assert player.reads("The Navy (writing)")
    player.press("All the rest pass")
    assert game.view("table").asked == ("navy",) and player.reads("Still writing: The Navy.")
    player.key("P")
    assert game.view("table").asked != ("navy",)


def test_from_the_window_phones_follow_into_a_battle_and_back(sit, tmp_path):
    game = at_the_bridge(save=tmp_path / "war.battle")
    duchy = game.view("table").seats[0]
    player = sit(game)
    player.key("F4", "Enter")
    link = wire_to(player).server.link(duchy)
    assert Reader(wire_to(player), duchy).frame["heading"]["game"] == "The river war"
    player.press("Fight it out")
    wire = wire_to(player)
    assert wire.server.link(duchy) == link
    assert Reader(wire, duchy).frame["scene"] and player.session.away
    wire.server.replace_link(duchy)
    replaced = wire.server.link(duchy)
    deploy_and_agree_to_end(player.session.game)
    player.app.go_home()
    assert wire_to(player).server.link(duchy) == replaced != link
    assert "battle of" in str(Reader(wire_to(player), duchy).log)
    assert replaced.endswith(Links(player.app.screen.session.game, [duchy]).tokens[duchy])


def test_with_no_window_a_battle_is_taken_up_in_the_file_that_it_moved_to(tmp_path):
    with at_the_bridge(save=tmp_path / "war.battle") as game:
        moved, duchy = tmp_path / "moved.battle", game.view("table").seats[0]
        with game.battle() as battle:
            battle.save_as(moved)
            Thumb(battle, battle.view("table").sides[0].id).press("Place the rest", "Finish deploying")
            played = battle.number("umpire")
        links, at = Links(game, seats_of(game)), ("127.0.0.1", 0)
        with closing(HeadlessHost(game, links, at, False, pytest.fail, saved=lambda: [moved])) as hosting:
            assert Reader(Wire(hosting.server, lambda: hosting.attend(0)), duchy).frame["scene"]
            assert (hosting._battle.path, hosting._battle.number("umpire")) == (moved, played)
