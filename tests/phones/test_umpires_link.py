"""The all-seeing link exists only where somebody is the umpire."""

import pytest

from battlematrix.battle.game import Game
from battlematrix.phones.links import Links, seats_of
from battlematrix.story.game import StoryGame


@pytest.mark.parametrize("umpired", [False, True])
def test_an_old_umpires_token_works_only_in_an_umpired_battle(tmp_path, umpired):
    with Game.new("first-contact", save=tmp_path / "a.battle", umpired=umpired) as game:
        old = Links(game, ["red", "blue", "umpire", "table"])
        old.keep()
        links = Links(game, seats_of(game))
    assert links.seat_of(old.tokens["umpire"]) == ("umpire" if umpired else None)
    assert links.seat_of(old.tokens["red"]) == "red"


@pytest.mark.parametrize(("story", "refereed"), [("river-war", False), ("missing-cipher", True)])
def test_a_story_has_the_link_only_for_a_fixed_referee(story, refereed):
    assert ("umpire" in seats_of(StoryGame.new(story))) == refereed


def test_a_token_that_the_file_gives_to_two_seats_opens_neither(tmp_path):
    with Game.new("first-contact", save=tmp_path / "a.battle", umpired=True) as game:
        old = Links(game, seats_of(game))
        old.tokens["umpire"] = old.tokens["red"]
        old.keep()
        links = Links(game, seats_of(game))
    assert (links.seat_of(old.tokens["red"]), links.seat_of(old.tokens["blue"])) == (None, "blue")
