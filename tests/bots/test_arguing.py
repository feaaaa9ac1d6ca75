"""The bots' own arguments, and what they make of a player's."""

import re
from random import Random

import pytest

from battlematrix import Argue, Decline, Discard, Effect, Played, Target
from battlematrix.battle.arguing.cases import MOST_LETTERS, weigh
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.library import library
from battlematrix.bots.arguing import phrase_lists
from battlematrix.bots.arguing.choosing_cards import cards_for
from battlematrix.bots.arguing.choosing_events import Plan, best_event
from battlematrix.bots.arguing.wording import Wording
from battlematrix.bots.levels import make_bot
from tests.battle.debate import Debate, stacked
from tests.battle.kit import HOME, NEAR, RESERVE, around, hidden, unit

FORCES = (
    [unit("Foot", HOME, stands=4), unit("Rearguard", (55, 3))],
    [unit("Picket", NEAR, stands=4), unit("Supports", (28, 18), stands=4), RESERVE],
)
CLAIMS = [("modify", what) for what in ("hit", "be-hit", "move", "morale", "spot")] + [("terrain", "trench")]


def answer(table, side, level="veteran"):
    return make_bot(level, side, 1).choose(table.view(f"{side}.1"))


def verdict(table, **keys):
    """Of a blue bot on red's argument."""
    table.finish_moving().act("red.1", Argue(text="It happens.", **keys))
    assert table.asked == [("blue.1", "judge")]
    return answer(table, "blue")


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        (Effect(kind="strength", what="all", target=Target(side="blue")), "end the battle"),
        (Effect(kind="control", what="red", target=Target(side="blue")), "end the battle"),
        (Effect(kind="forbid", what="shoot", target=Target(side="blue")), "finds it stupid"),
        (Effect(kind="modify", what="hit", by=4, lasts=3, target=Target(side="red")), "finds it stupid"),
        (Effect(kind="spawn", what="aircraft", by=1, at=(30, 5)), "No aircraft"),
        (Effect(kind="spawn", what="infantry", by=12, at=(30, 5)), "worth 12 stands"),
        (Effect(kind="rule", what="points_per_stand", value="5"), "how the game is won"),
    ],
)
def test_a_stupid_effect_is_refused_with_a_reason(effect, reason):
    table = Debate("battle-matrix", *FORCES)
    judged = verdict(table, effects=[effect])
    assert judged.refuse and reason in judged.reason
    table.act("blue.1", judged)
    assert reason in table.told() and not table.view().effects


@pytest.mark.parametrize(
    ("base", "refuses"), [("battle-matrix-cards", False), ("battle-matrix", False), ("pbom-cards", True)]
)
def test_a_very_weak_claim_is_allowed_only_where_the_rating_moves_the_odds(base, refuses):
    table = Debate(base, *FORCES)
    assert verdict(table, effects=[Effect(kind="spawn", what="infantry", by=4, at=(30, 5))]).refuse == refuses


def test_a_fair_argument_gets_the_advisers_rating():
    table = Debate("battle-matrix", *FORCES, terrain=[around("crops", NEAR, 3)])
    table.act("blue.1", verdict(table, effects=[table.on("Picket")]))
    # A point on four stands for a turn is 0.4, which is strong; and a step weaker for the cover.
    assert table.view().case.need == 4


def test_it_keeps_its_cards_for_a_larger_claim_until_the_last_round():
    played = {}
    for rounds, worth in (6, 0.3), (6, 3), (1, 0.3):
        view = Debate("battle-matrix-cards", *FORCES, rules=stacked(1), rounds=rounds).view("red.1")
        played[rounds, worth] = len(cards_for(view, weigh(view, "red.1", Argue()), worth)[0])
    # A full hand would lose its next draw, so one card costs nothing.
    assert played == {(6, 0.3): 1, (6, 3): 3, (1, 0.3): 3}


def test_it_speaks_of_nothing_that_is_not_on_the_table():
    """On a bare table, with every card in turn. An event's own words are the library's."""
    table = Debate("battle-matrix-cards", *FORCES)
    view = table.view("red.1")
    things = [
        *view.rules.terrain,
        "(good|in) cover",
        "shelter",
        "dip",
        "fold",
        "skyline",
        "low ground",
        "fog",
        "mist",
        "disorder",
    ]
    absent = re.compile(rf"\b({'|'.join(things)}|lying low|have lost \w+ stand)", re.IGNORECASE)
    for seed, card in enumerate([*view.rules.cards] * 4):
        wording, cards = Wording(Random(seed), view, "red"), (Played(card=card),)
        said = [wording.for_a_save(table["Foot"], cards), wording.for_the_victory(cards)]
        for about in "Foot", "Picket":
            effect = table.on(about, *CLAIMS[seed % len(CLAIMS)])
            said.append(wording.for_an_event(Plan("TARGET!", table[about], Argue(cards=cards), (effect,))))
        assert not [text for text in said if absent.search(text.replace(view.rules.cards[card].name, ""))]


