"""The bar that is shown while long work holds up the window."""

from battlematrix import progress
from battlematrix.battle.game import Game
from battlematrix.ui import main_loop
from battlematrix.ui.main_loop import ProgressBar


def test_opening_a_game_says_how_far_it_has_got(tmp_path):
    Game.new("first-contact", seed=1, save=tmp_path / "game.battle").close()
    told = []
    with progress.watched_by(lambda *news: told.append(news)):
        Game.open(tmp_path / "game.battle").close()
    assert told[:2] == [("Reading the game", 0), ("Reading the game", 0.5)]


def test_the_bar_lies_over_the_last_frame_and_is_gone_from_the_next(sit, monkeypatch):
    player, during = sit(Game.new("first-contact", seed=1)), []
    before = player.pixels()

    def work():
        for _ in progress.in_progress(range(2), "Counting"):
            during.append(player.pixels())

    monkeypatch.setattr(main_loop, "ProgressBar", lambda window, patience: ProgressBar(window, 0))
    monkeypatch.setattr(player.app.screen, "prepare", work)
    player.app.turn([], player.clock)
    assert len({before, *during}) == 3
    assert during[0][: len(before) // 2] == before[: len(before) // 2]
    assert player.pixels() == before
