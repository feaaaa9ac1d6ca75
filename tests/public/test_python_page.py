"""The pages on the Python interface and on saved games stay true."""

import ast
import json
import re
from pathlib import Path
from typing import get_args

import pytest

import battlematrix
from battlematrix.battle.view import Task
from battlematrix.content.effect_kinds import NAMES
from battlematrix.public.view_fields import Part
from tests.engine.saves import lines_of, record

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "python.md").read_text(encoding="utf-8")
BOT, LEVELS, TELLER = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def final_view(example, capsys):
    names = {}
    exec(example, names)
    view = names["game"].view("table")
    assert view.over
    assert capsys.readouterr().out == f"{view.log[-1].text}\n"
    return view


def test_the_bot_fights_a_battle_to_its_end(capsys):
    view = final_view(BOT, capsys)
    assert view.rules["name"] == "battle-matrix-cards"
    assert {"move", "fire", "loss", "cards", "argument", "effect"} <= {line.topic for line in view.log}


def test_the_teller_tells_a_story_to_its_end(capsys):
    assert any("The lights go out" in fact.text for fact in final_view(TELLER, capsys).facts)


@pytest.mark.parametrize("example", [BOT, TELLER], ids=["bot", "teller"])
def test_the_examples_use_only_public_names(example):
    nodes = list(ast.walk(ast.parse(example)))
    assert re.findall(r"battlematrix\S*", example) == ["battlematrix"]
    used = {
        node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "bm"
    }
    assert used and used <= set(battlematrix.__all__)


def test_every_public_name_exists_and_is_on_the_page():
    assert all(isinstance(getattr(battlematrix, name), type) for name in battlematrix.__all__)
    assert [name for name in battlematrix.__all__ if not re.search(rf"`{name}\b", PAGE)] == []
    assert {kind.__name__ for kind in battlematrix.Action.__subclasses__()} <= set(battlematrix.__all__)


def test_every_field_of_a_view_and_every_task_and_effect_is_on_the_page():
    assert {battlematrix.View, battlematrix.StoryView} < set(Part.__subclasses__())
    names = [name for kind in Part.__subclasses__() for name in kind._fields]
    names += [*get_args(Task), *NAMES]
    assert [name for name in names if f"`{name}`" not in PAGE] == []


def test_the_examples_of_a_saved_game_have_the_keys_of_a_real_one(tmp_path):
    section = (DOCS / "file-formats.md").read_text(encoding="utf-8").partition("## Saved games")[2]
    examples = [list(json.loads(text)) for text in re.findall(r"```json\n(.*?)```", section, re.DOTALL)]
    record(tmp_path / "game.battle", 0)
    assert examples == [list(json.loads(line)) for line in lines_of(tmp_path / "game.battle")]


def test_the_computers_levels_play_to_the_end():
    names = {}
    exec(LEVELS, names)
    assert names["game"].view("table").over
