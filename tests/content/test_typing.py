"""However a file was typed and saved, it means the same, or says why it cannot be read."""

import codecs

import pytest
import yaml

from battlematrix.content.editable_plan import comments_in, read_plan
from battlematrix.content.loading import load_scenario, load_story
from battlematrix.content.reader import yaml_tree
from battlematrix.content.yaml_writer import save_yaml
from tests.content.files import BARE, HEAD, SIDES, assert_one_problem, scenario, with_side, with_unit, write

TEXT = """name: Côte d’Or
table:
  width: 72
  depth: 48
sides:
  - id: red
    units:
      - {type: vehicle, weapon: machine-gun}
  - id: blue
"""


@pytest.fixture(params=["C", "Python"])
def either_parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(yaml_tree, "LOADER", yaml.SafeLoader)


SAVED = {
    "mark": TEXT.encode("utf-8-sig"),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16 without a mark": TEXT.encode("utf-16-le"),
    "utf-16 big-endian without a mark": TEXT.encode("utf-16-be"),
    "utf-32": TEXT.encode("utf-32"),
    "windows-1252": TEXT.encode("cp1252"),
    "separate accents": TEXT.replace("ô", "o\u0302").encode(),
    "no-break spaces": TEXT.replace("  ", "\xa0\xa0").replace("width: ", "width:\xa0").encode(),
    "copied with its fence": f"```yaml\n{TEXT}```\n".encode(),
    "document marks": f"---\n{TEXT}---\n".encode(),
    "capitals": TEXT.replace("table", "TABLE").replace("machine-gun", "Machine Gun").encode(),
    "quoted numbers": TEXT.replace("72", '"72"').encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_was_saved(tmp_path, how):
    read = scenario(tmp_path, SAVED[how])
    assert read.name == "Côte d’Or"
    assert read == scenario(tmp_path, TEXT)


@pytest.mark.parametrize("name", ["No", "1914", "007", "1:30", "null", "1e3", "2024-01-02", "Гвардия"])
def test_names_stay_as_typed(tmp_path, name):
    assert scenario(tmp_path, with_unit(f"type: infantry, name: {name}")).sides[0].units[0].name == name


def test_a_name_is_one_trimmed_line(tmp_path):
    unit = scenario(tmp_path, with_unit(r'type: infantry, name: " Old\n  Gu\eard\0 "')).sides[0].units[0]
    assert unit.name == "Old Guard"


def test_a_leading_zero_is_not_octal(tmp_path):
    assert scenario(tmp_path, BARE + "rounds: 010").rounds == 10


@pytest.mark.usefixtures("either_parser")
def test_aliases_and_merges(tmp_path):
    units = "&line {type: infantry, stands: 4}, *line, {Stands: 2, <<: [{weapon: bow, stands: 9}, *line]}"
    side = scenario(tmp_path, with_side(f"units: [{units}]")).sides[0]
    assert [(unit.name, unit.stands, unit.weapon) for unit in side.units] == [
        ("Infantry", 4, "rifle"),
        ("Infantry 2", 4, "rifle"),
        ("Infantry 3", 2, "bow"),
    ]


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (b"", None, "empty"),
        ("# Nothing yet\n", None, "empty"),
        ("- name: Test\n", 1, "not a scenario"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", None, "not plain text"),
        (TEXT.encode("utf-16")[:-1], None, "not text in"),
        (BARE + "---\n" + BARE, 5, "second document"),
        (HEAD + "sides:\n\t- id: red\n", 4, "tab"),
        (HEAD + "briefing: 'Hold on\n" + SIDES, 3, "never closed"),
        (HEAD + "terrain: [\n  {kind: woods}\n" + SIDES, 3, "lacks its ']'"),
        (HEAD + "briefing: Orders: hold\n" + SIDES, 3, "quotes"),
        (HEAD + "rounds 5\n" + SIDES, 3, "needs a colon"),
        (HEAD + 'rules: "C:\\games"\n' + SIDES, 3, "backslash"),
        (HEAD + "sides:\n    - id: red\n  - id: blue\n", 5, "lines up"),
        (BARE + "briefing: *orders\n", 4, "no anchor"),
        (BARE + "briefing: !!python/name:os.getcwd x\n", 4, "tag"),
        (BARE + "<<: 5\n", 4, "merges a mapping"),
        (BARE + "[a, b]: 5\n", 4, "A key is a word"),
        (BARE + "NAME: Again\n", 4, "'NAME' is repeated: it is already on line 1"),
        ("format: 2\nfleets: []\n", 1, "newer version"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, text, line, cause):
    assert_one_problem(write(tmp_path, text), line, cause)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Café", "6″", "Łódź", "龍"]),
        ("cp1252", ["Café", "Crème", "España", "King’s Own", "Cœur", "£5", "Chasseurs à cheval", "1ère"]),
        ("cp1250", ["Pułk Ułanów", "Pěší pluk"]),
        ("cp1251", ["Гвардия", "Первый полк"]),
        ("cp1253", ["Τάγμα Ευζώνων"]),
    ],
)
def test_one_foreign_name_in_an_english_file(tmp_path, encoding, names):
    for name in names:
        data = with_unit(f"type: infantry, name: {name}").encode(encoding)
        assert scenario(tmp_path, data).sides[0].units[0].name == name


