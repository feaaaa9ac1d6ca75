"""Where each tag stands. One on a hill seems larger, and further from the camera's foot in the same proportion.

A single size is too rough a measure far from the camera. But most tags share a height with others, on the
table or on a hill's top, so each is given the likeliest height in the light of all the rest.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from battlematrix.content.base_model import Point
from battlematrix.photo.tags import Floats

Doubt = Literal["", "twice", "unclear", "rough"]
DOUBTS: dict[Doubt, str] = {
    "twice": "its tag is on the table twice",
    "unclear": "its tag is partly hidden or unclear",
    "rough": "its place may be more than ¼″ out",
}

WITHIN = 0.25
_OFF_TABLE = 0.5
_ON_TABLE = 0.25
"""The chance above which a tag is taken to lie on the table, whose height is exactly known."""
_RISES = np.r_[0, np.arange(0.006, 0.25, 0.0005)]
"""Logarithms of how much larger a tag may seem. Anything lower than the least is as good as on the table."""


@dataclass(frozen=True)
class FlatTag:
    """A tag as it would be if it lay on the table's surface."""

    tag: int
    clear: bool
    at: Point
    facing: float
    size: float
    """The logarithm of its size over the printed size."""
    size_error: float
    place_error: float


@dataclass(frozen=True)
class Reading:
    table: Point
    below_camera: Point
    flat_tags: tuple[FlatTag, ...]


@dataclass(frozen=True)
class Sighting:
    tag: int
    at: Point
    facing: float
    """Degrees clockwise from the table's top to the tag's top."""
    doubt: Doubt = ""


def place_tags(reading: Reading, level_at: Callable[[Floats], Floats] | None = None) -> list[Sighting]:
    """In the order of their numbers. `level_at` gives the ground's levels, which tell what tags share a height."""
    if not (flat_tags := reading.flat_tags):
        return []
    rays = np.array([each.at for each in flat_tags]) - reading.below_camera
    sizes, errors = np.array([(each.size, each.size_error) for each in flat_tags]).T
    levels = np.zeros(len(flat_tags))
    for _ in range(2 if level_at else 1):
        chances = _chances(sizes, errors, levels)
        rises = np.where(chances[:, 0] > _ON_TABLE, 0, _RISES[1 + chances[:, 1:].argmax(axis=1)])
        places = reading.below_camera + rays * np.exp(-rises)[:, None]
        levels = level_at(places) if level_at else levels
    shifts = np.abs(_RISES - rises[:, None]) * np.hypot(*rays.T)[:, None]
    astray = (chances * (shifts > WITHIN * 0.9)).sum(axis=1)
    on_table = ((places > -_OFF_TABLE) & (places < np.add(reading.table, _OFF_TABLE))).all(axis=1)
    times = Counter(each.tag for each, on in zip(flat_tags, on_table, strict=True) if on)
    found = []
    for each, (x, y), chance, on in zip(flat_tags, places.tolist(), astray, on_table, strict=True):
        rough = chance > 0.1 or 2 * each.place_error > WITHIN
        doubt: Doubt = (
            "twice" if times[each.tag] > 1 else "unclear" if not each.clear else "rough" if rough else ""
        )
        if on:
            found.append(Sighting(each.tag, (round(x, 2), round(y, 2)), round(each.facing, 1) % 360, doubt))
    return sorted(found, key=lambda each: (each.tag, each.at))


def _chances(sizes: Floats, errors: Floats, levels: Floats) -> Floats:
    """For each tag, the chance of each of `_RISES`."""
    lowest = levels == levels.min()
    rises = sizes - _size_on_table(sizes[lowest], errors[lowest])
    # Nothing is below the table, so those that seem to be show how large the errors really are.
    below = (rises / errors)[rises < 0]
    errors = errors * max(1, 1.5 * np.median(-below) if len(below) > 2 else 1)
    fits: Floats = (1 + ((rises[:, None] - _RISES) / errors[:, None]) ** 2 / 8) ** -4.5 + 1e-30
    anywhere = np.exp(-_RISES / 0.05)
    anywhere *= 0.5 / anywhere.sum()
    anywhere[0] += 1
    for level in np.unique(levels):
        own = fits[levels == level]
        chances = own * anywhere
        for _ in range(12):
            chances /= chances.sum(axis=1, keepdims=True)
            chances = own * (anywhere + chances.sum(axis=0) - chances)
        fits[levels == level] = chances / chances.sum(axis=1, keepdims=True)
    return fits


def _size_on_table(sizes: Floats, errors: Floats) -> float:
    """That of the lowest large group, so that a printer's scale does not matter. A few tags make no group."""
    if len(sizes) < 3:
        return min(0, float(sizes.min()))
    alike = np.abs(sizes[:, None] - sizes) < 0.002 + 2 * np.minimum(errors[:, None], errors)
    counts = alike.sum(axis=1)
    size = sizes[counts >= 0.4 * counts.max()].min()
    for _ in range(5):
        group = np.abs(sizes - size) < 0.003 + 2 * errors
        size = np.average(sizes[group], weights=errors[group] ** -2) if group.any() else size
    return float(size)
