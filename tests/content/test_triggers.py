"""Mistakes in a scenario's triggers are named with their line."""

import pytest

from battlematrix import BadFile
from battlematrix.content import limits
from battlematrix.content.loading import load_scenario
from tests.content.files import write

SCENARIO = """\
name: Traps
table: {width: 40, depth: 30}
rounds: 6
terrain: [{kind: building, name: The mill, area: [[1, 1], [4, 1], [4, 4]]}]
objectives: [{name: The ford, at: [20, 15]}]
sides: [{id: red, units: [{name: Guards, type: infantry, traits: [elite]}]}, {id: blue}]
triggers:
"""
SOUND = "{when: {round: 2}, effects: [{kind: note}]}"


def problems(tmp_path, *triggers):
    with pytest.raises(BadFile) as error:
        load_scenario(write(tmp_path, SCENARIO + "".join(f"  - {each}\n" for each in triggers)))
    return [(each.line, each.message) for each in error.value.problems]


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ("{round: 7}", "the last is round 6"),
        ("{after: 6}", "round 7 would never come"),
        ("{lost: Gaurds}", "Did you mean 'Guards'"),
        ("{enters: The mil}", "Did you mean 'The mill'"),
        ("{holds: The fort}", "Did you mean 'The ford'"),
        ("{enters: The mill, trait: elit}", "elite"),
        ("{enters: [[50, 50], [60, 50], [60, 60]]}", "off the table"),
        ("{enters: []}", "at least three"),
        ("{lost: }", "blank"),
        ("{lost: Guards, side: blue}", "is a unit of 'red'"),
        ("{side: red}", "give one of"),
        ("{round: 2, lost: Guards}", "give only one of"),
        ("{round: 2, side: red}", "does not go with"),
    ],
)
def test_a_mistake_in_a_when(tmp_path, when, cause):
    *_, (line, message) = problems(tmp_path, SOUND, f"{{when: {when}, effects: [{{kind: note}}]}}")
    assert line == 9 and cause in message


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("effects: [{kind: fire, unit: Gards}]", "Did you mean 'Guards'"),
        ("effects: [{kind: attack}]", "needs 'by'"),
        ("effects: [{kind: attack, by: 1, lasts: 2}]", "use 'repeat'"),
        ("effects: [{kind: attack, by: -1}]", "from 1 to 100"),
        ("effects: [{kind: trait, unit: Guards}]", "needs 'what'"),
        ("effects: [{kind: points, by: 1}]", "needs 'side'"),
        ("effects: [{kind: terrain, what: fire, feature: Mill}]", "is not a feature"),
        ("effects: [{kind: terrain, what: wall, feature: The mill}]", "line"),
        ("effects: [{kind: rule, what: hits, value: explode}]", "explode"),
        ("effects: [{kind: cancel, what: fog}]", "not a condition or a trigger"),
        ("effects: []", "at least one"),
        ("effects: [{kind: note}], known_to: rde", "Did you mean 'red'"),
    ],
)
def test_a_mistake_in_the_rest(tmp_path, rest, cause):
    ((line, message),) = problems(tmp_path, f"{{when: {{round: 2}}, {rest}}}")
    assert line == 8 and cause in message


def test_too_many_are_refused(tmp_path):
    ((line, message),) = problems(tmp_path, *[SOUND] * (limits.TRIGGERS + 1))
    assert line == 7 and "limit of 500 triggers" in message
