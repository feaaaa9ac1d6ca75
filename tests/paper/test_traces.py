"""Looking back on a game that is not over leaves a public trace, and tells nothing of the luck to come."""

import pytest

from battlematrix import Decline, Refused
from battlematrix.arguments.cards import JOKER
from battlematrix.battle.game import Game
from battlematrix.cli.game_loading import copy_of_game
from battlematrix.engine.journal import Journal
from battlematrix.errors import SaveFailed
from battlematrix.story.game import StoryGame
from tests.battle.debate import Debate
from tests.battle.kit import HOME, RESERVE, Table, unit

LOOKED = "Someone looked at the secrets of"


def log_of(game):
    view = game.view("table")
    return " ".join(line.text for line in (view.chronicle if isinstance(game, StoryGame) else view.log))


@pytest.mark.parametrize(("door", "name"), [(Game, "first-contact"), (StoryGame, "night-train")])
@pytest.mark.parametrize("way", ["open", "closed", "copy"])
def test_a_look_and_a_branch_reach_the_games_own_file(tmp_path, door, name, way):
    game = door.new(name, seed=1, save=(path := tmp_path / "game.battle"))
    if way != "open":
        game.close()
    game = door.recover(path) if way == "copy" else game
    game.record_look("table")
    assert LOOKED not in log_of(door.open(path, read_only=True))
    game.record_look("umpire")
    branch = game.branch("table", 0, fresh_dice=False)
    game.close()
    told = log_of(door.open(path, read_only=True))
    assert f"{LOOKED} everyone" in told and "Someone played on from a replay" in told
    assert "This is a branch" in log_of(branch) and branch._header.seed != 1


@pytest.mark.parametrize(("door", "name"), [(Game, "first-contact"), (StoryGame, "night-train")])
def test_a_copy_to_go_on_in_is_a_branch(tmp_path, door, name):
    door.new(name, seed=1, save=(path := tmp_path / "game.battle")).close()
    copy = copy_of_game(str(path))
    assert "This is a branch" in log_of(copy) and copy._header.seed != 1
    assert "Someone played on from a copy" in log_of(door.open(path, read_only=True))
    with door.open(path), pytest.raises(Refused, match="being played elsewhere"):
        copy_of_game(str(path))


def test_a_copy_from_a_full_disk_keeps_its_dice(tmp_path, monkeypatch):
    def full(*_):
        raise SaveFailed("The disk is full.")

    Game.new("first-contact", seed=1, save=(path := tmp_path / "game.battle")).close()
    monkeypatch.setattr(Journal, "append", full)
    copy = copy_of_game(str(path))
    assert copy._header.seed == 1 and "branch" not in log_of(copy)


def test_nothing_is_shown_of_a_game_that_cannot_record_it(tmp_path):
    with Game.new("first-contact", save=(path := tmp_path / "game.battle")):
        for attempt in (lambda game: game.record_look("red"), lambda game: game.branch("red", 0)):
            with pytest.raises(Refused, match="being played elsewhere"):
                attempt(Game.recover(path))


def test_a_look_in_the_middle_of_an_action_changes_nothing_else_and_outlasts_undo(tmp_path):
    plain, game = Debate("pbom").hit().game, Debate("pbom").hit().game
    game.save_as(path := tmp_path / "game.battle")
    game.record_look("red")
    game.close()
    with Game.open(path) as game:
        assert not game.notices
        game.record_look("blue")
        for each in (plain, game):
            each.act("blue", Decline(), each.number("blue"))
        lines = [line for line in game.view("umpire").log if LOOKED not in line.text]
        assert (lines, game.view("umpire").units) == (
            list(plain.view("umpire").log),
            plain.view("umpire").units,
        )
        assert Game.open(path, read_only=True).view("umpire") == game.view("umpire")
        assert game.undo("umpire").units == plain.undo("umpire").units
        assert log_of(game).count(LOOKED) == 2


def test_a_player_can_undo_their_move_but_not_the_trace():
    table = Table([unit("Foot", HOME)], [RESERVE])
    table.move("Foot", (20, 12))
    table.game.record_look("blue")
    assert table.game.undo("red").units[0].centre == HOME
    assert LOOKED in log_of(table.game)


def test_a_branch_keeps_the_hands_and_reshuffles_the_rest():
    game = Table([unit("Foot", HOME)], [RESERVE], rules={"base": "battle-matrix-cards", "joker": True}).game
    old = game._match.state.pack
    for _ in range(10):
        branch = game.branch("umpire", -1)
        new = branch._match.state.pack
        assert new != old and sorted(new) == sorted(old)
        assert 6 + new.index(JOKER) >= 35, "six of the seventy are dealt, and the Joker is in the lower half"
        assert branch.view("umpire").hands == game.view("umpire").hands
