"""Where a drag ends, what the table is told of it, and the figures that are shown on the way."""

import math
import re
from itertools import pairwise

import pytest

from battlematrix import Limber, Move, Order, Propose, Refused, Reveal, Roll, RollMovement
from battlematrix.battle.previews.move_draft import MoveDraft, MovePreview, able_to_move
from battlematrix.battle.previews.proposed_moves import confirm_all
from battlematrix.battle.previews.route_taken import route_taken
from battlematrix.bots.fighting.legal_moves import press_on
from tests.battle.kit import HOME, RESERVE, Table, area, dummy, hidden, unit
from tests.doors import all_of

PLACES = [HOME, (30, 10), (40, 10), (50, 10)]
RIVER = area("water", 0, 12, 40, 13)


def army(shift=0, **keys):
    """Guns, infantry, cavalry and a dummy. `shift` changes which is where."""
    a, b, c, d = PLACES[shift:] + PLACES[:shift]
    force = [hidden("Guns", a, "artillery"), hidden("Foot", b), hidden("Horse", c, "cavalry"), dummy(d)]
    return Table([*force, unit("Lancers", (8, 10), "cavalry")], [RESERVE], **keys)


def drag(table, *pieces, by):
    view = table.view("red")
    draft = MoveDraft().begin(able_to_move(view, [view.piece(table[each].id) for each in pieces]))
    draft.to = (draft.to[0] + by[0], draft.to[1] + by[1])
    return MovePreview(view, "red", draft)


def seen(table):
    return [all_of(table.view(seat)) for seat in ("table", "blue")]


@pytest.mark.parametrize(
    ("keys", "by", "pace"),
    [
        ({}, (0, 20), 5),
        ({}, (0, 5.5), 5),
        ({}, (0, 60), 5),
        ({"lenient": True}, (0, 7), 5),
        ({"rules": {"movement": "variable"}}, (0, 20), 3),
        ({"rules": {"limbering": "half"}}, (0, 20), 2.5),
        ({"rules": {"limbering": "whole"}}, (0, 20), 5),
        ({"rules": {"limbering": "half", "movement": "variable"}}, (0, 20), 1.5),
        ({"rules": {"limbering": "whole", "movement": "variable"}}, (0, 20), 3),
    ],
)
@pytest.mark.parametrize("others", [(), (PLACES[1], "Lancers")], ids=["alone", "group"])
def test_twin_counters_dragged_too_far_stop_at_one_pace(keys, by, pace, others):
    views = []
    for shift in range(4):
        table = army(shift, **keys)
        for piece in (HOME, *others) if table.view().rules.movement == "variable" else ():
            table.act("red", RollMovement(pieces=(table[piece].id,)))
            table.act("red", Roll(faces=(4,)))
        counter = table[HOME].id
        table.act("red", drag(table, HOME, *others, by=by).reach.move)
        assert table.view().piece(counter).centre == pytest.approx((20, 10 + pace), abs=0.02)
        views.append(seen(table))
    assert all(view == views[0] for view in views)


@pytest.mark.parametrize("ordered", [False, True])
def test_guns_that_move_under_a_counter_are_limbered_and_have_no_time_to_unlimber(ordered):
    table = army(rules={"limbering": "whole"})
    counter = table[HOME].id
    if ordered:
        table.act("red", Limber(pieces=(counter,)))
    table.act("red", drag(table, HOME, by=(0, 20)).reach.move)
    moved = table.view("red").piece(counter)
    assert moved.centre == pytest.approx((20, 15), abs=0.02) and moved.units[0].limbered
    with pytest.raises(Refused):
        table.act("red", Limber(pieces=(counter,), limbered=False))


def test_twin_counters_go_round_the_same_ground():
    views = []
    for shift in range(4):
        table = army(shift, terrain=[area("woods", 18, 12, 21, 13, impassable=["cavalry"])])
        counter = table[HOME].id
        for by in (0, 4), (0, 20):
            table.act("red", drag(table, table.view().piece(counter).centre, by=by).reach.move)
        views.append(seen(table))
    assert all(view == views[0] for view in views)


def test_the_pace_outlasts_the_troops_that_set_it():
    table = army()
    table.act("red", Reveal(counter=table["Guns"].id))
    table.settle()
    assert drag(table, "Foot", by=(0, 20)).reached == pytest.approx((30, 15), abs=0.02)


def test_troops_in_the_open_do_not_set_the_pace():
    table = Table([hidden("Foot", HOME), dummy((30, 10)), unit("Guns", (8, 10), "artillery")], [RESERVE])
    assert drag(table, (30, 10), by=(0, 20)).reached == pytest.approx((30, 16), abs=0.02)


@pytest.mark.parametrize(
    ("piece", "limit", "shows"),
    [
        ("Foot", 6, "artillery"),
        ("Horse", 8, "artillery or infantry"),
        (PLACES[3], 8, "artillery or infantry"),
    ],
)
def test_going_further_is_a_second_step_that_says_what_it_gives_away(piece, limit, shows):
    table = army()
    counter = table[piece]
    table.act("red", drag(table, piece, by=(0, 20)).on_drop().move)
    again = drag(table, table.view().piece(counter.id).centre, by=(0, 20))
    assert again.on_drop() is None
    assert again.further.warning == f"Going further gives away that {counter.name} holds no {shows}."
    table.act("red", again.further.reach.move)
    assert table.view().piece(counter.id).y == pytest.approx(10 + limit, abs=0.02)


