"""Crossings, coasts and the choice of ground. With `framed`, east e, north n is at e/10, 48 − n/10."""

import math

import pytest
import shapely

from battlematrix.geometry.bases import Base
from battlematrix.geometry.paths import length
from battlematrix.geometry.terrain import Terrain
from tests.importers.exports import area, box, degrees, way
from tests.importers.test_osm import shapes

RIVER, WALL = {"waterway": "river"}, {"barrier": "city_wall"}
LINE = [(-9000, 240), (360, 240), (9000, 240)]
HALVES = [[(-9000, 240), (352, 240)], [(368, 240), (9000, 240)]]


def framed(*features):
    (west, south), (east, north) = degrees([(0, 0), (720, 480)])
    return {"type": "FeatureCollection", "bbox": [west, south, east, north], "features": list(features)}


def node(point, **tags):
    return {"properties": tags, "geometry": {"type": "Point", "coordinates": degrees([point])[0]}}


def going(scenario, troops="vehicle"):
    """A vehicle's base is 2 × 3″."""
    terrain = Terrain(scenario.table, scenario.terrain, scenario.rules)
    return terrain.going(frozenset({troops}), 2 if troops == "vehicle" else 0)


OBSTACLES = {
    "unmarked river": [way(LINE, **RIVER)],
    "ford node": [way(LINE, **RIVER), node((360, 240), ford="yes")],
    "culvert": [
        *(way(half, **RIVER, width="3") for half in HALVES),
        way([(352, 240), (368, 240)], **RIVER, tunnel="culvert"),
    ],
    "riverbank": [area(box(-9000, 220, 9000, 260), natural="water"), way(LINE, **RIVER)],
    "causeway": [
        area(box(-9000, 220, 355, 260), natural="water"),
        area(box(365, 220, 9000, 260), natural="water"),
    ],
    "unmarked wall": [way(LINE, **WALL)],
    "gate node": [way(LINE, **WALL), node((360, 240), barrier="gate")],
    "gap in a wall": [way(half, **WALL) for half in HALVES],
    "wall and moat": [way(LINE, **WALL), way([(-9000, 250), (9000, 250)], **RIVER)],
}


@pytest.mark.parametrize(
    ("angle", "metres", "tags"),
    [(90, 10, {}), (25, 10, {"tunnel": "yes"}), (130, 2, {"bridge": "yes"}), (60, 100, {})],
)
@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_a_vehicle_can_follow_a_road_across(run, obstacle, angle, metres, tags):
    x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    ends = [(360 + side * 20 * metres * x, 240 + side * 20 * metres * y) for side in (-1, 1)]
    roads = [way([end, (360, 240)], highway="path", **tags) for end in ends]
    scenario = run("map", framed(*OBSTACLES[obstacle], *roads), "--metres-per-inch", str(metres)).content
    ground = going(scenario)
    start, end = (36 - 18 * x, 24 + 18 * y), (36 + 18 * x, 24 - 18 * y)
    assert length(ground.route(start, end)) < 37
    # The obstacle still stands away from the road.
    assert length(ground.route((3, 47), (3, 1))) > 60


def test_a_marked_ford_is_a_ford_and_an_unmarked_crossing_is_in_the_notes(run):
    roads = [way([(x, 0), (x, 480)], highway="track") for x in (100, 360)]
    ran = run("map", framed(*OBSTACLES["ford node"], *roads))
    assert [round(shapes(ran.content, kind)[0].centroid.x) for kind in ("bridge", "ford")] == [10, 36]
    assert "none marked: 1" in ran.out
    assert going(ran.content).clear([Base(36, 24, 0, 2, 3)])[0]


@pytest.mark.parametrize("obstacle", [RIVER, WALL])
@pytest.mark.parametrize(
    "road",
    [[(0, 200), (100, 235), (600, 235), (700, 200)], [(360, 0), (360, 240)]],
    ids=["along the bank", "ending at it"],
)
def test_a_road_that_does_not_cross_opens_nothing(run, obstacle, road):
    scenario = run("map", framed(way(LINE, **obstacle), way(road, highway="path"))).content
    assert going(scenario, "infantry").route((36, 40), (36, 8)) is None


def test_a_road_along_the_bank_opens_the_river_only_where_it_crosses(run):
    road = way([(0, 200), (50, 238), (600, 238), (600, 400)], highway="path")
    ground = going(run("map", framed(way(LINE, **RIVER, width="8"), road)).content)
    assert length(ground.route((60, 30), (60, 18))) < 13 and length(ground.route((20, 30), (20, 18))) > 70


