"""Clicking, dragging and typing at random never crashes the window."""

import pytest

from tests.window.monkey import census, openings
from tests.window.monkey.play import rampage

MEANT_FOR = {
    openings.start_screen: "start.screen.StartScreen",
    openings.rules: "rules_screen.screen.RulesScreen",
    openings.turn: "console.screen.Console",
    openings.umpiring: "console.screen.Console",
    openings.projecting: "console.screen.Console",
    openings.telling: "story.screen.StoryScreen",
    openings.editing: "editor.screen.Editor",
    openings.importing: "importing.base_dialog.ImportDialog",
}


@pytest.mark.parametrize("opening", MEANT_FOR, ids=lambda opening: opening.__name__)
def test_the_monkey_breaks_nothing(tmp_path, opening):
    counts = rampage(1, tmp_path, openings=1, deeds=50, painted=False, opening=opening)
    assert counts[f"class {MEANT_FOR[opening]}"] and set(counts) & set(census.cards().values())
