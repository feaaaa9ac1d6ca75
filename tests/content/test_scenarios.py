"""Good scenarios, and the defaults that they are given."""

import json

import pytest

from battlematrix.content import bundled_files
from battlematrix.content.loading import load_any, load_ruleset, load_scenario
from battlematrix.content.scenario import Feature, Hint, Objective, Scenario
from tests.content.files import BARE, HEAD, SQUARE, scenario, with_feature, with_side, with_unit, write

CROSSROADS = """
format: 1
name: The crossroads
rules: {base: battle-matrix, hits: mark, movement: variable}
table: {width: 6ft, depth: 48"}
rounds: 8
first: Blue
briefing: |
  Read to everyone.
  Twice.
terrain:
  - {kind: hill, level: 2, area: [[40, 20], [55, 20], [55, 30]]}
  - {kind: hedge, line: [[0, 30], [25, 30]], impassable: [Vehicle], move cost: 2}
objectives:
  - {name: The farm, at: [36, 24], points: 3}
  - {at: [72, 48]}
sides:
  - id: red
    name: The garrison
    units:
      - {name: 1st Company, type: infantry, stands: 4, at: [20, 6], hidden: true}
      - {name: Major Ames, type: infantry, leader: true, at: [24, 3], facing: -90}
    dummies: [[30, 6], [44, 8]]
  - id: blue
    dummies: 4
hints:
  - {when: move, round: 1, side: red, text: Drag a unit.}
"""


def test_a_whole_scenario(tmp_path):
    read = scenario(tmp_path, CROSSROADS)
    red, blue = read.sides
    company, major = red.units
    assert (read.name, read.rounds, read.first) == ("The crossroads", 8, "blue")
    assert (read.table.width, read.table.depth) == (72, 48)
    assert read.briefing == "Read to everyone.\nTwice."
    assert (read.rules.hits, read.rules.movement) == ("mark", "variable")
    assert read.terrain == (
        Feature(kind="hill", level=2, area=((40, 20), (55, 20), (55, 30))),
        Feature(kind="hedge", line=((0, 30), (25, 30)), impassable=("vehicle",), move_cost=2),
    )
    assert read.objectives == (
        Objective(name="The farm", at=(36, 24), points=3),
        Objective(name="Objective 2", at=(72, 48), points=1),
    )
    assert read.hints == (Hint(when="move", round=1, side="red", text="Drag a unit."),)
    assert (company.stands, company.at, company.hidden, company.base) == (4, (20, 6), True, (1.5, 0.75))
    assert (major.stands, major.leader, major.hidden, major.facing) == (1, True, None, 270)
    assert (red.name, red.dummies) == ("The garrison", ((30, 6), (44, 8)))
    assert (blue.name, blue.units, blue.dummies) == ("Blue", (), 4)


def test_a_scenario_survives_being_saved_as_json(tmp_path):
    read = scenario(tmp_path, CROSSROADS)
    assert Scenario.model_validate(json.loads(json.dumps(read.model_dump(mode="json")))) == read


def test_only_a_name_a_table_and_sides_are_needed(tmp_path):
    read = scenario(tmp_path, BARE + "terrain:\nbriefing:\nfirst: ~\nrules:\n")
    assert read == scenario(tmp_path, BARE)
    assert (read.rounds, read.first, read.terrain, read.briefing) == (10, None, (), "")
    assert read.rules == load_ruleset(bundled_files.DEFAULT_RULES)


def test_four_sides_start_at_the_top_bottom_left_and_right(tmp_path):
    sides = scenario(tmp_path, HEAD + "sides: [{}, {}, {}, {}]").sides
    assert [(side.id, side.facing, side.deploy) for side in sides] == [
        ("red", 180, ((0, 0), (72, 0), (72, 12), (0, 12))),
        ("blue", 0, ((0, 36), (72, 36), (72, 48), (0, 48))),
        ("green", 90, ((0, 0), (18, 0), (18, 48), (0, 48))),
        ("yellow", 270, ((54, 0), (72, 0), (72, 48), (54, 48))),
    ]
    assert len({side.colour for side in sides}) == 4


@pytest.mark.parametrize(
    ("keys", "facing"),
    [
        ("deploy: [[60, 0], [72, 0], [72, 48], [60, 48]]", 270),
        ("deploy: [[20, 40], [40, 40], [30, 48]]", 0),
        ("deploy: [[30, 20], [42, 20], [42, 28], [30, 28]]", 180),
        ("facing: 45°", 45),
    ],
)
def test_a_side_faces_the_middle_unless_told_otherwise(tmp_path, keys, facing):
    assert scenario(tmp_path, with_side(keys)).sides[0].facing == facing


@pytest.mark.parametrize(
    ("sides", "ids"),
    [
        ("{name: St. Cyr's Corps}, {id: Free French}", ["st-cyrs-corps", "free-french"]),
        ("{name: Umpire}, {name: '???'}", ["red", "blue"]),
        ("{name: Rebels}, {name: Rebels}", ["rebels", "blue"]),
        ("{}, {id: red}", ["blue", "red"]),
    ],
)
def test_ids_come_from_names_and_never_clash(tmp_path, sides, ids):
    assert [side.id for side in scenario(tmp_path, f"{HEAD}sides: [{sides}]").sides] == ids