NUMBERED = """
name: Raid #3  # the title
table: {width: 72, depth: 48} #6 by 4, in feet: large
#1 is a comment, name: too
rounds: 8 #2 hours
briefing: Take Hill #2, then 'hold #1' [or #3]
objectives:
  - {name: Hill #2, at: [10, 10]} #3 points
  - name: "Farm" #1 priority
    at: [20, 10] #2
  - name: #4 Mill
    at: [30, 10]
sides:
  - id: red
    players: [Ann #1, Ann #2]
    units: #2 batteries
      - name: Battery #1
        type: artillery #12 pounders
      - {name: Battery #2, #2nd line
         type: artillery}
    deployments:
      - posts:
          - {unit: Battery #1, at: [5, 5]}
          - unit: Battery #2
            at: [9, 5]
  - id: blue
    players: 2 #1 each
    units: [{name: Jones' #1 gun, type: artillery}]
"""


@pytest.mark.usefixtures("either_parser")
def test_a_number_sign_before_a_digit_is_part_of_a_name(tmp_path):
    read = scenario(tmp_path, NUMBERED)
    assert (read.name, read.rounds) == ("Raid #3", 8)
    assert read.briefing == "Take Hill #2, then 'hold #1' [or #3]"
    assert [each.name for each in read.objectives] == ["Hill #2", "Farm", "#4 Mill"]
    red, blue = read.sides
    assert [unit.name for unit in (*red.units, *blue.units)] == ["Battery #1", "Battery #2", "Jones' #1 gun"]
    assert [post.unit for post in red.deployments[0].posts] == ["Battery #1", "Battery #2"]
    assert (red.players, blue.players) == (("Ann #1", "Ann #2"), 2)


def test_numbered_names_survive_the_editor_and_are_not_taken_for_comments(tmp_path):
    path = write(tmp_path, NUMBERED)
    save_yaml(read_plan(path)[0], tmp_path / "saved.yaml")
    assert load_scenario(tmp_path / "saved.yaml") == load_scenario(path)
    assert comments_in(write(tmp_path, with_unit("name: Gun #1, type: artillery"))) == ("", False)


def test_numbered_names_in_a_story_and_as_keys(tmp_path):
    text = """
        name: Tale #2
        rules: beginner
        opener: Once.
        questions:
          - Who has Key #1?
        areas:
          - {name: Room #1, at: [10, 10], next to: [Room #2], places: [WindowSession #1, WindowSession #2]}
          - {name: Room #2, at: [50, 50]}
        cast:
          - name: Agent #7
            area: Room #2
            treasures:
              - Key #1
        conditions:
          Storm #1: [{kind: limit, what: sight, by: 10}]
    """
    story = load_story(write(tmp_path, text))
    first, second = story.areas
    assert (story.name, story.questions) == ("Tale #2", ("Who has Key #1?",))
    assert (first.places, first.next_to) == (("WindowSession #1", "WindowSession #2"), (second.id,))
    assert (story.cast[0].name, story.cast[0].area) == ("Agent #7", second.id)
    assert story.cast[0].treasures == ("Key #1",) and list(story.conditions) == ["storm-#1"]
