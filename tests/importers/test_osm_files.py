"""`.osm` and `.osm.pbf`. The bounds are 720 × 480 m, so east e, north n is at e/10, 48 − n/10."""

import random
import re

import pytest
import shapely

from battlematrix.content import limits
from tests.importers.exports import box, degrees, osm, pbf, relation
from tests.importers.test_osm import shapes

HOUSE = (box(100, 400, 120, 410), {"building": "yes", "name": "Café"})
RIVER = ([(300, -9000), (300, 100), (300, 9000)], {"waterway": "river"})
SHORES = [([(400, 100), (600, 100), (600, 300)], {}), ([(400, 100), (400, 300), (600, 300)], {})]
ISLAND = (box(450, 150, 500, 200), {})
VILLAGE = osm(*SHORES, ISLAND, HOUSE, RIVER, more=relation([1, 2], [3], natural="wood"))


def shuffled(xml):
    lines = xml.splitlines()
    return b"\n".join([*lines[:3], *random.Random(1).sample(lines[3:-1], len(lines) - 4), lines[-1]])


def from_josm(xml):
    deleted = b'<way id="-77" action="delete" visible="true"><nd ref="-1"/><nd ref="-2"/>'
    deleted += b'<tag k="highway" v="path"/></way>'
    return re.sub(rb'(id|ref)="', rb'\1="-', xml).replace(b"</osm>", deleted + b"</osm>").replace(b'"', b"'")


def from_overpass(xml):
    """`out geom`: no nodes, and a relation's ways are written inside it."""
    for number, place in re.findall(rb'<node id="(\d+)"(.*?)/>', xml):
        xml = xml.replace(b'<nd ref="%s"' % number, b'<nd ref="%s"%s' % (number, place))
    for number, points in re.findall(rb'<way id="([123])">(.*?)</way>', xml):
        points = re.sub(rb' ref="\d+"', b"", points)
        xml = re.sub(
            rb'(<member type="way" ref="%s" role="\w+")/>' % number, rb"\1>%s</member>" % points, xml
        )
    xml = re.sub(rb'<node .*|<way id="[123]">.*', b"", xml)
    return xml.replace(b"<tag", b'<center lat="60" lon="10"/><tag').replace(
        b"<bounds", b"<note>x</note><bounds"
    )


def with_a_bare_repeat(xml):
    return xml.replace(b"</osm>", re.sub(rb"<tag.*?>", b"", re.search(rb'<way id="4".*', xml)[0]) + b"</osm>")


@pytest.mark.parametrize(
    "written",
    [
        bytes,
        pbf,
        shuffled,
        from_josm,
        from_overpass,
        with_a_bare_repeat,
        lambda xml: xml.decode().encode("utf-16"),
    ],
)
def test_the_bounds_are_the_table_however_the_file_was_written(run, written):
    scenario = run("map", written(VILLAGE), name="Łódź é.osm.pbf").content
    assert scenario.name == "Łódź é"
    assert {feature.kind for feature in scenario.terrain} == {"building", "water", "woods"}
    assert shapes(scenario, "building")[0].bounds == pytest.approx((10, 7, 12, 8), abs=0.02)
    assert shapes(scenario, "water")[0].bounds == pytest.approx((30, 0, 30, 48), abs=0.02)
    assert sum(wood.area for wood in shapes(scenario, "woods")) == pytest.approx(400 - 25, abs=0.5)
    assert scenario.terrain[0].name == "Café" and "OpenStreetMap" in scenario.table.credit


def test_an_encoding_other_than_utf_8_is_named(run):
    ran = run("map", VILLAGE.decode().replace("UTF-8", "windows-1252").encode("cp1252"))
    assert ran.content.terrain[0].name == "Café" and "Windows-1252" in ran.out
    assert "read as" not in run("map", VILLAGE, "--force").out


def test_several_bounds_are_joined(run):
    other = re.search(rb"<bounds.*", osm(bounds=(720, 0, 1440, 480)))[0]
    ran = run("map", VILLAGE.replace(b"<bounds", other + b"<bounds"), "--json")
    assert ran.json["metres_per_inch"] == pytest.approx(20, rel=0.01)


def test_a_way_is_not_drawn_across_a_missing_node(run):
    xml = osm(([(100 * n, 100) for n in range(1, 6)], {"highway": "track"}))
    ran = run("map", re.sub(rb'<node id="3".*', b"", xml))
    assert [round(road.length) for road in shapes(ran.content, "road")] == [10, 10]
    assert "nodes that the file lacks" in ran.out


@pytest.mark.parametrize("shore", [[(200, -50), (200, 530)], [(200, 430), (200, 50)]])
def test_a_lake_whose_far_shore_is_missing_lies_away_from_the_houses(run, shore):
    ran = run("map", osm((shore, {}), HOUSE, more=relation([1, 99], natural="water")))
    assert shapes(ran.content, "water")[0].bounds == pytest.approx((20, 0, 72, 48), abs=0.02)
    assert "part of their outline missing" in ran.out


@pytest.mark.parametrize(("missing", "square_inches"), [(b"3", 2), (b"[34]", 0)])
def test_a_pond_with_missing_nodes_does_not_flood_the_table(run, missing, square_inches):
    xml = osm((box(300, 200, 320, 220), {"natural": "water"}), HOUSE)
    scenario = run("map", re.sub(rb'<node id="%s".*' % missing, b"", xml)).content
    assert sum(pond.area for pond in shapes(scenario, "water")) == pytest.approx(square_inches, abs=0.05)


def test_a_wood_keeps_its_whole_ring_when_another_member_is_missing(run):
    scenario = run("map", osm(*SHORES, more=relation([1, 2, 98], [99], natural="wood"))).content
    assert shapely.union_all(shapes(scenario, "woods")).area == pytest.approx(400, abs=0.5)


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (VILLAGE[: VILLAGE.index(b'<node id="3"') + 9], 6, "cut short"),
        (VILLAGE.replace(b'<node id="2"', b"<node id=2"), 5, "XML is damaged"),
        (VILLAGE.replace(b'"2" lat="60.', b'"2" lat="60,'), 5, "coordinate"),
        (VILLAGE.replace(b"<bounds", b"<remark> runtime error: timed out</remark><bounds"), 3, "Overpass"),
        (pbf(VILLAGE)[:-20], None, "damaged or cut short"),
        (osm(), None, "nothing here"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_refused_with_its_line(run, data, line, cause):
    ran = run("map", data)
    assert ran.status == 1 and cause in ran.err
    assert not line or re.search(rf"source.dat\D+{line}\b", ran.err)


@pytest.mark.parametrize("written", [bytes, pbf])
def test_too_many_items_are_refused(run, monkeypatch, written):
    monkeypatch.setattr(limits, "OSM_ITEMS", 20)
    assert "smaller area" in run("map", written(VILLAGE)).err


def test_a_small_pbf_that_swells_is_refused_by_its_unpacked_size(run, monkeypatch):
    ((x, y),) = degrees([(0, 0)])
    data = pbf(osm(more="".join(f'<node id="{n}" lat="{y}" lon="{x}"/>' for n in range(1, 5000))))
    monkeypatch.setattr(limits, "PBF_BYTES", 10_000)
    assert len(data) < 1000 and "unpacked" in run("map", data).err
