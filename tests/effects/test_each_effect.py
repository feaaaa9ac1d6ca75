"""Each effect changes a later roll, move or sight line, and that changes back however the effect ends."""

import pytest

from battlematrix import Argue, Spot, Target
from battlematrix.battle.arguing.effects_in_force import named_statuses
from tests.battle.kit import area, hidden, unit
from tests.doors import Game
from tests.effects.arguing import SHORT, Field, box, duel, effect

BLUES = Target(side="blue")
BETWEEN = Target(area=box((20, 12.5)))
USUAL_PACE = "can only move 6″."


def duck(table):
    table.fire("Red", "Blue")
    table.roll(6)
    (need,) = table.needs
    table.roll(6)
    return need


def morale(table):
    """Of a unit that has not been shot at before."""
    table.fire("Red", f"Company {table.view().round}")
    table.roll(1)
    needs = table.needs
    table.settle(6)
    return needs


def spotting(table):
    seen = len(table.log("umpire"))
    table.spot(1)
    return [need.value for line in table.log("umpire")[seen:] for need in line.needs]


def looks(table):
    taken = 0
    while "Spot" in table.prompt.actions:
        table.act("red", Spot())
        table.roll(1)
        taken += 1
    return taken


def volleys(table):
    return [table.volley() for _ in range(3)].count([4])


def firepower(table):
    """Every die that Red's side can roll at Blue."""
    fired = [table.volley(each.name) for each in table.view().units if each.side == "red"]
    return sum(len(needs) for needs in fired if isinstance(needs, list))


def at_the_lurker(table):
    return table.volley("Red", "Lurker")


def companies():
    places = [(5, 18), (20, 28), (35, 18)]
    blue = [unit(f"Company {n}", at, stands=4) for n, at in enumerate(places, 1)]
    return Field([unit("Red", (20, 10))], blue, rules={"morale": True})


def lurker():
    return duel(hidden("Lurker", (24, 13)))


def four():
    return duel(stands=4)


def levies():
    return duel(unit("Levies", (28, 15)))


def crops():
    return duel(terrain=[area("crops", 15, 14, 25, 16)])


def row(*story, lasts=1):
    """A table, an effect, a look at it, and what is seen without and with it. It lasts to Red's second turn."""
    said = story[1]
    return pytest.param(*story, lasts, id=f"{said['kind']}-{said['what'] or said['by']}")


volley, pace = Field.volley, Field.pace
OUT_OF_RANGE = "Out of range: it is 4.3″ to Blue, and Red can reach {}″ (Luck)."
BLOCKED = "No line of sight to Blue: blocked by {}."
STORIES = [
    row(duel, effect("modify", "hit", -1, "Red"), volley, [4], [5]),
    row(duel, effect("modify", "be-hit", 2, "Blue"), volley, [4], [2], lasts=2),
    row(duel, effect("modify", "duck", 1, "Blue"), duck, 6, 5, lasts=2),
    row(companies, effect("modify", "morale", -2, BLUES), morale, [4], [6], lasts=2),
    row(lurker, effect("modify", "spot", -2, "Red"), spotting, [3], [5]),
    row(lurker, effect("modify", "be-spotted", 1, "Lurker"), spotting, [3], [2], lasts=2),
    row(duel, effect("modify", "move", 2.5, "Red"), pace, USUAL_PACE, "can only move 8.5″ (Luck)."),
    row(duel, effect("modify", "range", -20, "Red"), volley, [4], OUT_OF_RANGE.format(4)),
    row(duel, effect("limit", "sight", 4), volley, [4], BLOCKED.format("Luck")),
    row(duel, effect("limit", "range", 3, "Red"), volley, [4], OUT_OF_RANGE.format(3)),
    row(duel, effect("limit", "move", 2, "Red"), pace, USUAL_PACE, "can only move 2″ (Luck)."),
    row(duel, effect("forbid", "move", 0, "Red"), pace, USUAL_PACE, "can move no further this turn (Luck)."),
    row(duel, effect("forbid", "shoot", 0, "Red"), volley, [4], "Red cannot shoot (Luck)."),
    row(lurker, effect("forbid", "spot", 0, "Red"), spotting, [3], []),
    row(duel, effect("grant", "move", 0, "Red"), pace, USUAL_PACE, "can only move 12″ (Luck).", lasts=2),
    row(duel, effect("grant", "shoot", 0, "Red"), volleys, 1, 2, lasts=2),
    row(duel, effect("grant", "spot", 0, "Red"), looks, 1, 2, lasts=2),
    row(duel, effect("status", "prone", 0, "Blue"), volley, [4], [5], lasts=2),
    row(companies, effect("status", "disordered", 0, BLUES), morale, [4], [], lasts=2),
    row(duel, effect("displace", "", 6, "Blue"), volley, [4], [5], lasts=2),
    row(duel, effect("displace", "", 0, "Blue", at=(20, 30)), volley, [4], [6], lasts=2),
    row(four, effect("strength", "stands", -3, "Red"), firepower, 4, 1),
    row(four, effect("strength", "all", 0, "Red"), firepower, 4, 0),
    # One marker on four stands is 25%.
    row(companies, effect("strength", "hits", 1, BLUES), morale, [4], [5], lasts=2),
    row(duel, effect("spawn", "infantry", 2, at=(28, 12)), firepower, 1, 3),
    row(duel, effect("spawn", "dummy", 0, BLUES, at=(24, 13)), spotting, [], [3], lasts=2),
    row(duel, effect("visibility", "hidden", 0, "Blue"), volley, [4], [6], lasts=2),
    row(lurker, effect("visibility", "revealed", 0, "Lurker"), at_the_lurker, [6], [4], lasts=2),
    row(duel, effect("terrain", "smoke", 0, BETWEEN), volley, [4], BLOCKED.format("smoke (Luck)")),
    row(duel, effect("terrain", "wall", line=((15, 14.2), (25, 14.2))), duck, 6, 3),
    row(crops, effect("terrain", "trench", feature="feature-1"), duck, 4, 3),
    row(crops, effect("terrain", feature="feature-1"), volley, [5], [4]),
    row(levies, effect("control", "red", 0, "Levies"), firepower, 1, 2),
    row(duel, effect("rule", "matrices.hit.open.short", value="2"), volley, [4], [2]),
    row(
        duel, effect("rule", "troops.infantry.fixed", value="3"), pace, USUAL_PACE, "can only move 3″ (Luck)."
    ),
]


