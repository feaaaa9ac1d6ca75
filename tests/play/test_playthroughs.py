"""Each preset's recorded game is still played, and told, as it was."""

import pytest

from tests.play.random_tables import PRESETS
from tests.play.retelling import FOLDER, GAMES, played, story


@pytest.mark.parametrize("preset", PRESETS)
def test_the_playthrough_is_unchanged(preset):
    _, seed = GAMES[preset]
    view = played(preset)
    assert view.over and view.rules.name == preset
    assert any(argument.won for argument in view.arguments)
    recorded = (FOLDER / f"{preset}.txt").read_text(encoding="utf-8")
    assert story(view, seed) == recorded, "If the change is meant, run: python -m tests.play.retelling"
