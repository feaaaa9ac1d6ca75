from fractions import Fraction

import pytest

from battlematrix import Refused
from battlematrix.story.actions import (
    Argue,
    Begin,
    Bid,
    Buy,
    Call,
    CallEnd,
    Change,
    Consent,
    Move,
    Pass,
    Plead,
    Rank,
    Rate,
)
from battlematrix.story.odds import contests_of, odds_of
from tests.doors import Game
from tests.story.table import story

WILL, TRAIN, PEAK = "the-inheritance", "night-train", "mountain-rescue"


@pytest.mark.parametrize(
    ("rating", "faces", "happens"),
    [
        ("cant-miss", (1, 1, 2), True),
        ("cant-miss", (1,) * 6, False),
        ("impossible", (6, 5), False),
        ("impossible", (6,) * 6, True),
        *(
            (name, (need - miss,), not miss)
            for miss in (0, 1)
            for need, name in enumerate(
                ("really-strong", "pretty-strong", "okay", "pretty-weak", "really-weak"), 2
            )
        ),
    ],
)
def test_the_chosen_referee_rates_on_the_ladder(play, rating, faces, happens):
    table = play(WILL)
    table.refuses("niece", Argue("Mine", referee="niece"))
    table.argue("niece", referee="cook")
    table.all_pass()
    table.refuses("nephew", Rate(1, rating))
    table.do("cook", Rate(1, rating))
    table.roll(*faces)
    assert (bool(table.facts), table.view.coins["niece"], table.view.asked) == (happens, 14, ("nephew",))


def test_two_certainties_are_settled_by_one_draw(play):
    table = play(WILL, "one-referee", players=2)
    table.argue("niece")
    table.argue("nephew", kind="counter")
    for number in (1, 2):
        table.do("umpire", Rate(number, "cant-miss"))
    table.roll()
    assert any("one draw" in line.text for line in table.view.chronicle)


@pytest.mark.parametrize(("name", "again", "facts"), [(WILL, (1, 1), []), (TRAIN, (1, 1, 1, 4), ["No."])])
def test_a_countered_argument_can_lapse_and_a_coin_buys_a_second_chance(play, dice, name, again, facts):
    table = play(name, "second-chance", "always-okay", players=2)
    first, second = table.view.seats
    table.argue(first)
    table.argue(second, "No", kind="counter")
    assert table.offers(first) == ["Roll"]
    assert odds_of(table.view, *contests_of(table.view)[0]).nobody == Fraction(1, 3)
    table.roll(3, 3)
    dice[:] = again
    table.do(second, Buy("second-chance"))
    assert (table.facts, table.view.coins[second], table.step, dice) == (facts, 13, "open", [])


def test_hosts_and_own_questions(play):
    assert play(WILL).view.chronicle[1].by == "cook"
    assert play(WILL, "anyone-hosts").view.chronicle[1].by == "niece"
    play(WILL).refuses("niece", Argue("Yes", topic="Is it haunted?"))
    table = play(WILL, "own-questions")
    table.argue("niece", topic="Is it haunted?")
    assert table.view.stage.point == "Is it haunted?"


def test_the_final_question_the_aftermath_and_rival_claims(play):
    table = play(WILL, players=3)
    table.do("niece", CallEnd())
    table.do("nephew", Consent(False))
    table.do("cook", Consent(True))
    for seat in ("niece", "cook"):
        table.argue(seat, seat)
    table.roll(1, 1, 4, 1)
    for seat in table.view.asked:
        table.argue(seat, seat, claim=seat != "niece")
    table.roll(1, 1, 1, 1, 4)
    assert (table.view.over, table.view.winner, table.view.spent, table.facts) == (
        True,
        "cook",
        1,
        [f"{table.view.questions[-1]} niece.", "cook."],
    )


def test_when_all_pass_or_nobody_has_a_coin_the_ending_is_free(play):
    passing, broke = play(WILL, players=2), play(WILL, players=2)
    passing.all_pass()
    passing.all_pass()
    for _ in range(30):
        broke.argue(broke.view.asked[0])
        broke.roll(1)
    for table in (passing, broke):
        assert (table.view.stage.hearing, table.game.forms("niece")[0].cost) == ("final", 0)


