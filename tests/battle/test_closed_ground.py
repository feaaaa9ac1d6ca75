"""Walls and water: nobody appears, touches or squeezes through them, and whoever starts on them can leave."""

import math

import pytest

from battlematrix.battle.moving.contact import has_leader
from battlematrix.battle.moving.counter_pace import usual_reach
from battlematrix.battle.moving.furthest_move import reach_towards
from battlematrix.battle.moving.misplaced_pieces import misplaced
from battlematrix.bots.levels import make_bot
from battlematrix.content.loading import load_scenario
from tests.battle.kit import RESERVE, Table, area, dummy, hidden, line, places, scenario, unit, write

WALL = line("high-wall", (20, 0), (20, 80))
ZONE = [(0, 0), (60, 0), (60, 20), (0, 20)]
LAKE = area("water", 0, 0, 30, 30)


def room(left, top, right, bottom):
    return line("high-wall", (left, top), (right, top), (right, bottom), (left, bottom), (left, top))


def all_within(piece, left, top, right, bottom):
    return all(left < x < right and top < y < bottom for x, y in places(piece))


@pytest.mark.parametrize(
    ("side", "keys"),
    [
        (2.5, {"stands": 6}),
        (4, {"stands": 20, "facing": 30}),
        (1.6, {"type": "vehicle", "base": (2, 3), "stands": 2}),
    ],
)
def test_troops_revealed_in_a_sealed_room_all_stay_in_it(side, keys):
    walls = (10, 10, 10 + side, 10 + side)
    table = Table([hidden("Guard", (10 + side / 2,) * 2, **keys)], [RESERVE], terrain=[room(*walls)])
    table.reveal("Guard")
    assert len(table["Guard"].stands) == keys["stands"]
    assert all_within(table["Guard"], *walls)


def test_crowded_stands_do_not_hide_each_other():
    table = Table([hidden("Guard", (11.5, 11.5), stands=10)], [RESERVE], terrain=[room(10, 10, 13, 13)])
    table.reveal("Guard")
    assert len(set(places(table["Guard"]))) == 10


def test_a_flooded_room_keeps_its_troops():
    terrain = [room(10, 10, 14, 14), area("water", 9, 9, 15, 15)]
    table = Table([hidden("Guard", (12, 12), stands=4)], [RESERVE], terrain=terrain)
    table.reveal("Guard")
    assert all_within(table["Guard"], 10, 10, 14, 14)


def test_a_line_that_a_scenario_puts_in_a_small_room_is_all_in_it():
    table = Table([unit("Guard", (11.5, 11.5), stands=6)], [RESERVE], terrain=[room(10, 10, 13, 13)])
    assert all_within(table["Guard"], 10, 10, 13, 13)


def test_a_line_cannot_end_a_move_with_a_wall_between_two_stands():
    table = Table(
        [unit("Foot", (20, 8), stands=2)], [RESERVE], terrain=[line("high-wall", (20, 10), (20, 30))]
    )
    with table.refused("divided by closed ground"):
        table.move("Foot", (20, 13))


def test_a_line_cannot_be_deployed_with_a_wall_between_two_stands():
    red = {"units": [unit("Foot", stands=4)], "deploy": ZONE}
    table = Table(red, [RESERVE], terrain=[WALL])
    with table.refused("divided by closed ground"):
        table.deploy("red", "Foot", (20, 10), hidden=False, facing=180)


def patrol(*terrain, piece=unit):
    at = (19.3, 14) if piece is unit else (19.2, 14)
    return Table(
        [piece("Patrol", at, facing=90)], [hidden("Ambush", (21, 18)), RESERVE], terrain=list(terrain)
    )


@pytest.mark.parametrize(("piece", "x"), [(unit, 19.3), (hidden, 19.2)])
def test_there_is_no_contact_through_a_high_wall(piece, x):
    table = patrol(WALL, piece=piece)
    table.move("Patrol", (x, 20))
    assert table["Patrol"].centre == (x, 20)
    assert "Ambush" not in table.revealed()


@pytest.mark.parametrize(
    "barrier", [line("water", (20, 0), (20, 80), width=0.2), area("smoke", 19.9, 0, 20.1, 80)]
)
def test_what_blocks_only_sight_or_only_movement_allows_contact(barrier):
    table = patrol(barrier)
    table.move("Patrol", (19.3, 20))
    assert "Ambush" in table.revealed()


def test_contact_is_made_where_the_wall_ends():
    table = patrol(line("high-wall", (20, 0), (20, 18)))
    table.move("Patrol", (19.3, 20))
    assert "Ambush" in table.revealed()
    assert table["Patrol"].centre == pytest.approx((19.3, 18), abs=0.06)


@pytest.mark.parametrize(
    ("wall", "present"), [(WALL, False), (line("high-wall", (20, 9.5), (20, 10.5)), True)]
)
def test_a_leader_is_present_only_if_the_way_round_a_high_wall_is_short(wall, present):
    table = Table([unit("Foot", (19, 10)), unit("Chief", (21, 10), leader=True)], [RESERVE], terrain=[wall])
    assert has_leader(table.view(), table["Foot"], table["Foot"]) is present


@pytest.mark.parametrize(("at", "points"), [((19, 10), 5), ((20, 10), 5), ((21, 10), 0)])
def test_an_objective_is_not_held_through_a_high_wall(at, points):
    objectives = [{"name": "Well", "at": at, "points": 5}]
    rules = {"victory": "score"}
    table = Table(
        [unit("Foot", (19, 11))], [RESERVE], terrain=[WALL], objectives=objectives, rounds=1, rules=rules
    )
    table.end_turn(2)
    assert table.view().result.scores[0].points == points


