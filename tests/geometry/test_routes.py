import itertools
import math
import random
from itertools import pairwise

import numpy as np
import pytest
import shapely

from battlematrix.content.ruleset import TerrainKind
from battlematrix.content.scenario import Feature
from battlematrix.geometry import pathfinder
from battlematrix.geometry.formations import formation_places
from battlematrix.geometry.paths import length
from tests.geometry.tables import INFANTRY, SIZE, box, counter, line, rules_with, squared, stand, terrain

RIVER = line("water", (20, 0), (20, 30))


def going(*features):
    return terrain(*features).going(INFANTRY)


def distance(ground, start, end, avoid=()):
    route = ground.route(start, end, avoid)
    if route is None:
        return None
    assert (route[0], route[-1]) == (start, end)
    return pytest.approx(length(route), abs=0.01)


def test_open_ground_is_crossed_in_a_straight_line():
    assert going(box("woods", 5, 0, 9, 30), RIVER).route((1, 1), (12, 9)) == ((1, 1), (12, 9))
    assert going(RIVER).route((1, 1), (1, 1)) == ((1, 1), (1, 1))
    assert going().route((1, 1), (41, 1)) is None


def test_round_a_pond_by_the_shorter_side():
    assert distance(going(box("water", 13, 6, 17, 20)), (10, 10), (20, 10)) == 5 + 4 + 5


def test_out_of_a_dead_end():
    pen = line("high-wall", (10, 6), (16, 6), (16, 14), (10, 14))
    assert distance(going(pen), (13, 10), (19, 10)) == 5 + 6 + 5


@pytest.mark.parametrize(
    "barrier",
    [
        [RIVER],
        [line("water", (15, 0), (25, 30))],
        [box("water", 19, 0, 21, 30)],
        [box("water", 19, 0, 21, 15), box("water", 21, 15, 23, 30)],
        [line("high-wall", (20, 0), (22, 15)), line("high-wall", (22, 15), (20, 30))],
        [line("high-wall", (20, 0), (20, 15)), line("high-wall", (20, 15.09), (20, 30))],
        [line("high-wall", (20, 0), (20, 15)), line("high-wall", (15, 15.09), (25, 15.09), (25, 30))],
        [line("high-wall", (20, 0.05), (20, 15)), box("water", 18, 15, 22, 30)],
    ],
)
def test_no_way_through_a_joint_or_along_the_table_edge(barrier):
    for y in 0, 15, 15.05, 30:
        assert going(*barrier).route((5, y), (35, y)) is None


def test_a_gap_of_a_tenth_is_open():
    walls = going(line("high-wall", (20, 0), (20, 15)), line("high-wall", (20, 15.1), (20, 30)))
    assert distance(walls, (17, 11), (23, 11)) == 10


@pytest.mark.parametrize("kind", ["ford", "bridge"])
def test_a_crossing_opens_the_river(kind):
    crossing = going(box(kind, 19, 14, 21, 17), RIVER)
    assert distance(crossing, (16, 10), (24, 10)) == 5 + 2 + 5
    assert crossing.clear([stand(20, 15), stand(20, 14)]).tolist() == [True, False]
    assert not going(box(kind, 19, 14, 21, 17), line("high-wall", (20, 0), (20, 30))).open_at((20, 15))


def test_a_gate_opens_a_wall():
    rules = rules_with(gate=TerrainKind(opens=("high-wall",)))
    table = terrain(line("high-wall", (20, 0), (20, 30)), box("gate", 19, 14, 21, 16), rules=rules)
    assert distance(table.going(INFANTRY), (17, 10), (23, 10)) == 10


def test_ground_closed_to_any_of_a_group_is_closed():
    table = terrain(box("woods", 0, 0, 9, 9, impassable=("vehicle", "aircraft"), move_cost=2), RIVER)
    for types, woods, river in [
        ({"infantry"}, True, False),
        ({"infantry", "vehicle"}, False, False),
        (set(), True, False),
        ({"aircraft"}, True, True),
        ({"aircraft", "infantry"}, True, False),
    ]:
        ground = table.going(frozenset(types))
        assert (ground.open_at((5, 5)), ground.open_at((20, 5))) == (woods, river)
    assert table.going(frozenset({"aircraft"})).cost([(1, 1), (5, 1)]) == 4
    assert going(box("water", 0, 0, 9, 9, impassable=False)).open_at((5, 5))