@pytest.mark.parametrize(
    ("sides", "colours"),
    [
        ("{id: north}, {id: south}", ["#e8643c", "#3d9be9"]),
        ("{id: blue}, {id: red}", ["#3d9be9", "#e8643c"]),
        ("{id: blue}, {id: south}", ["#3d9be9", "#e8643c"]),
        ("{id: red, colour: '#AABBCC'}, {id: south, colour: 001122}", ["#aabbcc", "#001122"]),
    ],
)
def test_colours(tmp_path, sides, colours):
    assert [side.colour for side in scenario(tmp_path, f"{HEAD}sides: [{sides}]").sides] == colours


def test_each_troop_type_has_its_weapon(tmp_path):
    weapons = {
        "infantry": "rifle",
        "cavalry": "hand-to-hand",
        "artillery": "smoothbore-artillery",
        "civilians": "none",
        "vehicle": "machine-gun",
        "aircraft": "machine-gun",
    }
    units = ", ".join(f"{{type: {troop_type}}}" for troop_type in weapons)
    side = scenario(tmp_path, with_side(f"units: [{units}]")).sides[0]
    assert {unit.type: unit.weapon for unit in side.units} == weapons


def test_nameless_units_are_named_for_their_type(tmp_path):
    units = "{type: cavalry}, {type: cavalry}, {type: cavalry, name: Cavalry 2}, {type: cavalry, leader: yes}"
    side = scenario(tmp_path, with_side(f"units: [{units}]")).sides[0]
    assert [unit.name for unit in side.units] == ["Cavalry", "Cavalry 3", "Cavalry 2", "Cavalry leader"]


@pytest.mark.parametrize(
    "keys",
    [
        "stands: 4, at: [3, 0.375]",
        "stands: 4, at: [0.75, 1.5], formation: column",
        "stands: 4, at: [0.375, 3], facing: 90",
        "stands: 4, at: [0, 0], hidden: true",
    ],
)
def test_a_unit_may_touch_the_edge(tmp_path, keys):
    assert scenario(tmp_path, with_unit(f"type: infantry, {keys}")).sides[0].units[0].stands == 4


@pytest.mark.parametrize(
    ("typed", "corners"),
    [
        ("[[0, 0], [9, 0], [9, 9], [0, 0]]", ((0, 0), (9, 0), (9, 9))),
        ("[[9, 9], [9, 0], [9, 0], [0, 0]]", ((9, 9), (9, 0), (0, 0))),
        ("[[-5, -5], [200, -5], [-5, 200]]", ((-5, -5), (200, -5), (-5, 200))),
    ],
)
def test_an_area_may_be_closed_wind_either_way_and_run_off_the_table(tmp_path, typed, corners):
    assert scenario(tmp_path, with_feature(f"kind: woods, area: {typed}")).terrain[0].area == corners


def test_water_is_an_area_or_a_line(tmp_path):
    lake = scenario(tmp_path, with_feature(f"kind: water, area: {SQUARE}")).terrain[0]
    river = scenario(tmp_path, with_feature("kind: water, line: [[-5, 9], [80, 9]], width: 3")).terrain[0]
    assert (len(lake.area), river.line, river.width) == (4, ((-5, 9), (80, 9)), 3)


def test_an_army_is_found_beside_its_scenario_and_comes_before_the_sides_own_units(tmp_path):
    army = "base: [2, 1]\nunits: [{name: A, type: infantry}, {name: B, type: infantry, base: [1, 1]}]"
    write(tmp_path, army, "club/armies/ours.yaml")
    side = r"army: armies\ours.yaml, units: [{name: C, type: infantry}]"
    units = load_scenario(write(tmp_path, with_side(side), "club/game.yaml")).sides[0].units
    assert [(unit.name, unit.base) for unit in units] == [("A", (2, 1)), ("B", (1, 1)), ("C", (1.5, 0.75))]


def test_an_army_may_use_troops_that_its_rules_add(tmp_path):
    rules = "rules: {troops: {camelry: {fixed: 7, variable: 1d6+1, weapon: spear}}}\n"
    army = write(tmp_path, rules + "units: [{type: Camelry}]", "desert.yaml")
    assert (load_any(army).name, load_any(army).units[0].weapon) == ("desert", "spear")
    assert scenario(tmp_path, rules + with_side("army: desert")).sides[0].units == load_any(army).units


@pytest.mark.parametrize(
    ("shelf", "kind"), [("scenarios", "Scenario"), ("armies", "Army"), ("rulesets", "Ruleset")]
)
def test_everything_bundled_opens_by_name(shelf, kind):
    kinds = {name: type(load_any(name.upper())).__name__ for name in bundled_files.bundled(shelf)}
    assert kinds == dict.fromkeys(bundled_files.bundled(shelf), kind)