def test_moving_the_cast(play):
    table = play(TRAIN, players=3)
    table.do("courier", Move("wren", "engine"))
    table.do("courier", Move("moll", "van"))
    table.do("colonel", Consent(True))
    table.do("courier", Move("boy", "van"))
    table.do("colonel", Consent(True))
    table.do("thief", Consent(False))
    assert [table.view.cast[who].area for who in ("wren", "moll", "boy")] == ["engine", "van", ""]
    play(TRAIN, "movement-barriers").refuses("courier", Move("wren", "engine"))


@pytest.mark.parametrize("bought", [True, False])
def test_a_fight_stands_unless_a_conflict_is_bought(play, bought):
    table = play(TRAIN, players=3)
    table.argue("courier", fight=True, changes=(Change("death", "moll"),))
    table.roll(4)
    if bought:
        table.do("colonel", Buy("conflict", "thief"))
        table.do("thief", Rank(("colonel", "courier")))
        table.argue("courier")
        table.argue("colonel")
        table.roll(4)
    else:
        table.all_pass()
    assert (table.view.cast["moll"].dead, table.view.asked) == (not bought, ("colonel",))
    assert [(fact.by, fact.topic) for fact in table.view.facts if fact.by] == [
        ("colonel" if bought else "courier", table.view.plot[0])
    ]


def test_trouble_a_speed_up_and_a_trial(play):
    table = play(TRAIN)
    table.argue("courier", kind="trouble", about="lucien")
    assert table.step == "counter"
    table.roll(4)
    assert table.view.cast["lucien"].problems == ()
    table.do("courier", Buy("speed-up", text="Who has the case?"))
    table.argue("thief", "I do")
    table.argue("colonel")
    table.roll(1, 1, 4, 1)
    table.argue("courier", "Guilty", kind="trial", to="thief")
    table.do("thief", Plead("I was asleep"))
    table.do("colonel", Rate(4, "really-strong"))
    table.do("professor", Rate(4, "pretty-weak"))
    assert (table.view.floor[0].rating, table.view.asked, table.view.spent) == (
        "pretty-weak",
        ("colonel",),
        3,
    )
    table.roll(5)
    assert table.facts[1:] == ["Who has the case? I do.", "Guilty."]
    assert "Trial" not in play(TRAIN, players=2).offers("courier")


def test_after_the_climax_one_contest_says_who_won_and_another_who_lost(play):
    table = play(TRAIN, players=2)
    table.refuses("courier", CallEnd())
    table.argue("courier", topic=story(TRAIN).plot[-1])
    table.roll(4)
    table.do("colonel", CallEnd())
    table.do("courier", Consent(True))
    for _ in ("victory", "defeat"):
        table.argue("courier")
        table.argue("colonel")
        table.roll(1, 1, 4, 1)
    assert (table.view.winner, table.view.loser, table.view.over) == ("courier", "colonel", True)


def test_failure_tokens_with_no_coins_and_no_plot(play):
    table = play(TRAIN, "failure-tokens", "no-coins", "no-plot", players=2)
    for faces, tokens in (((1,), True), ((1, 1), True), ((1, 4), False)):
        table.argue("courier")
        table.roll(*faces)
        table.all_pass()
        assert ("courier" in table.view.tokens) == tokens
    assert (table.view.issued, table.view.facts[-1].topic, table.facts) == (0, "", ["It happens."])


@pytest.mark.parametrize(("word", "rating"), [("like", "really-strong"), ("object", "really-weak")])
def test_owners_rate_and_counters_have_manners(play, word, rating):
    table = play(TRAIN, "owners-rate", "manners", players=2)
    table.argue("courier", "He dozes", about="moll")
    table.argue("colonel", "Lightly", kind="counter", manner="yes-but")
    table.do("colonel", Call(1, word))
    assert (table.view.floor[0].rating, table.view.floor[1].words) == (rating, "He dozes. Yes, but: Lightly.")


def test_stealing_the_initiative_more_coins_and_first_option(play):
    table = play(PEAK, players=2)
    for seat in ("mountain", "guides", "mountain"):
        table.do(seat, Bid())
    assert table.view.coins == {"guides": 20, "mountain": 17}
    table.refuses("mountain", Argue(kind="coins", amount=6))
    table.argue("mountain", kind="coins", amount=5)
    table.roll(6)
    assert (table.view.coins["mountain"], table.view.issued, table.view.rules.first_option) == (22, 45, 30)
    table.refuses("guides", Bid())
    table.all_pass()
    table.do("guides", Bid())