@pytest.mark.parametrize("stands", [1, 4])
@pytest.mark.parametrize("way", [(1, 0), (0, 1)])
def test_troops_in_a_lake_leave_by_a_shortest_way_over_several_turns(way, stands):
    table = Table([unit("Foot", (15, 15), stands=stands)], [RESERVE], terrain=[LAKE])
    for gone in 6, 12, 18:
        table.move("Foot", to := (15 + gone * way[0], 15 + gone * way[1]))
        assert table["Foot"].centre == to
        table.end_turn(2)
    with table.refused("cannot stand on the water"):
        table.move("Foot", (15 + 12 * way[0], 15 + 12 * way[1]))


@pytest.mark.parametrize("stands", [1, 3])
@pytest.mark.parametrize("to", [(23.5, 10), (19.5, 14), (20.4, 10)])
def test_troops_in_a_river_cannot_cross_it_or_wade_along_it(to, stands):
    river = area("water", 18, 0, 22, 80)
    table = Table([unit("Foot", (19.5, 10), stands=stands, facing=90)], [RESERVE], terrain=[river])
    with table.refused("only by the shortest way"):
        table.move("Foot", to)


def test_the_way_out_of_a_lake_is_not_through_a_wall():
    terrain = [area("water", 10, 0, 21, 80), WALL]
    table = Table([unit("Foot", (18, 10))], [RESERVE], terrain=terrain)
    with table.refused("only by the shortest way"):
        table.move("Foot", (23, 10))
    table.move("Foot", (12, 10))


def test_a_drag_out_of_a_lake_goes_as_far_as_it_can():
    table = Table([unit("Foot", (20, 15))], [RESERVE], terrain=[LAKE])
    (course,) = reach_towards(table.view("red"), "red", [table.order("Foot", (40, 25))]).courses
    assert course.after.centre == pytest.approx((26, 15), abs=0.05)


def test_the_computer_leaves_a_lake():
    table = Table([unit("Foot", (26, 15), stands=2)], [RESERVE], terrain=[LAKE])
    bot = make_bot("regular", "red", 1)
    table.act("red", bot.choose(table.view("red")))
    assert all(x > 30 for x, _ in places(table["Foot"]))


def test_check_names_whatever_is_fixed_on_closed_ground(tmp_path):
    red = [unit("Foot", (15, 15)), unit("Plane", (5, 5), "aircraft"), hidden("Dry", (40, 5)), dummy((5, 20))]
    blue = [unit("Split", (20, 50), stands=2)]
    path = write(tmp_path / "lake.yaml", scenario(red, blue, terrain=[LAKE, WALL]))
    assert misplaced(load_scenario(str(path))) == [
        "Foot (Red, at 15, 15) stands on water, which it cannot enter.",
        "A dummy (Red, at 5, 20) stands on water, which it cannot enter.",
        "Split (Blue, at 20, 50) is divided by closed ground.",
    ]


def window(width):
    return [
        line("high-wall", (20, 0), (20, 10 - width / 2)),
        line("high-wall", (20, 10 + width / 2), (20, 80)),
    ]


def bridge(width):
    return [area("water", 19, 0, 21, 80), area("bridge", 18, 10 - width / 2, 22, 10 + width / 2)]


@pytest.mark.parametrize("opening", [window, bridge])
@pytest.mark.parametrize("piece", [unit, hidden])
@pytest.mark.parametrize(
    ("kind", "width", "passes"),
    [
        ("vehicle", 0.8, False),
        ("vehicle", 1.95, False),
        ("vehicle", 2, True),
        ("artillery", 1.9, False),
        ("cavalry", 0.8, True),
    ],
)
def test_vehicles_and_guns_need_a_gap_as_wide_as_their_shorter_side(opening, piece, kind, width, passes):
    table = Table([piece("It", (17.5, 10), kind, base=(2, 3))], [RESERVE], terrain=opening(width))
    if passes:
        table.move("It", (22.5, 10))
        assert table["It"].centre == (22.5, 10)
    else:
        with table.refused("no way there, as it needs a gap of 2″"):
            table.move("It", (22.5, 10))


def test_a_vehicle_goes_round_a_gap_between_enemies_that_is_too_narrow():
    blue = [unit("Left", (18.75, 13), facing=0), unit("Right", (21.25, 13), facing=0)]
    table = Table([unit("Tank", (20, 10), "vehicle", base=(2, 3))], blue)
    table.move("Tank", (20, 16))
    round_the_flank = 2 * math.hypot(2, 3 - 0.375) + 0.75
    assert table["Tank"].stands[0].spent == pytest.approx(round_the_flank, abs=0.02)


def test_a_dragged_counter_goes_round_a_narrow_gap_whatever_it_holds():
    walls = [line("high-wall", (20, 7), (20, 9.6)), line("high-wall", (20, 10.4), (20, 20))]

    def dragged(here, there):
        table = Table([here((18, 10)), there((50, 50))], [RESERVE], terrain=walls)
        (course,) = usual_reach(table.view("red"), "red", [table.order((18, 10), (40, 10))]).courses
        return course.after.centre

    def tank(at):
        return hidden("Tank", at, "vehicle", base=(2, 3))

    assert dragged(tank, dummy) == dragged(dummy, tank)
    assert dragged(dummy, tank)[1] < 9
