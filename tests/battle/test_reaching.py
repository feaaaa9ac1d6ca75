"""A rough drag becomes the furthest legal move towards where it points."""

import math

import pytest

from battlematrix.battle.moving.furthest_move import reach_towards
from tests.battle.kit import HOME, Table, area, hidden, line, unit


def drag(table, *orders):
    reach = reach_towards(table.view("red"), "red", orders)
    if reach.courses:
        table.act("red", reach.move)
    return reach


def foot(*others, **keys):
    return Table([unit("Foot", HOME), *others], [], **keys)


def test_a_legal_move_is_left_as_it_is():
    table = foot()
    assert drag(table, table.order("Foot", (22, 13))).short_because == ""
    assert table["Foot"].centre == (22, 13)


@pytest.mark.parametrize(("via", "end"), [([], (24.8, 13.6)), ([(24, 10)], (25.6, 11.2))])
def test_a_long_drag_stops_at_the_pace(via, end):
    table = foot()
    reach = drag(table, table.order("Foot", (36, 19 if via else 22), via=via))
    assert "can only move 6″" in reach.short_because
    assert table["Foot"].centre == pytest.approx(end)


@pytest.mark.parametrize(("cost", "y"), [(2, 14), (4, 13), (0.5, 20)])
def test_it_goes_as_far_as_slow_or_quick_ground_allows(cost, y):
    table = foot(terrain=[area("road", 10, 12, 30, 60, move_cost=cost)])
    drag(table, table.order("Foot", (20, 50)))
    assert table["Foot"].centre == pytest.approx((20, y), abs=0.02)


def test_a_group_stops_together():
    table = foot(unit("Horse", (25, 10), "cavalry"))
    drag(table, table.order("Horse", (25, 30)), table.order("Foot", (20, 30)))
    assert (table["Foot"].centre, table["Horse"].centre) == ((20, 16), (25, 16))


@pytest.mark.parametrize(
    ("friends", "terrain"), [([unit("Friends", (20, 14.375))], []), ([], [area("water", 0, 14, 60, 20)])]
)
def test_it_stops_short_of_friends_and_closed_ground(friends, terrain):
    table = foot(*friends, terrain=terrain)
    drag(table, table.order("Foot", (20, 14.5)))
    assert 13.2 < table["Foot"].centre[1] <= 13.625


def test_a_blocked_member_of_a_group_holds_back_only_those_behind_it():
    table = foot(unit("Rear", (20, 9)), unit("Free", (30, 10)), terrain=[area("water", 10, 12, 25, 20)])
    drag(table, table.order("Rear", (20, 13)), table.order("Foot", (20, 14)), table.order("Free", (30, 14)))
    foot_y, rear_y = table["Foot"].centre[1], table["Rear"].centre[1]
    assert (table["Free"].centre, 10.5 < foot_y <= 11.625, 9 < rear_y <= foot_y - 0.74) == (
        (30, 14),
        True,
        True,
    )


def test_it_stops_at_the_tables_edge():
    table = Table([unit("Foot", (3, 10))], [])
    drag(table, table.order("Foot", (-5, 10)))
    assert 0.75 <= table["Foot"].centre[0] < 2


def test_newly_revealed_troops_are_shifted_as_far_as_they_may_be():
    table = Table([hidden("Foot", HOME)], [])
    table.reveal("Foot")
    drag(table, table.order("Foot", (20, 30)))
    assert table["Foot"].centre == pytest.approx((20, 12), abs=0.02)


def test_with_no_move_to_make_it_says_why():
    table = foot(rules={"movement": "variable"})
    reach = drag(table, table.order("Foot", (20, 12)))
    assert (reach.courses, reach.short_because) == ((), "Roll the movement dice of Foot first.")


@pytest.mark.parametrize("stands", [1, 3])
@pytest.mark.parametrize("bank", [11.5, 13, 14.5])
def test_a_drag_across_a_river_goes_towards_the_bridge_for_nearly_the_whole_move(stands, bank):
    terrain = [line("water", (-1, bank + 1), (61, bank + 1)), area("bridge", 34, bank - 0.5, 40, bank + 2.5)]
    table = Table([unit("Foot", HOME, stands=stands)], [], terrain=terrain)
    assert drag(table, table.order("Foot", (20, 30))).short_because
    foot, bridge = table["Foot"], (34, bank)
    assert math.dist(HOME, bridge) - math.dist(foot.centre, bridge) >= 5.4
    assert (foot.centre[1] < bank, 5.4 <= foot.stands[0].spent <= 6) == (True, True)
