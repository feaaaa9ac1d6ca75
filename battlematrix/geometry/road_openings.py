"""Where the roads of an imported map cross its water and walls, and the openings that troops need there."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.geometry.arrays import Floats
from battlematrix.geometry.clipping import Outline, mended
from battlematrix.geometry.feature_shapes import parts_of

_TOLERANCE = 0.02
"""Inches. Lines this near each other meet, since clipping moves them a little."""
_SHALLOW = 0.25
"""Inches. A road that is no further than this from its own bank only runs beside the water."""
_SLIVER = 1e-4
"""Square inches."""
_MOST_NEIGHBOURS = 40


class Strip(NamedTuple):
    """A line and its width, such as a road, a river or a wall. One point is a disc."""

    line: Outline
    width: float


class Crossing(NamedTuple):
    outlines: list[Floats]
    mark: int | None
    """The index of the first mark that lies on it."""
    is_causeway: bool
    """The road is on open ground between two areas, which only need to be moved back."""


class Crossings:
    """The crossings of one kind of obstacle, which is given as areas and strips. Each is at least `width` wide.

    `marks` are the lines and points where the map says that there is a bridge, a ford or a gate.
    """

    def __init__(
        self,
        table: Point,
        areas: Sequence[Outline],
        strips: Sequence[Strip],
        roads: Sequence[Strip],
        marks: Sequence[Outline],
        width: float,
    ) -> None:
        self._table, self._width = shapely.box(0, 0, *table), width
        self._centres = shapely.STRtree([_line(strip.line) for strip in strips])
        shapes = [mended(np.array(area)) for area in areas] + [
            _line(line).buffer(max(across / 2, _TOLERANCE), quad_segs=4) for line, across in strips
        ]
        self._area_count, self._strip_widths = len(areas), [strip.width for strip in strips]
        self._obstacles = shapely.STRtree(shapes)
        self._roads = shapely.STRtree([_line(road.line) for road in roads])
        self._road_widths = [road.width for road in roads]
        self._marks = shapely.STRtree([_line(mark) for mark in marks])

    def more_than(self, limit: int) -> bool:
        """Whether roads meet obstacles more than `limit` times. Much quicker than `find`."""
        total = 0
        for road in self._roads.geometries:
            total += len(self._obstacles.query(road, "intersects"))
            if total > limit:
                return True
        return False

    def find(self, longest_ramp: float) -> Iterator[Crossing]:
        """A crossing that stops short of a bank is made up to `longest_ramp` longer."""
        near = [road for road in self._roads.geometries if self._touches(road, self._width)]
        roads = parts_of(shapely.line_merge(shapely.MultiLineString(near)), "LineString")
        opened = []
        blocked = _connected([road.intersection(self._near(road)) for road in roads])
        for lines in (part for whole in blocked for part in self._split_at_rivers(whole)):
            mark = min(self._marks.query(lines, "dwithin", 5 * _TOLERANCE).tolist(), default=None)
            reached, others = self._banks(lines)
            goes_across = mark is not None or len(reached) > 1 or self._crosses_a_centre_line(lines)
            # Opening a road that only follows a bank, or ends in the water, must not join the two banks.
            if goes_across or not (others or shapely.union_all(reached).buffer(_SHALLOW).contains(lines)):
                opened.append(self._opening(lines, longest_ramp if goes_across else 0))
                yield Crossing(_outlines(opened[-1]), mark, False)
        done = shapely.STRtree(opened)
        for lines in _connected([part for road in roads for part in self._narrow_stretches(road, done)]):
            if not self._banks(lines, "flat")[1]:
                beside = self._obstacles.query(lines, "dwithin", self._width / 2)
                is_causeway = bool((beside < self._area_count).all())
                opening = self._opening(lines, 0 if is_causeway else longest_ramp)
                yield Crossing(_outlines(opening), None, is_causeway)

    def touches(self, line: Outline) -> bool:
        """Whether a line or a point is on an obstacle."""
        return self._touches(_line(line), _TOLERANCE)

    def _touches(self, shape: Any, distance: float) -> bool:
        return bool(len(self._obstacles.query(shape, "dwithin", distance)))

    def _near(self, shape: Any) -> Any:
        """The obstacles that a shape meets, as one area."""
        return shapely.union_all(self._obstacles.geometries[self._obstacles.query(shape, "intersects")])

    def _split_at_rivers(self, lines: Any) -> Iterator[Any]:
        """Tells the stretch that crosses a river from the rest, which may only run along its bank."""
        rivers = self._centres.query(lines, "crosses")
        if not len(rivers) or self._obstacles.query(lines, "intersects").min() < self._area_count:
            yield lines
            return
        reach = [max(self._width / 2, 3 * self._strip_widths[n]) for n in rivers]
        meetings = shapely.intersection(self._centres.geometries[rivers], lines)
        across = shapely.union_all(shapely.buffer(meetings, reach))
        yield from _connected([lines.intersection(across)])
        yield from (rest for rest in _connected([lines.difference(across)]) if rest.length > self._width / 2)

    def _banks(self, lines: Any, ends: str = "round") -> tuple[list[Any], list[Any]]:
        """The pieces of open ground that an opening would join: those that the road reaches, and the rest."""
        around = lines.buffer(self._width / 2, quad_segs=4, cap_style=ends).intersection(self._table)
        banks = _areas_in(around.difference(self._near(around)))
        reached = [bank for bank in banks if bank.dwithin(lines, _TOLERANCE / 4)]
        return reached, [bank for bank in banks if bank not in reached]

    def _crosses_a_centre_line(self, lines: Any) -> bool:
        return any(
            len(parts_of(lines.difference(centre.buffer(2 * _TOLERANCE)), "LineString")) > 1
            for centre in self._centres.geometries[self._centres.query(lines, "crosses")]
        )

    def _narrow_stretches(self, road: Any, opened: Any) -> Iterator[Any]:
        """Where a road passes between two obstacles that are too close, as at a culvert or on a causeway."""
        around = road.buffer(self._width, quad_segs=2)
        done = shapely.union_all(opened.geometries[opened.query(around, "intersects")])
        met = [n for n in self._obstacles.query(around, "intersects") if not self._is_pond(n)]
        closed = around.intersection(shapely.union_all(self._obstacles.geometries[met])).difference(done)
        sides = sorted(_areas_in(closed), key=road.distance)
        for one, other in combinations(sides[:_MOST_NEIGHBOURS], 2):
            narrow = one.dwithin(other, self._width)
            if narrow and road.dwithin(shapely.shortest_line(one, other), _SHALLOW / 2):
                faces = [a.intersection(b.buffer(self._width)) for a, b in ((one, other), (other, one))]
                yield road.intersection(shapely.GeometryCollection(faces).convex_hull).difference(done)

    def _is_pond(self, obstacle: int) -> bool:
        """Whether it is an area so small that troops can step round it, and a causeway would erase it."""
        is_area = obstacle < self._area_count
        return bool(is_area and self._obstacles.geometries[obstacle].length < 4 * self._width)

    def _opening(self, lines: Any, longest_ramp: float) -> Any:
        roads = self._roads.query(lines, "dwithin", _TOLERANCE)
        from_edge = np.max(self._table.exterior.distance(shapely.points(shapely.get_coordinates(lines))))
        half = max(self._width / 2, self._width - from_edge, *(self._road_widths[n] / 2 for n in roads))
        decks = [
            self._with_ramps(line, half, longest_ramp).buffer(half, cap_style="flat", join_style="mitre")
            for line in parts_of(lines, "LineString")
        ]
        around = lines.buffer(half, quad_segs=4)
        deck = shapely.union_all(decks).buffer(_TOLERANCE, join_style="mitre")
        if not deck.contains(around.intersection(self._near(around))):
            # A square end looks like a bridge, but its corners may only reach where a road goes across.
            deck = deck.union(lines.buffer(half, cap_style="square") if longest_ramp else around)
        return deck

    def _with_ramps(self, line: Any, half: float, longest: float) -> Any:
        """The line made longer until the whole of each end is on open ground."""
        points = shapely.get_coordinates(line.simplify(_TOLERANCE))
        for end, inner in ((0, 1), (-1, -2)):
            along = (points[end] - points[inner]) / max(np.hypot(*(points[end] - points[inner])), 1e-9)
            across = along[::-1] * (half, -half)
            tips = points[end] + along * np.linspace(0, longest, 31)[:, None]
            ends = shapely.linestrings(np.stack([tips - across, tips + across], 1))
            blocked = self._obstacles.query(ends, "intersects")[0]
            points[end] = tips[min(set(range(len(tips))) - set(blocked.tolist()), default=0)] + along * 0.1
        return shapely.LineString(points)


def strip_outlines(line: Outline, width: float) -> list[Floats]:
    """The outline of a line with a width and flat ends, or of a disc round one point."""
    strip = _line(line).buffer(width / 2, cap_style="flat" if line[1:] else "round", join_style="mitre")
    return _outlines(strip)


def reaching(gateways: Sequence[Floats], bridges: Sequence[Outline], width: float) -> Iterator[Floats]:
    """Each gateway, made to reach any bridge near it, so that a road is not pinched between wall and moat."""
    index = shapely.STRtree([mended(np.array(bridge)) for bridge in bridges])
    for gateway in map(mended, gateways):
        around = gateway.buffer(3 * width)
        near = shapely.intersection(index.geometries[index.query(around, "intersects")], around)
        both = shapely.GeometryCollection([gateway, *near]).convex_hull.buffer(width / 2, 2)
        yield from _outlines(both if len(near) else gateway)


def lines_outside(lines: Sequence[Outline], areas: Sequence[Floats]) -> Iterator[list[Floats]]:
    """For each line, the stretches of it that are in none of the areas."""
    index = shapely.STRtree([mended(area) for area in areas])
    for line in map(_line, lines):
        met = index.geometries[index.query(line, "intersects")]
        rest = line.difference(shapely.union_all(met)) if len(met) else line
        yield [shapely.get_coordinates(part) for part in parts_of(rest, "LineString")]


def areas_met(areas: Sequence[Outline], others: Sequence[Floats]) -> Iterator[list[Floats]]:
    """For each area, those of the others that it meets."""
    index = shapely.STRtree([mended(other) for other in others])
    for area in areas:
        yield [others[n] for n in sorted(index.query(mended(np.array(area)), "intersects").tolist())]


def _line(points: Outline) -> Any:
    return shapely.LineString(points) if len(points) > 1 else shapely.Point(points[0])


def _areas_in(shape: Any) -> list[Any]:
    return [area for area in parts_of(shape, "Polygon") if area.area > _SLIVER]


def _outlines(area: Any) -> list[Floats]:
    return [shapely.get_coordinates(part.exterior) for part in parts_of(area, "Polygon")]


def _connected(shapes: Sequence[Any]) -> Iterator[Any]:
    """The lines in these shapes, in groups that touch."""
    lines = shapely.STRtree([line for shape in shapes for line in parts_of(shape, "LineString")])
    groups = shapely.union_all(shapely.buffer(lines.geometries, _TOLERANCE, quad_segs=1))
    for group in parts_of(groups, "Polygon"):
        members = lines.geometries[np.sort(lines.query(group, "intersects"))]
        yield shapely.line_merge(shapely.MultiLineString(list(members)))
