"""The kit and the report list each seat's triggers, and no others."""

import pytest

from battlematrix.paper.battle.report import ReportViews, after_action_report
from tests.battle.test_triggers import STRIP, battle, trigger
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
