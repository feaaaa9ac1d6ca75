"""Features as shapes, with all that they leave to their kind filled in, and the height of the ground."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import shapely

from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.content.scenario import Feature
from battlematrix.geometry.arrays import EPSILON, Floats


@dataclass(frozen=True)
class FeatureShape:
    """One feature. It has an `area` or a `line`; a thick hedge or wall has both, the line as its outline."""

    kind: str
    area: shapely.Geometry | None
    line: shapely.Geometry | None
    sight: Literal["clear", "screen", "ground", "blocks"]
    height: float
    """Above the ground under it, and infinite if it has no top. For a hill, its level."""
    cover: Cover
    impassable: bool | tuple[str, ...]
    opens: tuple[str, ...]
    move_cost: float

    @property
    def shape(self) -> shapely.Geometry:
        shape = self.line if self.area is None else self.area
        assert shape is not None
        return shape

    def is_closed_to(self, types: frozenset[str]) -> bool:
        return self.impassable is True or not types.isdisjoint(self.impassable or ())


def feature_shape(feature: Feature, rules: Ruleset) -> FeatureShape:
    kind = rules.terrain[feature.kind]
    width = kind.width if feature.width is None else feature.width
    area: shapely.Geometry | None = None
    line: shapely.Geometry | None = None
    if feature.area:
        area = shapely.make_valid(shapely.polygons(feature.area), method="structure", keep_collapsed=False)
    elif width > 0:
        area = strip(shapely.LineString(feature.line), width)
        line = shapely.boundary(area) if kind.shape == "line" else None
    else:
        line = shapely.LineString(feature.line)

    sight = kind.sight
    height = kind.height if feature.height is None else feature.height
    if sight == "ground":
        height = feature.level
    elif sight == "clear" and feature.height is not None:
        sight = "screen" if line is None else "blocks"
    return FeatureShape(
        kind=feature.kind,
        area=area,
        line=line,
        sight=sight,
        height=math.inf if height is None else height,
        cover=feature.cover or kind.cover,
        impassable=kind.impassable if feature.impassable is None else feature.impassable,
        opens=kind.opens,
        move_cost=kind.move_cost if feature.move_cost is None else feature.move_cost,
    )


def strip(line: shapely.Geometry, width: float) -> shapely.Geometry:
    """The ground within half a width of a line. Round ends let a river meet the table's edge at a slant."""
    return shapely.buffer(line, width / 2, quad_segs=4)


def merged(shapes: Sequence[shapely.Geometry], margin: float = EPSILON) -> shapely.Geometry:
    """Shapes as one area, ready for many tests. The margin makes it hold its own edges and seams."""
    grown = shapely.buffer(list(shapes), margin, cap_style="square", join_style="mitre", mitre_limit=2)
    area: shapely.Geometry = shapely.union_all(grown) if len(shapes) else shapely.Polygon()
    shapely.prepare(area)
    return area


def lines_in(shape: shapely.Geometry) -> list[shapely.LineString]:
    """Its lines, and the outlines of its areas."""
    found: list[shapely.LineString] = []
    for part in parts_of(shape, "Polygon", "LineString", "LinearRing"):
        found += [part.exterior, *part.interiors] if isinstance(part, shapely.Polygon) else [part]
    return found


def parts_of(shape: Any, *kinds: str) -> list[Any]:
    """The parts of a shape that are of these shapely types, and not empty."""
    if hasattr(shape, "geoms"):
        return [each for part in shape.geoms for each in parts_of(part, *kinds)]
    return [shape] if shape.geom_type in kinds and not shape.is_empty else []


class Elevation:
    def __init__(self, features: Sequence[FeatureShape]) -> None:
        hills: dict[float, list[shapely.Geometry]] = {}
        for feature in features:
            if feature.sight == "ground" and feature.area is not None and feature.height > 0:
                hills.setdefault(feature.height, []).append(feature.area)
        hills = dict(sorted(hills.items()))
        self.highest = max(hills, default=0.0)
        self._plateaus = {level: merged(areas) for level, areas in hills.items()}
        self._bare = {level: shapely.union_all(areas) for level, areas in hills.items()}

    def level_at(self, points: Floats) -> Floats:
        """The highest level among the hills that hold each point. A hill holds its own edge."""
        levels = np.zeros(len(points))
        if len(points) > 1 and (points == points[0]).all():  # one piece looking everywhere
            return levels + self.level_at(points[:1])
        for level, plateau in self._plateaus.items():
            levels[shapely.intersects_xy(plateau, points[:, 0], points[:, 1])] = level
        return levels

    def tops(self, shape: shapely.Geometry, height: float) -> Iterator[tuple[shapely.Geometry, float]]:
        """A shape of some height, then each part of it that stands on a hill, with the level of its top."""
        yield shape, height
        if height == np.inf:
            return
        for level, plateau in self._plateaus.items():
            if shapely.intersects(plateau, shape):
                # A wall along the crest is on the hill; a wood that only borders it is not.
                hill = self._bare[level] if shapely.get_dimensions(shape) == 2 else plateau
                yield shapely.intersection(shape, hill), level + height
