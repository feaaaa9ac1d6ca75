"""Tagged shapes on the earth, as the GeoJSON and OpenStreetMap readers give them, and their projection."""

import math
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from battlematrix.content.text_files import Unreadable
from battlematrix.geometry.arrays import Floats

_EQUATOR = 6_378_137.0
_ECCENTRICITY_SQUARED = 0.00669438
_WEB_MERCATOR = ("3857", "3785", "900913", "102100", "102113")
_DEGREES = ("84", "4326", "4258", "4269", "4283", "4979")


@dataclass
class Shape:
    form: Literal["point", "line", "area", "part of an area"]
    rings: list[Floats]
    """A line has one. An area's later ones are its holes. Part of an area has open edges and closed holes."""


@dataclass
class GeoData:
    features: list[tuple[dict[str, str], list[Shape]]] = field(default_factory=list)
    """Each feature's tags and shapes."""
    bounds: Floats | None = None
    """The south-west and north-east corners of the area that was exported."""
    crs: str = ""
    """The EPSG code of the coordinates, if the file names one."""
    notes: list[str] = field(default_factory=list)


class Projection:
    """From a file's coordinates to metres east and south, true where most of the lines are. Raises Unreadable."""

    def __init__(self, crs: str, lines: list[Floats]) -> None:
        points = np.vstack(lines)
        in_degrees = bool((np.abs(points) <= (360, 90)).all())
        self._mercator = crs in _WEB_MERCATOR
        self.assumes_metres = bool(crs) and crs not in (*_DEGREES, *_WEB_MERCATOR)
        self.assumes_metres &= not (in_degrees and np.ptp(points, axis=0).max() < 1)
        if not (in_degrees or self._mercator or self.assumes_metres):
            raise Unreadable(
                "The coordinates are not longitude and latitude, in that order, and no 'crs' says that they "
                "are metres. Export the map in WGS 84."
            )
        starts = self._degrees(np.array([line[len(line) // 2] for line in lines]))
        self._origin = np.quantile(starts, 0.5, axis=0, method="lower")

    def __call__(self, points: Floats) -> Floats:
        if self.assumes_metres:
            return points * (1, -1)
        east, north = (self._degrees(points) - self._origin).T
        latitude = math.radians(self._origin[1])
        bulge = 1 - _ECCENTRICITY_SQUARED * math.sin(latitude) ** 2
        across = _EQUATOR * math.cos(latitude) / bulge**0.5
        along = _EQUATOR * (1 - _ECCENTRICITY_SQUARED) / bulge**1.5
        # A map may lie across the 180th meridian.
        return np.column_stack([np.radians((east + 180) % 360 - 180) * across, np.radians(-north) * along])

    def _degrees(self, points: Floats) -> Floats:
        if not self._mercator:
            return points
        east, north = points.T / _EQUATOR
        return np.column_stack([np.degrees(east), np.degrees(np.arctan(np.sinh(north)))])
