"""Sentences are read as the right arguments, with the model and by words alone."""

import pytest

from battlematrix.battle.actions import Decree
from battlematrix.battle.arguing.cases import weigh
from battlematrix.battle.arguing.effect_model import Effect, Target
from battlematrix.battle.arguing.library import library
from battlematrix.content.timing import When
from battlematrix.errors import Refused
from battlematrix.sentences.readings import unaimed
from tests.sentences.valley import new_game, view_of

BRIDGE, ROAD, BARN = "feature-2", "feature-3", "feature-5"


def first(reader, text, seat="red"):
    return reader.read(view_of(seat), text)[0]


def does(reader, text, seat="red"):
    """Each effect's kind, what, by and lasts, and the names or id of what it falls on."""
    view = view_of(seat)
    return [
        (
            e.kind,
            e.what,
            e.by,
            e.lasts,
            *sorted(view.piece(each).name for each in e.target.pieces),
            *filter(None, [e.feature]),
        )
        for e in first(reader, text, seat).effects(view)
    ]


def piece(name):
    return next(each for each in view_of("red").pieces if each.name == name)


@pytest.mark.parametrize(
    ("text", "effects"),
    [
        ("the cuirassiers bog down in the marsh", [("forbid", "move", 0, 1, "4th Cuirassiers")]),
        ("the sappers blow the bridge", [("terrain", "", 0, 2, BRIDGE)]),
        (
            "the bridge collapses under the tank",
            [("terrain", "rubble", 0, None, BRIDGE), ("attack", "", 2, None, "Mark IV")],
        ),
        ("the levies desert", [("strength", "stands", -1, None, "Town Levies")]),
        ("the tanks run out of petrol", [("forbid", "move", 0, 2, "Mark IV")]),
        ("the barn catches fire and it spreads", [("terrain", "fire", 1, 2, BARN)]),
        ("the sappers blow the bridge for good", [("terrain", "", 0, None, BRIDGE)]),
        # Names, misspelt or in other words
        ("the curassiers retreet", [("displace", "", 6, None, "4th Cuirassiers")]),
        ("second foot are resupplied", [("grant", "shoot", 0, 1, "2nd Foot")]),
        ("their cavalry are exhausted", [("modify", "move", -2, 2, "4th Cuirassiers")]),
        ("we blow up pont egare", [("terrain", "", 0, 2, BRIDGE)]),
        # The target, and not the agent
        ("the maxim pins the levies down", [("forbid", "move", 0, 1, "Town Levies")]),
        ("the levies are pinned by the maxim", [("forbid", "move", 0, 1, "Town Levies")]),
        ("Tarlenheim rallies the 1st Foot", [("status", "disordered", 0, None, "1st Foot")]),
        # Numbers
        ("the levies fall back 4 inches", [("displace", "", 4, None, "Town Levies")]),
        ("the levies fall back 10cm", [("displace", "", 3.9, None, "Town Levies")]),
        ("the levies lose two stands", [("strength", "stands", -2, None, "Town Levies")]),
        ("the levies get -2 to hit for three turns", [("modify", "hit", -2, 3, "Town Levies")]),
        # "Not", and "and"
        ("the tank can't fire this turn", [("forbid", "shoot", 0, 1, "Mark IV")]),
        ("the 1st Foot do not rout", [("modify", "morale", 1, 2, "1st Foot")]),
        (
            "the levies and the cuirassiers panic",
            [("status", "disordered", 0, None, "4th Cuirassiers", "Town Levies")],
        ),
        (
            "the tank breaks down and the levies desert",
            [("forbid", "move", 0, 2, "Mark IV"), ("strength", "stands", -1, None, "Town Levies")],
        ),
        # The ruleset's own
        ("the witch hexes the levies", [("modify", "duck", -1, None, "Town Levies")]),
    ],
)
def test_the_first_reading_is_right_and_can_be_argued(reader, text, effects):
    assert does(reader, text) == effects
    reading, view = first(reader, text), view_of("red")
    assert reading.missing is None
    assert len(weigh(view, "red.1", reading.argument(view, text)).effects) == len(effects)


