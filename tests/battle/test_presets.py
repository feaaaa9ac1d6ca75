"""The four presets, row by row, and each row switched by itself."""

import pytest

from battlematrix import Argue, Decline, Effect, Refused
from battlematrix.battle.arguing.cases import weigh
from tests.battle.debate import PRESETS, Debate, small_pack
from tests.battle.kit import HOME, NEAR, RESERVE, area, around, dummy, hidden, south, unit


def order(base, rules):
    table = Debate(base, rules=rules)
    table.next_round()
    return "initiative" if table.prompt.text.endswith("for the first turn") else "alternate"


def movement(base, rules):
    table = Debate(base, rules=rules)
    try:
        table.roll_to_move("Foot")
    except Refused:
        return "fixed"
    return "dice"


def counters(base, rules):
    return len(Debate(base, [hidden("Foot", HOME), dummy((30, 10))], [RESERVE], rules=rules).view().counters)


def to_hit(base, rules):
    return Debate(base, rules=rules).preview("Foot", "Picket").shots[0].hit.value


def under_fire(base, rules):
    """What is asked of a unit that has one of its two stands hit."""
    table = Debate(base, rules=rules)
    table.fire("Foot", "Picket")
    table.roll(6, 1)
    asked = []
    while (prompt := table.prompt).side == "blue":
        if prompt.task == "save":
            asked.append("card save" if prompt.actions[0] == "Decline" else "free save")
            table.act("blue", Decline())
        else:
            asked.append(prompt.text)
            table.roll(1)
    return " ".join([*asked, *(each.topic for each in table.log())])


def ducks(base, rules):
    return "to duck" in under_fire(base, rules)


def saves(base, rules):
    story = under_fire(base, rules)
    return next((kind for kind in ("card", "free") if f"{kind} save" in story), None)


def morale(base, rules):
    return "morale" in under_fire(base, rules)


def events(base, rules):
    table = Debate(base, rules=rules).finish_moving()
    if not table.view().may_argue:
        return None
    case = weigh(
        table.view("red.1"), "red.1", Argue(effects=[Effect(kind="spawn", what="infantry", by=1, at=(30, 5))])
    )
    return "rated" if case.rated else f"card {case.need}"


def empty_pack_ends_it(base, rules):
    return Debate(base, rules={**small_pack(6), **(rules or {})}).view().rounds == 1


def adviser_moves_cards(base, rules):
    table = Debate(base, rules=rules).finish_moving()
    case = weigh(table.view("red.1"), "red.1", Argue(effects=[table.on("Picket")]))
    return not case.rated and case.need < 5


ROWS = {
    order: ("alternate", "initiative", "alternate", "alternate"),
    movement: ("dice", "dice", "fixed", "fixed"),
    counters: (0, 0, 2, 2),
    to_hit: (6, 6, 4, 4),
    ducks: (False, False, True, True),
    saves: ("free", "card", None, "card"),
    morale: (False, False, True, True),
    events: ("rated", "card 5", "rated", "card 5"),
    adviser_moves_cards: (False, False, False, True),
    empty_pack_ends_it: (False, True, False, False),
}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.__name__)
def test_a_row_of_the_presets(row):
    assert tuple(row(preset, None) for preset in PRESETS) == ROWS[row]


@pytest.mark.parametrize(
    ("base", "rules", "row", "becomes"),
    [
        ("pbom", {"order": "initiative"}, order, "initiative"),
        ("pbom-cards", {"order": "alternate"}, order, "alternate"),
        ("pbom", {"movement": "fixed"}, movement, "fixed"),
        ("battle-matrix-cards", {"movement": "variable"}, movement, "dice"),
        ("pbom-cards", {"counters": True}, counters, 2),
        ("battle-matrix-cards", {"counters": False}, counters, 0),
        ("pbom", {"to_hit": "matrix"}, to_hit, 4),
        ("battle-matrix", {"to_hit": "flat"}, to_hit, 6),
        ("pbom", {"flat_need": 5}, to_hit, 5),
        ("pbom", {"ducking": True}, ducks, True),
        ("battle-matrix", {"ducking": False}, ducks, False),
        ("pbom", {"saves": "none"}, saves, None),
        ("pbom-cards", {"saves": "rated"}, saves, "free"),
        ("battle-matrix", {"saves": "rated"}, saves, "free"),
        ("pbom", {"morale": True}, morale, True),
        ("battle-matrix", {"morale": False}, morale, False),
        ("pbom-cards", {"events": "rated"}, events, "rated"),
        ("pbom-cards", {"card_rating": "adviser"}, adviser_moves_cards, True),
        ("battle-matrix-cards", {"card_rating": "none"}, adviser_moves_cards, False),
        ("pbom-cards", {"empty_pack": "reshuffle"}, empty_pack_ends_it, False),
        ("battle-matrix-cards", {"empty_pack": "end"}, empty_pack_ends_it, True),
    ],
    ids=lambda each: getattr(each, "__name__", str(each)),
)
def test_a_row_switched_by_itself_leaves_the_others(base, rules, row, becomes):
    usual = {each: cells[PRESETS.index(base)] for each, cells in ROWS.items()}
    assert usual[row] != becomes
    assert {each: each(base, rules) for each in ROWS} == usual | {row: becomes}


