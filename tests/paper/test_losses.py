"""The report's count of stands lost, in new games and in those saved at format 1."""

from pathlib import Path

import pytest

from battlematrix import Decree, Effect, Target
from battlematrix.battle.log import stands_lost
from battlematrix.disk.formats import upgraded
from tests.battle.debate import Debate
from tests.battle.kit import HOME, NEAR, RESERVE, Table, hidden, unit
from tests.doors import Game
from tests.paper.reading import finish, report_of, words_of


def table_with(picket):
    return Debate(
        "battle-matrix",
        [unit("Foot", HOME, stands=2)],
        [picket, unit("Guard", (40, 60), stands=2), RESERVE],
        umpired=True,
    )


def change(table, name, what, by=0, lasts=None):
    effect = Effect(kind="strength", what=what, by=by, lasts=lasts, target=Target(pieces=[table[name].id]))
    table.act("umpire", Decree(effects=[effect]))


def lost(table, seat="umpire"):
    return stands_lost(table.log(seat), "blue").total()


def test_stragglers_who_rejoin_are_not_reported_lost():
    table = table_with(unit("Picket", NEAR, stands=4))
    change(table, "Picket", "stands", -3)
    change(table, "Picket", "stands", 2)
    assert "1 stand lost" in words_of(report_of(finish(table)))


@pytest.mark.parametrize("place", [unit, hidden])
@pytest.mark.parametrize(("what", "by", "away"), [("stands", -2, 2), ("all", 0, 4), ("hits", 3, 3)])
def test_stands_are_not_lost_once_the_effect_that_took_them_ends(place, what, by, away):
    table = table_with(place("Picket", (20, 40), stands=4))
    change(table, "Picket", what, by, lasts=1)
    assert lost(table) == away
    table.next_round()
    table.next_round()
    assert [stand.hits for stand in table.troops("Picket").stands] == [0] * 4
    assert lost(table) == 0


def test_a_stand_is_lost_again_when_the_effect_that_gave_it_back_ends():
    table = table_with(unit("Picket", (20, 40), stands=4))
    change(table, "Picket", "stands", -2)
    change(table, "Picket", "stands", 1, lasts=1)
    assert lost(table) == 1
    table.next_round()
    table.next_round()
    assert lost(table) == 2


def test_a_return_from_an_unseen_loss_takes_nothing_from_the_losses_that_were_seen():
    table = table_with(hidden("Picket", (20, 40), stands=4))
    change(table, "Guard", "stands", -1)
    change(table, "Picket", "stands", -1)
    table.end_turn()
    table.reveal("Picket")
    change(table, "Picket", "stands", 1)
    assert lost(table, "red") == lost(table) == 1


def test_a_stand_that_is_marked_twice_counts_once():
    rules = {"hits": "mark", "morale": False, "ducking": False}
    table = Table([unit("Foot", HOME), unit("More", (22, 10))], [unit("Picket", NEAR), RESERVE], rules=rules)
    for firer in "Foot", "More":
        table.fire(firer, "Picket")
        table.roll(6)
    assert table.troops("Picket").stands[0].hits == 2
    assert lost(table) == 1


PICKET = {"name": "Picket", "stands": [{"number": 1}, {"number": 2}, {"number": 3, "hits": 1}]}
TWO_PLACES = {"topic": "loss", "places": [[1, 1], [2, 1]]}


@pytest.mark.parametrize(
    ("events", "line", "facts"),
    [
        ([], {"text": "Counter B was a dummy.", "topic": "reveal"}, {"kind": "dummy"}),
        ([], {"text": "Counter B was Picket (2 stands).", "topic": "reveal"}, {}),
        (
            [],
            {"text": "Picket became Disordered: isolated, rolled 1.", "topic": "morale"},
            {"kind": "disordered"},
        ),
        ([], {"text": "Something has held up that move. Nothing has moved."}, {"kind": "move-stopped"}),
        ([], {"text": "Something has stopped Picket from firing at that."}, {"kind": "volley-stopped"}),
        ([], {"text": "The umpire, to Red: “A lost 2 stands.”", "side": "umpire"}, {"kind": "umpires-note"}),
        ([], {"text": "Picket lost 2 stands, hit 3 times.", **TWO_PLACES}, {"lost": 2}),
        ([], {"text": "Picket was destroyed.", **TWO_PLACES}, {"lost": 2}),
        ([], {"text": "That was the end of Picket.", **TWO_PLACES}, {"lost": 2}),
        (
            [{"StandsFell": {"places": [[1, 1]]}}],
            {"text": "Picket took 2 hit markers.", **TWO_PLACES},
            {"lost": 1},
        ),
        ([], {"text": "Picket gained 2 stands (Stragglers)."}, {"lost": -2}),
        ([], {"text": "Picket lost 1 stand."}, {"lost": 1}),
        ([], {"text": "Picket gained 1 hit marker (A stray shot)."}, {}),
        ([{"UnitChanged": {"unit": PICKET}}], {"text": "Picket lost 1 hit marker."}, {"lost": -1}),
        ([{"UnitAppeared": {"unit": PICKET}}], {"text": "Picket came back."}, {"lost": -2}),
    ],
)
def test_a_log_line_of_format_1_is_given_the_facts_that_its_words_held(events, line, facts):
    step = {"events": [*events, {"Told": {"audience": "table", "line": dict(line)}}]}
    named = {"unit": "Picket"} if "lost" in facts else {}
    assert upgraded("game", 1, step)["events"][-1]["Told"]["line"] == line | facts | named


def test_a_game_saved_at_format_1_counts_its_losses_less_its_returns():
    """Its log has four stands lost, of which the umpire gave back one and an effect's end another."""
    path = Path(__file__).parents[1] / "compatibility" / "format-1" / "battle-matrix.battle"
    view = Game.open(path, read_only=True).view("umpire")
    assert {unit for side in view.sides for unit in stands_lost(view.log, side.id).elements()} == {
        "Major Ames",
        "1914",
    }
