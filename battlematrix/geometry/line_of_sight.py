"""Lines of sight, and what blocks them: hills, screens, smoke and high walls."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.geometry.arrays import EPSILON, ComplexPoints, Flags, Floats, Indices
from battlematrix.geometry.cover import COVERS, CoverMap
from battlematrix.geometry.edges import Edges, Intersections, Lines
from battlematrix.geometry.feature_shapes import Elevation, FeatureShape, lines_in, parts_of
from battlematrix.geometry.narrow_gaps import gap_barriers

_PLACE_BITS = 36
"""Of a sort key, for the place along a line. The bits above say which line and which kind."""

_WALL_SLACK = 10 * EPSILON
"""The part of a wall that stands on a hill overhangs it by a tiny margin, which must decide nothing."""


class Stops(NamedTuple):
    """One entry for each thing that blocks a line."""

    line: Indices
    kind: Indices
    """A place in `Blockers.kinds`."""
    met: Floats
    """How far along the line the blocker begins."""
    stopped: Floats
    """How far sight gets, which is further where it reaches a little way into a screen."""


class Sides(NamedTuple):
    """Straight edges, each with its kind and the level of its top."""

    starts: ComplexPoints
    ends: ComplexPoints
    kind: Indices
    top: Floats


class Outlines(NamedTuple):
    """Outlines, each with its kind and the level of its top."""

    edges: Edges
    kind: Indices
    top: Floats

    @classmethod
    def of(cls, outlines: Sequence[tuple[shapely.Geometry, int, float]]) -> "Outlines":
        return cls(
            Edges([outline for outline, _, _ in outlines]),
            np.array([kind for _, kind, _ in outlines], dtype=np.intp),
            np.array([top for _, _, top in outlines], dtype=np.float64),
        )

    def sides(self) -> Sides:
        starts, ends, outline = self.edges.segments
        return Sides(starts, ends, self.kind[outline], self.top[outline])


class Blockers:
    """Everything on a table that can stop sight."""

    def __init__(self, features: Sequence[FeatureShape], elevation: Elevation, rules: Ruleset) -> None:
        self._elevation, self._eye, self._see_into = elevation, rules.distances.eye, rules.see_into
        # Hills come first, so that a line into a wooded cliff is stopped by the hill.
        features = sorted((p for p in features if p.sight != "clear"), key=lambda p: p.sight != "ground")
        sorts = list(dict.fromkeys((feature.kind, feature.sight) for feature in features))
        self.kinds = [kind for kind, _ in sorts]
        self.screens = np.array([sight == "screen" for _, sight in sorts], dtype=np.bool_)
        self.hills = np.array([sight == "ground" for _, sight in sorts], dtype=np.bool_)

        def standing(
            shape: shapely.Geometry, feature: FeatureShape
        ) -> list[tuple[shapely.Geometry, int, float]]:
            is_hill = feature.sight == "ground"
            parts = [(shape, feature.height)] if is_hill else elevation.tops(shape, feature.height)
            return [(part, sorts.index((feature.kind, feature.sight)), top) for part, top in parts]

        self.areas = Outlines.of([
            (ring, kind, top)
            for feature in features
            if feature.area is not None
            for part, kind, top in standing(feature.area, feature)
            for polygon in parts_of(part, "Polygon")
            for ring in lines_in(shapely.orient_polygons(polygon))
        ])  # fmt: skip
        self.walls = Outlines.of([
            (line, kind, top)
            for wall, feature in _walls(features, rules.distances.wall_gap)
            for part, kind, top in standing(wall, feature)
            for line in lines_in(part)
        ])  # fmt: skip

    def stops(self, starts: Floats, ends: Floats, levels: tuple[Floats, Floats] | None = None) -> Stops:
        """`levels` are those of the ground at the starts and ends, where they are known already."""
        levels = levels or (self._elevation.level_at(starts), self._elevation.level_at(ends))
        found = [Stops(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0), np.empty(0))]
        # Nothing comes between a place and itself.
        asked = np.flatnonzero(np.hypot(*(ends - starts).T) > EPSILON)
        batch = min(self.areas.edges.batch, self.walls.edges.batch)
        for first in range(0, len(asked) if self.kinds else 0, batch):
            which = asked[first : first + batch]
            a, b = starts.take(which, axis=0), ends.take(which, axis=0)
            lines = Lines.between(a, b)
            eyes = levels[0][which] + self._eye, levels[1][which] + self._eye
            for tops, stopping in (self.areas, self._by_areas), (self.walls, self._by_walls):
                if len(tops.edges):
                    stops = stopping(lines, eyes)
                    found.append(stops._replace(line=which[stops.line]))
        return Stops(*map(np.concatenate, zip(*found, strict=True)))

    def _by_areas(self, lines: Lines, eyes: tuple[Floats, Floats]) -> Stops:
        line, kind, enters, leaves = self._stretches(lines, eyes)
        holds_an_end = (enters <= EPSILON) | (leaves >= lines.length[line] - EPSILON)
        seen_into = self.screens[kind] & holds_an_end
        stopped = enters + seen_into * self._see_into
        blocks = ~seen_into | (leaves > stopped + EPSILON)
        return Stops(line[blocks], kind[blocks], enters[blocks], stopped[blocks])

    def _stretches(
        self, lines: Lines, eyes: tuple[Floats, Floats]
    ) -> tuple[Indices, Indices, Floats, Floats]:
        """Each unbroken stretch of a line inside one kind of area and below its top: line, kind, from, to.

        Walking along a line, count the areas just to its left and just to its right. It is inside where
        both counts are positive, so an outer edge is only grazed while a seam between two areas is not.
        """
        met = self.areas.edges.meet(lines)
        low_from, low_to = _below(lines, eyes, met, self.areas.top[met.outline])
        # Crossings outside the low part pile up at its ends, where they cancel or leave the count right.
        place = np.minimum(np.maximum(met.near, low_from), low_to)
        group = met.line * len(self.kinds) + self.areas.kind[met.outline]
        share = (place / lines.length[met.line] * (2**_PLACE_BITS - 1)).astype(np.int64)
        order = np.argsort((group.astype(np.int64) << _PLACE_BITS) | share)
        place, group = place[order], group[order]
        side_from, side_to = met.side_from[order], met.side_to[order]

        # Every outline is closed, so both counts are back at nought when a group ends.
        on_right = np.cumsum((side_from > 0).view(np.int8) - (side_to > 0).view(np.int8))
        on_left = np.cumsum((side_to < 0).view(np.int8) - (side_from < 0).view(np.int8))
        inside = np.flatnonzero((on_right[:-1] > 0) & (on_left[:-1] > 0) & (place[1:] - place[:-1] > EPSILON))
        group, enters, leaves = group[inside], place[inside], place[inside + 1]

        begins = np.ones(len(inside), dtype=np.bool_)
        begins[1:] = (group[1:] != group[:-1]) | (enters[1:] > leaves[:-1] + 2 * EPSILON)
        line, kind = np.divmod(group[begins], len(self.kinds))
        return line, kind, enters[begins], leaves[np.concatenate([begins[1:], begins[:1]])]

    def _by_walls(self, lines: Lines, eyes: tuple[Floats, Floats]) -> Stops:
        met = self.walls.edges.meet(lines)
        kind, top = self.walls.kind[met.outline], self.walls.top[met.outline]
        length = lines.length[met.line]
        low_from, low_to = _below(lines, eyes, met, top)
        near, far = np.maximum(met.near, low_from), np.minimum(met.far, low_to)
        start, climb = eyes[0][met.line], (eyes[1] - eyes[0])[met.line] / length
        lowest = start + np.minimum(climb * near, climb * far)
        blocks = (near <= far + _WALL_SLACK) & (lowest < top - _WALL_SLACK * (1 + np.abs(climb)))
        # A screen with no depth hides nothing from troops who are close behind it.
        close = (far <= self._see_into + EPSILON) | (near >= length - self._see_into - EPSILON)
        blocks &= ~(self.screens[kind] & close)
        return Stops(met.line[blocks], kind[blocks], near[blocks], near[blocks])


def _below(
    lines: Lines, eyes: tuple[Floats, Floats], met: Intersections, top: Floats
) -> tuple[Floats, Floats]:
    """From where to where each line is below a top. The two are equal if it never is."""
    start, end, length = eyes[0][met.line], eyes[1][met.line], lines.length[met.line]
    level = np.minimum(np.maximum((top - start) / np.where(start == end, 1, end - start), 0), 1) * length
    return np.where(start < top - EPSILON, 0, level), np.where(end < top - EPSILON, length, level)


def _walls(features: Sequence[FeatureShape], gap: float) -> list[tuple[shapely.Geometry, FeatureShape]]:
    """The lines that stop sight. A narrow gap between two is closed as high as the lower of them."""
    walls = [(p.line, p) for p in features if p.line is not None and (p.area is None or p.sight == "blocks")]
    solid = [(line, feature) for line, feature in walls if feature.sight == "blocks"]
    for barrier in gap_barriers([line for line, _ in solid], gap):
        lower = min((solid[i][1] for i in barrier.between), key=lambda feature: feature.height)
        walls.append((barrier.line, lower))
    return walls


class Sightlines:
    """Which lines are clear. Cover and blockers are worked out, for all lines, when first asked for."""

    def __init__(self, starts: Floats, ends: Floats, blockers: Blockers, cover_map: CoverMap) -> None:
        self._starts, self._ends = starts, ends
        self._kinds, self._cover_map = blockers.kinds, cover_map
        self._stops = blockers.stops(starts, ends)
        self.visible: Flags = np.ones(len(starts), dtype=np.bool_)
        self.visible[self._stops.line] = False
        # One answer may be handed to several askers.
        self.visible.flags.writeable = False

    def __len__(self) -> int:
        return len(self.visible)

    def cover(self, i: int) -> Cover:
        """The cover of the target, at the end of a line. A blocked line has none."""
        return COVERS[self._grades[i]]

    def blocked_by(self, i: int) -> str | None:
        """The kind of the blocker nearest the start."""
        return None if self.visible[i] else self._kinds[self._nearest_kinds[i]]

    def blocked_at(self, i: int) -> Point | None:
        """How far sight gets: to the blocker, or as far into a screen as troops can see."""
        if self.visible[i]:
            return None
        start, step = self._starts[i], self._ends[i] - self._starts[i]
        x, y = start + step * (self._stopped[i] / np.hypot(*step))
        return float(x), float(y)

    @cached_property
    def _grades(self) -> list[int]:
        grades = np.zeros(len(self), dtype=np.intp)
        seen = self.visible
        grades[seen] = self._cover_map.grades_against(self._starts[seen], self._ends[seen])
        return list(grades.tolist())

    @cached_property
    def _nearest_kinds(self) -> Indices:
        line, kind, met, _ = self._stops
        nearest = np.full(len(self), np.inf)
        np.minimum.at(nearest, line, met)
        tied = met <= nearest[line] + EPSILON
        kinds = np.full(len(self), len(self._kinds), dtype=np.intp)
        np.minimum.at(kinds, line[tied], kind[tied])
        return kinds

    @cached_property
    def _stopped(self) -> Floats:
        stopped = np.full(len(self), np.inf)
        np.minimum.at(stopped, self._stops.line, self._stops.stopped)
        return stopped