def test_a_vehicle_can_follow_a_long_dike_that_has_a_bridge_in_it(run):
    lakes = [area(box(-99, 100, 357, 380), natural="water"), area(box(363, 100, 999, 380), natural="water")]
    sluice, road = area(box(350, 238, 370, 242), natural="water"), way([(360, 0), (360, 480)], highway="path")
    ground = going(run("map", framed(*lakes, sluice, road)).content)
    assert ground.clear([Base(36, y, 0, 2, 2) for y in range(8, 40)]).all()


def test_a_road_between_two_small_ponds_leaves_them_whole(run):
    ponds = [area(box(x, 235, x + 10, 245), natural="water") for x in (347, 363)]
    scenario = run("map", framed(*ponds, way([(360, 0), (360, 480)], highway="path"))).content
    assert [pond.area for pond in shapes(scenario, "water")] == pytest.approx([1, 1], abs=0.02)


def test_a_vehicle_can_follow_a_road_that_runs_between_a_moat_and_a_wall(run):
    road = way([(300, 400), (300, 245), (350, 245), (350, 80)], highway="path")
    moat = way([(-9000, 252), (9000, 252)], **RIVER, width="3")
    assert (
        length(going(run("map", framed(way(LINE, **WALL), moat, road)).content).route((30, 10), (35, 38)))
        < 33
    )


def coast(*points):
    return way(points, natural="coastline")


@pytest.mark.parametrize(
    ("coasts", "sea"),
    [
        ([coast((-99, 100), (900, 100))], 72 * 10),
        ([coast((900, 100), (-99, 100))], 72 * 38),
        ([coast((300, 100), (900, 100)), coast((-99, 100), (300, 100))], 72 * 10),
        ([coast((150, 50), (600, 50))], 72 * 5),
        ([coast((-99, 100), (300, 100)), coast((320, 100), (900, 100))], 72 * 10),
        ([coast((-99, 100), (200, 100), (200, -50), (400, -50), (400, 100), (900, 100))], 52 * 10),
        ([coast((-99, 100), (900, 100)), coast(*box(100, 20, 200, 60))], 72 * 10 - 40),
        ([coast(*box(100, 100, 300, 300))], 72 * 48 - 400),
        ([area(box(100, 100, 300, 300)[::-1], natural="coastline")], 72 * 48 - 400),
        ([coast((-99, 100), (900, 100)), coast((900, 400), (-99, 400))], 72 * 18),
    ],
)
def test_the_sea_is_on_the_right_of_a_coastline(run, coasts, sea):
    scenario = run("map", framed(*coasts)).content
    assert sum(water.area for water in shapes(scenario, "water")) == pytest.approx(sea, abs=2)


def test_troops_can_walk_along_a_pier_but_not_on_the_sea(run):
    pier = way([(360, 300), (360, 20)], highway="footway")
    ground = going(run("map", framed(coast((-99, 100), (900, 100)), pier)).content, "infantry")
    assert length(ground.route((36, 20), (36, 45))) < 26 and ground.route((36, 20), (20, 45)) is None


@pytest.mark.parametrize(
    "others",
    [
        [way([(200, -9000), (250, 100), (200, 20_000)], **RIVER)],
        [
            way([(-5000, 0), (5000, 300)], highway="primary"),
            area(box(500, -3000, 6000, 3000), natural="wood"),
        ],
        [area(box(-558_000, -6_600_000, -557_990, -6_599_990), building="yes")],
    ],
    ids=["a long river", "a road and a forest", "a stray"],
)
@pytest.mark.parametrize("across", [3, 8])
def test_with_no_bbox_the_table_is_where_most_features_are(run, others, across):
    corners = [(x * 590 / (across - 1), y * 195) for x in range(across) for y in range(3)]
    houses = [area(box(x, y, x + 10, y + 10), building="yes") for x, y in corners]
    ran = run("map", {"features": [*others, *houses]})
    left, top, right, bottom = shapely.total_bounds(found := shapes(ran.content, "building"))
    assert len(found) == len(houses) and right - left > 64 and "most of its features" in ran.out
    assert (right - left) / (bottom - top) == pytest.approx(1.5, rel=0.01)


@pytest.mark.parametrize("bbox", [[0, 0, 1, 1], [-180, -90, 180, 90], "all", [1, 2, 3]])
def test_a_bbox_that_cannot_be_right_is_ignored_with_a_note(run, bbox):
    ran = run("map", framed(area(box(0, 0, 480, 480), natural="wood")) | {"bbox": bbox})
    assert "ignored" in ran.out and "1″ is 10 m" in ran.out
