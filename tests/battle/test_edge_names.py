"""What a side's edge of the table is called."""

import pytest

from battlematrix.battle.previews.place_descriptions import heading, whereabouts
from battlematrix.battle.words import possessive
from tests.doors import Game


@pytest.mark.parametrize(
    ("name", "owned"),
    [("Red", "Red’s"), ("Boers", "Boers’"), ("The French", "the French"), ("Japanese", "the Japanese")],
)
def test_a_sides_possessive(name, owned):
    assert possessive(name) == owned


def test_the_british_edge_is_not_taken_for_their_troops():
    view = Game.new("ambush", seed=1).view("table")
    assert "facing the British edge" in {heading(view, facing) for facing in (0, 90, 180, 270)}
    table = view.field.table
    places = " ".join(whereabouts(view, at) for at in ((1, 1), (table.width - 1, table.depth - 1)))
    assert "1″ from the British edge" in places
