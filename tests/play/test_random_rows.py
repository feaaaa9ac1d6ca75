"""Random games, and twins, with random rows, traits and indirect weapons."""

from random import Random

import pytest

from battlematrix.battle.fighting import volley_planning
from battlematrix.battle.fighting.traits import words_of
from battlematrix.battle.rules import shooting
from battlematrix.content.rows import columns_of
from battlematrix.errors import BadFile
from tests.doors import Game
from tests.play.random_games import RandomGame, all_views
from tests.play.random_tables import load, random_plan
from tests.play.test_twins import compare
from tests.play.twin_tables import twin_tables
from tests.play.twins import Leak

TRAITS = ("armoured", "elite", "green", "piercing")


def random_row(chance, number):
    row = {"matrix": chance.choice(("spot", "hit", "hit", "duck", "duck", "morale")), "name": f"Row {number}"}
    for party in ("firer", "target"):
        words = chance.sample((*TRAITS, "infantry", "rifle"), chance.choice((0, 1, 1, 2)))
        row[party] = [chance.choice(("", "", "not ")) + word for word in words]
    if chance.random() < 0.5:
        return row | {"by": chance.choice((-3, -1, 1, 2))}
    return row | {each: chance.randint(1, 7) for each in chance.sample(columns_of(row["matrix"]), 3)}


def with_rows(plan, seed):
    """The rules follow from the seed, and a unit's traits from its name, so twins differ only in their secrets."""
    for unit in (unit for side in plan["sides"] for unit in side.get("units", ())):
        own = Random(f"{seed}/{unit['name']}")
        unit["traits"] = own.sample(TRAITS, own.randint(0, 3))
    chance = Random(f"rows/{seed}")
    plan["rules"]["weapons"] = {
        "smoothbore-artillery": {"indirect": True},
        "rifle": {"indirect": seed % 2 == 0},
    }
    plan["rules"].setdefault("morale", True)
    plan["rules"].setdefault("counters", True)
    while True:
        plan["rules"]["rows"] = [random_row(chance, number) for number in range(8)]
        try:
            load(plan)
        except BadFile as error:
            assert "can never be used" in str(error)
        else:
            return plan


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
