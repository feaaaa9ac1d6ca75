"""A kind of effect is one module: nothing else has to know its name."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import battlematrix
from battlematrix.content import bundled_files
from battlematrix.content.effect_kinds import NAMES
from battlematrix.content.loading import load_ruleset

PACKAGE = Path(battlematrix.__file__).parent
ROOT = Path(__file__).parents[2]

ABOUT_TURN = """
from dataclasses import replace

from battlematrix.battle.effects import EffectKind, UndoRecord
from battlematrix.battle.rules.common import changed
from battlematrix.battle.rules.effect_undo import pieces_under


class AboutTurn(EffectKind):
    title, changes_pieces = "About turn", True

    def do(self, battle, force):
        units = pieces_under(battle, force.effect)
        yield from map(_turned, units)
        return [UndoRecord(unit.id) for unit in units]

    def undo(self, battle, effect, record):
        yield _turned(battle.truth.piece(record.piece))


def _turned(unit):
    return changed(replace(unit, stands=tuple(replace(s, facing=(s.facing + 180) % 360) for s in unit.stands)))
"""


def test_new_modules_are_all_that_new_kinds_need(tmp_path):
    """Runs `with_new_kinds.py` on a copy of the program that has the manual's example, and one more."""
    effects = shutil.copytree(PACKAGE, tmp_path / "battlematrix") / "battle" / "effects"
    shutil.copytree(bundled_files.DATA / "rulesets", tmp_path / "rulesets")
    shutil.copytree(bundled_files.DATA / "assets", tmp_path / "assets")
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    example = re.search(r"effects/mud\.py.*?```python\n(.*?)```", manual, re.DOTALL)[1]
    (effects / "mud.py").write_text(example, encoding="utf-8")
    (effects / "about_turn.py").write_text(ABOUT_TURN, encoding="utf-8")
    script = "import sys, battlematrix, pytest; sys.exit(pytest.main(sys.argv[1:]))"
    done = subprocess.run(
        [sys.executable, "-c", script, "-q", str(Path(__file__).with_name("with_new_kinds.py"))],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def switches_in(source):
    """The lines that compare, match or look up by a kind's name, or import its module."""
    # Alone, these count only beside an effect: they have other uses, such as a kind of line in a story.
    everyday = {"terrain", "note", "strength", "visibility", "limit", "fire", "attack", "points"}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare():
                parts = [node.left, *node.comparators]
            case ast.Match():
                parts = [node.subject, *(case.pattern for case in node.cases)]
            case ast.Dict():
                parts = list(filter(None, node.keys))
            case ast.Tuple() | ast.List() | ast.Set():
                parts = [each for each in node.elts if isinstance(each, ast.Constant)]
            case ast.ImportFrom() if (node.module or "").startswith("battlematrix.battle.effects."):
                yield node.lineno
                continue
            case _:
                continue
        words = {each.value for part in parts for each in ast.walk(part) if isinstance(each, ast.Constant)}
        if named := words & set(NAMES):
            compared = isinstance(node, ast.Compare | ast.Match)
            of_an_effect = compared and re.search(
                r"effect(?!s')|change\.kind", " ".join(map(ast.unparse, parts))
            )
            if of_an_effect or (named - everyday and (compared or len(named) > 1)):
                yield node.lineno


def test_the_search_finds_each_way_of_switching():
    ways = [
        'each.kind == "displace"',
        'effect.kind != "terrain"',
        'SOME = ("limit", "forbid")',
        'WORDS = {"modify": 1, "grant": 2}',
        'match kind:\n case "spawn": pass',
        "from battlematrix.battle.effects.spawn import Spawn",
    ]
    assert [way for way in ways if not list(switches_in(way))] == []


def test_nothing_outside_the_folder_switches_on_a_kinds_name():
    found = [
        f"{path.relative_to(PACKAGE)}:{line}"
        for path in PACKAGE.rglob("*.py")
        if path.parent != PACKAGE / "battle" / "effects"
        for line in switches_in(path.read_text(encoding="utf-8"))
    ]
    assert found == []


def test_the_presets_pass_the_checks_that_reading_them_skips(monkeypatch):
    monkeypatch.setattr(bundled_files, "is_preset", lambda file: False)
    assert all(load_ruleset(name).ready_made for name in bundled_files.bundled("rulesets"))
