"""Each of the adviser's steps, as printed and as changed by a ruleset."""

import pytest

from battlematrix import Argue, Effect
from battlematrix.battle.arguing.advice import Factor
from battlematrix.battle.arguing.cases import weigh
from tests.battle.debate import Debate
from tests.battle.kit import HOME, NEAR, RESERVE, around, hidden, unit

FRIENDS = unit("Friends", (25, 15))


def scene(rules=None, beside=(FRIENDS,), **keys):
    """An argument against the Picket is average here, and anyone may argue at once."""
    blue = [unit("Picket", NEAR, stands=2), *beside, RESERVE]
    rules = {"events": "card", **(rules or {})}
    return Debate("battle-matrix", [unit("Foot", HOME, stands=2)], blue, rules=rules, rounds=2, **keys)


def advice(table, *effects, seat="red", **keys):
    """Unless told otherwise, of a claim to one stand."""
    player = f"{seat}.1"
    return weigh(table.view(player), player, Argue(effects=effects or [a_loss(table)], **keys)).advice


def after(rules, make):
    """A round later, when an argument has brought something about."""
    table = scene(rules)
    table.win("red", effects=[make(table)])
    table.next_round()
    return table


def disorder(table):
    return table.on("Picket", "status", "disordered")


def a_loss(table):
    return table.on("Picket", "strength", "stands", by=-1)


def a_note(table):
    return Effect(kind="note", value="Their colonel is drunk.")


MAJOR = unit("Major", (20, 18), leader=True)
STEPS = [
    ("disordered", "strong", lambda rules: advice(after(rules, disorder))),
    (
        "half_lost",
        "strong",
        lambda rules: advice(t := after(rules, a_loss), t.on("Picket", "strength", "hits", by=1)),
    ),
    ("isolated", "strong", lambda rules: advice(scene(rules, beside=()))),
    ("in_cover", "weak", lambda rules: advice(scene(rules, terrain=[around("crops", NEAR, 2)]))),
    ("has_leader", "weak", lambda rules: advice(scene(rules, beside=[MAJOR]))),
    ("cited", "strong", lambda rules: advice(after(rules, a_note), cites=1)),
]


@pytest.mark.parametrize(("step", "strength", "story"), STEPS, ids=[each[0] for each in STEPS])
def test_a_step(step, strength, story):
    given = story(None)
    assert (given.strength, len(given.steps)) == (strength, 1)
    assert story({"adviser": {step: 2}}).strength == "very-strong"


def test_it_starts_at_average_and_never_reads_the_prose():
    given = advice(scene(), text="The Picket is Disordered, isolated and half lost.")
    assert (given.strength, given.steps) == ("average", ())


@pytest.mark.parametrize(
    ("stands", "average", "strength"),
    [
        (1, 2, "strong"),
        (1, 1, "average"),
        (2, 1, "weak"),
        (3, 1, "very-weak"),
        (5, 1, "very-weak"),
        (6, 1, "stupid"),
        (4, 4, "average"),
    ],
)
def test_each_doubling_of_the_size_is_a_step_weaker(stands, average, strength):
    table = scene({"adviser": {"average_size": average}})
    assert advice(table, Effect(kind="spawn", what="infantry", by=stands, at=(20, 5))).strength == strength


def test_the_facts_reverse_for_ones_own_unit_and_disorder_does_not_count_against_a_rally():
    table = after(None, disorder)
    assert Factor("Picket: Disordered", -1) in advice(table, table.on("Picket", by=1), seat="blue").steps
    rally = advice(table, table.on("Picket", "status", "disordered", off=True), seat="blue")
    assert [step.why for step in rally.steps] == ["Its size"]


def test_cover_and_a_leader_do_not_cheapen_a_bonus_for_ones_own_unit():
    table = scene(beside=[MAJOR], terrain=[around("crops", NEAR, 2)])
    assert not [
        step for step in advice(table, table.on("Picket", by=1), seat="blue").steps if ":" in step.why
    ]


def test_a_side_cites_an_argument_only_once():
    table = after(None, a_note)
    table.win("red", cites=1)
    with table.refused("only once"):
        advice(table, cites=1)


def test_it_knows_nothing_of_hidden_friends():
    assert advice(scene(beside=[hidden("Major", (20, 18), leader=True)])).strength == "strong"


def test_steps_add_up_but_help_by_one_at_most():
    table = scene(beside=())
    table.win("blue", effects=[a_note(table)])
    assert advice(table).strength == advice(table, cites=1).strength == "strong"
    assert advice(scene(beside=[MAJOR], terrain=[around("crops", NEAR, 2)])).strength == "very-weak"
    assert advice(scene(), Effect(kind="rule", what="hits", value="mark", lasts=1)).strength == "very-weak"


def test_an_argument_that_failed_cannot_be_cited():
    table = scene()
    table.put("red", effects=[a_note(table)])
    table.roll(1)
    with table.refused("can be cited"):
        table.act("blue", Argue(cites=1))
