"""Random games, and twins, with random rows, traits and indirect weapons."""

import pytest

from battlematrix.battle.fighting import volley_planning
from battlematrix.battle.fighting.traits import words_of
from battlematrix.battle.rules import shooting
from tests.doors import Game
from tests.play.club_games import ClubGame
from tests.play.club_tables import with_rows
from tests.play.random_games import RandomGame, all_views
from tests.play.random_tables import random_plan
from tests.play.test_twins import compare
from tests.play.twin_tables import twin_tables
from tests.play.twins import Leak


def twins_with_rows(seed):
    tables = twin_tables(seed)
    for plan in tables.plans:
        with_rows(plan, seed)
    return tables


@pytest.mark.parametrize("seed", (10, 13, 24))
def test_a_game_with_random_rows_ends_and_reopens(tmp_path, seed):
    playing = RandomGame(seed, tmp_path / "game.battle", with_rows(random_plan(seed), seed))
    for _ in playing.steps():
        pass
    playing.game.close()
    with Game.open(tmp_path / "game.battle") as game:
        assert all_views(game) == playing.views and playing.views["table"].over


TWIN_SEEDS = (10, 3, 13)


def test_nobody_can_tell_twins_apart_by_their_traits():
    tallies = [compare(seed, twins_with_rows) for seed in TWIN_SEEDS]
    assert sum(each["volleys at differing counters"] for each in tallies) >= 3
    assert sum(each["hidden volleys"] for each in tallies) >= 3


def test_a_row_that_asked_what_a_counter_holds_would_be_caught(monkeypatch):
    roll_to_hit = shooting._roll_to_hit

    def leaky(battle, volley):
        board = battle.truth
        for unit in getattr(board.piece(volley.target.id), "units", ()):
            rows = volley_planning.fitting(board.rules, frozenset(), words_of(board, unit))
            yield shooting.tell("table", f"Rows {rows}")
        return (yield from roll_to_hit(battle, volley))

    monkeypatch.setattr(shooting, "_roll_to_hit", leaky)
    with pytest.raises(Leak):
        for seed in TWIN_SEEDS:
            compare(seed, twins_with_rows)


def test_the_referee_would_notice_a_row_that_is_left_out(tmp_path, monkeypatch):
    monkeypatch.setattr(volley_planning, "fitting", lambda *_: ())
    with pytest.raises(AssertionError, match=r"other rows|another cell"):
        list(ClubGame(8, tmp_path / "game.battle").steps())
