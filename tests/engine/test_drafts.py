"""Half-made orders are kept beside the game, each for its owner and its question."""

import shutil
import stat
import sys
from dataclasses import dataclass, field

import pytest

from battlematrix.battle.game import Game
from battlematrix.engine.drafts import drafts_file


@dataclass
class Letter:
    words: str = ""
    places: list[tuple[float, float]] = field(default_factory=list)


@pytest.fixture
def path(tmp_path):
    with Game.new("first-contact", seed=1, save=tmp_path / "game.battle") as game:
        letter = game.drafts.get("red", Letter, ("argue", 1))
        letter.words, letter.places = "Fog rolls in", [(1.5, 2)]
    return tmp_path / "game.battle"


def test_a_draft_comes_back_to_its_owner_and_question_only(path):
    with Game.open(path) as game:
        assert game.drafts.get("red", Letter, ("argue", 1)) == Letter("Fog rolls in", [(1.5, 2)])
        assert game.drafts.get("blue", Letter, ("argue", 1)) == Letter()
        assert game.drafts.get("red", Letter, ("argue", 2)) == Letter()
        assert game.drafts.get("red", Letter, ("argue", 1)).words == "Fog rolls in"
    if sys.platform != "win32":  # Its files have no modes.
        assert stat.S_IMODE(drafts_file(path).stat().st_mode) & 0o077 == 0


def test_a_draft_is_on_the_disk_without_the_game_being_closed(path, tmp_path):
    with Game.open(path) as game:
        game.drafts.get("blue", Letter, 1).words = "Smoke"
        game.save_drafts(now=1)
        for name in (path, drafts_file(path)):
            shutil.copy(name, tmp_path / name.name.replace("game", "crashed"))
    with Game.open(tmp_path / "crashed.battle") as game:
        assert game.drafts.get("blue", Letter, 1).words == "Smoke"


def test_the_file_goes_with_the_last_draft(path):
    with Game.open(path) as game:
        game.drafts.drop("red", Letter, ("argue", 1))
    assert not drafts_file(path).exists()


def test_another_game_of_the_same_name_gets_none(path):
    path.unlink()
    with Game.new("first-contact", seed=2, save=path) as game:
        assert game.drafts.get("red", Letter, ("argue", 1)) == Letter()


@pytest.mark.parametrize("spoil", [lambda text: text[:40], lambda text: text.replace("1.5", '"far"')])
def test_a_damaged_file_costs_only_the_drafts(path, spoil):
    drafts_file(path).write_text(spoil(drafts_file(path).read_text(encoding="utf-8")), encoding="utf-8")
    with Game.open(path) as game:
        assert game.drafts.get("red", Letter, ("argue", 1)) == Letter()


def test_a_newer_release_s_file_is_left_as_it_is(path):
    drafts_file(path).write_bytes(b'{"format": 99}')
    with Game.open(path) as game:
        game.drafts.get("red", Letter, 1).words = "Rain"
    assert drafts_file(path).read_bytes() == b'{"format": 99}'