def test_a_base_may_touch_the_bank_and_the_table_edge():
    ground = going(RIVER, line("high-wall", (5, 5), (5, 10)))
    touching = [
        stand(18.25, 5),
        stand(18.625, 5, 90),
        counter(18.252, 5),
        stand(0.75, 29.625),
        stand(5.75, 7),
    ]
    over = [stand(18.26, 5), counter(20, 5), stand(5.5, 7), counter(0.7, 5), stand(9, 29.625, 10)]
    assert ground.clear(touching + over).tolist() == [True] * 5 + [False] * 5
    assert [ground.closed_by(base) for base in touching] == [None] * 5
    assert [ground.closed_by(base) for base in over] == ["water", "water", "high-wall", None, None]
    assert ground.clear([]).shape == (0,)


def test_a_start_in_the_river_leaves_by_the_nearest_bank():
    assert distance(going(RIVER), (19.5, 10), (16, 14)) == 0.5 + 5
    assert going(RIVER).route((19.5, 10), (25, 10)) is None
    assert going(RIVER).route((10, 10), (20, 10)) is None
    assert distance(going(), (-1, 10), (3, 14)) == 1 + 5


def test_abutting_enemies_leave_no_crack():
    for facing in 0, 17, 45, 90, 123:
        enemy = tuple(formation_places("line", 4, (20, 15), facing, SIZE))
        dx, dy = 4.375 * math.sin(math.radians(facing)), -4.375 * math.cos(math.radians(facing))
        assert distance(going(), (20 + dx, 15 + dy), (20 - dx, 15 - dy), enemy) == 5 + 0.75 + 5


def test_enemies_can_hold_a_bridge():
    crossing = going(RIVER, box("bridge", 18, 14, 22, 15.5))
    assert crossing.route((10, 15), (30, 15), (stand(20, 14.75, 90),)) is None
    assert distance(crossing, (10, 15), (30, 15), (stand(20, 25),)) == 20
    assert crossing.route((10, 15), (12, 15), (stand(12, 15),)) is None


def test_round_a_disc():
    # Two tangents and the arc between them, from twice the radius away.
    expected = 0.75 * (2 * math.sqrt(3) + math.pi / 3)
    assert distance(going(), (18.5, 15), (21.5, 15), (counter(20, 15),)) == expected


@pytest.mark.parametrize("seed", range(6))
def test_routes_are_as_short_as_a_search_of_every_corner(seed):
    dice = random.Random(seed)
    ponds = []
    while len(ponds) < 9:
        x, y = dice.uniform(6, 34), dice.uniform(6, 24)
        spokes = [(i * math.tau / 7, dice.uniform(1, 5)) for i in range(7)]
        pond = shapely.Polygon([(x + r * math.cos(turn), y + r * math.sin(turn)) for turn, r in spokes])
        if all(pond.distance(other) > 0.2 for other in ponds):
            ponds.append(pond)
    water = shapely.union_all(ponds).buffer(-1e-7)
    spots = [(dice.uniform(0, 40), dice.uniform(0, 30)) for _ in range(16)]
    spots = [spot for spot in spots if not water.contains(shapely.Point(spot))]
    points = [*spots, *(xy for pond in ponds for xy in pond.exterior.coords[:-1])]
    legs = np.array([[shapely.LineString([a, b]) for b in points] for a in points])
    shortest = np.where(shapely.intersects(water, legs), np.inf, shapely.length(legs))
    for k in range(len(points)):
        shortest = np.minimum(shortest, shortest[:, k, None] + shortest[k])

    ground = going(*(Feature(kind="water", area=tuple(pond.exterior.coords[:-1])) for pond in ponds))
    for i, j in np.ndindex(len(spots), len(spots)):
        route = ground.route(spots[i], spots[j])
        assert length(route) == pytest.approx(shortest[i, j], abs=0.02)
        assert not any(water.intersects(shapely.LineString(leg)) for leg in pairwise(route))