def test_cards_may_serve_for_saves_alone_or_events_alone_and_events_may_be_left_out():
    saving, happening = {"saves": "card"}, {"events": "card"}
    assert (saves("pbom", saving), events("pbom", saving)) == ("card", "rated")
    assert (saves("pbom", happening), events("pbom", happening)) == ("free", "card 5")
    table = Debate("pbom", rules={"events": "none"}).finish_moving()
    with table.refused("no unexpected events"):
        table.act("red", Argue())


TYPES = ("infantry", "cavalry", "artillery", "civilians", "vehicle", "aircraft")
VARIABLE = [(1, 3), (1, 5), (1, 2), (1, 2), (1, 6), (4, 12)]


@pytest.mark.parametrize(
    ("base", "rules", "rates"),
    [
        ("pbom", None, [(1, 3)] * 6),
        ("pbom-cards", None, [(1, 3), (1, 4), (1, 2), (1, 2), (2, 6), (4, 12)]),
        ("battle-matrix", {"movement": "variable"}, VARIABLE),
        ("battle-matrix-cards", {"movement": "variable"}, VARIABLE),
        ("battle-matrix-cards", None, [(0, 6), (0, 8), (0, 5), (0, 5), (0, 9), (0, 24)]),
    ],
)
def test_how_many_dice_each_type_rolls_and_how_far_it_goes_on_threes(base, rules, rates):
    force = [unit(name, (5 + 5 * n, 10), name) for n, name in enumerate(TYPES)]
    table = Debate(base, force, [RESERVE], rules=rules)
    for name, (dice, far) in zip(TYPES, rates, strict=True):
        if dice:
            table.roll_to_move(name, *[3] * dice)
        x = table[name].centre[0]
        with table.refused(f"can only move {far}″"):
            table.move(name, (x, 10.1 + far))
        table.move(name, (x, 10 + far))


@pytest.mark.parametrize("base", PRESETS)
def test_weapon_ranges_and_dice(base):
    matrix = base.startswith("battle-matrix")
    light = {"hand-to-hand": 1, "spear": 3, "bow": 6, "musket": 6, "rifle": 24 if matrix else 12}
    heavy = {"machine-gun": 24, "smoothbore-artillery": 24, "rifled-artillery": 48}
    for weapon, reach in (light | heavy).items():
        for gap, dice in (reach, 2 if matrix and weapon in heavy else 1), (reach + 0.01, 0):
            table = Debate(base, [unit("Foot", HOME, weapon=weapon)], [unit("Picket", south(gap))])
            assert table.preview("Foot", "Picket").dice == dice, weapon


@pytest.mark.parametrize("base", PRESETS)
def test_aircraft_cross_water_and_have_no_cover(base):
    terrain = [area("water", 0, 11, 60, 12), around("trench", NEAR)]
    force = [unit("Plane", (30, 10), "aircraft"), unit("Foot", HOME)]
    table = Debate(
        base, force, [unit("Kite", NEAR, "aircraft")], terrain=terrain, rules={"movement": "fixed"}
    )
    table.move("Plane", (30, 13))
    (shot,) = table.preview("Foot", "Kite").shots
    needs = (4, 6) if base.startswith("battle-matrix") else (6, 7)
    assert (table["Plane"].centre, (shot.hit.value, shot.duck.value)) == ((30, 13), needs)
