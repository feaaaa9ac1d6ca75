"""The library of events."""

from typing import get_args

import pytest

from battlematrix.battle.actions import Argue
from battlematrix.battle.arguing.cases import checked_effects
from battlematrix.battle.arguing.library import cards_that_suit, library, suits_battle, suits_piece
from battlematrix.battle.arguing.ready_made import effects_and_words, features_of
from battlematrix.battle.game import Game
from battlematrix.content.argument_rules import Group
from battlematrix.content.event_library import bundled_events
from battlematrix.content.loading import load_ruleset, load_scenario

BATTLE = """
name: Library
table: {width: 48, depth: 36}
terrain:
  - {kind: water, line: [[0, 18], [48, 18]]}
  - {kind: bridge, area: [[22, 16], [26, 16], [26, 20], [22, 20]]}
  - {kind: ford, area: [[2, 16], [5, 16], [5, 20], [2, 20]]}
  - {kind: woods, area: [[40, 2], [46, 2], [46, 8], [40, 8]]}
  - {kind: building, area: [[30, 24], [33, 24], [33, 27], [30, 27]]}
  - {kind: wall, line: [[10, 26], [16, 26]]}
sides:
  - id: red
    deploy: [[0, 0], [48, 0], [48, 8], [0, 8]]
    units: [{name: Foot, type: infantry, stands: 3, at: [10, 4]}]
  - id: blue
    units: [{name: Horse, type: cavalry, stands: 3, at: [40, 33]}, {name: Guard, type: infantry, at: [24, 22]}]
"""


@pytest.fixture(scope="module")
def view(tmp_path_factory):
    path = tmp_path_factory.mktemp("library") / "battle.yaml"
    path.write_text(BATTLE, encoding="utf-8")
    return Game.new(load_scenario(path), seed=1).view("red")


def test_there_are_sixty_in_every_group_with_many_ways_of_saying_each():
    events = bundled_events()
    assert len(events) >= 60
    assert {each.group for each in events.values()} == set(get_args(Group))
    assert min(len(each.said_as) for each in events.values()) >= 5
    assert {each.opposite for each in events.values()} <= {"", *events}


def test_every_event_can_be_aimed_and_passes_the_checks_of_its_effects(view):
    foot, _, horse = sorted(view.units, key=lambda each: each.name)
    for key, event in library(view.rules).items():
        where = [(each.area or each.line)[0] for each in features_of(view, event.terrain).values()]
        argue = Argue(about=foot.id if event.about == "friend" else horse.id, at=(*where, (20, 4))[0])
        effects, words = effects_and_words(view, "red", event.but(only_if_disordered=False), argue)
        assert len(checked_effects(view, "red", effects, secret=False)) == len(event.effects), key
        assert "TARGET" not in words


def test_an_event_suits_only_the_troops_and_terrain_that_are_there(view):
    events, (_, guard, horse) = library(view.rules), sorted(view.units, key=lambda each: each.name)
    assert not suits_piece(view, events["no-fuel"], horse)
    assert [suits_piece(view, events["blown-horses"], each) for each in (horse, guard)] == [True, False]
    assert [suits_piece(view, events["collapse-under"], each) for each in (horse, guard)] == [False, True]
    assert not suits_battle(view, events["radio-failure"])
    assert suits_battle(view, events["demolition"])
    assert cards_that_suit(view.rules, events["fog"]) == ["weather", "tactical-advantage"]


def test_a_ruleset_adds_and_replaces_events_and_carries_only_its_own(tmp_path):
    path = tmp_path / "club.yaml"
    path.write_text(
        """
base: battle-matrix
ready_made:
  fog: {said_as: [the haar comes in], effects: [{kind: limit, what: sight, by: 3}]}
  curse: {name: Curse, says: A curse falls on TARGET., about: enemy, effects: [], said_as: [TARGET are hexed]}
""",
        encoding="utf-8",
    )
    rules = load_ruleset(path)
    events = library(rules)
    assert events["curse"].said_as == ("TARGET are hexed",)
    assert events["fog"].effects[0].by == 3
    assert {"the haar comes in", "fog rolls in"} <= set(events["fog"].said_as)
    assert "no-fuel" in events and "petrol" not in rules.model_dump_json()