def test_shells_fall_on_the_village_and_not_on_the_guns(reader):
    (effect,) = first(reader, "the guns shell the village").effects(view_of("red"))
    assert effect.kind == "attack"
    assert [effect.target.holds(each) for each in ((4, 27), (7, 27), (41, 5))] == [True, True, False]


@pytest.mark.parametrize("text", ["call down the guns on the barn", "shells land on their guns in the barn"])
def test_shells_fall_on_the_place_and_not_on_every_hidden_gun(reader, text):
    (effect,) = first(reader, text).effects(view_of("red"))
    assert (effect.kind, effect.target.type, effect.target.holds((41, 5))) == ("attack", None, True)
    assert not effect.target.holds((32, 33))


def test_a_bridge_falls_only_under_those_who_are_on_it(reader):
    rubble, attack = first(reader, "the bridge collapses under their guns").effects(view_of("red"))
    assert rubble.feature == BRIDGE
    assert attack.target.pieces == (piece("Mark IV").id,)


def test_a_side_s_own_argument_is_read_for_that_side_alone(reader):
    view = view_of("red")
    for text in (
        "the river monitor shells the levies",
        "the navy sends a salvo at the levies",
        "at long last the river monitor bombards the levies with heavy shells",
    ):
        argue = first(reader, text).argument(view)
        assert (argue.ready_made, argue.at) == ("monitor", piece("Town Levies").centre)
        assert not any(each.own for each in reader.read(view_of("blue"), text))
    assert [each.own for each in reader.read(view, "we shell the barn")[:2]] == [None, "monitor"]
    assert not any(each.own for each in reader.read(view, "the levies desert"))


def test_it_is_the_place_of_the_condition(reader):
    text = "if the cuirassiers reach the bridge the sappers blow it"
    assert does(reader, text) == [("terrain", "", 0, 2, BRIDGE)]
    assert first(reader, text).timing(view_of("red")).when.enters == BRIDGE


def test_a_distance_that_is_said_is_used(by_meaning):
    assert abs(does(by_meaning, "the 1st foot march an extra 4 inches")[0][2]) == 4


def test_no_runner_up_turns_a_volley_on_its_own_side(reader):
    view = view_of("red")
    readings = reader.read(view, "if they cross the road my machine gun opens up")
    attacks = [e for each in readings for e in each.effects(view) if e.kind == "attack"]
    assert all(piece("Maxim").id not in each.target.pieces for each in attacks)


def test_the_model_joins_long_clauses_and_leaves_a_description_as_a_fact(by_meaning):
    text = "the levies fall back six inches and the tank breaks down in the middle of the river"
    assert [each[0] for each in does(by_meaning, text)] == ["displace", "forbid"]
    assert by_meaning.read(view_of("red"), "the barn is haunted") == []


def test_a_troop_word_searches_the_counters(reader):
    (effect,) = first(reader, "the farmer tells us where the guns are").effects(view_of("red"))
    assert (effect.kind, effect.what, effect.target) == (
        "visibility",
        "revealed",
        Target(type="artillery", side="blue"),
    )


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("if they cross the road my machine gun opens up", When(enters=ROAD, side="blue")),
        (
            "the maxim opens fire when the tank reaches the bridge",
            When(enters=BRIDGE, side="blue", type="vehicle"),
        ),
        ("if they take zwolle cross, the maxim opens fire", When(holds="Zwolle cross", side="blue")),
        ("if the 1st foot are destroyed the maxim opens fire", When(lost="1st Foot")),
        ("on turn 4 the maxim opens fire", When(round=4)),
    ],
)
def test_a_condition_becomes_a_trigger(reader, text, when):
    assert does(reader, text) == [("fire", "", 0, None, "Maxim")]
    assert first(reader, text).timing(view_of("red")).when == when


