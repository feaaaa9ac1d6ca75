import math
import random
from itertools import combinations

import pytest
import shapely

from battlematrix.geometry.bases import gaps, overlaps
from battlematrix.geometry.formations import fit, formation_places, lay_out
from tests.geometry.tables import INFANTRY, SIZE, box, core, counter, line, scattered, stand, terrain

OPEN = terrain().going(INFANTRY)


def centres(bases):
    return [base.centre for base in bases]


def apart(bases):
    return overlaps(bases, bases).sum() == len(bases)


def reveal(table, count, centre, facing=0, formation="line", friends=(), enemies=()):
    return lay_out(table, table.going(INFANTRY), count, SIZE, centre, facing, formation, friends, enemies)


def test_a_line_runs_left_to_right_and_a_column_front_to_back():
    assert centres(formation_places("line", 3, (10, 10), 0, SIZE)) == [(8.5, 10), (10, 10), (11.5, 10)]
    assert centres(formation_places("line", 2, (10, 10), 90, SIZE)) == [(10, 9.25), (10, 10.75)]
    assert centres(formation_places("column", 2, (10, 10), 0, SIZE)) == [(10, 9.625), (10, 10.375)]
    assert centres(formation_places("column", 2, (10, 10), 90, SIZE)) == [(10.375, 10), (9.625, 10)]


def test_a_formation_at_any_angle_abuts_and_is_left_alone():
    for facing in range(0, 360, 13):
        stands = formation_places("line", 5, (20, 15), facing, SIZE)
        assert gaps(stands, stands).diagonal(1).tolist() == [0] * 4
        assert fit(stands, OPEN, [], [], origins=[(20, 15)] * 5) == stands


def test_a_displaced_base_takes_the_nearest_place():
    assert centres(fit([stand(-3, 10)], OPEN, [], [])) == [(0.75, 10)]
    assert centres(fit([stand(10.2, 10.1)], OPEN, [], [stand(10, 10)])) == [(10.2, 10.75)]
    pond = terrain(box("water", 5, 5, 15, 15)).going(INFANTRY)
    assert fit([stand(7.33, 10)], pond, [], [])[0].centre == pytest.approx((4.25, 10), abs=0.02)
    (disc,) = fit([counter(10.3, 10.4)], OPEN, [counter(10, 10)], [])
    assert math.dist(disc.centre, (10.3, 10.4)) == pytest.approx(1, abs=0.02)


def test_a_displaced_base_does_not_push_out_one_that_could_stay():
    wanted = [stand(0, 10), stand(1.5, 10)]
    placed = fit(wanted, OPEN, [], [])
    assert placed[1] == wanted[1]
    assert apart(placed)


def test_nobody_lands_across_a_wall_or_a_river():
    for barrier in line("high-wall", (20, 2), (20, 28)), line("water", (20, 0), (20, 30), width=1):
        ground = terrain(barrier).going(INFANTRY)
        placed = fit(
            formation_places("line", 6, (18.5, 15), 0, SIZE), ground, [], [], origins=[(18.5, 15)] * 6
        )
        assert all(base.x < 20 for base in placed)
        assert apart(placed) and ground.clear(placed).all()


def test_a_stand_just_round_a_corner_stays():
    ground = terrain(box("water", 12, 9.8, 13, 20)).going(INFANTRY)
    assert fit([stand(16, 10)], ground, [], [], origins=[(10, 10)]) == [stand(16, 10)]


def test_friends_are_overlapped_before_enemies_and_fitting_never_fails():
    island = terrain(box("water", 3, 0, 40, 30), box("water", 0, 0.75, 3, 30)).going(INFANTRY)
    friend, enemy = stand(0.75, 0.375), stand(2.25, 0.375)
    assert fit([enemy], island, [friend], [enemy], origins=[(2, 0.4)]) == [friend]
    flooded = terrain(box("water", 0, 0, 40, 30)).going(INFANTRY)
    assert centres(fit([stand(-5, 5)], flooded, [], [], origins=[(1, 1)])) == [(0.75, 5)]


def test_troops_are_laid_out_on_their_counter():
    assert reveal(terrain(), 4, (20, 15), 30) == (formation_places("line", 4, (20, 15), 30, SIZE), "line")


def test_a_line_at_the_table_edge_shifts_and_stays_a_line():
    stands, formation = reveal(terrain(), 4, (2, 15))
    assert (centres(stands), formation) == ([(0.75, 15), (2.25, 15), (3.75, 15), (5.25, 15)], "line")


def test_a_second_unit_falls_in_behind_or_beside_the_first():
    first, _ = reveal(terrain(), 4, (20, 15))
    assert reveal(terrain(), 4, (20, 15), friends=first) == (
        formation_places("line", 4, (20, 15.75), 0, SIZE),
        "line",
    )
    column, _ = reveal(terrain(), 6, (20, 15), formation="column")
    beside, formation = reveal(terrain(), 6, (20, 15), formation="column", friends=column)
    assert (abs(beside[0].x - 20), beside[0].y, formation) == (1.5, column[0].y, "column")
    assert reveal(terrain(), 4, (20, 15), friends=column) == (
        formation_places("line", 4, (20, 17.625), 0, SIZE),
        "line",
    )


@pytest.mark.parametrize(
    ("feature", "count", "formation", "cover"),
    [
        (box("woods", 19, 5, 21, 25), 4, "column", "soft"),
        (box("trench", 19, 14.5, 30, 15.5), 4, "line", "hard"),
        (box("building", 19, 14, 21, 16), 6, "loose", "hard"),
        (box("woods", 15, 11, 25, 19), 40, "loose", "soft"),
    ],
)
def test_troops_keep_their_counters_cover(feature, count, formation, cover):
    table = terrain(feature)
    stands, ended = reveal(table, count, (20, 15))
    assert (ended, table.cover_at(centres(stands))) == (formation, [cover] * count)
    assert apart(stands)


def test_those_who_do_not_fit_in_the_cover_stand_close_by():
    table = terrain(box("building", 19.5, 14.5, 20.5, 15.5), box("building", 30, 5, 39, 25))
    stands, formation = reveal(table, 6, (20, 15))
    assert (formation, table.cover_at(centres(stands)).count("hard")) == ("loose", 2)
    assert all(math.dist(base.centre, (20, 15)) < 2 for base in stands)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_laid_out_is_legal(seed):
    dice = random.Random(seed)
    river = line("water", (dice.uniform(10, 30), 0), (dice.uniform(10, 30), 30))
    features = [*scattered(dice, 20, 40, 30), river]
    table = terrain(*features)
    ground, placed = table.going(INFANTRY), []
    for count in 40, 1, 4, 6, 12, 6:
        (disc,) = fit([counter(dice.uniform(0, 40), dice.uniform(0, 30))], ground, placed, [])
        stands, _ = reveal(table, count, disc.centre, dice.uniform(0, 360), enemies=placed)
        assert len(stands) == count
        assert all(ground.route(disc.centre, base.centre) for base in stands)
        placed += stands

    shapes = [core(base).buffer(-0.006) for base in placed]
    closed = [shapely.LineString(f.line) for f in features if f.kind == "high-wall"]
    closed.append(shapely.LineString(river.line).buffer(0.98))
    assert all(shapely.box(0, 0, 40, 30).contains(shape) for shape in shapes)
    assert not any(shapely.intersects(shapes, barrier).any() for barrier in closed)
    assert not any(a.intersects(b) for a, b in combinations(shapes, 2))
