"""The ground round an eye, cut into wedges so that no edge begins or ends inside one.

Points here are complex numbers. A distance comes as two rows, one for each side of its wedge.
"""

import math
from typing import NamedTuple

import numpy as np

from battlematrix.geometry.arrays import EPSILON, ComplexPoints, Flags, Floats, Indices, expand_ranges

FAR = 1e4
"""Beyond the edge of any table."""

TURN = 1 << 32
"""Bearings are whole numbers, this many to the turn, so that corners which are in line share one."""


def bearings(angles: Floats) -> Indices:
    return np.rint(angles * (TURN / math.tau)).astype(np.int64) & (TURN - 1)


class Faces(NamedTuple):
    """Edges as an eye sees them, less those that it sees end on."""

    edge: Indices
    """Which edge each one is."""
    first: Indices
    last: Indices
    normal: ComplexPoints
    """Its dot product with a direction is one over the distance to the edge, that way."""
    leaving: Flags
    """Whether the eye is on the inner side, if the edge is part of a ring."""

    @classmethod
    def of(cls, starts: ComplexPoints, ends: ComplexPoints, eye: complex) -> "Faces":
        a, b, along = starts - eye, ends - eye, ends - starts
        swept = (a.conj() * along).imag
        leaving, one, other = swept > 0, bearings(np.angle(a)), bearings(np.angle(b))
        first, last = np.where(leaving, one, other), np.where(leaving, other, one)
        # Rounding can put the two ends of a tiny edge the wrong way round.
        forward = (last - first) & (TURN - 1) <= TURN // 2
        edge = np.flatnonzero((np.abs(swept) > EPSILON * np.abs(along)) & forward)
        return cls(edge, first[edge], last[edge], along[edge] * -1j / swept[edge], leaving[edge])


class Wedges:
    """Wedge i lies between ray i and the next."""

    def __init__(self, *cuts: Indices) -> None:
        rays = np.sort(np.concatenate(cuts))
        self.bearings: Indices = rays[np.append(True, rays[1:] != rays[:-1])]
        self.rays: ComplexPoints = np.exp(self.bearings * (1j * math.tau / TURN))
        self.sides: ComplexPoints = np.stack([self.rays, np.append(self.rays[1:], self.rays[0])])

    def __len__(self) -> int:
        return len(self.rays)

    def crossings(self, faces: Faces) -> tuple[Indices, Indices]:
        """Each pair of a wedge and a face that lies across it. The wedges must be cut at the faces' ends."""
        first = self.bearings.searchsorted(faces.first)
        face, wedge = expand_ranges(first, (self.bearings.searchsorted(faces.last) - first) % len(self))
        wedge[wedge >= len(self)] -= len(self)
        return wedge, face

    def distances(self, wedge: Indices, normal: ComplexPoints) -> Floats:
        """To the line with each normal, along both sides of the wedge that goes with it."""
        nearness = (self.sides.take(wedge, axis=1) * normal.conj()).real
        found: Floats = 1 / np.maximum(nearness, 1 / FAR)
        return found