def test_what_is_missing_is_asked_for_by_pointing(reader):
    view, foot = view_of("red"), piece("2nd Foot")
    reading = first(reader, "my men dig in over two turns")
    assert (reading.missing, reading.timing(view).when) == ("unit", When(after=2))
    with pytest.raises(Refused):
        reading.pointed(view, (1, 1))
    whole = reading.pointed(view, foot.centre, foot)
    (trench,) = whole.effects(view)
    assert (whole.missing, trench.what, trench.target.holds(foot.centre)) == (None, "trench", True)

    waiting = first(reader, "if anything stirs, the maxim opens fire")
    assert waiting.missing == "trigger"
    assert Target(area=waiting.pointed(view, (30, 20)).timing(view).when.enters).holds((30, 20))


def test_an_event_from_the_library_asks_for_its_feature():
    view = view_of("red")
    reading = unaimed("red", "demolition", library(view.rules)["demolition"])
    assert (reading.missing, reading.question) == ("feature", "Point at the bridge.")
    with pytest.raises(Refused, match="no bridge"):
        reading.pointed(view, (2, 2))
    assert reading.pointed(view, (24, 18)).effects(view)[0].feature == BRIDGE


def test_my_and_their_follow_the_seat_and_the_umpire_names_sides(reader):
    assert does(reader, "my cavalry find a short cut", "blue") == [
        ("modify", "move", 3, 1, "4th Cuirassiers")
    ]
    assert does(reader, "their machine gun jams", "blue") == [("forbid", "shoot", 0, 1, "Maxim")]
    (effect,) = first(reader, "the Bordurians lose heart", "umpire").effects(view_of("umpire"))
    assert (effect.what, effect.by, effect.target) == ("morale", -1, Target(side="blue"))


def test_the_opposite_of_an_effect_in_force_cancels_it(reader):
    game = new_game()
    game.act(
        "umpire", Decree(effects=(Effect(kind="limit", what="sight", by=9),)), game.view("umpire").number
    )
    view = game.view("red")
    (effect,) = reader.read(view, "the fog lifts")[0].effects(view)
    assert (effect.kind, effect.what) == ("cancel", view.effects[0].id)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "7",
        "anyone want a cup of tea",
        "how far do the cuirassiers move?",
        "the bridge does not collapse",
    ],
)
def test_chatter_and_denials_get_nothing(reader, text):
    assert reader.read(view_of("red"), text) == []


@pytest.mark.parametrize("deployed", [True, False])
def test_a_suggestion_tells_no_secret(reader, deployed):
    """Twin games, in which the enemy's counter holds different troops."""
    views = [
        view_of("red", secret, deployed) for secret in ("Long Tom, type: artillery", "Uhlans, type: cavalry")
    ]
    for text in (
        "long tom is out of ammunition",
        "the uhlans retreat",
        "their guns run out of ammo",
        "their horses are blown",
    ):
        one, other = ([(r.lines(view), r.argument(view)) for r in reader.read(view, text)] for view in views)
        assert one == other != []


def test_its_owner_can_name_troops_under_a_counter(reader):
    view = view_of("blue")
    (effect,) = first(reader, "long tom finds the range", "blue").effects(view)
    assert effect.target.pieces == (view.counters[0].id,)


def test_the_model_reads_words_that_the_library_never_uses(by_meaning):
    assert not by_meaning.prepare(view_of("red").rules).is_common("vomiting")
    assert does(by_meaning, "the levies are vomiting") == [("strength", "stands", -1, None, "Town Levies")]


def test_a_few_new_troops_are_counted_but_a_crowd_is_not(reader):
    assert does(reader, "three more tanks arrive at the barn") == [("spawn", "vehicle", 3, None)]
    assert does(reader, "sixty more horsemen arrive at the barn") == does(
        reader, "more horsemen arrive at the barn"
    )
