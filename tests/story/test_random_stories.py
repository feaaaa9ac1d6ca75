import json
from dataclasses import replace
from pathlib import Path

import pytest

from battlematrix import BadFile, Refused
from battlematrix.cli import main
from battlematrix.content.base_model import Model
from battlematrix.content.loading import load_story
from battlematrix.story.game import StoryGame
from tests.doors import Game
from tests.play.random_stories import RandomStory
from tests.play.twins import Leak
from tests.story.table import story


@pytest.mark.parametrize("seed", range(10))
def test_a_random_story_ends_keeps_its_coins_and_its_secrets_and_reopens(seed, tmp_path):
    playing = RandomStory(seed)
    for _ in playing.steps():
        pass
    with playing.game as game:
        game.save_as(tmp_path / "story.battle")
    assert playing.views["table"].over
    assert Game.open(tmp_path / "story.battle", read_only=True).view("umpire") == playing.views["umpire"]


def test_twin_stories_notice_a_truth_that_is_only_counted(monkeypatch):
    view = StoryGame.view
    monkeypatch.setattr(
        StoryGame, "view", lambda game, seat: replace(view(game, seat), name=len(view(game, "umpire").truths))
    )
    with pytest.raises(Leak):
        for seed in range(0, 50, 5):
            list(RandomStory(seed).steps())


def test_every_problem_of_a_story_is_given_with_its_line(tmp_path):
    path = tmp_path / "story.yaml"
    lines = ["name: X", "rules: clasic", "opener: Once", "areas: [{name: Hall, at: [5, 500]}]", "cast:"]
    lines += ["  - {name: Ann, area: hal}", "  - {name: Bo, army: none.yaml}", "barriers: [{name: Wall}]"]
    path.write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(BadFile) as caught:
        load_story(path)
    assert [problem.line for problem in caught.value.problems] == [2, 4, 6, 7, 8]
    assert "Did you mean 'hall'?" in str(caught.value)


def test_an_unknown_switch_is_refused():
    with pytest.raises(Refused, match="Did you mean 'solo'"):
        Game.new(story("missing-cipher"), switches=["sollo"])


def test_the_manual_names_every_key_and_its_example_is_read(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "story-files.md").read_text(encoding="utf-8")
    models = [
        each for each in Model.__subclasses__() if each.__module__.startswith("battlematrix.content.story")
    ]
    assert [key for model in models for key in model.model_fields if f"`{key}`" not in page] == []
    (tmp_path / "story.yaml").write_text(page.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert Game.new(tmp_path / "story.yaml").view("pilot").briefings == {"pilot": "You saw a boat leave."}


def test_the_commands_take_a_story(capsys):
    def run(*words):
        with pytest.raises(SystemExit, match="0"):
            main([*words, "--json"])
        return json.loads(capsys.readouterr().out)

    assert {"classic", "campaign", "beginner", "intermediate", "encounters"} < set(run("list")["rulesets"])
    assert (run("check", "night-train")["cast"], run("check", "classic")["kind"]) == (8, "ruleset")
    assert [run("show", "night-train", "--seat", s)["secrets"].keys() for s in ("table", "professor")] == [
        set(),
        {"sava"},
    ]
    tally = run("simulate", "the-inheritance", "--games", "2", "--seed", "1", "--players", "2")
    assert (list(tally["wins"]), sum(tally["wins"].values()) + tally["draws"]) == (["niece", "nephew"], 2)
