"""The kit and the report list each seat's triggers, and no others."""

import pytest

from battlematrix.battle.previews.marked_ground import markings
from battlematrix.paper.battle.report import ReportViews, after_action_report
from tests.battle.test_triggers import STRIP, battle, trigger
from tests.doors import Game
from tests.paper.reading import kit_of, texts_of


@pytest.mark.parametrize(("seat", "known"), [("red", ["Dusk"]), ("blue", ["Dusk", "Mines"])])
def test_a_seat_is_given_the_triggers_that_it_knows_of(seat, known):
    mines = trigger({"enters": STRIP}, name="Mines", known_to="blue")
    spy = trigger({"round": 4}, name="Turncoat", known_to="umpire")
    game = battle(trigger({"round": 6}, name="Dusk"), mines, spy).game
    pages, report = texts_of(kit_of(game, seat)), after_action_report(ReportViews.of(game, seat)).decode()
    assert "As round 6 begins" in pages[0]
    for text in (" ".join(pages), report):
        assert [name for name in ("Dusk", "Mines", "Turncoat") if name in text] == known


@pytest.mark.parametrize("name", ["bocage-1944", "bridge-at-dusk"])
def test_a_rosters_map_shrinks_to_stay_on_its_page(name):
    pages = texts_of(kit_of(Game.new(name, seed=1), "red"))
    assert sum("For Germans only" in page for page in pages) == 1


def test_a_sides_map_marks_where_its_reserves_arrive():
    game = Game.new("bridge-at-dusk", seed=1)
    labels = {seat: {each.label for each in markings(game.view(seat))} for seat in ("table", "red")}
    assert labels == {"table": set(), "red": {"Minefield", "StuG (from round 4 on 4+)"}}
