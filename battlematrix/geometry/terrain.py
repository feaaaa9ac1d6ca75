"""A table and its features: the one place to ask about sight, cover, level and going."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from numpy.typing import ArrayLike

from battlematrix.content.model import Point
from battlematrix.content.ruleset import Cover, Ruleset
from battlematrix.content.scenario import Feature, Table
from battlematrix.geometry.arrays import TOUCH, Flags, Floats, as_points
from battlematrix.geometry.cover import COVERS, Shelters
from battlematrix.geometry.ground import Ground
from battlematrix.geometry.lookout import Lookout
from battlematrix.geometry.patches import Patch, patch_of
from battlematrix.geometry.routes import Going
from battlematrix.geometry.sight import Blockers
from battlematrix.geometry.sightlines import Sightlines
from battlematrix.geometry.viewshed import Viewshed

__all__ = ["Mobility", "Sightlines", "Terrain"]

_A_VOLLEY = 64
_VOLLEYS_KEPT = 16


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
        if len(first) > _A_VOLLEY:
            return Sightlines(first, last, self._blockers, self.shelters)
        # A volley's lines are asked for by the preview, by the rule, and again after each question.
        key = first.tobytes() + last.tobytes()
        if (found := self._recent.get(key)) is None:
            found = Sightlines(first, last, self._blockers, self.shelters)
            self._recent = dict([*self._recent.items(), (key, found)][-_VOLLEYS_KEPT:])
        return found

    def visible(self, starts: ArrayLike, ends: ArrayLike) -> Flags:
        return self.sight(starts, ends).visible

    def seen_from(self, eye: Point, furthest: float = math.inf) -> Viewshed:
        """All the ground where a target would be in sight."""
        return self._lookout.seen_from(eye, furthest)

    def cover_at(self, points: ArrayLike) -> list[Cover]:
        """The cover of the areas that hold each point."""
        return [COVERS[grade] for grade in self.shelters.grades_at(as_points(points)).tolist()]

    def shelter(self, point: Point) -> tuple[Cover, str | None]:
        """The best cover that a piece here could have, from an area or a hedge or wall, and its kind."""
        return self.shelters.best_near(point)

    def level_at(self, points: ArrayLike) -> Floats:
        return self._ground.level_at(as_points(points))

    def going(self, types: frozenset[str], width: float = 0) -> Going:
        """The ground as a group of these troop types finds it, if they need gaps `width` wide.

        A dummy has no types.
        """
        if (types, width) not in self._goings:
            walkers = frozenset(name for name in types if not self.rules.troops[name].flies)
            patches = () if types and not walkers else self._patches
            gap = max(self.rules.distances.wall_gap, width - 2 * TOUCH)
            self._goings[types, width] = Going(self.table, patches, walkers, gap)
        return self._goings[types, width]

    @cached_property
    def _patches(self) -> tuple[Patch, ...]:
        return tuple(patch_of(feature, self.rules) for feature in self.features)

    @cached_property
    def _ground(self) -> Ground:
        return Ground(self._patches)

    @cached_property
    def _blockers(self) -> Blockers:
        return Blockers(self._patches, self._ground, self.rules)

    @cached_property
    def _lookout(self) -> Lookout:
        return Lookout(self.table, self._blockers, self._ground, self.rules)

    @cached_property
    def shelters(self) -> Shelters:
        """For use within geometry."""
        return Shelters(self._patches, self.rules.distances.behind_cover)
