"""Every file that any release has stored still opens, means the same, and can be played on."""

import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest

import battlematrix as bm
from battlematrix.bots.levels import make_bot
from battlematrix.bots.random_story_player import Storyteller
from battlematrix.engine.game_file import FORMAT
from battlematrix.story.game import StoryGame
from tests.compatibility.facts import differences, facts_of, kinds_in, recorded, stored_in
from tests.compatibility.games import every_kind
from tests.compatibility.unsent import check_unsent
from tests.doors import Game

HERE = Path(__file__).parent
FOLDERS = sorted(HERE.glob("format-*"))
FILES = [f"{folder.name}/{name}" for folder in FOLDERS for name in recorded(folder)]
GAMES = [name for name in FILES if name.endswith(".battle")]


@pytest.fixture
def copy_of(tmp_path, monkeypatch):
    """The folder that holds a file, and the file's name in it."""

    def copy_of(file):
        folder, name = file.split("/", 1)
        monkeypatch.chdir(copy := shutil.copytree(HERE / folder, tmp_path / folder))
        return copy, name

    return copy_of


def lines_of(file):
    return (HERE / file).read_bytes().splitlines()


@pytest.mark.parametrize("file", FILES)
def test_it_opens_and_means_what_it_did(copy_of, file):
    folder, name = copy_of(file)
    assert differences(recorded(folder)[name], facts_of(folder, name)) == []


@pytest.mark.parametrize("file", GAMES)
def test_a_game_goes_on_and_opens_again(copy_of, file):
    folder, name = copy_of(file)
    with Game.open(folder / name) as game:
        player = Storyteller(Random(1)) if isinstance(game, StoryGame) else make_bot("random", "all", 1)
        before = game.view("umpire")
        if before.over:
            game.undo("umpire")
        for _ in range(5):
            if asked := game.view("table").asked:
                view = game.view(getattr(asked[0], "player", asked[0]))
                game.act(view.seat, player.choose(view), view.number)
        after = game.view("umpire")
    assert after.number > before.number
    assert Game.open(folder / name, read_only=True).view("umpire") == after


def test_the_campaign_takes_back_the_battle_that_is_kept_beside_it(copy_of):
    folder, name = copy_of("format-1/campaign.battle")
    with bm.Game.open(folder / name) as war, bm.Game.open(war.view("league").battle) as battle:
        view = battle.view("umpire")
        assert view.round == 1
        battle.act("umpire", bm.AgreeToEnd(), view.number)
        while asked := battle.view("table").asked:
            view = battle.view(asked[0].player)
            battle.act(view.seat, getattr(bm, view.prompt.actions[0])(), view.number)
        waiting = war.view("league")
        (bring_back,) = (form for form in waiting.forms if form.kind == "BringBack")
        assert len(war.act("league", bring_back.filled(), waiting.number).facts) == len(waiting.facts) + 1


@pytest.mark.parametrize("stored", FOLDERS[1:], ids=lambda folder: folder.name)
def test_what_was_kept_beside_a_game_comes_back(copy_of, stored):
    folder, name = copy_of(f"{stored.name}/unsent.battle")
    with Game.open(folder / name) as game:
        check_unsent(game)


@pytest.mark.skipif(not (HERE / f"format-{FORMAT}").exists(), reason="this format has not been released")
@pytest.mark.parametrize("game", ["battle", "story"])
def test_the_games_hold_every_kind_of_action_and_event(game):
    games = [lines for lines in map(lines_of, GAMES) if json.loads(lines[0])["game"] == game]
    assert (
        every_kind(game) - {kind for lines in games for line in lines[1:] for kind in kinds_in(line)} == set()
    )


def test_the_games_hold_undos_a_half_answered_action_and_a_picture():
    steps = [json.loads(line) for file in GAMES for line in lines_of(file)[1:]]
    assert {step["seat"] == "umpire" for step in steps if step.get("undoes")} == {True, False}
    assert json.loads(lines_of("format-1/battle-matrix.battle")[-1])["asks"]
    assert recorded(FOLDERS[0])["pbom.battle"]["picture"]


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_each_file_has_its_facts_and_names_no_folder_of_the_machine_that_made_it(folder):
    assert stored_in(folder) == list(recorded(folder))
    texts = [(folder / name).read_text(encoding="utf-8") for name in stored_in(folder)]
    assert re.findall(r'"(?:/[\w.-]+/[\w./ -]+"|[A-Z]:\\\\)', "".join(texts)) == []


def test_a_changed_fact_is_noticed_and_an_added_one_is_not():
    assert differences({"a": [1, {"b": 2}]}, {"a": [1, {"b": 2, "c": 3}], "d": 4}) == []
    assert differences({"a": [1, {"b": 2}]}, {"a": [1, {"c": 2}]}) == [".a[1].b was 2, and is 'missing'"]
