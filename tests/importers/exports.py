"""Small files of the shapes that other programs write."""

import base64
import io
from pathlib import Path
from tempfile import TemporaryDirectory

import openpyxl
import osmium
from PIL import Image, ImageDraw

RED, GREEN, BLUE, YELLOW = (200, 0, 0), (0, 160, 0), (0, 0, 200), (220, 220, 0)
ORDER_OF_BATTLE = (
    "Armée du Nord;;;;\r\n\r\nBattalion;Branch;Side;Strength;Weapon\r\n"
    "3e Légère;Infantry;France;650;Musket\r\nChasseurs à cheval;CAV;France;349;\r\n;;;;\r\n"
    "Batterie;Horse artillery;France;20;rifled\r\nLandwehr;foot;Prussia;800;muskets\r\n"
).encode("cp1252")


def saved(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def quartered(size=(120, 80)):
    """Red, green, blue and yellow, clockwise from the top left."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, YELLOW, BLUE])
    return image.resize(size, Image.Resampling.NEAREST)


# The far edge is half as long as the near one, so the diagonals cross a third of the way down, at 200,120.
TRAPEZIUM = [(120, 40), (280, 40), (360, 280), (40, 280)]


def photograph():
    """A quartered table, seen from one side."""
    image = Image.new("RGB", (400, 320))
    edges = [(200, 40), (306.7, 120), (200, 280), (93.3, 120)]
    for n, colour in enumerate((RED, GREEN, BLUE, YELLOW)):
        ImageDraw.Draw(image).polygon([TRAPEZIUM[n], edges[n], (200, 120), edges[n - 1]], colour)
    return image


def colours(table, *points):
    """The nearest of the four colours at each point in inches, or None."""
    image = Image.open(io.BytesIO(base64.b64decode(table.picture)))
    found = [
        image.getpixel((x / table.width * image.width, y / table.depth * image.height)) for x, y in points
    ]
    return [
        next(
            (
                one
                for one in (RED, GREEN, BLUE, YELLOW)
                if max(abs(a - b) for a, b in zip(one, pixel, strict=True)) < 60
            ),
            None,
        )
        for pixel in found
    ]


def xy(*points):
    return [{"x": x, "y": y} for x, y in points]


def vtt(**changes):
    """12 by 8 squares from 3,2. A wall at x=9 has a closed door at y 4-5 and an open one at y 7-8."""
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 3, "y": 2}, "map_size": {"x": 12, "y": 8}, "pixels_per_grid": 10},
        "line_of_sight": [
            xy((9, -5), (9, 4), (9, 4)),
            xy((9, 5), (9, 7)),
            xy((9, 8), (9, 30)),
            xy((0, 0), (1, 1)),
        ],
        "objects_line_of_sight": [xy((12, 4), (13, 4), (13, 5), (12, 5), (12, 4.02))],
        "portals": [
            {"bounds": xy((9, 4), (9, 5)), "closed": True},
            {"bounds": xy((9, 7), (9, 8)), "closed": False},
        ],
        "image": base64.b64encode(saved(quartered())).decode(),
    } | changes


# At 60° north on the WGS 84 ellipsoid, from published tables.
_METRES_A_DEGREE = (55_800, 111_412)


def degrees(points):
    """From metres east and north of 10°E 60°N."""
    return [[10 + east / _METRES_A_DEGREE[0], 60 + north / _METRES_A_DEGREE[1]] for east, north in points]


def box(west, south, east, north):
    return [(west, south), (east, south), (east, north), (west, north), (west, south)]


def area(*rings, **tags):
    geometry = {"type": "Polygon", "coordinates": [degrees(ring) for ring in rings]}
    return {"type": "Feature", "properties": tags, "geometry": geometry}


def way(points, **tags):
    geometry = {"type": "LineString", "coordinates": degrees(points)}
    return {"type": "Feature", "properties": tags, "geometry": geometry}


def geojson(*features):
    """A field 480 m square sets the scale: 10 m to the inch, with its north-west corner at 12,0."""
    return {
        "type": "FeatureCollection",
        "features": [area(box(0, 0, 480, 480), landuse="farmland"), *features],
    }


def osm(*ways, bounds=(0, 0, 720, 480), more=""):
    """XML with one element a line. A way is its points and its tags, and ways are numbered from 1."""
    nodes = {point: n for n, point in enumerate(dict.fromkeys(p for points, _ in ways for p in points), 1)}
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">']
    if bounds:
        (west, south), (east, north) = degrees([bounds[:2], bounds[2:]])
        lines += [
            f'<bounds minlat="{south:.7f}" minlon="{west:.7f}" maxlat="{north:.7f}" maxlon="{east:.7f}"/>'
        ]
    lines += [f'<node id="{n}" lat="{y:.7f}" lon="{x:.7f}"/>' for n, (x, y) in enumerate(degrees(nodes), 1)]
    for n, (points, tags) in enumerate(ways, 1):
        inner = [f'<nd ref="{nodes[point]}"/>' for point in points]
        inner += [f'<tag k="{key}" v="{value}"/>' for key, value in tags.items()]
        lines += [f'<way id="{n}">{"".join(inner)}</way>']
    return "\n".join([*lines, more, "</osm>"]).encode()


def relation(outer, inner=(), **tags):
    members = [(way, "outer") for way in outer] + [(way, "inner") for way in inner]
    parts = [f'<member type="way" ref="{way}" role="{role}"/>' for way, role in members]
    parts += [f'<tag k="{key}" v="{value}"/>' for key, value in (tags | {"type": "multipolygon"}).items()]
    return f'<relation id="1">{"".join(parts)}</relation>'


def pbf(xml, options=""):
    source = osmium.FileProcessor(osmium.io.FileBuffer(xml, "osm"))
    with TemporaryDirectory() as folder:
        path = Path(folder, "map.pbf")
        with osmium.SimpleWriter(osmium.io.File(path, f"pbf,{options}"), header=source.header) as writer:
            for element in source:
                writer.add(element)
        return path.read_bytes()


def workbook(sheets, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    for cells in merged:
        page.merge_cells(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
