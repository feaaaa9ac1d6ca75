"""Areas that a map gives only as lines: the sea beside a coast, and outlines that come in pieces."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats
from battlematrix.geometry.clipping import mended
from battlematrix.geometry.feature_shapes import parts_of

Rings = list[Floats]
"""An area's outline, and then its holes."""

_HEADING = 6
"""Inches. A line that stops short is carried on in the direction of this much of its end."""
_BESIDE = 1e-4


def is_closed(line: Floats) -> bool:
    return len(line) > 3 and bool((line[0] == line[-1]).all())


def joined(lines: Sequence[Floats], directed: bool = False) -> list[Floats]:
    """Lines joined wherever two share an end. `directed` reverses none of them."""
    merged = shapely.line_merge(shapely.MultiLineString([*map(shapely.LineString, lines)]), directed=directed)
    return [shapely.get_coordinates(line) for line in parts_of(merged, "LineString")]


def with_holes(outers: Sequence[Floats], inners: Sequence[Floats]) -> list[Rings]:
    """Each outer ring with the inner rings that it holds."""
    holes = shapely.STRtree([mended(ring) for ring in inners])
    areas = []
    for ring in outers:
        area = mended(ring)
        met = sorted(holes.query(area, "intersects").tolist())
        areas.append([ring, *(inners[n] for n in met if holes.geometries[n].area < area.area)])
    return areas


def island_shore(ring: Floats) -> Floats:
    """A ring as a closed coastline, with the land inside. Y runs north."""
    ring = np.vstack([ring, ring[:1]])
    return ring if len(ring) < 4 or shapely.LinearRing(ring).is_ccw else ring[::-1]


def sea_on(table: Point, coasts: Sequence[Floats]) -> tuple[list[Rings], bool]:
    """The water on the right of these lines, and whether any of them stopped short and had to be completed."""
    lines, completed = _completed(table, joined(coasts, directed=True), directed=True)
    faces = _faces(table, lines)
    index, votes = shapely.STRtree(faces), np.zeros(len(faces))
    # Each stretch of coast votes by its length, so that one way drawn backwards does not flood the land.
    on_table = shapely.clip_by_rect([*map(shapely.LineString, coasts)], 0, 0, *table)
    for line in (shapely.get_coordinates(part) for each in on_table for part in parts_of(each, "LineString")):
        steps = np.diff(line, axis=0)
        lengths = np.maximum(np.hypot(*steps.T), 1e-9)
        right = steps[:, ::-1] * (-1, 1) / lengths[:, None] * _BESIDE
        for side in (1, -1):
            step, face = index.query(shapely.points(line[:-1] + steps / 2 + side * right), "within")
            np.add.at(votes, face, side * lengths[step])
    sea = shapely.union_all([face for face, vote in zip(faces, votes, strict=True) if vote > 1e-6])
    return _rings(sea), completed


def inside_of(table: Point, edges: Sequence[Floats], holes: Sequence[Floats], outside: Floats) -> list[Rings]:
    """An area of which only some edges are known, or nothing if too little is known.

    It is on the side that has its holes, or else the side with fewer of the points `outside`, or else the smaller side.
    """
    lines, _ = _completed(table, edges, directed=False)
    lengths = shapely.length(shapely.clip_by_rect(lines, 0, 0, *table))
    if lengths[len(edges) :].sum() > 2 * lengths[: len(edges)].sum() + min(table) / 2:
        return []
    faces = _faces(table, lines)
    border, start = shapely.MultiLineString(lines), faces[0].point_on_surface()
    sides: tuple[list[Any], list[Any]] = ([], [])
    for face in faces:
        met = shapely.LineString([start, face.point_on_surface()]).intersection(border)
        sides[len(parts_of(met, "Point")) % 2].append(face)
    if not sides[1]:
        return []
    gaps = shapely.union_all([mended(ring) for ring in holes])
    area = min(
        map(shapely.union_all, sides),
        key=lambda side: (not side.intersects(gaps), shapely.contains_xy(side, *outside.T).sum(), side.area),
    )
    return _rings(area.difference(gaps))


def nearest_points(shapes: Sequence[tuple[Floats, bool]], point: Floats) -> Floats:
    """For each line, or each area where its flag is true, its nearest point to `point`."""
    built = [
        shapely.Polygon(ring) if is_area and len(ring) > 3 else shapely.linestrings([*ring, ring[-1]])
        for ring, is_area in shapes
    ]
    return shapely.get_coordinates(shapely.shortest_line(built, shapely.Point(point)))[::2]


def _completed(table: Point, chains: Sequence[Floats], directed: bool) -> tuple[list[Any], bool]:
    """The lines, with each end that is on the table joined to another such end or carried on to the edge."""
    lines: list[Any] = [shapely.LineString(chain) for chain in chains]
    index, box = shapely.STRtree(lines), shapely.box(0, 0, *table)
    loose = [
        (n, end)
        for n, chain in enumerate(chains)
        for end in (0, -1)
        if not is_closed(chain) and box.contains(shapely.Point(chain[end]))
    ]
    tips: Any = shapely.points(np.reshape([chains[n][end] for n, end in loose], (-1, 2)))
    to_edge: Any = shapely.distance(tips, box.exterior)
    waiting = np.ones(len(loose), dtype=bool)
    pairs = []
    for i, (n, end) in enumerate(loose):
        gaps = shapely.distance(tips[i], tips)
        for j in np.argsort(gaps, kind="stable")[:8].tolist():
            other, other_end = loose[j]
            # A line's own ends are joined only if it bends well round: further for a coast than for an area.
            bend = 0.5 if directed else 0.8
            fits = gaps[j] < lines[n].length * bend if other == n else not directed or end != other_end
            if i != j and fits and gaps[j] < to_edge[i] + to_edge[j]:
                pairs.append((gaps[j], i, j))
    for _, i, j in sorted(pairs):
        if waiting[i] and waiting[j]:
            waiting[[i, j]] = False
            lines.append(shapely.LineString([tips[i], tips[j]]))
    for i in np.flatnonzero(waiting).tolist():
        n, end = loose[i]
        tip = chains[n][end]
        behind = shapely.get_coordinates(lines[n].interpolate(-_HEADING if end else _HEADING))[0]
        nearest = shapely.get_coordinates(shapely.shortest_line(box.exterior, tips[i]))[0]
        rays = [
            shapely.LineString([tip, tip + way / max(math.hypot(*way), 1e-9) * sum(table)])
            for way in (tip - behind, nearest - tip)
        ]
        lines.append(rays[1] if len(index.query(rays[0].intersection(box), "crosses")) else rays[0])
    return lines, bool((to_edge > 0.1).any())


def _faces(table: Point, lines: Sequence[Any]) -> list[Any]:
    """The pieces into which lines cut the table."""
    box = shapely.box(0, 0, *table)
    near = shapely.clip_by_rect(lines, -1, -1, table[0] + 1, table[1] + 1)
    faces = shapely.polygonize([shapely.union_all([box.exterior, *near])])
    return [face for face in parts_of(faces, "Polygon") if box.contains(face.point_on_surface())]


def _rings(area: Any) -> list[Rings]:
    return [[*map(shapely.get_coordinates, shapely.get_rings(part))] for part in parts_of(area, "Polygon")]
