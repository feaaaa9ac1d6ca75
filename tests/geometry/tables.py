"""Small tables for the geometry tests, and seeded random ones."""

import math
import random
from collections.abc import Callable
from typing import Any

import shapely
import shapely.affinity

from battlematrix.content.base_model import Point
from battlematrix.content.loading import load_ruleset
from battlematrix.content.ruleset import Ruleset, TerrainKind
from battlematrix.content.scenario import Feature, Table
from battlematrix.geometry.bases import Base
from battlematrix.geometry.terrain import Terrain

RULES = load_ruleset("battle-matrix")
INFANTRY = frozenset({"infantry"})
SIZE = (1.5, 0.75)


def terrain(*features: Feature, rules: Ruleset = RULES) -> Terrain:
    """A table 40″ wide and 30″ deep."""
    return Terrain(Table(width=40, depth=30), features, rules)


def rules_with(**kinds: TerrainKind) -> Ruleset:
    return RULES.model_copy(update={"terrain": RULES.terrain | kinds})


def box(kind: str, left: float, top: float, right: float, bottom: float, **more: Any) -> Feature:
    return Feature(kind=kind, area=((left, top), (right, top), (right, bottom), (left, bottom)), **more)


def line(kind: str, *points: Point, **more: Any) -> Feature:
    return Feature(kind=kind, line=points, **more)


def stand(x: float, y: float, facing: float = 0) -> Base:
    return Base(x, y, facing, *SIZE)


def counter(x: float, y: float) -> Base:
    return Base(x, y, 0, 1.5, 1.5, round=True)


def random_base(dice: random.Random, spread: float) -> Base:
    x, y, facing = (
        dice.uniform(0, spread),
        dice.uniform(0, spread),
        dice.choice([0, 90, dice.uniform(0, 360)]),
    )
    return Base(x, y, facing, dice.uniform(0.5, 3), dice.uniform(0.5, 2), round=dice.random() < 0.3)


def core(base: Base) -> shapely.Geometry:
    """A stand's rectangle, or a counter's centre."""
    if base.round:
        return shapely.Point(base.centre)
    w, d = base.width / 2, base.depth / 2
    return shapely.affinity.rotate(shapely.box(base.x - w, base.y - d, base.x + w, base.y + d), base.facing)


def true_gap(a: Base, b: Base) -> float:
    return core(a).distance(core(b)) - a.round * a.width / 2 - b.round * b.width / 2


def turning(degrees: float, mirrored: bool = False, by: Point = (0, 0)) -> Callable[[Point], Point]:
    """Mirrors a point, turns it about the origin, then shifts it."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    flip = -1 if mirrored else 1
    return lambda p: (flip * p[0] * cos - p[1] * sin + by[0], flip * p[0] * sin + p[1] * cos + by[1])


def carried(feature: Feature, move: Callable[[Point], Point]) -> Feature:
    return feature.model_copy(
        update={"area": tuple(map(move, feature.area)), "line": tuple(map(move, feature.line))}
    )


AREAS = [
    "woods",
    "woods",
    "woods",
    "building",
    "building",
    "hill",
    "hill",
    "hill",
    "crops",
    "trench",
    "smoke",
]
LINES = ["hedge", "hedge", "wall", "high-wall", "high-wall"]


def overrides(dice: random.Random, kind: str) -> dict[str, Any]:
    if kind == "hill":
        return {"level": dice.choice([1, 1, 2, 3, 0.5])}
    more: dict[str, Any] = {}
    if dice.random() < 0.25:
        more["height"] = dice.choice([0.25, 0.5, 1.5, 2])
    if dice.random() < 0.15:
        more["cover"] = dice.choice(["none", "soft", "hard"])
    return more


def scattered(dice: random.Random, count: int, width: float, depth: float) -> list[Feature]:
    """Irregular features anywhere, overlapping as they fall."""
    features = []
    for _ in range(count):
        kind = dice.choice(AREAS + LINES)
        x, y = dice.uniform(0, width), dice.uniform(0, depth)
        if kind in LINES:
            points, heading = [(x, y)], dice.uniform(0, math.tau)
            for _ in range(dice.randint(1, 4)):
                heading, step = heading + dice.uniform(-1, 1), dice.uniform(1.5, 5)
                x, y = x + step * math.cos(heading), y + step * math.sin(heading)
                points.append((x, y))
            features.append(line(kind, *points, **overrides(dice, kind)))
        else:
            sides = 4 if kind == "building" else dice.randint(5, 12)
            size = dice.uniform(*{"building": (1, 2.5), "hill": (4, 8)}.get(kind, (2, 5)))
            spokes = [
                ((i + dice.uniform(0, 0.6)) * math.tau / sides, size * dice.uniform(0.5, 1))
                for i in range(sides)
            ]
            area = tuple((x + r * math.cos(turn), y + r * math.sin(turn)) for turn, r in spokes)
            features.append(Feature(kind=kind, area=area, **overrides(dice, kind)))
    return features


def squared(dice: random.Random, count: int, size: int) -> list[Feature]:
    """Features on whole inches, so that they share edges and lines run along them and through corners."""
    features = []
    for _ in range(count):
        kind = dice.choice(AREAS + LINES)
        x, y, w, d = (
            dice.randint(0, size - 1),
            dice.randint(0, size - 1),
            dice.randint(1, 4),
            dice.randint(1, 4),
        )
        if kind in LINES:
            ell = [(x, y), (x + w, y), (x + w, y + d)]
            points = dice.choice([ell, ell[:2], ell[1:], [(x, y), (x + w, y + w)], [(x, y + d), (x + d, y)]])
            features.append(line(kind, *points, **overrides(dice, kind)))
        else:
            square = [(x, y), (x + w, y), (x + w, y + d), (x, y + d)]
            notched = [*square[:2], (x + w, y + d + 1), (x + w - 1, y + d + 1), (x + w - 1, y + d), square[3]]
            area = dice.choice([square, square[::-1], square[:3], notched if w > 1 else square])
            features.append(Feature(kind=kind, area=tuple(area), **overrides(dice, kind)))
    return features
