"""OpenStreetMap's GeoJSON. Its maps are 10 m to the inch: east e, north n is at 12 + e/10, 48 − n/10."""

import math
import random
from collections import Counter

import pytest
import shapely

from battlematrix.geometry.bases import Base
from battlematrix.geometry.paths import length
from battlematrix.geometry.terrain import Terrain
from tests.importers.exports import area, box, degrees, geojson, way

HOUSE = box(100, 400, 120, 410)
HOUSE_ON_THE_TABLE = pytest.approx((22, 7, 24, 8), abs=0.02)


def shapes(scenario, kind):
    return [
        shapely.Polygon(f.area) if f.area else shapely.LineString(f.line)
        for f in scenario.terrain
        if f.kind == kind
    ]


def kinds(ran):
    return Counter(feature.kind for feature in ran.content.terrain) - Counter(crops=1)


def test_north_is_up_nothing_is_stretched_and_the_credit_is_kept(run):
    ran = run("map", geojson(area(HOUSE, building="yes", name="Кузница <b>")))
    (house,) = shapes(ran.content, "building")
    assert house.bounds == HOUSE_ON_THE_TABLE
    assert ran.content.terrain[0].name == "Кузница <b>"
    assert (ran.content.table.width, ran.content.table.depth) == (72, 48)
    assert "1″ is 10 m" in ran.out and "OpenStreetMap contributors" in ran.content.table.credit


def test_each_tag_has_its_kind_and_the_rest_are_counted(run):
    areas = "natural=wood landuse=forest landuse=orchard landuse=vineyard natural=scrub natural=water"
    areas = [tag.split("=") for tag in f"{areas} natural=wetland landuse=meadow building=no".split()]
    ways = "waterway=river waterway=ditch waterway=drain waterway=drain highway=track highway=proposed"
    ways = [tag.split("=") for tag in f"{ways} barrier=hedge barrier=fence barrier=wall".split()]
    features = [area(box(30 * n, 0, 30 * n + 20, 20), **{key: value}) for n, (key, value) in enumerate(areas)]
    features += [way([(30 * n, 99), (30 * n, 199)], **{key: value}) for n, (key, value) in enumerate(ways)]
    features += [way([(0, 300), (99, 300)], waterway="river", tunnel="culvert")]
    features += [
        {"properties": None, "geometry": None},
        {"properties": {"building": "yes"}, "geometry": None},
    ]
    ran = run("map", geojson(*features), "--json")
    assert kinds(ran) == {"woods": 3, "crops": 2, "water": 2, "marsh": 1, "road": 1, "hedge": 2, "wall": 1}
    assert ran.json["left_out"]["waterway=drain"] == 2 and sum(ran.json["left_out"].values()) == 9


@pytest.mark.parametrize(
    "properties",
    [
        {"tags": {"building": "yes"}, "id": 5},
        {"building": "house", "natural": None, "tags": None},
        {"name": None, "other_tags": '"roof"=>"flat","building"=>"yes"'},
    ],
)
def test_tags_may_be_nested_packed_or_null_and_points_may_have_a_height(run, properties):
    house = area(HOUSE) | {"properties": properties}
    house["geometry"]["coordinates"][0][1].append(31.5)
    assert shapes(run("map", geojson(house)).content, "building")[0].bounds == HOUSE_ON_THE_TABLE


def test_an_area_written_as_a_line_counts_once(run):
    lone, pen = box(200, 200, 220, 220), box(300, 300, 350, 350)
    features = [way(HOUSE[::-1], building="yes"), way(HOUSE[:3], building="yes"), area(HOUSE, building="yes")]
    features += [way(lone, building="yes"), area(pen, barrier="fence"), way(pen, barrier="fence")]
    assert kinds(run("map", geojson(*features))) == {"building": 2, "hedge": 1}


def test_buildings_stay_one_each(run):
    crossed = [(200, 200), (220, 220), (220, 200), (200, 220), (200, 200)]
    features = [area(HOUSE, building="yes"), area(box(120, 400, 140, 410), building="yes")]
    features += [area(box(0, 0, 60, 60), box(20, 20, 40, 40), building="yes"), area(crossed, building="yes")]
    assert kinds(run("map", geojson(*features))) == {"building": 4}