@pytest.mark.parametrize("ending", ["runs out", "cancelled"])
@pytest.mark.parametrize(("setting", "said", "look", "usual", "changed", "lasts"), STORIES)
def test_an_effect_changes_what_follows_until_it_ends(setting, said, look, usual, changed, lasts, ending):
    table = setting()
    assert look(table) == usual
    # A deed with no end is done for good, so one that is to be cancelled is given a distant end.
    table.argue("red", said | {"lasts": lasts if ending == "runs out" else 50})
    table.next_round()
    assert look(table) == changed
    if ending == "cancelled":
        table.cancel("blue")
    table.next_round()
    assert table.in_force() == []
    assert look(table) == usual
    assert "“Luck” has ended" in table.told()


def test_a_made_up_status_is_shown_until_it_is_taken_off():
    table = duel()
    table.argue("red", effect("status", "drunk", 0, "Blue"))
    assert named_statuses(table.view("table"), table["Blue"]) == ["drunk"]
    assert table.volley() == [4]
    table.argue("blue", effect("status", "drunk", 0, "Blue", off=True))
    assert named_statuses(table.view("table"), table["Blue"]) == []


@pytest.mark.parametrize("ending", ["runs out", "cancelled"])
def test_a_note_makes_an_argument_that_cites_it_easier_while_it_holds(ending):
    table = duel(rules={"card_rating": "adviser"})
    table.argue("red", effect("note", value="The colonel is drunk", lasts=1 if ending == "runs out" else 9))
    table.next_round()
    table.act("red", Argue(text="He falls off his horse", cites=1))
    assert table.needs == [4]
    table.roll(1)
    if ending == "cancelled":
        table.argue("blue", effect("cancel", "1a"), text="He sobers up", cites=1)
    table.next_round()
    with table.refused("still holds"):
        table.act("red", Argue(text="He falls off again", cites=1))


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (effect("modify", "hit", -1, "Red"), "short range, target in the open, Luck −1, need 5+"),
        (effect("status", "prone", 0, "Blue", lasts=1), "target prone, because of Luck, need 5+"),
        (effect("terrain", "crops", 0, Target(area=box(SHORT))), "target in cover, because of Luck, need 5+"),
        (
            effect("terrain", "hedge", line=((15, 14.2), (25, 14.2))),
            "target in cover, because of Luck, need 5+",
        ),
        (effect("rule", "matrices.hit.open.short", value="3"), "in the open, because of Luck, need 3+"),
        (effect("rule", "to_hit", value="flat"), "because of Luck, need 6"),
    ],
)
def test_an_effect_is_named_in_the_need_and_in_the_log(said, words):
    table = duel()
    table.argue("red", said)
    table.fire("Red", "Blue")
    assert [each.name for each in table.prompt.needs[0].modifiers] == ["Luck"]
    table.roll(1)
    assert words in table.told()


def test_a_change_to_a_kind_of_terrain_is_named_in_the_cover_that_it_gives():
    table = crops()
    table.argue("red", effect("rule", "terrain.crops.cover", value="hard"))
    assert duck(table) == 3
    assert "in hard cover, because of Luck" in table.told()


def test_a_move_names_an_effect_that_falls_on_only_one_end_of_the_line():
    table = four()
    table.argue("blue", effect("limit", "move", 2, Target(area=box((22.25, 10), 0.5))), text="Mud")
    assert table.pace() == "can only move 2″ (Mud)."
    table.move("Red", (18, 10))
    assert "Red moved 2″ (Mud)." in table.told()


def test_a_need_of_seven_is_brought_into_reach_and_none_falls_below_one():
    table = duel(hidden("Lurker", (20, 28)), red=[unit("Second", (24, 10))])
    table.argue("red", effect("modify", "hit", 1, "Red"), effect("modify", "hit", 9, "Second"))
    assert (table.volley("Red", "Lurker"), table.volley("Second")) == ([6], [1])


def test_effects_survive_reopening_and_end_properly_afterwards(tmp_path):
    table = duel(unit("Levies", (40, 15)), stands=4, save=tmp_path / "game")
    before = table.view().units
    table.argue(
        "red",
        effect("modify", "hit", 2, "Red", lasts=1),
        effect("strength", "stands", -1, "Red", lasts=1),
        effect("displace", "", 6, "Blue", lasts=2),
        effect("control", "red", 0, "Levies", lasts=1),
        effect("terrain", "smoke", 0, Target(area=box((40, 40))), lasts=1),
        effect("rule", "matrices.hit.open.medium", value="4", lasts=1),
    )
    table.next_round()
    seen = table.view()
    table.game.close()
    with Game.open(tmp_path / "game") as table.game:
        assert table.view() == seen
        assert table.volley() == [2, 2, 2]
        table.next_round()
        assert (table.view().units, table.view().field.features, table.in_force()) == (before, (), [])
        assert table.volley() == [4, 4, 4, 4]
