"""A table and its features: the one place to ask about sight, cover, level and going."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from numpy.typing import ArrayLike

from battlematrix.content.base_model import Point
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.content.scenario import Feature, Table
from battlematrix.geometry.arrays import TOUCH, Flags, Floats, as_points
from battlematrix.geometry.cover import COVERS, CoverMap
from battlematrix.geometry.elevation import Elevation
from battlematrix.geometry.feature_shapes import FeatureShape, feature_shape
from battlematrix.geometry.going import Going
from battlematrix.geometry.line_of_sight import Blockers, Sightlines
from battlematrix.geometry.viewshed import Viewshed, ViewshedBuilder

__all__ = ["Mobility", "Sightlines", "Terrain"]

_SMALL_BATCH = 64
_BATCHES_KEPT = 16


class Mobility(NamedTuple):
    """What decides where a piece can go: the arguments of `Terrain.going`."""

    types: frozenset[str]
    width: float = 0


class Terrain:
    """Never changes, and builds nothing until it is asked. Terrain that changes makes a new one."""

    def __init__(self, table: Table, features: Sequence[Feature], rules: Ruleset) -> None:
        self.table = table
        self.features = tuple(features)
        self.rules = rules
        self._goings: dict[tuple[frozenset[str], float], Going] = {}
        self._recent: dict[bytes, Sightlines] = {}

    def sight(self, starts: ArrayLike, ends: ArrayLike) -> Sightlines:
        """Sight from each start to the end that goes with it."""
        first, last = as_points(starts).copy(), as_points(ends).copy()
        if len(first) != len(last):
            raise ValueError(f"{len(first)} starts cannot be paired with {len(last)} ends")
        if len(first) > _SMALL_BATCH:
            return Sightlines(first, last, self._blockers, self.cover_map)
        # A volley's lines are asked for by the preview, by the rule, and again after each question.
        key = first.tobytes() + last.tobytes()
        if (found := self._recent.get(key)) is None:
            found = Sightlines(first, last, self._blockers, self.cover_map)
            self._recent = dict([*self._recent.items(), (key, found)][-_BATCHES_KEPT:])
        return found

    def visible(self, starts: ArrayLike, ends: ArrayLike) -> Flags:
        return self.sight(starts, ends).visible

    def seen_from(self, eye: Point, furthest: float = math.inf) -> Viewshed:
        """All the ground where a target would be in sight."""
        return self._viewshed_builder.seen_from(eye, furthest)

    def cover_at(self, points: ArrayLike) -> list[Cover]:
        """The cover of the areas that hold each point."""
        return [COVERS[grade] for grade in self.cover_map.grades_at(as_points(points)).tolist()]

    def shelter(self, point: Point) -> tuple[Cover, str | None]:
        """The best cover that a piece here could have, from an area or a hedge or wall, and its kind."""
        return self.cover_map.best_near(point)

    def level_at(self, points: ArrayLike) -> Floats:
        return self._elevation.level_at(as_points(points))

    def going(self, types: frozenset[str], width: float = 0) -> Going:
        """The ground as a group of these troop types finds it, if they need gaps `width` wide.

        A dummy has no types.
        """
        if (types, width) not in self._goings:
            walkers = frozenset(name for name in types if not self.rules.troops[name].flies)
            features = () if types and not walkers else self._shapes
            gap = max(self.rules.distances.wall_gap, width - 2 * TOUCH)
            self._goings[types, width] = Going(self.table, features, walkers, gap)
        return self._goings[types, width]

    @cached_property
    def _shapes(self) -> tuple[FeatureShape, ...]:
        return tuple(feature_shape(feature, self.rules) for feature in self.features)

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
        return CoverMap(self._shapes, self.rules.distances.behind_cover)
