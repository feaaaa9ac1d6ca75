"""The visibility polygon: what an eye sees among walls that nobody can see over."""

from typing import NamedTuple

import numpy as np
import shapely

from battlematrix.content.scenario import Table
from battlematrix.geometry.arrays import ComplexPoints, Indices
from battlematrix.geometry.edges import Edges
from battlematrix.geometry.wedges import Faces, Wedges

RIM = 1.0
"""Sight ends this far beyond the table, so that an eye on its very edge is like any other."""


class VisibilityPolygon(NamedTuple):
    """The walls in sight, in order round the eye. Each is seen from its own bearing to the next one's."""

    bearings: Indices
    normals: ComplexPoints
    outline: ComplexPoints
    """The polygon's corners, measured from the eye."""


class FullHeightWalls:
    def __init__(self, table: Table, starts: ComplexPoints, ends: ComplexPoints) -> None:
        lines = shapely.linestrings(np.column_stack([starts, ends]).view(np.float64).reshape(-1, 2, 2))
        rim = shapely.box(-RIM, -RIM, table.width + RIM, table.depth + RIM).exterior
        # Cut wherever they cross, one wall is the nearest for the whole width of a wedge.
        cut = shapely.union_all([*np.asarray(lines), rim])
        self._starts, self._ends, _ = Edges(list(shapely.get_parts(cut))).segments

    def polygon(self, eye: complex) -> VisibilityPolygon:
        faces = Faces.of(self._starts, self._ends, eye)
        wedges = Wedges(faces.first, faces.last)
        wedge, face = wedges.crossings(faces)
        nearness = ((wedges.sides[0] + wedges.sides[1]).conj()[wedge] * faces.normal[face]).real
        most = np.full(len(wedges), -np.inf)
        np.maximum.at(most, wedge, nearness)
        won = np.flatnonzero(nearness == most[wedge])
        nearest = np.zeros(len(wedges), dtype=np.intp)
        nearest[wedge[won]] = face[won]

        begins = np.flatnonzero(nearest != np.append(nearest[-1], nearest[:-1]))
        normals, sectors = faces.normal[nearest[begins]], Wedges(wedges.bearings[begins])
        corners = sectors.sides * sectors.distances(np.arange(len(sectors)), normals)
        return VisibilityPolygon(sectors.bearings, normals, corners.T.ravel())
