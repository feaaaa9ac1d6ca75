"""A few seeds of `python benchmarks/faults.py fuzz`, and one case of each kind of fault that it has found."""

import json
import re
from random import Random

import pytest

from battlematrix.content.editable_plan import read_plan
from battlematrix.content.loading import load_army, load_ruleset, load_scenario, load_story
from battlematrix.content.ruleset_writer import save_ruleset
from battlematrix.content.yaml_writer import save_yaml
from battlematrix.errors import BadFile, DamagedGame
from battlematrix.ui.editor.document import ScenarioDocument
from battlematrix.ui.user_files.editor_drafts import drafts
from tests.content.files import BARE, assert_one_problem, write
from tests.doors import Game
from tests.fuzz import originals, swollen
from tests.fuzz.readers import READERS, feed, forge, import_army, import_map, records_of, saved

STORY = "name: A tale\nopener: Once.\ncast: [{name: Ann}]\nquestions: [Why?]\n"


@pytest.mark.parametrize("reader", READERS)
def test_a_changed_file_is_refused_or_fit_for_use(reader, tmp_path_factory, monkeypatch):
    for seed in range(2):
        folder = tmp_path_factory.mktemp("fuzz")
        monkeypatch.setenv("BATTLEMATRIX_HOME", str(folder / "home"))
        assert feed(READERS[reader], folder, Random(seed)) in ("used", "refused")


def forged(folder, source, old, new, header):
    """The first line that has `old` is changed, and is made the last. Gives the file and that line's number."""
    lines = [json.dumps(record) for record in records_of(saved(source, 0))]
    line = 0 if header else next(n for n, text in enumerate(lines) if n and re.search(old, text))
    lines[line], changes = re.subn(old, new, lines[line], count=1)
    assert changes
    return forge(folder / "forged.battle", map(json.loads, lines[: line + 1])), line + 1


@pytest.mark.parametrize(
    ("source", "old", "new", "where"),
    [
        (None, '"weapon": "rifle", "base"', '"weapon": "ray", "base"', "scenario.sides.0.units.0.weapon"),
        (None, '"stands": 3', '"stands": 0', "scenario.sides.0.units.0.stands"),
        (None, r'"isolated": \d, "group"', '"group"', "scenario.rules.matrices.morale.0"),
        (None, '"id": "blue"', '"id": "red"', "scenario.sides"),
        (None, r'"bots": \{\}', '"bots": {"green": "rush"}', "bots"),
        ("night-train", r'"oldest": "\w+"', '"oldest": "nobody"', "story.players"),
    ],
)
def test_a_header_that_cannot_be_played_is_refused(tmp_path, source, old, new, where):
    path, _ = forged(tmp_path, source, old, new, header=True)
    assert_one_problem(path, 1, f"`{where}`", Game.open)


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [
        (None, '"type": "cavalry"', '"type": "dragons"'),
        (None, r'"PackShuffled": \{"cards": \[', r'\g<0>"ace", '),
        (
            None,
            r'"CardsDiscarded": \{"player": "[\w.]+", "cards": \[[^]]*\]',
            '"CardsDiscarded": {"player": "red.1", "cards": ["ace"]',
        ),
        ("night-train", r'"waiting": \["\w+"', '"waiting": ["nobody"'),
    ],
)
def test_a_step_that_names_what_does_not_exist_is_damage(tmp_path, source, old, new):
    path, line = forged(tmp_path, source, old, new, header=False)
    with pytest.raises(DamagedGame) as refusal:
        Game.open(path)
    assert refusal.value.problems[0].line == line
    assert Game.recover(path).view("table").asked


@pytest.mark.parametrize(("change", "cause"), [({"sides": 7}, "should be a list"), ({"format": 4}, "newer")])
def test_a_draft_is_checked_before_it_is_looked_into(tmp_path, change, cause):
    work = ScenarioDocument(originals.small_scenario(), tmp_path)
    work.change(work.plan | {"name": "Unsaved"})
    kept = json.loads(drafts()[0].file.read_bytes())
    drafts()[0].file.write_text(json.dumps(kept | {"plan": kept["plan"] | change}), encoding="utf-8")
    with pytest.raises(BadFile, match=cause):
        ScenarioDocument.recover(drafts()[0])


@pytest.mark.parametrize("escape", [r"\N", r"\L", r"\P", r"\u200b", r"\n\_\_", r"\n\x60``"])
def test_the_writers_keep_what_only_an_escape_can_write(tmp_path, escape):
    path = write(tmp_path, f'{BARE}briefing: "One{escape}two\\nthree"')
    save_yaml(read_plan(path)[0], tmp_path / "copy.yaml")
    assert load_scenario(tmp_path / "copy.yaml") == load_scenario(path)
    rules = load_ruleset(write(tmp_path, f'base: pbom\nready_made: {{smoke: {{says: "One{escape}two"}}}}'))
    save_ruleset(rules, tmp_path / "rules.yaml")
    assert load_ruleset(tmp_path / "rules.yaml") == rules


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("{base: beginner, switches: {rich: {name: Rich, sets: {coins: 201}}}}", "the most is 200"),
        ("{base: beginner, switches: {rich: {name: Rich, sets: {coin: 20}}}}", "Did you mean 'coins'?"),
        ("{base: beginner, format: 2}", "Get a newer version"),
        ("{coins: 20}", "add 'base: beginner'"),
        ("", "this is blank"),
    ],
)
def test_a_storys_rules_are_read_as_strictly_as_a_battles(tmp_path, rules, cause):
    assert_one_problem(write(tmp_path, f"{STORY}rules: {rules}"), 5, cause, load_story)


def test_a_story_rulesets_bases_may_not_go_in_a_circle(tmp_path):
    write(tmp_path, "base: house.yaml\nsolo: yes", "house.yaml")
    assert_one_problem(write(tmp_path, f"{STORY}rules: house.yaml"), 1, "circle", load_story)


def without_its_palette():
    return re.sub(rb"....PLTE.{7}....tRNS.{5}", b"", swollen.blank_png(8, 8), flags=re.DOTALL)


@pytest.mark.parametrize(
    ("read", "make", "cause"),
    [
        (import_map, without_its_palette, "damaged"),
        (import_map, lambda: swollen.blank_png(1, 100_001), "100,000 pixels a side"),
        (import_map, lambda: b'{"features": [' + b"0," * 5_000_001 + b"0]}", "5,000,000 values"),
        (import_army, lambda: b"," * 10_000_001, "1,000,000 cells"),
        (import_army, lambda: swollen.workbook_with(b"<c/>" * 6_000_000), "1,000,000 cells"),
        (import_army, lambda: swollen.workbook_with(b'<row r="99999999999"/>'), "damaged"),
    ],
)
def test_an_import_that_would_swell_or_never_end_is_refused(tmp_path, read, make, cause):
    assert_one_problem(write(tmp_path, make(), "file.dat"), None, cause, read)


def test_cells_far_to_the_right_are_passed_over(tmp_path):
    book = swollen.workbook_with(b'<row r="3"><c r="XFD3"><v>1</v></c></row>')
    assert [unit.name for unit in load_army(import_army(write(tmp_path, book, "file.dat"))).units] == ["1st"]


def test_a_workbook_with_broken_styles_is_read_and_prints_nothing(tmp_path, capsys):
    book = swollen.workbook_with(b'<cellStyle name="Lost" xfId="9"/>', b"</cellStyles>")
    assert [unit.name for unit in load_army(import_army(write(tmp_path, book, "file.dat"))).units] == ["1st"]
    assert capsys.readouterr().out == ""
