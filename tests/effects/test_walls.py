"""Arguments put no stand where it could not have walked."""

import pytest

from battlematrix import Decree, Target
from battlematrix.battle.arguing.forecast import Forecast
from battlematrix.battle.arguing.size import size_of
from tests.battle.kit import RESERVE, area, dummy, hidden, line, places, unit
from tests.battle.test_closed_ground import all_within, room
from tests.effects.arguing import Field, effect

CELL = (30, 30, 33, 33)


def field(red, *terrain):
    return Field([red], [unit("Blue", (20, 4)), RESERVE], terrain=list(terrain))


def test_troops_that_the_umpire_puts_in_a_room_are_all_in_it_and_all_come_back():
    table = field(unit("Red", (20, 10), stands=6), room(*CELL))
    before = places(table["Red"])
    table.act("umpire", Decree(effects=[table.aimed("Red", kind="displace", at=(31.5, 31.5), lasts=1)]))
    assert len(table["Red"].stands) == 6 and all_within(table["Red"], *CELL)
    table.next_round(2)
    assert places(table["Red"]) == before


GAP = [line("high-wall", (26, 0), (26, 9.6)), line("high-wall", (26, 10.4), (26, 80))]
TANK = {"base": [2, 3]}


@pytest.mark.parametrize(
    ("red", "terrain"),
    [
        (unit("Red", (20, 10), "vehicle", **TANK), [room(14, 7, 26, 13)]),
        (unit("Red", (20, 10), stands=4), [area("water", 26, 0, 28, 80)]),
        (unit("Red", (20, 10), stands=4), [area("water", 26, 5, 40, 15)]),
        (unit("Red", (20, 10), "vehicle", **TANK), GAP),
    ],
    ids=["room", "river", "lake", "gap"],
)
def test_troops_sent_to_a_place_stop_at_closed_ground(red, terrain):
    table = field(red, *terrain)
    table.argue("red", effect("displace", "", 0, "Red", at=(32, 10), lasts=1))
    assert all(20 < x < 26 for x, _ in places(table["Red"]))
    table.next_round(2)
    assert table["Red"].centre == pytest.approx((20, 10), abs=0.01)


def test_troops_sent_to_a_place_go_round_a_wall_and_back():
    table = field(unit("Red", (20, 10), stands=2), line("high-wall", (26, 0), (26, 20)))
    table.argue("red", effect("displace", "", 0, "Red", at=(32, 10), lasts=1))
    assert table["Red"].centre == pytest.approx((32, 10), abs=0.01)
    table.next_round(2)
    assert table["Red"].centre == pytest.approx((20, 10), abs=0.01)


@pytest.mark.parametrize("how", [{"at": (32, 10)}, {"by": 12}])
def test_twin_counters_stop_alike_at_a_gap_too_narrow_for_one(how):
    ends = []
    for tank, nothing in ((22, 10), (10, 30)), ((10, 30), (22, 10)):
        red = [hidden("Tank", tank, "vehicle", **TANK), dummy(nothing)]
        wall = [line("high-wall", (26, 0), (26, 9.1)), line("high-wall", (26, 10.9), (26, 80))]
        table = Field(red, [unit("Blue", (2, 10)), RESERVE], terrain=wall)
        counter = table[22, 10].id
        table.argue("red", effect("displace", on=Target(pieces=[counter]), **how))
        ends.append(table.view().piece(counter).centre)
    assert ends[0] == ends[1] and 22 < ends[0][0] < 26


def test_a_march_is_sized_by_its_route():
    def size(to, *terrain):
        table = field(unit("Red", (20, 10)), *terrain)
        sent = table.aimed("Red", kind="displace", at=to)
        return sum(
            price.plain for price in size_of(Forecast(table.view("red"), "red", wary=True), [sent]).prices
        )

    # Round the wall's end at (26, 18) is two legs of 10″.
    assert size((32, 10), line("high-wall", (26, 0), (26, 18))) == pytest.approx(size((40, 10)), rel=0.03)


def test_new_troops_arrive_only_inside_the_room():
    table = field(unit("Red", (20, 10)), room(*CELL))
    table.argue("red", effect("spawn", "infantry", 12, at=(31.5, 31.5), value="Relief"))
    assert all_within(table["Relief"], *CELL)


def test_stragglers_rejoin_on_their_own_side_of_a_wall():
    table = field(unit("Red", (20, 10), stands=4, facing=0), line("high-wall", (26, 0), (26, 80)))
    table.argue("red", effect("strength", "stands", -2, "Red", lasts=1))
    table.move("Red", (24.5, 10))
    table.next_round(2)
    assert len(table["Red"].stands) == 4 and all(x < 26 for x, _ in places(table["Red"]))


def test_troops_who_were_driven_back_do_not_return_through_a_wall():
    table = field(unit("Red", (20, 10)), room(22, 7, 28, 13))
    table.argue("red", effect("displace", "", 6, "Red", lasts=1))
    table.move("Red", (25, 16))
    table.next_round(2)
    assert table["Red"].centre[1] > 13


def test_troops_flooded_out_do_not_leave_through_a_wall():
    table = field(unit("Red", (20, 10)), line("high-wall", (21, 0), (21, 80)))
    table.argue("red", effect("terrain", "water", on=Target(area=area("water", 15, 5, 22, 20)["area"])))
    assert table["Red"].centre[0] < 21 and not all_within(table["Red"], 15, 5, 22, 20)
