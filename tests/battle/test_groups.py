"""Many pieces that act together."""

from battlematrix import GoProne, Move
from battlematrix.battle.moving.furthest_move import reach_towards
from battlematrix.bots.fighting.counter_guesses import beliefs_about
from tests.battle.kit import RESERVE, Table, area, hidden, unit

NAMES = ["Ash", "Beech", "Cedar", "Elm", "Fir", "Oak"]


def in_a_row(make, number=6, **keys):
    return Table([make(name, (5 + 5 * n, 10)) for n, name in enumerate(NAMES[:number])], [RESERVE], **keys)


def advance(table, inches, number=6, anyway=False):
    orders = [table.order(name, (5 + 5 * n, 10 + inches)) for n, name in enumerate(NAMES[:number])]
    table.act("red", Move(orders=orders, anyway=anyway))


def test_three_get_a_line_each():
    advance(table := in_a_row(unit), 4, number=3)
    assert [line.text for line in table.log(topic="move")] == [f"{name} moved 4″." for name in NAMES[:3]]


def test_more_share_one_line_that_has_every_track():
    advance(table := in_a_row(unit), 4)
    (line,) = table.log(topic="move")
    assert line.text == "Ash, Beech, Cedar and 3 others moved together, up to 4″."
    assert line.tracks == tuple(((x, 10), (x, 14)) for x in range(5, 35, 5))


def test_only_their_own_side_hears_that_counters_went_too_far():
    advance(table := in_a_row(hidden, lenient=True), 8, anyway=True)
    assert table.told("red").count("up to 2″ too far") == 1
    assert "too far" not in table.told("blue")


def test_counters_go_prone_in_secret_and_units_in_public():
    table = Table([(hidden if n else unit)(name, (5 + 5 * n, 10)) for n, name in enumerate(NAMES)], [RESERVE])
    table.act("red", GoProne(pieces=[table[name].id for name in NAMES]))
    assert [line.text for line in table.log("blue") if "prone" in line.text] == ["Ash went prone."]
    assert table.log("red")[-1].text.endswith("and 2 others went prone.")


def test_the_computer_follows_each_counter_of_a_group():
    advance(table := in_a_row(hidden), 4)
    assert [belief.pace for belief in beliefs_about(table.view("blue"), "red").values()] == [4] * 6


def test_one_that_must_go_round_a_pond_does_not_hold_back_the_rest():
    red = [unit("Ash", (10, 10), stands=5), unit("Beech", (30, 10))]
    table = Table(red, [RESERVE], terrain=[area("water", 11.5, 12, 15, 13)])
    orders = [table.order("Ash", (10, 16)), table.order("Beech", (30, 16))]
    ash, beech = reach_towards(table.view("red"), "red", orders).courses
    assert beech.after.centre == (30, 16)
    assert ash.after.centre[1] < 16 and ash.cost <= 6
