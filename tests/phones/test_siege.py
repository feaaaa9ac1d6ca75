"""A little of `python benchmarks/faults.py phones`."""

import pytest

from battlematrix.interaction.battle.session import Session
from battlematrix.phones.battle import battle_page
from tests.phones.nonsense import TEXTS
from tests.phones.siege import Siege
from tests.phones.sweep import sweep


@pytest.mark.parametrize("seed", [0, 2])
def test_nonsense_from_phones_is_taken_or_refused_and_the_game_reopens(seed, tmp_path):
    tally = Siege(seed, tmp_path).run(120).tally
    assert tally["steps played"] >= 3 and tally["spoilt gestures, refused"] and tally["odd requests, refused"]


def test_wild_texts_in_an_effects_form_are_taken_or_refused(tmp_path):
    assert sweep(tmp_path, 7, 1000).total() == len(TEXTS)


def test_it_would_notice_a_page_that_is_sent_a_secret(tmp_path, monkeypatch):
    siege, sheet = Siege(0, tmp_path), battle_page.briefing_items
    monkeypatch.setattr(battle_page, "briefing_items", lambda view: sheet(siege.game.view("umpire")))
    with pytest.raises(AssertionError, match="was sent"):
        siege.run(1)


def test_it_would_notice_a_fault_that_the_host_survives(tmp_path, monkeypatch):
    monkeypatch.setattr(Session, "act", lambda *_: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        Siege(0, tmp_path).run(120)