def test_the_slowest_troops_have_no_further_to_go():
    assert drag(army(), "Guns", by=(0, 20)).further is None


def test_a_lenient_game_asks_about_every_counter_alike():
    for shift in range(4):
        draft = drag(army(shift, lenient=True), HOME, by=(0, 7))
        assert draft.on_drop(beside_table=True) is None
        assert "gives away" in draft.further.warning
        assert draft.further.reach.courses[0].after.centre == (20, 17)


def test_a_bot_that_presses_on_keeps_the_pace():
    for shift in range(4):
        view = (table := army(shift)).view("red")
        assert press_on(view, view.piece(table[HOME].id), (20, 60), 8).cost == pytest.approx(5, abs=0.02)


def test_lenience_covers_a_rough_drag_but_not_a_detour():
    table = Table([unit("Foot", HOME, stands=1)], [RESERVE], terrain=[RIVER], lenient=True)
    rough, across = drag(table, "Foot", by=(9, 0)), drag(table, "Foot", by=(0, 5))
    rough.may_overreach = across.may_overreach = True
    assert rough.shown.excess == 3
    assert across.shown.courses[0].cost <= 6 and across.on_drop(beside_table=True) is None
    # To the river's end at (40, 12), over its width, and back.
    assert figures(across.further.warning) == [pytest.approx(2 * math.hypot(20, 2) + 1, abs=0.4)]


@pytest.mark.parametrize("piece", [unit("Foot", HOME, stands=3), hidden("Foot", HOME)])
def test_the_track_of_a_move_follows_its_route(piece):
    table = Table([piece], [RESERVE], terrain=[RIVER], lenient=True)
    table.act("red", Move(orders=(Order(piece=table["Foot"].id, to=(20, 15)),), anyway=True))
    table.act("red", Move(orders=(Order(piece=table["Foot"].id, to=(20, 18)),), anyway=True))
    view = table.view("table")
    track = next(line for line in view.log if line.topic == "move").tracks[0]
    assert (track[0], track[-1]) == (HOME, (20, 15))
    assert all(a[0] >= 40 and b[0] >= 40 for a, b in pairwise(track) if a[1] < 12.5 < b[1])
    assert route_taken(view, HOME, (20, 18)) == (*track, (20, 18))


def figures(text):
    return [float(each) for each in re.findall(r"(\d+(?:\.\d+)?)(?:″|\scm)", text)]


@pytest.mark.parametrize(("centimetres", "move"), [(False, 6), (True, 15.2)])
def test_the_figures_of_a_move_add_up(centimetres, move):
    table = Table([unit("Foot", HOME, stands=1)], [RESERVE], lenient=True)
    for hundredths in range(101, 1000, 7):
        draft = drag(table, "Foot", by=(0, hundredths / 100))
        draft.may_overreach, draft.centimetres = True, centimetres
        used, spare = figures(draft.caption)
        assert used + (-spare if hundredths > 600 else spare) == pytest.approx(move)
        assert used == pytest.approx(hundredths / 100 * (2.54 if centimetres else 1), abs=0.3)


def test_the_log_gives_the_figures_of_the_preview():
    table = Table([unit("Foot", HOME, stands=1)], [RESERVE], lenient=True)
    further = drag(table, "Foot", by=(0, 9.23)).further
    table.act("red", further.reach.move)
    assert further.title == "That is 3.3″ too far"
    assert [figures(line.text) for line in table.view().log[-2:]] == [[9.3], [3.3]]


def propose(table, moves):
    for start, to in moves.items():
        table.act("red", Propose(counter=table[start].id, to=to))


def test_proposals_wait_side_by_side():
    table = army()
    a, b, c = (table[place].id for place in PLACES[:3])
    propose(table, {place: (place[0], 14) for place in PLACES[:3]})
    propose(table, {HOME: (20, 13)})
    assert table.view("table").turn.proposals == ((b, (30, 14)), (c, (40, 14)), (a, (20, 13)))
    table.move(HOME, (20, 13))
    assert table.view("table").turn.proposed == (c, (40, 14))
    table.act("red", Propose(counter=c))
    assert table.view("table").turn.proposals == ((b, (30, 14)),)
    with pytest.raises(Refused, match="No move has been proposed"):
        table.act("red", Propose(counter=c))


def confirm(table):
    for action in confirm_all(lambda: table.view("red"), "red", {}):
        table.act("red", action)


def test_a_column_of_counters_is_confirmed_together():
    table = Table([hidden("Foot", HOME), dummy((20, 13)), dummy((30, 10))], [RESERVE])
    propose(table, {HOME: (20, 13), (20, 13): (20, 16), (30, 10): (30, 40)})
    confirm(table)
    assert sorted(each.centre for each in table.view().counters) == [(20, 13), (20, 16), (30, 16)]
    assert table.view().turn.proposals == ()


def test_counters_confirmed_together_each_go_by_their_own_die():
    table = army(rules={"movement": "variable"})
    propose(table, {HOME: (20, 40), PLACES[1]: (30, 40)})
    confirm(table)
    for face in 3, 6:
        table.act("red", Roll(faces=(face,)))
    confirm(table)
    assert {each.die: each.y - 10 for each in table.view().counters if each.die} == {3: 2, 6: 5}
