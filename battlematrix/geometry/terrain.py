"""A table and its features: the one place to ask about sight, cover, level and going."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.content.scenario import Feature, Table
from battlematrix.geometry.arrays import TOUCH, Flags, Floats, as_points
from battlematrix.geometry.cover import COVERS, CoverMap
from battlematrix.geometry.feature_shapes import Elevation, FeatureShape, feature_shape
from battlematrix.geometry.line_of_sight import Blockers, Sightlines
from battlematrix.geometry.passable_ground import Going
from battlematrix.geometry.viewshed import Viewshed, ViewshedBuilder
from battlematrix.progress import in_progress, report

_LINES_KEPT = 5000
_TERRAINS_KEPT = 4

_terrains: list["Terrain"] = []
_recent_grade = lru_cache(maxsize=2048)(CoverMap.grade_at)
_recent_shelter = lru_cache(maxsize=1024)(CoverMap.best_near)
_shared_going = lru_cache(maxsize=16)(Going)
"""Troops that the ground treats alike share one, as do tables that differ only in what does not affect a move."""


class Mobility(NamedTuple):
    """What decides where a piece can go: the arguments of `Terrain.going`."""

    types: frozenset[str]
    width: float = 0


_DOING = "Studying the ground"


class Terrain:
    """Never changes, and builds nothing until it is asked. Terrain that changes makes a new one."""

    def __init__(self, table: Table, features: Sequence[Feature], rules: Ruleset) -> None:
        self.table = table
        self.features = tuple(features)
        self.rules = rules
        self._goings: dict[tuple[frozenset[str], float], Going] = {}
        self._known_lines: dict[tuple[Point, Point], tuple[Sightlines, int]] = {}

    def sight(self, starts: ArrayLike, ends: ArrayLike) -> Sightlines:
        """Sight from each start to the end that goes with it."""
        first, last = as_points(starts).copy(), as_points(ends).copy()
        if len(first) != len(last):
            raise ValueError(f"{len(first)} starts cannot be paired with {len(last)} ends")
        return Sightlines(first, last, self._blockers, self.cover_map)

    def sight_along(self, lines: Sequence[tuple[Point, Point]]) -> list[tuple[Sightlines, int]]:
        """For each line, an answer of `sight` and its place in that. Lines asked about lately are remembered."""
        if len(self._known_lines) > _LINES_KEPT:
            self._known_lines = {}
        known = self._known_lines
        if new := [line for line in lines if line not in known]:
            sight = self.sight(*zip(*new, strict=True))
            known.update((line, (sight, place)) for place, line in enumerate(new))
        return [known[line] for line in lines]

    def visible(self, starts: ArrayLike, ends: ArrayLike) -> Flags:
        return self.sight(starts, ends).visible

    def visible_among(self, points: Floats, levels: Floats, eyes: Sequence[int]) -> Flags:
        """A row for each of `eyes`, which are places in `points`: those that it can see. `levels` are the points'."""
        eye, target = np.repeat(eyes, len(points)), np.tile(np.arange(len(points)), len(eyes))
        ends = points.take(eye, axis=0), points.take(target, axis=0)
        clear = np.ones(len(eye), dtype=np.bool_)
        clear[self._blockers.stops(*ends, (levels[eye], levels[target])).line] = False
        return clear.reshape(len(eyes), -1)

    def has_sight_of(self, other: "Terrain") -> bool:
        """Whether the two differ only in what cannot block a line."""
        ours, theirs = (
            (each.table, each.rules, [shape for shape in each._shapes if shape.sight != "clear"])
            for each in (self, other)
        )
        return ours == theirs

    def seen_from(self, eye: Point, furthest: float = math.inf) -> Viewshed:
        """All the ground where a target would be in sight."""
        return self._viewshed_builder.seen_from(eye, furthest)

    def cover_at(self, points: ArrayLike) -> list[Cover]:
        """The cover of the areas that hold each point."""
        return [COVERS[_recent_grade(self.cover_map, x, y)] for x, y in as_points(points).tolist()]

    def shelter(self, point: Point) -> tuple[Cover, str | None]:
        """The best cover that a piece here could have, from an area or a hedge or wall, and its kind."""
        return _recent_shelter(self.cover_map, point)[0]

    def level_at(self, points: ArrayLike) -> Floats:
        return self._elevation.level_at(as_points(points))

    def going(self, types: frozenset[str], width: float = 0) -> Going:
        """The ground as a group of these troop types finds it, if they need gaps `width` wide.

        Ground that is closed to any of them is closed to all. A dummy has no types.
        """
        if (types, width) not in self._goings:
            walkers = frozenset(name for name in types if not self.rules.troops[name].flies)
            features = (
                replace(shape, impassable=closed)
                for shape in (() if types and not walkers else self._shapes)
                if (closed := shape.is_closed_to(walkers)) or shape.opens or shape.move_cost != 1
            )
            gap = max(self.rules.distances.wall_gap, width - 2 * TOUCH)
            self._goings[types, width] = _shared_going(self.table, tuple(features), gap)
        return self._goings[types, width]

    @cached_property
    def _shapes(self) -> tuple[FeatureShape, ...]:
        return tuple(feature_shape(feature, self.rules) for feature in in_progress(self.features, _DOING))

    @cached_property
    def _elevation(self) -> Elevation:
        return Elevation(self._shapes)

    @cached_property
    def _blockers(self) -> Blockers:
        return Blockers(self._shapes, self._elevation, self.rules)

    @cached_property
    def _viewshed_builder(self) -> ViewshedBuilder:
        return ViewshedBuilder(self.table, self._blockers, self._elevation, self.rules)

    @cached_property
    def cover_map(self) -> CoverMap:
        """Everything that gives cover."""
        shapes = self._shapes
        report(_DOING, 1)
        return CoverMap(shapes, self.rules.distances.behind_cover)


def terrain_of(table: Table, features: tuple[Feature, ...], rules: Ruleset) -> Terrain:
    """A recent one if it is the same, so that game after game on one table builds its geometry once."""
    same = (each for each in _terrains if (each.table, each.features, each.rules) == (table, features, rules))
    terrain = next(same, None) or Terrain(table, features, rules)
    _terrains[:] = [terrain, *(other for other in _terrains if other is not terrain)][:_TERRAINS_KEPT]
    return terrain