def test_clearings_stay_clear_in_a_wood_of_two_parts(run):
    parts = [[box(0, 0, 200, 200), box(20, 20, 60, 60), box(120, 120, 160, 160)], [box(300, 300, 400, 400)]]
    wood = area(natural="wood")
    wood["geometry"] = {"type": "MultiPolygon", "coordinates": [list(map(degrees, part)) for part in parts]}
    woods = shapely.union_all(shapes(run("map", geojson(wood)).content, "woods"))
    assert woods.area == pytest.approx(400 - 16 - 16 + 100, abs=1)
    assert not woods.intersects(shapely.Point(16, 44)) and len(woods.geoms) == 2


def test_a_stand_can_cross_a_river_by_a_short_narrow_slanting_bridge(run):
    river = way([(0, 240), (480, 240)], waterway="river", width="20")
    scenario = run("map", geojson(river, way([(237, 235), (243, 245)], highway="path", bridge="yes"))).content
    going = Terrain(scenario.table, scenario.terrain, scenario.rules).going(frozenset({"infantry"}))
    assert length(going.route((36, 28), (36, 20))) < 9 < length(going.route((20, 28), (20, 20)))
    assert going.clear([Base(36, 24, math.degrees(math.atan2(6, 10)), 1.5, 0.75)])[0]


def projected(export, code, project):
    for feature in export["features"]:
        rings = feature["geometry"]["coordinates"]
        rings[:] = [[project(*point) for point in ring] for ring in rings]
    return export | ({"crs": {"type": "name", "properties": {"name": code}}} if code else {})


@pytest.mark.parametrize(
    ("code", "project"),
    [
        ("urn:ogc:def:crs:OGC:1.3:CRS84", lambda x, y: (x, y)),
        (
            "urn:ogc:def:crs:EPSG::25832",
            lambda x, y: (555_000 + (x - 10) * 55_800, 6_650_000 + (y - 60) * 111_412),
        ),
        (
            "EPSG:3857",
            lambda x, y: (x * 111_319.49, 6_378_137 * math.log(math.tan(math.radians(45 + y / 2)))),
        ),
        (None, lambda x, y: ((x + 169.996 + 180) % 360 - 180, y)),
    ],
)
def test_other_coordinates_give_the_same_table_and_ground_scale(run, code, project):
    ran = run("map", projected(geojson(area(HOUSE, building="yes")), code, project), "--json")
    assert shapes(ran.content, "building")[0].bounds == HOUSE_ON_THE_TABLE
    assert ran.json["metres_per_inch"] == pytest.approx(10, rel=0.001)


def test_a_ground_scale_takes_the_part_with_the_houses(run):
    scenario = run(
        "map", geojson(area(HOUSE, building="yes")), "--metres-per-inch", "2", "--table", "40x40"
    ).content
    left, top, right, bottom = shapes(scenario, "building")[0].bounds
    assert (right - left, bottom - top) == pytest.approx((10, 5), abs=0.02)
    assert shapes(scenario, "crops")[0].bounds == (0, 0, 40, 40)


def test_a_feature_with_damaged_coordinates_is_named(run):
    house = area(HOUSE, building="yes")
    house["geometry"]["coordinates"][0][1][0] = "n/a"
    assert "damaged coordinates, by place in the file: feature 2." in run("map", geojson(house)).out


def test_maps_that_cannot_be_placed_are_refused(run):
    assert (
        "nothing here"
        in run("map", {"type": "FeatureCollection", "features": [way(HOUSE, power="line")]}).err
    )
    assert "longitude" in run("map", projected(geojson(), None, lambda x, y: (x * 1e5, y * 1e5))).err


@pytest.mark.parametrize("options", [(), ("--metres-per-inch", "4"), ("--table", "1x1")])
def test_any_scribble_gives_a_scenario_that_loads(run, options):
    chance = random.Random(7)

    def scribble():
        step = chance.choice((0.003, 1, 40))
        x, y = chance.uniform(0, 400), chance.uniform(0, 400)
        return [
            (x + chance.randrange(5) * step, y + chance.randrange(5) * step)
            for _ in range(chance.randrange(9))
        ]

    tags = [
        {"building": "yes"},
        {"natural": "water"},
        {"waterway": "river"},
        {"highway": "path", "bridge": "yes"},
    ]
    features = [area(scribble(), scribble(), **chance.choice(tags)) for _ in range(80)]
    features += [way(scribble(), **chance.choice(tags)) for _ in range(60)]
    assert {"building", "water", "bridge"} <= set(kinds(run("map", geojson(*features), *options)))
