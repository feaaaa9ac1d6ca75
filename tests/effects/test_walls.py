"""Arguments put no stand where it could not have walked."""

from battlematrix import Target
from tests.battle.kit import RESERVE, area, line, places, unit
from tests.battle.test_closed_ground import all_within, room
from tests.effects.arguing import Field, effect

CELL = (30, 30, 33, 33)


def field(red, *terrain):
    return Field([red], [unit("Blue", (20, 4)), RESERVE], terrain=list(terrain))


def test_troops_sent_into_a_room_are_all_in_it_and_all_come_back():
    table = field(unit("Red", (20, 10), stands=6), room(*CELL))
    before = places(table["Red"])
    table.argue("red", effect("displace", "", 0, "Red", at=(31.5, 31.5), lasts=1))
    assert len(table["Red"].stands) == 6 and all_within(table["Red"], *CELL)
    table.next_round(2)
    assert places(table["Red"]) == before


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