def test_slow_ground_costs_more_and_the_last_listed_counts():
    marsh, road = box("marsh", 10, 0, 20, 30, move_cost=2), line("road", (15, 5), (40, 5), move_cost=0.5)
    assert going(marsh).cost([(5, 5), (25, 5)]) == pytest.approx(30)
    assert going(marsh).cost([(5, 5), (12, 5), (12, 5), (5, 5)]) == pytest.approx(18)
    assert going(marsh, road).cost([(16, 5), (24, 5)]) == pytest.approx(4)
    assert going(road, marsh).cost([(16, 5), (24, 5)]) == pytest.approx(10)
    assert going(marsh, box("crops", 0, 0, 40, 30)).cost([(11, 1), (14, 5)]) == pytest.approx(10)


def test_a_slow_hedge_is_an_inch_wide():
    assert going(line("hedge", (10, 0), (10, 30), move_cost=3)).cost([(5, 5), (15, 5)]) == pytest.approx(12)


@pytest.mark.parametrize("seed", range(3))
def test_a_crowded_table_gives_the_routes_of_a_search_among_everything_at_once(seed, monkeypatch):
    dice = random.Random(seed)
    features = [line("high-wall", *f.line) for f in squared(dice, 220, 30) if f.line]
    pairs = np.random.default_rng(seed).uniform(0, 30, (25, 2, 2)).tolist()

    def lengths(few):
        monkeypatch.setattr(pathfinder, "_FEW", few)
        ground = going(*features)
        return [length(ground.route(start, end) or ()) for start, end in pairs]

    assert lengths(0) == pytest.approx(lengths(len(features)), abs=1e-6)


def test_a_route_does_not_depend_on_those_asked_for_before():
    # Left and right are equally long, and a preview must not be able to tip the choice.
    enemy = tuple(base for y in (10, 15, 20) for base in formation_places("line", 4, (20, y), 0, SIZE))
    used = going()
    for x in 5, 35, 19, 21:
        used.route((x, 25), (40 - x, 12), enemy)
    assert used.route((20, 2), (20, 28), enemy) == going().route((20, 2), (20, 28), enemy)


def test_a_ring_of_enemies_cuts_off_what_is_inside():
    sides = [((20, 12), 0), ((20, 18), 0), ((17, 15), 90), ((23, 15), 90)]
    ring = tuple(base for at, facing in sides for base in formation_places("line", 4, at, facing, SIZE))
    assert going().route((2, 2), (20, 15), ring) is None
    assert distance(going(), (19, 14), (21, 14), ring) == 2


@pytest.mark.parametrize("seed", range(6))
def test_a_vehicle_gets_wherever_a_disc_of_its_width_could_be_pushed(seed):
    dice, width = random.Random(seed), 2.0
    points = [(dice.uniform(0, 40), dice.uniform(0, 30)) for _ in range(45)]
    ends = [
        (min(max(x + dice.uniform(-7, 7), 0), 40), min(max(y + dice.uniform(-7, 7), 0), 30))
        for x, y in points
    ]
    ground = terrain(*map(line, ["high-wall"] * 45, points, ends)).going(frozenset({"vehicle"}), width)
    walls = shapely.union_all(
        [shapely.box(0, 0, 40, 30).exterior, *map(shapely.LineString, zip(points, ends, strict=True))]
    )

    def regions(radius):
        return shapely.get_parts(shapely.box(0, 0, 40, 30) - walls.buffer(radius))

    tight, loose = regions(width / 2 + 0.02), regions(width / 2 - 0.02)
    places = [region.representative_point() for region in tight]
    places += [
        p
        for p in shapely.points([(x, y) for x in range(2, 40, 7) for y in range(2, 30, 7)])
        if any(shapely.contains(tight, p))
    ]
    for a, b in itertools.combinations(places, 2):
        way = ground.route(a.coords[0], b.coords[0])
        if any(shapely.contains(tight, a) & shapely.contains(tight, b)):
            assert way and not walls.intersects(shapely.LineString(way))
        elif not any(shapely.contains(loose, a) & shapely.contains(loose, b)):
            assert way is None
