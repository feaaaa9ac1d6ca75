import subprocess
import sys

import pytest

from battlematrix.content import bundled_files
from battlematrix.content.argument_rules import Change
from battlematrix.content.loading import load_any, load_ruleset
from battlematrix.content.ruleset import BUILT_IN_TERRAIN, Rate, TerrainKind, TroopType, Weapon
from tests.content.files import BARE, SQUARE, assert_one_problem, scenario, with_rules, write


def test_the_preset_reads_as_the_rules_are_printed():
    rules = load_ruleset("Battle Matrix")
    assert rules.troops["cavalry"].fixed == Rate(plus=8)
    assert rules.troops["artillery"].variable == Rate(dice=1, plus=-1)
    assert rules.matrices.spot["prone-cover"] == {"short": 5, "medium": 6, "long": 7}
    assert set(rules.terrain) == set(BUILT_IN_TERRAIN)


def test_a_scenario_that_names_no_rules_has_the_matrices_and_cards(tmp_path):
    rules = scenario(tmp_path, BARE).rules
    assert (rules.name, rules.to_hit, rules.uses_cards) == ("battle-matrix-cards", "matrix", True)


@pytest.mark.parametrize(("typed", "percent"), [("50", 50), ("50%", 50), ("None", None), ("off", None)])
def test_a_break_point_is_a_percentage_or_none(tmp_path, typed, percent):
    assert scenario(tmp_path, with_rules(f"break_point: {typed}")).rules.break_point == percent


def test_a_ruleset_adds_a_ready_made_argument(tmp_path):
    mud = "{name: Mud, says: It rains., about: everyone, effects: [{kind: rule, what: Movement, value: variable}]}"
    ready_made = scenario(tmp_path, with_rules(f"ready_made: {{mud: {mud}}}")).rules.ready_made
    assert list(ready_made) == [*scenario(tmp_path, BARE).rules.ready_made, "mud"]
    assert ready_made["mud"].effects == (Change(kind="rule", what="movement", value="variable"),)


def test_changing_one_cell_leaves_everything_else(tmp_path):
    expected = load_ruleset("battle-matrix").model_dump()
    expected["matrices"]["hit"]["open"]["long"] = 5
    assert scenario(tmp_path, with_rules("matrices: {Hit: {OPEN: {long: 5}}}")).rules.model_dump() == expected


def test_bases_are_relative_to_the_file_that_names_them(tmp_path):
    write(tmp_path, "base: battle-matrix\nhits: mark\nsee into: 1", "club/club.yaml")
    write(tmp_path, "base: club.yaml\nsee_into: 3\nterrain: {woods: {height: null}}", "club/summer.yaml")
    rules = load_any(write(tmp_path, "base: club/summer.yaml", "mine.yaml"))
    assert (rules.name, rules.hits, rules.see_into) == ("mine", "mark", 3)
    assert rules.terrain["woods"] == TerrainKind(sight="screen", cover="soft", height=None)


def test_a_ruleset_adds_troops_weapons_and_terrain(tmp_path):
    additions = (
        "troops: {War Elephant: {fixed: 7, variable: 2d6, weapon: tusks}}, weapons: {tusks: {range: 1}}, "
        "terrain: {jungle: {cover: soft, look: woods, impassable: [war_elephant]}}"
    )
    read = scenario(tmp_path, with_rules(additions) + f"terrain: [{{kind: Jungle, area: {SQUARE}}}]")
    elephant = TroopType(fixed=Rate(plus=7), variable=Rate(dice=2), weapon="tusks")
    assert read.rules.troops["war-elephant"] == elephant
    assert read.rules.weapons["tusks"] == Weapon(range=1)
    assert read.rules.terrain[read.terrain[0].kind].impassable == ("war-elephant",)


