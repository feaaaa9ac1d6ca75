"""Dead ground behind things that can be seen over or into, a wedge at a time.

A line from an eye to a target on some level is below a top for the same share of its length whichever way
it points. So a thing's shadow on that level is its own outline, enlarged about the eye. The rules are those
of `line_of_sight.py`, but for one: a line that climbs through a low screen and ends just inside a taller one of the
same kind counts as blocked.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from battlematrix.geometry.arrays import EPSILON, Flags, Floats, Indices
from battlematrix.geometry.viewshed_wedges import FAR, Faces, Wedges

_NEVER = FAR / EPSILON
"""An enlargement that takes anything off the table."""


class Spans(NamedTuple):
    """Parts of wedges, each between two distances."""

    wedge: Indices
    near: Floats
    far: Floats

    def only(self, which: Flags) -> "Spans":
        at = np.flatnonzero(which)
        return Spans(self.wedge[at], self.near.take(at, axis=1), self.far.take(at, axis=1))

    @staticmethod
    def joined(parts: list["Spans"]) -> "Spans":
        return Spans(*(np.concatenate(column, axis=-1) for column in zip(*parts, strict=True)))


class Occluders(NamedTuple):
    """What stands in each span."""

    spans: Spans
    kind: Indices
    top: Floats

    def only(self, which: Flags) -> "Occluders":
        return Occluders(self.spans.only(which), self.kind[which], self.top[which])


def walls_across(wedges: Wedges, faces: Faces, kinds: Indices, tops: Floats) -> Occluders:
    wedge, face = wedges.crossings(faces)
    distance = wedges.distances(wedge, faces.normal[face])
    return Occluders(Spans(wedge, distance, distance), kinds[faces.edge][face], tops[faces.edge][face])


def areas_across(wedges: Wedges, faces: Faces, kinds: Indices, tops: Floats) -> Occluders:
    """In order of wedge, kind and distance. Where areas of one kind overlap, the highest counts."""
    wedge, face = wedges.crossings(faces)
    far = wedges.distances(wedge, faces.normal[face])
    kinds, tops = kinds[faces.edge], tops[faces.edge]
    group = wedge * (kinds.max(initial=0) + 1) + kinds[face]
    order = _in_order(group, far)
    wedge, face, far, group = wedge[order], face[order], far.take(order, axis=1), group[order]

    opens = np.diff(group, prepend=-1) != 0
    closing = np.append(np.flatnonzero(opens)[1:] - 1, len(group) - 1)[np.cumsum(opens) - 1]
    near = np.where(opens, EPSILON, np.roll(far, 1, axis=1))
    # Counted from the far end, where all is outside, it does not matter what the eye stands in or on.
    top = np.full(len(group), -np.inf)
    for each in np.unique(tops):
        step = (np.where(faces.leaving, 1, -1) * (tops == each))[face]
        passed = np.cumsum(step)
        top[passed[closing] - passed + step > 0] = each
    areas = Occluders(Spans(wedge, near, far), kinds[face], top)
    return areas.only((top > -np.inf) & (_middle(far - near) > EPSILON))


class Slope(NamedTuple):
    """Sight from an eye at one height to targets at another."""

    eye: float
    target: float
    screens: Flags
    """Which kinds are."""
    see_into: float

    def wall_shadows(self, walls: Occluders) -> Spans:
        walls, sooner, later = self._in_the_way(walls)
        wedge, at, _ = walls.spans
        screen = self.screens[walls.kind]
        shadows = Spans(wedge, np.maximum(at * sooner, at + screen * self.see_into), at * later)
        return shadows.only(~screen | (_middle(at) > self.see_into))

    def area_shadows(self, areas: Occluders) -> Iterator[Spans]:
        areas, sooner, later = self._in_the_way(areas)
        (wedge, near, far), screen, depth = areas.spans, self.screens[areas.kind], self.see_into
        # A run is an unbroken stretch of one kind, whose top may go up and down.
        follows = np.zeros(len(wedge), dtype=np.bool_)
        follows[1:] = (np.diff(wedge) == 0) & (np.diff(areas.kind) == 0)
        follows[1:] &= _middle(near[:, 1:] - far[:, :-1]) <= 2 * EPSILON
        run = np.cumsum(~follows, dtype=np.intp)

        # A target is seen a little way into a screen, if the line stays below the top until it gets there.
        holds_target = sooner < 1 + EPSILON
        breaks_off = far * np.roll(np.where(follows & holds_target, later, 1), -1)
        unbroken = _least_so_far(breaks_off[:, ::-1], -run[::-1])[:, ::-1]
        seen_into = np.minimum(np.maximum(near + depth, depth / np.maximum(1 - 1 / later, EPSILON)), unbroken)
        shadows = Spans(wedge, np.where(screen & holds_target, seen_into, near * sooner), far * later)

        from_eye = (_middle(near)[~follows] <= 2 * EPSILON)[run - 1]
        own = screen & from_eye & (_middle(near) <= depth)
        yield shadows.only(~own)
        if own.any():
            yield from self._seen_out_of(
                areas.spans.only(own), shadows.only(own), sooner[own], later[own], run[own]
            )

    def _seen_out_of(
        self, screens: Spans, shadows: Spans, sooner: Floats, later: Floats, run: Indices
    ) -> Iterator[Spans]:
        """The shadows of the screen that the eye is in, less what it sees by being near the edge."""
        wedge, near, far = screens
        # For targets between these two distances, the line is below the top all the way from the eye.
        least = -_least_so_far(-near * np.where(np.diff(run, prepend=0), 1, np.roll(sooner, 1)), run)
        most = _least_so_far(near * later, run)
        deep = _middle(far) > self.see_into + EPSILON
        too_deep = np.where(deep, self.see_into * sooner, FAR)
        yield Spans(wedge, shadows.near, np.minimum(shadows.far, least))
        yield Spans(wedge, np.maximum(shadows.near, most), shadows.far)
        yield Spans(wedge, np.maximum(least, too_deep), most)

    def _in_the_way(self, occluders: Occluders) -> tuple[Occluders, Floats, Floats]:
        """Those that are high enough to matter, and the enlargements at which their shadows begin and end."""
        occluders = occluders.only(occluders.top - EPSILON > min(self.eye, self.target))
        top = occluders.top
        level = np.clip((top - self.eye) / ((self.target - self.eye) or 1), 1 / _NEVER, 1)
        sooner = np.where(self.target < top - EPSILON, 1, 1 / level)
        return occluders, sooner, np.where(self.eye < top - EPSILON, _NEVER, 1 / level)


def unshaded(ground: Spans, shadows: Spans) -> Spans:
    """The parts of the ground, whose spans must not overlap, that are in no shadow."""
    near, far = np.minimum(shadows.near, FAR), np.minimum(shadows.far, FAR)
    shadows = Spans(shadows.wedge, near, far).only(_middle(far - near) > 0)
    wedge = np.concatenate([ground.wedge, shadows.wedge] * 2)
    marks = np.concatenate([ground.near, shadows.far, ground.far, shadows.near], axis=1)
    order = _in_order(wedge, marks)
    lit = np.flatnonzero(np.cumsum(np.where(order < len(order) // 2, 1, -1)) == 1)
    near, far = marks.take(order[lit], axis=1), marks.take(order[lit + 1], axis=1)
    # Two shadows' edges may cross inside a wedge, which must not turn the span inside out.
    return Spans(wedge[order[lit]], near, np.maximum(near, far)).only(_middle(far - near) > EPSILON)


def _middle(distances: Floats) -> Floats:
    middle: Floats = (distances[0] + distances[1]) / 2
    return middle


def _in_order(group: Indices, distances: Floats) -> Indices:
    # They come in long runs that are in order already, which this kind of sort is quickest at.
    return np.argsort(group * (2 * FAR) + _middle(distances), kind="stable")


def _least_so_far(distances: Floats, run: Indices) -> Floats:
    """The running minimum, begun afresh with each run."""
    apart = run * (3 * FAR)
    least: Floats = np.minimum.accumulate(np.clip(distances, -FAR, FAR) - apart, axis=1) + apart
    return least
