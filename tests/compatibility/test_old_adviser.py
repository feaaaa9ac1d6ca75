"""Files that 0.1.0 stored with its adviser's keys, each game in the middle of an argument."""

import shutil
from pathlib import Path

import pytest

from battlematrix import Argue, Effect, Judge, Played, Roll, Target
from battlematrix.content.loading import load_scenario
from tests.doors import Game

STORED = Path(__file__).with_name("old-adviser")


def test_a_scenario_keeps_the_keys_that_still_count():
    adviser = load_scenario(STORED / "skirmish.yaml").rules.adviser
    assert (adviser.in_cover, adviser.average_size) == (-2, 1)


@pytest.mark.parametrize("name", ["before-the-judge", "before-the-roll", "before-the-umpire"])
def test_a_half_done_argument_is_finished_or_put_again_with_nothing_spent(name, tmp_path):
    with Game.open(shutil.copy(STORED / f"{name}.battle", tmp_path)) as game:

        def act(seat, action):
            game.act(seat, action, game.view(seat).number)

        view = game.view("red.1")
        assert view.rules.adviser.in_cover == -2
        if view.asked[0].task not in ("judge", "roll"):
            assert len(view.hands["red.1"]) == 3
            picket = Target(pieces=[unit.id for unit in view.units if unit.name == "Picket"])
            effect = Effect(kind="modify", what="hit", by=-1, lasts=1, target=picket)
            act("red.1", Argue(effects=[effect], cards=[Played(card=view.hands["red.1"][0])]))
        if view.asked[0].task == "judge":
            act("umpire", Judge())
        act("red.1", Roll(faces=[6]))
        view = game.view("red.1")
        assert len(view.hands["red.1"]) == 2
        # The umpired game had also argued a change to one of the old keys.
        assert [each.effect.kind for each in view.effects] == ["note"] * view.umpired + ["modify"]