def test_morale_rows_come_out_in_ascending_order(tmp_path):
    row = "{isolated: 4, group: 4, cover: 3, leader: 2}"
    changes = f"matrices: {{morale: {{100: {row}, 5%: {row}, 20%: {{leader: 1}}}}}}"
    morale = scenario(tmp_path, with_rules(changes)).rules.matrices.morale
    assert list(morale) == ["0", "5", "20", "30", "40", "50", "60", "70", "100"]
    assert morale["20"] == {"isolated": 5, "group": 4, "cover": 3, "leader": 1}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("hits: marc", "Did you mean 'mark'?"),
        ("matrices: {hit: {opne: {long: 5}}}", "Did you mean 'open'?"),
        ("matrices: {hit: {melee: {long: 5}}}", "Unknown key 'long'"),
        ("matrices: {hit: {open: {long: 8}}}", "the most is 7"),
        ("matrices: {duck: {open: {long: 0}}}", "the least is 1"),
        ("matrices: {morale: {10: {group: 3}}}", "'isolated', 'cover' and 'leader' are missing"),
        ("matrices: {morale: {12.5: {group: 3}}}", "not a whole percentage"),
        ("matrices: {morale: {20: {group: 3}, 20%: {group: 4}}}", "repeated"),
        ("distances: {short: 13}", "short range (13) cannot be longer than medium range (12)"),
        ("distances: {long: 11}", "medium range (12) cannot be longer than long range (11)"),
        ("troops: {infantry: {fixed: 1d6}}", "has dice"),
        ("troops: {infantry: {fixed: -1}}", "less than nothing"),
        ("troops: {infantry: {variable: 1d8}}", "d6"),
        ("troops: {infantry: {variable: 1000d6}}", "100 dice"),
        ("troops: {infantry: {variable: fast}}", "not a rate"),
        ("troops: {infantry: {weapon: muskit}}", "Did you mean 'musket'?"),
        ("troops: {infantri: {fixed: 7}}", "Did you mean 'infantry'?"),
        ("troops: {camelry: {fixed: 7, variable: 7}}", "'weapon' is missing from 'camelry'"),
        ("terrain: {wods: {cover: hard}}", "Did you mean 'woods'?"),
        ("terrain: {ford: {opens: [river]}}", "'river' is not a kind of terrain"),
        ("terrain: {jungle: {look: jungle}}", "not a built-in kind"),
        ("terrain: {hedge: {sight: screen}}", "clear or blocks"),
        ("terrain: {canal: {shape: area-or-line}}", "needs a width"),
        ("break_point: 0", "cannot break with no losses"),
        ("break_point: 101", "not a whole percentage"),
        ("ladder: {feeble: 6}", "Unknown key 'feeble'"),
        ("cards: {luck: {name: Luck, points: 1}}", "'copies' is missing"),
        ("ready_made: {fog: {effects: [{kind: limit, what: site}]}}", "Did you mean 'sight'?"),
        ("ready_made: {fog: {effects: [{kind: displace, by: 6}]}}", "about a friend or an enemy"),
        ("ready_made: {fog: {effects: [{kind: terrain, what: smoke}]}}", "about a place or a unit"),
        ("ready_made: {fog: {effects: [{kind: cancel}]}}", "cannot know what there is to cancel"),
        ("ready_made: {smoke: {effects: [{kind: terrain, what: smok}]}}", "Did you mean 'smoke'?"),
        ("ready_made: {smoke: {effects: [{kind: spawn, what: cavalri}]}}", "Did you mean 'cavalry'?"),
        ("ready_made: {fog: {effects: [{kind: rule, what: hitz, value: mark}]}}", "Did you mean 'hits'?"),
        ("ready_made: {fog: {effects: [{kind: rule, what: flat_need, value: 9}]}}", "the most is 7"),
    ],
)
def test_rules_that_the_game_could_not_use(tmp_path, changes, cause):
    assert_one_problem(write(tmp_path, with_rules(changes)), 4, cause)


@pytest.mark.parametrize(
    ("start", "cause"), [("0:", "'0' is missing"), ("prone-cover:", "'prone-cover' is missing")]
)
def test_a_ruleset_without_a_base_needs_every_row(tmp_path, start, cause):
    lines = bundled_files.bundled("rulesets")["battle-matrix"].read_text(encoding="utf-8").splitlines()
    kept = [line for line in lines if not line.strip().startswith(start)]
    heading = "  morale:" if start == "0:" else "  spot:"
    line = next(number for number, text in enumerate(kept, start=1) if text.startswith(heading))
    assert_one_problem(write(tmp_path, "\n".join(kept)), line, cause, load_ruleset)


def test_a_few_changes_without_a_base_are_told_to_name_one(tmp_path):
    assert_one_problem(write(tmp_path, "hits: mark"), 1, "add 'base: ", load_any)


def test_bases_in_a_circle(tmp_path):
    write(tmp_path, "name: B\nbase: a.yaml", "b.yaml")
    assert_one_problem(write(tmp_path, "base: b.yaml", "a.yaml"), 2, "circle", load_ruleset)


def test_reading_a_ruleset_does_not_import_shapely():
    program = (
        "import sys; from battlematrix.content.loading import load_ruleset; "
        "load_ruleset('battle-matrix'); print('shapely' in sys.modules)"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=bundled_files.DATA).strip() == b"False"
    )