def test_a_verdict_is_the_same_whatever_a_counter_holds():
    verdicts = []
    for stands in (1, 6):
        table = Debate("battle-matrix", FORCES[0], [hidden("Picket", NEAR, stands=stands), RESERVE])
        verdicts.append(verdict(table, effects=[table.on("Picket", "strength", "stands", by=-1)]))
    assert verdicts[0] == verdicts[1]


@pytest.mark.parametrize("level", ["rush", "regular", "veteran"])
def test_every_level_argues_to_save_four_stands(level):
    table = Debate("battle-matrix-cards", *FORCES).hit()
    save = answer(table, "blue", level)
    assert isinstance(save, Argue) and save.cards and "Picket" in save.text
    table.act("blue.1", save)
    assert table.prompt.task == "roll"


@pytest.mark.parametrize(("level", "kind"), [("veteran", Decline), ("regular", Argue)])
def test_the_veteran_lets_one_stand_fall_to_keep_its_argument_for_a_surrender(level, kind):
    red = [unit("Foot", HOME), unit("Mob", (30, 10), stands=4)]
    table = Debate("battle-matrix-cards", red, FORCES[1], first="blue")
    table.fire("Supports", "Mob")
    table.settle()
    assert table["Mob"].disordered
    table.end_turn()
    assert isinstance(answer(table.hit(), "blue", level), kind)


@pytest.mark.parametrize("level", ["regular", "veteran"])
def test_disordered_enemies_are_called_on_to_surrender(level):
    table = Debate("battle-matrix", *FORCES)
    table.fire("Foot", "Picket")
    table.settle()
    event = answer(table, "red", level)
    assert (event.ready_made, event.about) == ("surrender", table["Picket"].id)


def test_it_plays_no_more_cards_than_it_needs():
    """Two cards of two points reach 5 with any die, and a third adds nothing."""
    table = Debate("pbom-cards", *FORCES, rules=stacked(2)).hit()
    assert len(answer(table, "blue").cards) == 2


def test_it_throws_away_cards_that_are_worth_nothing():
    pack = {card: {"points": 0} for card in stacked(0)["cards"]} | {"hunger": {"points": 2}}
    table = Debate(
        "battle-matrix-cards", *FORCES, rules={"cards": pack, "one_card_a_round": False}, keep=False
    )
    assert answer(table, "red") == Discard(cards=[card for card in table.hand() if card != "hunger"])


def test_a_closing_argument_speaks_of_what_was_won():
    flags = [{"name": "The mill", "at": (20, 8), "points": 3}]
    table = Debate("battle-matrix", *FORCES, rounds=1, objectives=flags)
    table.end_round()
    text = answer(table, "red").text
    assert "we hold the mill" in text and "we still have five stands" in text
    table.act("red.1", Decline())
    assert "we hold" not in answer(table, "blue").text


@pytest.mark.parametrize("claim", CLAIMS)
def test_every_kind_of_claim_is_given_three_reasons(claim):
    table = Debate("battle-matrix", *FORCES, terrain=[around("woods", HOME, 3)])
    view, told = table.view("red.1"), set()
    for seed in range(20):
        about = table["Foot" if seed % 2 else "Picket"]
        plan = Plan("It befalls TARGET.", about, Argue(), (table.on(about.name, *claim),))
        text = Wording(Random(seed), view, "red").for_an_event(plan)
        assert re.fullmatch(r"It befalls (Foot|Picket)\. [A-Z][^{}.]+, [^{}.]+ and [^{}.]+\.", text)
        assert len(text) <= MOST_LETTERS
        assert "woods" not in text or about.name == "Foot"
        told.add(text)
    assert len(told) >= 10


def test_a_card_played_as_a_reason_is_spoken():
    table = Debate("pbom-cards", *FORCES).hit()
    save = answer(table, "blue")
    reasons = [each.card for each in save.cards if each.role == "reason"]
    assert reasons and all(
        any(words in save.text for words in phrase_lists.CARDS[card][0]) for card in reasons
    )


def test_the_veteran_argues_many_of_the_librarys_events_and_only_those_that_suit_the_battle():
    table = Debate("battle-matrix-cards", *FORCES)
    table.end_turn()
    table.end_turn()
    view, told = table.view("red.1"), set()
    events = {event.says: event for event in library(view.rules).values()}
    for seed in range(4):
        used = []
        for _ in range(15):
            plan = best_event(Forecast(view, "red"), "red.1", Random(f"{seed}{used}"), used, inventive=True)
            used.append(plan.kind)
            told.add(plan.says)
    assert len(told) >= 12
    # There are only riflemen, on a bare table.
    for event in (events[says] for says in told):
        assert not event.terrain and not event.needs and (not event.troops or "rifle" in event.troops)
