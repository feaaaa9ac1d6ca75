"""Hosting with no window, on a disk that fails."""

from contextlib import closing

import pytest

from battlematrix.phones.headless_host import HeadlessHost
from battlematrix.phones.links import Links, seats_of
from tests.disk.test_stored import full_disk
from tests.engine.saves import look, new_game
from tests.phones.wire import Reader, Wire


@pytest.fixture
def served(tmp_path):
    """The game, Red's page, and what the terminal has said."""
    said, spare = [], tmp_path / "spare.battle"
    with new_game(tmp_path / "game.battle") as game:
        links, at = Links(game, seats_of(game)), ("127.0.0.1", 0)
        keeper = HeadlessHost(game, links, at, False, said.append, lambda game: game.save_as(spare))
        with closing(Wire(keeper.server, lambda: keeper.attend(0))) as wire:
            yield game, Reader(wire, "red"), said


def test_a_full_disk_is_said_once_and_play_goes_on_when_there_is_room(served):
    game, red, said = served
    with full_disk():
        for _ in range(2):
            red.press_main()
            assert "cannot save" in red.frame["state"]["complaint"]
    assert len(said) == 1 and "no space left" in said[0]
    red.press_main()
    assert (game.path.name, look(game.path).number) == ("game.battle", 2)


def test_a_game_whose_file_has_gone_is_given_another_with_the_same_links(served):
    game, red, said = served
    game.path.unlink()
    red.press_main()
    red.press_main()
    assert "goes on in" in said[0]
    assert (game.path.name, look(game.path).number) == ("spare.battle", 2)
    assert Links(game, seats_of(game)).tokens == red.wire.server.host.links.tokens
