"""The upright box round an outline."""

from collections.abc import Iterable
from random import Random

from battlematrix.content.base_model import Point
from battlematrix.geometry.bases import Base


def bounds(outline: Iterable[Point]) -> Base:
    xs, ys = zip(*outline, strict=True)
    width, depth = max(xs) - min(xs), max(ys) - min(ys)
    return Base(min(xs) + width / 2, min(ys) + depth / 2, 0, max(width, 0.5), max(depth, 0.5))


def random_place(chance: Random, zone: Iterable[Point]) -> Point:
    """Somewhere in the box round a zone."""
    xs, ys = zip(*zone, strict=True)
    return (round(chance.uniform(min(xs), max(xs)), 1), round(chance.uniform(min(ys), max(ys)), 1))
