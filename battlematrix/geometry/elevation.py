"""The height of the ground, and of what stands on it."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from battlematrix.geometry.arrays import Floats
from battlematrix.geometry.feature_shapes import FeatureShape, merged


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