@pytest.mark.parametrize(("switches", "left"), [((), 19), (("free-responses",), 20)])
def test_a_plain_move_and_responses(play, switches, left):
    table = play(PEAK, *switches, players=2)
    table.do("guides", Bid())
    table.refuses("guides", Argue(kind="move", about="crew", to="hut"))
    table.refuses("guides", Argue(kind="move", about="bruno", to="wreck"))
    table.argue("guides", kind="move", about="marta", to="ridge")
    table.roll(2)
    table.argue("mountain", kind="response")
    table.roll(4)
    table.argue("guides", kind="response")
    table.roll(1)
    assert (table.view.cast["marta"].area, table.view.coins["mountain"], table.view.asked) == (
        "ridge",
        left,
        ("guides",),
    )


def test_an_unwilling_move_is_really_weak_at_best(play):
    table = play(PEAK)
    table.do("guides", Bid())
    table.argue("guides", kind="move", about="wolves", to="hut")
    table.do("mountain", Call(1, "object"))
    assert table.offers("mountain") == ["Really weak", "Impossible"]


def test_encounters_events_and_jobs(play):
    table = play(PEAK, "free-encounter")
    assert (len(table.view.rules.outcomes), sum(each.peace for each in table.view.rules.outcomes)) == (12, 5)
    table.refuses("guides", Argue(kind="encounter", about="marta", to="storm"))
    table.refuses(
        "guides", Argue(kind="encounter", about="bruno", to="hermit", topic="We run", peace=True), "peace"
    )
    table.refuses("guides", Argue(kind="encounter", about="marta", to="crew", wins_over=True), "nobody plays")
    table.do("guides", Bid())
    table.argue("guides", kind="job", about="bruno", topic="Digs someone out")
    table.roll(1)
    table.argue("guides", kind="encounter", about="bruno", to="hermit", topic="They are hurt", wins_over=True)
    table.roll(4)
    hermit = table.view.cast["hermit"]
    assert (hermit.controller, hermit.problems, table.view.coins["guides"]) == ("guides", ("Hurt",), 19)
    table.argue("guides", kind="event")
    assert (table.step, table.view.coins["guides"]) == ("counter", 18)


def test_play_ends_when_three_quarters_are_spent(play):
    table = play(PEAK, players=2)
    for number in range(30):
        assert table.view.stage.ending is None
        table.do(table.view.seats[number % 2], Bid())
        table.do(table.view.asked[0], Pass())
    table.argue("guides")
    table.argue("mountain", kind="counter")
    table.roll(1, 1, 4, 1)
    table.all_pass()
    for _ in ("aftermath", "victory"):
        table.argue("guides")
        table.roll(*[4] * (table.view.stage.hearing == "aftermath"))
    assert (table.view.spent, table.view.winner) == (33, "guides")


def test_the_other_switches_of_encounters(play):
    plain = play(PEAK)
    table = play(PEAK, "trouble", "defence-barriers", "anything", "story-coins", "free-movement")
    added = set(table.offers("guides")) - set(plain.offers("guides"))
    assert added == {"Shake off trouble", "Story argument", "Move freely"}
    table.do("guides", Move("marta", "forest"))
    table.refuses("guides", Move("marta", "hut"))
    table.argue("guides", kind="story")
    table.roll(4)
    assert (table.view.coins["guides"], table.view.story_coins["guides"]) == (20, 9)
    for each in (plain, table):
        each.do("guides", Bid())
    assert set(table.offers("guides")) - set(plain.offers("guides")) == {"Anything"}


def test_the_youngest_places_the_unowned_characters():
    game = Game.new(story(TRAIN))
    assert game.act("colonel", Begin(), game.number("colonel")).asked == ("courier",)
    with pytest.raises(Refused):
        game.act("courier", Move("moll", "van"), game.number("courier"))
    assert game.act("courier", Move("boy", "van"), game.number("courier")).cast["boy"].area == "van"
